package link

import "github.com/tilekit/tilekit/internal/engine"

// A Game is a whole game of link, with score, clock, limits, undo and saves.
// A move is [Rules.Remove], and the game is won when no tile is left.
//
// If the board is dead once the tiles have shifted, the game shuffles it and
// says so in the move's [Result]. It does the same for a layout that is written
// dead. With no shuffle left, or none that helps, the game is Stuck.
// The deal and each shuffle cost what the function [Shuffle] does, which on a large
// board with walls can be seconds.
//
// Get a Game from [NewGame], [Verify] or [Game.UnmarshalJSON], and copy it only
// with [Game.Clone]. The zero Game is only for loading or forking into; its other
// methods may panic. Any number of goroutines may call a Game's getters at once, as
// long as none changes it.
type Game struct {
	core engine.Game[*level, state, Result]
}
