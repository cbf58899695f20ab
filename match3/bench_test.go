package match3_test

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

// benchPositions is how many positions a benchmark cycles through: too many for
// the branch predictor to learn.
const benchPositions = 1024

var benchRules = match3.Rules{Colors: 6}

// A benchPosition is a board at rest and one of its valid moves.
type benchPosition struct {
	board *match3.Board
	move  grid.Move
	moves int
}

// dealPositions deals boards and plays a few random moves on each, so that
// they have the specials and the cracked crates of a game in progress.
func dealPositions(b *testing.B, rules match3.Rules, layout []string) []benchPosition {
	src := rng.New(1)
	positions := make([]benchPosition, 0, benchPositions)
	for len(positions) < benchPositions {
		board, err := rules.DealLayout(layout, src)
		tiletest.OK(b, err)
		moves := match3.AppendMoves(nil, board)
		for n := src.IntN(10); n > 0 && len(moves) > 0; n-- {
			_, err = rules.Simulate(board, moves[src.IntN(len(moves))], src)
			tiletest.OK(b, err)
			moves = match3.AppendMoves(moves[:0], board)
		}
		if len(moves) > 0 {
			positions = append(positions, benchPosition{board, moves[src.IntN(len(moves))], len(moves)})
		}
	}
	return positions
}

// A benchLevel is a kind of game. The textbook plays only the classic one.
type benchLevel struct {
	name     string
	rules    match3.Rules
	layout   []string
	textbook bool
}

func benchLevels() []benchLevel {
	square := func(side int) []string {
		return strings.Split(strings.Repeat(strings.Repeat("? ", side)+"\n", side), "\n")
	}
	specials := match3.Rules{Colors: 6, Specials: true}
	return []benchLevel{
		{"8x8", benchRules, square(8), true},
		{"9x9", benchRules, square(9), true},
		{"16x16", benchRules, square(16), true},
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

// timeEach times f on each position in turn. f reports whether its answer is right.
func timeEach(b *testing.B, name string, positions []benchPosition, f func(*benchPosition) bool) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			if p := &positions[i%benchPositions]; !f(p) {
				b.Fatalf("wrong answer for move %v on\n%v", p.move, p.board)
			}
		}
	})
}

// forEachLevel runs a group of benchmarks for each level.
func forEachLevel(b *testing.B, f func(*testing.B, benchLevel, []benchPosition)) {
	for _, level := range benchLevels() {
		b.Run(level.name, func(b *testing.B) { f(b, level, dealPositions(b, level.rules, level.layout)) })
	}
}

// BenchmarkMatch3List lists every valid move.
func BenchmarkMatch3List(b *testing.B) {
	forEachLevel(b, func(b *testing.B, level benchLevel, positions []benchPosition) {
		moves := make([]grid.Move, 0, 512)
		timeEach(b, "AppendMoves", positions, func(p *benchPosition) bool {
			return len(match3.AppendMoves(moves, p.board)) == p.moves
		})
		timeEach(b, "HasValidMove", positions, func(p *benchPosition) bool { return match3.HasValidMove(p.board) })
		if level.textbook {
			timeEach(b, "textbook", positions, func(p *benchPosition) bool {
				return len(match3ref.TextbookMoves(moves, p.board)) == p.moves
			})
		}
	})
}

// BenchmarkMatch3Move copies a board, and plays a move and its whole cascade.
func BenchmarkMatch3Move(b *testing.B) {
	forEachLevel(b, func(b *testing.B, level benchLevel, positions []benchPosition) {
		board, src := positions[0].board.Clone(), rng.New(2)
		timeEach(b, "Simulate", positions, func(p *benchPosition) bool {
			board.CopyFrom(p.board)
			res, err := level.rules.Simulate(board, p.move, src)
			return err == nil && res.Rounds > 0
		})
		timeEach(b, "Swap", positions, func(p *benchPosition) bool {
			board.CopyFrom(p.board)
			res, err := level.rules.Swap(board, p.move, src)
			return err == nil && len(res.Steps) > 0
		})
		if level.textbook {
			marks := make([]bool, len(board.Cells()))
			timeEach(b, "textbook", positions, func(p *benchPosition) bool {
				board.CopyFrom(p.board)
				return match3ref.TextbookSwap(board, p.move, level.rules.Colors, src, marks) >= 3
			})
		}
	})
}

// benchMixed has the keys that a level of specials gains in the benchmark
// below: pieces, locks, a portal, flyers and a mechanic.
const benchMixed = `"flyers": true,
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

// benchRich has power-ups, a large piece, spawn and carpet.
const benchRich = `"power_ups": true, "flyers": true,
	"layout": [
		"? ? ? ?    ?    ? ? ? ?",
		"? ? ? ?    ?    ? ? ? ?",
		"? ? ? ?    ?    ? ? ? ?",
		"? ? ? ?    ?    ? ? ? ?",
		"? ? ? safe safe ? ? ? ?",
		"? ? ? safe safe ? ? ? ?",
		"? ? ? ?    ?    ? ? ? ?",
		"? ? ? ?    ?    ? ? ? ?",
		"? ? ? ?    ?    ? ? ? ?"],
	"floors": [".........", ".........", ".........", ".........", ".........", ".........", ".........", "xxxxxxxxx", "xxxxxxxxx"],
	"pieces": [
		{"name": "safe", "rows": 2, "cols": 2, "layers": 5, "hit_by": ["match", "blast"]},
		{"name": "licorice", "falls": true, "stops_blasts": true, "hit_by": ["match", "blast"]}],
	"mechanics": [
		{"name": "spawn", "params": {"table": [{"tile": "?", "weight": 10}, {"tile": "licorice", "max": 3}]}},
		{"name": "carpet"}]`

// BenchmarkMatch3Try forks a 9x9 game in progress and simulates a move, as a bot
// does. The games have grown from a few deals.
func BenchmarkMatch3Try(b *testing.B) {
	for _, level := range []struct{ name, keys string }{
		{"specials", `"rows": 9, "cols": 9`},
		{"jelly", `"rows": 9, "cols": 9, "jelly": ["` + strings.Repeat(`x . x . x . x . x\n`, 9) + `"]`},
		{"mixed", benchMixed},
		{"rich", benchRich},
	} {
		b.Run(level.name, func(b *testing.B) {
			cfg, err := match3.ParseConfig([]byte(`{"rules": {"colors": 6, "specials": true}, ` + level.keys + `}`))
			tiletest.OK(b, err)
			var (
				deals [16]*match3.Game
				games [benchPositions]*match3.Game
				moves [benchPositions]grid.Move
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
				games[i%benchPositions].ForkInto(&fork, uint64(i))
				if res, err := fork.Simulate(moves[i%benchPositions]); err != nil || res.Rounds == 0 {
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
				_, err := benchRules.Deal(side, side, src)
				tiletest.OK(b, err)
			}
		})
	}
}

func BenchmarkMatch3Shuffle(b *testing.B) {
	for _, side := range []int{8, 32} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			src := rng.New(1)
			board, err := benchRules.Deal(side, side, src)
			tiletest.OK(b, err)
			b.ReportAllocs()
			for b.Loop() {
				_, err := match3.Shuffle(board, src)
				tiletest.OK(b, err)
			}
		})
	}
}
