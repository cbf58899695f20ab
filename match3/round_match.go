package match3

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/word"
)

// A Match is a run of three or more tiles of one colour, together with every
// run that is joined to it by a shared cell. In a level with flyers, a square of
// 2x2 counts as a run does. Stripes, bombs, flyers and locked tiles match by
// their colour; rainbows never match.
type Match struct {
	Color int        `json:"color"`
	Cells []grid.Pos `json:"cells"` // in reading order
	// Longest is the length of the longest run, or 2 if there are only squares.
	// It is less than len(Cells) unless the match is one straight run.
	Longest int `json:"longest"`
}

// Matches returns the matches on b, in the reading order of their first cells.
func Matches(b *Board) []Match {
	w := borrowFor(b, Rules{})
	w.markMatches()
	w.groupMatches()
	return onlyStep(w.giveBack(nil)).Matches
}

// runs looks at eight cells at a time, from i on and before end, until some are
// the first of three in a line with one colour. It returns the index of those
// eight, and flags the lanes whose lines lead across, and down.
func (f *field) runs(i, end int) (at int, across, down uint64) {
	for ; i < end; i += 64 {
		row, below, below2 := f.window(i), f.window(i+f.stride), f.window(i+2*f.stride)
		for k, n := uint(0), uint(min(end-i, 64)); k < n; k += 8 {
			k := int(k & 56) // changes nothing, but shows the compiler that k is in the window
			t := word.Load(row[k:])
			differAcross := colored((t ^ word.Load(row[k+1:])) | (t ^ word.Load(row[k+2:])))
			differDown := colored((t ^ word.Load(below[k:])) | (t ^ word.Load(below2[k:])))
			if starts := colored(t) &^ (differAcross & differDown) & flags; starts != 0 {
				return i + k, starts &^ differAcross, starts &^ differDown
			}
		}
	}
	return end, 0, 0
}

// corners flags those of the eight cells from i on that are the top left of a square.
func (f *field) corners(i int) uint64 {
	row, below := f.window(i), f.window(i+f.stride)
	t := row.word(0)
	return colored(t) &^ colored((t^row.word(1))|(t^below.word(0))|(t^below.word(1))) & flags
}

// square returns the cells of the square whose top left is i.
func (f *field) square(i int) [4]int { return [...]int{i, i + 1, i + f.stride, i + f.stride + 1} }

// completing returns the colours that would put cell i in a match.
func (f *field) completing(i int) (set colorSet) {
	for _, step := range [...]int{1, f.stride} {
		line := [...]Tile{f.color(i - 2*step), f.color(i - step), f.color(i + step), f.color(i + 2*step)}
		for k := range 3 {
			if line[k] == line[k+1] {
				set |= 1 << line[k]
			}
		}
	}
	if f.squares {
		for _, d := range [...][2]int{{-1, -f.stride}, {1, -f.stride}, {-1, f.stride}, {1, f.stride}} {
			if color := f.color(i + d[0] + d[1]); color == f.color(i+d[0]) && color == f.color(i+d[1]) {
				set |= 1 << color
			}
		}
	}
	return set &^ 1 // cells without a colour are alike, but no match
}

func (f *field) inMatch(i int) bool { return f.completing(i).has(f.color(i)) }

// markAll strikes what a round takes when nothing has fallen before it.
func (c *cascade) markAll() {
	if c.course != nil {
		c.markExits()
	}
	c.markMatches()
}

// markMatches strikes every tile that lies in a match.
func (c *cascade) markMatches() {
	before := c.struck
	for i := c.first; i < c.unscanned; i += 8 {
		var found finds
		i, found.across, found.down = c.runs(i, c.unscanned)
		for found.any() {
			var bit, down int
			bit, down, found = found.next()
			// down is 0 or 1, and picks the step (1 or stride) and the state
			// (inRow or inColumn) without a branch that would be hard to predict.
			c.markLine(i+lane(bit), 3, 1+down*c.cols, inRow<<down)
		}
	}
	if c.squares {
		c.markSquares()
	}
	c.unscanned = 0
	if c.by != nil { // a report, a flyer or a mechanic could tell the order
		slices.Sort(c.hits[before:c.struck])
	}
}

func (c *cascade) markSquares() {
	for i := c.first; i < c.unscanned; i += 8 {
		for found := (finds{across: c.corners(i)}); found.any(); {
			var bit int
			bit, _, found = found.next()
			c.markLine(i+lane(bit), 2, 1, inSquare)
			c.markLine(i+lane(bit)+c.stride, 2, 1, inSquare)
		}
	}
}

// markLine strikes cells in a line. It writes each to the end of the list but
// counts only a new one, which is quicker than a branch.
func (c *cascade) markLine(i, length, step int, line state) {
	marks, hits, n := c.marks, c.hits, c.struck
	for range length {
		hits[n] = int32(i)
		n += int(^marks[i].state & struck) // struck is bit 0
		marks[i].state |= struck | line
		i += step
	}
	c.struck = n
}

// A shape is what decides the special that a match creates, and its cell.
type shape struct {
	cells    []int32
	color    Tile
	crossing int  // the first cell that lies in two runs, or 0
	square   bool // it has one

	// The longest run, or the first of several.
	longest, start, step, middle int
}

// groupMatches joins the marked runs and squares into matches, reports them, and
// settles the specials that they leave behind.
func (c *cascade) groupMatches() {
	queue := room[int32](c.struck)
	for _, i := range c.hits[:c.struck] {
		if state := c.marks[i].state; state&matched != 0 && state&grouped == 0 {
			m := c.matchAt(int(i), queue)
			if c.log != nil {
				c.log.match(m)
			}
			if len(m.cells) > 3 || c.hooks() != nil {
				c.create(m)
			}
		}
	}
}

// matchAt spreads from a matched cell along runs and squares, and returns the
// match that it finds, with its cells in queue.
func (c *cascade) matchAt(start int, queue []int32) shape {
	m := shape{cells: queue[:0], color: c.color(start), longest: 2}
	join := func(i int) {
		if c.color(i) == m.color && c.marks[i].state&grouped == 0 {
			c.marks[i].state |= grouped
			m.cells = m.cells[:len(m.cells)+1]
			m.cells[len(m.cells)-1] = int32(i)
		}
	}
	join(start)
	for k := 0; k < len(m.cells); k++ {
		i := int(m.cells[k])
		state := c.marks[i].state
		if state&crossed == crossed && (m.crossing == 0 || i < m.crossing) {
			m.crossing = i
		}
		for down, step := range [...]int{1, c.stride} {
			if state&(inRow<<down) != 0 {
				join(i - step)
				join(i + step)
				c.measure(&m, i, step)
			}
		}
		if state&inSquare == 0 {
			continue
		}
		m.square = true
		for _, corner := range c.square(i - c.stride - 1) { // of the four squares that could hold i
			if c.corners(corner)&firstFlag != 0 {
				for _, j := range c.square(corner) {
					join(j)
				}
			}
		}
	}
	return m
}

// measure notes the run through cell i, if it starts there and is m's longest.
func (f *field) measure(m *shape, i, step int) {
	if f.color(i-step) == m.color {
		return
	}
	length := 3
	for f.color(i+length*step) == m.color {
		length++
	}
	if length > m.longest || length == m.longest && i < m.start {
		m.longest, m.start, m.step, m.middle = length, i, step, i+(length-1)/2*step
	}
}
