package match3

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// A Match is a run of three or more tiles of one colour, together with every
// run that is joined to it by a shared cell. Stripes and bombs match by their
// colour; rainbows never match.
type Match struct {
	Color   int        `json:"color"`
	Cells   []grid.Pos `json:"cells"`   // in reading order
	Longest int        `json:"longest"` // the length of the longest run; less than len(Cells) if runs cross
}

// Matches returns the matches on b, in the reading order of their first cells.
func Matches(b *Board) []Match {
	c := newCascade(b, Rules{})
	c.markRuns()
	c.groupMatches()
	return c.log.step.Matches
}

// runs looks at eight cells at a time, from i on and before end, until some are
// the first of three in a line with one colour. It returns the index of those
// eight, and flags the lanes whose lines lead across, and down.
func (f *field) runs(i, end int) (at int, across, down uint64) {
	for ; i < end; i += 64 {
		row, below, below2 := f.window(i), f.window(i+f.stride), f.window(i+2*f.stride)
		for k, n := uint(0), uint(min(end-i, 64)); k < n; k += 8 {
			k := int(k & 56) // which spares the bounds checks
			t := eight(row[k:])
			differAcross := colored((t ^ eight(row[k+1:])) | (t ^ eight(row[k+2:])))
			differDown := colored((t ^ eight(below[k:])) | (t ^ eight(below2[k:])))
			if starts := colored(t) &^ (differAcross & differDown) & flags; starts != 0 {
				return i + k, starts &^ differAcross, starts &^ differDown
			}
		}
	}
	return end, 0, 0
}

// completing returns the colours that would put cell i in a run.
func (f *field) completing(i int) (set colorSet) {
	for _, step := range [...]int{1, f.stride} {
		line := [...]Tile{f.color(i - 2*step), f.color(i - step), f.color(i + step), f.color(i + 2*step)}
		for k := range 3 {
			if line[k] == line[k+1] {
				set |= 1 << line[k]
			}
		}
	}
	return set &^ 1
}

func (f *field) inRun(i int) bool { return f.completing(i).has(f.color(i)) }

// markRuns strikes every tile that lies in a run.
func (c *cascade) markRuns() {
	before := c.struck
	for i := c.first; i < c.unscanned; i += 8 {
		var found finds
		for i, found.across, found.down = c.runs(i, c.unscanned); found.any(); {
			var bit, down int
			bit, down, found = found.next()
			c.markThree(i+bit>>3, 1+down*c.cols, inRow*state(1+down))
		}
	}
	if c.log != nil {
		slices.Sort(c.hits[before:c.struck])
	}
}

// markThree strikes three cells in a line. It writes each to the end of the list
// but counts only a new one, which is quicker than a branch.
func (c *cascade) markThree(i, step int, line state) {
	marks, hits, n := c.marks, c.hits, c.struck
	for range 3 {
		hits[n] = int32(i)
		n += int(^marks[i].state & struck)
		marks[i].state |= struck | line
		i += step
	}
	c.struck = n
}

// A shape is what decides the special that a match creates, and its cell.
type shape struct {
	cells    []int32
	longest  int // the length of the longest run
	middle   int // of that run
	crossing int // the first cell that lies in two runs, or 0
}

// groupMatches joins the marked runs into matches, reports them, and settles
// the specials that they leave behind.
func (c *cascade) groupMatches() {
	queue := room[int32](c.struck)
	for _, i := range c.hits[:c.struck] {
		if state := c.marks[i].state; state&matched != 0 && state&grouped == 0 {
			m := c.matchAt(int(i), queue)
			if c.log != nil {
				c.log.match(m)
			}
			if c.rules.Specials && len(m.cells) > 3 {
				c.create(m)
			}
		}
	}
}

// matchAt spreads from a matched cell along runs, and returns the match that it
// finds, with its cells in queue.
func (c *cascade) matchAt(start int, queue []int32) shape {
	m, color := shape{cells: append(queue[:0], int32(start))}, c.color(start)
	c.marks[start].state |= grouped
	for k := 0; k < len(m.cells); k++ {
		i := int(m.cells[k])
		state := c.marks[i].state
		if state&matched == matched && (m.crossing == 0 || i < m.crossing) {
			m.crossing = i
		}
		for down, step := range [...]int{1, c.stride} {
			if state&(inRow<<down) == 0 {
				continue
			}
			for _, j := range [...]int{i - step, i + step} {
				if c.color(j) == color && c.marks[j].state&grouped == 0 {
					c.marks[j].state |= grouped
					m.cells = append(m.cells, int32(j))
				}
			}
			if c.color(i-step) != color { // i starts the run
				length := 3
				for c.color(i+length*step) == color {
					length++
				}
				if length > m.longest {
					m.longest, m.middle = length, i+(length-1)/2*step
				}
			}
		}
	}
	return m
}
