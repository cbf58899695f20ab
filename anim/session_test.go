package anim_test

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/rng"
)

func TestSessionsOnBuiltInLevels(t *testing.T) {
	for name, cfg := range builtIn(t, "match3", match3.ParseConfig) {
		t.Run(name, func(t *testing.T) {
			session(t, 1, 100, func() table[match3.Cell] { return first(match3Table(t, cfg)) })
		})
	}
	for name, cfg := range builtIn(t, "link", link.ParseConfig) {
		t.Run(name, func(t *testing.T) { session(t, 2, 100, func() table[link.Tile] { return first(linkTable(t, cfg)) }) })
	}
	for name, cfg := range builtIn(t, "slide", slide.ParseConfig) {
		t.Run(name, func(t *testing.T) { session(t, 3, 100, func() table[merge.Tile] { return first(slideTable(t, cfg)) }) })
	}
}

func TestSessionsOnRandomLevels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "input")
		match3Cfg, linkCfg, mergeCfg, slideCfg := randomMatch3(seed), drawLink(t), drawMerge(t), drawSlide(t)
		session(t, seed, 12, func() table[match3.Cell] { return first(match3Table(t, match3Cfg)) })
		session(t, seed, 12, func() table[link.Tile] { return first(linkTable(t, linkCfg)) })
		session(t, seed, 12, func() table[merge.Tile] { return first(mergeTable(t, mergeCfg)) })
		session(t, seed, 12, func() table[merge.Tile] { return first(slideTable(t, slideCfg)) })
	})
}

func first[A, B any](a A, _ B) A { return a }

// session gives the same random input to two copies of a game. One gets each
// pause as one long frame. The other gets many short frames, which a watcher checks.
func session[T comparable](t tiletest.TB, seed uint64, inputs int, start func() table[T]) {
	t.Helper()
	long, short := start(), start()
	src := rng.New(seed)
	w := &watcher[T]{t: t, table: short}
	w.look(true)
	var longStarted []string
	pause := func(dt time.Duration) {
		long.Update(dt)
		longStarted = appendStarted(longStarted, long.View)
		for left := dt; ; {
			frame := left
			if short.Busy() || left == dt {
				frame = min(left, time.Duration(1+src.IntN(int(longestFrame))))
			}
			revision := short.game.Revision()
			short.Update(frame)
			w.started = appendStarted(w.started, short.View)
			w.look(short.game.Revision() != revision) // a tick skips the running animation
			if left -= frame; left == 0 {
				break
			}
		}
		if a, b := snapshot(long), snapshot(short); !reflect.DeepEqual(a, b) {
			t.Fatalf("one frame of %v ends in\n%+v\nbut many short frames end in\n%+v", dt, a, b)
		}
	}
	for range inputs {
		input := randomInput(src, short)
		input(long)
		input(short)
		// Input may skip an animation, but the sprites that it adds must start small.
		w.look(true)
		pause(time.Duration(src.IntN([]int{1, 50, 400, 2000}[src.IntN(4)])) * time.Millisecond)
	}
	pause(2 * time.Second)
	// Some cascades are too long to watch to their end.
	long.Update(time.Hour)
	short.Update(time.Hour)
	longStarted, w.started = appendStarted(longStarted, long.View), appendStarted(w.started, short.View)
	checkAtRest(t, long)
	checkAtRest(t, short)
	if !slices.Equal(longStarted, w.started) {
		t.Fatalf("long frames started the effects\n%v\nbut short frames started\n%v", longStarted, w.started)
	}
}

// randomInput returns something that a player or a program might do.
func randomInput[T comparable](src rng.Source, now table[T]) func(table[T]) {
	rows, cols := now.Size()
	coordinate := func(n int) float64 {
		if src.IntN(8) == 0 {
			return []float64{math.NaN(), math.Inf(1), math.Inf(-1), -1e300, 1e19, -0.01, float64(n)}[src.IntN(7)]
		}
		return float64(src.IntN(100*n)) / 100
	}
	x, y, p := coordinate(cols), coordinate(rows), at(src.IntN(rows), src.IntN(cols))
	m := grid.Move{From: p, To: p.Step(grid.Dir(src.IntN(4)))}
	if moves := now.game.AppendMoves(nil); len(moves) > 0 && src.IntN(5) > 0 {
		m = moves[src.IntN(len(moves))]
	}
	action := tilekit.Action{Verb: tilekit.Verb(src.IntN(int(tilekit.Use) + 1)), Move: m, Pos: p, Time: time.Second, Moves: 1, Name: "swap"}
	inputs := []func(table[T]){
		func(tb table[T]) { tb.drag(m) },
		func(tb table[T]) { tb.drag(m) },
		func(tb table[T]) { tb.click(m.From); tb.click(m.To) },
		func(tb table[T]) { tb.click(m.From); tb.click(m.To) },
		func(tb table[T]) { _ = tb.Do(play(m)) },
		func(tb table[T]) { _ = tb.Do(action) },
		func(tb table[T]) { _ = tb.Do(action) },
		func(tb table[T]) { tb.Press(x, y) },
		func(tb table[T]) { tb.Drag(x, y) },
		func(tb table[T]) { tb.Release(x, y) },
		func(tb table[T]) { tb.Arm(action, anim.Gesture(p.Col%5)); tb.click(m.From); tb.drag(m); tb.Cancel() },
		func(tb table[T]) { tb.play(m); tb.Drag(math.NaN(), 0) },
		func(tb table[T]) { _ = tb.game.Undo(); tb.Sync() },
		func(tb table[T]) { _ = tb.game.Undo(); tb.Release(x, y) },
	}
	return inputs[src.IntN(len(inputs))]
}

func appendStarted[T comparable](list []string, v *anim.View[T]) []string {
	for e := range v.Effects() {
		if e.Started {
			list = append(list, fmt.Sprint(e.Name, e.Cells, e.N))
		}
	}
	return list
}

// A screen is all that a client can see.
type screen[T any] struct {
	Sprites []anim.Sprite[T]
	Effects []anim.Effect
	Cells   []T
	Goals   match3.Goals
	Score   int64
	Status  tilekit.Status
	Busy    bool
	Elapsed time.Duration
}

func snapshot[T comparable](tb table[T]) screen[T] {
	s := screen[T]{Sprites: slices.Collect(tb.Sprites()), Score: tb.Score(), Status: tb.Status(), Busy: tb.Busy(), Elapsed: tb.game.Elapsed()}
	for e := range tb.Effects() {
		// Which effects have only just started depends on the length of the last frame.
		if e.Started = false; e.Progress < 1 {
			s.Effects = append(s.Effects, e)
		}
	}
	rows, cols := tb.Size()
	for i := range rows * cols {
		s.Cells = append(s.Cells, tb.At(at(i/cols, i%cols)))
	}
	if tb.goals != nil {
		s.Goals, _ = tb.goals()
	}
	return s
}

// With the default timing, no sprite moves as far as longestStep cells, or
// changes its scale by twice that, in a frame of longestFrame.
const (
	longestFrame = 5 * time.Millisecond
	longestStep  = 0.45
)

// A watcher checks each frame against the one before it.
type watcher[T comparable] struct {
	t       tiletest.TB
	table   table[T]
	frame   int
	seen    []sighting[T] // by ID
	started []string
}

type sighting[T any] struct {
	anim.Sprite[T]
	frame int
}

func (w *watcher[T]) look(maySkip bool) {
	w.frame++
	for s := range w.table.Sprites() {
		for len(w.seen) <= s.ID {
			w.seen = append(w.seen, sighting[T]{})
		}
		was := w.seen[s.ID]
		w.seen[s.ID] = sighting[T]{s, w.frame}
		step := max(math.Abs(s.X-was.X), math.Abs(s.Y-was.Y))
		throughPortal := w.table.portals && max(s.Scale, was.Scale) < 2*longestStep
		switch {
		case !(s.Scale > 0 && s.Scale <= 1):
			w.t.Fatalf("%+v has a wrong scale", s)
		case was.frame == w.frame:
			w.t.Fatalf("%+v and %+v have the same ID", was, s)
		case was.frame != 0 && was.frame != w.frame-1 && !w.table.portals:
			w.t.Fatalf("%+v has the ID of %+v, which had gone", s, was)
		case maySkip:
		case math.Abs(s.Scale-was.Scale) > 2*longestStep:
			w.t.Fatalf("%+v changed its size at once, to %+v", was, s)
		case was.frame != 0 && step > longestStep && !throughPortal:
			w.t.Fatalf("%+v jumped to %+v", was, s)
		}
	}
	for _, was := range w.seen {
		if !maySkip && was.frame == w.frame-1 && was.Scale > 2*longestStep {
			w.t.Fatalf("%+v vanished without shrinking", was)
		}
	}
	if !w.table.Busy() {
		checkAtRest(w.t, w.table)
	}
}

// checkAtRest checks that the view shows exactly its game.
func checkAtRest[T comparable](t tiletest.TB, tb table[T]) {
	t.Helper()
	got, want := snapshot(tb), tb.sprites()
	for i := range got.Sprites {
		got.Sprites[i].ID = 0
	}
	byPlace := func(a, b anim.Sprite[T]) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }
	slices.SortFunc(got.Sprites, byPlace)
	slices.SortFunc(want, byPlace)
	switch {
	case got.Busy:
		t.Fatalf("the view is busy")
	case !slices.Equal(got.Sprites, want):
		t.Fatalf("the sprites are\n%v\nbut the board has\n%v", got.Sprites, want)
	case !slices.Equal(got.Cells, tb.board().Cells()):
		t.Fatalf("the cells are\n%v\nbut the board is\n%v", got.Cells, tb.board().Cells())
	case !slices.Equal(tb.Goals(), tb.game.AppendGoals(nil)):
		t.Fatalf("the view's goals are %v, but the game's are %v", tb.Goals(), tb.game.AppendGoals(nil))
	case got.Score != tb.game.Score() || got.Status != tb.game.Status():
		t.Fatalf("the view says %v with %d, but the game is %v with %d", got.Status, got.Score, tb.game.Status(), tb.game.Score())
	}
	if tb.goals != nil {
		if shown, left := tb.goals(); !reflect.DeepEqual(shown, left) {
			t.Fatalf("the view's goals are %+v, but the game's are %+v", shown, left)
		}
	}
}
