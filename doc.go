// Package tilekit has the rules of tile puzzles, for games and their servers:
// match-3, link (Shisen-Sho, Onet, Lianliankan), number merge, 2048, and games of
// your own. The same seed and the same moves give the same game on every platform.
//
// The simplest way in is to call the rule functions on a board that you own:
//
//	board, err := link.FromInts([][]int{{1, 2}, {2, 1}})
//	if !link.HasValidMove(board) {
//		_, err = link.Shuffle(board, rng.New(seed))
//	}
//
// A Game keeps the board for you, and adds the score, the clock, limits, undo and
// saves:
//
//	game, err := match3.NewGame(match3.Config{Seed: seed})
//	result, err := game.Play(move)
//
// This package itself holds only the types that all the games share, such as
// [Status], [Limit] and [Action]. The index below says which package to open.
//
// # Index by task
//
// Use the rules on your own board:
//   - Match-3: match3.Swap, match3.Cascade, match3.Matches, match3.HasValidMove,
//     match3.Shuffle.
//   - Link: link.CanConnect, link.FindPath, link.Remove, link.HasValidMove, link.Shuffle.
//   - Number merge and 2048: merge.Combine, merge.Refill, merge.Slide.
//   - Get a board: link.Deal, link.Parse, link.FromInts, and the same in match3 and
//     merge. grid.Ints converts a board back to a [][]int.
//   - Play a variant: match3.Rules, link.Rules, merge.Rules. Most rule functions are also
//     methods of Rules.
//   - Get random numbers: rng.New. Choose them in a test: rng.Script.
//
// Make a game:
//   - Start one: match3.NewGame, link.NewGame, merge.NewGame, slide.NewGame.
//   - Take input: link.Game.Select for clicks, link.Game.Play for moves.
//   - Run the clock: link.Game.Advance, link.Game.NextTick.
//   - Show the state: link.Game.Board, match3.Game.Cell, link.Game.Score,
//     link.Game.Status, link.Game.Left, link.Game.Selection, link.Game.Bombs.
//   - Show the goals and stars of any game: link.Game.AppendGoals, link.Game.Stars.
//   - Read what a move did: match3.Result, link.Result, merge.Result, slide.Result.
//   - Help the player: link.Game.UseHint, link.Game.Undo, link.Game.Shuffle,
//     link.Game.AddTime, link.Game.Use, match3.Game.Hammer.
//   - Show a hint of your own: match3.Game.UseHintAt, with a bot.Bot.
//   - Carry hints and boosters into the next level: [Count], [Spent].
//   - Save and load: link.Game.MarshalJSON, link.Game.UnmarshalJSON, merge.Progress.
//
// Put a game on screen:
//   - Get sprites to draw in each frame: anim.Match3, anim.Link, anim.Merge, anim.Slide.
//   - Take clicks and drags: anim.View.Press.
//
// Make levels:
//   - Describe one: match3.Config, link.Config, merge.Config, slide.Config.
//   - Read one from a file: link.ParseConfig.
//   - Add obstacles and collectibles: match3.Piece, match3.MechanicConfig.
//   - Add goals, bombs and new pairs to link: link.Goals, link.Bomb, link.NewPairs.
//   - Find mistakes in a level: match3.Config.Warnings, link.Game.Solve.
//   - Measure how hard a level is: playtest.Run.
//   - Tune a level or a whole campaign: playtest.TuneLimit, playtest.TuneDeal.
//   - Build the playtest command with your own mechanics: command.Playtest.
//
// Write your own rules:
//   - Add a rule or a booster to match-3: match3.Mechanic, match3.Kit.
//   - Write another game: puzzle.Rules, with grid.AppendRegion, grid.Pack and grid.Refill.
//   - Give it chains of cells, as in 2248: puzzle.Chainer. Make it real-time: puzzle.Ticker.
//   - Test that game: puzzletest.Test. Animate it: anim.New.
//
// Run a server:
//   - Issue a puzzle for each day: rng.Derive.
//   - Check a submitted game: link.Verify.
//   - Take moves one by one, or play a game back: link.Game.Apply, and the server
//     example below.
//   - Send a game without its seed: link.Game.Redacted.
//
// Write a bot:
//   - Use a built-in bot: bot.Match3, bot.Link, and for any game bot.NewGreedy or
//     bot.NewRollout. Make it weaker: bot.Skilled.
//   - List the moves: link.Game.AppendMoves.
//   - Try moves without seeing the future tiles: match3.Game.ForkInto,
//     match3.Game.Simulate, and match3.Rules.Simulate on your own board.
//
// Where the index names a method of one Game, the others usually have it too. The
// exceptions follow the rules: merge has no Shuffle or Use, and only link and puzzle have
// NextTick. A game of 2048 is a puzzle.Game, which has State in place of Board, and no Select
// or Shuffle.
//
// # Terms
//
//   - A deal is a random starting board. To deal is to make one.
//   - A dead board has tiles but no valid move.
//   - A booster is an aid that the player can use a limited number of times, such as
//     extra time. The hammer is a booster of match3 that hits one cell.
//   - A tick is a change that the clock causes, such as a bomb that explodes.
//   - The generator is the random number generator. To draw is to take a number from
//     it.
//   - A position is the state of a game between two moves. It is not a grid.Pos, which
//     names one cell.
//   - The history is the earlier positions and actions, which undo and Verify need.
//   - A report is the value that describes a move, such as a link.Result.
//   - A fork is a copy of a game with a new generator and no history, for bots.
//   - Reading order is left to right, then top to bottom.
//   - Board text is a board written with one row on each line: see grid.Parse.
//
// # Errors
//
// Bad input from a player or a file returns an error. Only a programmer's mistake
// causes a panic. A call that returns an error has changed no board and no game. A deal
// or a shuffle that fails may still have advanced the random number generator that you
// gave it.
package tilekit

//go:generate go run ./internal/tools/gen
