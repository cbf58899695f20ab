// Package bot plays games: for a hint, for a demo, or to measure a level with
// package playtest.
//
// A [Bot] is a function from a game to a move, so writing your own needs nothing
// from this package but the type. Those that are here are of two kinds:
//
//   - [Match3], [Link], [Merge] and [Slide] know one game each, and play it as
//     well as a [Strategy] asks.
//   - [NewRandom] and [NewRollout] know only the verbs of a [Game], so they also
//     play your own, made with package puzzle.
//
// A bot sees what a player sees. It tries moves on copies that have generators of
// its own, so it knows nothing of the refills and shuffles to come. It spends no
// hint, undo or booster, and asks for no shuffle.
//
// A bot's moves depend only on its seed and the positions that it is shown, never
// on the time or the machine. But unlike a game's deal, they may change from one
// version of tilekit to the next, so that the bots can improve. To keep a game
// that a bot has played, keep its save.
package bot
