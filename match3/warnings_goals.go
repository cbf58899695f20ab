package match3

import (
	"cmp"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A tasks value holds the things that count toward one goal, and what each costs in hammers.
type tasks struct {
	all   []task
	stuck []grid.Pos // the cells of the tasks that cannot be done without hammers

	// needsTile is the rule by which the tasks need a tile on their cells, or "" if they need none.
	needsTile string
}

// A task is n units of a goal, each of which takes that many hammers.
type task struct{ n, hammers int }

func (ts *tasks) add(p grid.Pos, t task) {
	if t.n == 0 {
		return
	}
	ts.all = append(ts.all, t)
	if t.hammers > 0 {
		ts.stuck = append(ts.stuck, p)
	}
}

// doneWith returns the most units that can be done, if the hammers go to the cheapest tasks.
func (ts *tasks) doneWith(hammers int) int {
	slices.SortFunc(ts.all, func(a, b task) int { return cmp.Compare(a.hammers, b.hammers) })
	var done int32
	for _, t := range ts.all {
		if t.hammers == unbounded {
			break
		}
		if t.hammers > 0 {
			t.n = min(t.n, hammers/t.hammers)
			hammers -= t.n * t.hammers
		}
		done = saturatingAdd(done, t.n)
	}
	return int(done)
}

// costUnless returns 0 if play can do a task, and otherwise the hammers.
func costUnless(playCan bool, hammers int) int {
	if playCan {
		return 0
	}
	return hammers
}

// warnOfGoals warns of goals that ask for more than play can give.
func (s *reachability) warnOfGoals(w *engine.Warnings) {
	var breakable pieceSet
	for i, p := range s.Pieces {
		piece, _ := s.Piece(p.Name)
		if cost := s.hammersAnywhere(piece); cost < unbounded && cost <= s.Hammers.Count() {
			breakable |= 1 << (i + 1)
		}
	}
	comes := s.supply.addedWithin(s.MoveLimit.Count(), breakable&s.hittable())

	for _, q := range s.Goals.Tiles {
		tiles := engine.Where(s.cells, func(_ grid.Pos, c Cell) bool { return c.Tile.Color() == q.Color })
		if weights := s.Rules.Weights; q.Color <= len(weights) && weights[q.Color-1] == 0 && int(comes[q.Color]) < q.Count-len(tiles) {
			w.Addf("goals.tiles asks for %d of colour %d, which never comes: give it a weight above 0", q.Count, q.Color)
		}
	}

	crates := tasks{all: []task{{int(comes[crateSlot]), s.hammersAnywhere(Crate(1))}}}
	jelly := tasks{needsTile: "jelly goes only with a tile that is cleared on it"}
	covered := tasks{needsTile: "a cell is covered only when a tile is cleared on it"}
	var locks tasks
	for p, c := range s.cells.All() {
		if c.Tile.Kind() == KindCrate {
			crates.add(p, task{1, s.hammersFor(p, c.Tile)})
		}
		jelly.add(p, task{int(c.Jelly), costUnless(s.canClearTile(p), 1)})
		locks.add(p, task{int(c.Lock), costUnless(!s.blocked.At(p), 1)})
		if c.Floor == carpetFloor || c.Tile != Wall && c.Tile != Hole {
			covered.add(p, task{1, costUnless(c.Floor == carpetFloor || s.canClearTile(p), unbounded)})
		}
	}
	s.warnOfTasks(w, crates, s.Goals.Crates, "goals.crates", "crates")
	s.warnOfTasks(w, jelly, s.Goals.Jelly, "goals.jelly", "jelly")
	s.warnOfTasks(w, locks, s.Goals.Locks, "goals.locks", "locks")
	if m := s.mechanics.find(func(m *mechanic) bool { return m.mostCovered > 0 }); m != nil {
		s.warnOfTasks(w, covered, s.Goals.countGoal(m.coverCount), "goals.counts", "uncovered cells")
	}
	for i := range s.Pieces {
		s.warnOfPiece(w, i+1, comes.pieces(i+1))
	}
}

// warnOfTasks warns of a goal that neither play nor the level's hammers can meet.
func (s *reachability) warnOfTasks(w *engine.Warnings, ts tasks, goal int, key, what string) {
	tileless := slices.DeleteFunc(slices.Clone(ts.stuck), func(p grid.Pos) bool { return s.reached.At(p) || s.blocked.At(p) })
	switch {
	case ts.doneWith(s.Hammers.Count()) >= goal:
	case len(ts.stuck) == 0:
		w.Addf("%s cannot be met: play brings too few %s: lower the goal", key, what)
	case s.blocked.At(ts.stuck[0]) && s.cells.At(ts.stuck[0]).Tile.Kind() == KindPiece:
		w.Addf("%s cannot be met: no tile can be cleared on the %s at %s, because the %s at %v never leaves: move it, or lower the goal",
			key, what, engine.List(ts.stuck), s.pieceOf(s.cells.At(ts.stuck[0]).Tile).Name, ts.stuck[0])
	case ts.needsTile != "" && len(tileless) > 0:
		w.Addf("%s cannot be met: no tile reaches the %s at %s, and %s: leave a way down, or lower the goal", key, what, engine.List(tileless), ts.needsTile)
	case s.blasts > 0 && s.blasts < unbounded:
		w.Addf("%s cannot be met: no match can hit the %s at %s, and there are too few blasts: make room for a run there, or lower the goal", key, what, engine.List(ts.stuck))
	default:
		w.Addf("%s cannot be met: no match or blast can hit the %s at %s: make room for a run there, or lower the goal", key, what, engine.List(ts.stuck))
	}
}

// warnOfPiece warns of one kind of piece, of which at most comes are added during play.
func (s *reachability) warnOfPiece(w *engine.Warnings, kind, comes int) {
	piece := s.Pieces[kind-1]
	var ts tasks
	var onExits []grid.Pos
	for p, c := range s.cells.All() {
		if corner, _ := s.game.Extent(p); corner != p || s.pieceOf(c.Tile).Name != piece.Name {
			continue
		}
		ts.add(p, task{1, s.hammersFor(p, c.Tile)})
		if piece.Exits && s.isExit.At(p) {
			onExits = append(onExits, p)
		}
	}
	written, stuckInLayout := len(ts.all), ts.stuck
	cleared := ts.doneWith(s.Hammers.Count())
	arrival, enters := task{n: comes}, false
	if comes > 0 {
		arrival.hammers, enters = s.hammersForAdded(kind, &ts.stuck)
		ts.all = append(ts.all, arrival)
	}
	if piece.Endless && (written > 0 || comes > 0) {
		s.repeatHits(&ts, piece)
	}

	if len(onExits) > 0 {
		w.Addf(`the %s at %s begins on an exit, and leaves without the player's doing: move it, or change the layer "exits"`, piece.Name, engine.List(onExits))
	}
	if piece.Exits && len(ts.stuck) > 0 {
		w.Addf(`the %s at %s has no way to an exit: give it "falls" and a way down, or mark a cell on its way in the layer "exits"`, piece.Name, engine.List(ts.stuck))
		return
	}
	if slices.Contains(s.Goals.Clear, piece.Name) && cleared < written {
		s.warnOfUnhit(w, "goals.clear", piece, "at "+engine.List(stuckInLayout))
	}
	switch short := s.Goals.countGoal(piece.Name) - ts.doneWith(s.Hammers.Count()); {
	case short <= 0:
	case len(ts.stuck) > 0:
		s.warnOfUnhit(w, "goals.counts", piece, "at "+engine.List(ts.stuck))
	case arrival.hammers > 0:
		s.warnOfUnhit(w, "goals.counts", piece, "that appears during play")
	case enters:
		w.Addf("goals.counts cannot be met: the moves drop only %d of %q, which is %d too few: drop it more often, or raise move_limit", comes, piece.Name, short)
	default:
		w.Addf("goals.counts cannot be met: the moves add only %d of %q, which is %d too few: lower the goal", comes, piece.Name, short)
	}
}

// hammersForAdded returns the fewest hammers that it takes to remove a piece which is added
// during play, and whether such pieces enter at sources. It appends to stuck the sources
// from which play alone cannot remove them.
func (s *reachability) hammersForAdded(kind int, stuck *[]grid.Pos) (hammers int, enters bool) {
	thinnest := PieceTile(kind, maxPieceLayers)
	isKind := func(k token) bool {
		same := s.pieceOf(k.tile).Name == s.Pieces[kind-1].Name
		if same {
			thinnest = min(thinnest, k.tile)
		}
		return same
	}
	anywhere, entries := false, grid.New[bool](s.Rows, s.Cols)
	for _, k := range slices.Concat(s.becomes[:]...) {
		anywhere = isKind(k) || anywhere
	}
	everySource := false
	for _, a := range s.supply.additions {
		switch {
		case !isKind(a.token):
		case a.nextTo != 0:
			anywhere = true
		case a.sources == nil:
			everySource = true
		default:
			for _, p := range a.sources {
				entries.Set(p, true)
			}
		}
	}
	hammers = unbounded
	for _, p := range s.fallPaths.Sources() {
		if (everySource || entries.At(p)) && s.reached.At(p) {
			cost := s.hammersFor(p, thinnest)
			if hammers, enters = min(hammers, cost), true; cost > 0 {
				*stuck = append(*stuck, p)
			}
		}
	}
	if anywhere || !enters {
		hammers = min(hammers, s.hammersAnywhere(thinnest))
	}
	return hammers, enters
}

// repeatHits turns the tasks of an endless piece, which are one for each piece, into its hits.
func (s *reachability) repeatHits(ts *tasks, piece Piece) {
	pieces := ts.doneWith(unbounded)
	for i := range ts.all {
		ts.all[i].n = unbounded
	}
	if slices.Contains(piece.HitBy, "blast") {
		ts.all = append(ts.all, task{n: int(min(int64(pieces)*int64(s.blasts), unbounded))})
	}
}

func (s *reachability) warnOfUnhit(w *engine.Warnings, key string, piece Piece, where string) {
	if slices.Contains(piece.HitBy, "blast") && (s.blasts > 0 || s.Hammers.Count() > 0) {
		where += " often enough"
	}
	w.Addf("%s cannot be met: nothing can hit the %s %s: add to its hit_by, make room for a run, or allow specials", key, piece.Name, where)
}

// warnOfCountdown warns of tags that nothing can remove before they reach 0.
func (s *reachability) warnOfCountdown(w *engine.Warnings) {
	m := s.mechanics.find(func(m *mechanic) bool { return m.countsDown })
	if m == nil {
		return
	}
	soonest := s.MoveLimit.Count()
	cells := engine.Where(s.cells, func(p grid.Pos, c Cell) bool {
		if c.Tag == 0 || int(c.Tag) >= s.MoveLimit.Count() || !s.cannotBeRemoved(p, c) {
			return false
		}
		soonest = min(soonest, int(c.Tag))
		return true
	})
	if len(cells) > 0 {
		w.Addf("%s: nothing can remove the tag at %s, so the level cannot be won after move %d: remove the tag, or let something hit what carries it",
			m.name, engine.List(cells), soonest)
	}
}

// cannotBeRemoved reports whether neither play nor the level's hammers can remove what begins at p.
func (s *reachability) cannotBeRemoved(p grid.Pos, c Cell) bool {
	var cost int
	switch {
	case s.pieceOf(c.Tile).Endless:
		return true
	case c.Tile.Movable():
		cost = costUnless(!s.blocked.At(p), int(c.Lock)+1)
	default:
		cost = s.hammersFor(p, c.Tile)
	}
	return cost == unbounded || cost > s.Hammers.Count()
}
