package match3

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// hasCustomMechanic reports whether a mechanic comes from a Kit. Nothing is known of
// what such a mechanic supplies, so the level's goals may then ask for anything.
func (l *level) hasCustomMechanic() bool {
	return l.findMechanic(func(m *mechanic) bool { return m.custom }) != nil
}

// resolveGoals refuses goals that ask for more than the level can supply. It also
// sets what is left of each goal at the start.
func (l *level) resolveGoals(cells *grid.Grid[Cell]) error {
	most, colors, locks := l.supplyWithin(unbounded, l.hittable()), l.Rules.Colors, 0
	for _, c := range cells.Cells() {
		locks += int(c.Lock)
	}
	if l.hasCustomMechanic() {
		colors, most[crateSlot], locks = MaxColors, unbounded, unbounded
	}
	for color := 1; color <= colors; color++ {
		most[color] = unbounded
	}
	for i, q := range l.Goals.Tiles {
		key := fmt.Sprintf("goals.tiles[%d]", i)
		if err := engine.InRange(key+".color", q.Color, 1, MaxColors); err != nil {
			return err
		}
		if most[q.Color] == 0 || l.opening.quotas[q.Color] > 0 {
			return engine.Invalid("%s: colour %d is not in the game, or has a quota already", key, q.Color)
		}
		if err := engine.InRange(key+".count", q.Count, 1, int(most[q.Color])); err != nil {
			return err
		}
		l.opening.quotas[q.Color] = int32(q.Count)
	}
	if l.Goals.IgnoreJelly && l.Goals.Jelly != 0 {
		return engine.Invalid("goals.ignore_jelly says that jelly is no goal, but goals.jelly is %d: remove one of them", l.Goals.Jelly)
	}
	return cmp.Or(engine.InRange("goals.score", l.Goals.Score, 0, engine.MaxScore),
		engine.InRange("goals.crates", l.Goals.Crates, 0, int(most[crateSlot])),
		engine.InRange("goals.jelly", l.Goals.Jelly, 0, l.opening.board.jellyLayers),
		engine.InRange("goals.locks", l.Goals.Locks, 0, locks),
		l.checkCountGoals(&most), l.resolveClearGoal())
}

func (l *level) resolveClearGoal() error {
	inLayout := l.layoutInventory()
	for i, name := range l.Goals.Clear {
		piece, known := l.Piece(name)
		kind, fault := l.kindOf(name), ""
		switch {
		case !known:
			fault = "is not one of the level's pieces"
		case l.toClear.has(piece):
			fault = "is there twice"
		case inLayout.pieces(kind) == 0:
			fault = "is not in the layout"
		case !l.hasCustomMechanic() && (!l.canCount(piece) || l.Pieces[kind-1].Endless):
			fault = "can never be removed"
		}
		if fault != "" {
			return engine.Invalid("goals.clear[%d]: %.70q %s", i, name, fault)
		}
		l.toClear |= 1 << kind
	}
	return nil
}

func (l *level) checkCountGoals(s *inventory) error {
	if len(l.Goals.Counts) > maxCustomCounts {
		return engine.Invalid("goals.counts has %d items, but at most %d are allowed", len(l.Goals.Counts), maxCustomCounts)
	}
	for i, t := range l.Goals.Counts {
		key, most := fmt.Sprintf("goals.counts[%d]", i), l.highestCount(s, t.Name)
		switch {
		case !validCountName(t.Name) || most == 0:
			return engine.Invalid("%s: nothing counts %.70q: it must name a piece that is in the game and can go, or a mechanic's counter", key, t.Name)
		case slices.ContainsFunc(l.Goals.Counts[:i], func(u Tally) bool { return u.Name == t.Name }):
			return engine.Invalid("%s: %q has a goal already", key, t.Name)
		}
		if err := engine.InRange(key+".count", t.Count, 1, most); err != nil {
			return err
		}
	}
	return nil
}

// highestCount returns an upper bound on the count of a name.
func (l *level) highestCount(s *inventory, name string) int {
	if l.hasCustomMechanic() {
		return unbounded
	}
	if m := l.findMechanic(func(m *mechanic) bool { return m.coverCount == name }); m != nil {
		return m.mostCovered
	}
	piece, ok := l.Piece(name)
	if !ok || !l.canCount(piece) {
		return 0
	}
	n := s.pieces(l.kindOf(name))
	if n > 0 && l.pieceOf(piece).Endless {
		return unbounded
	}
	return n
}

// canCount reports whether something hits a piece, or it has an exit to leave by.
func (l *level) canCount(piece Tile) bool {
	return l.hittable().has(piece) || l.leaves.has(piece) && len(l.graph.ExitCells()) > 0
}

const maxStars = 64

func (l *level) checkStars() error {
	if len(l.Stars) > maxStars {
		return engine.Invalid("stars has %d items, but at most %d are allowed", len(l.Stars), maxStars)
	}
	var below int64
	for i, score := range l.Stars {
		if err := engine.InRange(fmt.Sprintf("stars[%d]", i), score, below+1, engine.MaxScore); err != nil {
			return err
		}
		below = score
	}
	return nil
}
