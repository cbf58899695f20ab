package match3

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A course is the way that tiles take through a level's board. Its cells are
// those of a field. Holes are no part of it, and the cells of walls are.
type course struct {
	links   []link // by cell
	streams []stream
	sources []int    // by column from the left, and then from the top
	exits   []int    // in reading order; none unless a piece can leave
	falls   pieceSet // the pieces that travel it
}

// A link is a cell's place on a course. Two cells are never fed by the same one.
type link struct {
	feeder int16 // the cell from which a tile falls to this one, or 0
	next   int16 // the cell that this one feeds, or 0
	stream int16 // the index of the one that it lies in
	portal uint8 // 1 + the index of the portal that starts here, or 0
	exit   bool
	top    bool // there are only holes above
}

// A stream is cells of which each feeds the next.
type stream struct {
	cells []int16
	fed   bool // the first is a source
}

// maxPortals is the size of the set of portals that a falling tile carries.
const maxPortals = 64

// newCourse checks the level's exits, sources and portals, and links its cells.
func (l *level) newCourse() (*course, error) {
	exits, exitsErr := l.resolveMarks(exitLayer, &l.Exits)
	sources, sourcesErr := l.resolveMarks(sourceLayer, &l.Sources)
	f := blankField(l.Rows, l.Cols)
	k := &course{links: make([]link, f.end), falls: l.piecesWhere(func(p Piece) bool { return p.Falls })}
	if err := cmp.Or(exitsErr, sourcesErr, l.linkPortals(k, &f)); err != nil {
		return nil, err
	}
	for col := range l.Cols {
		above, lowest := 0, 0
		for row := range l.Rows {
			p := grid.Pos{Row: row, Col: col}
			i, t := f.index(p), l.frame.Board.At(p)
			if t == Hole {
				continue
			}
			k.links[i].top, k.links[i].exit = above == 0, exits.At(p) > 0
			switch {
			case k.links[i].feeder != 0: // a portal
			case sources.At(p) > 0 || len(l.Sources) == 0 && above == 0:
				k.sources = append(k.sources, i)
			case above != 0 && k.links[above].portal == 0:
				k.join(above, i)
			}
			above = i
			if t != Wall {
				lowest = i
			}
		}
		if len(l.Exits) == 0 && lowest != 0 {
			k.links[lowest].exit = true
		}
	}
	if err := l.breakCircles(k, &f); err != nil {
		return nil, err
	}
	for p, t := range l.frame.Board.All() {
		i := f.index(p)
		if k.links[i].exit && l.leaves != 0 {
			k.exits = append(k.exits, i)
		}
		if t != Hole && k.links[i].feeder == 0 {
			k.addStream(i)
		}
	}
	return k, nil
}

func (k *course) join(feeder, next int) {
	k.links[feeder].next, k.links[next].feeder = int16(next), int16(feeder)
}

func (k *course) addStream(first int) {
	s := stream{k.from(first), slices.Contains(k.sources, first)}
	for _, i := range s.cells {
		k.links[i].stream = int16(len(k.streams))
	}
	k.streams = append(k.streams, s)
}

// from returns cell i and those that follow it, each once.
func (k *course) from(i int) []int16 {
	cells := []int16{int16(i)}
	for j := k.links[i].next; j != 0 && j != cells[0]; j = k.links[j].next {
		cells = append(cells, j)
	}
	return cells
}

// resolveMarks reads a layer that marks cells in which a tile can be.
func (l *level) resolveMarks(o layerFormat, text *[]string) (*grid.Grid[uint8], error) {
	marks, err := l.resolveLayer(o, text)
	if err != nil {
		return nil, err
	}
	for p, n := range marks.All() {
		if err := checkPlace(l.frame.Board, p); n > 0 && err != nil {
			return nil, engine.Invalid("%s: %w", o.key, err)
		}
	}
	return marks, nil
}

// checkPlace refuses a cell in which no tile can be.
func checkPlace(b *Board, p grid.Pos) error {
	if err := b.Check(p); err != nil {
		return err
	}
	if t := b.At(p); t == Wall || t == Hole {
		return fmt.Errorf("%v is a %v", p, t.Kind())
	}
	return nil
}

func (l *level) linkPortals(k *course, f *field) error {
	if len(l.Portals) > maxPortals {
		return engine.Invalid("portals has %d items, but at most %d are allowed", len(l.Portals), maxPortals)
	}
	for n, m := range l.Portals {
		if err := cmp.Or(checkPlace(l.frame.Board, m.From), checkPlace(l.frame.Board, m.To)); err != nil {
			return engine.Invalid("portals[%d]: %w", n, err)
		}
		from, to := f.index(m.From), f.index(m.To)
		switch {
		case k.links[from].next != 0:
			return engine.Invalid("portals[%d]: another portal leads from %v", n, m.From)
		case k.links[to].feeder != 0:
			return engine.Invalid("portals[%d]: another portal leads to %v", n, m.To)
		}
		k.join(from, to)
		k.links[from].portal = uint8(n + 1)
	}
	return nil
}

// breakCircles makes a stream of each circle that has a wall in it, which then
// begins at that wall. It refuses a circle that has none.
func (l *level) breakCircles(k *course, f *field) error {
	for n, m := range l.Portals {
		cells := k.from(f.index(m.To))
		if k.links[cells[len(cells)-1]].next != cells[0] {
			continue
		}
		at := slices.IndexFunc(cells, func(i int16) bool { return l.frame.Board.At(f.pos(int(i))) == Wall })
		if at < 0 {
			return engine.Invalid("portals[%d]: a tile would fall in a circle, from %v to %v and back", n, m.From, m.To)
		}
		wall := &k.links[cells[at]]
		k.links[wall.feeder].next, wall.feeder = 0, 0
	}
	return nil
}

// geometry returns the level's course, or the one that it would have.
func (l *level) geometry() *course {
	if l.course != nil {
		return l.course
	}
	k, _ := l.newCourse() // without exits, sources or portals it writes and refuses nothing
	return k
}

// sourceCells returns the cells at which new tiles enter.
func (l *level) sourceCells() (cells []grid.Pos) {
	for _, i := range l.geometry().sources {
		cells = append(cells, l.opening.board.pos(i))
	}
	return cells
}

// Exits returns the cells by which pieces leave, in reading order. There are
// none in a level whose pieces do not.
func (g *Game) Exits() []grid.Pos { return g.positions(g.core.Level().geometry().exits) }

// Sources returns the cells at which new tiles enter, in the order in which they
// refill: by column from the left, and then from the top.
func (g *Game) Sources() []grid.Pos { return g.positions(g.core.Level().geometry().sources) }

func (g *Game) positions(cells []int) (all []grid.Pos) {
	for _, i := range cells {
		all = append(all, g.situation().board.pos(i))
	}
	return all
}
