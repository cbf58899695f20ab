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
	// overwritten is true from when another tab stores a different game until this game is stored again.
	overwritten bool

	entry  Entry  // the level's records
	next   string // the next level, if it is unlocked
	record bool   // this game has set a record
}

func (c *currentGame) store() {
	c.gameType.keepUnsent(c.save)
	if !c.temporary {
		c.seen, c.overwritten = c.slot.put(c.save), false
	}
}

// handle lets the request's time pass, and then does what the request asks. Time alone
// can change the game, so handle stores the game even if the action is refused.
func (c *currentGame) handle(req Request, reply *Reply) (err error) {
	status := c.game.Status()
	reply.Ticks = advance(c.game, &req)
	changed := c.game.Status() != status || len(reply.Ticks) > 0
	if req.Op == "advance" && !changed && status == tilekit.Playing {
		return nil // there is nothing to store, and this request is too frequent to check for other tabs
	}
	moved, replaced := c.followOtherTabs()
	if moved || replaced {
		reply.Notice = "other-tab"
	}
	switch {
	case moved:
		reply.Ticks = nil // they belong to the game that was given up
		return nil
	case req.Op == "refresh" && !changed: // if a refresh always stored, two tabs would refresh each other forever
		return nil
	case req.Op == "advance" || req.Op == "pause" || req.Op == "refresh":
	case req.Op == "restart" || req.Op == "deal":
		err = c.dealAgain(req.Op == "restart")
	case !replaced: // the player must see the warning before a move replaces the other tab's game
		err = c.act(req, reply)
	}
	c.store()
	return err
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
		replaced, c.temporary, c.overwritten = keep && !c.temporary, keep, true
	case stored.game.Status() == c.game.Status() && slices.Equal(stored.game.Actions(), c.game.Actions()):
		c.saveInfo, c.overwritten = stored.saveInfo, false
		c.game.Advance(stored.game.Elapsed() - c.game.Elapsed())
	default:
		c.save, c.record, c.overwritten, moved = stored, false, false, true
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
	return nil
}

// act does one of the player's actions, and stores any record.
func (c *currentGame) act(req Request, reply *Reply) error {
	if req.Op == "auto" && c.level == dailyName {
		return errors.New("the daily puzzle does not play itself")
	}
	score, moves, timeLeft := c.game.Score(), c.game.MovesPlayed(), c.game.Left().Time
	if err := act(c.game, req, reply); err != nil {
		return err
	}
	if c.game.MovesPlayed() > moves {
		c.temporary, c.Assisted = false, c.Assisted || req.Op == "auto"
		reply.EarnedTime = (c.game.Left().Time - timeLeft).Milliseconds()
	}
	if c.game.Status() != tilekit.Lost {
		c.Expired = nil
	} else if reply.Match3 != nil {
		c.Expired = reply.Match3.expired()
	}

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
	v.OnlyCopy = v.InPlay && (c.temporary || c.overwritten)
	if c.level == dailyName {
		v.Tools = slices.DeleteFunc(v.Tools, func(t Tool) bool { return t.Op == "auto" })
	}
	v.Unsent, v.Warnings, v.Expired = c.gameType.unsentResult(c.save), c.Warnings, c.Expired
	return v
}
