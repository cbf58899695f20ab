package page

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/tilekit/tilekit"
)

// open resumes the stored game of a level if req asks for that game. Otherwise it
// deals a new one. Only opening a file can replace a game that is worth keeping.
func (p *Page) open(req Request) (*currentGame, error) {
	g, err := p.gameType(req.Game)
	if err != nil {
		return nil, err
	}
	builtIn := g.index(req.Level) >= 0
	if !builtIn && req.Level != dailyName && req.Level != fileName {
		return nil, fmt.Errorf("%s has no level %.40q", g.name, req.Level)
	}
	c := &currentGame{gameType: g, level: req.Level, slot: g.saves(req.Level)}
	c.seen = c.slot.sync()
	stored, ok := c.slot.load()
	if ok {
		g.keepUnsent(stored)
	}

	newFile := req.Level == fileName && req.File != nil
	switch {
	case builtIn:
		c.save, err = g.dealBuiltIn(req)
	case req.Level == dailyName && req.Daily != nil:
		c.save, err = g.dealDaily(*req.Daily)
	case newFile:
		c.save, err = p.dealFile(g, *req.File)
	case ok && (req.Date == "" || req.Date == stored.Date):
		c.save = stored
	case req.Level == dailyName:
		err = errors.New("the daily puzzle comes from the server")
	default:
		err = errors.New("no level file is open in this browser")
	}
	if err != nil {
		return nil, err
	}
	c.readRecords()

	switch {
	case newFile:
		c.store()
	case ok && c.wantsStored(stored, req):
		c.save = stored
	case c.entry.Locked && req.Seed == "" && !ok: // a link with a seed can be played, but sets no record
		return nil, fmt.Errorf("level %s is locked: win the one before it first", c.level)
	default:
		c.temporary = ok && stored.worthKeeping()
		c.store()
	}
	return c, nil
}

// wantsStored reports whether req asks for the stored game, and not for the game
// that was just dealt into c.
func (c *currentGame) wantsStored(stored save, req Request) bool {
	switch {
	case c.sameDeal(stored):
		return true
	case req.Seed != "" || req.Date != "":
		return false
	case c.level == dailyName: // the server still accepts yesterday's puzzle
		day, err := time.Parse(time.DateOnly, stored.Date)
		return err == nil && stored.worthKeeping() && day.AddDate(0, 0, 1).Format(time.DateOnly) == c.Date
	}
	return stored.worthKeeping() || stored.game.Status() == tilekit.Playing
}

// randomSeed returns a seed that is short enough to read aloud.
func randomSeed() uint64 { return 1 + rand.Uint64N(1e9) }

func (g *gameType) dealBuiltIn(req Request) (save, error) {
	seed := randomSeed()
	if req.Seed != "" {
		var err error
		if seed, err = strconv.ParseUint(req.Seed, 10, 64); err != nil {
			return save{}, fmt.Errorf("the seed %.40q is not a whole number from 0 to 18446744073709551615", req.Seed)
		}
	}
	t, err := g.levels[g.index(req.Level)].deal(seed)
	return save{game: t}, err
}

func (g *gameType) dealDaily(d Daily) (save, error) {
	l, err := g.readLevel(d.Config)
	if err != nil {
		return save{}, err
	}
	t, err := l.deal(l.seed)
	return save{t, saveInfo{Date: d.Date}}, err
}

// title returns the title of a daily puzzle or a level file.
func (s save) title() string {
	if s.Date != "" {
		return "Daily puzzle"
	}
	return cmp.Or(describe(s.game).Title, s.File)
}
