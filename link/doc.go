// Package link holds the rules of the pair-linking puzzle known as Shisen-Sho,
// Onet or Lianliankan.
//
// The player removes two tiles of one kind when a path of at most three
// straight segments joins them through empty cells. A ring of empty cells
// surrounds the board, and paths may use it:
//
//	┌─────┐
//	1  2  1     The 1s connect over the ring, with two turns.
//	3  3  2     The 3s are neighbours. The 2s would need three turns.
//
// For a whole game, with score, clock, undo and saves, call [NewGame]. With
// Solvable in its [Config], every deal comes with a [Game.Solution].
//
// To keep the board yourself, call the rule functions. [Deal] makes a board that
// can be cleared, and [Parse] reads one. [Remove] plays a move; [CanConnect] and
// [FindPath] only ask about it. [HasValidMove], [Hint] and [AppendMoves] look for
// moves, [Shuffle] revives a dead board, and [Solve] says whether a position can
// still be cleared. [SolveWithin] bounds that search alike on every machine.
//
// These functions play the classic game. The methods of the same names on
// [Rules] play variants, in which tiles shift after each removal or different
// kinds match each other.
//
// Only Remove and Shuffle write to a board, so any number of goroutines may
// call the others on one board at once. All of them panic on a nil board.
package link
