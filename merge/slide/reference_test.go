package slide_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/mergeref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/rng"
)

// A reference is 2048 in its plainest form.
type reference struct {
	board     *merge.Board
	bag       []merge.Tile // has each spawn as often as its weight
	src       rng.Source
	target    merge.Tile
	playOut   bool
	movesLeft int
	score     int64
	reached   bool
}

func (g *reference) spawn() merge.Spawn {
	var empty []grid.Pos
	for p, tile := range g.board.All() {
		if tile == merge.Empty {
			empty = append(empty, p)
		}
	}
	s := merge.Spawn{Pos: empty[g.src.IntN(len(empty))], Tile: g.bag[g.src.IntN(len(g.bag))]}
	g.board.Set(s.Pos, s.Tile)
	return s
}

// state returns the status and the valid moves.
func (g *reference) state() (tilekit.Status, []grid.Move) {
	var moves []grid.Move
	for d := range grid.Right + 1 {
		after := g.board.Clone()
		if mergeref.Slide(after, d); !grid.Equal(g.board, after) {
			moves = append(moves, slide.Move(d))
		}
	}
	switch ended := moves == nil || g.movesLeft == 0; {
	case g.reached && (ended || !g.playOut):
		return tilekit.Won, nil
	case moves == nil:
		return tilekit.Stuck, nil
	case g.movesLeft == 0:
		return tilekit.OutOfMoves, nil
	}
	return tilekit.Playing, moves
}

func (g *reference) goalsLeft() []int64 {
	switch {
	case g.target == 0:
		return nil
	case g.reached:
		return []int64{0}
	}
	return []int64{int64(g.target - slices.Max(g.board.Cells()))}
}

// play makes a valid move, and returns its report without the lists.
func (g *reference) play(d grid.Dir) slide.Result {
	r := slide.Result{Score: mergeref.Slide(g.board, d), Spawn: g.spawn()}
	g.score, g.movesLeft = g.score+r.Score, g.movesLeft-1
	if !g.reached && g.target != 0 && slices.Max(g.board.Cells()) >= g.target {
		g.reached, r.Reached = true, g.playOut
	}
	return r
}

var spawnTables = []struct {
	rules slide.Rules
	bag   []merge.Tile
}{
	{slide.Rules{}, []merge.Tile{2, 2, 2, 2, 2, 2, 2, 2, 2, 4}},
	{slide.Rules{Weights: []int{1, 2}}, []merge.Tile{2, 4, 4}},
	{slide.Rules{Spawns: []merge.Tile{3, 6}}, []merge.Tile{3, 6}},
	{slide.Rules{Spawns: []merge.Tile{1, 5, 2}, Weights: []int{2, 0, 1}}, []merge.Tile{1, 1, 2}},
}

// drawGame returns a small level, and the reference at its start.
func drawGame(t *rapid.T) (slide.Config, *reference) {
	table := rapid.SampledFrom(spawnTables).Draw(t, "spawns")
	cfg := slide.Config{Seed: rapid.Uint64().Draw(t, "seed"), Rules: table.rules}
	moves, r := rapid.SampledFrom([]int{99, 12, 3}).Draw(t, "moves"), &cfg.Rules
	cfg.MoveLimit = tilekit.Count(moves)
	r.Target, r.PlayOut = rapid.SampledFrom([]merge.Tile{8, 0, 16, 32}).Draw(t, "target"), rapid.Bool().Draw(t, "play out")
	b := grid.New[merge.Tile](rapid.IntRange(1, 4).Draw(t, "rows"), rapid.IntRange(2, 4).Draw(t, "cols"))
	ref := &reference{board: b, bag: table.bag, src: rng.New(cfg.Seed), target: r.Target, playOut: r.PlayOut, movesLeft: moves}
	if rapid.Bool().Draw(t, "has a layout") {
		for p := range b.All() {
			b.Set(p, rapid.SampledFrom([]merge.Tile{0, 2, 0, 4, 3, r.Target / 2}).Draw(t, "tile"))
		}
		r.Layout = strings.Split(b.String(), "\n")
		return cfg, ref
	}
	r.Rows, r.Cols = b.Rows(), b.Cols()
	ref.spawn()
	ref.spawn()
	return cfg, ref
}

// animate does to b what the godoc of Result tells a client to do.
func animate(b *merge.Board, r slide.Result) {
	b.Relocate(r.Moved)
	for _, s := range append(r.Merged, r.Spawn) {
		b.Set(s.Pos, s.Tile)
	}
}

func TestGameAgreesWithReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg, ref := drawGame(t)
		g, quiet, dice := newGame(t, cfg), newGame(t, cfg), rng.New(cfg.Seed+1)
		for range 30 {
			status, moves := ref.state()
			for _, g := range []*slide.Game{g, quiet} {
				tiletest.SameBoard(t, "board", ref.board, g.State().Board)
				tiletest.Equal(t, "score", ref.score, g.Score())
				tiletest.Equal(t, "status", status, g.Status())
				tiletest.Equal(t, "goals left", ref.goalsLeft(), g.GoalsLeft())
				tiletest.Equal(t, "moves", moves, g.AppendMoves(nil))
			}

			d := grid.Dir(dice.IntN(4))
			got, err := g.Play(slide.Move(d))
			tallies, _ := quiet.Simulate(slide.Move(d))
			if tiletest.Equal(t, "accepted", slices.Contains(moves, slide.Move(d)), err == nil); err != nil {
				continue
			}
			shown := ref.board.Clone()
			want := ref.play(d)
			animate(shown, got)
			tiletest.SameBoard(t, "animated", ref.board, shown)
			got.Moved, got.Merged = nil, nil
			tiletest.Equal(t, "reports without their lists", []slide.Result{want, want}, []slide.Result{got, tallies})
		}
	})
}
