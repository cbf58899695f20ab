package gravity

import "github.com/tilekit/tilekit/match3/internal/board"

// A cell is sheltered if no new tile can fall straight into it. A sheltered gap takes
// the tile from its upper left, or else the tile from its upper right:
//
//	1 # 2        . # 2
//	3 . 4   ->   3 1 4

// FindSheltered marks the sheltered cells of a board without a graph. Fall does that
// too, so only a Refill that follows no Fall needs this call.
func (s *State) FindSheltered(b *board.Board) {
	codes, stride, gaps := b.Codes, b.Stride, false
	for col := range b.Cols {
		sheltered := false
		for i, last := b.First+col, s.bottom+col; i <= last; i += stride {
			s.Sheltered[i] = sheltered
			if codes[i].Blocks() {
				sheltered = true
			} else if sheltered && codes[i] == board.Empty {
				gaps = true
			}
		}
	}
	s.shelteredGaps = gaps
}

func (s *State) isShelteredGap(b *board.Board, i int) bool {
	return b.Codes[i] == board.Empty && s.Sheltered[i]
}

// slideSource returns the cell from which a tile slides into a sheltered gap, or 0.
func (s *State) slideSource(b *board.Board, gap int) int {
	for _, i := range [...]int{gap - b.Stride - 1, gap - b.Stride + 1} {
		if b.Codes[i].CanMove() && !s.restsOnExit(b, i) {
			return i
		}
	}
	return 0
}

// restsOnExit reports whether cell i is an exit and holds a piece that will leave.
func (s *State) restsOnExit(b *board.Board, i int) bool {
	return s.Graph != nil && b.Extras[i].Exits && s.Graph.nodes[i].exit
}

// slideInColumns fills the sheltered gaps, bottom up and from left to right.
func (s *State) slideInColumns(b *board.Board) {
	s.FindSheltered(b)
	if !s.shelteredGaps {
		return
	}
	s.left, s.right = 0, b.Cols-1
	for row := s.bottom; row > b.First; row -= b.Stride {
		for i := row; i < row+b.Cols; i++ {
			// The gaps below cell i have taken all the tiles that they can. So only the
			// tile that slides in can go further, and the search need not start again.
			for s.isShelteredGap(b, i) {
				from := s.slideSource(b, i)
				if from == 0 {
					break
				}
				s.move(b, from, i, slide)
				s.dropAndSlide(b, i)
				s.dropColumns(b, from, from)
			}
		}
	}
}

// slideAlongGraph is slideInColumns for a board with a graph. A portal can lead a tile
// back up, so the search starts again from the bottom after each slide.
func (s *State) slideAlongGraph(b *board.Board) {
	for s.shelteredGaps {
		from, gap := s.nextSlide(b)
		if from == 0 {
			return
		}
		s.move(b, from, gap, slide)
		s.dropAlongGraph(b, gap)
		s.dropChain(b, &s.Graph.chains[s.Graph.nodes[from].chain])
	}
}

// nextSlide finds the first sheltered gap, bottom up and from left to right, into
// which a tile can slide. It returns the tile's cell and the gap, or two zeros.
func (s *State) nextSlide(b *board.Board) (from, gap int) {
	for row := b.End - b.Cols; row > b.First; row -= b.Stride {
		for col, c := range b.Codes[row : row+b.Cols] {
			if c != board.Empty || !s.Sheltered[row+col] {
				continue
			}
			if from := s.slideSource(b, row+col); from != 0 {
				return from, row + col
			}
		}
	}
	return 0, 0
}

// dropAndSlide lets the tile in cell i fall and slide until it rests, and returns the
// cell where it rests. The tile slides to the left if it can, and else to the right.
func (s *State) dropAndSlide(b *board.Board, i int) int {
	for {
		i = s.dropTile(b, i)
		gap := i + b.Stride - 1
		if !s.isShelteredGap(b, gap) {
			gap += 2
		}
		if !s.isShelteredGap(b, gap) || s.restsOnExit(b, i) {
			return i
		}
		s.move(b, i, gap, slide)
		i = gap
	}
}
