package match3

import "github.com/tilekit/tilekit/rng"

// Cascade plays the classic rounds with so many colours; see [Rules.Cascade].
func Cascade(b *Board, colors int, src rng.Source) (Result, error) {
	return Rules{Colors: colors}.Cascade(b, src)
}

// Cascade brings b to rest. It lets the tiles fall into any gaps and refills
// the board, and then plays rounds of [Rules.Clear], [Fall] and [Rules.Refill]
// until no run is left. The board may then have no valid move.
//
// A cascade always ends. From round 101 it does not refill until no run is left.
// Each new tile then takes a colour that completes no run, by one
// [rng.Weighted] draw among those colours. With four colours or more there
// always is one. With three, a cell that has none stays empty until the next
// move, and so do the cells from which it is fed.
//
// The only error is that of [Rules.Validate].
func (r Rules) Cascade(b *Board, src rng.Source) (Result, error) {
	if err := r.Validate(); err != nil {
		return Result{}, err
	}
	var res Result
	w := borrowFor(b, r)
	w.settle(src)
	w.finish(src, &res)
	res.Steps = w.giveBackTo(b)
	return res, nil
}

// A cascade is a field in the middle of an action. Whatever opens the action, be
// it a swap, a hammer or a mechanic, strikes the first cells, and finish does the
// rest:
//
//	clear    the struck cells strike others (round.go), and then they all go
//	settle   tiles fall and enter (gravity.go, refill.go), and the pieces on exits
//	         or else the matches are struck (match.go)
//
// The rule functions and a Game share it. A Game adds a play, through which it
// reaches the level's goals and mechanics.
type cascade struct {
	field
	rules *Rules
	game  *play    // nil on a bare board
	log   *journal // nil when nobody wants the Steps

	marks    []mark  // by cell
	hits     []int32 // hits[:struck] are the struck cells
	struck   int
	by       []int32  // by struck cell: its Hit.By; nil when nobody will ask
	passed   []uint64 // by cell: the portals that its tile has passed in this fall
	from, to int      // the swapped cells in round 1, else 0
	clears   int      // rounds and collections so far

	// Most moves touch a corner of the board, and these spare the rest.
	left, right int  // the empty cells lie in these columns,
	floor       int  // and none is below the row that starts at this cell
	unscanned   int  // every match starts before this cell
	caves       bool // an empty cell may be sheltered
}

type mark struct {
	state  state
	cause  Cause // of a struck cell
	leaves Tile  // what a struck cell holds once it is cleared
}

type state uint16

const (
	struck      state = 1 << iota // is in hits
	inRow                         // lies in a horizontal run
	inColumn                      // lies in a vertical run
	inSquare                      // lies in a square
	grouped                       // has been counted into a match
	replaced                      // was set by a mechanic, so its hit does nothing
	rowSwept                      // a blast has taken its whole row
	columnSwept                   // a blast has taken its whole column
	sheltered                     // is cut off from the new tiles that fall straight

	crossed = inRow | inColumn
	matched = inRow | inColumn | inSquare
)

// scratchSizes returns the lengths of the marks and the hits of a cascade.
func scratchSizes(rows, cols int) (marks, hits int) {
	return (margin + rows + 1) * (cols + 1), rows*cols + 1
}

// start readies a cascade that has its field.
func (c *cascade) start() {
	c.left, c.right, c.unscanned = c.cols, -1, c.end
	if c.gaps {
		c.left, c.right, c.floor = 0, c.cols-1, c.end-c.cols
	}
}

// wildClears is how many rounds and collections of an action are free to start
// others. After them, new tiles and mechanics may not.
const wildClears = 100

// finish plays the round whose first cells are struck, and all that follow it.
func (c *cascade) finish(src rng.Source, res *Result) {
	for c.struck > 0 {
		c.clear(res)
		c.settle(src)
	}
}

// settle fills the gaps, and strikes what is to go next.
func (c *cascade) settle(src rng.Source) {
	c.from, c.to = 0, 0
	c.fall()
	c.unscanned = max(c.unscanned, c.floor+c.right+1) // a new match holds a cell that has changed
	calm := c.clears > wildClears
	if !calm {
		c.refill(src, false)
	}
	if c.course != nil {
		c.markExits()
	}
	if c.struck == 0 {
		c.markMatches()
	}
	if calm && c.struck == 0 {
		c.refill(src, true)
	}
	c.gaps = c.caves || calm
	if c.log != nil {
		c.log.endStep()
	}
}

// hooks returns the Turn if mechanics still have a say in the rounds, or nil.
//
// The Turn is two pointers away on purpose. Were it a field of the cascade, the
// calls of the hooks would move every cascade's memory to the heap, even that of
// Rules.Simulate.
func (c *cascade) hooks() *Turn {
	if c.game == nil || c.clears >= wildClears {
		return nil
	}
	return c.game.turn
}
