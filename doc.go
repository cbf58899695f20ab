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
package tilekit

//go:generate go run ./internal/tools/gen
