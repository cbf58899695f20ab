package match3

import (
	"fmt"
	"maps"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// Warnings returns a sentence for each thing in c that is legal but surely a
// mistake: a layout that was misread, has matches or has no move, cells that no
// new tile reaches, a piece with no way to an exit, a goal that cannot be met,
// cascades that run away, or a key without effect. It returns nil if there is
// none, or if [NewGame] refuses c for another reason than an unknown mechanic.
//
// A mechanic that is not standard may do anything, so a level that names one is
// only checked for how its layout is written and for its limits.
//
// Warnings plays a few moves, so call it once for a level and not for each game.
// Silence is no proof that the level can be won. The same Config always has the
// same warnings, but their words may change in any release.
func (c Config) Warnings() []string {
	unknown := c.standIns()
	g, err := unknown.NewGame(c)
	if err != nil {
		return nil
	}
	var w engine.Warnings
	l := g.core.Level()
	l.frame.WarnOfText(&w, c.Layout, c.Legend)
	l.warnOfMatches(&w, c.Legend)
	if len(unknown) == 0 {
		s := g.survey(true)
		g.core.WarnOfOpening(&w)
		s.warnOfDrought(&w, g.survey(false))
		s.warnOfGoals(&w)
		g.warnOfCascades(&w)
		s.warnOfIdleKeys(&w)
		l.warnOfEnds(&w)
	}
	g.core.WarnOfLimits(&w)
	return w
}

// standIns returns a mechanic that does nothing for each of c's that is not standard.
func (c Config) standIns() Kit {
	names, kit := slices.Collect(maps.Keys(c.Boosters)), Kit{}
	for _, m := range c.Mechanics {
		names = append(names, m.Name)
	}
	for _, name := range names {
		if standard[name] == nil {
			kit[name] = standIn
		}
	}
	return kit
}

// standIn can be a booster, as that may be what the level takes it for.
func standIn(Config, []byte) (Mechanic, error) {
	return Mechanic{Use: func(*Turn, grid.Move) error { return nil }}, nil
}

func (l *level) has(mechanic string) bool {
	return slices.ContainsFunc(l.Mechanics, func(m MechanicConfig) bool { return m.Name == mechanic })
}

// warnOfMatches warns of the matches among the written tiles.
func (l *level) warnOfMatches(w *engine.Warnings, legend map[string]string) {
	b, mask := l.frame.Board, false
	cells := engine.Where(b, func(p grid.Pos, t Tile) bool {
		matched := t.Color() != 0 && l.inShape(p, func(q grid.Pos) bool { return b.Contains(q) && b.At(q).Color() == t.Color() })
		mask = mask || matched && t == 1
		return matched
	})
	what, mend := "runs", "change a tile in each"
	if l.Flyers {
		what = "runs or squares"
	}
	if mask {
		mend += ", or, " + engine.MaskAdvice(legend)
	}
	if len(cells) > 0 {
		w.Addf("layout: the %s at %s clear on the first move, wherever that is: %s", what, engine.List(cells), mend)
	}
}

// shapes are the least matches: the runs of three, and then the square.
var shapes = [][]grid.Pos{
	{{}, {Col: 1}, {Col: 2}},
	{{}, {Row: 1}, {Row: 2}},
	{{}, {Col: 1}, {Row: 1}, {Row: 1, Col: 1}},
}

// inShape reports whether p lies in the shape of a match whose cells all fit.
func (l *level) inShape(p grid.Pos, fits func(grid.Pos) bool) bool {
	for _, shape := range shapes {
		for _, at := range shape {
			misfit := func(q grid.Pos) bool {
				return !fits(grid.Pos{Row: p.Row + q.Row - at.Row, Col: p.Col + q.Col - at.Col})
			}
			if (len(shape) == 3 || l.Flyers) && !slices.ContainsFunc(shape, misfit) {
				return true
			}
		}
	}
	return false
}

// warnOfCascades tries opening moves, for cascades that only end because they
// must, and for gaps that go round through a portal and are never filled.
func (g *Game) warnOfCascades(w *engine.Warnings) {
	const tries, tooMany = 24, 2
	moves, runaways := g.AppendMoves(nil), 0
	var (
		fork Game
		gaps []grid.Pos
	)
	for n := 0; n < tries && len(moves) > 0 && runaways < tooMany; n++ {
		g.ForkInto(&fork, uint64(n))
		if r, _ := fork.Simulate(moves[n*len(moves)/tries]); r.Rounds > maxFreeRounds {
			runaways++
		} else if l := g.core.Level(); gaps == nil && len(l.Portals) > 0 && !l.has("conveyor") {
			s := fork.obstacles()
			fed := s.flood(s.sources, s.appendFalls)
			gaps = engine.Where(s.cells, func(p grid.Pos, c Cell) bool { return c.Tile == Empty && fed.At(p) })
		}
	}
	if runaways == tooMany {
		w.Addf("cascades run away, for more than %d rounds after one move: add colours, even out their weights, or make the board smaller", maxFreeRounds)
	}
	if gaps != nil {
		w.Addf("portals: a move can leave %s empty, as tiles slide back to the portal that they came from: move the portal, or add a source", engine.List(gaps))
	}
}

// warnOfIdleKeys warns of keys that have nothing to work on.
func (s *survey) warnOfIdleKeys(w *engine.Warnings) {
	moves := s.MoveLimit.Add(s.ExtraMoves.Count()).Count()
	for i, p := range s.Pieces {
		key := fmt.Sprintf("the piece %q", p.Name)
		w.NoEffect(len(s.pieces(i+1)) == 0 && s.dropped(p.Name, moves) == 0, key, "it is not in the layout, and no move drops it")
		w.NoEffect(p.Layers > 1 && len(p.HitBy) == 0, "layers of "+key, "it has no hit_by")
	}
	w.NoEffect(len(s.Exits) > 0 && s.leaves == 0, "exits", `no piece has "exits"`)
	w.NoEffect(s.Taps && !s.blasts, "taps", "the level has no specials")
	burns := slices.ContainsFunc(s.cells.Cells(), func(c Cell) bool { return c.Tag > 0 && int(c.Tag) <= moves })
	w.NoEffect(s.has("countdown") && !burns, "countdown", "there is no tag that the moves can bring to 0")
	_, offered := s.Boosters["swap"]
	w.NoEffect(s.has("swap") && !offered, "swap", `it is not in "boosters"`)
}

// warnOfEnds warns of keys that do not fit the way in which the game ends.
func (l *level) warnOfEnds(w *engine.Warnings) {
	g, endless := l.Goals, l.MoveLimit == tilekit.Unlimited
	onlyScore := g.Crates == 0 && g.Jelly == 0 && len(g.Tiles)+len(g.Counts) == 0
	noGoals := onlyScore && g.Score == 0
	w.NoEffect(l.PlayOut && noGoals, "play_out", "there are no goals")
	if l.PlayOut && !noGoals && endless && l.TimeLimit == tilekit.Forever {
		w.Addf("play_out waits for the end of the game, but there is no move_limit or time_limit: add one")
	}
	w.NoEffect(l.has("finale") && (noGoals || endless || l.PlayOut), "finale", "the game is not won with a number of moves left")
	if len(l.Stars) == 0 || g.Score == 0 {
		return
	}
	switch top := l.Stars[len(l.Stars)-1]; {
	case top <= g.Score && len(l.Stars) > 1:
		w.Addf("stars: every win has them all, because goals.score is %d: raise the last above that", g.Score)
	case top >= 2*g.Score && onlyScore && !l.PlayOut && !l.has("finale"):
		w.Addf(`stars: the game ends at the score of %d, far below the star at %d: lower the star, or set "play_out"`, g.Score, top)
	}
}
