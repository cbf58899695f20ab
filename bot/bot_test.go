package bot

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

type playable[G, R any] interface {
	Game[G, R]
	MarshalJSON() ([]byte, error)
}

// finish plays g to its end, and reports whether it was won.
func finish[G playable[G, R], R any](t testing.TB, g G, bot Bot[G]) bool {
	t.Helper()
	for m, ok := bot(g); ok; m, ok = bot(g) {
		_, err := g.Simulate(m)
		tiletest.OK(t, err)
	}
	if g.Status() == tilekit.Playing {
		t.Fatal("the bot gave up")
	}
	return g.Status() == tilekit.Won
}

// dealer returns a function that deals cfg with a seed, which goes where seed points.
func dealer[C, G any](t testing.TB, newGame func(C) (G, error), cfg *C, seed *uint64) func(uint64) G {
	return func(s uint64) G {
		t.Helper()
		*seed = s
		g, err := newGame(*cfg)
		tiletest.OK(t, err)
		return g
	}
}

// fair holds a strategy to the contract for some moves. A fork has the same position
// and another future, so a fair bot cannot tell them apart.
func fair[G playable[G, R], R any](t *testing.T, g G, moves int, bot, twin Bot[G]) {
	t.Helper()
	for ; moves > 0 && g.Status() == tilekit.Playing; moves-- {
		before, _ := g.MarshalJSON()
		m, _ := bot(g)
		after, _ := g.MarshalJSON()
		tiletest.Equal(t, "the game after the bot has looked", string(before), string(after))
		other, _ := twin(g.Fork(99))
		tiletest.Equal(t, "the move on a fork", m, other)
		_, err := g.Simulate(m)
		tiletest.OK(t, err)
	}
}

// check holds each strategy to the contract, and to winning more than the one before.
func check[G playable[G, R], R any](t *testing.T, games uint64, last Strategy, newBot func(Strategy, uint64) Bot[G], deal func(uint64) G) {
	t.Helper()
	var wins []int
	for s := range last + 1 {
		fair(t, deal(1), 10, newBot(s, 7), newBot(s, 7))
		wins = append(wins, 0)
		for seed := range games {
			if finish(t, deal(seed), newBot(s, seed)) {
				wins[s]++
			}
		}
		if s > 0 && wins[s] <= wins[s-1] {
			t.Errorf("%v is no better than %v: wins %v", s, s-1, wins)
		}
	}
	t.Log("wins:", wins)
	fair(t, deal(1), 3, newBot(Lookahead, 7), newBot(200, 7))
}

// rollsOut checks that the strategy Rollout beats Random, in a game of a few moves.
func rollsOut[G playable[G, R], R any](t *testing.T, newBot func(Strategy, uint64) Bot[G], deal func(uint64) G) {
	t.Helper()
	fair(t, deal(1), 1, newBot(Rollout, 7), newBot(Rollout, 7))
	var scores [Rollout + 1]int64
	for seed := range uint64(5) {
		for _, s := range []Strategy{Random, Rollout} {
			g := deal(seed)
			finish(t, g, newBot(s, seed))
			scores[s] += g.Score()
		}
	}
	if scores[Rollout] <= scores[Random] {
		t.Errorf("rollouts score %d, and random play %d", scores[Rollout], scores[Random])
	}
}

func TestRolloutPlaysEveryGame(t *testing.T) {
	match3s := match3.Config{Rows: 5, Cols: 5, MoveLimit: 2}
	rollsOut(t, Match3, dealer(t, match3.NewGame, &match3s, &match3s.Seed))
	links := link.Config{Rows: 4, Cols: 4, Kinds: 3, TurnBonus: 5, MoveLimit: 2}
	rollsOut(t, Link, dealer(t, link.NewGame, &links, &links.Seed))
	merges := merge.Config{MoveLimit: 3}
	rollsOut(t, Merge, dealer(t, merge.NewGame, &merges, &merges.Seed))
	slides := slide.Config{MoveLimit: 5}
	rollsOut(t, Slide, dealer(t, slide.NewGame, &slides, &slides.Seed))
}

func TestShortlistIsAStableSort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var moves []grid.Move
		for i, v := range rapid.SliceOf(rapid.IntRange(-3, 3)).Draw(t, "values") {
			moves = append(moves, tiletest.Move(v, i, 0, 0))
		}
		value := func(m grid.Move) int64 { return int64(m.From.Row) }
		n := rapid.IntRange(1, 8).Draw(t, "n")
		want := slices.SortedStableFunc(slices.Values(moves), func(a, b grid.Move) int { return cmp.Compare(value(b), value(a)) })
		tiletest.Equal(t, "shortlist", want[:min(n, len(want))], shortlist(moves, n, value))
	})
}

func TestStrategyNames(t *testing.T) {
	var got Strategy
	for text, want := range map[string]Strategy{"random": Random, "Greedy": Greedy, "look-ahead": Lookahead, "solver": Solver, "rollout": Rollout, "expert": Expert} {
		tiletest.OK(t, got.UnmarshalText([]byte(text)))
		tiletest.Equal(t, text, want, got)
		name, err := want.MarshalText()
		tiletest.OK(t, err)
		tiletest.Equal(t, "name", want.String(), string(name))
	}
	tiletest.Refused(t, got.UnmarshalText([]byte("best")), errStrategy, `"best"`, "lookahead")
	tiletest.Equal(t, "no strategy", "Strategy(6)", (Expert + 1).String())
	_, err := (Expert + 1).MarshalText()
	tiletest.Refused(t, err, errStrategy, "6")
}
