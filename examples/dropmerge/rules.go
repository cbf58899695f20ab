// Package dropmerge is a drop-merge game in real time, written to be copied. A tile waits
// above the board, and the player taps the column to drop it in. If the player is too slow, the
// tile drops by itself. A tile that lands absorbs its equal neighbours, and doubles for each.
// The game is lost when the waiting tile drops by itself onto a full column.
//
// rules.go has the rules, and view.go has the animation. They use only tilekit's public API.
package dropmerge

import (
	_ "embed"
	"errors"
	"slices"
	"time"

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
	Rows       int `json:"rows"` // without the row in which a tile waits
	Cols       int `json:"cols"`
	Kinds      int `json:"kinds"`       // new tiles are 2, 4 and so on, up to 2 to the power of Kinds
	Target     int `json:"target"`      // the tile that wins
	WaitMillis int `json:"wait_millis"` // how long a tile waits
}

// A State has the board, in whose top row a tile waits, and the time at which that tile drops.
type State struct {
	Board  grid.Grid[int]
	DropAt time.Duration
}

// A Report says what a drop did, in this order.
type Report struct {
	Drop   grid.Move
	Merges []Merge
	Next   int // the new waiting tile
}

// A Merge is one step of a cascade.
type Merge struct {
	Absorbed []grid.Move // they all lead to the new tile's cell
	Tile     int
	Fell     []grid.Move
}

// A Game is a whole game, with undo, saves and Verify.
type Game = puzzle.Game[Rules, State, Report]

// Format names the saves.
func (Rules) Format() string { return "example/dropmerge/1" }

// Start returns an empty board with a waiting tile.
func (r Rules) Start(src rng.Source) (State, error) {
	if min(r.Rows, r.Cols, r.Kinds) < 1 || max(r.Rows, r.Cols, r.Kinds) > 12 || r.Target <= 1<<r.Kinds || r.Target > 1<<20 || r.WaitMillis < 100 || r.WaitMillis > 1e9 {
		return State{}, errors.New("rows, cols and kinds must be from 1 to 12, target above every new tile and at most 1048576, and wait_millis from 100 to 1e9")
	}
	s := State{Board: *grid.New[int](r.Rows+1, r.Cols)}
	r.addWaitingTile(&s, src, 0)
	return s, nil
}

// WaitingCell returns the cell in which each new tile waits.
func (r Rules) WaitingCell() grid.Pos { return grid.Pos{Col: r.Cols / 2} }

func (r Rules) addWaitingTile(s *State, src rng.Source, now time.Duration) int {
	s.Board.Set(r.WaitingCell(), 2<<src.IntN(r.Kinds))
	s.DropAt = now + time.Duration(r.WaitMillis)*time.Millisecond
	return s.Board.At(r.WaitingCell())
}

// Check refuses a loaded board of the wrong size.
func (r Rules) Check(s *State) error {
	if s.Board.Rows() != r.Rows+1 || s.Board.Cols() != r.Cols {
		return errors.New("the board has the wrong size")
	}
	return nil
}

// Copy copies a state.
func (Rules) Copy(dst, src *State) {
	dst.Board.CopyFrom(&src.Board)
	dst.DropAt = src.DropAt
}

// AppendMoves lists a tap at the top of each column that has room.
func (r Rules) AppendMoves(dst []grid.Move, s *State) []grid.Move {
	for col := range r.Cols {
		if s.Board.At(grid.Pos{Row: 1, Col: col}) == 0 {
			dst = append(dst, grid.Tap(grid.Pos{Col: col}))
		}
	}
	return dst
}

// Play drops the waiting tile into the column of m.To.
func (r Rules) Play(s *State, m grid.Move, t *puzzle.Turn, report *Report) error {
	b, to := &s.Board, grid.Pos{Row: 1, Col: m.To.Col}
	if !b.Contains(m.To) || b.At(to) != 0 {
		return errors.New("tap a column that has room")
	}
	for to.Row < r.Rows && b.At(to.Step(grid.Down)) == 0 {
		to.Row++
	}
	report.Drop = grid.Move{From: r.WaitingCell(), To: to}
	b.Swap(r.WaitingCell(), to)
	for landed := []grid.Pos{to}; len(landed) > 0; landed = landed[1:] {
		if merge, ok := absorb(b, landed[0]); ok {
			report.Merges, t.Score = append(report.Merges, merge), t.Score+int64(merge.Tile)
			landed = append(landed, landed[0]) // the new tile may merge again, and so may those that fell
			for _, fell := range merge.Fell {
				landed = append(landed, fell.To)
			}
		}
	}
	if slices.Max(b.Cells()) >= r.Target {
		t.Status = tilekit.Won
	}
	report.Next = r.addWaitingTile(s, t.Rand, t.Elapsed)
	return nil
}

// absorb merges the tile at p with its equal neighbours, if it has any, and lets the tiles fall.
func absorb(b *grid.Grid[int], p grid.Pos) (m Merge, ok bool) {
	for d := range grid.Right + 1 {
		if q := p.Step(d); b.At(p) != 0 && b.Contains(q) && b.At(q) == b.At(p) {
			m.Absorbed = append(m.Absorbed, grid.Move{From: q, To: p})
			b.Set(q, 0)
		}
	}
	m.Tile = b.At(p) << len(m.Absorbed)
	b.Set(p, m.Tile)
	grid.Pack(b, grid.Down, &m.Fell)
	return m, len(m.Absorbed) > 0
}

// NextTick returns the time at which the waiting tile drops by itself.
func (Rules) NextTick(s *State) (time.Duration, bool) { return s.DropAt, true }

// Tick drops the waiting tile straight down.
func (r Rules) Tick(s *State, t *puzzle.Turn, report *Report) {
	if r.Play(s, grid.Tap(r.WaitingCell()), t, report) != nil {
		t.Status = tilekit.Lost
	}
}

// AppendGoals lists the one goal, which is to make the Target.
func (r Rules) AppendGoals(dst []tilekit.Goal, s *State) []tilekit.Goal {
	return append(dst, tilekit.Goal{Kind: "tile", Left: int64(max(r.Target-slices.Max(s.Board.Cells()), 0)), Total: int64(r.Target)})
}
