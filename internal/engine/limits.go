package engine

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
)

// spent holds the amounts that Undo does not give back.
type spent struct {
	Time       time.Duration `json:"time"`
	Hints      int           `json:"hints,omitzero"`
	Undos      int           `json:"undos,omitzero"`
	ExtraTime  time.Duration `json:"extra_time,omitzero"`
	ExtraMoves int           `json:"extra_moves,omitzero"`
}

// A booster is a hammer, or an item of a Config's Boosters.
type booster struct {
	verb tilekit.Verb
	name string
}

var hammer = booster{verb: tilekit.Hammer}

// boosterCounts returns how often b has been used in p, and b's limit. For a booster that
// the level does not have, used is nil.
func (g *Game[L, S, R]) boosterCounts(p *Position[S], b booster) (used *int, limit tilekit.Limit) {
	i := slices.Index(g.settings.boosters, b)
	if i < 0 {
		return nil, tilekit.None
	}
	return &p.boosters[i], g.settings.boosterLimits[i]
}

// boostersUsed returns the counts of the named boosters that are not 0, and of the hammer.
func (g *Game[L, S, R]) boostersUsed(p *Position[S]) (named map[string]int, hammers int) {
	for i, b := range g.settings.boosters {
		switch n := p.boosters[i]; {
		case b == hammer:
			hammers = n
		case n > 0 && named == nil:
			named = map[string]int{b.name: n}
		case n > 0:
			named[b.name] = n
		}
	}
	return named, hammers
}

// BoosterLeft returns how often the named booster can still be used.
func (g *Game[L, S, R]) BoosterLeft(name string) tilekit.Limit {
	return g.boosterLeft(booster{tilekit.Use, name})
}

func (g *Game[L, S, R]) boosterLeft(b booster) tilekit.Limit {
	if used, limit := g.boosterCounts(g.now, b); used != nil {
		return limit.Add(-*used)
	}
	return tilekit.None
}

// autoShuffles returns the count in p that an automatic shuffle adds to, and its limit.
func (g *Game[L, S, R]) autoShuffles(p *Position[S]) (used *int, limit tilekit.Limit) {
	if g.settings.countsAutoShuffles() {
		return &p.autoShuffles, g.settings.limits.AutoShuffles
	}
	return &p.shuffles, g.settings.limits.Shuffles
}

func (g *Game[L, S, R]) canAutoShuffle(p *Position[S]) bool {
	used, limit := g.autoShuffles(p)
	return limit.Add(-*used) != tilekit.None
}

// Spent returns what has been used of each limit.
func (g *Game[L, S, R]) Spent() tilekit.Spent {
	s, p := g.spent, g.now
	boosters, hammers := g.boostersUsed(p)
	return tilekit.Spent{
		Time: s.Time, Hints: s.Hints, Undos: s.Undos, ExtraTime: s.ExtraTime, ExtraMoves: s.ExtraMoves,
		Moves: p.moves, Shuffles: p.shuffles, AutoShuffles: p.autoShuffles, Hammers: hammers, Boosters: boosters,
	}
}

// Left returns what is left of each limit.
func (g *Game[L, S, R]) Left() tilekit.Allowance {
	limits := &g.settings.limits
	left := tilekit.Allowance{
		Time:       g.timeLeft(g.now),
		Moves:      g.movesLeft(g.now),
		Hints:      limits.Hints.Add(-g.spent.Hints),
		Undos:      g.undosLeft(),
		Shuffles:   limits.Shuffles.Add(-g.now.shuffles),
		Hammers:    g.boosterLeft(hammer),
		ExtraTime:  durationLeft(limits.ExtraTime, g.spent.ExtraTime),
		ExtraMoves: limits.ExtraMoves.Add(-g.spent.ExtraMoves),
	}
	if g.settings.countsAutoShuffles() {
		left.AutoShuffles = limits.AutoShuffles.Add(-g.now.autoShuffles)
	}
	return left
}

func (g *Game[L, S, R]) movesLeft(p *Position[S]) tilekit.Limit {
	return g.settings.limits.Moves.Add(g.spent.ExtraMoves - p.moves)
}

// checkPlaying returns ErrOver unless status is Playing or one of alsoAllowed.
func checkPlaying(status tilekit.Status, alsoAllowed ...tilekit.Status) error {
	if status != tilekit.Playing && !slices.Contains(alsoAllowed, status) {
		return fmt.Errorf("%w: %v", tilekit.ErrOver, status)
	}
	return nil
}

// spend counts the move, shuffle or booster of a in p. It returns an error if the game's
// status or limits do not allow a.
func (g *Game[L, S, R]) spend(p *Position[S], a *tilekit.Action) error {
	s, status := g.settings, g.status(p)
	if a.Verb == tilekit.Play || a.Verb == tilekit.PlayChain && s.Chains {
		if status != tilekit.Playing { // this enforces the move limit too
			return checkPlaying(status)
		}
		increment(&p.moves)
		p.EarnTime(s.TimePerMove)
		return nil
	}
	used, limit := g.boosterCounts(p, booster{a.Verb, a.Name})
	worksWhenStuck := true
	if a.Verb == tilekit.Shuffle && s.Shuffles != nil {
		used, limit, worksWhenStuck = &p.shuffles, s.limits.Shuffles, s.countsAutoShuffles()
	}
	if worksWhenStuck && status == tilekit.Stuck && g.movesLeft(p) != tilekit.None {
		status = tilekit.Playing
	}
	switch named := a.Verb == tilekit.Use; {
	case used == nil && named:
		return fmt.Errorf("%w: the level has no booster %.70q", tilekit.ErrAction, a.Name)
	case used == nil:
		return fmt.Errorf("%w: %s has no %v", tilekit.ErrAction, strings.TrimPrefix(s.Format, "tilekit/"), a.Verb)
	case status != tilekit.Playing:
		return checkPlaying(status)
	case limit.Add(-*used) != tilekit.None:
		increment(used)
		return nil
	case named:
		return fmt.Errorf("%w: no booster %q is left", tilekit.ErrLimit, a.Name)
	}
	return fmt.Errorf("%w: no %vs are left", tilekit.ErrLimit, a.Verb)
}

func (g *Game[L, S, R]) addTime(d time.Duration) error {
	if err := checkPlaying(g.Status(), tilekit.OutOfTime); err != nil {
		return err
	}
	return raiseLimit("time", &g.spent.ExtraTime, d, g.Left().ExtraTime, g.settings.limits.Time, tilekit.Forever)
}

func (g *Game[L, S, R]) addMoves(n int) error {
	if err := checkPlaying(g.Status(), tilekit.OutOfMoves); err != nil {
		return err
	}
	return raiseLimit("moves", &g.spent.ExtraMoves, n, g.Left().ExtraMoves.Count(), int(g.settings.limits.Moves), int(tilekit.Unlimited))
}

// raiseLimit adds amount to *added, if at least that much is left to add. The raised
// limit has to stay below the value that stands for no limit.
func raiseLimit[N int | time.Duration](what string, added *N, amount, left, limit, unlimited N) error {
	switch {
	case amount <= 0:
		return fmt.Errorf("%w: cannot add %v to the %s", tilekit.ErrAction, amount, what)
	case amount > left:
		return fmt.Errorf("%w: cannot add %v to the %s with %v left to add", tilekit.ErrLimit, amount, what, left)
	case limit == unlimited:
		return fmt.Errorf("%w: there is no limit on %s to add to", tilekit.ErrAction, what)
	case amount >= unlimited-limit-*added:
		return fmt.Errorf("%w: %v is too much to add to the %s", tilekit.ErrLimit, amount, what)
	}
	*added += amount
	return nil
}
