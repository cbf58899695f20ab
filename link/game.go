package link

import "github.com/tilekit/tilekit/internal/engine"

// A Game is a whole game of link, with score, clock, limits, undo and saves.
// A move is [Rules.Remove], and the game is won when no tile is left.
//
// If the board is dead after the tiles have shifted, the game shuffles the board and
// reports the shuffle in the move's [Result]. If a Layout has no valid move at the
// start, the game shuffles it too. If no shuffle is left, or no shuffle helps, the game
// is Stuck. The deal and each shuffle take as long as the function [Shuffle]. On a
// large board with walls, that can be seconds.
//
// Get a Game from [NewGame], [Verify] or [Game.UnmarshalJSON], and copy it only
// with [Game.Clone]. Use the zero Game only to call UnmarshalJSON, or as the dst of
// [Game.ForkInto]. Its other methods may panic. Any number of goroutines may call a
// Game's getters at once, as long as no goroutine changes the Game.
type Game struct {
	core engine.Game[*level, state, Result]
}
