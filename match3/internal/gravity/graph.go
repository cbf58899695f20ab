package gravity

import (
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// A Graph says from which cell to which cell tiles fall on a level's board. A cell's
// feeder is the cell from which tiles fall to it. No two cells have the same feeder,
// so the cells form chains. Holes are not part of the graph, but walls are.
//
// A Graph never changes, so games can share it.
type Graph struct {
	shape   board.Shape
	nodes   []node // by cell
	chains  []chain
	sources []int // by column from the left, and then from the top
	exits   []int // in reading order
}

// A node is a cell's place in a graph.
type node struct {
	feeder int16 // the cell from which a tile falls to this cell, or 0
	next   int16 // the cell to which a tile falls from this cell, or 0
	chain  int16 // the index of the chain that holds this cell
	portal uint8 // 1 + the index of the portal that starts here, or 0
	exit   bool
	top    bool // there are only holes above this cell
}

// A chain is a list of cells in which each cell is the feeder of the next.
type chain struct {
	cells     []int16
	hasSource bool // the first cell is a source
}

// MaxPortals is the most portals that a graph can have: the bits of a State's Passed.
const MaxPortals = 64

// A Plan is what a level says about the way that its tiles take. Every cell that it
// names must be on the board, and must not be a wall or a hole.
type Plan struct {
	// Sources is above 0 in the cells where new tiles enter. If it is nil, they enter
	// at each column's first cell that is no hole.
	Sources *grid.Grid[uint8]
	// Exits is above 0 in the cells by which pieces leave. If it is nil, they leave by
	// each column's lowest cell that is no hole or wall.
	Exits *grid.Grid[uint8]
	// NoExits says that no piece can leave, so that the graph has no exits.
	NoExits bool
	// No two Portals may have the same From, or the same To.
	Portals []grid.Move
}

// NewGraph returns the graph of a board of at most 32x32 cells. It looks only at the
// holes and the walls of b. Its only error is for portals that form a circle without
// a wall in it.
func NewGraph(b *board.Board, plan Plan) (*Graph, error) {
	g := &Graph{shape: b.Shape, nodes: make([]node, b.End)}
	for n, m := range plan.Portals {
		g.join(b.Index(m.From), b.Index(m.To))
		g.nodes[b.Index(m.From)].portal = uint8(n + 1)
	}
	for col := range b.Cols {
		g.joinColumn(b, plan, col)
	}
	if err := g.breakCircles(b, plan.Portals); err != nil {
		return nil, err
	}
	for row := range b.Rows {
		for col, c := range b.Row(row) {
			i := b.Index(grid.Pos{Row: row, Col: col})
			if g.nodes[i].exit && !plan.NoExits {
				g.exits = append(g.exits, i)
			}
			if c != board.Hole && g.nodes[i].feeder == 0 {
				g.addChain(i)
			}
		}
	}
	return g, nil
}

// joinColumn gives a column its sources and exits, and a feeder to each other cell.
func (g *Graph) joinColumn(b *board.Board, plan Plan, col int) {
	above, lowest := 0, 0
	for row := range b.Rows {
		p := grid.Pos{Row: row, Col: col}
		i := b.Index(p)
		if b.Codes[i] == board.Hole {
			continue
		}
		g.nodes[i].top, g.nodes[i].exit = above == 0, plan.Exits != nil && plan.Exits.At(p) > 0
		switch {
		case g.nodes[i].feeder != 0: // a portal leads here
		case plan.Sources == nil && above == 0, plan.Sources != nil && plan.Sources.At(p) > 0:
			g.sources = append(g.sources, i)
		case above != 0 && g.nodes[above].portal == 0:
			g.join(above, i)
		}
		above = i
		if b.Codes[i] != board.Wall {
			lowest = i
		}
	}
	if plan.Exits == nil && lowest != 0 {
		g.nodes[lowest].exit = true
	}
}

func (g *Graph) join(feeder, next int) {
	g.nodes[feeder].next, g.nodes[next].feeder = int16(next), int16(feeder)
}

// breakCircles turns each circle that has a wall in it into a chain that begins at
// that wall. It returns an error for a circle without a wall.
func (g *Graph) breakCircles(b *board.Board, portals []grid.Move) error {
	for n, m := range portals {
		cells := g.cellsFrom(b.Index(m.To))
		if g.nodes[cells[len(cells)-1]].next != cells[0] {
			continue
		}
		at := slices.IndexFunc(cells, func(i int16) bool { return b.Codes[i] == board.Wall })
		if at < 0 {
			return fmt.Errorf("portals[%d]: a tile would fall in a circle, from %v to %v and back", n, m.From, m.To)
		}
		wall := &g.nodes[cells[at]]
		g.nodes[wall.feeder].next, wall.feeder = 0, 0
	}
	return nil
}

func (g *Graph) addChain(first int) {
	ch := chain{g.cellsFrom(first), slices.Contains(g.sources, first)}
	for _, i := range ch.cells {
		g.nodes[i].chain = int16(len(g.chains))
	}
	g.chains = append(g.chains, ch)
}

// cellsFrom returns cell i and the cells to which a tile falls from there, each once.
func (g *Graph) cellsFrom(i int) []int16 {
	cells := []int16{int16(i)}
	for j := g.nodes[i].next; j != 0 && j != cells[0]; j = g.nodes[j].next {
		cells = append(cells, j)
	}
	return cells
}

// ExitCells returns the numbers of the exits' cells, in reading order. The caller
// must not change the list.
func (g *Graph) ExitCells() []int { return g.exits }

// Exits returns the cells by which pieces leave, in reading order.
func (g *Graph) Exits() []grid.Pos { return g.positions(g.exits) }

// Sources returns the cells at which new tiles enter, in the order in which they refill.
func (g *Graph) Sources() []grid.Pos { return g.positions(g.sources) }

func (g *Graph) positions(cells []int) (all []grid.Pos) {
	for _, i := range cells {
		all = append(all, g.shape.Pos(i))
	}
	return all
}

// AppendNext appends the cells to which a tile at p can go in one step of a fall,
// whatever stands in them: the cell that p feeds, and the two cells to which a tile
// slides from p. It leaves out what is outside the board.
func (g *Graph) AppendNext(dst []grid.Pos, p grid.Pos) []grid.Pos {
	if next := g.nodes[g.shape.Index(p)].next; next != 0 {
		dst = append(dst, g.shape.Pos(int(next)))
	}
	for _, col := range [...]int{p.Col - 1, p.Col + 1} {
		if q := (grid.Pos{Row: p.Row + 1, Col: col}); g.shape.Contains(q) {
			dst = append(dst, q)
		}
	}
	return dst
}

// Reach returns the cells that a tile can be in, if it begins in one of starts and
// never enters a blocked cell. A tile goes from a cell to those that next appends.
// So these are the cells that new tiles can reach:
//
//	gravity.Reach(g.Sources(), blocked, g.AppendNext)
func Reach(starts []grid.Pos, blocked *grid.Grid[bool], next func(dst []grid.Pos, p grid.Pos) []grid.Pos) *grid.Grid[bool] {
	seen := grid.New[bool](blocked.Rows(), blocked.Cols())
	for todo := slices.Clone(starts); len(todo) > 0; {
		p := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if seen.Contains(p) && !seen.At(p) && !blocked.At(p) {
			seen.Set(p, true)
			todo = next(todo, p)
		}
	}
	return seen
}
