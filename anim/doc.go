// Package anim turns a game into sprites to draw, and clicks and drags into moves.
//
//	view := anim.Match3(game)
//
//	// In each frame:
//	view.Update(dt)
//	for s := range view.Sprites() {
//		draw(s.Tile, s.X*cellSize, s.Y*cellSize, s.Scale)
//	}
//
//	// When the button goes down. Call Drag and Release in the same way.
//	view.Press(x/cellSize, y/cellSize)
//
// The package works with any renderer. It draws nothing, reads no clock and
// imports no graphics library. examples/window is a complete game that uses it.
//
// Positions are in cells. (0, 0) is the board's top left corner, and (0.5, 0.5) is
// the centre of the first cell.
//
// # Where to look
//
// With a built-in game you need only [View], [Sprite], [Effect], [Viewport] and [Timing].
//
//   - Get a view: [Match3], [Link], [Merge], or [Slide] for 2048.
//   - Draw the board. First draw the cells' backgrounds, such as jelly, with
//     [View.Size] and [View.At]. Then draw [View.Sprites], and then [View.Effects].
//     [View.Fit] returns a Viewport, which converts between cells and pixels.
//   - Draw the rest: [View.Score], [View.Status], [View.Goals], [View.Selection] and
//     [View.Hinted]. These follow the animation, so they change later than the game's.
//     Take the clock and the moves left from the game's Left, which does not wait.
//   - Take input: [View.Press], [View.Drag], [View.Release] and [View.Cancel].
//     The field OnClick of a [View] is told what each click did.
//   - Add buttons: [View.Do] for a hint, an undo or a shuffle, and [View.Arm] for a
//     hammer or another booster.
//   - Play sounds: see [View.Effects].
//   - Pause: set the field Paused of a [View]. Skip an animation: call [View.Sync].
//   - Save power: sleep for [View.Idle] between frames.
//   - Show a game of your own: call [New], and write a function that turns each
//     move's report into calls of a [Script]. [Script.Refill] shows new tiles falling in.
//     If a move is a chain of cells, use the gesture [Trace] and draw [View.Chain].
package anim
