package bot

import (
	"fmt"
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// start starts a level whose layout is the given rows, below a row with one valid move.
func start(t *testing.T, kit match3.Kit, keys, rows string) *match3.Game {
	t.Helper()
	cfg, err := match3.ParseConfig([]byte("{" + keys + "}"))
	tiletest.OK(t, err)
	cfg.Layout = tiletest.Rows("1 1 2 1/" + rows)
	g, err := kit.NewGame(cfg)
	tiletest.OK(t, err)
	return g
}

// anyGoals lets a level ask for more than its layout has.
var anyGoals = match3.Kit{"free": func(match3.Config, []byte) (match3.Mechanic, error) { return match3.Mechanic{}, nil }}

// Each case compares two boards of one level, and gives how much better the second is.
func TestWhatABoardIsWorth(t *testing.T) {
	const hit = `"hit_by": ["match"]`
	level := func(goals, pieces string) string {
		return `"mechanics": [{"name": "free"}], "power_ups": true, "goals": {"score": 9000` + goals + `}, "pieces": [` + pieces + `]`
	}
	need := func(name string, n int) string {
		return fmt.Sprintf(`, "counts": [{"name": %q, "count": %d}]`, name, n)
	}
	const (
		moss   = `{"name": "it", ` + hit + `}`
		stone  = `{"name": "it", "layers": 3, ` + hit + `}`
		barrel = `{"name": "it", "layers": 3, "falls": true, ` + hit + `}`
		cherry = `{"name": "it", "falls": true, "exits": true}`
		large  = `{"name": "it", "layers": 3, "rows": 2, "cols": 2, ` + hit + `}`
		egg    = `, {"name": "egg", "layers": 2, "becomes": ["it"], ` + hit + `}`
		nest   = `, {"name": "nest", "layers": 2, "becomes": ["egg"], ` + hit + `}`
		box    = `{"name": "box", "layers": 2, "becomes": ["c3"], ` + hit + `}`
	)
	for name, c := range map[string]struct {
		keys, worse, better string
		want                int64
	}{
		"a power-up":      {level("", ""), "# # # #", "!- # # #", stripeValue},
		"a sixth bomb":    {level("", ""), "!* !* !* !*/!* # # #", "!* !* !* !*/!* !* # #", bombValue},
		"a seventh bomb":  {level("", ""), "!* !* !* !*/!* !* # #", "!* !* !* !*/!* !* !* #", 0},
		"a blocker layer": {level("", stone), "it # # #", "p1x2 # # #", blockerValue},

		"a layer of a needed piece":       {level(need("it", 1), stone), "it # # #", "p1x2 # # #", layerValue},
		"a layer of a large piece":        {level(need("it", 1), large), "it it # #/it it # #", "p1x2 p1x2 # #/p1x2 p1x2 # #", layerValue},
		"a layer of a piece too many":     {level(need("it", 1), stone), "p1 it # #", "p1 p1x2 # #", blockerValue},
		"a step to the exit":              {level(need("it", 1), cherry), "it 3 4 5/6 7 8 9/5 4 3 2", "3 6 4 5/it 7 8 9/5 4 3 2", stepValue},
		"the arrival of a needed piece":   {level(need("it", 2), barrel), "it # # #", "# # # #", blockerValue * 3},
		"the last piece that can spread":  {level(need("it", 3), moss), "# # # #", "it # # #", missingValue + lastOneValue/2 - blockerValue},
		"a piece beyond what is needed":   {level(need("it", 1), moss), "it it # #", "it # # #", blockerValue},
		"a piece that an egg can replace": {level(need("it", 3), moss+egg), "it # # #", "# # # #", blockerValue},

		"an endless piece is not kept": {level(need("it", 3), `{"name": "it", "endless": true, `+hit+`}`), "it # # #", "# # # #", blockerValue},

		"an egg that holds a blocker":        {level("", stone+egg), "p2 # # #", "it # # #", blockerValue},
		"an egg that holds a needed piece":   {level(need("it", 1), stone+egg), "p2 # # #", "it # # #", layerValue},
		"a nest that holds such an egg":      {level(need("it", 1), stone+nest+egg), "p2 # # #", "egg # # #", layerValue},
		"a large egg":                        {level("", moss+`, {"name": "egg", "cols": 2, "becomes": ["it"], `+hit+`}`), "egg egg # #", "it it # #", blockerValue},
		"a large egg with a large piece":     {level("", large+`, {"name": "egg", "rows": 2, "cols": 2, "becomes": ["it"], `+hit+`}`), "egg egg # #/egg egg # #", "it it # #/it it # #", blockerValue},
		"an egg that may be empty":           {level("", moss+`, {"name": "egg", "becomes": ["it", "?"], `+hit+`}`), "egg # # #", "# # # #", blockerValue * 3 / 2},
		"a box that holds a needed crate":    {level(`, "crates": 1`, box), "p1 # # #", "c3 # # #", layerValue},
		"a box that holds another crate":     {level("", box), "p1 # # #", "c3 # # #", blockerValue},
		"a piece to clear":                   {level(`, "clear": ["it"]`, moss), "it it # #", "it # # #", countValue + blockerValue},
		"a layer of a piece to clear":        {level(`, "clear": ["it"]`, stone), "it p1 # #", "p1x2 p1 # #", layerValue},
		"the last layer of a piece to clear": {level(`, "clear": ["it"]`, stone), "it p1 # #", "it # # #", countValue + blockerValue},
	} {
		worse, better := start(t, anyGoals, c.keys, c.worse), start(t, anyGoals, c.keys, c.better)
		tiletest.Equal(t, name, c.want, valueOf(better)-valueOf(worse))
	}
}

func TestWorkThatIsLeft(t *testing.T) {
	const locks = `"locks": ["....", "9..."], "goals": {"locks": %d}`
	tiletest.Equal(t, "a layer of a needed lock", layerValue,
		valueOf(start(t, nil, fmt.Sprintf(locks, 2), "3 # # #"))-valueOf(start(t, nil, fmt.Sprintf(locks, 3), "3 # # #")))

	const toClear = `"pieces": [{"name": "it", "hit_by": ["match"]}], "goals": {"clear": ["it"]}`
	tiletest.Equal(t, "a stripe, with two pieces left to clear", stripeValue*2*countValue/muchWork,
		valueOf(start(t, nil, toClear, "it it 3- #"))-valueOf(start(t, nil, toClear, "it it 3 #")))
}

func TestALockFromAMechanicIsSeen(t *testing.T) {
	withLock := func(layers uint8) int64 {
		kit := match3.Kit{"lock": func(match3.Config, []byte) (match3.Mechanic, error) {
			return match3.Mechanic{Start: func(t *match3.Turn) { t.Set(grid.Pos{Row: 1, Col: 3}, match3.Cell{Tile: 3, Lock: layers}) }}, nil
		}}
		return valueOf(start(t, kit, `"mechanics": [{"name": "lock"}]`, "# # # 3"))
	}
	tiletest.Equal(t, "two layers", 2*blockerValue, withLock(0)-withLock(2))
}

func TestCollectingAPieceIsAlwaysAGain(t *testing.T) {
	g := start(t, nil, `"pieces": [{"name": "it", "falls": true, "exits": true}], "exits": ["....", "....", "x..."]`, "3 4 5 6/7 8 9 3")
	e := newPieceEvaluator(g.Config(), g.Exits())
	cost := func(need int, cells ...grid.Pos) int64 {
		e.reset()
		for _, p := range cells {
			e.add(g, p, match3.PieceTile(1, 1))
		}
		return e.cost([]match3.Tally{{Name: "it", Count: need}})
	}
	tiletest.Equal(t, "the last step, after which the next piece enters", stepValue, cost(2, grid.Pos{Row: 1})-cost(1, grid.Pos{Col: 3}))
}

func TestAnEggIsABlockerOnceItsGoalIsMet(t *testing.T) {
	g := start(t, nil, `"pieces": [{"name": "it"}, {"name": "egg", "hit_by": ["match"], "becomes": ["it"]}]`, "egg # # #")
	e := newPieceEvaluator(g.Config(), nil)
	for left, want := range []int64{blockerValue, layerValue} {
		e.setCosts(match3.Goals{Counts: []match3.Tally{{Name: "it", Count: left}}})
		tiletest.Equal(t, "the cost of a layer", want, e.named("egg").layerCost)
	}
}

func TestAMechanicsCountIsALittleProgress(t *testing.T) {
	for name, c := range map[string]struct {
		count       string
		before, add int
		goal        string
		want        int64
	}{
		"three units":          {"plates", 0, 3, "cupboards", 3 * sideUnitValue},
		"on top of many":       {"plates", 1000, 3, "cupboards", 3 * sideUnitValue},
		"a large number":       {"plates", 0, 1000, "cupboards", maxSideUnits * sideUnitValue},
		"a count that falls":   {"plates", 9, -3, "cupboards", 0},
		"the goal itself":      {"cupboards", 0, 3, "cupboards", 3 * countValue},
		"a piece":              {"it", 0, 3, "cupboards", 0},
		"what drop has sent":   {"drop it 1 0", 0, 3, "cupboards", 0},
		"what spawn has sent":  {"spawn 0 first", 0, 3, "cupboards", 0},
		"when the goal is met": {"plates", 0, 3, "done", 0},
	} {
		after := func(add int) int64 {
			kit := match3.Kit{"count": func(match3.Config, []byte) (match3.Mechanic, error) {
				return match3.Mechanic{
					Start: func(t *match3.Turn) { t.Add(c.count, c.before); t.Add("done", 9) },
					Rest:  func(t *match3.Turn) { t.Add(c.count, add) },
				}, nil
			}}
			g := start(t, kit, `"mechanics": [{"name": "count"}], "pieces": [{"name": "it"}],
				"goals": {"score": 9000, "counts": [{"name": "`+c.goal+`", "count": 9}]}`, "3 3 4 3")
			var e evaluator
			e.startFrom(start(t, anyGoals, `"mechanics": [{"name": "free"}], "pieces": [{"name": "it"}]`, "3 3 4 3")) // an earlier position
			e.startFrom(g)
			next := g.Fork(1)
			_, err := next.Simulate(tiletest.Move(0, 2, 0, 3))
			tiletest.OK(t, err)
			return e.value(next)
		}
		tiletest.Equal(t, name, c.want, after(c.add)-after(0))
	}
}

// One playtest can rate every move limit only if Greedy does not depend on the limit.
func TestGreedyPlaysTheSameUnderEveryLimit(t *testing.T) {
	cfg := match3.Config{Rules: match3.Rules{Specials: true}, PowerUps: true, Goals: match3.Goals{Score: 9000}}
	deal := dealer(t, match3.NewGame, &cfg, &cfg.Seed)
	for seed := range uint64(5) {
		cfg.MoveLimit = 100
		long, longBot := deal(seed), Match3(Greedy, seed)
		cfg.MoveLimit = 8
		short, shortBot := deal(seed), Match3(Greedy, seed)
		for m, ok := shortBot(short); ok; m, ok = shortBot(short) {
			other, _ := longBot(long)
			tiletest.Equal(t, "move", m, other)
			_, _ = short.Simulate(m)
			_, _ = long.Simulate(m)
		}
	}
}
