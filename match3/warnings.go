package match3

import (
	"fmt"
	"maps"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/internal/layout"
	"github.com/tilekit/tilekit/rng"
)

// Warnings returns a sentence for each thing in c that is valid but probably a mistake.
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
	stubs, onlyBoosters := c.stubKit()
	g, err := stubs.NewGame(c)
	if err != nil {
		return nil
	}
	var w engine.Warnings
	l := g.core.Level()
	l.frame.WarnOfText(&w, c.Layout, c.Legend)
	warnOfZeros(&w, &l.boardRules, c.Layout, c.Legend)
	warnOfMatches(&w, &l.boardRules, c.Legend)
	if onlyBoosters {
		s := g.findReachability(true)
		g.core.WarnOfOpening(&w)
		s.warnOfUnreachedCells(&w, g.findReachability(false))
		s.warnOfGoals(&w)
		s.warnOfCountdown(&w)
		g.warnOfLongCascades(&w)
		g.warnOfPortalGaps(&w)
		s.warnOfUnusedPieces(&w)
		s.warnOfUnusedKeys(&w)
		warnOfReplacedTiles(&w, l.mechanics)
		warnOfEnding(&w, l)
	}
	g.core.WarnOfLimits(&w)
	return w
}

// stubKit returns a Kit with a mechanic that does nothing for each mechanic of c that
// is not standard. It also reports whether all of those are boosters.
func (c Config) stubKit() (kit Kit, onlyBoosters bool) {
	names := slices.Collect(maps.Keys(c.Boosters))
	for _, m := range c.Mechanics {
		names = append(names, m.Name)
	}
	kit, onlyBoosters = Kit{}, true
	for _, name := range names {
		if standard[name] == nil {
			_, isBooster := c.Boosters[name]
			kit[name], onlyBoosters = stubMechanic, onlyBoosters && isBooster
		}
	}
	return kit, onlyBoosters
}

// stubMechanic has a Use, so that a level may list it as a booster.
func stubMechanic(Config, []byte) (Mechanic, error) {
	return Mechanic{Use: func(*Turn, grid.Move) error { return nil }}, nil
}

// warnOfZeros warns of a layout without "?" in which a 0 lies right under a tile. The program
// that wrote such a layout probably counts its tiles from 0. text and legend are not yet resolved.
func warnOfZeros(w *engine.Warnings, l *boardRules, text []string, legend map[string]string) {
	if len(l.frame.Open) > 0 {
		return
	}
	zeros, err := layout.ParseLevel(maxSide, text, legend, func(token string) (bool, error) {
		_, err := l.parseTile(token)
		return token == "0", err
	})
	if err != nil {
		return
	}
	underTile := func(p grid.Pos) bool { return p.Row > 0 && l.frame.Board.At(p.Step(grid.Up)).Movable() }
	if cells := engine.Where(zeros.Board, func(_ grid.Pos, isZero bool) bool { return isZero }); slices.ContainsFunc(cells, underTile) {
		w.Addf(`layout: each 0, as at %s, is an empty cell: if the tiles are counted from 0, count them from 1, and otherwise write "." for an empty cell`, engine.List(cells))
	}
}

// warnOfMatches warns of the matches among the written tiles.
func warnOfMatches(w *engine.Warnings, l *boardRules, legend map[string]string) {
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

// warnOfUnreachedCells warns of cells that no new tile reaches. withoutDealt is the
// reachability that does not count on the dealt tiles.
func (s *reachability) warnOfUnreachedCells(w *engine.Warnings, withoutDealt *reachability) {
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

// warnOfLongCascades plays random moves, and warns if several of them reach the limit on rounds.
func (g *Game) warnOfLongCascades(w *engine.Warnings) {
	// Only a level that shows a long cascade within its first few tries gets all the tries.
	const fewTries, allTries, longCascade, tooMany = 24, 120, maxFreeRounds / 5, 3
	var (
		fork  Game
		moves []grid.Move
	)
	src, longest, atLimit := rng.New(1), 0, 0
	for n := 0; n < fewTries || n < allTries && longest >= longCascade; n++ {
		if len(moves) == 0 {
			g.ForkInto(&fork, uint64(n))
			moves = fork.AppendMoves(moves)
		}
		if len(moves) == 0 {
			return
		}
		res, _ := fork.Simulate(moves[src.IntN(len(moves))])
		moves, longest = fork.AppendMoves(moves[:0]), max(longest, res.Rounds)
		if res.Rounds > maxFreeRounds {
			atLimit++
		}
		if atLimit == tooMany {
			w.Addf("cascades run away: some moves pass %d rounds, after which new tiles avoid matches and mechanics such as spawn are skipped: "+
				"add colours, even out their weights, or make the board smaller", maxFreeRounds)
			return
		}
	}
}

// warnOfPortalGaps tries some first moves. It looks for a gap that circles through a portal
// and is never filled.
func (g *Game) warnOfPortalGaps(w *engine.Warnings) {
	const tries = 24
	moves, l := g.AppendMoves(nil), g.core.Level()
	if len(moves) == 0 || len(l.Portals) == 0 || l.mechanics.has(func(m *mechanic) bool { return m.belt != nil }) {
		return
	}
	var fork Game
	for n, atLimit := 0, 0; n < tries && atLimit < 2; n++ {
		g.ForkInto(&fork, uint64(n))
		if res, _ := fork.Simulate(moves[n*len(moves)/tries]); res.Rounds > maxFreeRounds {
			atLimit++ // such a cascade leaves gaps of its own
			continue
		}
		s := fork.newReachability()
		fed := s.reachedByNewTiles()
		if gaps := engine.Where(s.cells, func(p grid.Pos, c Cell) bool { return c.Tile == Empty && fed.At(p) }); gaps != nil {
			w.Addf("portals: a move can leave %s empty, as tiles slide back to the portal that they came from: move the portal, or add a source", engine.List(gaps))
			return
		}
	}
}

// warnOfUnusedPieces warns of pieces, and keys of pieces, that have no effect.
func (s *reachability) warnOfUnusedPieces(w *engine.Warnings) {
	most := s.supply.totalWithin(s.mostMoves(), s.hittable())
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
func (s *reachability) warnOfUnusedKeys(w *engine.Warnings) {
	w.NoEffect(len(s.Exits) > 0 && s.exiting == 0, "exits", `no piece has "exits"`)
	w.NoEffect(s.Taps && !s.hasSpecials(), "taps", "the level has no specials")
	w.NoEffect(s.PowerUps && !s.hasSpecials(), "power_ups", `the level has no specials: set "specials" in "rules"`)
	w.NoEffect(s.Goals.IgnoreJelly && len(s.Jelly) == 0, "goals.ignore_jelly", "there is no jelly")

	spawnsTags := slices.ContainsFunc(s.supply.additions, func(a addition) bool { return a.tag > 0 })
	readsTags := s.mechanics.has(func(m *mechanic) bool { return m.countsDown || m.custom })
	w.NoEffect(spawnsTags && !readsTags, `the "tag" of a new tile`, `no mechanic reads it: for a time bomb, add "countdown"`)

	runsOut := func(tag uint8) bool { return tag > 0 && int(tag) <= s.mostMoves() }
	hasTag := slices.ContainsFunc(s.cells.Cells(), func(c Cell) bool { return runsOut(c.Tag) }) ||
		slices.ContainsFunc(s.supply.additions, func(a addition) bool { return runsOut(a.tag) })
	for _, m := range s.mechanics {
		_, offered := s.Boosters[m.name]
		w.NoEffect(m.countsDown && !hasTag, m.name, "there is no tag that the moves can bring to 0")
		w.NoEffect(m.coverCount != "" && m.mostCovered == 0, m.name, "no cell has floor 1")
		w.NoEffect(m.Use != nil && !offered, m.name, `it is not in "boosters"`)
	}
}

// warnOfEnding warns of keys that do not fit the way in which the game ends.
func warnOfEnding(w *engine.Warnings, l *level) {
	g, endless := l.Goals, l.MoveLimit == tilekit.Unlimited
	onlyScore := !g.moreThanScore()
	noGoals := onlyScore && g.Score == 0
	w.NoEffect(l.PlayOut && noGoals, "play_out", "there are no goals")
	if l.PlayOut && !noGoals && endless && l.TimeLimit == tilekit.Forever {
		w.Addf("play_out waits for the end of the game, but there is no move_limit or time_limit: add one")
	}
	bonus := l.mechanics.find(func(m *mechanic) bool { return m.scoresMovesLeft })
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
func warnOfReplacedTiles(w *engine.Warnings, mechanics mechanicList) {
	for i, early := range mechanics {
		for j := i + 1; j < len(mechanics); j++ {
			if late := &mechanics[j]; late.replacesLimitedTile(early.additions) {
				w.Addf("mechanics[%d]: %s can replace a tile that mechanics[%d], %s, has counted as sent: change their order",
					j, late.name, i, early.name)
				return
			}
		}
	}
}

// replacesLimitedTile reports whether e can replace one of a mechanic's additions that has
// a total. All the additions of one mechanic have the same sources.
func (e *mechanicEffects) replacesLimitedTile(sent []addition) bool {
	if e.replaces == nil || len(sent) == 0 {
		return false
	}
	own, other := e.additions[0].sources, sent[0].sources
	sharesSource := own == nil || other == nil || slices.ContainsFunc(own, func(p grid.Pos) bool { return slices.Contains(other, p) })
	return sharesSource && slices.ContainsFunc(sent, func(a addition) bool {
		return a.total != unbounded && e.replaces(Cell{Tile: a.tile, Tag: a.tag})
	})
}
