package match3

import (
	"cmp"
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// A level is a Config together with all that Resolve computes from it. A level is built in
// layers, and each layer knows only the ones before it: Config, boardRules, gameRules, level.
type level struct {
	Config
	gameRules // whose Config points to the field above

	kit                     Kit
	mechanics               mechanicList
	hasMakeHook, hasHitHook bool // in any of the mechanics

	// replaced lists, sorted, the level's standard mechanics that the kit replaces. Saves record
	// the list since version 4, so an earlier save may lack it.
	replaced []string

	version int // the lowest version of a save that can hold the level
}

// Resolve checks the level and fills in its defaults. It checks each key after the
// keys that it depends on.
func (l *level) Resolve() error {
	l.boardRules.Config = &l.Config
	cells, err := l.resolveBoard()
	if err != nil {
		return err
	}
	l.opening.board = l.workingBoardOf(cells)
	if !l.Goals.IgnoreJelly {
		l.Goals.Jelly = cmp.Or(l.Goals.Jelly, l.opening.board.jellyLayers)
	}
	l.opening.crates, l.opening.locks = l.Goals.Crates, l.Goals.Locks

	l.counts.pieces = l.Pieces
	builder := mechanicBuilder{gameRules: &l.gameRules, kit: l.kit}
	if err := builder.build(); err != nil {
		return err
	}
	l.mechanics, l.replaced = builder.mechanics, l.kit.replacedIn(builder.mechanics)
	l.hasMakeHook = l.mechanics.has(func(m *mechanic) bool { return m.Make != nil })
	l.hasHitHook = l.mechanics.has(func(m *mechanic) bool { return m.Hit != nil })
	l.opening.standardCounts = make([]int32, len(l.counts.standard))
	l.version = l.lowestVersion(cells)
	return goalChecker{&l.gameRules, l.mechanics}.resolveGoals(cells)
}

// lowestVersion returns the lowest version of a save that can hold the level, which starts with those cells.
func (l *level) lowestVersion(cells *grid.Grid[Cell]) int {
	switch {
	case l.PowerUps, len(l.Floors) > 0, l.Goals.Locks > 0, len(l.Goals.Clear) > 0, l.Goals.IgnoreJelly,
		slices.ContainsFunc(l.Pieces, Piece.needsVersion3),
		l.mechanics.has(func(m *mechanic) bool { return m.needsVersion3 }):
		return 3
	case l.graph != nil, l.Flyers, l.Taps, l.PlayOut, len(l.Stars) > 0,
		slices.ContainsFunc(cells.Cells(), func(c Cell) bool { return c.Jelly > 1 || !c.Tile.isClassic() }):
		return 2
	}
	return 1
}
