package anim

import (
	"errors"
	"math"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A Gesture is the input that makes a move, such as a click or a drag.
type Gesture uint8

// The gestures.
const (
	Tap   Gesture = iota // one click, which is played at the press; the move is a grid.Tap
	Pair                 // a click on each of two tiles, or a drag from one to the other, as in link and merge
	Swap                 // a drag to a neighbour or a click on both, as in match3; a click further away moves the selection
	Swipe                // a drag that starts anywhere, as in 2048; the move leads from the nearest cell to its neighbour
	Trace                // a drag through a chain of cells, as in 2248; the rules must be a puzzle.Chainer; see View.Chain
)

// dragDistance is how far the pointer has to move to make a drag, in cells.
const dragDistance = 0.4

// input is the state of the player's gesture.
type input struct {
	// The press that may still become a drag.
	pressed bool
	x, y    float64 // of the press; in a Trace, of the pointer
	cell    grid.Pos
	again   bool       // the cell was selected already, so the click waits for the release
	chain   []grid.Pos // not empty during a Trace
	stayed  bool       // in a Trace, the pointer has not left the cell in which it went down

	// The selection of a booster, or of a game that keeps no selection itself.
	selected  bool
	selection grid.Pos

	// What View.Arm was given.
	armed   bool
	action  tilekit.Action
	gesture Gesture
}

// dropPress ends the press without a move.
func (in *input) dropPress() { in.pressed, in.chain = false, nil }

// forget drops the press and the selection, because the board has changed.
func (in *input) forget() {
	in.dropPress()
	in.selected = false
}

// resume restores the press and the selection of in, if their cells still hold what they
// held in before.
func (v *View[T]) resume(in input, before *grid.Grid[T]) {
	same := func(p grid.Pos) bool { return v.script.state.cells.Contains(p) && cellAt(before, p) == v.script.At(p) }
	changed := func(p grid.Pos) bool { return !same(p) }
	in.selected = in.selected && same(in.selection)
	if n := len(in.chain); n > 0 {
		if slices.ContainsFunc(in.chain, changed) || !v.canExtend(in.chain[:n-1], in.chain[n-1]) {
			in.dropPress()
		}
	} else if v.gesture() != Swipe && changed(in.cell) {
		in.dropPress()
	}
	v.input = in
}

// Press tells the view that the mouse button or a finger went down at a position,
// in cells. (0, 0) is the board's top left corner, and (0.5, 0.5) is the centre of
// the first cell. [View.OnClick] is told what the press did.
//
// In match3, and in any view whose Adapter is Blocking, a press is ignored while a move is
// animated. Any other press skips the rest of the animation. The press then applies to
// the tile that the player saw there, even if that tile has since moved. If that tile
// was leaving the board, or a new tile has not appeared there yet, the press is Ignored.
// During an undo, the press applies to the cell.
func (v *View[T]) Press(x, y float64) {
	in := &v.input
	in.dropPress()
	if !v.takesInput() || !finite(x, y) || v.locked() {
		v.notify(tilekit.Ignored, nil)
		return
	}
	cell, found := v.cellUnder(x, y)
	v.skip()
	in.x, in.y, in.cell, in.again = x, y, cell, false
	selection, selected := v.Selection()
	switch gesture := v.gesture(); {
	case gesture == Swipe:
		in.pressed = true
	case !found || v.game.Status() == tilekit.Playing && !v.selectable(cell):
		v.notify(tilekit.Ignored, nil)
	case gesture == Tap:
		v.notify(v.play(grid.Tap(cell), nil))
	case gesture == Trace:
		v.notify(v.startChain(cell))
	case gesture == Swap && selected && selection == cell:
		in.pressed, in.again = true, true
	default:
		armed := in.armed
		click, err := v.click(cell)
		// The drag of a Pair may also start on a tile that this press has not selected.
		in.pressed = click == tilekit.Selected ||
			gesture == Pair && (click == tilekit.Deselected || click == tilekit.Refused && !armed)
		v.notify(click, err)
	}
}

// Drag tells the view that the pointer has moved. It does nothing without a
// press, so it is safe to call in every frame. One press makes at most one move.
func (v *View[T]) Drag(x, y float64) {
	in := &v.input
	if !v.takesInput() || !in.pressed || !finite(x, y) {
		return
	}
	dx, dy := x-in.x, y-in.y
	switch gesture := v.gesture(); {
	case gesture == Trace:
		v.trace(x, y)
	case gesture != Pair && max(math.Abs(dx), math.Abs(dy)) >= dragDistance:
		m := grid.Move{From: in.cell, To: in.cell.Step(direction(dx, dy))}
		in.again = false
		if gesture == Swipe || v.shown.cells.Contains(m.To) {
			in.pressed = false
			v.deselect()
			v.notify(v.play(m, nil))
		}
	}
}

// Release tells the view that the mouse button or the finger went up. It does
// nothing without a press.
//
// The release plays the chain of a [Trace]. For a [Pair], the release plays a move if the
// pointer is on another selectable tile, at least 0.4 cells from the press.
func (v *View[T]) Release(x, y float64) {
	if v.gesture() != Trace {
		v.Drag(x, y)
	}
	if !v.takesInput() || !v.input.pressed {
		return
	}
	in := v.input
	v.input.dropPress()
	switch {
	case len(in.chain) > 0:
		v.notify(v.play(grid.Move{From: in.chain[0], To: in.chain[len(in.chain)-1]}, in.chain))
	case in.again:
		v.notify(v.click(in.cell))
	case v.gesture() == Pair && finite(x, y) && math.Hypot(x-in.x, y-in.y) >= dragDistance:
		v.dropOn(in.cell, x, y)
	}
}

// dropOn ends the drag of a Pair, which began on the cell first.
func (v *View[T]) dropOn(first grid.Pos, x, y float64) {
	second, found := v.cellUnder(x, y)
	if a := v.script.actors.At(second); !found || a == nil || a == v.script.actors.At(first) || !v.selectable(second) {
		return
	}
	if p, selected := v.Selection(); !selected || p != first {
		v.deselect()
		if click, _ := v.click(first); click != tilekit.Selected {
			return
		}
	}
	v.skip()
	v.notify(v.click(second))
}

// takesInput prepares the view for pointer input, and reports false during a pause.
func (v *View[T]) takesInput() bool {
	if v.checkPaused() {
		return false
	}
	v.catchUp()
	return true
}

// checkPaused reports whether the view is Paused, and then drops the press. Paused is a
// field, so the view learns of a pause only here.
func (v *View[T]) checkPaused() bool {
	if v.Paused {
		v.input.dropPress()
	}
	return v.Paused
}

// selectable reports whether the Adapter lets the player pick the cell at p.
func (v *View[T]) selectable(p grid.Pos) bool {
	return v.input.armed || v.game.selectable == nil || v.game.selectable(v.script.At(p))
}

// Arm lets the player aim a booster. The next gesture performs the action instead of
// a move. The view sets action.Move to the chosen cells, and action.Pos to the first.
//
//	view.Arm(tilekit.Action{Verb: tilekit.Hammer}, anim.Tap) // match3 only
//	view.Arm(tilekit.Action{Verb: tilekit.Use, Name: "swap"}, anim.Swap)
//
// Arm drops the selection. While an action is armed, a refused pair leaves no tile selected.
//
// The action stays armed until the game accepts it, or until [View.Cancel]. It is also
// dropped when the game is won, out of time, or lost by a tick. Arm does not check that the
// gesture suits the booster, or that a booster is left. If none is left, the gesture is Refused
// and the action is dropped.
func (v *View[T]) Arm(action tilekit.Action, gesture Gesture) {
	v.Cancel()
	v.input = input{armed: true, action: action, gesture: gesture}
}

// Armed returns the action that [View.Arm] was given, while it is armed.
func (v *View[T]) Armed() (tilekit.Action, bool) { return v.input.action, v.input.armed }

// Cancel drops the press, the chain, the selection and the armed action. Call it when
// the system takes the pointer away, or when the player presses Escape.
func (v *View[T]) Cancel() {
	v.deselect()
	v.input = input{}
}

// Selection returns the selected cell to draw, if there is one. An action that changes
// the board ends the selection.
func (v *View[T]) Selection() (grid.Pos, bool) {
	switch {
	case v.locked() || v.revision != v.game.Revision():
	case v.gameSelects():
		return v.game.selection.Selection()
	case v.input.selected && (v.input.armed || v.game.Status() == tilekit.Playing):
		return v.input.selection, true
	}
	return grid.Pos{}, false
}

func (v *View[T]) gesture() Gesture {
	if v.input.armed {
		return v.input.gesture
	}
	return v.game.gesture
}

// gameSelects reports whether the game keeps the selection, and not the view.
func (v *View[T]) gameSelects() bool { return v.game.selection != nil && !v.input.armed }

func (v *View[T]) deselect() {
	v.input.selected = false
	if v.game.selection != nil {
		v.game.selection.Deselect()
	}
}

// notify calls OnClick, if it is set.
func (v *View[T]) notify(click tilekit.Click, err error) {
	if v.OnClick != nil {
		v.OnClick(click, err)
	}
}

// cellUnder returns the cell on which the sprite under a point will come to rest.
// Without such a sprite it returns the nearest cell, and found says whether the
// point is in that cell, and no other tile is moving there.
func (v *View[T]) cellUnder(x, y float64) (cell grid.Pos, found bool) {
	rows, cols := v.Size()
	cell = grid.Pos{Row: index(y, rows), Col: index(x, cols)}
	inside := x >= 0 && y >= 0 && x < float64(cols) && y < float64(rows)
	if !v.Busy() {
		return cell, inside
	}
	var top *actor[T]
	for n := v.actors.first; n != nil && n.item.born <= v.now; n = n.next {
		if a := &n.item; a.covers(x, y) && v.script.actors.At(a.corner) == a && (top == nil || a.layer >= top.layer) {
			top = a
		}
	}
	if top == nil {
		return cell, inside && (v.inPlace || v.script.actors.At(cell) == nil)
	}
	row, col := index(y-top.Y+float64(top.Rows)/2, top.Rows), index(x-top.X+float64(top.Cols)/2, top.Cols)
	return grid.Pos{Row: top.corner.Row + row, Col: top.corner.Col + col}, true
}

// click handles one of the two clicks of a Pair or a Swap.
func (v *View[T]) click(p grid.Pos) (tilekit.Click, error) {
	first, selected := v.Selection()
	m := grid.Move{From: first, To: p}
	// A click far from the first tile of a swap is no attempt at a move.
	tooFar := v.gesture() == Swap && !first.Adjacent(p)
	if v.gameSelects() {
		click, describe, err := v.game.selectCell(p)
		switch {
		case click == tilekit.Played:
			v.animateMove(describe)
		case click == tilekit.Refused && tooFar: // the game has selected p
			return tilekit.Selected, nil
		case click == tilekit.Refused:
			v.refuse(m, nil, err)
		}
		return click, err
	}
	in := &v.input
	switch {
	case selected && first == p:
		in.selected = false
		return tilekit.Deselected, nil
	case selected && !tooFar:
		in.selected = false
		return v.play(m, nil)
	case !in.armed && v.game.Status() != tilekit.Playing:
		return tilekit.Ignored, tilekit.ErrOver
	case v.script.actors.At(p) == nil:
		return tilekit.Ignored, nil
	}
	in.selected, in.selection = true, p
	return tilekit.Selected, nil
}

// play plays m, or does the armed action on m. In a Trace, m holds the ends of chain.
func (v *View[T]) play(m grid.Move, chain []grid.Pos) (tilekit.Click, error) {
	a, armed := v.Armed()
	if !armed && v.game.Status() != tilekit.Playing {
		return tilekit.Ignored, tilekit.ErrOver
	}
	a.Move, a.Pos = m, m.From
	if chain != nil && !armed {
		a.Verb, a.Chain = tilekit.PlayChain, grid.NewChain(chain...)
	}
	if err := v.Do(a); err != nil {
		if len(chain) == 1 {
			return tilekit.Deselected, nil
		}
		v.refuse(m, chain, err)
		if errors.Is(err, tilekit.ErrLimit) || errors.Is(err, tilekit.ErrAction) || errors.Is(err, tilekit.ErrOver) {
			v.input = input{} // another cell would be refused too
		}
		return tilekit.Refused, err
	}
	v.input = input{}
	return tilekit.Played, nil
}

// refuse shows that the game has refused m.
func (v *View[T]) refuse(m grid.Move, chain []grid.Pos, err error) {
	cells := []grid.Pos{m.From, m.To}
	switch v.gesture() {
	case Swap:
		v.deselect()
	case Swipe, Trace:
		cells = chain
	}
	v.animate(func(s *Script[T]) {
		s.Effect(Effect{Name: "refused", Cells: cells})
		if v.game.refused != nil {
			v.game.refused(s, m, err)
		}
	})
}

func direction(dx, dy float64) grid.Dir {
	switch horizontal := math.Abs(dx) >= math.Abs(dy); {
	case horizontal && dx < 0:
		return grid.Left
	case horizontal:
		return grid.Right
	case dy < 0:
		return grid.Up
	}
	return grid.Down
}

// index returns the row or the column, out of n, that is nearest to a coordinate.
func index(coordinate float64, n int) int { return int(max(min(coordinate, float64(n-1)), 0)) }

func finite(x, y float64) bool {
	return math.Abs(x) <= math.MaxFloat64 && math.Abs(y) <= math.MaxFloat64
}
