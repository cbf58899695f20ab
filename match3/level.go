package match3

import (
	"cmp"
	"slices"

	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/match3/internal/gravity"
)

// A level is a Config together with all that Resolve computes from it.
type level struct {
	Config
	kit Kit

	frame       engine.Frame[Tile]
	graph       *gravity.Graph // nil if the level needs none
	opening     state          // before the deal
	mechanics   []mechanic
	hasMakeHook bool // in any of the mechanics
	hasHitHook  bool
	extended    bool // the level uses something that the rule functions and version 1 of the save lack

	leaves, byMatch, byBlast pieceSet // the pieces that exit, that matches hit and that blasts hit

	toClear pieceSet               // the pieces in goals.clear
	becomes [MaxPieces + 1][]token // by kind

	standardCountNames []string       // the counts that the standard mechanics keep
	standardCountIndex map[string]int // where each name is in that list
}

const maxSide = 32

// Resolve checks the level and fills in its defaults. It checks each key after the
// keys that it depends on.
func (l *level) Resolve() (err error) {
	if err := l.resolvePieces(); err != nil {
		return err
	}
	boards := engine.Boards[Tile]{Rows: 8, Cols: 8, MaxSide: maxSide, ParseTile: l.parseTile}
	l.frame, err = boards.Resolve(&l.Rows, &l.Cols, &l.Layout, &l.Legend)
	if err := cmp.Or(err, l.Rules.Validate(), l.checkStars()); err != nil {
		return err
	}
	l.Rules.Colors = l.Rules.colors()
	l.namePieces()
	if err := l.checkLargePieces(l.frame.Board); err != nil {
		return engine.Invalid("layout: %w", err)
	}
	cells, err := l.resolveLayers()
	if err != nil {
		return err
	}
	if l.needsGraph() {
		l.graph, err = l.newGraph()
		if err != nil {
			return err
		}
	}
	l.opening.board = l.fieldOf(cells)
	if !l.Goals.IgnoreJelly {
		l.Goals.Jelly = cmp.Or(l.Goals.Jelly, l.opening.board.jellyLayers)
	}
	l.opening.crates, l.opening.locks = l.Goals.Crates, l.Goals.Locks
	l.extended = l.graph != nil || l.Flyers || l.Taps || l.PowerUps || l.PlayOut || len(l.Stars)+len(l.Floors) > 0 ||
		slices.ContainsFunc(cells.Cells(), func(c Cell) bool { return c.Jelly > 1 || !c.Tile.classic() })
	if err := l.resolveMechanics(); err != nil {
		return err
	}
	return l.resolveGoals(cells)
}

// needsVersion3 reports whether the level has a key that version 2 of the save lacks.
func (l *level) needsVersion3() bool {
	return l.PowerUps || len(l.Floors) > 0 || l.Goals.Locks > 0 || len(l.Goals.Clear) > 0 || l.Goals.IgnoreJelly ||
		slices.ContainsFunc(l.Pieces, Piece.needsVersion3) ||
		l.findMechanic(func(m *mechanic) bool { return m.needsVersion3 }) != nil
}

func (l *level) hasMechanics() bool { return len(l.Mechanics)+len(l.Boosters) > 0 }

// needsGraph reports whether the level needs a [gravity.Graph]. That is so if a cell can have
// a lock, a tag or a piece, or if the level has its own exits, sources or portals.
func (l *level) needsGraph() bool {
	return l.hasMechanics() || len(l.Pieces)+len(l.Locks)+len(l.Tags)+len(l.Exits)+len(l.Sources)+len(l.Portals) > 0
}
