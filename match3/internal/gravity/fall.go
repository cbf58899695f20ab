// Package gravity makes the tiles of a match3 board fall, slide and enter.
//
//	fall.go    tiles fall straight down, in columns or along a graph
//	slide.go   tiles slide diagonally into the cells that are cut off from above
//	refill.go  new tiles enter
//	graph.go   the way down on a board with sources, portals and exits
//	record.go  the record of where each tile went, for a report
//
// Each call takes the board, and no call stores it. This lets the compiler keep the
// board of match3's Rules.Simulate on the stack.
package gravity

import "github.com/tilekit/tilekit/match3/internal/board"

// A State is what gravity remembers during one action. Set the exported fields, and
// then call Start.
type State struct {
	Graph *Graph // nil if tiles fall in their columns
	Paths *Paths // nil if nobody wants to know where the tiles went

	// Sheltered says for each cell whether it is cut off from the new tiles that fall
	// straight down. It must be all false at the start, and have the board's Padded
	// length. It can be nil for a board without terrain.
	Sheltered []bool
	// Passed holds for each cell the set of portals that its tile has passed in this
	// fall. It can be nil if the graph has no portals.
	Passed []uint64

	// Most moves empty only a corner of the board. These fields spare the rest.
	left, right int // the empty cells lie in these columns
	bottom      int // no empty cell is below the row that starts at this cell

	shelteredGaps bool // an empty cell may be sheltered
}

// Start prepares s for an action on b.
func (s *State) Start(b *board.Board) {
	s.left, s.right, s.bottom, s.shelteredGaps = b.Cols, -1, 0, false
	if b.HasGaps {
		s.left, s.right, s.bottom = 0, b.Cols-1, b.End-b.Cols
	}
}

// Emptied tells s that these cells may have become empty.
func (s *State) Emptied(b *board.Board, cells []int32) {
	if s.Graph != nil { // a fall along a graph looks at every cell
		return
	}
	left, right, bottom := s.left, s.right, s.bottom
	for _, i := range cells {
		col := int(uint32(i) % uint32(b.Stride))
		left, right, bottom = min(left, col), max(right, col), max(bottom, int(i)-col)
	}
	s.left, s.right, s.bottom = left, right, bottom
}

// HasShelteredGaps reports whether a cell may have stayed empty after Refill.
func (s *State) HasShelteredGaps() bool { return s.shelteredGaps }

// Fall lets every tile fall and slide as far as it can. It returns a cell such that
// neither the fall nor the next refill changes that cell or any later one.
func (s *State) Fall(b *board.Board) (end int) {
	if s.Graph != nil {
		s.fallAlongGraph(b)
		end = b.End
	} else {
		s.dropColumns(b, s.bottom+s.left, s.bottom+s.right)
		if b.HasTerrain {
			s.slideInColumns(b)
		}
		end = s.bottom + s.right + 1
	}
	if s.Paths != nil {
		s.Paths.endFall()
	}
	return end
}

// dropColumns makes the straight falls in some columns. It starts at the cells from
// first to last, which lie in one row, and works upward.
func (s *State) dropColumns(b *board.Board, first, last int) {
	for i := first; i <= last; i++ {
		if s.Paths == nil {
			packColumn(b, i)
			continue
		}
		s.Paths.beforeDrop(b, i)
		packColumn(b, i)
		s.Paths.afterDrop(b, i)
	}
}

// packColumn moves each cell of a column in turn, from cell i upward, to the lowest
// free cell. An empty cell is moved too, but leaves its target free. This saves a
// branch on the gaps, whose places are hard to predict.
func packColumn(b *board.Board, i int) {
	codes, stride := b.Codes, b.Stride
	for free, top := i, b.First; i >= top; i -= stride {
		c := codes[i]
		if c.IsTerrain() {
			if c.Blocks() || free == i {
				free = i - stride
			}
			continue
		}
		codes[i], codes[free] = board.Empty, c
		// The negative of any byte but 0 has all its higher bits set. So this line
		// steps up after a tile, and stays after an empty cell.
		free -= stride & (-int(c) >> 8)
		for b.HasTerrain && codes[free] == board.Hole && free > i {
			free -= stride
		}
	}
}

// fallAlongGraph is Fall for a board with a graph, whose chains act as its columns.
func (s *State) fallAlongGraph(b *board.Board) {
	clear(s.Passed)
	s.shelteredGaps = false
	for n := range s.Graph.chains {
		s.dropChain(b, &s.Graph.chains[n])
	}
	s.slideAlongGraph(b)
}

// dropChain makes the straight falls in a chain, marks its sheltered cells, and notes
// whether one of those is empty. The cells after the chain's last gap need neither.
func (s *State) dropChain(b *board.Board, ch *chain) {
	codes, cells := b.Codes, ch.cells
	last := len(cells) - 1
	for last >= 0 && codes[cells[last]] != board.Empty {
		last--
	}
	cells = cells[:last+1]
	for k := last - 1; k >= 0; k-- {
		if codes[cells[k]].CanMove() && codes[cells[k+1]] == board.Empty {
			s.dropAlongGraph(b, int(cells[k]))
		}
	}
	marks, sheltered := s.Sheltered, !ch.hasSource
	for _, i := range cells {
		marks[i] = sheltered
		if code := codes[i]; code.Blocks() {
			sheltered = true
		} else if sheltered && code == board.Empty {
			s.shelteredGaps = true
		}
	}
}

// dropTile lets the tile in cell i fall without sliding, and returns where it lands.
func (s *State) dropTile(b *board.Board, i int) int {
	if s.Graph != nil {
		return s.dropAlongGraph(b, i)
	}
	landing := i
	for j := i + b.Stride; j < b.End && b.Codes[j].IsPassable(); j += b.Stride {
		if b.Codes[j] == board.Empty {
			landing = j
		}
	}
	s.move(b, i, landing, fall)
	return landing
}

// dropAlongGraph is dropTile for a board with a graph.
func (s *State) dropAlongGraph(b *board.Board, i int) int {
	nodes, exits, landing := s.Graph.nodes, b.Extras[i].Exits, i
	for {
		node := nodes[landing]
		next := int(node.next)
		if next == 0 || b.Codes[next] != board.Empty || exits && node.exit {
			break
		}
		if node.portal != 0 {
			portal := uint64(1) << (node.portal - 1)
			if s.Passed[i]&portal != 0 {
				break
			}
			s.Passed[i] |= portal
			s.move(b, i, landing, fall)
			s.move(b, landing, next, jump)
			i = next
		}
		landing = next
	}
	s.move(b, i, landing, fall)
	return landing
}

// move takes a tile to an empty cell: by a fall, a slide, or a jump through a portal.
func (s *State) move(b *board.Board, from, to int, by motion) {
	if from == to {
		return
	}
	b.Exchange(from, to)
	if s.Passed != nil {
		s.Passed[from], s.Passed[to] = 0, s.Passed[from]
	}
	if s.Paths != nil {
		s.Paths.move(from, to, by)
	}
}
