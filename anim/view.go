package anim

import (
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A View shows one game on screen. T is the type of the game's cells.
//
// The game is always ahead of its view. An action changes the game at once, and
// the view then shows the action over many frames. Get a View from [Match3],
// [Link], [Merge], [Slide] or [New]. A View is not safe for concurrent use.
type View[T comparable] struct {
	// Timing starts with defaults that suit the game. A change applies from the
	// next action.
	Timing Timing
	// Paused stops the animation and the game's clock. While it is true, Update only clears
	// the effects' Started, pointer input is ignored, and a press or a chain is dropped.
	// Do still works, and its animation waits for the end of the pause.
	Paused bool
	// OnClick, unless it is nil, is told what each click or drag did. err says
	// why a click was Refused or Ignored. err is nil for a click on a cell with no tile
	// to select, and for a click while the view is paused or blocks input.
	//
	// A Tap or a Swipe is Played or Refused. A drag or a Trace makes two calls:
	// Selected, and then Played or Refused. A refusal also starts the effect "refused".
	// A refused chain of one cell is only Deselected. If a drag or a chain is dropped, there
	// is no second call.
	//
	// The press of a drag counts as a click. So if a tile is selected already, the first
	// call can also be Deselected or Refused.
	OnClick func(click tilekit.Click, err error)

	game  adaptedGame[T]
	input input

	// An action is turned into a timeline as soon as it is done. So what is on
	// screen depends only on now, and not on the frames that led there.
	now         time.Duration // stands still while there is nothing to show
	lockedUntil time.Duration // until then, the game's clock stands still and presses are ignored
	effectsEnd  time.Duration // no effect ends later
	script      Script[T]     // the board at the end of the timeline
	revision    uint64        // of the game, at the end of the timeline
	stages      []stage[T]    // those that have not ended yet, in order
	actors      list[actor[T]]
	tweens      list[tween[T]]
	effects     list[timedEffect]
	lastID      int
	inPlace     bool // the last script only replaces tiles where they stand, as after an undo

	shown      snapshot[T] // what the animation has shown so far
	fromMatch3 bool        // for the function Goals
}

// A snapshot is the state of a game at one point of the timeline.
type snapshot[T comparable] struct {
	cells  *grid.Grid[T]
	score  int64
	status tilekit.Status
	goals  []tilekit.Goal
}

// A stage is the part of a script between two calls of [Script.Then].
type stage[T comparable] struct {
	snapshot[T] // at its end
	end         time.Duration
	after       []func()
}

// Busy reports whether sprites are moving. Effects may last longer. When the view
// is not busy, its sprites are exactly the game's board.
func (v *View[T]) Busy() bool { return v.now < v.script.end }

// Sync jumps to the game's present state, and ends all effects. Call it after
// loading a save into the game, or to skip an animation.
func (v *View[T]) Sync() {
	v.animate(nil)
	v.skip()
	v.effects = list[timedEffect]{}
}

// Do applies an action to the game at once, like the game's Apply, but it ignores
// a.At. After an error nothing has changed.
//
// An action that changes the board skips the running animation, as a press does. So the
// screen keeps up with fast keys. In match3, and in any view whose Adapter is Blocking,
// the action's animation follows the running one instead.
//
//	err := view.Do(tilekit.Action{Verb: tilekit.Undo})
func (v *View[T]) Do(a tilekit.Action) error {
	v.catchUp()
	a.At = v.game.Elapsed()
	describe, err := v.game.apply(a)
	if err != nil {
		return err
	}
	switch a.Verb {
	case tilekit.UseHint, tilekit.UseHintAt, tilekit.AddTime, tilekit.AddMoves:
		v.script.begin()
		v.script.finish()
		v.show()
		return nil
	}
	if !v.game.blocking {
		v.skip()
	}
	if a.Verb == tilekit.Undo {
		v.animate(nil)
		return nil
	}
	v.animateMove(func(s *Script[T]) {
		switch a.Verb {
		case tilekit.Hammer:
			s.effectAt("hammer", a.Pos, 0)
		case tilekit.Use:
			s.Effect(Effect{Name: "booster", Cells: []grid.Pos{a.Move.From, a.Move.To}})
		}
		describe(s)
	})
	return nil
}

// Size returns the size of the board, in cells.
func (v *View[T]) Size() (rows, cols int) { return v.shown.cells.Rows(), v.shown.cells.Cols() }

// At returns the whole cell at p, with its jelly or its hole, at the current point
// of the animation. Outside the board it returns the zero T.
func (v *View[T]) At(p grid.Pos) T { return cellAt(v.shown.cells, p) }

// Score returns the score at the current point of the animation. Points are added
// shortly after their effect has started, when their tiles have gone. To show the stars
// at that point, compare this score with the config's Stars.
func (v *View[T]) Score() int64 { return v.shown.score }

// Goals returns the list from the game's AppendGoals, at the current point of the animation.
// In match3 the goals count down with each round of a cascade. In a game of your own they
// change when a move's script ends. The slice belongs to the view, so do not modify it.
// Goals does not allocate.
func (v *View[T]) Goals() []tilekit.Goal { return v.shown.goals }

// Status returns the status at the current point of the animation. So a game is
// won on screen only when its last move has been shown.
func (v *View[T]) Status() tilekit.Status { return v.shown.status }

// Hinted returns the game's current hint, but none while the view is busy. To ask
// for a hint, call
//
//	view.Do(tilekit.Action{Verb: tilekit.UseHint})
func (v *View[T]) Hinted() (grid.Move, bool) {
	if !v.showsGame() {
		return grid.Move{}, false
	}
	return v.game.Hinted()
}

// showsGame reports whether the sprites are at rest on the game's board.
func (v *View[T]) showsGame() bool { return !v.Busy() && v.revision == v.game.Revision() }

// locked reports whether a Blocking view is animating a move.
func (v *View[T]) locked() bool { return v.now < v.lockedUntil }

// catchUp notices what was done to the game without the view.
func (v *View[T]) catchUp() {
	if v.revision != v.game.Revision() {
		v.animate(nil)
	}
	if !v.Busy() {
		v.shown.status = v.game.Status()
		v.script.state.status = v.shown.status
	}
}

// animateMove is animate for an action that has a report.
func (v *View[T]) animateMove(describe func(*Script[T])) {
	v.animate(describe)
	if v.game.blocking {
		v.lockedUntil = v.script.end
	}
}

// animate adds a script to the timeline, and then whatever else is needed to end
// on the game's board. describe may be nil.
func (v *View[T]) animate(describe func(*Script[T])) {
	v.input.forget()
	v.revision, v.inPlace = v.game.Revision(), describe == nil
	s, board := &v.script, v.game.board()
	resized := s.state.cells == nil || s.state.cells.Rows() != board.Rows() || s.state.cells.Cols() != board.Cols()
	s.begin()
	if resized {
		v.actors, v.tweens, v.effects = list[actor[T]]{}, list[tween[T]]{}, list[timedEffect]{}
		s.state.cells, s.actors = grid.New[T](board.Rows(), board.Cols()), grid.New[*actor[T]](board.Rows(), board.Cols())
	} else if describe != nil {
		describe(s)
	}
	s.changeTo(board)
	s.finish()
	if resized {
		v.skip()
	}
	v.show()
}

// skip jumps to the end of the timeline. Effects are not skipped: those that are
// running go on, and the others begin at the next Update.
func (v *View[T]) skip() {
	if v.Busy() {
		jump := v.script.end - v.now
		for n := v.effects.first; n != nil; n = n.next {
			e := &n.item
			delay := jump - max(e.start-v.now, 0)
			e.start, e.end = e.start+delay, e.end+delay
			v.effectsEnd = max(v.effectsEnd, e.end)
		}
		v.now += jump
	}
	v.show()
}

// show brings the sprites and the snapshot to the time v.now.
func (v *View[T]) show() {
	v.tweens.sweep(func(t *tween[T]) bool { return t.stageStart <= v.now }, func(t *tween[T]) bool { return t.play(v.now) })
	v.actors.sweep(func(a *actor[T]) bool { return a.born <= v.now }, func(a *actor[T]) bool { return !a.gone })
	for len(v.stages) > 0 && v.stages[0].end <= v.now {
		ended := v.stages[0]
		v.stages[0], v.stages = stage[T]{}, v.stages[1:]
		v.shown = ended.snapshot
		for _, f := range ended.after {
			f()
		}
	}
	if v.showsGame() {
		v.shown.status = v.game.Status() // time may have run out
	}
	if v.shown.status == tilekit.Won || v.shown.status == tilekit.OutOfTime { // no booster can help
		v.input = input{}
	}
}

// cellAt returns the cell at p, or the zero T if p is outside g.
func cellAt[T comparable](g *grid.Grid[T], p grid.Pos) (cell T) {
	if g.Contains(p) {
		cell = g.At(p)
	}
	return cell
}
