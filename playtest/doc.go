// Package playtest measures how hard a level is by letting a bot play it many
// times, and tunes levels to the difficulty that you want.
//
//	deal := func(seed uint64) (*match3.Game, error) {
//		return match3.NewGame(match3.Config{Seed: seed, MoveLimit: 10, Goals: match3.Goals{Score: 1500}})
//	}
//	greedy := func(seed uint64) bot.Bot[*match3.Game] { return bot.Match3(bot.Greedy, seed) }
//	report, err := playtest.Run(ctx, deal, greedy, playtest.Options{Games: 500})
//	fmt.Println(report.WinRate())
//
// You pass two functions: one deals a game from a seed, and one makes a [bot.Bot].
// So the package also works with your own games, mechanics and bots.
//
//   - [Run] plays a level. It reports the win rate, the scores, the numbers of moves,
//     the stars, and how close the lost games came to their goals.
//   - [TuneLimit] finds the move limit that gives a win rate.
//   - [TuneDeal] finds a deal that has a win rate.
//   - [Curve] returns the win rates of a whole campaign, to pass to either tuner.
//   - Package playtest/command offers all of this on the command line.
//
// To get near misses in a game of your own, make its rules a puzzle.GoalLister or a
// puzzle.GoalCounter. A game that does not use package puzzle needs one of the first two
// methods below. The third method gives the report its stars.
//
//	AppendGoals(dst []tilekit.Goal) []tilekit.Goal
//	GoalsLeft() []int64 // the amount that is left of each goal; used if a game has both
//	Stars() int
//
// A game with ticks, such as link with time bombs, needs an [Options.Pace]. The playtest waits
// for the next tick while such a game has no move, and whenever the bot returns false. For
// that, a game that does not use package puzzle needs NextTick, Elapsed and AppendMoves.
//
// Games are played on all cores, so your two functions are called from several
// goroutines at once. Game i depends only on the seed of the run and on i. The
// results are the same with any number of workers, and on any machine.
//
// Bots rank levels well, but their win rates are not those of people. A bot only plays
// moves. It uses no boosters, hints, undos, extra moves or extra time.
//
// In link, a level with shuffles and a stopped clock is nearly always won. Without tile goals,
// a move limit cannot adjust its difficulty, because every win takes one move for each pair.
// Give the level few Shuffles, or a time limit and an [Options.Pace], and use TuneDeal.
package playtest
