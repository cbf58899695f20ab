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
//	// On input, and Drag and Release likewise:
//	view.Press(x/cellSize, y/cellSize)
//
// The package works with any renderer. It draws nothing, reads no clock and
// imports no graphics library. The folder examples/window is a whole game on it.
//
// Positions are in cells. (0, 0) is the board's top left corner, and (0.5, 0.5) is
// the centre of the first cell.
//
// # Where to look
//
//   - Get a view: [Match3], [Link], [Merge], or [Slide] for 2048.
//   - Draw the board: [View.Size] and [View.At] for the ground, then [View.Sprites],
//     then [View.Effects]. [View.Fit] converts between cells and pixels.
//   - Draw the rest: [View.Score], [View.Status], [Goals], [View.Selection] and
//     [View.Hint]. These lag behind the game, and say what has been shown so far.
//   - Take input: [View.Press], [View.Drag], [View.Release] and [View.Cancel].
//     The field OnClick of a [View] is told what each click did.
//   - Add buttons: [View.Do] for a hint, an undo or a shuffle, and [View.Arm] for a
//     hammer or another booster.
//   - Play sounds: look for an [Effect] that is Started.
//   - Change the speed: [Timing].
//   - Pause: do not call [View.Update]. Skip an animation: call [View.Sync].
//   - Show a game of your own: call [New], and describe each report in a [Script].
package anim
