package anim_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

// On this board, swapping (1,2) and (2,2) makes a match, and swapping (0,0) and (0,1) does not.
const oneMatch = `"seed": 1, "layout": ["4 5 3 2 / 2 3 1 4 / 1 1 2 #"]`

var (
	goodSwap = tiletest.Move(1, 2, 2, 2)
	badSwap  = tiletest.Move(0, 0, 0, 1)
)

// A clickLog records what a view tells its OnClick.
type clickLog struct {
	clicks []tilekit.Click
	err    error // of the last click
}

func listen[T comparable](tb table[T]) *clickLog {
	log := new(clickLog)
	tb.OnClick = func(click tilekit.Click, err error) { log.clicks, log.err = append(log.clicks, click), err }
	return log
}

// expect checks the clicks since it was last called, and the error of the last one.
func (l *clickLog) expect(t *testing.T, err error, clicks ...tilekit.Click) {
	t.Helper()
	if !slices.Equal(l.clicks, clicks) || !errors.Is(l.err, err) {
		t.Fatalf("got the clicks %v and the error %v, want %v and %v", l.clicks, l.err, clicks, err)
	}
	*l = clickLog{}
}

func expectSelection[T comparable](t *testing.T, tb table[T], want ...grid.Pos) {
	t.Helper()
	var got []grid.Pos
	if p, ok := tb.Selection(); ok {
		got = append(got, p)
	}
	tiletest.Equal(t, "the selection", want, got)
}

func TestTwoClicksOrADragSwap(t *testing.T) {
	for name, gesture := range map[string]func(tb table[match3.Cell]){
		"two clicks":                 func(tb table[match3.Cell]) { tb.click(goodSwap.From); tb.click(goodSwap.To) },
		"a drag":                     func(tb table[match3.Cell]) { tb.Press(2.5, 1.5); tb.Drag(2.7, 2); tb.Drag(9, 2); tb.Release(9, 2) },
		"a flick":                    func(tb table[match3.Cell]) { tb.Press(2.5, 1.5); tb.Release(2.5, 7) },
		"a drag from the selection":  func(tb table[match3.Cell]) { tb.click(goodSwap.From); tb.drag(goodSwap) },
		"a shaky click, and a click": func(tb table[match3.Cell]) { tb.Press(2.9, 1.5); tb.Release(3.1, 1.6); tb.click(goodSwap.To) },
	} {
		t.Run(name, func(t *testing.T) {
			tb, g := startMatch3(t, oneMatch)
			log := listen(tb)
			gesture(tb)
			log.expect(t, nil, tilekit.Selected, tilekit.Played)
			tiletest.Equal(t, "actions", []tilekit.Action{play(goodSwap)}, g.Actions())
		})
	}
}

func TestMatch3Selection(t *testing.T) {
	tb, g := startMatch3(t, oneMatch)
	log := listen(tb)
	tb.click(at(0, 0))
	tb.Drag(1.5, 0.5) // the pointer is up
	tb.click(at(2, 1))
	log.expect(t, nil, tilekit.Selected, tilekit.Selected)
	expectSelection(t, tb, at(2, 1))
	if p, _ := g.Selection(); p != at(2, 1) {
		t.Errorf("the game's selection is %v", p)
	}
	tb.click(at(2, 3)) // a wall
	tb.Press(4, 1)
	tb.Press(math.NaN(), 1)
	log.expect(t, nil, tilekit.Ignored, tilekit.Ignored, tilekit.Ignored)
	expectSelection(t, tb, at(2, 1))
	tb.click(at(2, 1))
	log.expect(t, nil, tilekit.Deselected)
	expectSelection(t, tb)

	tb.drag(tiletest.Move(0, 0, -1, 0)) // off the board
	tb.drag(tiletest.Move(0, 0, -1, 0)) // that is no second click either
	log.expect(t, nil, tilekit.Selected)
	tb.Press(2.5, 1.5)
	tb.Drag(math.NaN(), 0)
	tb.Drag(0, math.Inf(1))
	tb.Cancel()
	tb.Release(2.5, 2.5)
	log.expect(t, nil, tilekit.Selected)
	expectSelection(t, tb)
}

func TestASecondClickFiresASpecialButADragDoesNot(t *testing.T) {
	const level = `"taps": true, "rules": {"specials": true}, "layout": ["4 5 3 2 / 2 3 1- 4 / 1 1 2 5"]`
	tb, g := startMatch3(t, level)
	tb.click(at(1, 2))
	tb.click(at(1, 2))
	tiletest.Equal(t, "actions", []tilekit.Action{play(grid.Tap(at(1, 2)))}, g.Actions())

	tb, g = startMatch3(t, level)
	tb.click(at(1, 2))
	tb.drag(goodSwap)
	tiletest.Equal(t, "actions", []tilekit.Action{play(goodSwap)}, g.Actions())
}

func TestASwapWithoutAMatchGoesThereAndBack(t *testing.T) {
	for _, gesture := range []func(table[match3.Cell]){
		func(tb table[match3.Cell]) { tb.drag(badSwap) },
		func(tb table[match3.Cell]) { tb.click(badSwap.From); tb.click(badSwap.To) },
	} {
		tb, g := startMatch3(t, oneMatch)
		log, before := listen(tb), slices.Collect(tb.Sprites())
		gesture(tb)
		log.expect(t, match3.ErrNoMatch, tilekit.Selected, tilekit.Refused)
		tb.Update(tb.Timing.Move)
		tiletest.Equal(t, "effects", []string{"refused[(0,0) (0,1)] 0"}, appendStarted(nil, tb.View))
		tiletest.Equal(t, "the tile on (0,1)", before[0].ID, idAt(tb, at(0, 1)))
		tb.Update(tb.Timing.Move)
		tiletest.Equal(t, "sprites", before, slices.Collect(tb.Sprites()))
		tiletest.Equal(t, "the clock", 2*tb.Timing.Move, g.Elapsed())
		checkAtRest(t, tb)
		expectSelection(t, tb)
	}
}

func TestAWallDoesNotSwap(t *testing.T) {
	tb, _ := startMatch3(t, oneMatch)
	log := listen(tb)
	tb.drag(tiletest.Move(2, 2, 2, 3))
	log.expect(t, match3.ErrNoTile, tilekit.Selected, tilekit.Refused)
	checkAtRest(t, tb)
}

func TestMatch3IgnoresAPressWhileBusy(t *testing.T) {
	tb, g := startMatch3(t, oneMatch)
	log := listen(tb)
	tb.Press(0.5, 0.5)
	tiletest.OK(t, tb.Do(play(goodSwap)))
	tb.Drag(1.5, 0.5) // the board has changed since the press
	tb.Press(0.5, 0.5)
	tb.finish(time.Second/60, nil)
	tb.Release(1.5, 0.5)
	log.expect(t, nil, tilekit.Selected, tilekit.Ignored)
	tiletest.Equal(t, "moves", 1, g.MovesPlayed())
	expectSelection(t, tb)
}

func TestAPressSkipsAndMeansTheSpriteUnderIt(t *testing.T) {
	start := func() (table[link.Tile], *clickLog) {
		tb, _ := startLink(t, `"layout": ["1 1 2 3 3 2"], "rules": {"shift": "left"}`)
		tiletest.OK(t, tb.Do(play(tiletest.Move(0, 0, 0, 1))))
		return tb, listen(tb)
	}
	tb, log := start()
	tb.Press(5.5, 0.5) // the last tile has not left yet
	log.expect(t, nil, tilekit.Selected)
	checkAtRest(t, tb)
	expectSelection(t, tb, at(0, 3))
	tb.Update(0)
	tiletest.Equal(t, "effects that are not skipped", 4, len(appendStarted(nil, tb.View)))

	tb, log = start()
	tb.Update(100 * time.Millisecond)
	before := slices.Collect(tb.Effects())
	tb.Press(0.5, 0.5) // a tile that is leaving
	log.expect(t, nil, tilekit.Ignored)
	checkAtRest(t, tb)
	tb.Update(0)
	for i, e := range slices.Collect(tb.Effects()) {
		tiletest.Equal(t, "the progress of "+e.Name, before[i].Progress, e.Progress)
	}

	tb, _ = start()
	tb.Update(tb.Timing.Await + tb.Timing.Move*7/10) // each tile is about one cell from its goal
	tb.Press(2.5, 0.5)
	expectSelection(t, tb, at(0, 1))
}

func TestAPressMeansTheUpperOfTwoSprites(t *testing.T) {
	tb, _ := startMerge(t, `"layout": ["16 64 16 64"]`)
	tb.Timing = anim.Timing{Move: time.Second}
	tiletest.OK(t, tb.Do(play(tiletest.Move(0, 2, 0, 0))))
	tb.Update(700 * time.Millisecond) // one 16 is passing over the 64
	tb.Press(1.5, 0.5)
	expectSelection(t, tb, at(0, 0))
}

func TestLinkAndMergeSayWhyAPairWasRefused(t *testing.T) {
	links, _ := startLink(t, `"layout": ["1 2 1 2"]`)
	log := listen(links)
	links.click(at(0, 0))
	links.click(at(0, 1))
	log.expect(t, link.ErrMismatch, tilekit.Selected, tilekit.Refused)
	expectSelection(t, links, at(0, 1))
	links.Update(0)
	tiletest.Equal(t, "effects", []string{"refused[(0,0) (0,1)] 0"}, appendStarted(nil, links.View))
	links.Update(time.Hour)
	links.click(at(0, 3))
	log.expect(t, tilekit.ErrOver, tilekit.Ignored)

	numbers, _ := startMerge(t, `"layout": ["2 4 2"]`)
	log = listen(numbers)
	numbers.click(at(0, 0))
	numbers.click(at(0, 1))
	log.expect(t, merge.ErrMismatch, tilekit.Selected, tilekit.Refused)
	expectSelection(t, numbers)
}

func TestADragSlides(t *testing.T) {
	for d, want := range map[grid.Dir]grid.Pos{grid.Up: at(0, 1), grid.Down: at(2, 1), grid.Left: at(1, 0), grid.Right: at(1, 2)} {
		tb, g := startSlide(t, `"rules": {"layout": [". . . / . 64 . / . . ."]}`)
		log := listen(tb)
		tb.click(at(1, 1))
		tb.drag(grid.Move{From: at(-3, 7), To: at(-3, 7).Step(d)})
		log.expect(t, nil, tilekit.Played)
		tiletest.Equal(t, "the tile after a drag "+d.String(), 64, g.State().Board.At(want))
	}
	tb, _ := startSlide(t, `"move_limit": 1, "rules": {"layout": ["2 ."]}`)
	log := listen(tb)
	tb.drag(slide.Move(grid.Left))
	log.expect(t, slide.ErrBlocked, tilekit.Refused)
	tb.drag(slide.Move(grid.Right))
	tb.drag(slide.Move(grid.Left))
	log.expect(t, tilekit.ErrOver, tilekit.Played, tilekit.Ignored)
	checkAtRest(t, tb)
}

func TestArm(t *testing.T) {
	hammer, swap := tilekit.Action{Verb: tilekit.Hammer}, tilekit.Action{Verb: tilekit.Use, Name: "swap"}
	tb, g := startMatch3(t, oneMatch+`, "hammers": 1, "boosters": {"swap": 2}`)
	tb.Timing = anim.Timing{}
	tb.click(at(0, 0))
	log := listen(tb)
	expectArmed := func(want bool) {
		t.Helper()
		if _, armed := tb.Armed(); armed != want {
			t.Fatalf("armed is %v", armed)
		}
	}

	tb.Arm(hammer, anim.Tap)
	tb.Cancel()
	expectArmed(false)
	expectSelection(t, tb)
	tb.Arm(hammer, anim.Tap)
	tb.click(at(2, 3))
	log.expect(t, match3.ErrNoTile, tilekit.Refused)
	expectArmed(true)
	tb.click(at(0, 3))
	log.expect(t, nil, tilekit.Played)
	expectArmed(false)

	tb.Arm(swap, anim.Swap)
	tb.click(badSwap.To)
	tb.click(badSwap.To)
	tb.click(at(1, 2)) // too far from the next cell
	tb.click(badSwap.From)
	expectSelection(t, tb, badSwap.From)
	tb.click(badSwap.To)
	log.expect(t, nil, tilekit.Selected, tilekit.Deselected, tilekit.Selected, tilekit.Selected, tilekit.Played)
	tb.Arm(swap, anim.Swap)
	tb.drag(badSwap)
	hammer.Pos, swap.Move = at(0, 3), badSwap
	tiletest.Equal(t, "actions", []tilekit.Action{hammer, swap, swap}, g.Actions())
}

// The games of package puzzle keep no selection, so the view does.
func TestPairsInAPuzzle(t *testing.T) {
	g, err := slide.NewGame(slide.Config{TimeLimit: time.Minute, Rules: slide.Rules{Layout: []string{"2 4 . ."}}})
	tiletest.OK(t, err)
	board := func() *merge.Board { return g.State().Board }
	tb := plainTable(anim.New(g, anim.Adapter[merge.Tile, slide.Result]{Board: board, Gesture: anim.Pair}), g, board, g.Play)
	log := listen(tb)
	tb.click(at(0, 3))
	tb.click(at(0, 1))
	tb.click(at(0, 0))
	log.expect(t, slide.ErrBlocked, tilekit.Ignored, tilekit.Selected, tilekit.Refused)
	tb.click(at(0, 1))
	tb.click(at(0, 2))
	tb.click(at(0, 3)) // its sprite has not grown yet
	tb.click(at(0, 3))
	log.expect(t, nil, tilekit.Selected, tilekit.Played, tilekit.Ignored, tilekit.Selected)
	expectSelection(t, tb, at(0, 3))
	tb.Update(time.Hour)
	expectSelection(t, tb)
	tb.click(at(0, 3))
	log.expect(t, tilekit.ErrOver, tilekit.Ignored)
}

// idAt returns the ID of the topmost sprite whose centre is that of a cell, or 0.
func idAt[T comparable](tb table[T], p grid.Pos) (id int) {
	for s := range tb.Sprites() {
		if x, y := anim.Center(p); s.X == x && s.Y == y {
			id = s.ID
		}
	}
	return id
}

func TestAnActionThatCannotWorkIsDisarmed(t *testing.T) {
	for level, after := range map[string]func(table[match3.Cell]){
		`"hammers": "none"`:                func(tb table[match3.Cell]) { tb.click(at(0, 0)) },
		`"hammers": 1, "time_limit": "1s"`: func(tb table[match3.Cell]) { tb.Update(time.Second) },
	} {
		tb, _ := startMatch3(t, level)
		tb.Arm(tilekit.Action{Verb: tilekit.Hammer}, anim.Tap)
		after(tb)
		if _, armed := tb.Armed(); armed {
			t.Errorf("%s: the hammer is still armed", level)
		}
	}
}

func TestADragPlaysAPair(t *testing.T) {
	const played = "[0s play 0,0 0,1]"
	pair := tiletest.Move(0, 0, 0, 1)
	for name, c := range map[string]struct {
		input func(tb table[link.Tile])
		want  string
	}{
		"a drag":             {func(tb table[link.Tile]) { tb.drag(pair) }, played},
		"over other tiles":   {func(tb table[link.Tile]) { tb.Press(0.5, 0.5); tb.Drag(3.5, 0.5); tb.Release(1.5, 0.5) }, played},
		"from the selection": {func(tb table[link.Tile]) { tb.click(pair.From); tb.drag(pair) }, played},
		"after another tile": {func(tb table[link.Tile]) { tb.click(at(0, 3)); tb.drag(pair) }, played},
		"a shaky click":      {func(tb table[link.Tile]) { tb.Press(0.8, 0.5); tb.Release(1.1, 0.5) }, "[]"},
		"within one tile":    {func(tb table[link.Tile]) { tb.Press(0.1, 0.5); tb.Release(0.9, 0.5) }, "[]"},
		"onto a wall":        {func(tb table[link.Tile]) { tb.drag(tiletest.Move(0, 0, 0, 2)) }, "[]"},
		"off the board":      {func(tb table[link.Tile]) { tb.Press(0.5, 0.5); tb.Release(1.5, 1.5) }, "[]"},
	} {
		t.Run(name, func(t *testing.T) {
			tb, g := startLink(t, `"layout": ["1 1 # 2 2"]`)
			c.input(tb)
			tiletest.Equal(t, "actions", c.want, fmt.Sprint(g.Actions()))
			if c.want != played {
				expectSelection(t, tb, pair.From)
			}
		})
	}
}

func TestSelectable(t *testing.T) {
	g, err := slide.NewGame(slide.Config{Boosters: map[string]tilekit.Limit{"hammer": 1}, Rules: slide.Rules{Layout: []string{"2 64 4 ."}}})
	tiletest.OK(t, err)
	board := func() *merge.Board { return g.State().Board }
	tb := plainTable(anim.New(g, anim.Adapter[merge.Tile, slide.Result]{
		Board: board, Gesture: anim.Pair, Selectable: func(tile merge.Tile) bool { return tile != 64 },
	}), g, board, g.Play)
	log := listen(tb)
	tb.click(at(0, 1))
	tb.drag(tiletest.Move(0, 0, 0, 1))
	tb.click(at(0, 1))
	log.expect(t, nil, tilekit.Ignored, tilekit.Selected, tilekit.Ignored)
	expectSelection(t, tb, at(0, 0))
	tb.Arm(tilekit.Action{Verb: tilekit.Use, Name: "hammer"}, anim.Tap)
	tb.click(at(0, 1))
	log.expect(t, nil, tilekit.Played)
}
