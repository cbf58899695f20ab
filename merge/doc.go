// Package merge holds the rules of number-merge puzzles: the game in which any
// two equal numbers combine into their sum, and the slide of 2048.
//
// For a whole game, with score, clock, undo and saves, call [NewGame]. [Level]
// gives the twenty standard levels, and [Progress] remembers a player's best
// times in them. Package [github.com/tilekit/tilekit/merge/slide] is a whole
// game of 2048.
//
// To keep the board yourself, call the rule functions: [Deal] or [Parse] for a
// board, [Combine] or [Slide] and then [Refill] for a move, and [HasValidMove],
// [Hint], [AppendMoves], [CanSlide] or [Slides] to see what is left. They play the
// classic game, and the methods of the same names on [Rules] play a variant. The
// queries do not write to the board, so any number of goroutines may ask at once.
package merge
