// Package merge holds the rules of number-merge puzzles, in which two equal numbers
// combine into their sum. Call the rule functions on a board of your own:
//
//	src := rng.New(1)
//	board, err := merge.Deal(4, 4, src) // or merge.FromInts, or merge.Parse
//
//	// When the player has picked two cells:
//	if tile, err := merge.Combine(board, grid.Move{From: from, To: to}); err == nil {
//		score += int64(tile)
//		merge.Refill(board, src)
//	}
//	gameOver := !merge.HasValidMove(board)
//
// # Rule functions
//
//   - To get a board: [Deal] makes one. [FromInts] copies one from numbers, and
//     [Parse] reads one from text.
//   - To merge any two equal numbers: [Combine], and then [Refill].
//   - To find such pairs: [HasValidMove], [Hint] and [AppendMoves].
//   - To play a move of 2048: [Slide], and then Refill.
//   - To find the moves of 2048: [CanSlide] and [Slides].
//
// These functions play the classic game: any two equal numbers can combine, and new
// tiles are 2s and 4s. [Rules] has methods of the same names for variants. The
// functions that find moves do not write to the board, so any number of goroutines may
// call them at once.
//
// # A whole game
//
// A [Game] adds the score, the clock, undo and saves:
//
//	game, err := merge.NewGame(merge.Config{Seed: 1})
//	result, err := game.Play(grid.Move{From: from, To: to})
//
// [Level] returns the twenty standard levels, and [Progress] stores a player's best
// times in them. For a whole game of 2048, use package
// [github.com/tilekit/tilekit/merge/slide].
//
// Package [github.com/tilekit/tilekit] explains the terms that all games share,
// such as booster, fork and generator.
package merge
