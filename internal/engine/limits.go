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

// Spent returns what has been used of each limit.
func (g *Game[L, S, R]) Spent() tilekit.Spent {
	s, p := g.spent, g.now
	return tilekit.Spent{
		Time: s.Time, Hints: s.Hints, Undos: s.Undos, ExtraTime: s.ExtraTime, ExtraMoves: s.ExtraMoves,
		Moves: p.moves, Shuffles: p.shuffles, Hammers: p.hammers, Boosters: g.boostersUsed(p),
	}
}

// boostersUsed returns the counts that are not 0, by name.
func (g *Game[L, S, R]) boostersUsed(p *Position[S]) (used map[string]int) {
	for i, n := range p.boosters {
		if n == 0 {
			continue
		}
		if used == nil {
			used = map[string]int{}
		}
		used[g.settings.boosters[i]] = n
	}
	return used
}

// Left returns what is left of each limit.
func (g *Game[L, S, R]) Left() tilekit.Allowance {
	limits := &g.settings.limits
	return tilekit.Allowance{
		Time:       g.timeLeft(),
		Moves:      g.movesLeft(g.now),
		Hints:      limits.Hints.Add(-g.spent.Hints),
		Undos:      limits.Undos.Add(-g.spent.Undos),
		Shuffles:   limits.Shuffles.Add(-g.now.shuffles),
		Hammers:    limits.Hammers.Add(-g.now.hammers),
		ExtraTime:  timeLeft(limits.ExtraTime, g.spent.ExtraTime),
		ExtraMoves: limits.ExtraMoves.Add(-g.spent.ExtraMoves),
	}
}

// BoosterLeft returns how often the named booster can still be used.
func (g *Game[L, S, R]) BoosterLeft(name string) tilekit.Limit {
	i, found := slices.BinarySearch(g.settings.boosters, name)
	if !found {
		return tilekit.None
	}
	return g.settings.Boosters[name].Add(-g.now.boosters[i])
}

func (g *Game[L, S, R]) timeLeft() time.Duration {
	return timeLeft(g.settings.limits.Time, g.spent.Time-g.spent.ExtraTime)
}

func (g *Game[L, S, R]) movesLeft(p *Position[S]) tilekit.Limit {
	return g.settings.limits.Moves.Add(g.spent.ExtraMoves - p.moves)
}

func timeLeft(limit, used time.Duration) time.Duration {
	if limit == tilekit.Forever {
		return limit
	}
	return limit - used
}

// checkPlaying returns ErrOver unless status is Playing or one of alsoAllowed.
func checkPlaying(status tilekit.Status, alsoAllowed ...tilekit.Status) error {
	if status != tilekit.Playing && !slices.Contains(alsoAllowed, status) {
		return fmt.Errorf("%w: %v", tilekit.ErrOver, status)
	}
	return nil
}

// spend counts the move, shuffle, hammer or booster of a in p. It returns an error if
// the game's status or limits do not allow a.
func (g *Game[L, S, R]) spend(p *Position[S], a tilekit.Action) error {
	var (
		used  *int
		limit tilekit.Limit
	)
	switch s := g.settings; {
	case a.Verb == tilekit.Play:
		used, limit = &p.moves, tilekit.Unlimited // the status check below enforces the move limit
	case a.Verb == tilekit.Shuffle && s.Shuffles != nil:
		used, limit = &p.shuffles, s.limits.Shuffles
	case a.Verb == tilekit.Hammer && s.Hammers != nil:
		used, limit = &p.hammers, s.limits.Hammers
	case a.Verb == tilekit.Use:
		i, found := slices.BinarySearch(s.boosters, a.Name)
		if !found {
			return fmt.Errorf("%w: the level has no booster %.70q", tilekit.ErrAction, a.Name)
		}
		used, limit = &p.boosters[i], s.Boosters[a.Name]
	default:
		return fmt.Errorf("%w: %s has no %v", tilekit.ErrAction, strings.TrimPrefix(s.Format, "tilekit/"), a.Verb)
	}
	status := g.status(p)
	if booster := a.Verb == tilekit.Hammer || a.Verb == tilekit.Use; booster && status == tilekit.Stuck && g.movesLeft(p) != tilekit.None {
		status = tilekit.Playing
	}
	switch {
	case status != tilekit.Playing:
		return checkPlaying(status)
	case limit.Add(-*used) != tilekit.None:
		increment(used)
		return nil
	case a.Verb == tilekit.Use:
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
