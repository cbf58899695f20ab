package match3

import (
	"github.com/tilekit/tilekit/match3/internal/board"
	"github.com/tilekit/tilekit/match3/internal/gravity"
)

// A cascade holds the working state of one action: the board, and the cells that the current
// round hits. To strike a cell means to add it to those cells. A swap, a tap, the hammer or a
// mechanic strikes the first cells (round_swap_tap_hammer.go). Then playRounds repeats two phases:
//
//	clear           the struck cells strike more cells, and then all the hits take effect
//	fallAndRefill   tiles fall and enter, and the pieces on exits or else the matches are struck
//
// The rule functions and a Game share this code.
type cascade struct {
	workingBoard
	gravity       gravity.State
	palette       board.Palette
	makesSpecials bool         // Rules.Specials
	play          *playContext // nil in a rule function
	log           *recorder    // nil if nobody wants the Steps

	marks                []mark  // by cell
	hits                 []int32 // hits[:struck] are the struck cells
	struck               int
	by                   []int32 // by struck cell: its Hit.By; nil if nobody will ask
	from, to             int     // the swapped cells in round 1, and 0 after that
	roundsAndCollections int     // so far; in a collection, pieces only leave by exits
	scanEnd              int     // every match starts before this cell, which spares scanning the rest
}

// A mark is what the current round knows about a cell.
type mark struct {
	flags   markFlags
	cause   Cause      // of a struck cell
	created board.Code // the special that a match leaves on a struck cell
}

type markFlags uint16

const (
	struck      markFlags = 1 << iota // the cell is in hits
	inRow                             // it lies in a horizontal run
	inColumn                          // it lies in a vertical run
	inSquare                          // it lies in a square
	grouped                           // it has been counted into a match
	cancelled                         // a mechanic has set it, so its hit does nothing
	rowSwept                          // a blast has struck its whole row
	columnSwept                       // a blast has struck its whole column

	crossed = inRow | inColumn
	matched = inRow | inColumn | inSquare
)

// maxHits returns the length that hits needs: one for each cell, and one for strikeLine.
func (c *cascade) maxHits() int { return c.Rows*c.Cols + 1 }

// start prepares a cascade that has its board and its memory.
func (c *cascade) start() {
	c.scanEnd = c.End
	c.gravity.Start(&c.Board)
}

// maxFreeRounds is how many rounds and collections of an action can start further ones.
// After that many, new tiles avoid matches and the mechanics' hooks are not called.
const maxFreeRounds = 100

// hooks returns the mechanics' hooks if they still take part in the rounds, or else nil.
//
// The hooks are two pointers away on purpose. If they were a field of the cascade, calling
// them would move every cascade's memory to the heap, even in Rules.Simulate.
func (c *cascade) hooks() roundHooks {
	if c.play == nil || c.roundsAndCollections >= maxFreeRounds {
		return nil
	}
	return c.play.hooks
}

// strike adds cell i to the cells that the round hits, unless it is among them already.
func (c *cascade) strike(i int, cause Cause, by int) {
	if c.marks[i].flags&struck != 0 {
		return
	}
	c.marks[i].flags |= struck
	c.marks[i].cause = cause
	c.hits[c.struck] = int32(i)
	c.struck++
	if c.by != nil {
		c.by[i] = int32(by)
	}
}

// hit describes the hit on a struck cell.
func (c *cascade) hit(i int) Hit {
	h := Hit{Pos: c.Pos(i), Tile: c.tile(i), Cause: c.marks[i].cause}
	h.By = h.Pos
	if h.Cause != CauseMatch {
		h.By = c.Pos(int(c.by[i]))
	}
	if code := c.Codes[i]; !code.IsFreeTile() && h.Cause != CauseExit {
		h.Stays = code.IsLocked() || h.Tile.withoutLayer() != Empty || c.isEndless(i)
	}
	return h
}

// willClear reports whether a struck cell holds a tile that the round will clear.
func (c *cascade) willClear(i int) bool {
	return c.Codes[i].IsFreeTile() && c.marks[i].flags&cancelled == 0
}

// canBlast reports whether a blast, the hammer or a mechanic's strike can hit cell i.
func (c *cascade) canBlast(i int) bool {
	code := c.Codes[i]
	return code.IsTile() || code.IsCrate() || code.IsPiece() && c.play.byBlast.has(c.tile(i))
}

// strikeWhole is strike for a cell that may be part of a large piece. The top left cell
// of such a piece takes the hits on all its cells.
func (c *cascade) strikeWhole(i int, cause Cause, by int) {
	corner := c.topLeft(i)
	if by == i {
		by = corner
	}
	c.strike(corner, cause, by)
}

// topLeft returns the top left cell of the large piece in cell i, or else i.
func (c *cascade) topLeft(i int) int {
	if !c.isLarge(i) {
		return i
	}
	first, _ := c.play.extent(&c.workingBoard, i)
	return c.Index(first)
}

// isEndless reports whether cell i holds a piece that never loses a layer.
func (c *cascade) isEndless(i int) bool {
	return c.Codes[i].IsPiece() && c.play.definition(c.tile(i)).Endless
}

// currentPosition returns the game's position, with the jelly as the action has left it so far.
func (c *cascade) currentPosition() *position {
	c.play.position.State.board.jellyLayers = c.jellyLayers
	return c.play.position
}
