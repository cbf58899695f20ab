package anim

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// round shows what a step hits. The rules hit everything at once, but a flyer needs
// time to reach its target. So the hits come in waves: wave 0 is at once, and wave 1
// is what the flyers of wave 0 hit and set off.
func (s match3Script) round(step match3.Step) {
	blasts, cracks := step.Blasts(s.level.rows, s.level.cols), s.cracks(step)
	waves, last := wavesOf(step, blasts, cracks)
	for _, m := range step.Matches {
		s.Effect(Effect{Name: "match", Cells: m.Cells, N: int64(step.Round)})
	}
	for _, h := range step.Collected {
		kind, _ := h.Tile.Piece()
		s.effectAt("collect", h.Pos, int64(kind))
		s.Remove(h.Pos)
	}
	for wave := range last + 1 {
		if wave > 0 {
			s.Then()
		}
		s.wave(step, blasts, cracks, func(p grid.Pos) bool { return waves[p] == wave })
	}
	for _, f := range step.Floors {
		cell := s.At(f.Pos)
		cell.Floor = f.Floor
		s.Set(f.Pos, cell)
	}
	for _, e := range step.Events {
		s.Effect(Effect{Name: e.Name, Cells: []grid.Pos{e.Pos}, N: int64(e.N), Event: true})
	}
	place := grid.Pos{Row: s.level.rows / 2, Col: s.level.cols / 2}
	if len(step.Cleared) > 0 {
		place = step.Cleared[len(step.Cleared)/2].Pos
	}
	s.AddScore(step.Score, place)
}

// wave shows the hits on the cells for which inWave returns true.
func (s match3Script) wave(step match3.Step, blasts []match3.Blast, cracks []crack, inWave func(grid.Pos) bool) {
	for _, b := range blasts {
		if inWave(b.Center) {
			s.Effect(Effect{Name: "blast", Cells: []grid.Pos{b.First, b.Last}, N: int64(b.Cause)})
		}
	}
	for _, h := range step.Cleared {
		if inWave(h.Pos) {
			s.effectAt("clear", h.Pos, int64(h.Tile.Color()))
			if h.Cause == match3.CauseRainbow && h.By != h.Pos {
				s.Effect(Effect{Name: "ray", Cells: []grid.Pos{h.By, h.Pos}})
			}
			s.Remove(h.Pos)
		}
	}
	for _, p := range step.Jelly {
		if cell := s.At(p); inWave(p) {
			cell.Jelly--
			s.effectAt("jelly", p, int64(cell.Jelly))
			s.Set(p, cell)
		}
	}
	for _, c := range cracks {
		if inWave(c.first) {
			s.crack(c)
		}
	}
	for _, c := range step.Created {
		// If the cell is not empty, it is a further cell of a large piece.
		if inWave(c.Pos) && s.At(c.Pos).Tile == match3.Empty {
			s.effectAt("create", c.Pos, int64(c.Tile.Kind()))
			s.Add(c.Pos, spawnedCell(c))
		}
	}
	for _, f := range step.Flights {
		if inWave(f.From) {
			s.Await(Effect{Name: "flight", Cells: []grid.Pos{f.From, f.To}})
		}
	}
}

// A crack is a lock, a crate or a whole piece that loses a layer.
type crack struct {
	first      grid.Pos // its top left cell
	rows, cols int
	lock       bool
	left       match3.Tile // what is left of a crate or a piece
}

func (s match3Script) cracks(step match3.Step) (list []crack) {
	for _, p := range step.Peeled {
		list = append(list, crack{first: p, rows: 1, cols: 1, lock: true})
	}
	listed := map[grid.Pos]bool{}
	for _, c := range step.Cracked { // in reading order, so a piece's top left cell comes first
		if !listed[c.Pos] {
			rows, cols := s.level.size(s.At(c.Pos))
			list = append(list, crack{first: c.Pos, rows: rows, cols: cols, left: c.Tile})
			for p := range rectangle(c.Pos, rows, cols) {
				listed[p] = true
			}
		}
	}
	return list
}

func (s match3Script) crack(c crack) {
	_, layers := c.left.Piece()
	layers += c.left.Layers()
	last := c.first
	for last = range rectangle(c.first, c.rows, c.cols) {
		if cell := s.At(last); c.lock {
			cell.Lock--
			layers = int(cell.Lock)
			s.Set(last, cell)
		} else {
			s.replace([]match3.Spawn{{Pos: last, Tile: c.left}})
		}
	}
	s.Effect(Effect{Name: "crack", Cells: []grid.Pos{c.first, last}, N: int64(layers)})
}

// wavesOf returns the wave in which each cell is hit, and the last wave.
func wavesOf(step match3.Step, blasts []match3.Blast, cracks []crack) (waves map[grid.Pos]int, last int) {
	waves = map[grid.Pos]int{}
	if len(step.Flights) == 0 {
		return waves, 0
	}
	for _, h := range step.Cleared { // in the order of the chain reaction
		waves[h.Pos] = max(waves[h.Pos], waves[h.By])
		for _, f := range step.Flights {
			if f.From == h.Pos && f.To != f.From {
				waves[f.To] = max(waves[f.To], waves[f.From]+1)
				last = max(last, waves[f.To])
			}
		}
	}
	// The report does not say what hit an obstacle. Unless the obstacle is a flyer's
	// target, take the first blast that reaches it.
	for _, c := range cracks {
		target, firstBlast := 0, -1
		for p := range rectangle(c.first, c.rows, c.cols) {
			target = max(target, waves[p])
			for _, b := range blasts {
				inside := b.First.Row <= p.Row && p.Row <= b.Last.Row && b.First.Col <= p.Col && p.Col <= b.Last.Col
				if inside && (firstBlast < 0 || waves[b.Center] < firstBlast) {
					firstBlast = waves[b.Center]
				}
			}
		}
		if target == 0 {
			target = max(firstBlast, 0)
		}
		for p := range rectangle(c.first, c.rows, c.cols) {
			waves[p] = target
		}
	}
	return waves, last
}
