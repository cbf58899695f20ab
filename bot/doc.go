// Package bot plays games: to give a hint, to run a demo, or to measure a level with
// package playtest.
//
//	next := bot.Match3(bot.Greedy, seed)
//	for m, ok := next(game); ok; m, ok = next(game) {
//		game.Play(m)
//	}
//
// A [Bot] is a function from a game to a move, so you can write your own. The package
// has two kinds of bots:
//
//   - [Match3], [Link], [Merge] and [Slide] each know one game. A [Strategy] sets how
//     well they play.
//   - [NewRandom], [NewGreedy] and [NewRollout] use only the methods of [Game], so they
//     also play a game that you made with package puzzle.
//
// [Skilled] makes any bot weaker, to model a player who makes mistakes.
//
// A bot sees only what a player sees. It tries moves on forks of the game, which
// have their own random generators. So it cannot know the real refills and shuffles.
// It uses no hints, undos or boosters, and never asks for a shuffle.
//
// A bot's moves depend only on its seed and on the positions that it is shown, never on
// the real time or the machine. Unlike a game's deal, they may change from one version of
// tilekit to the next, so that the bots can improve. To keep a game that a bot has
// played, keep its save.
package bot
