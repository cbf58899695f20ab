package match3

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/engine"
)

// A level may not ask for more than it can give. What a mechanic from a Kit gives
// is not known, so a level that has one may ask for anything.

const endless = math.MaxInt32

func (l *level) hasOwnMechanic() bool {
	return slices.ContainsFunc(l.mechanics, func(m mechanic) bool { return l.kit[m.name] != nil })
}

// resolveGoals checks the goals, and sets the opening's quotas.
func (l *level) resolveGoals() error {
	var tiles [MaxColors + 1]int // by colour
	crates := 0
	for _, t := range l.frame.Board.Cells() {
		tiles[t.Color()]++
		crates += min(t.Layers(), 1)
	}
	colors := l.Rules.Colors
	if l.hasOwnMechanic() {
		colors, crates = MaxColors, endless
	}
	for color := 1; color <= colors; color++ {
		tiles[color] = endless
	}
	for i, q := range l.Goals.Tiles {
		key := fmt.Sprintf("goals.tiles[%d]", i)
		if err := engine.InRange(key+".color", q.Color, 1, MaxColors); err != nil {
			return err
		}
		if tiles[q.Color] == 0 {
			return engine.Invalid("%s: colour %d is not in the game, or has a quota already", key, q.Color)
		}
		if err := engine.InRange(key+".count", q.Count, 1, tiles[q.Color]); err != nil {
			return err
		}
		tiles[q.Color], l.opening.quotas[q.Color] = 0, int32(q.Count)
	}
	return cmp.Or(engine.InRange("goals.score", l.Goals.Score, 0, engine.MaxScore),
		engine.InRange("goals.crates", l.Goals.Crates, 0, crates),
		engine.InRange("goals.jelly", l.Goals.Jelly, 0, l.opening.board.jellyLayers),
		l.checkCounts())
}

func (l *level) checkCounts() error {
	if len(l.Goals.Counts) > maxCounters {
		return engine.Invalid("goals.counts has %d items, but at most %d are allowed", len(l.Goals.Counts), maxCounters)
	}
	for i, t := range l.Goals.Counts {
		key, most := fmt.Sprintf("goals.counts[%d]", i), l.supply(t.Name)
		switch {
		case !validCounter(t.Name) || most == 0:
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

// supply returns the most that a count can reach.
func (l *level) supply(name string) int {
	if l.hasOwnMechanic() {
		return endless
	}
	piece, ok := l.Piece(name)
	if !ok || !(l.byMatch|l.byBlast).has(piece) && (!l.leaves.has(piece) || len(l.course.exits) == 0) {
		return 0
	}
	var n int32
	for _, t := range l.frame.Board.Cells() {
		if kind, _ := t.Piece(); kind == l.kindOf(name) {
			n++
		}
	}
	spreads := false
	for _, m := range l.Mechanics {
		var p dropParams // those of spread are among them
		if m.Name != "drop" && m.Name != "spread" || codec.Unmarshal(m.Params, &p) != nil || p.Piece != name {
			continue
		}
		if m.Name == "drop" {
			n = added(n, int(cmp.Or(p.Total, endless)))
		} else {
			spreads = true
		}
	}
	if spreads && n > 0 {
		return endless
	}
	return int(n)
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
