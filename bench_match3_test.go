package tilekit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/match3ref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// match3Boards is how many positions a benchmark cycles through: too many for
// the branch predictor to learn.
const match3Boards = 1024

var match3Classic = match3.Rules{Colors: 6}

// A match3Position is a board at rest and one of its valid moves.
type match3Position struct {
	board *match3.Board
	move  grid.Move
	moves int
}

// match3Positions deals boards and plays a few random moves on each, so that
// they have the specials and the cracked crates of a game in progress.
func match3Positions(b *testing.B, rules match3.Rules, layout []string) []match3Position {
	src := rng.New(1)
	positions := make([]match3Position, 0, match3Boards)
	for len(positions) < match3Boards {
		board, err := rules.DealLayout(layout, src)
		tiletest.OK(b, err)
		moves := match3.AppendMoves(nil, board)
		for n := src.IntN(10); n > 0 && len(moves) > 0; n-- {
			_, err = rules.Simulate(board, moves[src.IntN(len(moves))], src)
			tiletest.OK(b, err)
			moves = match3.AppendMoves(moves[:0], board)
		}
		if len(moves) > 0 {
			positions = append(positions, match3Position{board, moves[src.IntN(len(moves))], len(moves)})
		}
	}
	return positions
}

// A match3Level is a kind of game. The textbook plays only the classic one.
type match3Level struct {
	name     string
	rules    match3.Rules
	layout   []string
	textbook bool
}

func match3Levels() []match3Level {
	square := func(side int) []string {
		return strings.Split(strings.Repeat(strings.Repeat("? ", side)+"\n", side), "\n")
	}
	specials := match3.Rules{Colors: 6, Specials: true}
	return []match3Level{
		{"8x8", match3Classic, square(8), true},
		{"9x9", match3Classic, square(9), true},
		{"16x16", match3Classic, square(16), true},
		{"9x9-specials", specials, square(9), false},
		{"9x9-terrain", specials, []string{
			"_ ?  ? ?  ? ?  ? ?  _",
			"? ?  ? ?  ? ?  ? ?  ?",
			"? ?  # ?  ? ?  # ?  ?",
			"? ?  ? ?  ? ?  ? ?  ?",
			"? ?  ? ?  _ ?  ? ?  ?",
			"? c2 ? ?  ? ?  ? c2 ?",
			"? ?  ? c3 ? c3 ? ?  ?",
			"? ?  ? ?  ? ?  ? ?  ?",
			"_ ?  ? ?  ? ?  ? ?  _",
		}, false},
	}
}

// match3Run times f on each position in turn. f reports whether its answer is right.
func match3Run(b *testing.B, name string, positions []match3Position, f func(*match3Position) bool) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			if p := &positions[i%match3Boards]; !f(p) {
				b.Fatalf("wrong answer for move %v on\n%v", p.move, p.board)
			}
		}
	})
}

// match3EachLevel runs a group of benchmarks for each level.
func match3EachLevel(b *testing.B, f func(*testing.B, match3Level, []match3Position)) {
	for _, level := range match3Levels() {
		b.Run(level.name, func(b *testing.B) { f(b, level, match3Positions(b, level.rules, level.layout)) })
	}
}

// BenchmarkMatch3List lists every valid move.
func BenchmarkMatch3List(b *testing.B) {
	match3EachLevel(b, func(b *testing.B, level match3Level, positions []match3Position) {
		moves := make([]grid.Move, 0, 512)
		match3Run(b, "AppendMoves", positions, func(p *match3Position) bool {
			return len(match3.AppendMoves(moves, p.board)) == p.moves
		})
		match3Run(b, "HasValidMove", positions, func(p *match3Position) bool { return match3.HasValidMove(p.board) })
		if level.textbook {
			match3Run(b, "textbook", positions, func(p *match3Position) bool {
				return len(match3ref.TextbookMoves(moves, p.board)) == p.moves
			})
		}
	})
}

// BenchmarkMatch3Move copies a board, and plays a move and its whole cascade.
func BenchmarkMatch3Move(b *testing.B) {
	match3EachLevel(b, func(b *testing.B, level match3Level, positions []match3Position) {
		board, src := positions[0].board.Clone(), rng.New(2)
		match3Run(b, "Simulate", positions, func(p *match3Position) bool {
			board.CopyFrom(p.board)
			res, err := level.rules.Simulate(board, p.move, src)
			return err == nil && res.Rounds > 0
		})
		match3Run(b, "Swap", positions, func(p *match3Position) bool {
			board.CopyFrom(p.board)
			res, err := level.rules.Swap(board, p.move, src)
			return err == nil && len(res.Steps) > 0
		})
		if level.textbook {
			marks := make([]bool, len(board.Cells()))
			match3Run(b, "textbook", positions, func(p *match3Position) bool {
				board.CopyFrom(p.board)
				return match3ref.TextbookSwap(board, p.move, level.rules.Colors, src, marks) >= 3
			})
		}
	})
}

// match3Mixed has the keys that a level of specials gains in the benchmark
// below: pieces, locks, a portal, flyers and a mechanic.
const match3Mixed = `"flyers": true,
	"layout": [
		"? ? cherry ?     ? ?     cherry ? ?",
		"? ? ?      ?     ? ?     ?      ? ?",
		"? ? ?      ?     ? ?     ?      ? ?",
		"? ? ?      ?     ? ?     ?      ? ?",
		"? ? ?      stone ? stone ?      ? ?",
		"? ? ?      ?     ? ?     ?      ? ?",
		"? ? ?      ?     ? ?     ?      ? ?",
		"? ? ?      ?     ? ?     ?      ? ?",
		"? ? ?      moss  moss moss ?    ? ?"],
	"locks": [".........", ".........", ".........", ".2.....2.", ".........", ".........", "..1...1..", ".........", "........."],
	"pieces": [
		{"name": "cherry", "falls": true, "exits": true},
		{"name": "stone", "layers": 2, "hit_by": ["blast"]},
		{"name": "moss", "hit_by": ["match", "blast"]}],
	"portals": [{"from": {"row": 8, "col": 0}, "to": {"row": 0, "col": 8}}],
	"mechanics": [{"name": "spread", "params": {"piece": "moss"}}]`

// BenchmarkMatch3Try forks a 9x9 game in progress and simulates a move, as a bot
// does. The games have grown from a few deals.
func BenchmarkMatch3Try(b *testing.B) {
	for _, level := range []struct{ name, keys string }{
		{"specials", `"rows": 9, "cols": 9`},
		{"jelly", `"rows": 9, "cols": 9, "jelly": ["` + strings.Repeat(`x . x . x . x . x\n`, 9) + `"]`},
		{"mixed", match3Mixed},
	} {
		b.Run(level.name, func(b *testing.B) {
			cfg, err := match3.ParseConfig([]byte(`{"rules": {"colors": 6, "specials": true}, ` + level.keys + `}`))
			tiletest.OK(b, err)
			var (
				deals [16]*match3.Game
				games [match3Boards]*match3.Game
				moves [match3Boards]grid.Move
				fork  match3.Game
			)
			for i := range deals {
				cfg.Seed = uint64(i)
				deals[i], err = match3.NewGame(cfg)
				tiletest.OK(b, err)
			}
			src := rng.New(1)
			for i := range games {
				games[i] = deals[i%len(deals)].Fork(uint64(i))
				for n := src.IntN(10); ; n-- {
					all := games[i].AppendMoves(nil)
					moves[i] = all[src.IntN(len(all))]
					if n == 0 {
						break
					}
					_, err = games[i].Simulate(moves[i])
					tiletest.OK(b, err)
				}
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				games[i%match3Boards].ForkInto(&fork, uint64(i))
				if res, err := fork.Simulate(moves[i%match3Boards]); err != nil || res.Rounds == 0 {
					b.Fatal("wrong answer: ", err)
				}
			}
		})
	}
}

func BenchmarkMatch3Deal(b *testing.B) {
	for _, side := range []int{8, 32} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			src := rng.New(1)
			b.ReportAllocs()
			for b.Loop() {
				_, err := match3Classic.Deal(side, side, src)
				tiletest.OK(b, err)
			}
		})
	}
}

func BenchmarkMatch3Shuffle(b *testing.B) {
	for _, side := range []int{8, 32} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			src := rng.New(1)
			board, err := match3Classic.Deal(side, side, src)
			tiletest.OK(b, err)
			b.ReportAllocs()
			for b.Loop() {
				_, err := match3.Shuffle(board, src)
				tiletest.OK(b, err)
			}
		})
	}
}
