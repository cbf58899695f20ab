// Package puzzle makes a whole game from rules of your own.
//
//	g, err := puzzle.New(puzzle.Config[MyRules]{Seed: 7, MoveLimit: 30})
//	report, err := g.Play(g.AppendMoves(nil)[0])
//	err = g.Undo()
//	save, err := g.MarshalJSON()
//
// MyRules is a type of yours with the five methods of [Rules]. They create the starting
// state, list the valid moves of a state, and play a move. A [Game] adds the clock,
// limits, hints, boosters, undo, saves, [Verify] and forks for bots. The packages
// match3, link and merge run on the same engine. Package
// [github.com/tilekit/tilekit] explains the terms that all games share, such as
// position, booster and fork.
//
// The package example implements SameGame, in which a tap removes a group of tiles of
// one colour. Package [github.com/tilekit/tilekit/merge/slide] implements 2048.
// The folders examples/chainmerge and examples/dropmerge have two more games to copy: one
// whose moves are chains (see [Chainer]), and one in real time (see [Ticker]).
//
// Call [github.com/tilekit/tilekit/puzzle/puzzletest.Test] from a test of your
// rules. It finds mistakes that are hard to notice, such as those that make Undo
// restore a wrong state or make Verify refuse a valid save.
package puzzle
