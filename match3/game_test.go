package match3_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// Half of the levels are classic, and half mix all the keys.
func TestGameContract(t *testing.T) {
	k := levels()
	mixed := k.Keys
	k.Keys = func(t *rapid.T) []string { return gametest.Pick(t, gametest.Match3.Keys, mixed)(t) }
	gametest.Contract(t, k)
}

func startGame(t *testing.T, layout string, cfg match3.Config) *match3.Game {
	t.Helper()
	cfg.Layout = tiletest.Rows(layout)
	g, err := match3.NewGame(cfg)
	tiletest.OK(t, err)
	return g
}

func played(t *testing.T, g *match3.Game, r1, c1, r2, c2 int) match3.Result {
	t.Helper()
	res, err := g.Play(tiletest.Move(r1, c1, r2, c2))
	tiletest.OK(t, err)
	return res
}

func TestZeroConfigIsClassicAndEndless(t *testing.T) {
	g, err := match3.NewGame(match3.Config{Seed: 3})
	tiletest.OK(t, err)
	src := rng.New(3)
	b, _ := match3.Deal(8, 8, 5, src)
	var score int64
	for range 20 {
		m, _ := match3.Hint(b)
		want, _ := match3.Swap(b, m, 5, src)
		got, err := g.Play(m)
		tiletest.OK(t, err)
		tiletest.Equal(t, "result", want, got)
		score += want.Score
	}
	tiletest.Equal(t, "score", score, g.Score())
	tiletest.Equal(t, "status", tilekit.Playing, g.Status())
	tiletest.Equal(t, "left", tilekit.Allowance{
		Time: tilekit.Forever, Moves: tilekit.Unlimited, Hints: tilekit.Unlimited, Undos: tilekit.Unlimited,
		Shuffles: tilekit.Unlimited, Hammers: tilekit.None, ExtraMoves: tilekit.None,
	}, g.Left())
}

func TestGameKeepsItsOwnConfig(t *testing.T) {
	cfg := match3.Config{
		Jelly: []string{"X,0,1,"}, Rules: match3.Rules{Colors: 3, Weights: []int{1, 1, 1}},
		Goals: match3.Goals{Tiles: []match3.Quota{{Color: 1, Count: 3}}},
	}
	g := startGame(t, "1 1 2 1", cfg)
	for _, c := range []match3.Config{cfg, g.Config()} {
		c.Jelly[0], c.Rules.Weights[0], c.Goals.Tiles[0].Count = "", 9, 9
	}
	got := g.Config()
	tiletest.Equal(t, "jelly", []string{"x . x ."}, got.Jelly)
	tiletest.Equal(t, "weights", []int{1, 1, 1}, got.Rules.Weights)
	tiletest.Equal(t, "goals", match3.Goals{Tiles: []match3.Quota{{Color: 1, Count: 3}}, Jelly: 2}, got.Goals)
}

// The walls keep new tiles out, so the one move clears three 1s, breaks the
// thin crate and leaves the board dead.
func TestGoals(t *testing.T) {
	quota := func(n int) []match3.Quota { return []match3.Quota{{Color: 1, Count: n}} }
	jelly := []string{". . . .", "x x . x", ". x . ."}
	for _, c := range []struct {
		name        string
		jelly       []string
		goals, left match3.Goals
		want        tilekit.Status
	}{
		{"none", nil, match3.Goals{}, match3.Goals{}, tilekit.Stuck},
		{"score met", nil, match3.Goals{Score: 30}, match3.Goals{}, tilekit.Won},
		{"score missed", nil, match3.Goals{Score: 31}, match3.Goals{Score: 1}, tilekit.Stuck},
		{"tiles passed", nil, match3.Goals{Tiles: quota(2)}, match3.Goals{Tiles: quota(0)}, tilekit.Won},
		{"tiles missed", nil, match3.Goals{Score: 10, Tiles: quota(4)}, match3.Goals{Tiles: quota(1)}, tilekit.Stuck},
		{"crates met", nil, match3.Goals{Crates: 1}, match3.Goals{}, tilekit.Won},
		{"crates missed", nil, match3.Goals{Crates: 2}, match3.Goals{Crates: 1}, tilekit.Stuck},
		{"some jelly", jelly, match3.Goals{Jelly: 1}, match3.Goals{}, tilekit.Won},
		{"all jelly", jelly, match3.Goals{}, match3.Goals{Jelly: 2}, tilekit.Stuck},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := startGame(t, "# # # # / 1 1 2 1 / c2 c1 # #", match3.Config{Goals: c.goals, Jelly: c.jelly})
			tiletest.Equal(t, "at the start", g.Config().Goals, g.Goals())
			r, err := g.Play(tiletest.Move(1, 2, 1, 3))
			tiletest.OK(t, err)
			tiletest.Equal(t, "left", c.left, g.Goals())
			tiletest.Equal(t, "status", c.want, g.Status())
			if c.jelly != nil {
				tiletest.Equal(t, "jelly", []bool{7: true, 9: true, 11: false}, g.Jelly().Cells())
				tiletest.Equal(t, "jelly cleared", []grid.Pos{{Row: 1, Col: 0}, {Row: 1, Col: 1}}, r.Steps[0].Jelly)
			}
			if g.Undo() == nil {
				tiletest.Equal(t, "after Undo", g.Config().Goals, g.Goals())
			}
		})
	}
}

func TestCratesBeyondTheGoal(t *testing.T) {
	g := startGame(t, "# # # # / 1 1 2 1 / c1 c1 # #", match3.Config{Goals: match3.Goals{Crates: 1}})
	_, err := g.Play(tiletest.Move(1, 2, 1, 3))
	tiletest.OK(t, err)
	tiletest.Equal(t, "status", tilekit.Won, g.Status())
}

func TestImpossibleGoals(t *testing.T) {
	for level, says := range map[string]string{
		`{"goals": {"score": -1}}`:                                                   "goals.score is -1",
		`{"goals": {"crates": 1}}`:                                                   "goals.crates is 1",
		`{"goals": {"jelly": 1}}`:                                                    "goals.jelly is 1",
		`{"goals": {"tiles": [{"color": 10, "count": 1}]}}`:                          "color is 10",
		`{"goals": {"tiles": [{"color": 6, "count": 1}]}}`:                           "colour 6 is not in the game",
		`{"goals": {"tiles": [{"color": 1, "count": 0}]}}`:                           "count is 0",
		`{"goals": {"tiles": [{"color": 1, "count": 1}, {"color": 1, "count": 1}]}}`: "has a quota already",
		`{"layout": ["7 7 1 7"], "goals": {"tiles": [{"color": 7, "count": 4}]}}`:    "count is 4",
		`{"jelly": ["x x"]}`:                                                         "the jelly is 1x2",
		`{"jelly": ["x ?"]}`:                                                         `jelly: bad board text: line 1, column 2: "?"`,
		`{"layout": ["1 _"], "jelly": ["x x"]}`:                                      "(0,1) is under a hole",
		`{"layout": ["1 #"], "jelly": ["x x"]}`:                                      "(0,1) is under a wall",
		`{"rows": 2, "cols": 2}`:                                                     "2x2",
		`{"rows": 33}`:                                                               "rows is 33",
	} {
		_, err := gametest.Match3.New(level)
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
}

func TestDeadBoardIsShuffledOrRecoloured(t *testing.T) {
	for row, shuffles := range map[string]bool{"1 2 1 2 3 1": true, "1 2 3 4 5 6": false} {
		// Nothing can enter, so the hammer takes the only move and leaves the rest.
		g := startGame(t, "# # # # # # # # # # # / "+row+" # 7 7 8 7", match3.Config{Hammers: 2, Shuffles: 3})
		_, err := g.Hammer(grid.Pos{})
		tiletest.Refused(t, err, match3.ErrNoTile)
		r, err := g.Hammer(grid.Pos{Row: 1, Col: 10})
		tiletest.OK(t, err)
		tiletest.Equal(t, "status", tilekit.Playing, g.Status())
		tiletest.Equal(t, "shuffled, recoloured", [2]bool{shuffles, !shuffles}, [2]bool{r.Shuffled != nil, r.Recolored != nil})
		tiletest.Equal(t, "hammers, shuffles", [2]tilekit.Limit{1, 2}, [2]tilekit.Limit{g.Left().Hammers, g.Left().Shuffles})
	}
}
