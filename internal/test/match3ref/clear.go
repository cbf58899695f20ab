package match3ref

import (
	"slices"
	"strconv"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// A round gathers its hits before any cell changes.
type round struct {
	*Game
	hits      []match3.Hit // with only Pos, Cause and By
	reached   map[grid.Pos]bool
	cancelled map[grid.Pos]bool
	groups    []group
	matched   map[grid.Pos]bool
	swapped   []grid.Pos // To and From, in the first round of a swap
	blasts    []match3.Blast
	rainbow   bool // one has fired
}

func (g *Game) newRound() *round {
	return &round{Game: g, reached: map[grid.Pos]bool{}, cancelled: map[grid.Pos]bool{}, matched: map[grid.Pos]bool{}}
}

// hit adds a hit to the round. The first cell of a large piece takes the hits on all its cells.
func (r *round) hit(p grid.Pos, cause match3.Cause, by grid.Pos) {
	if by == p {
		by = r.Whole(p)[0]
	}
	p = r.Whole(p)[0]
	if !r.reached[p] {
		r.hits, r.reached[p] = append(r.hits, match3.Hit{Pos: p, Cause: cause, By: by}), true
	}
}

// canHit reports whether a "blast", or a "match" next to p, does anything to it.
func (g *Game) canHit(p grid.Pos, to string) bool {
	t := g.at(p)
	return t.Layers() > 0 || t.Movable() && to == "blast" || slices.Contains(g.piece(t).HitBy, to)
}

func (r *round) strike(p grid.Pos, cause match3.Cause, by grid.Pos) {
	if r.canHit(p, "blast") {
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

// willClear reports whether a cell that was hit loses a tile.
func (r *round) willClear(p grid.Pos) bool {
	return r.at(p).Movable() && r.cell(p).Lock == 0 && !r.cancelled[p]
}

// describe completes a hit.
func (r *round) describe(h match3.Hit) match3.Hit {
	c := r.cell(h.Pos)
	_, layers := c.Tile.Piece()
	h.Tile, h.Stays = c.Tile, h.Cause != match3.CauseExit && (c.Lock > 0 || layers > 1 || c.Tile.Layers() > 1 || r.piece(c.Tile).Endless)
	return h
}

// chain follows the hits a wave at a time: the mechanics hear of them, the
// matched tiles hit the obstacles next to them, and the specials fire.
func (r *round) chain() {
	for done := 0; done < len(r.hits); {
		wave := r.hits[done:]
		done = len(r.hits)
		for _, h := range wave {
			for _, m := range r.activeMechanics() {
				if m.Hit != nil && !r.cancelled[h.Pos] {
					m.Hit(&turn{game: r.Game, name: m.Name, round: r, by: &h.Pos}, r.describe(h))
				}
			}
		}
		for _, h := range wave {
			for _, d := range []grid.Dir{grid.Up, grid.Left, grid.Right, grid.Down} {
				q := h.Pos.Step(d)
				color := r.piece(r.at(q)).Color
				if r.matched[h.Pos] && r.willClear(h.Pos) && r.canHit(q, "match") && (color == 0 || color == r.at(h.Pos).Color()) {
					r.hit(q, match3.CauseMatch, q)
				}
			}
		}
		for _, h := range wave {
			if r.willClear(h.Pos) && h.Cause != match3.CauseCombo {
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
		for _, m := range r.activeMechanics() {
			if m.Make == nil {
				continue
			}
			c := m.Make(&turn{game: r.Game, name: m.Name, round: r}, matches[i], made)
			if c.Jelly, c.Floor = 0, 0; r.allows(c.Tile) && c.Tile != match3.Wall {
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
		if !r.cancelled[h.Pos] {
			r.apply(r.describe(h))
		}
	}
	for _, m := range made {
		if m.Tile != match3.Empty && r.at(m.Pos) == match3.Empty {
			r.put(m.Pos, match3.Cell{Tile: m.Tile, Lock: m.Lock, Tag: m.Tag})
			s.Created = append(s.Created, m)
		}
	}
	if !slices.Equal(r.blasts, s.Blasts(r.Cells.Rows(), r.Cells.Cols())) {
		s.Swept = r.blasts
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

// apply plays a hit. It takes a layer of the lock, or else of the crate or the piece, or
// else it takes the tile.
func (r *round) apply(h match3.Hit) {
	s, c := &r.step, r.cell(h.Pos)
	switch {
	case c.Lock > 0:
		c.Lock--
		r.locks++
		s.Peeled = append(s.Peeled, h.Pos)
		r.put(h.Pos, c)
	case c.Tile.Layers() > 1:
		r.crack(h.Pos, match3.Crate(c.Tile.Layers()-1))
	case c.Tile.Layers() == 1:
		r.crack(h.Pos, match3.Empty)
		r.res.Crates, s.Crates, r.crates = r.res.Crates+1, s.Crates+1, r.crates+1
	case c.Tile.Kind() == match3.KindPiece:
		r.applyToPiece(h)
	default:
		s.Cleared = append(s.Cleared, h)
		r.res.ByColor[c.Tile.Color()]++
		r.cleared[c.Tile.Color()]++
		if c.Jelly > 0 {
			c.Jelly--
			s.Jelly = append(s.Jelly, h.Pos)
		}
		r.Cells.Set(h.Pos, match3.Cell{Jelly: c.Jelly, Floor: c.Floor})
	}
}

func (r *round) applyToPiece(h match3.Hit) {
	s, piece := &r.step, r.piece(h.Tile)
	kind, layers := h.Tile.Piece()
	switch {
	case h.Cause == match3.CauseExit:
		s.Collected = append(s.Collected, h)
		r.put(h.Pos, match3.Cell{})
	case piece.Endless:
		s.Events = append(s.Events, match3.Event{Name: piece.Name, Pos: h.Pos, N: 1})
		r.add(piece.Name, 1)
	case layers > 1:
		for _, p := range r.Whole(h.Pos) {
			r.crack(p, match3.PieceTile(kind, layers-1))
		}
	default:
		for _, p := range r.Whole(h.Pos) {
			r.crack(p, match3.Empty)
			if t := r.drawToken(piece.Becomes); t != match3.Empty {
				r.put(p, match3.Cell{Tile: t})
				s.Created = append(s.Created, match3.Spawn{Pos: p, Tile: t})
			}
		}
	}
	if !h.Stays {
		r.res.Pieces[kind]++
		r.add(piece.Name, 1)
	}
}

// crack replaces the crate or the piece at p with what a hit leaves of it.
func (r *round) crack(p grid.Pos, left match3.Tile) {
	r.put(p, tidy(match3.Cell{Tile: left, Tag: r.cell(p).Tag}))
	r.step.Cracked = append(r.step.Cracked, match3.Spawn{Pos: p, Tile: left})
}

// drawToken draws one of the tokens, and then its colour if it needs one.
func (g *Game) drawToken(tokens []string) match3.Tile {
	if len(tokens) == 0 {
		return match3.Empty
	}
	token := tokens[0]
	if len(tokens) > 1 {
		token = tokens[g.Rand.IntN(len(tokens))]
	}
	return TokenTile(g.Config, token, g.drawColor)
}

// TokenTile returns the tile of a valid token. It calls color if the token needs a colour.
func TokenTile(cfg match3.Config, token string, color func() int) match3.Tile {
	if piece, ok := cfg.Piece(token); ok {
		return piece
	}
	switch isSpecial := slices.Contains([]string{"-", "|", "*", "^"}, token); {
	case token == "?":
		token = strconv.Itoa(color())
	case isSpecial && cfg.PowerUps:
		token = "!" + token
	case isSpecial:
		token = strconv.Itoa(color()) + token
	}
	var t match3.Tile
	if err := t.UnmarshalText([]byte(token)); err != nil {
		panic(err)
	}
	return t
}

func (g *Game) drawColor() int {
	if weights := g.Config.Rules.Weights; len(weights) > 0 {
		return 1 + rng.Weighted(weights, g.Rand)
	}
	return 1 + g.Rand.IntN(g.Config.Rules.Colors)
}
