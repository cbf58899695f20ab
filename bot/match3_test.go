package bot

import (
	"slices"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// valueOf evaluates g for a bot that is choosing a move in g.
func valueOf(g *match3.Game) int64 {
	var e evaluator
	e.startFrom(g)
	return e.value(g)
}

func TestMatch3(t *testing.T) {
	for name, cfg := range map[string]match3.Config{
		"score":  {Goals: match3.Goals{Score: 1600}},
		"tiles":  {Goals: match3.Goals{Tiles: []match3.Quota{{Color: 2, Count: 22}}}},
		"crates": {Goals: match3.Goals{Crates: 6}, Layout: tiletest.Rows("? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?/c2 c1 c2 c2 c1 c2")},
		"jelly":  {Jelly: tiletest.Rows(". . . . . ./. . . . . ./. . . . . ./. . . . . ./x x x x x x/x x x x x x")},
	} {
		t.Run(name, func(t *testing.T) {
			cfg.Rows, cfg.Cols, cfg.Rules.Specials, cfg.MoveLimit = 6, 6, true, 9
			check(t, 60, Lookahead, Match3, dealer(t, match3.NewGame, &cfg, &cfg.Seed))
		})
	}
}

// The board has two swaps, of which only the lower serves. Its last row is for each
// case to write, and no goal is met in one move.
func TestMatch3AimsAtTheGoal(t *testing.T) {
	const stone, cherry = `{"name": "stone", "layers": 3, "hit_by": ["match"]}`, `{"name": "cherry", "falls": true, "exits": true}`
	const plain, third = "1 1 2 1 / 4 5 6 7 / 3 3 2 3 / ", `[". . . .", ". . . .", "5 . . .", ". . . ."]`
	kit := match3.Kit{}
	for name, rest := range map[string]func(*match3.Turn){
		"threes": func(t *match3.Turn) { t.Add("threes", t.Result().ByColor[3]) },
		"poison": func(t *match3.Turn) {
			if t.Result().ByColor[1] > 0 {
				t.Lose()
			}
		},
	} {
		kit[name] = func(match3.Config, []byte) (match3.Mechanic, error) { return match3.Mechanic{Rest: rest}, nil }
	}
	for name, c := range map[string]struct{ layout, keys string }{
		"tiles":            {plain + "# # # #", `"goals": {"tiles": [{"color": 3, "count": 9}]}`},
		"a crate":          {plain + "c3 # # #", `"goals": {"crates": 1}`},
		"jelly":            {plain + "# # # #", `"jelly": ` + third},
		"a lock":           {plain + "# # # #", `"goals": {"tiles": [{"color": 9, "count": 99}]}, "locks": ` + third},
		"a fuse":           {plain + "# # # #", `"mechanics": [{"name": "countdown"}], "tags": ` + third},
		"a wanted piece":   {plain + "stone # # #", `"pieces": [` + stone + `], "goals": {"counts": [{"name": "stone", "count": 1}]}`},
		"a piece in a way": {plain + "stone # # #", `"pieces": [` + stone + `], "goals": {"tiles": [{"color": 9, "count": 99}]}`},
		"a piece's exit":   {"1 1 2 1 / cherry 5 6 7 / 3 3 2 3 / 8 9 8 9", `"pieces": [` + cherry + `], "goals": {"counts": [{"name": "cherry", "count": 1}]}`},
		"a counter":        {plain + "# # # #", `"mechanics": [{"name": "threes"}], "goals": {"counts": [{"name": "threes", "count": 9}]}`},
		"no loss":          {plain + "# # # #", `"mechanics": [{"name": "poison"}]`},
	} {
		cfg, err := match3.ParseConfig([]byte(`{"rules": {"colors": 9}, "move_limit": 1, ` + c.keys + `}`))
		tiletest.OK(t, err)
		cfg.Layout = tiletest.Rows(c.layout)
		g, err := kit.NewGame(cfg)
		tiletest.OK(t, err)
		tiletest.Equal(t, name+": swaps", 2, len(g.AppendMoves(nil)))
		for _, s := range []Strategy{Greedy, Lookahead} {
			right := 0
			for seed := range uint64(40) {
				if m, _ := Match3(s, seed)(g); m == tiletest.Move(2, 2, 2, 3) {
					right++
				}
			}
			if right < 34 { // a few imagined refills are lucky
				t.Errorf("%s: %v took the lower swap in %d of 40 games", name, s, right)
			}
		}
	}
}

func TestTheWayToAnExitLeadsThroughPortals(t *testing.T) {
	g, err := match3.NewGame(match3.Config{
		Rows: 3, Cols: 3, Pieces: []match3.Piece{{Name: "cherry", Falls: true, Exits: true}},
		Exits: tiletest.Rows(". . ./. . ./. . x"), Portals: []grid.Move{tiletest.Move(2, 0, 1, 2)},
	})
	tiletest.OK(t, err)
	tiletest.Equal(t, "steps", "4 6 6\n3 6 1\n2 6 0", exitDistances(3, 3, g.Exits(), g.Config().Portals).String())
}

func TestASpecialIsWorthLessNearTheGoal(t *testing.T) {
	value := func(tile string, goal int64) int64 {
		g, err := match3.NewGame(match3.Config{Layout: []string{"1 1 2 1", "3 4 5 " + tile}, Goals: match3.Goals{Score: goal}})
		tiletest.OK(t, err)
		return valueOf(g) + goal
	}
	if plain, late, early := value("6", 9000), value("6*", 200), value("6*", 9000); plain >= late || late >= early {
		t.Errorf("a plain tile, a late bomb and an early one are worth %d, %d and %d", plain, late, early)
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

func TestEvaluatorRanksEndsAndWantedLayers(t *testing.T) {
	value := func(layout string, cfg match3.Config) int64 {
		cfg.Layout, cfg.Shuffles = tiletest.Rows(layout), tilekit.None
		cfg.Pieces = []match3.Piece{{Name: "stone", Layers: 3, HitBy: []string{"match"}}}
		g, err := match3.NewGame(cfg)
		tiletest.OK(t, err)
		if cfg.Goals.Score > 0 {
			_, err = g.Simulate(tiletest.Move(0, 2, 0, 3))
			tiletest.OK(t, err)
		}
		return valueOf(g)
	}
	score := func(n int64, counts ...match3.Tally) match3.Config {
		return match3.Config{Goals: match3.Goals{Score: n, Counts: counts}}
	}
	tiletest.Equal(t, "a win", winValue, value("1 1 2 1", score(30)))
	tiletest.Equal(t, "no way on", -winValue, value("1 2 3 4", match3.Config{}))

	crates := match3.Config{Goals: match3.Goals{Crates: 1}}
	tiletest.Equal(t, "a layer of a wanted crate", layerValue, value("1 1 2 1 c1", crates)-value("1 1 2 1 c2", crates))
	enough := score(9000, match3.Tally{Name: "stone", Count: 1})
	tiletest.Equal(t, "a layer of a piece that is wanted no longer", blockerValue,
		value("1 1 2 1 # # # p1/p1 # # # 3 3 4 3", enough)-value("1 1 2 1 # # # p1x2/p1 # # # 3 3 4 3", enough))
}

// Each row has one move, and no tile enters. Clearing the colours 3, 5 and 1 in that order
// earns the most in the end, but starting with 7 earns the most at once.
func TestExpertSeesThreeGreedyMoves(t *testing.T) {
	firstMove := func(s Strategy, rewards map[int]int64) grid.Move {
		kit := match3.Kit{"order": func(match3.Config, []byte) (match3.Mechanic, error) {
			return match3.Mechanic{Rest: func(t *match3.Turn) {
				cleared := t.Result().ByColor
				t.Add("order", 9*t.Count("order")+slices.Index(cleared[:], 3)) // one digit for each move
				t.AddScore(rewards[t.Count("order")])
			}}, nil
		}}
		g, err := kit.NewGame(match3.Config{
			Layout:    tiletest.Rows("####/1121/####/3343/####/5565/####/7787"),
			Mechanics: []match3.MechanicConfig{{Name: "order"}},
		})
		tiletest.OK(t, err)
		m, _ := Match3(s, 1)(g)
		return m
	}
	threes, sevens := tiletest.Move(3, 2, 3, 3), tiletest.Move(7, 2, 7, 3)
	rewards := map[int]int64{35: 1000, 351: 1_000_000, 7: 400_000}
	tiletest.Equal(t, "Expert", threes, firstMove(Expert, rewards))
	tiletest.Equal(t, "Lookahead", sevens, firstMove(Lookahead, rewards))
	rewards[7] = 900_000
	tiletest.Equal(t, "Expert, if waiting earns little more", sevens, firstMove(Expert, rewards))
}
