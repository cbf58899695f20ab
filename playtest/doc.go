// Package playtest measures how hard a level is by letting a bot play it many
// times, and tunes levels to the difficulty that you want.
//
// It takes a function that deals a game from a seed and one that makes a
// [bot.Bot], so it serves your own games, mechanics and bots as it does the
// built-in ones.
//
//   - [Run] plays a level and reports the win rate, the scores and the moves.
//   - [TuneLimit] finds the move limit for a win rate.
//   - [TuneDeal] finds a deal that has a win rate.
//   - [Curve] gives either of them the rates of a whole campaign.
//
// Games are played on all cores, so both functions are called from several
// goroutines at once. Game i depends only on the seed of the run and on i: the
// results are the same with any number of workers, and on any machine.
//
// A level of link that has shuffles and a stopped clock is nearly always won, and a move
// limit cannot grade it, as every win takes one move for each pair. Give it few
// Shuffles, or a time limit and an [Options.Pace], and tune its deal.
//
// Bots rank levels well, but their rates are not those of people. A bot only makes
// moves, so a rate takes no account of boosters, hints, undos, or extra moves and time.
package playtest
