package bot

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

func TestSlide(t *testing.T) {
	cfg := slide.Config{Rules: slide.Rules{Rows: 3, Cols: 3, Target: 128}}
	check(t, 20, Lookahead, Slide, dealer(t, slide.NewGame, &cfg, &cfg.Seed))
}

func TestSlideTakesTheSoonestWin(t *testing.T) {
	for _, rules := range []slide.Rules{
		{Target: 16, Layout: []string{"8 8", ". ."}},
		{Target: 12, Layout: []string{"6 6 . .", "3 . . .", "3 . . .", ". . . ."}, Spawns: []merge.Tile{3}},
		{Target: 13, Layout: []string{". 8 8 .", "4 . . 4", "4 . . .", "2 . . 4"}, PlayOut: true},
		{Target: 65536, Layout: []string{"2 32768 32768 2", "4 . . 4", "4 . . .", "2 . . 4"}},
	} {
		for _, s := range []Strategy{Greedy, Lookahead, Expert} {
			g, err := slide.NewGame(slide.Config{Rules: rules})
			tiletest.OK(t, err)
			m, _ := Slide(s, 1)(g)
			r, err := g.Play(m)
			tiletest.OK(t, err)
			if g.Status() != tilekit.Won && !r.Reached {
				t.Errorf("%v misses the win on %q", s, rules.Layout)
			}
		}
	}
}

func TestSlideReachesLargeTiles(t *testing.T) {
	for name, rules := range map[string]slide.Rules{
		"classic":          {Target: 1024},
		"after the target": {Target: 8, PlayOut: true},
		"threes":           {Target: 1536, Spawns: []merge.Tile{3, 6}, Weights: []int{9, 1}},
		"past the packing": {Target: 1 << 17, Spawns: []merge.Tile{1 << 9}},
		"5x3":              {Target: 512, Rows: 5, Cols: 3},
	} {
		g, err := slide.NewGame(slide.Config{Rules: rules, MoveLimit: 800})
		tiletest.OK(t, err)
		if !finish(t, g, Slide(Lookahead, 1)) || slices.Max(g.Peek().Board.Cells()) < 512 {
			t.Errorf("%s: the game ends with\n%v", name, g.Peek().Board)
		}
	}
}

// countingBoards counts the boards whose slides a search asks for.
type countingBoards struct {
	plainBoards
	count int
}

func (c *countingBoards) Slides(b *merge.Board, depth int) *[4]slideResult[*merge.Board] {
	c.count++
	return c.plainBoards.Slides(b, depth)
}

func TestSlideSamplesTheNewTilesOfAnOpenBoard(t *testing.T) {
	g, err := slide.NewGame(slide.Config{Rules: slide.Rules{Rows: 64, Cols: 64}})
	tiletest.OK(t, err)
	boards, spawns, moves := new(countingBoards), newSpawnTable(new(slide.Rules)), g.AppendMoves(nil)
	search := slideSearch[*merge.Board]{boards, &spawns, source(1)}
	search.choose(g.Peek().Board, moves, slideExpertBudget)
	tiletest.Equal(t, "boards", 1+len(moves)*sampledOutcomes, boards.count)
}

func drawSlideRules(t *rapid.T) slide.Rules {
	return rapid.SampledFrom([]slide.Rules{
		{}, {}, {Weights: []int{1, 3}}, {Weights: []int{1, 0}}, {Spawns: []merge.Tile{2, 4, 8}},
		{Spawns: []merge.Tile{2, 3}}, {Spawns: []merge.Tile{1}}, {Spawns: []merge.Tile{4096, 2}, Weights: []int{2, 1}},
	}).Draw(t, "rules")
}

// drawSlideBoard draws a board whose tiles are close in size, so that many can merge.
func drawSlideBoard(t *rapid.T, rows, cols int) *merge.Board {
	src, b := rng.New(rapid.Uint64().Draw(t, "board")), grid.New[merge.Tile](rows, cols)
	empty, large := src.IntN(10), merge.Tile(2)<<src.IntN(15)
	for i := range b.Cells() {
		switch {
		case src.IntN(12) < empty:
		case src.IntN(6) == 0:
			b.Cells()[i] = large
		default:
			b.Cells()[i] = 2 << src.IntN(5)
		}
	}
	if src.IntN(10) == 0 {
		b.Cells()[0] = []merge.Tile{1, 6}[src.IntN(2)]
	}
	t.Logf("board:\n%v", b)
	return b
}

func TestPackedSearchEqualsThePlainSearch(t *testing.T) {
	packedRuns := 0
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			rules, b := drawSlideRules(t), drawSlideBoard(t, 4, 4)
			spawns := newSpawnTable(&rules)
			largest := max(slices.Max(b.Cells()), slices.Max(spawns.tiles))
			target := rapid.SampledFrom([]merge.Tile{0, largest + 1, 2 * largest, 2*largest + 1, 1 << 31}).Draw(t, "target")
			budget := rapid.Int64Range(0, slideExpertBudget).Draw(t, "budget")
			boards := new(packedBoards)
			packed, ok := boards.load(b, spawns.tiles, target)
			if !ok {
				continue
			}
			packedRuns++
			fast := slideSearch[packedBoard]{boards, &spawns, source(1)}
			plain := slideSearch[*merge.Board]{&plainBoards{target: target}, &spawns, source(1)}
			tiletest.Equal(t, "cost", plain.leastCost(b, budget, 0), fast.leastCost(packed, budget, 0))
		}
	})
	if packedRuns == 0 {
		t.Error("no board was packed")
	}
}

// The reference lets the game's own rules add each tile, with every pair of random draws.
func TestSlideSearchAveragesOverTheGamesNewTiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, b := drawSlideRules(t), drawSlideBoard(t, 3, rapid.IntRange(1, 3).Draw(t, "cols"))
		spawns, boards := newSpawnTable(&rules), new(plainBoards)
		search := slideSearch[*merge.Board]{boards, &spawns, nil}
		for _, m := range rules.AppendMoves(nil, &slide.State{Board: b}) {
			d, _ := slide.Dir(m)
			slid := b.Clone()
			merge.Slide(slid, d)
			var sum, outcomes int64
			for cell := range boards.EmptyCells(slid) {
				for tile := range int(spawns.total) {
					next := slide.State{Board: b.Clone()}
					tiletest.OK(t, rules.Play(&next, m, &puzzle.Turn{Rand: rng.Script(cell, tile)}, new(slide.Result)))
					least := boards.Disorder(next.Board) + stuckCost
					for i, last := range rules.AppendMoves(nil, &next) {
						d, _ := slide.Dir(last)
						end := next.Board.Clone()
						merge.Slide(end, d)
						if cost := boards.Disorder(end); i == 0 || cost < least {
							least = cost
						}
					}
					sum, outcomes = sum+least, outcomes+1
				}
			}
			tiletest.Equal(t, "cost", sum/outcomes, search.averageCost(slid, 1, 0))
		}
	})
}

func TestSlideBudgetsRunOutWithinTheDepth(t *testing.T) {
	budget := slideExpertBudget
	for range maxSlideDepth {
		budget /= budgetDecay
	}
	tiletest.Equal(t, "budget", 0, budget)
}

// BenchmarkSlide plays a whole game of 2048 in each iteration. It reports the time of a
// move, and how many games made each tile. Run it with -benchtime 200x or more.
func BenchmarkSlide(b *testing.B) {
	for _, side := range []int{4, 3} {
		for _, s := range []Strategy{Greedy, Lookahead, Expert} {
			b.Run(fmt.Sprintf("%dx%[1]d/%v", side, s), func(b *testing.B) {
				cfg := slide.Config{Rules: slide.Rules{Rows: side, Cols: side}}
				deal, games, moves := dealer(b, slide.NewGame, &cfg, &cfg.Seed), uint64(0), 0
				made := map[merge.Tile]float64{256: 0, 512: 0}
				if side == 4 {
					made = map[merge.Tile]float64{2048: 0, 4096: 0, 8192: 0}
				}
				for ; b.Loop(); games++ {
					g, next := deal(games), Slide(s, games)
					finish(b, g, func(g *slide.Game) (grid.Move, bool) { moves++; return next(g) })
					for tile := range made {
						if slices.Max(g.Peek().Board.Cells()) >= tile {
							made[tile]++
						}
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(moves), "ns/move")
				for tile, n := range made {
					b.ReportMetric(100*n/float64(games), fmt.Sprintf("%%made-%v", tile))
				}
			})
		}
	}
}

// BenchmarkRollout2048 plays games of 2048, a move in each iteration, with a bot that
// knows nothing of the game. For the win rate of some 50, run it with -benchtime 48000x.
func BenchmarkRollout2048(b *testing.B) {
	cfg := slide.Config{Rules: slide.Rules{Target: 2048}}
	deal := dealer(b, slide.NewGame, &cfg, &cfg.Seed)
	var games, wins uint64
	g, next := deal(0), NewRollout[*slide.Game](100, defaultDepth, 0)
	for b.Loop() {
		m, _ := next(g)
		_, err := g.Simulate(m)
		tiletest.OK(b, err)
		if g.Status() == tilekit.Won {
			wins++
		}
		if g.Status() != tilekit.Playing {
			games++
			g = deal(games)
		}
	}
	b.ReportMetric(float64(games), "games")
	b.ReportMetric(float64(wins), "wins")
}
