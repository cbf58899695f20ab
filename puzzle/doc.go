// Package puzzle makes a whole game from rules of your own. You write how a
// position is dealt, which moves it has and what a move does; a [Game] adds the
// clock, limits, hints, boosters, undo, saves, [Verify] and forks for bots. It is
// the same engine that match3, link and merge run on.
//
// Write a type with the five methods of [Rules], put a value of it in a [Config],
// and call [New]. The example is a whole SameGame, and
// [github.com/tilekit/tilekit/merge/slide] is 2048.
//
// Then call [github.com/tilekit/tilekit/puzzle/puzzletest.Test] from a test.
// It finds the mistakes that would otherwise show only as a wrong undo, or as an
// honest save that fails to verify.
package puzzle
