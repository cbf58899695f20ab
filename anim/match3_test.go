package anim_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

func TestMatch3FollowsItsReportsOnBuiltInLevels(t *testing.T) {
	for name, cfg := range builtIn(t, "match3", match3.ParseConfig) {
		t.Run(name, func(t *testing.T) {
			tb, g := match3Table(t, cfg)
			followReports(t, tb, g, rng.New(1), 25, true)
		})
	}
}

func TestMatch3FollowsItsReportsOnRandomLevels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := tiletest.Sources(t)()
		for range 2 {
			tb, g := match3Table(t, randomMatch3(uint64(src.IntN(1<<30))))
			followReports(t, tb, g, src, 8, !tb.portals) // see Step.Starts on portals that make a ring
		}
	})
}

// followReports does random actions, and checks the animation of each against its report.
func followReports(t tiletest.TB, tb table[match3.Cell], g *match3.Game, src rng.Source, actions int, keepsApart bool) {
	t.Helper()
	// Only falls take time, so each frame is in a fall.
	tb.Timing = anim.Timing{Fall: time.Second / 10, FallEase: tb.Timing.FallEase}
	for range actions {
		rows, cols := tb.Size()
		p := at(src.IntN(rows), src.IntN(cols))
		a := tilekit.Action{Verb: []tilekit.Verb{tilekit.Hammer, tilekit.Shuffle}[src.IntN(2)], Pos: p}
		if moves := g.AppendMoves(nil); len(moves) > 0 && src.IntN(8) > 0 {
			a = play(moves[src.IntN(len(moves))])
		}
		a.At = g.Elapsed()
		report, err := g.Clone().Apply(a)
		if err != nil {
			continue
		}
		before, cells, score := idsOf(tb), g.Cells(), g.Score()
		tiletest.OK(t, tb.Do(a))

		// While the tiles of a step fall, the view shows the score after that step,
		// and the jelly and the floors after that step.
		var want, got []string
		tiletest.OK(t, match3.Result{Move: report.Move}.Replay(cells))
		lastFalls := false
		for _, step := range report.Steps {
			tiletest.OK(t, step.Replay(cells))
			score += step.Score
			if lastFalls = len(step.Moved)+len(step.Spawned) > 0; lastFalls {
				want = append(want, describeGround(score, rows, cols, cells.At))
			}
		}
		var (
			goals   match3.Goals
			sprites []anim.Sprite[match3.Cell]
		)
		for ; tb.Busy(); tb.Update(time.Second / 25) {
			got, goals = append(got, describeGround(tb.Score(), rows, cols, tb.At)), anim.Goals(tb.View)
			if sprites = slices.AppendSeq(sprites[:0], tb.Sprites()); keepsApart {
				checkApart(t, tb, true)
			}
		}
		if want, got = slices.Compact(want), slices.Compact(got); !slices.Equal(want, got) {
			t.Fatalf("%v showed\n%q\nbut its steps give\n%q", a, got, want)
		}
		if left := g.Goals(); lastFalls && !reflect.DeepEqual(goals, left) {
			t.Fatalf("%v counted the goals down to %+v, but the game has %+v", a, goals, left)
		}
		checkAtRest(t, tb)
		if lastFalls && len(report.Recolored) == 0 { // the script must have left nothing to be put right
			atRest := slices.Collect(tb.Sprites())
			for _, s := range sprites {
				if !slices.ContainsFunc(atRest, func(r anim.Sprite[match3.Cell]) bool { return r.ID == s.ID && r.Tile == s.Tile }) {
					t.Fatalf("%v: %+v was replaced after the last fall", a, s)
				}
			}
		}
		checkIDs(t, tb, before, idsAfter(before, report, g))
	}
}

func describeGround(score int64, rows, cols int, cellAt func(grid.Pos) match3.Cell) string {
	ground := fmt.Append(nil, score, ":")
	for i := range rows * cols {
		cell := cellAt(at(i/cols, i%cols))
		ground = append(ground, '0'+cell.Jelly, '0'+cell.Floor)
	}
	return string(ground)
}

// idsAfter follows the sprites through a report, which has led to the board of g.
func idsAfter(before *grid.Grid[int], r match3.Result, g *match3.Game) *grid.Grid[int] {
	ids := before.Clone()
	ids.Swap(r.Move.From, r.Move.To)
	for _, step := range r.Steps {
		for _, c := range step.Changed {
			if ids.Relocate(c.Moves); len(c.Moves) == 0 && !c.KeepsTile {
				ids.Set(c.Pos, fresh)
			}
		}
		var drops []grid.Move
		for _, d := range step.Moved {
			drops = append(drops, grid.Move{From: d.From, To: d.To})
		}
		for _, c := range step.Created {
			ids.Set(c.Pos, fresh)
		}
		ids.Relocate(drops)
		for _, n := range step.Spawned {
			ids.Set(n.Pos, fresh)
		}
	}
	ids.Relocate(r.Shuffled)
	for p, tile := range g.Board().All() {
		if tile == match3.Empty || tile == match3.Hole {
			ids.Set(p, 0)
		}
	}
	return ids
}

func TestMatch3Effects(t *testing.T) {
	const specials = `"hammers": 1, "shuffles": "none", "flyers": true, "rules": {"specials": true}, `
	hammer := tilekit.Action{Verb: tilekit.Hammer, Pos: at(1, 1)}
	for _, c := range []struct {
		level  string
		action tilekit.Action
		want   []string // each is among the effects, in this order
	}{
		{oneMatch, play(goodSwap), []string{"match[(2,0) (2,1) (2,2)] 1", "clear[(2,0)] 1", "points[(2,1)] 30", "land[] 0"}},
		{specials + `"layout": ["1 2 3 / 2 3- 1 / 4 5 4"]`, hammer, []string{"hammer[(1,1)] 0", "blast[(1,0) (1,2)] 1", "clear[(1,1)] 3"}},
		{
			specials + `"layout": ["1 1 2 1 / 2 3 1 4"], "jelly": ["3 . . . / . . . ."]`,
			play(tiletest.Move(1, 2, 0, 2)), []string{"jelly[(0,0)] 2", "create[(0,2)] " + fmt.Sprint(int(match3.KindColumnStripe))},
		},
		{oneMatch + `, "boosters": {"swap": 1}`, tilekit.Action{Verb: tilekit.Use, Name: "swap", Move: badSwap}, []string{"booster[(0,0) (0,1)] 0"}},
		{
			specials + `"pieces": [{"name": "post", "stops_blasts": true}], "layout": ["1 2 3 4 / 2 3- post 1 / 4 5 4 2"]`,
			hammer, []string{"blast[(1,0) (1,2)] 1"},
		},
		{specials + `"layout": ["1 2 3 / 2 @ 1 / 4 5 2"]`, hammer, []string{"clear[(1,1)] 0", "ray[(1,1) (0,1)] 0"}},
		{
			specials + `"goals": {"crates": 1}, "layout": ["1 2 3 / 2 3^ 1 / 4 5 c3"]`,
			hammer, []string{"blast[(0,1) (2,1)] 7", "flight[(1,1) (2,2)] 0", "crack[(2,2) (2,2)] 2"},
		},
		{specials + `"layout": ["1 2 3 / 2 3 1 / 4 5 4"], "locks": [". . . / . 2 . / . . ."]`, hammer, []string{"crack[(1,1) (1,1)] 1"}},
		{
			specials + `"pieces": [{"name": "nut", "falls": true, "exits": true}], "layout": ["1 nut 3 1 / 2 3 1 1"]`,
			hammer, []string{"collect[(1,1)] 1"},
		},
		{`"rows": 5, "cols": 5`, tilekit.Action{Verb: tilekit.Shuffle}, []string{"shuffle[] 0"}},
	} {
		tb, _ := startMatch3(t, c.level)
		tiletest.OK(t, tb.Do(c.action))
		tb.Update(time.Hour)
		got := appendStarted(nil, tb.View)
		rest := got
		for _, want := range c.want {
			i := slices.Index(rest, want)
			if i < 0 {
				t.Fatalf("%s\nhas the effects\n%s\nwithout %s", c.level, strings.Join(got, "\n"), want)
			}
			rest = rest[i+1:]
		}
	}
}

func TestAnEventDiffersFromABuiltInEffect(t *testing.T) {
	tb, _ := startMatch3(t, `"hammers": 1, "pieces": [{"name": "blast", "endless": true, "hit_by": ["blast"]}],
		"rules": {"specials": true}, "layout": ["1 2 3 / 2 3- blast / 4 5 4"]`)
	tiletest.OK(t, tb.Do(tilekit.Action{Verb: tilekit.Hammer, Pos: at(1, 1)}))
	tb.Update(0)
	tiletest.Equal(t, "effects", []anim.Effect{
		{Name: "blast", Cells: []grid.Pos{at(1, 0), at(1, 2)}, N: int64(match3.CauseRow), Started: true},
		{Name: "blast", Cells: []grid.Pos{at(1, 2)}, N: 1, Started: true, Event: true},
	}, slices.DeleteFunc(slices.Collect(tb.Effects()), func(e anim.Effect) bool { return e.Name != "blast" }))
}

func TestALargePieceIsOneSprite(t *testing.T) {
	tb, g := startMatch3(t, `"hammers": 3, "pieces": [
		{"name": "safe", "rows": 2, "cols": 3, "layers": 2, "hit_by": ["blast"], "becomes": ["box"]},
		{"name": "box", "rows": 2, "cols": 3, "hit_by": ["blast"]}],
		"layout": ["? ? ? ? ? ? / ? ? ? ? ? ? / safe safe safe safe safe safe / safe safe safe safe safe safe"]`)
	right := func() (found []anim.Sprite[match3.Cell]) {
		for s := range tb.Sprites() {
			if s.Rows == 2 && s.Cols == 3 && s.X == 4.5 && s.Y == 3 {
				found = append(found, s)
			}
		}
		return found
	}
	hit := func() {
		tb.Arm(tilekit.Action{Verb: tilekit.Hammer}, anim.Tap)
		tb.click(at(3, 5))
		tb.Update(tb.Timing.Grow / 2)
	}
	id := right()[0].ID
	hit()
	tiletest.Equal(t, "effects", []string{"hammer[(3,5)] 0", "crack[(2,3) (3,5)] 1"}, appendStarted(nil, tb.View))
	if s := right(); len(s) != 1 || s[0].ID != id || s[0].Tile.Tile != match3.PieceTile(1, 1) {
		t.Errorf("after one hit the piece is %+v", s)
	}
	tb.Sync()
	hit()
	if s := right(); len(s) != 2 || s[0].ID != id || s[1].ID != id+1 || s[1].Tile != g.Cell(at(2, 3)) {
		t.Errorf("while one piece becomes another, they are %+v", s)
	}
	tb.Update(tb.Timing.Grow / 2)
	checkAtRest(t, tb)
}

func TestGoalsCountDownWithTheAnimation(t *testing.T) {
	tb, g := startMatch3(t, `"seed": 1, "layout": ["4 5 3 2 / 2 3 1 4 / 1 1 2 # / c1 nut # #"],
		"jelly": [". . . . / . . . . / 2 2 . . / . . . ."],
		"pieces": [{"name": "nut", "hit_by": ["match"]}], "goals": {"score": 9000, "tiles": [{"color": 1, "count": 9}],
		"crates": 1, "jelly": 3, "counts": [{"name": "nut", "count": 1}], "clear": ["nut"]}`)
	before := g.Goals()
	tb.drag(goodSwap)
	tb.Update(tb.Timing.Move)
	anim.Goals(tb.View).Tiles[0].Count = 99 // the caller has a copy
	tiletest.Equal(t, "the goals after the swap", before, anim.Goals(tb.View))
	tb.Update(tb.Timing.Grow)
	want := match3.Goals{Score: 8970, Tiles: []match3.Quota{{Color: 1, Count: 6}}, Jelly: 1, Counts: []match3.Tally{{Name: "nut"}}}
	tiletest.Equal(t, "the goals after the match", want, anim.Goals(tb.View))
	tiletest.Equal(t, "the first of the list", tilekit.Goal{Kind: "score", Left: 8970, Total: 9000}, tb.Goals()[0])
	tiletest.Equal(t, "busy", true, tb.Busy())

	own := anim.New(g, anim.Adapter[match3.Cell, match3.Result]{Board: g.Cells})
	tiletest.Equal(t, "the goals of another view", match3.Goals{}, anim.Goals(own))
}

func TestANewTileGrowsOnItsLastStepOntoTheBoard(t *testing.T) {
	tb, _ := startMatch3(t, `"seed": 1, "layout": ["1 2 3 / 1 3 4 / 2 1 5"]`)
	tb.drag(tiletest.Move(2, 0, 2, 1))
	entered := false
	tb.finish(time.Second/60, func() {
		for s := range tb.Sprites() {
			if entered = entered || s.Y < 0.5; s.Y < 0.5 && math.Abs(s.Scale-(s.Y+0.5)) > 1e-9 {
				t.Fatalf("%+v is above the board", s)
			}
		}
	})
	tiletest.Equal(t, "a tile has entered", true, entered)
}

func TestSpecialsShowBeforeTheyFire(t *testing.T) {
	const keys = `"flyers": true, "taps": true, "rules": {"specials": true}, `
	tb, _ := startMatch3(t, keys+`"layout": ["@ 2* 3 / 4 5 1 / 3 1 2"]`)
	id := idAt(tb, at(2, 2))
	tb.drag(tiletest.Move(0, 0, 0, 1))
	tb.Update(tb.Timing.Move + tb.Timing.Grow)
	tiletest.Equal(t, "the tile that the rainbow changed", match3.Bomb(2), tb.At(at(2, 2)).Tile)
	tiletest.Equal(t, "its ID", id, idAt(tb, at(2, 2)))
}

func TestAFlyerLeavesWithTheBlastAndHitsLater(t *testing.T) {
	tb, _ := startMatch3(t, `"flyers": true, "taps": true, "rules": {"specials": true},
		"layout": ["1- 3 4 2^ / 4 5 1 3 / 3 1 2 4 / 5| 2 3 1 / c2 # # #"], "jelly": [". . . . / . . . . / . . . . / 1 . . . / . . . ."]`)
	tiletest.OK(t, tb.Do(play(grid.Tap(at(0, 0)))))
	withoutTiles := func() []string {
		return slices.DeleteFunc(appendStarted(nil, tb.View), func(e string) bool { return strings.HasPrefix(e, "clear") })
	}
	tb.Update(tb.Timing.Await - 1)
	tiletest.Equal(t, "the first wave", []string{"blast[(0,0) (0,3)] 1", "blast[(0,3) (1,3)] 7", "blast[(0,2) (0,3)] 7", "flight[(0,3) (3,0)] 0"}, withoutTiles())
	tiletest.Equal(t, "the flyer's cell", 0, idAt(tb, at(0, 3)))
	if idAt(tb, at(3, 0)) == 0 || idAt(tb, at(2, 0)) == 0 {
		t.Errorf("the flyer's target has fired before the flyer arrived")
	}
	tb.Update(1)
	tiletest.Equal(t, "the second wave", []string{"blast[(0,0) (4,0)] 2", "jelly[(3,0)] 0", "crack[(4,0) (4,0)] 1"}, withoutTiles()[:3])
}
