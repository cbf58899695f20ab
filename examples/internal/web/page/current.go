package page

import (
	"errors"
	"slices"

	"github.com/tilekit/tilekit"
)

// A currentGame is the game on the screen.
//
// Each level stores one game. If the stored game is another one and is worth
// keeping, the current game is temporary. A temporary game is not stored, and the
// screen warns that its next move will replace the stored game. A game worth keeping
// is otherwise lost only by a restart, a new deal, or opening another level file.
type currentGame struct {
	save
	gameType  *gameType
	level     string
	slot      slot[save]
	seen      string // the slot's text when it was last read or written here
	temporary bool

	entry  Entry  // the level's records
	next   string // the next level, if it is unlocked
	record bool   // this game has set a record
}

func (c *currentGame) store() {
	c.gameType.keepUnsent(c.save)
	if !c.temporary {
		c.seen = c.slot.put(c.save)
	}
}

func (c *currentGame) handle(req Request, reply *Reply) error {
	if req.Op == "tick" && c.game.Status() == tilekit.Playing {
		return nil // there is nothing to store, and ticks are too frequent to check for other tabs
	}
	moved, replaced := c.followOtherTabs()
	if moved || replaced {
		reply.Notice = "other-tab"
	}
	switch {
	case req.Op == "refresh" || moved:
	case req.Op == "tick" || req.Op == "pause":
		c.store()
	case req.Op == "restart" || req.Op == "deal":
		return c.dealAgain(req.Op == "restart")
	case !replaced: // the player must see the warning before a move replaces the other tab's game
		return c.act(req, reply)
	}
	return nil
}

// followOtherTabs loads what other tabs have stored for this level. moved is true if
// another tab has continued this game. replaced is true if another tab has stored a
// different game, which has made this one temporary.
func (c *currentGame) followOtherTabs() (moved, replaced bool) {
	text := c.slot.sync()
	if text == c.seen {
		return false, false
	}
	c.seen = text
	stored, ok := c.slot.load()
	switch {
	case !ok || c.temporary || !c.sameDeal(stored):
		keep := ok && (stored.worthKeeping() || c.level == fileName) // the file that was opened last is always kept
		replaced, c.temporary = keep && !c.temporary, keep
	case stored.game.Status() == c.game.Status() && slices.Equal(stored.game.Actions(), c.game.Actions()):
		c.saveInfo = stored.saveInfo
		c.game.Advance(stored.game.Elapsed() - c.game.Elapsed())
	default:
		c.save, c.record, moved = stored, false, true
	}
	c.readRecords()
	return moved, replaced
}

// dealAgain replaces the game on the screen: with the same deal if same is true, and
// otherwise with a new deal.
func (c *currentGame) dealAgain(same bool) error {
	config, err := c.game.config().MarshalJSON()
	if err != nil {
		return err
	}
	l, err := c.gameType.readLevel(config)
	if err != nil {
		return err
	}
	seed := l.seed
	if !same && c.level != dailyName {
		seed = randomSeed()
	}
	if i := c.gameType.index(c.level); i >= 0 {
		l = c.gameType.levels[i]
	}
	t, err := l.deal(seed)
	if err != nil {
		return err
	}
	c.store()
	c.save, c.record = save{t, saveInfo{Date: c.Date, File: c.File, Warnings: c.Warnings}}, false
	c.store()
	return nil
}

// act does one of the player's actions, and stores the game and any record.
func (c *currentGame) act(req Request, reply *Reply) error {
	if req.Op == "auto" && c.level == dailyName {
		return errors.New("the daily puzzle does not play itself")
	}
	score, moves := c.game.Score(), c.game.MovesPlayed()
	if err := act(c.game, req, reply); err != nil {
		return err
	}
	if c.game.MovesPlayed() > moves {
		c.temporary, c.Assisted = false, c.Assisted || req.Op == "auto"
	}
	if c.game.Status() != tilekit.Lost {
		c.Expired = nil
	} else if reply.Match3 != nil {
		c.Expired = reply.Match3.expired()
	}
	c.store()

	v := describe(c.game)
	counts := v.Status == tilekit.Won || v.ranking == byRunningScore && v.Score > score
	if counts && !c.Assisted && c.gameType.index(c.level) >= 0 {
		c.record = c.gameType.records.add(c.level, v) || c.record
		c.readRecords()
	}
	return nil
}

func (c *currentGame) readRecords() {
	i := c.gameType.index(c.level)
	if i < 0 {
		c.entry = Entry{Name: c.level, Title: c.title()}
		return
	}
	c.entry, c.next = c.gameType.entry(c.gameType.levels[i]), ""
	if i+1 < len(c.gameType.levels) {
		if next := c.gameType.entry(c.gameType.levels[i+1]); !next.Locked {
			c.next = next.Name
		}
	}
}

// view returns everything that the game screen shows.
func (c *currentGame) view() *View {
	v := c.gameType.viewOf(c.game)
	v.Entry, v.Next, v.Record, v.Temporary = c.entry, c.next, c.record, c.temporary
	v.Date, v.Sent, v.Assisted, v.InPlay = c.Date, c.Sent, c.Assisted, c.worthKeeping()
	if c.level == dailyName {
		v.Tools = slices.DeleteFunc(v.Tools, func(t Tool) bool { return t.Op == "auto" })
	}
	v.Unsent, v.Warnings, v.Expired = c.gameType.unsentResult(c.save), c.Warnings, c.Expired
	return v
}
