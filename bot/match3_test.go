package bot

import (
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

func TestMatch3(t *testing.T) {
	for name, cfg := range map[string]match3.Config{
		"score":  {Goals: match3.Goals{Score: 2000}},
		"tiles":  {Goals: match3.Goals{Tiles: []match3.Quota{{Color: 2, Count: 22}}}},
		"crates": {Goals: match3.Goals{Crates: 6}, Layout: tiletest.Rows("? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?/c2 c1 c2 c2 c1 c2")},
		"jelly":  {Jelly: tiletest.Rows(". . . . . ./. . . . . ./. . . . . ./. . . . . ./x x x x x x/x x x x x x")},
	} {
		t.Run(name, func(t *testing.T) {
			cfg.Rows, cfg.Cols, cfg.Rules.Specials, cfg.MoveLimit = 6, 6, true, 9
			check(t, 80, Lookahead, Match3, dealer(t, match3.NewGame, &cfg, &cfg.Seed))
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
