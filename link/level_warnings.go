package link

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// Warnings returns one sentence for each setting in c that is valid but probably a
// mistake. It returns nil if there is none, or if [NewGame] refuses c. It warns of:
//
//   - a layout that was probably misread, or has no move
//   - a tile without a partner
//   - deals that cannot be cleared without a shuffle
//   - a goal that the deal and the new pairs cannot supply
//   - a move limit below the number of pairs to remove
//   - less than 0.75 seconds for each pair, counting ExtraTime and TimePerMove
//   - new pairs that arrive faster than that
//   - a last star that no game can earn, or that every win earns
//   - a setting that has no effect, such as a bomb after the time limit
//
// Warnings tries up to 128 deals, so call it once for a level and not for each game. A
// level without warnings may still have deals that cannot be cleared. The same Config
// always has the same warnings, but their wording may change in any release.
func (c Config) Warnings() []string {
	g, err := NewGame(c)
	if err != nil {
		return nil
	}
	var w engine.Warnings
	l, b := g.core.Level(), g.Board()
	l.frame.WarnOfText(&w, c.Layout, c.Legend)
	engine.WarnOfMask(&w, l.frame, c.Legend, Tile.Movable)
	g.core.WarnOfOpening(&w)
	if len(l.Goals.Tiles) == 0 && !l.warnOfUnpaired(&w, b) {
		g.warnOfUnsolvableDeals(&w)
	}
	pairs := l.warnOfGoals(&w, b)
	if l.MoveLimit.Count() < pairs && len(l.Boosters) == 0 {
		w.Addf("move_limit is %v, but a win takes %d pairs: raise it to that", l.MoveLimit, pairs)
	}
	l.warnOfTime(&w, pairs)
	l.warnOfTicks(&w)
	g.core.WarnOfStars(&w, int64(pairs)*pairPoints, l.highestScore())
	g.core.WarnOfLimits(&w)
	w.NoEffect(l.TimeBonus > 0 && l.TimeLimit == tilekit.Forever, "time_bonus", "there is no time_limit")
	w.TooShort("combo_window", l.ComboWindow, 10*time.Millisecond)
	w.NoEffect(l.ComboBonus > 0 && l.ComboWindow == 0, "combo_bonus", "there is no combo_window")
	for _, group := range l.Rules.Groups {
		present := slices.DeleteFunc(slices.Clone(group), func(t Tile) bool { return !slices.Contains(b.Cells(), t) })
		w.NoEffect(len(present) < 2, fmt.Sprintf("the group %v", group), "the board does not have two of its kinds")
	}
	return w
}

// minPairTime is the average time for a pair below which a level is taken to be a mistake.
// The classic game allows 1.875 seconds.
const minPairTime = 750 * time.Millisecond

// warnOfGoals warns of goals that ask for more tiles than there are. It returns the fewest
// pairs that win the opening board b.
func (l *level) warnOfGoals(w *engine.Warnings, b *Board) (pairs int) {
	supply, wanted := countTiles(b.Cells()), 0
	for _, q := range l.Goals.Tiles {
		wanted += min(q.Count, len(l.shape))
		if most := float64(supply[q.Kind]) + l.mostNewTiles(q.Kind); float64(q.Count) > most {
			w.Addf("goals: kind %v has a count of %d, but a game has at most %.0f such tiles, so only a cleared board wins: lower the count",
				q.Kind, q.Count, most)
		}
	}
	if wanted == 0 {
		return len(l.shape) / 2
	}
	return min((wanted+1)/2, len(l.shape)/2)
}

// mostNewTiles returns an upper bound on the tiles of a kind that new pairs add in one game.
func (l *level) mostNewTiles(kind Tile) float64 {
	n := l.NewPairs
	if n.Every == 0 || int(kind) > l.Kinds {
		return 0
	}
	ticks := math.Ceil(l.longestGame()/n.Every.Seconds()) - 1 // none comes at the time limit
	return ticks * float64(2*n.Count)
}

// warnOfTime warns if a player cannot remove the pairs within the time limit.
func (l *level) warnOfTime(w *engine.Warnings, pairs int) {
	missing := time.Duration(pairs)*max(minPairTime-l.TimePerMove, 0) - l.TimeLimit
	// A limit below one second gets the engine's warning about its unit.
	if l.TimeLimit >= time.Second && missing > l.ExtraTime {
		classicPairs := boards.Rows * boards.Cols / 2
		w.Addf(`time_limit is %gs, but a win takes %d pairs, which leaves only %.2fs for each: `+
			`raise it, or set it to "unlimited" (the classic game's pace would give %.0fs)`,
			l.TimeLimit.Seconds(), pairs, l.TimeLimit.Seconds()/float64(pairs)+l.TimePerMove.Seconds(),
			classicTime.Seconds()*float64(pairs)/float64(classicPairs))
	}
}

// longestGame returns an upper bound on the length of a game, in seconds. It is a float,
// because the sum of several durations can overflow.
func (l *level) longestGame() float64 {
	moves := len(l.shape) / 2
	if l.NewPairs.Every != 0 {
		moves = l.MoveLimit.Count()
	}
	return l.TimeLimit.Seconds() + l.ExtraTime.Seconds() + float64(moves)*l.TimePerMove.Seconds()
}

// warnOfTicks warns of new pairs that come too fast, and of ticks that never come.
func (l *level) warnOfTicks(w *engine.Warnings) {
	n := l.NewPairs
	if n.Every < time.Duration(n.Count)*minPairTime {
		w.Addf("new_pairs adds a pair every %.2fs, which is faster than a player can remove them: raise every, or lower count",
			n.Every.Seconds()/float64(n.Count))
	}
	w.NoEffect(n.Every.Seconds() >= l.longestGame(), "new_pairs", "the time_limit comes before the first pairs")
	late := slices.DeleteFunc(slices.Clone(l.Bombs), func(at time.Duration) bool { return at.Seconds() < l.longestGame() })
	w.NoEffect(len(late) > 0, "a bomb at "+engine.List(late), "the time_limit comes first")
}

// highestScore returns an upper bound on the score of a game.
func (l *level) highestScore() int64 {
	if l.NewPairs.Every != 0 {
		return engine.MaxScore
	}
	pairs := int64(len(l.shape) / 2)
	score := pairs * (pairPoints + 2*l.TurnBonus)
	if l.ComboWindow > 0 {
		score += pairs * (pairs - 1) / 2 * l.ComboBonus
	}
	if l.TimeLimit != tilekit.Forever {
		score += int64(min(l.longestGame()*float64(l.TimeBonus), engine.MaxScore))
	}
	return score
}

// warnOfUnpaired warns of tiles without a partner, and reports whether there are any.
func (l *level) warnOfUnpaired(w *engine.Warnings, b *Board) bool {
	s := l.Rules.validSuits()
	tiles := countTiles(s.suitBoard(b).Cells())
	var odd []Tile
	for suit, n := range tiles {
		if n%2 == 1 {
			odd = append(odd, Tile(suit))
		}
	}
	kinds := "of kind"
	if len(odd) > 1 {
		kinds = "each of kinds"
	}
	if len(odd) > 0 {
		// Name the cells of the layout and not of b, because b may have been shuffled.
		cells := engine.Where(l.frame.Board, func(_ grid.Pos, t Tile) bool { return slices.Contains(odd, s.of(t)) })
		w.Addf("a tile %s %s has no partner, so the board cannot be cleared: add one, or take one from %s",
			kinds, engine.List(odd), engine.List(cells))
	}
	return len(odd) > 0
}

// The limits on the work of warnOfUnsolvableDeals.
const (
	maxDeals   = 128
	dealsWork  = 1 << 19    // a deal of n cells with walls takes about n*n of this
	solverWork = 20_000_000 // for all the deals together
)

// warnOfUnsolvableDeals warns of deals that are proved to have no solution. It tries g's
// own deal, and the deals of the first few seeds.
func (g *Game) warnOfUnsolvableDeals(w *engine.Warnings) {
	l := g.core.Level()
	written := l.frame.Board.Cells()
	if l.Solvable || slices.Max(written) == Empty {
		return // without walls or written tiles, the dealer always finds a solution
	}
	if len(l.frame.Open) == 0 {
		if l.Rules.HasValidMove(l.frame.Board) && g.unsolvable(solverWork) {
			w.Addf("the layout cannot be cleared as it is written, without a shuffle: move its tiles or its walls")
		}
		return
	}
	tries := min(1+dealsWork/(len(written)*len(written)), maxDeals)
	var lost []uint64
	if g.unsolvable(solverWork / 2) {
		lost = append(lost, l.Seed)
	}
	for cfg, n := l.Config, uint64(1); n < uint64(tries); n++ {
		if cfg.Seed = n; n == l.Seed {
			cfg.Seed = 0
		}
		if other, err := NewGame(cfg); err == nil && other.unsolvable(solverWork/2/int64(tries)) {
			lost = append(lost, cfg.Seed)
		}
	}
	if len(lost) > 0 {
		w.Addf(`some deals cannot be cleared without a shuffle (%d of %d tried, such as that of seed %d): set "solvable": true, or open up the layout`,
			len(lost), tries, lost[0])
	}
}

func (g *Game) unsolvable(work int64) bool {
	_, err := g.SolveWithin(context.Background(), work)
	return errors.Is(err, ErrUnsolvable)
}
