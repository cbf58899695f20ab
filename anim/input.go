package anim

import (
	"errors"
	"math"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A Gesture is the input that makes a move, such as a click or a drag.
type Gesture uint8

// The gestures.
const (
	Tap   Gesture = iota // one click; the move is a grid.Tap
	Pair                 // a click on each of two tiles, as in link and merge
	Swap                 // a drag to a neighbour or a click on both, as in match3; a click further away moves the selection
	Swipe                // a drag that starts anywhere, as in 2048; the move leads from the nearest cell to its neighbour
)

// dragDistance is how far the pointer has to move to make a drag, in cells.
const dragDistance = 0.4

// input is the state of the player's gesture.
type input struct {
	// The press that may still become a drag.
	pressed bool
	x, y    float64
	cell    grid.Pos
	again   bool // the cell was selected already, so the click waits for the release

	// The selection of a booster, or of a game that keeps no selection itself.
	selected  bool
	selection grid.Pos

	// What View.Arm was given.
	armed   bool
	action  tilekit.Action
	gesture Gesture
}

// forget drops the press and the selection, because the board has changed.
func (in *input) forget() { in.pressed, in.selected = false, false }

// Press tells the view that the mouse button or a finger went down at a position,
// in cells. (0, 0) is the board's top left corner, and (0.5, 0.5) is the centre of
// the first cell. [View.OnClick] is told what the press did.
//
// In match3, and in any view whose Adapter is Blocking, a press is ignored while the
// view is busy. Other views skip the rest of the animation. The press then applies to
// the tile that the player saw there, even if that tile has since moved. If that tile
// was leaving the board, the press is Ignored.
func (v *View[T]) Press(x, y float64) {
	v.catchUp()
	in := &v.input
	in.pressed = false
	if !finite(x, y) || v.game.blocking && v.Busy() {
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
	case !found:
		v.notify(tilekit.Ignored, nil)
	case gesture == Tap:
		v.notify(v.play(grid.Tap(cell)))
	case gesture == Swap && selected && selection == cell:
		in.pressed, in.again = true, true
	default:
		click, err := v.click(cell)
		in.pressed = gesture == Swap && click == tilekit.Selected
		v.notify(click, err)
	}
}

// Drag tells the view that the pointer has moved. It does nothing without a
// press, so it is safe to call in every frame. One press makes at most one move.
func (v *View[T]) Drag(x, y float64) {
	v.catchUp()
	in := &v.input
	dx, dy := x-in.x, y-in.y
	if !in.pressed || !finite(x, y) || max(math.Abs(dx), math.Abs(dy)) < dragDistance {
		return
	}
	m := grid.Move{From: in.cell, To: in.cell.Step(direction(dx, dy))}
	in.again = false
	if v.gesture() == Swap && !v.cells.Contains(m.To) {
		return
	}
	in.pressed = false
	v.deselect()
	v.notify(v.play(m))
}

// Release tells the view that the mouse button or the finger went up. It does
// nothing without a press.
func (v *View[T]) Release(x, y float64) {
	v.Drag(x, y)
	in := &v.input
	clicked := in.pressed && in.again
	in.pressed = false
	if clicked {
		v.notify(v.click(in.cell))
	}
}

// Arm lets the player aim a booster. The next gesture performs the action instead of
// a move. The view sets action.Move to the chosen cells, and action.Pos to the first.
//
//	view.Arm(tilekit.Action{Verb: tilekit.Hammer}, anim.Tap) // match3 only
//	view.Arm(tilekit.Action{Verb: tilekit.Use, Name: "swap"}, anim.Swap)
//
// The action stays armed until the game accepts it, or until [View.Cancel]. It is also
// dropped when the game is won or its time is up. Arm does not check that a booster is
// left. If none is, the gesture is Refused and the action is dropped.
func (v *View[T]) Arm(action tilekit.Action, gesture Gesture) {
	v.Cancel()
	v.input = input{armed: true, action: action, gesture: gesture}
}

// Armed returns the action that [View.Arm] was given, while it is armed.
func (v *View[T]) Armed() (tilekit.Action, bool) { return v.input.action, v.input.armed }

// Cancel drops the press, the selection and the armed action. Call it when the
// system takes the pointer away, or when the player presses Escape.
func (v *View[T]) Cancel() {
	v.deselect()
	v.input = input{}
}

// Selection returns the selected cell to draw, if there is one. There is none
// while the view is busy.
func (v *View[T]) Selection() (grid.Pos, bool) {
	switch {
	case !v.showsGame():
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
// point is in that cell and the cell will be empty.
func (v *View[T]) cellUnder(x, y float64) (cell grid.Pos, found bool) {
	rows, cols := v.Size()
	cell = grid.Pos{Row: index(y, rows), Col: index(x, cols)}
	inside := x >= 0 && y >= 0 && x < float64(cols) && y < float64(rows)
	if !v.Busy() {
		return cell, inside
	}
	var top *actor[T]
	for _, a := range v.actors {
		if a.covers(x, y) && v.script.actors.At(a.corner) == a && (top == nil || a.layer >= top.layer) {
			top = a
		}
	}
	if top == nil {
		return cell, inside && v.script.actors.At(cell) == nil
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
			v.refuse(m, err)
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
		return v.play(m)
	case !in.armed && v.game.Status() != tilekit.Playing:
		return tilekit.Ignored, tilekit.ErrOver
	case v.script.actors.At(p) == nil:
		return tilekit.Ignored, nil
	}
	in.selected, in.selection = true, p
	return tilekit.Selected, nil
}

// play plays m, or does the armed action on m.
func (v *View[T]) play(m grid.Move) (tilekit.Click, error) {
	a, armed := v.Armed()
	if !armed && v.game.Status() != tilekit.Playing {
		return tilekit.Ignored, tilekit.ErrOver
	}
	a.Move, a.Pos = m, m.From
	if err := v.Do(a); err != nil {
		v.refuse(m, err)
		if errors.Is(err, tilekit.ErrLimit) || errors.Is(err, tilekit.ErrAction) || errors.Is(err, tilekit.ErrOver) {
			v.input = input{} // another cell would be refused too
		}
		return tilekit.Refused, err
	}
	v.input = input{}
	return tilekit.Played, nil
}

// refuse shows that the game has refused m.
func (v *View[T]) refuse(m grid.Move, err error) {
	cells := []grid.Pos{m.From, m.To}
	switch v.gesture() {
	case Swap:
		v.deselect()
	case Swipe:
		cells = nil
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
