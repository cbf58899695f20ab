package link

import "github.com/tilekit/tilekit/internal/engine"

// A Game is a whole game of link, with score, clock, limits, undo and saves.
// A move is [Rules.Remove], and the game is won when no tile is left, or when the config's
// [Goals] are met.
//
// If the board is dead after the tiles have shifted, the game shuffles the board and
// reports the shuffle in the move's [Result]. If a Layout has no valid move at the
// start, the game shuffles it too. The deal and each shuffle take as long as the function
// [Shuffle]. On a large board with walls, that can be a second or more.
//
// Among walls, the last tiles can stand where no path joins any two of them. The shuffle
// of a dead board then moves one or two tiles to empty cells. So a game is Stuck only if no
// automatic shuffle is left, no two tiles match, or no path could join any two cells.
// If the board has room for [NewPairs], the game waits for them instead of being Stuck.
//
// Get a Game from [NewGame], [Verify] or [Game.UnmarshalJSON], and copy it only
// with [Game.Clone]. Use the zero Game only to call UnmarshalJSON, or as the dst of
// [Game.ForkInto]. Its other methods may panic. Any number of goroutines may call a
// Game's getters at once, as long as no goroutine changes the Game.
type Game struct {
	core engine.Game[*level, state, Result]
}
