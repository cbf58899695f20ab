package link

// A lostSet holds positions that cannot be cleared. It keeps them whole, because a
// hash could mistake one for another, and forgets them all when it is full.
type lostSet struct {
	boards      map[string]struct{}
	size, limit int // in bytes
	buffer      []byte
}

func (l *lostSet) key(b *Board) []byte {
	l.buffer = l.buffer[:0]
	for _, t := range b.Cells() {
		l.buffer = append(l.buffer, byte(t))
	}
	return l.buffer
}

func (l *lostSet) has(b *Board) bool {
	if len(l.boards) == 0 {
		return false
	}
	_, ok := l.boards[string(l.key(b))]
	return ok
}

func (l *lostSet) add(b *Board) {
	const overhead = 64 // the map's slot, and the rounding of the key's size
	cost := len(b.Cells()) + overhead
	if l.size += cost; l.boards == nil || l.size > l.limit {
		l.boards, l.size = map[string]struct{}{}, cost
	}
	l.boards[string(l.key(b))] = struct{}{}
}

// A trail holds positions along the line of play, to go back to. If they do not
// all fit in its memory, it holds them at even intervals.
type trail struct {
	boards   [][]Tile
	interval int
}

func newTrail(b *Board, memory int) trail {
	n := len(b.Cells())
	room := max(memory/max(n, 1), 1)
	t := trail{interval: n/2/room + 1}
	t.save(0, b)
	return t
}

// save notes that b is the position after n moves.
func (t *trail) save(n int, b *Board) {
	if n%t.interval != 0 {
		return
	}
	i := n / t.interval
	if i == len(t.boards) {
		t.boards = append(t.boards, nil)
	}
	t.boards[i] = append(t.boards[i][:0], b.Cells()...)
}

// latest returns the last position held from the first n moves, and how many led to it.
func (t *trail) latest(n int) (moves int, cells []Tile) {
	return n - n%t.interval, t.boards[n/t.interval]
}
