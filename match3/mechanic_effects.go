package match3

import "github.com/tilekit/tilekit/grid"

// mechanicEffects says what a mechanic can do to a level. The checks of the goals and the
// warnings read the effects, so they need to know no mechanic by name.
type mechanicEffects struct {
	custom          bool        // the mechanic comes from a Kit, so it may do anything
	additions       []addition  // what it puts on the board during play
	belt            []grid.Move // what it moves after each move
	counts          []string    // the names of the counts that it keeps
	countsDown      bool        // a tag that reaches 0 loses the game
	scoresMovesLeft bool        // the moves that are left at the win give points
	coverCount      string      // the name of its count of covered cells, which a goal may ask for
	mostCovered     int         // the highest value of that count
	needsVersion3   bool        // version 2 of the save lacks the mechanic, or one of its params

	// replaces reports whether its Enter may replace a new tile. It is nil if there is no Enter.
	replaces func(Cell) bool
}

// An addition is a tile that a mechanic puts on the board again and again.
type addition struct {
	token
	tag     uint8
	total   int        // the most in one game, or unbounded
	every   int        // at most one is added in this many moves; 0 for no such limit
	after   int        // the first this many additions are skipped
	nextTo  pieceSet   // it grows next to these pieces; with none, it enters at a source
	sources []grid.Pos // the sources at which it enters; nil for all
}

// mostWithin returns how often a can happen in that many moves.
func (a addition) mostWithin(moves int) int {
	if a.every == 0 || moves >= unbounded {
		return a.total
	}
	return min(a.total, max(moves/a.every-a.after, 0))
}
