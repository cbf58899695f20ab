package match3

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// Warnings returns a sentence for each thing in c that is legal but surely a
// mistake: a layout that was misread, has runs or has no move, cells that no new
// tile reaches, a goal that cannot be met, cascades that run away, or a key
// without effect. It returns nil if there is none, or if [NewGame] refuses c.
//
// It plays a few moves, so call it once for a level and not for each game.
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
	l.warnOfRuns(&w)
	g.core.WarnOfOpening(&w)
	g.warnOfCascades(&w)
	g.core.WarnOfLimits(&w)
	return w
}

func (l *level) warnOfRuns(w *engine.Warnings) {
	var starts []grid.Pos
	mend := "change a tile in each"
	for _, m := range Matches(l.frame.Board) {
		if starts = append(starts, m.Cells[0]); m.Color == 1 {
			mend = "change a tile in each, or " + engine.MaskAdvice
		}
	}
	if len(starts) > 0 {
		w.Addf("layout: the runs at %s will clear on the first move, wherever it is: %s", engine.List(starts), mend)
	}
}

// warnOfCascades tries opening moves, for cascades that only the last refill ends.
func (g *Game) warnOfCascades(w *engine.Warnings) {
	const tries, tooMany = 24, 2
	moves, runaways := g.AppendMoves(nil), 0
	var fork Game
	for n := 0; n < tries && len(moves) > 0 && runaways < tooMany; n++ {
		g.ForkInto(&fork, uint64(n))
		if r, _ := fork.Simulate(moves[n*len(moves)/tries]); r.Rounds > wildClears {
			runaways++
		}
	}
	if runaways == tooMany {
		w.Addf("cascades run away: opening moves last more than %d rounds: add colours, even out their weights, or make the board smaller", wildClears)
	}
}
