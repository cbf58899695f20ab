package page

import (
	"errors"
	"slices"

	"github.com/tilekit/tilekit"
)

// A round is the game on the screen.
//
// A level stores one game. While that is another one, and worth keeping, the round
// is a guest: it stores nothing, and the screen says that a move will end that.
// The only other way to lose such a game is to restart it or deal again.
type round struct {
	save
	game  *game
	level string
	slot  slot[save]
	seen  string // the slot's text when the round last looked
	guest bool

	entry  Entry  // the level's records
	next   string // the following level, if it is open
	record bool   // this round has set a record
}

func (r *round) store() {
	if !r.guest {
		r.seen = r.slot.put(r.save)
	}
}

func (r *round) handle(req Request, reply *Reply) error {
	if req.Op == "tick" && r.table.Status() == tilekit.Playing {
		return nil // nothing to store, and too frequent to look for other tabs
	}
	moved, ousted := r.catchUp()
	if moved || ousted {
		reply.News = "elsewhere"
	}
	switch {
	case req.Op == "look" || moved:
	case req.Op == "tick" || req.Op == "pause":
		r.store()
	case req.Op == "restart" || req.Op == "deal":
		return r.dealAgain(req.Op == "restart")
	case !ousted: // or else the player has not seen what a move would replace
		return r.act(req, reply)
	}
	return nil
}

// catchUp takes in what other tabs have stored. It reports whether they have played
// on in this game, or have made the round a guest.
func (r *round) catchUp() (moved, ousted bool) {
	text := r.slot.sync()
	if text == r.seen {
		return false, false
	}
	r.seen = text
	stored, ok := r.slot.load()
	switch {
	case !ok || r.guest || !r.sameDeal(stored):
		ousted = ok && stored.worthKeeping() && !r.guest
		r.guest = ok && stored.worthKeeping()
	case stored.table.Status() == r.table.Status() && slices.Equal(stored.table.Actions(), r.table.Actions()):
		r.notes = stored.notes
		r.table.Advance(stored.table.Elapsed() - r.table.Elapsed())
	default:
		r.save, r.record, moved = stored, false, true
	}
	r.readRecords()
	return moved, ousted
}

// dealAgain gives up the game on the screen, unless the server has yet to see it.
func (r *round) dealAgain(same bool) error {
	config, err := r.table.config().MarshalJSON()
	if err != nil {
		return err
	}
	l, err := r.game.read(config)
	if err != nil {
		return err
	}
	seed := l.seed
	if !same && r.level != dailyName {
		seed = anySeed()
	}
	if i := r.game.index(r.level); i >= 0 {
		l = r.game.levels[i]
	}
	t, err := l.deal(seed)
	if err != nil {
		return err
	}
	r.store()
	r.guest = r.guest || r.unsent() && r.worthKeeping()
	r.save, r.record = save{t, notes{Date: r.Date, File: r.File}}, false
	r.store()
	return nil
}

// act does one of the player's actions, and stores what comes of it.
func (r *round) act(req Request, reply *Reply) error {
	if req.Op == "auto" && r.level == dailyName {
		return errors.New("the daily puzzle does not play itself")
	}
	score, moves := r.table.Score(), r.table.MovesPlayed()
	if err := act(r.table, req, reply); err != nil {
		return err
	}
	if r.table.MovesPlayed() > moves {
		r.guest, r.Assisted = false, r.Assisted || req.Op == "auto"
	}
	r.store()

	v := describe(r.table)
	counts := v.Status == tilekit.Won || v.ranking == byRunningScore && v.Score > score
	if counts && !r.Assisted && r.game.index(r.level) >= 0 {
		r.record = r.game.records.note(r.level, v) || r.record
		r.readRecords()
	}
	return nil
}

func (r *round) readRecords() {
	i := r.game.index(r.level)
	if i < 0 {
		r.entry = Entry{Name: r.level, Title: r.title()}
		return
	}
	r.entry, r.next = r.game.entry(r.game.levels[i]), ""
	if i+1 < len(r.game.levels) {
		if next := r.game.entry(r.game.levels[i+1]); !next.Locked {
			r.next = next.Name
		}
	}
}

// view returns the round's View, and with a daily result, the save to send.
func (r *round) view() *View {
	v := r.game.picture(r.table)
	v.Entry, v.Next, v.Record, v.Guest = r.entry, r.next, r.record, r.guest
	v.Date, v.Sent, v.Assisted, v.InPlay = r.Date, r.Sent, r.Assisted, r.worthKeeping()
	if r.level == dailyName {
		v.Tools = slices.DeleteFunc(v.Tools, func(t Tool) bool { return t.Op == "auto" })
	}
	if r.unsent() {
		data, _ := r.table.MarshalJSON() // without it the server refuses, and the card says so
		v.Save = string(data)
	}
	return v
}
