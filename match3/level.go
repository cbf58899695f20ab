package match3

import (
	"cmp"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A level is a Config together with all that Resolve computes from it.
type level struct {
	Config
	kit Kit

	frame     engine.Frame[Tile]
	course    *course   // nil if the level needs none
	opening   situation // before the deal
	mechanics []mechanic
	makes     bool // one of them has a Make
	hears     bool // one of them has a Hit
	extended  bool // the level has more than the rule functions and version 1 of the save know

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
	if l.needsCourse() {
		l.course, err = l.newCourse()
		if err != nil {
			return err
		}
	}
	l.opening.board = l.fieldOf(cells)
	if !l.Goals.IgnoreJelly {
		l.Goals.Jelly = cmp.Or(l.Goals.Jelly, l.opening.board.jellyLayers)
	}
	l.opening.crates, l.opening.locks = l.Goals.Crates, l.Goals.Locks
	l.extended = l.course != nil || l.Flyers || l.Taps || l.PowerUps || l.PlayOut || len(l.Stars)+len(l.Floors) > 0 ||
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

// needsCourse reports whether a cell can have a rider, or tiles leave their columns.
func (l *level) needsCourse() bool {
	return l.hasMechanics() || len(l.Pieces)+len(l.Locks)+len(l.Tags)+len(l.Exits)+len(l.Sources)+len(l.Portals) > 0
}

// fieldOf returns the level's field with those cells, which it can hold.
func (l *level) fieldOf(cells *grid.Grid[Cell]) field {
	f := blankField(l.Rows, l.Cols)
	f.squares, f.taps, f.course = l.Flyers, l.Taps, l.course
	if len(l.Jelly) > 0 || l.hasMechanics() {
		f.jelly = make([]uint8, f.end)
	}
	if f.course != nil { // on which anything may turn up
		f.riders, f.specials, f.terrain = make([]rider, f.end), true, true
	}
	for p, c := range cells.All() {
		i := f.index(p)
		f.put(i, c)
		f.notice(f.tiles[i])
		if c.Jelly > 0 {
			f.setJelly(i, c.Jelly)
		}
	}
	return f
}
