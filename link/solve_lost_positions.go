package link

// lostPositions is a set of positions that cannot be cleared. It stores whole boards,
// because two positions could have the same hash. When it is full, it forgets them all.
type lostPositions struct {
	boards      map[string]struct{}
	size, limit int // in bytes
}

func (l *lostPositions) has(b *Board) bool {
	_, ok := l.boards[string(b.Cells())]
	return ok
}

func (l *lostPositions) add(b *Board) {
	const overhead = 64 // the map's slot, and the rounding of the key's size
	cost := len(b.Cells()) + overhead
	if l.size += cost; l.boards == nil || l.size > l.limit {
		l.boards, l.size = map[string]struct{}{}, cost
	}
	l.boards[string(b.Cells())] = struct{}{}
}
