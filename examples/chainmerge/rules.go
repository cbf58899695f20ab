// Package chainmerge is the game known as 2248, written to be copied. The player traces a
// chain through neighbouring tiles, also diagonally. The first two tiles are equal, and each
// further tile is equal to the one before it or twice as large. The chain becomes one tile on
// its last cell: the sum, rounded up to a power of two. Then tiles fall, and new ones follow.
//
// rules.go has the rules, search.go finds long chains for hints and bots, and view.go has the
// animation. They use only tilekit's public API.
package chainmerge

import (
	_ "embed"
	"errors"
	"math/bits"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// Level is a level file, for [puzzle.ParseConfig].
//
//go:embed level.json
var Level []byte

// Rules are the parameters of a level.
type Rules struct {
	Rows   int `json:"rows"`
	Cols   int `json:"cols"`
	Kinds  int `json:"kinds"`  // new tiles are 2, 4 and so on, up to 2 to the power of Kinds
	Target int `json:"target"` // the tile that wins
}

// A Board is the state of a game. It is always full.
type Board = grid.Grid[int]

// A Report says what a chain did, in this order.
type Report struct {
	Chain []grid.Pos
	Tile  int // the new tile, on the chain's last cell
	Fell  []grid.Move
	Added []grid.Spawn[int]
}

// A Game is a whole game, with undo, saves and Verify.
type Game = puzzle.Game[Rules, Board, Report]

const maxTarget = 1 << 20 // so that no sum overflows

// Format names the saves.
func (Rules) Format() string { return "example/chainmerge/1" }

// Start deals a board.
func (r Rules) Start(src rng.Source) (Board, error) {
	if min(r.Rows, r.Cols) < 2 || max(r.Rows, r.Cols) > 12 || r.Kinds < 1 || r.Kinds > 12 || r.Target <= 1<<r.Kinds || r.Target > maxTarget {
		return Board{}, errors.New("rows and cols must be from 2 to 12, kinds from 1 to 12, and target above every new tile and at most 1048576")
	}
	b := grid.New[int](r.Rows, r.Cols)
	r.refill(b, src, nil)
	return *b, nil
}

func (r Rules) refill(b *Board, src rng.Source, added *[]grid.Spawn[int]) {
	grid.Refill(b, grid.Down, func() int { return 2 << src.IntN(r.Kinds) }, added)
}

// Check refuses a loaded board that no game can have.
func (r Rules) Check(b *Board) error {
	if b.Rows() != r.Rows || b.Cols() != r.Cols || slices.Min(b.Cells()) < 2 || slices.Max(b.Cells()) > maxTarget<<8 {
		return errors.New("the board has the wrong size, or an impossible tile")
	}
	return nil
}

// Copy copies a board.
func (Rules) Copy(dst, src *Board) { dst.CopyFrom(src) }

// CanExtend reports whether next may follow chain.
func (Rules) CanExtend(b *Board, chain []grid.Pos, next grid.Pos) bool {
	if !b.Contains(next) || len(chain) == 0 {
		return b.Contains(next)
	}
	last := chain[len(chain)-1]
	touches := max(last.Row-next.Row, next.Row-last.Row, last.Col-next.Col, next.Col-last.Col) == 1
	fits := b.At(next) == b.At(last) || len(chain) > 1 && b.At(next) == 2*b.At(last)
	return touches && fits && !slices.Contains(chain, next)
}

// PlayChain merges a chain of two or more tiles.
func (r Rules) PlayChain(b *Board, chain []grid.Pos, t *puzzle.Turn, report *Report) error {
	if len(chain) < 2 {
		return errors.New("a chain needs two tiles")
	}
	sum := 0
	for _, p := range chain {
		sum += b.At(p)
		b.Set(p, 0)
	}
	report.Chain, report.Tile = chain, 1<<bits.Len(uint(sum-1))
	b.Set(chain[len(chain)-1], report.Tile)
	grid.Pack(b, grid.Down, &report.Fell)
	r.refill(b, t.Rand, &report.Added)
	if t.Score += int64(report.Tile); report.Tile >= r.Target {
		t.Status = tilekit.Won
	}
	return nil
}

// AppendGoals lists the one goal, which is to make the Target.
func (r Rules) AppendGoals(dst []tilekit.Goal, b *Board) []tilekit.Goal {
	return append(dst, tilekit.Goal{Kind: "tile", Left: int64(max(r.Target-slices.Max(b.Cells()), 0)), Total: int64(r.Target)})
}
