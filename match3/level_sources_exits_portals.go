package match3

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/match3/internal/gravity"
)

// newGraph checks the level's exits, sources and portals, and returns the graph along
// which its tiles fall.
func (l *boardRules) newGraph() (*gravity.Graph, error) {
	exits, exitsErr := l.resolveMarks(exitLayer, &l.Exits)
	sources, sourcesErr := l.resolveMarks(sourceLayer, &l.Sources)
	if err := cmp.Or(exitsErr, sourcesErr, l.checkPortals()); err != nil {
		return nil, err
	}
	plan := gravity.Plan{Sources: sources, Exits: exits, NoExits: l.exiting == 0, Portals: l.Portals}
	terrain := l.frame.Board.Clone()
	for p, t := range terrain.All() {
		if t != Wall && t != Hole {
			terrain.Set(p, Empty)
		}
	}
	graph, err := gravity.NewGraph(&newWorkingBoard(terrain).Board, plan)
	if err != nil {
		return nil, engine.Invalid("%w", err)
	}
	return graph, nil
}

// resolveMarks reads a layer that marks cells in which a tile can be. It returns nil if
// the level does not have that layer.
func (l *boardRules) resolveMarks(format layerFormat, text *[]string) (*grid.Grid[uint8], error) {
	if len(*text) == 0 {
		return nil, nil
	}
	marks, err := l.resolveLayer(format, text)
	if err != nil {
		return nil, err
	}
	for p, n := range marks.All() {
		if err := checkHoldsTiles(l.frame.Board, p); n > 0 && err != nil {
			return nil, engine.Invalid("%s: %w", format.key, err)
		}
	}
	return marks, nil
}

// checkHoldsTiles refuses a cell in which no tile can be.
func checkHoldsTiles(b *Board, p grid.Pos) error {
	if err := b.Check(p); err != nil {
		return err
	}
	if t := b.At(p); t == Wall || t == Hole {
		return fmt.Errorf("%v is a %v", p, t.Kind())
	}
	return nil
}

func (l *boardRules) checkPortals() error {
	if len(l.Portals) > gravity.MaxPortals {
		return engine.Invalid("portals has %d items, but at most %d are allowed", len(l.Portals), gravity.MaxPortals)
	}
	for n, m := range l.Portals {
		if err := cmp.Or(checkHoldsTiles(l.frame.Board, m.From), checkHoldsTiles(l.frame.Board, m.To)); err != nil {
			return engine.Invalid("portals[%d]: %w", n, err)
		}
		switch earlier := l.Portals[:n]; {
		case slices.ContainsFunc(earlier, func(e grid.Move) bool { return e.From == m.From }):
			return engine.Invalid("portals[%d]: another portal leads from %v", n, m.From)
		case slices.ContainsFunc(earlier, func(e grid.Move) bool { return e.To == m.To }):
			return engine.Invalid("portals[%d]: another portal leads to %v", n, m.To)
		}
	}
	return nil
}

// fallGraph returns the level's graph. If the level needs none, fallGraph makes one.
func (l *boardRules) fallGraph() *gravity.Graph {
	if l.graph != nil {
		return l.graph
	}
	graph, _ := l.newGraph() // without exits, sources or portals, it changes and refuses nothing
	return graph
}

// needsGraph reports whether the level needs a [gravity.Graph]. That is so if a cell can have
// a lock, a tag or a piece, or if the level has its own exits, sources or portals.
func (l *boardRules) needsGraph() bool {
	return l.hasMechanics() || len(l.Pieces)+len(l.Locks)+len(l.Tags)+len(l.Exits)+len(l.Sources)+len(l.Portals) > 0
}
