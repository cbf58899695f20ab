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
	c := newCascade(b, r)
	c.fall()
	c.refill(src, false)
	if step := c.log.step; len(step.Moved)+len(step.Spawned) > 0 {
		c.log.endStep()
	}
	c.markRuns()
	var res Result
	c.finish(b, src, &res)
	return res, nil
}

// Clear clears the runs on b, and creates no special; see [Rules.Clear].
func Clear(b *Board) Step { return Rules{}.Clear(b) }

// Clear is the first phase of a round. It clears every run on b at once, fires
// the specials among them, cracks crates and, with r.Specials, creates specials.
// Nothing falls. It reports this as round 1, or returns the zero Step if there
// is no run.
func (r Rules) Clear(b *Board) Step {
	c := newCascade(b, r)
	if c.markRuns(); c.struck > 0 {
		c.clear(&Result{})
		c.store(b)
	}
	return c.log.step
}

// A cascade is a field in the middle of a move.
//
// A round first strikes cells: those in runs, and then those that the specials
// among the struck cells reach. Only then does it clear them, so everything
// that it decides is decided on the board as the round found it.
type cascade struct {
	field
	rules *Rules
	log   *journal // nil when nobody wants the Steps

	marks    []mark  // by cell
	hits     []int32 // hits[:struck] are the struck cells
	struck   int
	from, to int // the swapped cells in round 1, else 0

	// Most moves touch a corner of the board, and these spare the rest.
	left, right int  // the empty cells lie in these columns,
	floor       int  // and none is below the row that starts at this cell
	unscanned   int  // every run starts before this cell
	caves       bool // an empty cell may be sheltered
}

type mark struct {
	state  state
	leaves Tile // what a struck cell holds once it is cleared
}

type state uint8

const (
	struck      state = 1 << iota // is in hits
	inRow                         // lies in a horizontal run
	inColumn                      // lies in a vertical run
	grouped                       // has been counted into a match
	spent                         // was used up by a combination, and does not fire
	rowSwept                      // a blast has taken its whole row
	columnSwept                   // a blast has taken its whole column
	sheltered                     // has a wall or a crate somewhere above it

	matched = inRow | inColumn
)

// cascadeSizes returns the lengths of the slices of a cascade on b.
func cascadeSizes(b *Board) (tiles, marks, hits int) {
	return fieldSize(b), (margin + b.Rows() + 1) * (b.Cols() + 1), len(b.Cells()) + 1
}

// newCascade returns a cascade that keeps a journal.
func newCascade(b *Board, r Rules) *cascade {
	tiles, marks, hits := cascadeSizes(b)
	c := &cascade{rules: &r, marks: make([]mark, marks), hits: make([]int32, hits)}
	c.tiles = make([]Tile, tiles)
	c.start(b)
	c.log = newJournal(&c.field)
	return c
}

func (c *cascade) start(b *Board) {
	c.load(b)
	c.left, c.right, c.unscanned = c.cols, -1, c.end
	if c.gaps {
		c.left, c.right, c.floor = 0, c.cols-1, c.end-c.cols
	}
}

// lastRefill is the last round that refills with any colour.
const lastRefill = 100

// finish plays the round whose first cells are struck and all that follow it,
// and writes the outcome to b and res.
func (c *cascade) finish(b *Board, src rng.Source, res *Result) {
	for c.struck > 0 {
		c.clear(res)
		c.from, c.to = 0, 0
		c.fall()
		c.unscanned = c.floor + c.right + 1 // a new run holds a cell that has changed
		if res.Rounds <= lastRefill {
			c.refill(src, false)
		}
		c.markRuns()
		if res.Rounds > lastRefill && c.struck == 0 {
			c.refill(src, true)
		}
		if c.log != nil {
			c.log.endStep()
		}
	}
	c.store(b)
	if c.log != nil {
		res.Steps = c.log.steps
	}
}

// strike adds a tile or a crate to those that the round clears or cracks.
func (c *cascade) strike(i int, cause Cause, by int) {
	if c.marks[i].state&struck != 0 {
		return
	}
	c.marks[i].state |= struck
	c.hits[c.struck] = int32(i)
	c.struck++
	if c.log != nil {
		c.log.strike(i, cause, by)
	}
}

// pointsPerTile is multiplied by the number of the round.
const pointsPerTile = 10

// clear begins a round: it follows the struck cells to all that they reach,
// removes the lot, and counts it in res.
func (c *cascade) clear(res *Result) {
	if c.log != nil || c.rules.Specials && c.struck > 3 {
		c.groupMatches()
	}
	if c.specials {
		c.fire()
	}
	crates := 0
	if c.terrain {
		crates = c.crack(res)
	}
	cleared := c.struck - crates
	res.Rounds++
	score := pointsPerTile * int64(cleared) * int64(res.Rounds)
	res.Cleared += cleared
	res.Score += score
	if c.log != nil {
		c.log.clear(res.Rounds, score, c.hits[:c.struck], c.marks)
	}
	c.remove(&res.ByColor)
	res.ByColor[0] -= crates
}

// remove gives each struck cell what it leaves, and counts what it held.
func (c *cascade) remove(byColor *[MaxColors + 1]int) {
	tiles, marks, left, right, floor := c.tiles, c.marks, c.left, c.right, c.floor
	for _, hit := range c.hits[:c.struck] {
		i := int(hit)
		byColor[tiles[i]&colorBits]++
		tiles[i], marks[i] = marks[i].leaves, mark{}
		col := c.pos(i).Col
		left, right, floor = min(left, col), max(right, col), max(floor, i-col)
	}
	c.left, c.right, c.floor, c.struck = left, right, floor, 0
}

// crack strikes the crates next to matched tiles, takes a layer from every
// struck crate, and returns how many there are.
func (c *cascade) crack(res *Result) (crates int) {
	for k := 0; k < c.struck; k++ {
		i := int(c.hits[k])
		switch t := c.tiles[i]; {
		case c.marks[i].state&matched != 0:
			for _, j := range [...]int{i - c.stride, i - 1, i + 1, i + c.stride} {
				if c.tiles[j] > Wall {
					c.strike(j, CauseMatch, j)
				}
			}
		case t == Wall+layer:
			crates++
			res.Crates++
		case t > Wall:
			crates++
			c.marks[i].leaves = t - layer
		}
	}
	return crates
}
