package match3

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/match3/internal/board"
	"github.com/tilekit/tilekit/match3/internal/gravity"
)

// boardRules is the part of a level that describes the board: the layout, the pieces, and
// the paths along which tiles fall. It knows no goals and no mechanics.
type boardRules struct {
	*Config
	frame engine.Frame[Tile]
	graph *gravity.Graph // nil if the level needs none

	exiting, byMatch, byBlast pieceSet               // the pieces that exit, that matches hit and that blasts hit
	becomes                   [MaxPieces + 1][]token // by kind
}

// hittable returns the kinds of pieces that matches or blasts hit.
func (l *boardRules) hittable() pieceSet { return l.byMatch | l.byBlast }

// matchHits reports whether a match of a colour hits a piece next to it.
func (l *boardRules) matchHits(piece Tile, color board.Code) bool {
	only := l.definition(piece).Color
	return l.byMatch.has(piece) && (only == 0 || only == int(color))
}

// canCount reports whether something hits a piece, or it has an exit to leave by.
func (l *boardRules) canCount(piece Tile) bool {
	return l.hittable().has(piece) || l.exiting.has(piece) && len(l.graph.ExitCells()) > 0
}

// workingBoardOf returns the level's working board with those cells, which must be valid for the level.
func (l *boardRules) workingBoardOf(cells *grid.Grid[Cell]) workingBoard {
	b := workingBoard{Board: board.New(l.Rows, l.Cols)}
	b.Squares, b.Taps, b.PowerUps = l.Flyers, l.Taps || l.PowerUps, l.PowerUps
	b.hitOrderMatters = l.Flyers || l.graph != nil
	if len(l.Jelly) > 0 || l.hasMechanics() {
		b.jelly = make([]uint8, b.End)
	}
	if len(l.Floors) > 0 {
		b.floors = make([]uint8, b.End)
	}
	if l.graph != nil { // anything may turn up on such a board
		b.Extras, b.HasSpecials, b.HasTerrain = make([]board.Extras, b.End), true, true
		b.pieces = pieceTraits{
			fall:       l.piecesWhere(func(p Piece) bool { return p.Falls }),
			exit:       l.exiting,
			large:      l.piecesWhere(func(p Piece) bool { return p.area() > 1 }),
			stopBlasts: l.piecesWhere(func(p Piece) bool { return p.StopsBlasts }),
		}
	}
	for p, c := range cells.All() {
		i := b.Index(p)
		b.put(i, c)
		b.Notice(b.Codes[i])
		b.hitOrderMatters = b.hitOrderMatters || c.Tile.Kind() == KindFlyer
		if c.Jelly > 0 {
			b.setJelly(i, c.Jelly)
		}
		if c.Floor > 0 {
			b.floors[i] = c.Floor
		}
	}
	return b
}
