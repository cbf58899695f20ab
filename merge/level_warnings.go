package merge

import (
	"math/bits"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/boardtext"
	"github.com/tilekit/tilekit/internal/engine"
)

// Warnings returns a sentence for each thing in c that is legal but surely a
// mistake: a layout that was misread or has no move, a target that the board or
// the move limit puts out of reach, or a key without effect. It returns nil if
// there is none, or if [NewGame] refuses c.
//
// Silence is no proof that the level can be won. The same Config always has the
// same warnings, but their words may change in any release.
func (c Config) Warnings() []string {
	g, err := NewGame(c)
	if err != nil {
		return nil
	}
	var w engine.Warnings
	l := g.core.Level()
	l.frame.WarnOfText(&w, c.Layout, c.Legend)
	engine.WarnOfMask(&w, l.frame, c.Legend, func(t Tile) bool { return t != Empty })
	flipped := engine.Where(l.frame.Board, func(_ grid.Pos, t Tile) bool {
		tile, ok := boardtext.Unflip(int64(t))
		return ok && tile > 0
	})
	if len(flipped) > 0 {
		w.Addf("layout: the number at %s is how Tiled writes a flipped or rotated tile: place it unflipped", engine.List(flipped))
	}
	g.core.WarnOfOpening(&w)
	l.warnOfTarget(&w, g.Board())
	g.core.WarnOfLimits(&w)
	return w
}

// warnOfTarget compares the target with two scores that no play can pass.
func (l *level) warnOfTarget(w *engine.Warnings, b *Board) {
	values := slices.DeleteFunc(slices.Clone(b.Cells()), func(t Tile) bool { return t == Empty })
	tiles := len(values) // each move takes one and adds one
	if tiles < 2 {
		return
	}
	if values = append(values, l.Rules.Spawns...); len(l.Rules.Spawns) == 0 {
		values = append(values, classicRefill.Spawns...)
	}
	least, most := int64(slices.Min(values)), int64(slices.Max(values))

	// A tile takes one cell more to make than its half did, so the tiles never add
	// up to more than sum. No part of that sum has scored more often than the
	// least tile can double, and each move has added to it.
	sum := product(most, 1<<min(tiles, 53))
	best := product(sum, int64(bits.Len64(uint64(sum/least)))) + product(sum/least, l.ChainBonus)
	if best < l.Target {
		w.Addf("target is %d, but %d tiles run out of pairs before they score %d: lower it, or enlarge the board", l.Target, tiles, best)
		return
	}
	// Doubling a tile d times takes 2^d-1 moves, which score d*2^d times the tile.
	moves := int64(l.MoveLimit.Count())
	if best := product(moves, most*int64(bits.Len64(uint64(moves+1)))+l.ChainBonus); best < l.Target {
		w.Addf("target is %d, but a move_limit of %d cannot score more than %d: lower the one, or raise the other", l.Target, moves, best)
	}
}

// product returns a*b, or the highest score if that is less.
func product(a, b int64) int64 {
	if b > 0 && a > engine.MaxScore/b {
		return engine.MaxScore
	}
	return a * b
}
