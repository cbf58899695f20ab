package gravity

import "github.com/tilekit/tilekit/match3/internal/board"

// A cell is sheltered if no new tile can fall straight into it. A sheltered gap takes
// the tile from its upper left, or else the tile from its upper right:
//
//	1 # 2        . # 2
//	3 . 4   ->   3 1 4

// FindSheltered marks the sheltered cells of a field without a graph. Fall does that
// too, so only a Refill that follows no Fall needs this call.
func (s *State) FindSheltered(f *board.Field) {
	codes, stride, gaps := f.Codes, f.Stride, false
	for col := range f.Cols {
		sheltered := false
		for i, last := f.First+col, s.bottom+col; i <= last; i += stride {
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

func (s *State) isShelteredGap(f *board.Field, i int) bool {
	return f.Codes[i] == board.Empty && s.Sheltered[i]
}

// slideSource returns the cell from which a tile slides into a sheltered gap, or 0.
func (s *State) slideSource(f *board.Field, gap int) int {
	for _, i := range [...]int{gap - f.Stride - 1, gap - f.Stride + 1} {
		if f.Codes[i].CanMove() && !s.restsOnExit(f, i) {
			return i
		}
	}
	return 0
}

// restsOnExit reports whether cell i is an exit and holds a piece that will leave.
func (s *State) restsOnExit(f *board.Field, i int) bool {
	return s.Graph != nil && f.Extras[i].Exits && s.Graph.nodes[i].exit
}

// slideInColumns fills the sheltered gaps, bottom up and from left to right.
func (s *State) slideInColumns(f *board.Field) {
	s.FindSheltered(f)
	if !s.shelteredGaps {
		return
	}
	s.left, s.right = 0, f.Cols-1
	for row := s.bottom; row > f.First; row -= f.Stride {
		for i := row; i < row+f.Cols; i++ {
			// The gaps below cell i have taken all the tiles that they can. So only the
			// tile that slides in can go further, and the search need not start again.
			for s.isShelteredGap(f, i) {
				from := s.slideSource(f, i)
				if from == 0 {
					break
				}
				s.move(f, from, i, false)
				s.dropAndSlide(f, i)
				s.dropColumns(f, from, from)
			}
		}
	}
}

// slideAlongGraph is slideInColumns for a field with a graph. A portal can lead a tile
// back up, so the search starts again from the bottom after each slide.
func (s *State) slideAlongGraph(f *board.Field) {
	for s.shelteredGaps {
		from, gap := s.nextSlide(f)
		if from == 0 {
			return
		}
		s.move(f, from, gap, false)
		s.dropAlongGraph(f, gap)
		s.dropChain(f, &s.Graph.chains[s.Graph.nodes[from].chain])
	}
}

// nextSlide finds the first sheltered gap, bottom up and from left to right, into
// which a tile can slide. It returns the tile's cell and the gap, or two zeros.
func (s *State) nextSlide(f *board.Field) (from, gap int) {
	for row := f.End - f.Cols; row > f.First; row -= f.Stride {
		for col, c := range f.Codes[row : row+f.Cols] {
			if c != board.Empty || !s.Sheltered[row+col] {
				continue
			}
			if from := s.slideSource(f, row+col); from != 0 {
				return from, row + col
			}
		}
	}
	return 0, 0
}

// dropAndSlide lets the tile in cell i fall and slide until it rests, and returns the
// cell where it rests. The tile slides to the left if it can, and else to the right.
func (s *State) dropAndSlide(f *board.Field, i int) int {
	for {
		i = s.dropTile(f, i)
		gap := i + f.Stride - 1
		if !s.isShelteredGap(f, gap) {
			gap += 2
		}
		if !s.isShelteredGap(f, gap) || s.restsOnExit(f, i) {
			return i
		}
		s.move(f, i, gap, false)
		i = gap
	}
}
