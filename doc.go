// Package tilekit is the rules of tile puzzles, for games and their servers:
// match-3, link (Shisen-Sho, Onet, Lianliankan) and number merge. It draws
// nothing, and has no timer and no global state. Every result follows from a
// seed, and is the same on every platform.
//
// This package holds the words that the three games share, such as [Status],
// [Limit] and [Action]. The games are in [match3], [link] and [merge], on the
// boards of [grid] and the generator of [rng].
//
// # One shape for three games
//
// Each game has two layers. A Game is the whole logic of a game: score, clock,
// limits, undo and saves. What the games have in common has the same methods in
// each, so a link below to one package often stands for all three. Under the Game
// are the rule functions, which work on a Board that you own. A function plays
// the classic game, and the method of the same name on Rules plays a variant.
//
// A call that returns an error has changed nothing. What a player or a file can
// cause is an error; only a programmer's mistake panics.
//
// # Index by task
//
// Make a game:
//   - Start one: [match3.NewGame], [link.NewGame], [merge.NewGame].
//   - Describe a level: [match3.Config], [link.Config], [merge.Config]. Read one
//     from a file: [link.ParseConfig].
//   - Take input: [link.Game.Select] for clicks, [link.Game.Play] for moves.
//   - Run the clock: [link.Game.Advance].
//   - Draw a screen: [link.Game.Board], [link.Game.Score], [link.Game.Status],
//     [link.Game.Left], [link.Game.Selection], [match3.Game.Goals].
//   - Animate a move: [match3.Result], [link.Result], [merge.Result],
//     [grid.Grid.Relocate].
//   - Help the player: [link.Game.UseHint], [link.Game.Undo],
//     [link.Game.Shuffle], [link.Game.AddTime], [match3.Game.Hammer].
//   - Say whether a position can be won without a shuffle: [link.Game.Solve].
//   - Carry hints and boosters into the next level: [Limit].
//   - Save and load: [link.Game.MarshalJSON], [link.Game.UnmarshalJSON],
//     [merge.Progress].
//
// Run a server:
//   - Issue a puzzle for each day: [rng.Derive].
//   - Check a submitted game: [link.Verify].
//   - Take moves one by one, or play a game back: [link.Game.Apply].
//
// Write a bot:
//   - List the moves: [link.Game.AppendMoves].
//   - Try one without seeing the future: [match3.Game.Fork].
//   - Try millions: [match3.Rules.Simulate].
//
// Use the rules alone:
//   - Get a board: [match3.Deal], [link.Deal], [merge.Deal], [link.Parse].
//   - Make a move: [match3.Swap], [link.Remove], [merge.Combine], and
//     [merge.Slide] for 2048.
//   - Notice and mend a dead board: [link.HasValidMove], [link.Shuffle].
//   - Script the luck in a test: [rng.Script].
//
// [grid]: https://pkg.go.dev/github.com/tilekit/tilekit/grid
// [grid.Grid.Relocate]: https://pkg.go.dev/github.com/tilekit/tilekit/grid#Grid.Relocate
// [link]: https://pkg.go.dev/github.com/tilekit/tilekit/link
// [link.Config]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Config
// [link.Deal]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Deal
// [link.Game.AddTime]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.AddTime
// [link.Game.Advance]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.Advance
// [link.Game.AppendMoves]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.AppendMoves
// [link.Game.Apply]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.Apply
// [link.Game.Board]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.Board
// [link.Game.Left]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.Left
// [link.Game.MarshalJSON]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.MarshalJSON
// [link.Game.Play]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.Play
// [link.Game.Score]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.Score
// [link.Game.Select]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.Select
// [link.Game.Selection]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.Selection
// [link.Game.Shuffle]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.Shuffle
// [link.Game.Status]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.Status
// [link.Game.Undo]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.Undo
// [link.Game.UnmarshalJSON]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.UnmarshalJSON
// [link.Game.UseHint]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.UseHint
// [link.HasValidMove]: https://pkg.go.dev/github.com/tilekit/tilekit/link#HasValidMove
// [link.NewGame]: https://pkg.go.dev/github.com/tilekit/tilekit/link#NewGame
// [link.Parse]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Parse
// [link.ParseConfig]: https://pkg.go.dev/github.com/tilekit/tilekit/link#ParseConfig
// [link.Remove]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Remove
// [link.Result]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Result
// [link.Game.Solve]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Game.Solve
// [link.Shuffle]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Shuffle
// [link.Verify]: https://pkg.go.dev/github.com/tilekit/tilekit/link#Verify
// [match3]: https://pkg.go.dev/github.com/tilekit/tilekit/match3
// [match3.Config]: https://pkg.go.dev/github.com/tilekit/tilekit/match3#Config
// [match3.Deal]: https://pkg.go.dev/github.com/tilekit/tilekit/match3#Deal
// [match3.Game.Fork]: https://pkg.go.dev/github.com/tilekit/tilekit/match3#Game.Fork
// [match3.Game.Goals]: https://pkg.go.dev/github.com/tilekit/tilekit/match3#Game.Goals
// [match3.Game.Hammer]: https://pkg.go.dev/github.com/tilekit/tilekit/match3#Game.Hammer
// [match3.NewGame]: https://pkg.go.dev/github.com/tilekit/tilekit/match3#NewGame
// [match3.Result]: https://pkg.go.dev/github.com/tilekit/tilekit/match3#Result
// [match3.Rules.Simulate]: https://pkg.go.dev/github.com/tilekit/tilekit/match3#Rules.Simulate
// [match3.Swap]: https://pkg.go.dev/github.com/tilekit/tilekit/match3#Swap
// [merge]: https://pkg.go.dev/github.com/tilekit/tilekit/merge
// [merge.Combine]: https://pkg.go.dev/github.com/tilekit/tilekit/merge#Combine
// [merge.Config]: https://pkg.go.dev/github.com/tilekit/tilekit/merge#Config
// [merge.Deal]: https://pkg.go.dev/github.com/tilekit/tilekit/merge#Deal
// [merge.NewGame]: https://pkg.go.dev/github.com/tilekit/tilekit/merge#NewGame
// [merge.Progress]: https://pkg.go.dev/github.com/tilekit/tilekit/merge#Progress
// [merge.Result]: https://pkg.go.dev/github.com/tilekit/tilekit/merge#Result
// [merge.Slide]: https://pkg.go.dev/github.com/tilekit/tilekit/merge#Slide
// [rng]: https://pkg.go.dev/github.com/tilekit/tilekit/rng
// [rng.Derive]: https://pkg.go.dev/github.com/tilekit/tilekit/rng#Derive
// [rng.Script]: https://pkg.go.dev/github.com/tilekit/tilekit/rng#Script
package tilekit

//go:generate go run ./internal/tools/gen
