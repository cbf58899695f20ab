package link

// checkpoints holds copies of the positions that led to the current one, so that the
// search can go back. If they do not all fit in its memory, it holds one position for
// every interval moves.
type checkpoints struct {
	boards   [][]Tile
	interval int
}

func newCheckpoints(b *Board, memory int) checkpoints {
	n := len(b.Cells())
	capacity := max(memory/max(n, 1), 1)
	c := checkpoints{interval: n/2/capacity + 1}
	c.save(0, b)
	return c
}

// save records that b is the position after n moves.
func (c *checkpoints) save(n int, b *Board) {
	if n%c.interval != 0 {
		return
	}
	i := n / c.interval
	if i == len(c.boards) {
		c.boards = append(c.boards, nil)
	}
	c.boards[i] = append(c.boards[i][:0], b.Cells()...)
}

// latest returns the last stored position that is at most n moves from the start, and
// the number of moves that led to it.
func (c *checkpoints) latest(n int) (moves int, cells []Tile) {
	return n - n%c.interval, c.boards[n/c.interval]
}
