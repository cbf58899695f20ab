package anim

// A list is a linked list of the actors, the tweens or the effects of a timeline, in the
// order in which the scripts added them. So the items of stages that have not begun are at
// the end, and a frame never visits them. A slice would copy those items whenever it grew
// or lost an early item, and a long cascade has hundreds of thousands.
type list[E any] struct {
	first, last *node[E]
	spare       []node[E] // nodes are allocated in blocks
}

type node[E any] struct {
	item E
	next *node[E]
}

// add appends an item, and returns its address in the list.
func (l *list[E]) add(item E) *E {
	if len(l.spare) == 0 {
		l.spare = make([]node[E], 32)
	}
	n := &l.spare[0]
	n.item, l.spare = item, l.spare[1:]
	if l.last == nil {
		l.first = n
	} else {
		l.last.next = n
	}
	l.last = n
	return &n.item
}

// remove removes n, and returns the node after it. before is the node before n, or nil.
func (l *list[E]) remove(before, n *node[E]) (next *node[E]) {
	next, *n = n.next, node[E]{} // the block of n must not keep other blocks alive
	if before == nil {
		l.first = next
	} else {
		before.next = next
	}
	if next == nil {
		l.last = before
	}
	return next
}

// sweep visits the items in order, until one has not begun. It removes each item for which
// update returns false.
func (l *list[E]) sweep(begun, update func(*E) bool) {
	var before *node[E]
	for n := l.first; n != nil && begun(&n.item); {
		if update(&n.item) {
			before, n = n, n.next
		} else {
			n = l.remove(before, n)
		}
	}
}
