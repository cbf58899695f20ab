package match3

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A goalChecker checks a level's goals against what its board and its mechanics can supply.
type goalChecker struct {
	*gameRules
	mechanics mechanicList
}

// resolveGoals refuses goals that ask for more than the level can supply. It also
// sets what is left of each goal at the start.
func (g goalChecker) resolveGoals(cells *grid.Grid[Cell]) error {
	most, colors, locks := supply{&g.boardRules, g.mechanics.additions()}.totalWithin(unbounded, g.hittable()), g.Rules.Colors, 0
	for _, c := range cells.Cells() {
		locks += int(c.Lock)
	}
	if g.mechanics.hasCustom() {
		colors, most[crateSlot], locks = MaxColors, unbounded, unbounded
	}
	for color := 1; color <= colors; color++ {
		most[color] = unbounded
	}
	for i, q := range g.Goals.Tiles {
		key := fmt.Sprintf("goals.tiles[%d]", i)
		if err := engine.InRange(key+".color", q.Color, 1, MaxColors); err != nil {
			return err
		}
		if most[q.Color] == 0 || g.opening.quotas[q.Color] > 0 {
			return engine.Invalid("%s: colour %d is not in the game, or has a quota already", key, q.Color)
		}
		if err := engine.InRange(key+".count", q.Count, 1, int(most[q.Color])); err != nil {
			return err
		}
		g.opening.quotas[q.Color] = int32(q.Count)
	}
	if g.Goals.IgnoreJelly && g.Goals.Jelly != 0 {
		return engine.Invalid("goals.ignore_jelly says that jelly is no goal, but goals.jelly is %d: remove one of them", g.Goals.Jelly)
	}
	return cmp.Or(engine.InRange("goals.score", g.Goals.Score, 0, engine.MaxScore),
		checkGoal("goals.crates", g.Goals.Crates, int(most[crateSlot]), "the layout has no crates, and nothing adds any during play"),
		checkGoal("goals.jelly", g.Goals.Jelly, g.opening.board.jellyLayers, `the level has no jelly: mark some in the layer "jelly"`),
		checkGoal("goals.locks", g.Goals.Locks, locks, `the level has no locks: mark some in the layer "locks"`),
		g.checkCountGoals(&most), g.resolveClearGoal())
}

// checkGoal checks that a goal is from 0 to most. ifNone explains why most is 0.
func checkGoal(key string, goal, most int, ifNone string) error {
	if goal > 0 && most == 0 {
		return engine.Invalid("%s is %d, but %s", key, goal, ifNone)
	}
	return engine.InRange(key, goal, 0, most)
}

func (g goalChecker) resolveClearGoal() error {
	for i, name := range g.Goals.Clear {
		piece, known := g.Piece(name)
		fault := ""
		switch {
		case !known:
			fault = "is not one of the level's pieces"
		case g.toClear.has(piece):
			fault = "is there twice"
		case !slices.ContainsFunc(g.frame.Board.Cells(), func(t Tile) bool { return g.PieceName(t) == name }):
			fault = "is not in the layout"
		case g.mechanics.hasCustom():
		case g.pieceOf(piece).Endless:
			fault = "can never be removed, because it is endless: ask for its hits in goals.counts"
		case !g.canCount(piece):
			fault = "can never be removed, because " + noHitOrExit
		}
		if fault != "" {
			return engine.Invalid("goals.clear[%d]: %.70q %s", i, name, fault)
		}
		g.toClear |= 1 << g.kindOf(name)
	}
	for i, name := range g.Goals.Clear {
		if !g.mechanics.hasCustom() && g.alwaysBecomingOneOf(g.toClear).hasKind(g.kindOf(name)) {
			return engine.Invalid("goals.clear[%d]: %q can never be removed, because it always becomes a piece that has to be cleared too", i, name)
		}
	}
	return nil
}

// alwaysBecomingOneOf returns the pieces in kinds that can never be removed completely: when
// such a piece loses its last layer, it always becomes another of the returned pieces.
func (g goalChecker) alwaysBecomingOneOf(kinds pieceSet) pieceSet {
	isOther := func(k token) bool { kind, _ := k.tile.Piece(); return !kinds.hasKind(kind) }
	for range g.Pieces {
		for i, p := range g.Pieces {
			if kind := i + 1; p.Exits || len(p.Becomes) == 0 || slices.ContainsFunc(g.becomes[kind], isOther) {
				kinds &^= 1 << kind
			}
		}
	}
	return kinds
}

func (g goalChecker) checkCountGoals(s *inventory) error {
	if len(g.Goals.Counts) > maxCustomCounts {
		return engine.Invalid("goals.counts has %d items, but at most %d are allowed", len(g.Goals.Counts), maxCustomCounts)
	}
	for i, t := range g.Goals.Counts {
		key := fmt.Sprintf("goals.counts[%d]", i)
		most, why := g.highestCount(s, t.Name)
		switch {
		case most == 0:
			return engine.Invalid("%s: nothing counts %.70q: %s", key, t.Name, why)
		case slices.ContainsFunc(g.Goals.Counts[:i], func(u Tally) bool { return u.Name == t.Name }):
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
func (g goalChecker) highestCount(s *inventory, name string) (most int, why string) {
	cover := g.mechanics.find(func(m *mechanic) bool { return m.coverCount == name })
	piece, isPiece := g.Piece(name)
	switch n := s.pieces(g.kindOf(name)); {
	case !validCountName(name):
		return 0, fmt.Sprintf("the name of a count is 1 to %d bytes of UTF-8", maxCountName)
	case g.mechanics.hasCustom():
		return unbounded, ""
	case cover != nil && cover.mostCovered == 0:
		return 0, "no cell has floor 1, from which it could spread"
	case cover != nil:
		return cover.mostCovered, "no more cells can be covered"
	case !isPiece:
		return 0, "none of the level's mechanics counts it, and " + g.listPieces()
	case n == 0:
		return 0, "it is not in the layout, and nothing adds it during play"
	case !g.canCount(piece):
		return 0, noHitOrExit
	case g.pieceOf(piece).Endless:
		return unbounded, ""
	case g.isLarge(piece):
		return n, "the level has no more of them, and a large piece counts once"
	default:
		return n, "the level has no more of them"
	}
}
