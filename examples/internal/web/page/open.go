package page

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/tilekit/tilekit"
)

// open resumes the stored game of a level if it is the one that req asks for,
// and otherwise deals.
func (p *Page) open(req Request) (*round, error) {
	g, err := p.game(req.Game)
	if err != nil {
		return nil, err
	}
	r := &round{game: g, level: daily}
	if i := g.index(req.Level); i >= 0 {
		r.level = g.levels[i]
	} else if req.Level != daily.name {
		return nil, fmt.Errorf("%s has no level %.40q", g.name, req.Level)
	}
	if r.save, err = r.deal(req); err != nil {
		return nil, err
	}
	r.readRecords()

	stored, ok := r.slot().load()
	switch {
	case ok && !req.Fresh && r.resumes(stored, req):
		r.save = stored
	case r.entry.Locked && req.Seed == "" && !ok: // a shared deal can be played, for no record
		return nil, fmt.Errorf("level %s is locked: win the one before it first", r.level.name)
	case ok && !req.Fresh && stored.inPlay():
		r.guest = true
	default:
		r.store()
	}
	return r, nil
}

// deal returns the new game that req describes.
func (r *round) deal(req Request) (save, error) {
	if r.level.name == daily.name {
		if req.Daily == nil {
			return save{}, errors.New("the daily puzzle comes from the server")
		}
		t, err := r.game.issued(req.Daily.Config)
		return save{table: t, date: req.Daily.Date}, err
	}
	seed := rand.Uint64N(1e9) // short enough to read out
	if req.Seed != "" {
		var err error
		if seed, err = strconv.ParseUint(req.Seed, 10, 64); err != nil {
			return save{}, fmt.Errorf("the seed %.40q is not a whole number from 0 to 18446744073709551615", req.Seed)
		}
	}
	t, err := r.level.deal(seed)
	return save{table: t}, err
}

// resumes reports whether req means the stored game, and not the one just dealt.
func (r *round) resumes(stored save, req Request) bool {
	switch {
	case r.sameDeal(stored):
		return true
	case r.level.name == daily.name: // the server still takes yesterday's
		day, err := time.Parse(time.DateOnly, stored.date)
		return err == nil && stored.inPlay() && day.AddDate(0, 0, 1).Format(time.DateOnly) == r.date
	default:
		return req.Seed == "" && stored.table.Status() == tilekit.Playing
	}
}
