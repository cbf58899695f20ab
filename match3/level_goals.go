package match3

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/tilekit/tilekit/internal/engine"
)

// unbounded stands for "no limit" in a number of tiles or moves.
const unbounded = math.MaxInt32

// An inventory is an upper bound on what a level can ever put on its board.
type inventory struct {
	colors [MaxColors + 1]int32 // by colour
	pieces [MaxPieces + 1]int32 // by kind
	crates int32
}

func (s *inventory) add(t Tile, n int) {
	switch kind, _ := t.Piece(); {
	case kind != 0:
		s.pieces[kind] = added(s.pieces[kind], n)
	case t.Kind() == KindCrate:
		s.crates = added(s.crates, n)
	default:
		s.colors[t.Color()] = added(s.colors[t.Color()], n)
	}
}

// presentPieces returns the kinds of which there is at least one.
func (s *inventory) presentPieces() (kinds pieceSet) {
	for kind, n := range s.pieces {
		if n > 0 {
			kinds |= 1 << kind
		}
	}
	return kinds
}

// supplyWithin returns what the layout holds, plus what the standard mechanics can add
// in so many moves. It leaves out the new tiles that are drawn in the usual way.
func (l *level) supplyWithin(moves int) (s inventory) {
	for _, t := range l.frame.Board.Cells() {
		s.add(t, 1)
	}
	for _, a := range l.additions() {
		if a.nextTo == 0 {
			s.add(a.tile, a.mostWithin(moves))
		}
	}
	for _, a := range l.additions() {
		if a.nextTo&s.presentPieces() != 0 {
			s.add(a.tile, a.mostWithin(moves))
		}
	}
	return s
}

// additions returns those of all the level's mechanics.
func (l *level) additions() (all []addition) {
	for i := range l.mechanics {
		all = append(all, l.mechanics[i].additions...)
	}
	return all
}

func (a addition) mostWithin(moves int) int {
	if moves >= unbounded {
		return a.total
	}
	return min(a.total, moves/a.every)
}

// hasCustomMechanic reports whether a mechanic comes from a Kit. Nothing is known of
// what such a mechanic supplies, so the level's goals may then ask for anything.
func (l *level) hasCustomMechanic() bool {
	return l.findMechanic(func(m *mechanic) bool { return m.custom }) != nil
}

// resolveGoals refuses goals that ask for more than the level can supply. It also
// sets what is left of each goal at the start.
func (l *level) resolveGoals() error {
	most, colors := l.supplyWithin(unbounded), l.Rules.Colors
	if l.hasCustomMechanic() {
		colors, most.crates = MaxColors, unbounded
	}
	for color := 1; color <= colors; color++ {
		most.colors[color] = unbounded
	}
	for i, q := range l.Goals.Tiles {
		key := fmt.Sprintf("goals.tiles[%d]", i)
		if err := engine.InRange(key+".color", q.Color, 1, MaxColors); err != nil {
			return err
		}
		if most.colors[q.Color] == 0 || l.opening.quotas[q.Color] > 0 {
			return engine.Invalid("%s: colour %d is not in the game, or has a quota already", key, q.Color)
		}
		if err := engine.InRange(key+".count", q.Count, 1, int(most.colors[q.Color])); err != nil {
			return err
		}
		l.opening.quotas[q.Color] = int32(q.Count)
	}
	return cmp.Or(engine.InRange("goals.score", l.Goals.Score, 0, engine.MaxScore),
		engine.InRange("goals.crates", l.Goals.Crates, 0, int(most.crates)),
		engine.InRange("goals.jelly", l.Goals.Jelly, 0, l.opening.board.jellyLayers),
		l.checkCountGoals(&most))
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
	piece, ok := l.Piece(name)
	if !ok || !l.canRemove(piece) {
		return 0
	}
	return int(s.pieces[l.kindOf(name)])
}

// canRemove reports whether something hits a piece, or it has an exit to leave by.
func (l *level) canRemove(piece Tile) bool {
	return (l.byMatch | l.byBlast).has(piece) || l.leaves.has(piece) && len(l.course.exits) > 0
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
