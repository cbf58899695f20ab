package merge

import (
	"math/bits"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/boardtext"
	"github.com/tilekit/tilekit/internal/engine"
)

// Warnings returns one sentence for each setting in c that is valid but probably
// a mistake. It returns nil if there is none, or if [NewGame] refuses c. It warns of:
//
//   - a layout that was probably misread, or has no move
//   - a target that is out of reach on this board, or within the move limit
//   - a target that is out of reach within the time limit, even at four moves a second
//   - a last star that every win earns
//   - a setting that has no effect
//
// A level without warnings may still be impossible to win. The same Config always has the
// same warnings, but their wording may change in any release.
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
	g.core.WarnOfStars(&w, l.Target, engine.MaxScore)
	g.core.WarnOfLimits(&w)
	return w
}

// minMoveTime is the least time that a player is assumed to need for a move.
const minMoveTime = time.Second / 4

// warnOfTarget compares the target with three upper bounds on the score. They come from the
// number of tiles, the move limit and the time limit.
func (l *level) warnOfTarget(w *engine.Warnings, b *Board) {
	values := slices.DeleteFunc(slices.Clone(b.Cells()), func(t Tile) bool { return t == Empty })
	tiles := len(values) // constant, as each move removes one tile and adds one
	if tiles < 2 {
		return
	}
	if values = append(values, l.Rules.Spawns...); len(l.Rules.Spawns) == 0 {
		values = append(values, classicRefill.Spawns...)
	}
	smallest, largest := int64(slices.Min(values)), int64(slices.Max(values))

	// Making a tile needs one more cell than making its half. So the tiles never add up to
	// more than sum. Each unit of sum scores once whenever its tile doubles, and the smallest
	// tile can double most often. Each move adds a tile, so there are at most sum/smallest moves.
	sum := cappedProduct(largest, 1<<min(tiles, 53))
	best := cappedProduct(sum, int64(bits.Len64(uint64(sum/smallest)))) + cappedProduct(sum/smallest, l.ChainBonus)
	if best < l.Target {
		w.Addf("target is %d, but %d tiles run out of pairs before they score %d: lower it, or enlarge the board", l.Target, tiles, best)
		return
	}
	// Doubling a tile d times takes 2^d-1 moves, which score d*2^d times the tile.
	bestIn := func(moves int64) int64 {
		return cappedProduct(moves, largest*int64(bits.Len64(uint64(moves+1)))+l.ChainBonus)
	}
	moves := int64(l.MoveLimit.Count())
	if best := bestIn(moves); best < l.Target {
		w.Addf("target is %d, but a move_limit of %d cannot score more than %d: lower the one, or raise the other", l.Target, moves, best)
	}
	// A limit below one second gets the engine's warning about its unit.
	if l.TimeLimit < time.Second || max(l.TimeLimit, l.ExtraTime) == tilekit.Forever {
		return
	}
	if best := bestIn(int64(l.TimeLimit/minMoveTime + l.ExtraTime/minMoveTime)); best < l.Target {
		w.Addf("target is %d, but at four moves a second, a time_limit of %gs cannot score more than %d: lower the one, or raise the other",
			l.Target, l.TimeLimit.Seconds(), best)
	}
}

// cappedProduct returns a*b, but at most [engine.MaxScore].
func cappedProduct(a, b int64) int64 {
	if b > 0 && a > engine.MaxScore/b {
		return engine.MaxScore
	}
	return a * b
}
