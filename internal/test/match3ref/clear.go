package match3ref

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// A round gathers its hits before any cell changes.
type round struct {
	*Game
	hits     []match3.Hit // with only Pos, Cause and By
	reached  map[grid.Pos]bool
	replaced map[grid.Pos]bool
	groups   []group
	matched  map[grid.Pos]bool
	swapped  []grid.Pos // To and From, in the first round of a swap
	rainbow  bool       // one has fired
}

func (g *Game) newRound() *round {
	return &round{Game: g, reached: map[grid.Pos]bool{}, replaced: map[grid.Pos]bool{}, matched: map[grid.Pos]bool{}}
}

func (r *round) hit(p grid.Pos, cause match3.Cause, by grid.Pos) {
	if !r.reached[p] {
		r.hits, r.reached[p] = append(r.hits, match3.Hit{Pos: p, Cause: cause, By: by}), true
	}
}

// yields reports whether a "blast", or a "match" next to p, does anything to it.
func (g *Game) yields(p grid.Pos, to string) bool {
	t := g.at(p)
	return t.Layers() > 0 || t.Movable() && to == "blast" || slices.Contains(g.piece(t).HitBy, to)
}

func (r *round) blow(p grid.Pos, cause match3.Cause, by grid.Pos) {
	if r.yields(p, "blast") {
		r.hit(p, cause, by)
	}
}

func (r *round) hitExits() {
	for p := range r.Cells.All() {
		if r.parked(p) {
			r.hit(p, match3.CauseExit, p)
		}
	}
}

func (r *round) hitExitsAndMatches() {
	r.hitExits()
	r.groups = r.findGroups()
	for _, p := range slices.Concat(r.groups...).cells() {
		r.hit(p, match3.CauseMatch, p)
		r.matched[p] = true
	}
}

// goes reports whether a cell that was hit loses a tile.
func (r *round) goes(p grid.Pos) bool {
	return r.at(p).Movable() && r.cell(p).Lock == 0 && !r.replaced[p]
}

// describe completes a hit.
func (r *round) describe(h match3.Hit) match3.Hit {
	c := r.cell(h.Pos)
	_, layers := c.Tile.Piece()
	h.Tile, h.Stays = c.Tile, h.Cause != match3.CauseExit && (c.Lock > 0 || layers > 1 || c.Tile.Layers() > 1)
	return h
}

// chain follows the hits a wave at a time: the mechanics hear of them, the
// matched tiles hit the obstacles next to them, and the specials fire.
func (r *round) chain() {
	for done := 0; done < len(r.hits); {
		wave := r.hits[done:]
		done = len(r.hits)
		for _, h := range wave {
			for _, m := range r.wild() {
				if m.Hit != nil && !r.replaced[h.Pos] {
					m.Hit(&turn{game: r.Game, name: m.Name, round: r, by: &h.Pos}, r.describe(h))
				}
			}
		}
		for _, h := range wave {
			for _, d := range []grid.Dir{grid.Up, grid.Left, grid.Right, grid.Down} {
				if q := h.Pos.Step(d); r.matched[h.Pos] && r.goes(h.Pos) && r.yields(q, "match") {
					r.hit(q, match3.CauseMatch, q)
				}
			}
		}
		for _, h := range wave {
			if r.goes(h.Pos) && h.Cause != match3.CauseCombo {
				r.fire(h.Pos)
			}
		}
	}
}

// made returns what the matches leave.
func (r *round) made() (all []match3.Spawn) {
	var matches []match3.Match
	for _, g := range r.groups {
		r.step.Matches = append(r.step.Matches, r.match(g))
		if !slices.ContainsFunc(g.cells(), func(p grid.Pos) bool { return r.cell(p).Lock > 0 }) {
			all, matches = append(all, r.creates(g)), append(matches, r.match(g))
		}
	}
	for i, s := range all {
		made := match3.Cell{Tile: s.Tile}
		for _, m := range r.wild() {
			if m.Make == nil {
				continue
			}
			c := m.Make(&turn{game: r.Game, name: m.Name, round: r}, matches[i], made)
			if c.Jelly = 0; r.allows(c.Tile) && c.Tile != match3.Wall {
				made = tidy(c)
			}
		}
		all[i] = match3.Spawn{Pos: s.Pos, Tile: made.Tile, Lock: made.Lock, Tag: made.Tag}
	}
	return all
}

// clear plays the round up to the fall.
func (r *round) clear() {
	made := r.made()
	r.chain()
	s := &r.step
	for _, h := range r.hits {
		if !r.replaced[h.Pos] {
			r.apply(r.describe(h))
		}
	}
	for _, m := range made {
		if m.Tile != match3.Empty && r.at(m.Pos) == match3.Empty {
			r.put(m.Pos, match3.Cell{Tile: m.Tile, Lock: m.Lock, Tag: m.Tag})
			s.Created = append(s.Created, m)
		}
	}
	byPos := func(a, b match3.Spawn) int { return readingOrder(a.Pos, b.Pos) }
	slices.SortFunc(s.Created, byPos)
	slices.SortFunc(s.Cracked, byPos)
	slices.SortFunc(s.Peeled, readingOrder)

	r.clears++
	if !slices.ContainsFunc(r.hits, func(h match3.Hit) bool { return h.Cause != match3.CauseExit }) {
		return
	}
	r.res.Rounds, r.res.Cleared = r.res.Rounds+1, r.res.Cleared+len(s.Cleared)
	s.Round = r.res.Rounds
	points := int64(10 * len(s.Cleared) * s.Round)
	for _, m := range r.Mechanics {
		if m.Score != nil {
			points = m.Score(&turn{game: r.Game, readOnly: true}, s.Round, len(s.Cleared), points)
		}
	}
	r.addScore(points)
}

// apply takes a layer of the lock, else of the crate or the piece, else the tile.
func (r *round) apply(h match3.Hit) {
	s, c := &r.step, r.cell(h.Pos)
	kind, layers := c.Tile.Piece()
	switch {
	case c.Lock > 0:
		c.Lock--
		s.Peeled = append(s.Peeled, h.Pos)
	case h.Stays && kind > 0:
		c.Tile = match3.PieceTile(kind, layers-1)
	case h.Stays:
		c.Tile = match3.Crate(c.Tile.Layers() - 1)
	case kind > 0:
		r.res.Pieces[kind]++
		r.add(r.piece(c.Tile).Name, 1)
	case c.Tile.Layers() > 0:
		r.res.Crates++
		r.crates++
	default:
		s.Cleared = append(s.Cleared, h)
		r.res.ByColor[c.Tile.Color()]++
		r.cleared[c.Tile.Color()]++
		if c.Jelly > 0 {
			c.Jelly--
			s.Jelly = append(s.Jelly, h.Pos)
		}
	}
	if !h.Stays {
		c = match3.Cell{Jelly: c.Jelly}
	}
	r.Cells.Set(h.Pos, c)
	if h.Cause == match3.CauseExit {
		s.Collected = append(s.Collected, h)
	} else if !h.Tile.Movable() {
		s.Cracked = append(s.Cracked, match3.Spawn{Pos: h.Pos, Tile: c.Tile})
	}
}
