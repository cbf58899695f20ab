package link

import (
	"context"
	"errors"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/rng"
)

// Warnings returns a sentence for each thing in c that is legal but surely a
// mistake: a layout that was misread or has no move, a tile without a partner,
// fewer moves than pairs, deals that cannot be cleared, or a key without effect.
// It returns nil if there is none, or if [NewGame] refuses c.
//
// It tries a bounded number of deals, so call it once for a level and not for
// each game, and silence is no proof that every deal can be cleared. The same
// Config always has the same warnings, but their words may change in any release.
func (c Config) Warnings() []string {
	g, err := NewGame(c)
	if err != nil {
		return nil
	}
	var w engine.Warnings
	l, b := g.core.Level(), g.Board()
	l.frame.WarnOfText(&w, c.Layout, c.Legend)
	engine.WarnOfMask(&w, l.frame, Tile.IsKind)
	g.core.WarnOfOpening(&w)
	if !l.warnOfSingles(&w, b) {
		l.warnOfDeals(&w)
	}
	if pairs := len(tileCells(b)) / 2; l.MoveLimit.Count() < pairs {
		w.Addf("move_limit is %v, but the board has %d pairs: raise it to that", l.MoveLimit, pairs)
	}
	g.core.WarnOfLimits(&w)
	w.NoEffect(l.TimeBonus > 0 && l.TimeLimit == tilekit.Forever, "time_bonus", "there is no time_limit")
	for _, group := range l.Rules.Groups {
		absent := slices.DeleteFunc(slices.Clone(group), func(t Tile) bool { return slices.Contains(b.Cells(), t) })
		if len(group)-len(absent) < 2 {
			w.Addf("rules.groups: %v has no effect, because the board does not have two of those kinds", group)
		}
	}
	return w
}

// warnOfSingles warns of tiles that will be left over, and reports whether there are any.
func (l *level) warnOfSingles(w *engine.Warnings, b *Board) bool {
	var s suits
	_ = s.read(l.Rules) // they have been validated
	tiles := count(s.board(b).Cells())
	var odd []Tile
	for suit, n := range tiles {
		if n%2 == 1 {
			odd = append(odd, Tile(suit))
		}
	}
	if len(odd) > 0 {
		// The cells are those of the layout, as the game may have opened shuffled.
		cells := engine.Where(l.frame.Board, func(_ grid.Pos, t Tile) bool { return slices.Contains(odd, s.of(t)) })
		w.Addf("a tile of kind %s has no partner, so the board cannot be cleared: add one, or take one from %s",
			engine.List(odd), engine.List(cells))
	}
	return len(odd) > 0
}

// The bounds of warnOfDeals.
const (
	mostSeeds    = 128
	sampledCells = 1 << 13    // in all the deals together
	sampleWork   = 20_000_000 // for the solver, over all the deals
)

// warnOfDeals looks for deals that are proved to have no solution, among those
// of the level's own seed and the first few.
func (l *level) warnOfDeals(w *engine.Warnings) {
	written := l.frame.Board.Cells()
	if !slices.ContainsFunc(written, func(t Tile) bool { return t != Empty }) {
		return // without walls or written tiles, the dealer never fails
	}
	if len(l.frame.Open) == 0 {
		if _, err := l.Rules.SolveWithin(context.Background(), l.frame.Board, sampleWork); errors.Is(err, ErrUnsolvable) && l.Rules.HasValidMove(l.frame.Board) {
			w.Addf("the layout cannot be cleared as it is written, without a shuffle: move its tiles or its walls")
		}
		return
	}
	tries := min(sampledCells/len(written), mostSeeds)
	var lost []uint64
	for n := range uint64(tries) {
		seed := n
		if n == 0 || n == l.Seed {
			seed = l.Seed - n // the two change places
		}
		if l.unclearable(seed, sampleWork/int64(tries)) {
			lost = append(lost, seed)
		}
	}
	switch {
	case len(lost) == tries:
		w.Addf(`none of the %d deals tried can be cleared without a shuffle: open up the layout, and set "solvable" to be sure`, tries)
	case len(lost) > 0:
		w.Addf(`some deals cannot be cleared without a shuffle (%d of the %d tried, such as that of seed %d): set "solvable": true`, len(lost), tries, lost[0])
	}
}

func (l *level) unclearable(seed uint64, work int64) bool {
	b, deal, err := l.Rules.DealLayout(l.Layout, l.Kinds, rng.New(seed))
	if err == nil && !deal.Solvable {
		_, err = l.Rules.SolveWithin(context.Background(), b, work)
	}
	return errors.Is(err, ErrUnsolvable)
}
