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
	for i, name := range l.Goals.Clear {
		piece, known := l.Piece(name)
		fault := ""
		switch {
		case !known:
			fault = "is not one of the level's pieces"
		case l.toClear.has(piece):
			fault = "is there twice"
		case !slices.ContainsFunc(l.frame.Board.Cells(), func(t Tile) bool { return l.PieceName(t) == name }):
			fault = "is not in the layout"
		case l.hasCustomMechanic():
		case l.pieceOf(piece).Endless:
			fault = "can never be removed, because it is endless: ask for its hits in goals.counts"
		case !l.canCount(piece):
			fault = "can never be removed, because " + noHitOrExit
		}
		if fault != "" {
			return engine.Invalid("goals.clear[%d]: %.70q %s", i, name, fault)
		}
		l.toClear |= 1 << l.kindOf(name)
	}
	for i, name := range l.Goals.Clear {
		if !l.hasCustomMechanic() && l.alwaysBecomingOneOf(l.toClear).hasKind(l.kindOf(name)) {
			return engine.Invalid("goals.clear[%d]: %q can never be removed, because it always becomes a piece that has to be cleared too", i, name)
		}
	}
	return nil
}

// alwaysBecomingOneOf returns the pieces in kinds that can never be removed completely: when
// such a piece loses its last layer, it always becomes another of the returned pieces.
func (l *level) alwaysBecomingOneOf(kinds pieceSet) pieceSet {
	isOther := func(k token) bool { kind, _ := k.tile.Piece(); return !kinds.hasKind(kind) }
	for range l.Pieces {
		for i, p := range l.Pieces {
			if kind := i + 1; p.Exits || len(p.Becomes) == 0 || slices.ContainsFunc(l.becomes[kind], isOther) {
				kinds &^= 1 << kind
			}
		}
	}
	return kinds
}

func (l *level) checkCountGoals(s *inventory) error {
	if len(l.Goals.Counts) > maxCustomCounts {
		return engine.Invalid("goals.counts has %d items, but at most %d are allowed", len(l.Goals.Counts), maxCustomCounts)
	}
	for i, t := range l.Goals.Counts {
		key := fmt.Sprintf("goals.counts[%d]", i)
		most, why := l.highestCount(s, t.Name)
		switch {
		case most == 0:
			return engine.Invalid("%s: nothing counts %.70q: %s", key, t.Name, why)
		case slices.ContainsFunc(l.Goals.Counts[:i], func(u Tally) bool { return u.Name == t.Name }):
			return engine.Invalid("%s: %q has a goal already", key, t.Name)
		}
		if err := engine.InRange(key+".count", t.Count, 1, most); err != nil {
			if t.Count > most && why != "" {
				err = fmt.Errorf("%w: %s", err, why)
			}
			return err
		}
	}
	return nil
}

const noHitOrExit = `it has no "hit_by", and no exit to leave by`

// highestCount returns an upper bound on the count of a name, and the reason for that bound.
func (l *level) highestCount(s *inventory, name string) (most int, why string) {
	cover := l.findMechanic(func(m *mechanic) bool { return m.coverCount == name })
	piece, isPiece := l.Piece(name)
	switch n := s.pieces(l.kindOf(name)); {
	case !validCountName(name):
		return 0, fmt.Sprintf("the name of a count is 1 to %d bytes of UTF-8", maxCountName)
	case l.hasCustomMechanic():
		return unbounded, ""
	case cover != nil && cover.mostCovered == 0:
		return 0, "no cell has floor 1, from which it could spread"
	case cover != nil:
		return cover.mostCovered, "no more cells can be covered"
	case !isPiece:
		return 0, "none of the level's mechanics counts it, and " + l.listPieces()
	case n == 0:
		return 0, "it is not in the layout, and nothing adds it during play"
	case !l.canCount(piece):
		return 0, noHitOrExit
	case l.pieceOf(piece).Endless:
		return unbounded, ""
	case l.isLarge(piece):
		return n, "the level has no more of them, and a large piece counts once"
	default:
		return n, "the level has no more of them"
	}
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
