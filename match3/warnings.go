package match3

import (
	"fmt"
	"maps"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// Warnings returns a sentence for each thing in c that is legal but surely a mistake.
// Examples are a layout that was misread, has matches or has no move; cells that no new
// tile reaches; a piece with no way to an exit; a goal that cannot be met; cascades that
// do not stop; and a key without effect. Warnings returns nil if it finds nothing. Call
// [NewGame] or [Kit.NewGame] first, because an invalid level has no warnings.
//
// A mechanic from a [Kit] may do anything. So if a level names one, Warnings checks only
// the layout's text, its runs and the level's limits. A Kit's booster does not turn any
// checks off: Warnings assumes that the player never uses it.
//
// Warnings plays a few moves, so call it once for a level and not for each game. A level
// without warnings may still be impossible to win. The same Config always has the same
// warnings, but their words may change in any release.
func (c Config) Warnings() []string {
	standIns, onlyBoosters := c.standIns()
	g, err := standIns.NewGame(c)
	if err != nil {
		return nil
	}
	var w engine.Warnings
	l := g.core.Level()
	l.frame.WarnOfText(&w, c.Layout, c.Legend)
	l.warnOfMatches(&w, c.Legend)
	if onlyBoosters {
		s := g.survey(true)
		g.core.WarnOfOpening(&w)
		s.warnOfUnreachedCells(&w, g.survey(false))
		s.warnOfGoals(&w)
		s.warnOfCountdown(&w)
		g.warnOfCascades(&w)
		s.warnOfUnusedPieces(&w)
		s.warnOfUnusedKeys(&w)
		l.warnOfReplacedTiles(&w)
		l.warnOfEnding(&w)
	}
	g.core.WarnOfLimits(&w)
	return w
}

// standIns returns a Kit with a mechanic that does nothing for each mechanic of c that
// is not standard. It also reports whether all of those are boosters.
func (c Config) standIns() (kit Kit, onlyBoosters bool) {
	names := slices.Collect(maps.Keys(c.Boosters))
	for _, m := range c.Mechanics {
		names = append(names, m.Name)
	}
	kit, onlyBoosters = Kit{}, true
	for _, name := range names {
		if standard[name] == nil {
			_, isBooster := c.Boosters[name]
			kit[name], onlyBoosters = standIn, onlyBoosters && isBooster
		}
	}
	return kit, onlyBoosters
}

// standIn has a Use, so that a level may list it as a booster.
func standIn(Config, []byte) (Mechanic, error) {
	return Mechanic{Use: func(*Turn, grid.Move) error { return nil }}, nil
}

// warnOfMatches warns of the matches among the written tiles.
func (l *level) warnOfMatches(w *engine.Warnings, legend map[string]string) {
	b, onlyOnes := l.frame.Board, len(l.frame.Open) == 0
	cells := engine.Where(b, func(p grid.Pos, t Tile) bool {
		onlyOnes = onlyOnes && (t == 1 || !t.Movable())
		return t.Color() != 0 && l.inShape(p, func(q grid.Pos) bool { return b.Contains(q) && b.At(q).Color() == t.Color() })
	})
	what, advice := "runs", "change a tile in each"
	if l.Flyers {
		what = "runs or squares"
	}
	if onlyOnes {
		advice += ", or, " + engine.MaskAdvice(legend)
	}
	if len(cells) > 0 {
		w.Addf("layout: the %s at %s clear on the first move, wherever that is: %s", what, engine.List(cells), advice)
	}
}

// shapes are the smallest matches: the two runs of three, and the square.
var shapes = [][]grid.Pos{
	{{}, {Col: 1}, {Col: 2}},
	{{}, {Row: 1}, {Row: 2}},
	{{}, {Col: 1}, {Row: 1}, {Row: 1, Col: 1}},
}

// inShape reports whether p lies in the shape of a match in which every cell passes fits.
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

// warnOfUnreachedCells warns of cells that no new tile reaches. withoutDealt is the
// survey that does not count on the dealt tiles.
func (s *survey) warnOfUnreachedCells(w *engine.Warnings, withoutDealt *survey) {
	cells := engine.Where(s.cells, func(p grid.Pos, c Cell) bool {
		return !withoutDealt.reached.At(p) && (c.Tile == Empty || c.Tile.Movable() && c.Lock == 0)
	})
	if len(cells) == 0 {
		return
	}
	unless := ""
	if s.reachedByNewTiles().At(cells[0]) {
		unless = ", unless the tiles that stand there break a way in"
	}
	w.Addf(`no new tile reaches %s%s: leave a way down to them, write "_" for the edge of the board, or set "sources"`, engine.List(cells), unless)
}

// warnOfCascades tries some first moves. It looks for cascades that stop only at the limit
// on rounds, and for a gap that circles through a portal and is never filled.
func (g *Game) warnOfCascades(w *engine.Warnings) {
	const tries, tooMany = 24, 2
	moves, runaways := g.AppendMoves(nil), 0
	l := g.core.Level()
	hasBelt := l.findMechanic(func(m *mechanic) bool { return m.belt != nil }) != nil
	var (
		fork Game
		gaps []grid.Pos
	)
	for n := 0; n < tries && len(moves) > 0 && runaways < tooMany; n++ {
		g.ForkInto(&fork, uint64(n))
		if r, _ := fork.Simulate(moves[n*len(moves)/tries]); r.Rounds > maxFreeRounds {
			runaways++
		} else if gaps == nil && len(l.Portals) > 0 && !hasBelt {
			s := fork.newSurvey()
			fed := s.reachedByNewTiles()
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

// mostMoves returns the moves that a game can have, with the extra moves.
func (l *level) mostMoves() int { return l.MoveLimit.Add(l.ExtraMoves.Count()).Count() }

// warnOfUnusedPieces warns of pieces, and keys of pieces, that have no effect.
func (s *survey) warnOfUnusedPieces(w *engine.Warnings) {
	most := s.supplyWithin(s.mostMoves(), s.hittable())
	for i, p := range s.Pieces {
		key := fmt.Sprintf("the piece %q", p.Name)
		w.NoEffect(most.pieces(i+1) == 0, key, "it is not in the layout, and nothing adds it during play")
		w.NoEffect(p.Layers > 1 && len(p.HitBy) == 0, "layers of "+key, "it has no hit_by")
		w.NoEffect(len(p.Becomes) > 0 && len(p.HitBy) == 0, "becomes of "+key, "it has no hit_by")
		w.NoEffect(p.StopsBlasts && s.blasts == 0, "stops_blasts of "+key, "the level has no stripes")
		if p.Color > s.Rules.Colors && most[p.Color] == 0 {
			w.Addf("no match can hit %s, because its colour %d is not in the game: give it a colour up to %d", key, p.Color, s.Rules.Colors)
		}
	}
}

// warnOfUnusedKeys warns of keys and mechanics that have nothing to work on.
func (s *survey) warnOfUnusedKeys(w *engine.Warnings) {
	w.NoEffect(len(s.Exits) > 0 && s.leaves == 0, "exits", `no piece has "exits"`)
	w.NoEffect(s.Taps && !s.hasSpecials(), "taps", "the level has no specials")
	w.NoEffect(s.PowerUps && !s.hasSpecials(), "power_ups", `the level has no specials: set "specials" in "rules"`)
	w.NoEffect(s.Goals.IgnoreJelly && len(s.Jelly) == 0, "goals.ignore_jelly", "there is no jelly")

	spawnsTags := slices.ContainsFunc(s.additions(), func(a addition) bool { return a.tag > 0 })
	readsTags := s.findMechanic(func(m *mechanic) bool { return m.countsDown || m.custom }) != nil
	w.NoEffect(spawnsTags && !readsTags, `the "tag" of a new tile`, `no mechanic reads it: for a time bomb, add "countdown"`)

	runsOut := func(tag uint8) bool { return tag > 0 && int(tag) <= s.mostMoves() }
	hasTag := slices.ContainsFunc(s.cells.Cells(), func(c Cell) bool { return runsOut(c.Tag) }) ||
		slices.ContainsFunc(s.additions(), func(a addition) bool { return runsOut(a.tag) })
	for _, m := range s.mechanics {
		_, offered := s.Boosters[m.name]
		w.NoEffect(m.countsDown && !hasTag, m.name, "there is no tag that the moves can bring to 0")
		w.NoEffect(m.coverCount != "" && m.mostCovered == 0, m.name, "no cell has floor 1")
		w.NoEffect(m.Use != nil && !offered, m.name, `it is not in "boosters"`)
	}
}

// warnOfEnding warns of keys that do not fit the way in which the game ends.
func (l *level) warnOfEnding(w *engine.Warnings) {
	g, endless := l.Goals, l.MoveLimit == tilekit.Unlimited
	onlyScore := !g.moreThanScore()
	noGoals := onlyScore && g.Score == 0
	w.NoEffect(l.PlayOut && noGoals, "play_out", "there are no goals")
	if l.PlayOut && !noGoals && endless && l.TimeLimit == tilekit.Forever {
		w.Addf("play_out waits for the end of the game, but there is no move_limit or time_limit: add one")
	}
	bonus := l.findMechanic(func(m *mechanic) bool { return m.scoresMovesLeft })
	if bonus != nil {
		w.NoEffect(noGoals || endless || l.PlayOut, bonus.name, "the game is not won with a number of moves left")
	}
	if len(l.Stars) == 0 || g.Score == 0 {
		return
	}
	switch top := l.Stars[len(l.Stars)-1]; {
	case top <= g.Score && len(l.Stars) > 1:
		w.Addf("stars: every win has them all, because goals.score is %d: raise the last above that", g.Score)
	case top >= 2*g.Score && onlyScore && !l.PlayOut && bonus == nil:
		w.Addf(`stars: the game ends at the score of %d, far below the star at %d: lower the star, or set "play_out"`, g.Score, top)
	}
}

// warnOfReplacedTiles warns if a later mechanic can replace a new tile of which an earlier
// mechanic sends only a fixed number. Such a tile is used up, but never enters.
func (l *level) warnOfReplacedTiles(w *engine.Warnings) {
	for i, early := range l.mechanics {
		for j := i + 1; j < len(l.mechanics); j++ {
			if late := &l.mechanics[j]; late.replacesLimitedTile(early.additions) {
				w.Addf("mechanics[%d]: %s can replace a tile that mechanics[%d], %s, has counted as sent: change their order",
					j, late.name, i, early.name)
				return
			}
		}
	}
}

// replacesLimitedTile reports whether d can replace one of a mechanic's additions that has
// a total. All the additions of one mechanic have the same sources.
func (d *description) replacesLimitedTile(sent []addition) bool {
	if d.replaces == nil || len(sent) == 0 {
		return false
	}
	own, other := d.additions[0].sources, sent[0].sources
	sharesSource := own == nil || other == nil || slices.ContainsFunc(own, func(p grid.Pos) bool { return slices.Contains(other, p) })
	return sharesSource && slices.ContainsFunc(sent, func(a addition) bool {
		return a.total != unbounded && d.replaces(Cell{Tile: a.tile, Tag: a.tag})
	})
}
