package anim

import (
	"slices"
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
	// OnClick, unless it is nil, is told what each click or drag did. err says
	// why a click was Refused or Ignored. err is nil for a click on a cell with no tile
	// to select, and for a click while the view is busy.
	//
	// A Tap or a Swipe is Played or Refused. A drag in match3 makes two calls:
	// Selected, and then Played or Refused. A refusal also starts the effect "refused".
	OnClick func(click tilekit.Click, err error)

	game  adaptedGame[T]
	input input

	// An action is turned into a timeline as soon as it is done. So what is on
	// screen depends only on now, and not on the frames that led there.
	now         time.Duration // stands still while there is nothing to show
	lockedUntil time.Duration // the game's clock stands still until then
	script      Script[T]     // the board at the end of the timeline
	revision    uint64        // of the game, at the end of the timeline
	stages      []stage[T]    // those that have not ended yet, in order
	actors      []*actor[T]
	effects     []timedEffect
	lastID      int

	// What the animation has shown so far.
	cells  *grid.Grid[T]
	score  int64
	status tilekit.Status
	goals  *goalCounter // only in a view from Match3
}

// A stage is the part of a script between two calls of [Script.Then].
type stage[T comparable] struct {
	end    time.Duration
	cells  *grid.Grid[T]
	score  int64
	status tilekit.Status
	after  []func()
}

// Update advances the animation by dt. Call it once in each frame, and do not call
// it while the game is paused. A negative dt counts as 0.
//
// Update also advances the game's clock. In match3, and in any view whose Adapter
// is Blocking, the clock stops while a move is animated. One long dt ends in the
// same state as many short ones.
//
// If you change the game directly, the next Update shrinks the old tiles and grows
// the new ones. Update allocates only in that case.
func (v *View[T]) Update(dt time.Duration) {
	v.catchUp()
	dt = max(dt, 0)
	v.game.Advance(dt - min(dt, max(v.lockedUntil-v.now, 0)))

	last := v.script.end
	for i := range v.effects {
		last = max(last, v.effects[i].end)
	}
	v.now += min(dt, max(last-v.now, 0))
	v.show()
	v.updateEffects()
}

// Busy reports whether sprites are moving. Effects may last longer. When the view
// is not busy, its sprites are exactly the game's board.
func (v *View[T]) Busy() bool { return v.now < v.script.end }

// Sync jumps to the game's present state, and ends all effects. Call it after
// loading a save into the game, or to skip an animation.
func (v *View[T]) Sync() {
	v.animate(nil)
	v.skip()
	v.effects = v.effects[:0]
}

// Do applies an action to the game at once, like the game's Apply, but it ignores
// a.At. The action's animation follows any that is still running. After an error
// nothing has changed.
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
		v.script.finish()
		v.show()
	case tilekit.Undo:
		v.animate(nil)
	default:
		v.animateMove(func(s *Script[T]) {
			switch a.Verb {
			case tilekit.Hammer:
				s.Effect(effectAt("hammer", a.Pos, 0))
			case tilekit.Use:
				s.Effect(Effect{Name: "booster", Cells: []grid.Pos{a.Move.From, a.Move.To}})
			}
			describe(s)
		})
	}
	return nil
}

// Size returns the size of the board, in cells.
func (v *View[T]) Size() (rows, cols int) { return v.cells.Rows(), v.cells.Cols() }

// At returns the whole cell at p, with its jelly or its hole, at the current point
// of the animation. Outside the board it returns the zero T.
func (v *View[T]) At(p grid.Pos) T { return cellAt(v.cells, p) }

// Score returns the score at the current point of the animation. Points are added
// shortly after their effect has started, when their tiles have gone.
func (v *View[T]) Score() int64 { return v.score }

// Status returns the status at the current point of the animation. So a game is
// won on screen only when its last move has been shown.
func (v *View[T]) Status() tilekit.Status { return v.status }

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

// catchUp notices what was done to the game without the view.
func (v *View[T]) catchUp() {
	if v.revision != v.game.Revision() {
		v.animate(nil)
	}
	if !v.Busy() {
		v.status = v.game.Status()
		v.script.status = v.status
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
	v.revision = v.game.Revision()
	s, board := &v.script, v.game.board()
	resized := s.cells == nil || s.cells.Rows() != board.Rows() || s.cells.Cols() != board.Cols()
	s.begin()
	if resized {
		v.actors, v.effects = nil, nil
		s.cells, s.actors = grid.New[T](board.Rows(), board.Cols()), grid.New[*actor[T]](board.Rows(), board.Cols())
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
	jump := max(v.script.end-v.now, 0)
	for i := range v.effects {
		e := &v.effects[i]
		delay := jump - max(e.start-v.now, 0)
		e.start, e.end = e.start+delay, e.end+delay
	}
	v.now += jump
	v.show()
}

// show brings the sprites, the cells, the score and the status to the time v.now.
func (v *View[T]) show() {
	for _, a := range v.actors {
		a.advance(v.now)
	}
	v.actors = slices.DeleteFunc(v.actors, func(a *actor[T]) bool { return a.gone })
	for len(v.stages) > 0 && v.stages[0].end <= v.now {
		ended := v.stages[0]
		v.stages[0], v.stages = stage[T]{}, v.stages[1:]
		v.cells, v.score, v.status = ended.cells, ended.score, ended.status
		for _, f := range ended.after {
			f()
		}
	}
	if v.showsGame() {
		v.status = v.game.Status() // time may have run out
	}
	if v.status == tilekit.Won || v.status == tilekit.OutOfTime { // no booster can help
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
