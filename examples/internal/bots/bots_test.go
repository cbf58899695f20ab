package bots

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

type playable[G, R any] interface {
	Play(grid.Move) (R, error)
	Status() tilekit.Status
	Fork(seed uint64) G
	MarshalJSON() ([]byte, error)
}

// finish plays g to its end, and reports whether it was won.
func finish[G playable[G, R], R any](t *testing.T, g G, bot Bot[G]) bool {
	t.Helper()
	for m, ok := bot(g); ok; m, ok = bot(g) {
		_, err := g.Play(m)
		tiletest.OK(t, err)
	}
	if g.Status() == tilekit.Playing {
		t.Fatal("the bot gave up")
	}
	return g.Status() == tilekit.Won
}

// check holds each strategy to the contract, and to winning more than the one before.
func check[G playable[G, R], R any](t *testing.T, games uint64, last Strategy, newBot func(Strategy, uint64) Bot[G], deal func(uint64) (G, error)) {
	t.Helper()
	dealt := func(seed uint64) G {
		g, err := deal(seed)
		tiletest.OK(t, err)
		return g
	}
	var wins []int
	for s := range last + 1 {
		// A fork has the same position and another future, so a fair bot cannot tell them apart.
		g, bot, twin := dealt(1), newBot(s, 7), newBot(s, 7)
		for g.Status() == tilekit.Playing {
			before, _ := g.MarshalJSON()
			m, _ := bot(g)
			after, _ := g.MarshalJSON()
			tiletest.Equal(t, "the game after the bot has looked", string(before), string(after))
			other, _ := twin(g.Fork(99))
			tiletest.Equal(t, s.String()+" move on a fork", m, other)
			_, err := g.Play(m)
			tiletest.OK(t, err)
		}

		wins = append(wins, 0)
		for seed := range games {
			if finish(t, dealt(seed), newBot(s, seed)) {
				wins[s]++
			}
		}
		if s > 0 && wins[s] <= wins[s-1] {
			t.Errorf("%v is no better than %v: wins %v", s, s-1, wins)
		}
	}
	t.Log("wins:", wins)
}

func TestMatch3(t *testing.T) {
	for name, cfg := range map[string]match3.Config{
		"score":  {Goals: match3.Goals{Score: 2000}},
		"tiles":  {Goals: match3.Goals{Tiles: []match3.Quota{{Color: 2, Count: 22}}}},
		"crates": {Goals: match3.Goals{Crates: 6}, Layout: tiletest.Rows("? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?/c2 c1 c2 c2 c1 c2")},
		"jelly":  {Jelly: tiletest.Rows(". . . . . ./. . . . . ./. . . . . ./. . . . . ./x x x x x x/x x x x x x")},
	} {
		t.Run(name, func(t *testing.T) {
			cfg.Rows, cfg.Cols, cfg.Rules.Specials, cfg.MoveLimit = 6, 6, true, 9
			check(t, 120, Lookahead, Match3, func(seed uint64) (*match3.Game, error) {
				cfg.Seed = seed
				return match3.NewGame(cfg)
			})
		})
	}
}

// Of the two swaps, only the lower meets the goal.
func TestMatch3AimsAtTheGoal(t *testing.T) {
	for name, cfg := range map[string]match3.Config{
		"tiles":  {Goals: match3.Goals{Tiles: []match3.Quota{{Color: 3, Count: 3}}}},
		"crates": {Goals: match3.Goals{Crates: 1}},
		"jelly":  {Jelly: tiletest.Rows(". . . ./. . . ./x . . ./. . . .")},
	} {
		cfg.Layout = tiletest.Rows("1 1 2 1/4 5 6 7/3 3 2 3/# # # #")
		if cfg.Goals.Crates > 0 {
			cfg.Layout[3] = "c1 # # #"
		}
		g, err := match3.NewGame(cfg)
		tiletest.OK(t, err)
		tiletest.Equal(t, "swaps", 2, len(g.AppendMoves(nil)))
		for seed := range uint64(20) {
			m, _ := Match3(Greedy, seed)(g)
			tiletest.Equal(t, name, tiletest.Move(2, 2, 2, 3), m)
		}
	}
}

func TestMatch3PlaysForScoreWithoutGoals(t *testing.T) {
	var scores [Greedy + 1]int64
	for s := range Greedy + 1 {
		g, err := match3.NewGame(match3.Config{MoveLimit: 1000})
		tiletest.OK(t, err)
		finish(t, g, Match3(s, 1))
		scores[s] = g.Score()
	}
	if scores[Greedy] < scores[Random]*3/2 {
		t.Errorf("random and greedy score %v", scores)
	}
}

func TestLink(t *testing.T) {
	check(t, 150, Solver, Link, func(seed uint64) (*link.Game, error) {
		return link.NewGame(link.Config{
			Seed: seed, Rows: 6, Cols: 8, Kinds: 12, Rules: link.Rules{Shift: link.ShiftInward}, Shuffles: tilekit.None,
		})
	})
}

func TestMerge(t *testing.T) {
	for name, cfg := range map[string]merge.Config{
		"adjacent": {Rows: 4, Cols: 4, Target: 400, Rules: merge.Rules{Adjacent: true}},
		"chain":    {Rows: 4, Cols: 4, Target: 1050, ChainBonus: 30, MoveLimit: 40},
	} {
		t.Run(name, func(t *testing.T) {
			check(t, 50, Lookahead, Merge, func(seed uint64) (*merge.Game, error) {
				cfg.Seed = seed
				return merge.NewGame(cfg)
			})
		})
	}
}

func TestSolverPlansAgainAfterAnUndoOrAShuffle(t *testing.T) {
	for seed := range uint64(20) {
		g, err := link.NewGame(link.Config{Seed: seed, Rules: link.Rules{Shift: link.ShiftDown}, Shuffles: 1})
		tiletest.OK(t, err)
		bot := Link(Solver, seed)
		for i := range 6 {
			m, _ := bot(g)
			_, err := g.Play(m)
			tiletest.OK(t, err)
			if i == 2 {
				tiletest.OK(t, g.Undo())
			}
		}
		_, err = g.Shuffle()
		tiletest.OK(t, err)
		tiletest.Equal(t, "won", true, finish(t, g, bot))
	}
}

func TestSolverPlaysOnWithoutASolution(t *testing.T) {
	g, err := link.NewGame(link.Config{Layout: tiletest.Rows("1 2 3/2 1 3")})
	tiletest.OK(t, err)
	_, err = link.Solve(t.Context(), g.Board())
	tiletest.Refused(t, err, link.ErrUnsolvable)
	tiletest.Equal(t, "won after a shuffle", true, finish(t, g, Link(Solver, 1)))
}

// The solver bot relies on Solve to ask its context after the same work each time.
func TestImpatienceIsRepeatable(t *testing.T) {
	rules := link.Rules{Shift: link.ShiftInward}
	b, _, err := rules.Deal(16, 16, 20, rng.New(1))
	tiletest.OK(t, err)
	ctx := newImpatient(solverPatience)
	want, err := rules.Solve(ctx, b)
	tiletest.OK(t, err)
	needed := solverPatience - ctx.left

	got, err := rules.Solve(newImpatient(needed), b)
	tiletest.OK(t, err)
	tiletest.Equal(t, "solution", want, got)
	_, err = rules.Solve(newImpatient(needed-1), b)
	tiletest.Refused(t, err, context.Canceled)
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
	for text, want := range map[string]Strategy{"random": Random, "Greedy": Greedy, "look-ahead": Lookahead, "solver": Solver} {
		tiletest.OK(t, got.UnmarshalText([]byte(text)))
		tiletest.Equal(t, text, want, got)
	}
	tiletest.Refused(t, got.UnmarshalText([]byte("best")), ErrStrategy, `"best"`, "lookahead")
}

func ExampleLink() {
	g, _ := link.NewGame(link.Config{Layout: []string{"1 2 1", "3 3 2"}})
	fmt.Println(g.Board())
	bot := Link(Solver, 1)
	for m, ok := bot(g); ok; m, ok = bot(g) {
		_, _ = g.Play(m)
	}
	fmt.Println(g.Status(), "in", g.MovesPlayed(), "moves")
	// Output:
	// 1 2 1
	// 3 3 2
	// won in 3 moves
}
