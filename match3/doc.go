// Package match3 holds the rules of match-3 games: swap two neighbouring tiles to
// line up three of one colour. Those tiles are cleared, and the tiles above fall.
//
//	board, _ := match3.Parse(`
//		1 2 3
//		1 1 1`)
//	res, _ := match3.Cascade(board, 5, rng.New(1)) // clear, fall and refill with 5 colours
//	fmt.Println(res.Cleared, res.Score)            // 3 30
//
// # Rule functions, for a board that you keep
//
//   - Get a [Board] from [Deal], [Parse] or [FromInts].
//   - [Swap] plays a move. Its [Result] lists every step, so that a client can
//     animate the move with one sprite for each tile.
//   - [Cascade] repeats [Clear], [Fall] and [Refill] until no run is left. A run is
//     three or more tiles of one colour in a row or a column.
//   - [HasValidMove], [Hint] and [AppendMoves] find moves. [Shuffle] rearranges a
//     board that has no move.
//   - [Rules.Simulate] plays a move without listing the steps, for bots.
//
// Each package-level function plays the classic game. The method of the same name on
// [Rules] plays a variant, such as one with stripes, bombs and rainbows.
//
// The rule functions work on boards of any size and keep nothing between calls. They
// draw random numbers only from the [rng.Source] that you pass. Any number of
// goroutines may query one board at once. A nil board panics. A nil Source panics when
// a number is drawn from it.
//
// # Game, for a whole level
//
// [NewGame] starts a [Game], which adds score, goals, limits, undo and saves.
//
//   - A [Config] describes the level, and [ParseConfig] reads one from JSON. It can add
//     jelly, locks, portals, power-ups and obstacles of your own design ([Piece]).
//   - A count is a named number that the game keeps, such as the cherries collected.
//     [Goals] can ask for counts, and [Game.Count] reads one.
//   - [Game.AppendGoals] lists the goals for display. Each [Step] has the same list.
//   - [MechanicConfig] lists the standard mechanics, such as conveyor belts.
//   - To add a rule of your own, write a [Mechanic] and put it in a [Kit].
//   - [Config.Warnings] finds mistakes in a level.
//
// # Terms
//
//   - A match is one run, or several runs that share cells.
//   - A special is a tile that clears other tiles: a stripe, a bomb, a rainbow or a flyer.
//     A special fires when it is cleared. A blast is the area that it then hits.
//   - A flyer hits its four neighbours, and flies to one more cell.
//   - A hit clears a tile, or takes one layer from a lock, a crate or a piece.
//   - A round clears the matches, lets the tiles fall, and refills the board.
//   - An action is a move, a booster or a shuffle, with all the rounds that follow.
//   - A source is a cell at which new tiles enter.
//
// Package [github.com/tilekit/tilekit] explains the terms that all games share,
// such as deal, booster and reading order.
//
// The exact rules of specials, obstacles and gravity are in docs/match3.md in the
// repository. The keys of a level file, with recipes, are in docs/match3-levels.md.
package match3
