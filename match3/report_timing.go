package match3

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// Starts returns a start time for each of the Step's Moved and Spawned, with
// which no two sprites are in one cell at once or cross on a diagonal. Where
// tiles slide, starting them all together does not give that.
//
// Time is in ticks, from 0. A sprite waits on the first cell of its Path and then
// follows it without a stop, at one row a tick; a jump takes one tick too. A new
// tile whose Path starts on the board is not there until its start.
//
// A portal can make each of two tiles wait for the other: it leads them round in
// a ring, or lets one overtake. Then two sprites may pass through each other.
func (s Step) Starts() (moved, spawned []int) {
	t := timetable{leaves: map[grid.Pos]int{}, visitors: map[grid.Pos][]int{}, free: map[grid.Pos]int{}}
	for _, d := range s.Moved {
		t.add(d.Path, d.Jumps, true)
	}
	for _, n := range s.Spawned {
		t.add(n.Path, n.Jumps, len(n.Path) > 0 && n.Path[0].Row < 0)
	}
	t.starts, t.seen = make([]int, len(t.routes)), make([]bool, len(t.routes))
	for k := range t.routes {
		t.schedule(k)
	}
	return slices.Clip(t.starts[:len(s.Moved)]), t.starts[len(s.Moved):]
}

// A timetable lets sprites use each place in turn. A place is a cell or the
// point between two, so its row and column are doubled.
type timetable struct {
	routes   [][]stop
	leaves   map[grid.Pos]int   // the sprite that waits on a place at first
	visitors map[grid.Pos][]int // all that come by it
	free     map[grid.Pos]int   // the tick from which it is free of those scheduled
	starts   []int
	seen     []bool
}

// A stop is a place that a sprite reaches so many ticks after its start.
type stop struct {
	place grid.Pos
	after int
}

func (t *timetable) add(path []grid.Pos, jumps []int, waits bool) {
	var route []stop
	ticks := 0
	visit := func(row, col int) { route = append(route, stop{grid.Pos{Row: row, Col: col}, ticks}) }
	for k, to := range path {
		switch from := path[max(k-1, 0)]; {
		case k == 0:
		case slices.Contains(jumps, k):
			ticks++
		case from.Col != to.Col:
			ticks++
			visit(from.Row+to.Row, from.Col+to.Col)
		default:
			for row := max(from.Row, -far) + 1; row < min(to.Row, far); row++ {
				ticks++
				visit(2*row, 2*to.Col)
			}
			ticks++
		}
		visit(2*to.Row, 2*to.Col)
	}
	sprite := len(t.routes)
	t.routes = append(t.routes, route)
	for k, s := range route {
		t.visitors[s.place] = append(t.visitors[s.place], sprite)
		if k == 0 && waits {
			t.leaves[s.place] = sprite
		}
	}
}

// schedule gives a sprite the earliest start at which its route is free. Those
// that wait on its route go first, and so do those that cross where it will rest.
func (t *timetable) schedule(sprite int) {
	route := t.routes[sprite]
	if t.seen[sprite] || len(route) == 0 {
		return
	}
	t.seen[sprite] = true
	for _, s := range route {
		if other, ok := t.leaves[s.place]; ok {
			t.schedule(other)
		}
	}
	for _, other := range t.visitors[route[len(route)-1].place] {
		t.schedule(other)
	}
	for _, s := range route {
		t.starts[sprite] = max(t.starts[sprite], t.free[s.place]-s.after)
	}
	for _, s := range route {
		t.free[s.place] = t.starts[sprite] + s.after + 1
	}
}
