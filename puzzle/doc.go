// Package puzzle makes a whole game from rules of your own.
//
//	g, err := puzzle.New(puzzle.Config[MyRules]{Seed: 7, MoveLimit: 30})
//	report, err := g.Play(g.AppendMoves(nil)[0])
//	err = g.Undo()
//	save, err := g.MarshalJSON()
//
// MyRules is a type of yours with the five methods of [Rules]. They say how a
// position is dealt, which moves it has and what a move does. A [Game] adds the
// clock, limits, hints, boosters, undo, saves, [Verify] and forks for bots. The
// packages match3, link and merge run on the same engine.
//
// The example is a whole SameGame, and
// [github.com/tilekit/tilekit/merge/slide] is 2048.
//
// Call [github.com/tilekit/tilekit/puzzle/puzzletest.Test] from a test of your
// rules. It finds the mistakes that would otherwise show only as a wrong undo, or
// as an honest save that fails to verify.
package puzzle
