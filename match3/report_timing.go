package match3

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// Starts returns a delay for each tile of the Step's Moved and Spawned. If all tiles start
// at once, those that slide overlap. With these delays, no two sprites are in the same
// cell at once, or cross on a diagonal.
//
// Time is in beats, from 0. A sprite waits on the first cell of its Path. Then it follows
// the path without a stop, at one row in each beat. A jump takes one beat too. A new tile
// whose Path starts on the board is not there until its start.
//
// With portals, two sprites may still overlap. That happens if a portal leads them round
// in a circle or lets one overtake the other, so that each would have to wait for the other.
//
// Starts takes time in proportion to the number of cells that the sprites pass.
func (s Step) Starts() (moved, spawned []int) {
	// No real path starts higher than the longest queue, or ends below the largest board.
	t := timetable{columns: map[int]*column{}, topRow: -toEdge - len(s.Spawned)}
	t.sprites = make([]sprite, 0, len(s.Moved)+len(s.Spawned))
	legs := 0
	for _, d := range s.Moved {
		legs += len(d.Path)
	}
	for _, n := range s.Spawned {
		legs += len(n.Path)
	}
	t.legs = make([]leg, 0, legs)
	for _, d := range s.Moved {
		t.addSprite(d.Path, d.Jumps, true)
	}
	for _, n := range s.Spawned {
		t.addSprite(n.Path, n.Jumps, len(n.Path) > 0 && n.Path[0].Row < 0)
	}
	t.findVisitors()
	starts := make([]int, len(t.sprites))
	for k := range t.sprites {
		t.schedule(k)
		starts[k] = t.sprites[k].start
	}
	return slices.Clip(starts[:len(s.Moved)]), starts[len(s.Moved):]
}

// A timetable lets sprites use each place in turn. A place is a cell, or the point between
// two columns that a sliding tile passes.
type timetable struct {
	sprites []sprite
	legs    []leg           // the memory of all the sprites' routes
	columns map[int]*column // by twice the column; the odd numbers lie between two columns
	topRow  int
}

type sprite struct {
	route     []leg
	waits     bool // it is on the first place of its route until its start
	scheduled bool
	start     int
}

// A leg is a part of a route that goes straight down. The sprite reaches the first row so
// many beats after its start, and each further row one beat later.
type leg struct {
	column      *column
	first, last int32 // rows
	beats       int
}

func (l leg) places() []place {
	return l.column.places[l.first-l.column.first : l.last-l.column.first+1]
}

// A column holds the places of a range of rows.
type column struct {
	first, last int32 // rows
	places      []place
}

type place struct {
	waiting  int32   // 1 + the sprite that waits here at the beginning, or 0
	visits   int32   // how many sprites come here
	free     int     // the beat from which no scheduled sprite is here
	visitors []int32 // the sprites that come here; only kept if a sprite comes to rest here
}

func (t *timetable) addSprite(path []grid.Pos, jumps []int, waits bool) {
	begin, beats := len(t.legs), 0
	addLeg := func(doubledCol, first, last int) {
		l := leg{t.columns[doubledCol], int32(min(max(first, t.topRow), toEdge)), int32(min(max(last, t.topRow), toEdge)), beats}
		if l.column == nil {
			l.column = &column{first: l.first, last: l.last}
			t.columns[doubledCol] = l.column
		}
		l.column.first, l.column.last = min(l.column.first, l.first), max(l.column.last, l.last)
		t.legs, beats = append(t.legs, l), beats+int(l.last-l.first)
	}
	for k, to := range path {
		from, first := path[max(k-1, 0)], to.Row
		switch {
		case k == 0:
		case len(jumps) > 0 && jumps[0] == k:
			beats, jumps = beats+1, jumps[1:]
		case from.Col != to.Col:
			beats++
			addLeg(from.Col+to.Col, from.Row, from.Row)
		default:
			beats, first = beats+1, min(from.Row+1, to.Row)
		}
		addLeg(2*to.Col, first, to.Row)
	}
	t.sprites = append(t.sprites, sprite{route: t.legs[begin:], waits: waits})
}

// restingPlace returns the last place of a route that is not empty.
func (s *sprite) restingPlace() *place {
	places := s.route[len(s.route)-1].places()
	return &places[len(places)-1]
}

// findVisitors makes the places, and notes which sprites wait on them or come to them.
func (t *timetable) findVisitors() {
	for _, c := range t.columns {
		c.places = make([]place, c.last-c.first+1)
	}
	for _, l := range t.legs {
		places := l.places()
		for i := range places {
			places[i].visits++
		}
	}
	for k, s := range t.sprites {
		if len(s.route) == 0 {
			continue
		}
		if s.waits {
			s.route[0].places()[0].waiting = int32(k + 1)
		}
		if p := s.restingPlace(); p.visitors == nil {
			p.visitors = make([]int32, 0, p.visits)
		}
	}
	for k, s := range t.sprites {
		for _, l := range s.route {
			places := l.places()
			for i := range places {
				if p := &places[i]; p.visitors != nil {
					p.visitors = append(p.visitors, int32(k))
				}
			}
		}
	}
}

// schedule gives sprite k the earliest start at which its route is free. The sprites that
// wait on its route go first. So do the sprites that pass the place where it will rest.
func (t *timetable) schedule(k int) {
	s := &t.sprites[k]
	if s.scheduled || len(s.route) == 0 {
		return
	}
	s.scheduled = true
	for _, l := range s.route {
		places := l.places()
		for i := range places {
			if other := int(places[i].waiting) - 1; other >= 0 && !t.sprites[other].scheduled {
				t.schedule(other)
			}
		}
	}
	for _, other := range s.restingPlace().visitors {
		t.schedule(int(other))
	}
	for _, l := range s.route {
		places := l.places()
		for i := range places {
			s.start = max(s.start, places[i].free-l.beats-i)
		}
	}
	for _, l := range s.route {
		places := l.places()
		for i := range places {
			places[i].free = s.start + l.beats + i + 1
		}
	}
}
