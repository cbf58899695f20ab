package match3ref

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// creates returns the cell of a match, and the special that it earns, if any.
func (r *round) creates(g group) match3.Spawn {
	run, crossings, color := g.longest(), g.crossings(), r.match(g).Color
	var made match3.Spawn
	switch specials := r.Config.Rules.Specials; {
	case specials && len(run) >= 5:
		made.Tile = match3.Rainbow
	case specials && len(crossings) > 0:
		made.Tile = match3.Bomb(color)
	case specials && len(run) == 4 && run[0].Row == run[1].Row:
		made.Tile = match3.ColumnStripe(color)
	case specials && len(run) == 4:
		made.Tile = match3.RowStripe(color)
	case slices.ContainsFunc(g, isSquare):
		made.Tile = match3.Flyer(color)
	}
	if r.Config.PowerUps && made.Tile.Color() != 0 {
		made.Tile = match3.PowerUp(made.Tile.Kind())
	}
	switch i := slices.IndexFunc(r.swapped, g.holds); {
	case i >= 0:
		made.Pos = r.swapped[i]
	case made.Tile.Kind() == match3.KindFlyer:
		made.Pos = g.cells()[0]
	case len(crossings) > 0:
		made.Pos = crossings[0]
	default:
		made.Pos = run[(len(run)-1)/2]
	}
	return made
}

// blast hits the cells that are at most so many rows and columns from center.
func (r *round) blast(center grid.Pos, rows, cols int, cause match3.Cause, by grid.Pos) {
	whole := match3.Blast{
		Center: center, Cause: cause, First: pos(max(center.Row-rows, 0), max(center.Col-cols, 0)),
		Last: pos(min(center.Row+rows, r.Cells.Rows()-1), min(center.Col+cols, r.Cells.Cols()-1)),
	}
	var lines []match3.Blast
	stopped := false
	for p := range r.Cells.All() {
		line := match3.Blast{Center: p, Cause: cause}
		switch {
		case !covers(whole, p):
			continue
		case cause == match3.CauseRow && p.Col == center.Col:
			line.First, line.Last = r.lineEnd(p, grid.Left), r.lineEnd(p, grid.Right)
			stopped = stopped || line.First.Col != whole.First.Col || line.Last.Col != whole.Last.Col
		case cause == match3.CauseColumn && p.Row == center.Row:
			line.First, line.Last = r.lineEnd(p, grid.Up), r.lineEnd(p, grid.Down)
			stopped = stopped || line.First.Row != whole.First.Row || line.Last.Row != whole.Last.Row
		default:
			continue
		}
		lines = append(lines, line)
	}
	if !stopped {
		lines = []match3.Blast{whole}
	}
	for _, b := range lines {
		r.blasts = append(r.blasts, b)
		for p := range r.Cells.All() {
			if covers(b, p) {
				r.strike(p, cause, by)
			}
		}
	}
}

func covers(b match3.Blast, p grid.Pos) bool {
	return b.First.Row <= p.Row && p.Row <= b.Last.Row && b.First.Col <= p.Col && p.Col <= b.Last.Col
}

// lineEnd returns the last cell that a blast from p reaches in direction d.
func (g *Game) lineEnd(p grid.Pos, d grid.Dir) grid.Pos {
	for g.Cells.Contains(p.Step(d)) {
		if p = p.Step(d); g.piece(g.at(p)).StopsBlasts {
			break
		}
	}
	return p
}

// explode hits what a stripe, a bomb or a flyer does around center.
func (r *round) explode(t match3.Tile, center, by grid.Pos) {
	switch t.Kind() {
	case match3.KindRowStripe:
		r.blast(center, 0, r.Cells.Cols(), match3.CauseRow, by)
	case match3.KindColumnStripe:
		r.blast(center, r.Cells.Rows(), 0, match3.CauseColumn, by)
	case match3.KindBomb:
		r.blast(center, 1, 1, match3.CauseBomb, by)
	case match3.KindFlyer:
		r.blast(center, 1, 0, match3.CauseFlyer, by)
		r.blast(center, 0, 1, match3.CauseFlyer, by)
	}
}

func (r *round) fire(p grid.Pos) {
	t := r.at(p)
	r.explode(t, p, p)
	switch {
	case t.Kind() == match3.KindFlyer:
		r.fly(p, match3.Empty)
	case t == match3.Rainbow && !r.rainbow:
		r.take(p, r.commonest())
		r.rainbow = true
	}
}

// take hits the tiles of a colour, or all of them for colour 0.
func (r *round) take(rainbow grid.Pos, color int) {
	for p, c := range r.Cells.All() {
		if c.Tile.Movable() && (color == 0 || c.Tile.Color() == color) {
			r.hit(p, match3.CauseRainbow, rainbow)
		}
	}
}

func (g *Game) commonest() int {
	var count [match3.MaxColors + 1]int
	for _, c := range g.Cells.All() {
		count[c.Tile.Color()]++
	}
	best := 1
	for color := 2; color <= match3.MaxColors; color++ {
		if count[color] > count[best] {
			best = color
		}
	}
	return best
}

func (r *round) fly(from grid.Pos, carries match3.Tile) {
	var useful, tiles []grid.Pos
	left := r.Goals()
	for p, c := range r.Cells.All() {
		if r.reached[r.Whole(p)[0]] || !r.canHit(p, "blast") {
			continue
		}
		if c.Jelly > 0 && left.Jelly > 0 && !r.piece(c.Tile).Endless || c.Tile.Layers() > 0 && left.Crates > 0 ||
			c.Lock > 0 && left.Locks > 0 || slices.Contains(left.Clear, r.piece(c.Tile).Name) ||
			slices.ContainsFunc(left.Tiles, func(q match3.Quota) bool { return q.Count > 0 && q.Color == c.Tile.Color() }) ||
			slices.ContainsFunc(left.Counts, func(t match3.Tally) bool { return t.Count > 0 && t.Name == r.piece(c.Tile).Name }) {
			useful = append(useful, p)
		}
		if c.Tile.Movable() {
			tiles = append(tiles, p)
		}
	}
	if useful == nil {
		useful = tiles
	}
	if useful != nil {
		to := useful[r.Rand.IntN(len(useful))]
		r.step.Flights = append(r.step.Flights, match3.Flight{From: from, To: to, Carries: carries})
		r.hit(to, match3.CauseFlyer, from)
		r.explode(carries, to, from)
	}
}

func combines(a, b match3.Tile) bool {
	return a.Movable() && b.Movable() && (a == match3.Rainbow || b == match3.Rainbow || special(a) && special(b))
}

// combine hits what the swapped pair takes.
func (r *round) combine() {
	to, rows, cols := r.swapped[0], r.Cells.Rows(), r.Cells.Cols()
	weak, strong := r.at(to), r.at(r.swapped[1])
	if weak == match3.Rainbow || strong != match3.Rainbow && weak.Kind() > strong.Kind() {
		weak, strong = strong, weak
	}
	switch {
	case strong == match3.Rainbow && (weak == match3.Rainbow || !special(weak)):
		r.take(to, weak.Color())
	case strong == match3.Rainbow:
		r.transform(weak)
	case weak.Kind() == match3.KindFlyer:
		r.explode(strong, to, to)
		for range 3 {
			r.fly(to, match3.Empty)
		}
	case strong.Kind() == match3.KindFlyer:
		r.explode(strong, to, to)
		r.fly(to, weak)
	case weak.Kind() == match3.KindBomb:
		r.blast(to, 2, 2, match3.CauseBomb, to)
	case strong.Kind() == match3.KindBomb:
		r.blast(to, 1, cols, match3.CauseRow, to)
		r.blast(to, rows, 1, match3.CauseColumn, to)
	default:
		r.blast(to, 0, cols, match3.CauseRow, to)
		r.blast(to, rows, 0, match3.CauseColumn, to)
	}
}

func (r *round) transform(model match3.Tile) {
	color := model.Color()
	if color == 0 {
		color = r.commonest()
	}
	for p, c := range r.Cells.All() {
		if c.Tile != match3.Tile(color) {
			continue
		}
		r.hit(p, match3.CauseRainbow, r.swapped[0])
		switch {
		case c.Lock > 0:
			continue
		case model.Kind() == match3.KindBomb:
			c.Tile = match3.Bomb(color)
		case model.Kind() == match3.KindFlyer:
			c.Tile = match3.Flyer(color)
		case len(r.step.Transformed)%2 == 0:
			c.Tile = match3.RowStripe(color)
		default:
			c.Tile = match3.ColumnStripe(color)
		}
		r.put(p, c)
		r.step.Transformed = append(r.step.Transformed, match3.Spawn{Pos: p, Tile: c.Tile})
	}
}
