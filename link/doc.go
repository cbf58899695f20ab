// Package link holds the rules of the pair-linking puzzle known as Shisen-Sho,
// Onet or Lianliankan. Call the rule functions on a board of your own:
//
//	src := rng.New(1)
//	board, err := link.Deal(8, 12, 12, src) // or link.FromInts, or link.Parse
//
//	// When the player has picked two cells:
//	if link.CanConnect(board, from, to) {
//		board.Set(from, link.Empty)
//		board.Set(to, link.Empty)
//	}
//	if !link.HasValidMove(board) {
//		_, err = link.Shuffle(board, src) // ErrNoMove once the board is cleared
//	}
//
// The player removes two tiles of one kind when a path of at most three
// straight segments joins them through empty cells. A ring of empty cells
// surrounds the board, and paths may use the ring:
//
//	┌─────┐
//	1  2  1     The 1s connect over the ring, with two turns.
//	3  3  2     The 3s are neighbours. The 2s would need three turns.
//
// # If your board is a slice of rows
//
// [FromInts] makes a copy, so call it again after your board has changed. After a
// shuffle, copy the board back, and move your sprites in the same way:
//
//	board, err := link.FromInts(cells) // cells is a [][]int, with 0 for empty
//	left := slices.ContainsFunc(board.Cells(), link.Tile.Movable) // false: the player has won
//	if left && !link.HasValidMove(board) {
//		old, _ := grid.FromRows(sprites) // a copy
//		shuffled, err := link.Shuffle(board, src)
//		if err != nil {
//			return err // no order of these tiles has a move
//		}
//		cells = grid.Ints(board)
//		for _, m := range shuffled.Moved {
//			sprites[m.To.Row][m.To.Col] = old.At(m.From)
//		}
//	}
//
// # Rule functions
//
//   - To get a board: [Deal] makes one that can be cleared. [FromInts] copies one
//     from numbers, and [Parse] reads one from text.
//   - To check a move: [CanConnect]. [FindPath] also returns the path to draw.
//   - To check and play a move in one call: [Remove].
//   - To find moves: [HasValidMove], [Hint] and [AppendMoves].
//   - To continue on a dead board, which has tiles but no valid move: [Shuffle].
//   - To learn whether a board can still be cleared: [Solve]. [SolveWithin] limits
//     the search, and gives the same answer on every machine.
//
// These functions play the classic game. [Rules] has methods of the same names for
// variants, in which tiles shift after each removal or different kinds match.
//
// Only Remove, Shuffle, [Rules.Settle] and [Result.Replay] write to a board. Any number of
// goroutines may call the other functions on one board at once. All of them panic on a
// nil board.
//
// # A whole game
//
// A [Game] adds the score, the clock, undo and saves:
//
//	game, err := link.NewGame(link.Config{Seed: 1})
//	result, err := game.Play(grid.Move{From: from, To: to})
//
// If you set Solvable in the [Config], the starting board (the "deal") can always be
// cleared, and [Game.Solution] returns the moves that clear it. A Config can also add
// [Goals], boosters, time bombs and [NewPairs]. docs/link.md has a recipe for each.
//
// Package [github.com/tilekit/tilekit] explains the terms that all games share,
// such as booster, fork and generator.
package link
