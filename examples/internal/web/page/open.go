package page

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/tilekit/tilekit"
)

// open resumes the stored game of a level if it is the one that req asks for,
// and otherwise deals. It never replaces a game that is worth keeping.
func (p *Page) open(req Request, reply *Reply) (*round, error) {
	g, err := p.game(req.Game)
	if err != nil {
		return nil, err
	}
	listed := g.index(req.Level) >= 0
	if !listed && req.Level != dailyName && req.Level != fileName {
		return nil, fmt.Errorf("%s has no level %.40q", g.name, req.Level)
	}
	r := &round{game: g, level: req.Level, slot: g.saves(req.Level)}
	r.seen = r.slot.sync()
	stored, ok := r.slot.load()

	switch {
	case listed:
		r.save, err = g.dealListed(req)
	case req.Level == dailyName && req.Daily != nil:
		r.save, err = g.dealDaily(*req.Daily)
	case req.Level == fileName && req.File != nil:
		r.save, reply.Warnings, err = p.dealFile(g, *req.File)
	case ok && (req.Date == "" || req.Date == stored.Date):
		r.save = stored
	case req.Level == dailyName:
		err = errors.New("the daily puzzle comes from the server")
	default:
		err = errors.New("no level file is open in this browser")
	}
	if err != nil {
		return nil, err
	}
	r.readRecords()

	switch {
	case ok && r.means(stored, req):
		r.save = stored
	case r.entry.Locked && req.Seed == "" && !ok: // a shared deal can be played, for no record
		return nil, fmt.Errorf("level %s is locked: win the one before it first", r.level)
	default:
		r.guest = ok && stored.worthKeeping()
		r.store()
	}
	reply.Lessons = g.lessons(r.level, r.table)
	return r, nil
}

// means reports whether req asks for the stored game, and not the one just dealt.
func (r *round) means(stored save, req Request) bool {
	switch {
	case r.sameDeal(stored):
		return true
	case req.Seed != "" || req.Date != "" || r.level == fileName:
		return false
	case r.level == dailyName: // the server still takes yesterday's
		day, err := time.Parse(time.DateOnly, stored.Date)
		return err == nil && stored.worthKeeping() && day.AddDate(0, 0, 1).Format(time.DateOnly) == r.Date
	}
	return stored.worthKeeping() || stored.table.Status() == tilekit.Playing
}

// anySeed returns a seed that is short enough to read out.
func anySeed() uint64 { return 1 + rand.Uint64N(1e9) }

func (g *game) dealListed(req Request) (save, error) {
	seed := anySeed()
	if req.Seed != "" {
		var err error
		if seed, err = strconv.ParseUint(req.Seed, 10, 64); err != nil {
			return save{}, fmt.Errorf("the seed %.40q is not a whole number from 0 to 18446744073709551615", req.Seed)
		}
	}
	t, err := g.levels[g.index(req.Level)].deal(seed)
	return save{table: t}, err
}

func (g *game) dealDaily(d Daily) (save, error) {
	l, err := g.read(d.Config)
	if err != nil {
		return save{}, err
	}
	t, err := l.deal(l.seed)
	return save{t, notes{Date: d.Date}}, err
}

// dealFile deals a level file, or a board file as the layout of the classic game.
func (p *Page) dealFile(g *game, f File) (_ save, warnings []string, err error) {
	if !bytes.Contains(f.Data, []byte("{")) {
		if f.Data, err = json.Marshal(map[string][]string{"layout": {string(f.Data)}}); err != nil {
			return save{}, nil, err
		}
	}
	l, err := g.read(f.Data)
	if err != nil {
		for _, other := range p.games {
			if _, otherErr := other.read(f.Data); otherErr == nil {
				return save{}, nil, fmt.Errorf("%w; it reads as a level of %s", err, other.name)
			}
		}
		return save{}, nil, err
	}
	t, err := l.deal(cmp.Or(l.seed, anySeed()))
	if err != nil {
		return save{}, nil, err
	}
	return save{t, notes{File: cmp.Or(f.Name, "Level file")}}, l.warnings(), nil
}

// title names a game that is of none of the listed levels.
func (s save) title() string {
	if s.Date != "" {
		return "Daily puzzle"
	}
	return cmp.Or(describe(s.table).Title, s.File)
}
