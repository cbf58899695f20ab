package gravity

import (
	"github.com/tilekit/tilekit/match3/internal/board"
	"github.com/tilekit/tilekit/rng"
)

// Refill lets new tiles enter, one at a time, until each source is full. Each tile
// draws its colour from src.
//
// If avoidMatches is true, a tile draws its colour where it comes to rest, among the
// colours that complete no match. If there is no such colour, the cell stays empty
// and the tile's source sends no more tiles.
//
// Unless entered is nil, Refill calls it with the source's cell as soon as a tile is
// there. entered may replace that tile with anything else that can move. Only a
// board with a graph can have this hook.
func (s *State) Refill(b *board.Board, colors *board.Palette, src rng.Source, avoidMatches bool, entered func(source int)) {
	if s.Graph != nil {
		for _, source := range s.Graph.sources {
			if b.Codes[source] == board.Empty {
				s.fillCell(b, source, 0, colors, src, avoidMatches, entered)
			}
		}
		return
	}
	// In the usual round, a new tile only has to be drawn.
	onlyDraw := s.Paths == nil && !s.shelteredGaps && !avoidMatches && len(colors.Weights) == 0
	codes, stride := b.Codes[:b.End], b.Stride
	for top := b.First + s.left; top <= b.First+s.right; top++ {
		// Each tile enters at the lowest cell to which it would fall.
		i := top
		for uint(i) < uint(len(codes)) && codes[i].IsPassable() {
			i += stride
		}
		queued := 0
		for i -= stride; i >= top; i -= stride {
			if onlyDraw && codes[i] == board.Empty {
				codes[i] = board.Code(1 + src.IntN(colors.Colors))
				continue
			}
			queued = s.fillCell(b, i, queued, colors, src, avoidMatches, nil)
			if codes[i] == board.Empty {
				break
			}
		}
	}
	if !s.shelteredGaps {
		s.left, s.right, s.bottom = b.Cols, -1, 0
	}
}

// fillCell lets tiles enter at cell i until one stays there, or until one finds no
// colour. queued is the number of tiles that have come from the same source in this
// refill, and fillCell returns the new number.
func (s *State) fillCell(b *board.Board, i, queued int, colors *board.Palette, src rng.Source, avoidMatches bool, entered func(int)) int {
	for b.Codes[i] == board.Empty {
		queued++
		b.Codes[i] = 1 // any colour will do until the tile rests
		if !avoidMatches {
			b.Codes[i] = colors.Draw(src)
		}
		if entered != nil {
			entered(i)
		}
		if s.Paths != nil {
			s.Paths.beginNewTile(i, queued, s.Graph == nil || s.Graph.nodes[i].top)
		}
		to := i
		if s.shelteredGaps || s.Graph != nil {
			to = s.dropAndSlide(b, i)
		}
		if avoidMatches {
			b.Codes[to] = colors.DrawExcept(b.MatchingColors(to), src)
		}
		if s.Paths != nil {
			s.Paths.endNewTile(b, to)
		}
		if b.Codes[to] == board.Empty {
			break
		}
	}
	return queued
}
