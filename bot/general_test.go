package bot

import (
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

func TestGreedyTakesTheHighestValue(t *testing.T) {
	const lost = tilekit.Lost
	doors := []door{{1, lost, -7, false}, {1, lost, -3, false}, {1, lost, 100, true}, {2, lost, 100, false}, {1, lost, -3, false}}
	value := func(h *hall) int64 {
		if h.moves == 1 && h.Status() == tilekit.Playing {
			return -50
		}
		return h.Score()
	}
	taken := map[int]bool{}
	for seed := range uint64(20) {
		m, _ := NewGreedy(value, seed)(&hall{doors: doors, simulated: new(int)})
		taken[m.From.Row] = true
	}
	tiletest.Equal(t, "doors", map[int]bool{1: true, 4: true}, taken)
}

func TestGeneralBotsAreFair(t *testing.T) {
	cfg := match3.Config{Rows: 6, Cols: 6}
	deal := dealer(t, match3.NewGame, &cfg, &cfg.Seed)
	score := (*match3.Game).Score
	fair(t, deal(1), 10, NewGreedy(score, 7), NewGreedy(score, 7))
	fair(t, deal(1), 10, Skilled(Match3(Greedy, 7), 50, 7), Skilled(Match3(Greedy, 7), 50, 7))
	fair(t, deal(1), 10, Match3(Greedy, 7), Skilled(Match3(Greedy, 7), 100, 7))
}

func TestSkilledAsksItsBotThatOften(t *testing.T) {
	h := &hall{doors: make([]door, 2), simulated: new(int)}
	own := tiletest.Move(9, 9, 9, 9)
	for _, c := range []struct{ percent, least, most int }{{-5, 0, 0}, {0, 0, 0}, {1, 20, 60}, {60, 2300, 2500}, {100, 4000, 4000}, {200, 4000, 4000}} {
		bot := Skilled(func(*hall) (grid.Move, bool) { return own, true }, c.percent, 1)
		taken := map[grid.Move]int{}
		for range 4000 {
			m, _ := bot(h)
			taken[m]++
		}
		first, second := taken[tiletest.Move(0, 0, 0, 0)], taken[tiletest.Move(1, 0, 1, 0)]
		if n := taken[own]; n < c.least || n > c.most || n+first+second != 4000 || max(first-second, second-first) > 200 {
			t.Errorf("at %d%% it played %v", c.percent, taken)
		}
	}
}

// expert checks that Expert keeps the contract, and does not just play as Lookahead. The
// benchmarks measure its strength.
func expert[G playable[G, R], R any](t *testing.T, newBot func(Strategy, uint64) Bot[G], g G) {
	t.Helper()
	fair(t, g.Fork(1), 2, newBot(Expert, 7), newBot(Expert, 7))
	strong, weak := newBot(Expert, 7), newBot(Lookahead, 7)
	for m, ok := strong(g); ok; m, ok = strong(g) {
		if other, _ := weak(g); m != other {
			return
		}
		_, err := g.Simulate(m)
		tiletest.OK(t, err)
	}
	t.Error("Expert played as Lookahead")
}

func TestExpertPlaysEveryGame(t *testing.T) {
	match3s := match3.Config{Rows: 6, Cols: 6, MoveLimit: 20}
	expert(t, Match3, dealer(t, match3.NewGame, &match3s, &match3s.Seed)(1))
	merges := merge.Config{Rows: 4, Cols: 4, Rules: merge.Rules{Adjacent: true}}
	expert(t, Merge, dealer(t, merge.NewGame, &merges, &merges.Seed)(1))
	slides := slide.Config{MoveLimit: 50}
	expert(t, Slide, dealer(t, slide.NewGame, &slides, &slides.Seed)(1))
	links := link.Config{}
	fair(t, dealer(t, link.NewGame, &links, &links.Seed)(1), 10, Link(Solver, 7), Link(Expert, 7))
}

// forkSeeds is a hall that records the seeds of its forks.
type forkSeeds struct {
	hall
	seeds map[uint64]bool
}

func (f *forkSeeds) Fork(uint64) *forkSeeds { return new(forkSeeds) }

func (f *forkSeeds) ForkInto(dst *forkSeeds, seed uint64) { *dst, f.seeds[seed] = *f, true }

func TestGreedyTriesEachMoveWithOtherRefills(t *testing.T) {
	g := &forkSeeds{hall{doors: make([]door, 5), simulated: new(int)}, map[uint64]bool{}}
	NewGreedy((*forkSeeds).Score, 1)(g)
	tiletest.Equal(t, "different seeds", 5, len(g.seeds))
}
