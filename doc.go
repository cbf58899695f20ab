// Package tilekit is the rules of tile puzzles, for games and their servers:
// match-3, link (Shisen-Sho, Onet, Lianliankan), number merge, 2048, and games of
// your own. It draws nothing and has no timer. Every result follows from a seed,
// and is the same on every platform.
//
// This package holds the words that the games share, such as [Status], [Limit]
// and [Action]. The games are in [match3], [link], [merge] and [slide], on the
// boards of [grid] and the generator of [rng]. Package [puzzle] makes one from
// your rules, [bot] plays any of them, and [playtest] rates and tunes levels.
//
// # One shape for every game
//
// A Game is the whole logic of a game: score, clock, limits, undo and saves. What
// the games have in common has the same methods in each, so a link below to one
// package often stands for all. Under the Game of match3, link and merge are the
// rule functions, which work on a Board that you own. A function plays the classic
// game, and the method of the same name on Rules plays a variant.
//
// A call that returns an error has changed no board and no game. A deal or a
// shuffle that fails may have drawn from the source that you gave it. What a player
// or a file can cause is an error; only a programmer's mistake panics.
//
// # Index by task
//
// Make a game:
//   - Start one: [match3.NewGame], [link.NewGame], [merge.NewGame], [slide.NewGame].
//   - Take input: [link.Game.Select] for clicks, [link.Game.Play] for moves.
//   - Run the clock: [link.Game.Advance].
//   - Draw a screen: [link.Game.Board], [match3.Game.Cell], [link.Game.Score],
//     [link.Game.Status], [link.Game.Left], [link.Game.Selection], [match3.Game.Goals].
//   - Animate a move: [match3.Result], [match3.Step.Starts], [link.Result],
//     [merge.Result], [slide.Result], [grid.Grid.Relocate].
//   - Help the player: [link.Game.UseHint], [link.Game.Undo], [link.Game.Shuffle],
//     [link.Game.AddTime], [match3.Game.Hammer], [match3.Game.Use].
//   - Give better hints: [link.Game.UseHintAt], with [link.Game.Solution] or a [bot.Bot].
//   - Carry hints and boosters into the next level: [Count], [Spent].
//   - Save and load: [link.Game.MarshalJSON], [link.Game.UnmarshalJSON],
//     [merge.Progress].
//
// Make levels:
//   - Describe one: [match3.Config], [link.Config], [merge.Config]. Read one from
//     a file: [link.ParseConfig].
//   - Add obstacles and collectibles: [match3.Piece], [match3.MechanicConfig].
//   - Find mistakes in it: [match3.Config.Warnings], [link.Game.Solve].
//   - Measure how hard it is: [playtest.Run].
//   - Tune it, or a whole campaign: [playtest.TuneLimit], [playtest.TuneDeal].
//
// Make it your own:
//   - Add a rule or a booster to match-3: [match3.Mechanic], [match3.Kit].
//   - Write another game: [puzzle.Rules], with [grid.AppendRegion] and [grid.Pack].
//   - Test its rules: [puzzletest.Test].
//
// Run a server:
//   - Issue a puzzle for each day: [rng.Derive].
//   - Check a submitted game: [link.Verify].
//   - Take moves one by one, or play a game back: [link.Game.Apply], and the
//     server example below.
//   - Send a game without its seed: [link.Game.Redacted].
//
// Write a bot:
//   - Take a ready one: [bot.Match3], [bot.Link], or [bot.NewRollout] for any game.
//   - List the moves: [link.Game.AppendMoves].
//   - Try them without seeing the future: [match3.Game.ForkInto], [match3.Game.Simulate].
//
// Use the rules alone:
//   - Get a board: [match3.Deal], [link.Deal], [merge.Deal], [link.Parse].
//   - Make a move: [match3.Swap], [link.Remove], [merge.Combine], [merge.Slide].
//   - Try millions: [match3.Rules.Simulate].
//   - Notice and mend a dead board: [link.HasValidMove], [link.Shuffle].
//   - Script the luck in a test: [rng.Script].
package tilekit

//go:generate go run ./internal/tools/gen
