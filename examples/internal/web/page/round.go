package page

import (
	"errors"

	"github.com/tilekit/tilekit"
)

// A round is the game on the screen.
type round struct {
	save
	game  game
	level level

	entry  Entry  // the level's records
	next   string // the following level, if it is open
	record bool   // this round has set a record
	guest  bool   // another game is stored for the level, and stays until this one has a move
}

func (r *round) slot() slot[save] { return r.game.saves(r.level.name) }

func (r *round) store() {
	if !r.guest {
		r.slot().store(r.save)
	}
}

func (r *round) handle(req Request, reply *Reply) error {
	switch req.Op {
	case "tick":
		if r.table.Status() == tilekit.OutOfTime {
			r.store()
		}
	case "pause":
		r.store()
	case "resume":
		r.catchUp()
	case "export":
		data, err := r.table.MarshalJSON()
		reply.Save = string(data)
		return err
	default:
		return r.act(req, reply)
	}
	return nil
}

// act does one of the player's actions, and stores what comes of it.
func (r *round) act(req Request, reply *Reply) error {
	if req.Op == "auto" && r.level.name == daily.name {
		return errors.New("the daily puzzle does not play itself")
	}
	score, moves := r.table.Score(), r.table.MovesPlayed()
	if err := act(r.table, req, reply); err != nil {
		return err
	}
	r.assisted = r.assisted || req.Op == "auto"
	r.guest = r.guest && r.table.MovesPlayed() == moves
	r.store()

	// A game without goals cannot be won, so its score counts as it grows.
	counts := r.table.Status() == tilekit.Won || r.table.Score() > score && len(describe(r.table).Goals) == 0
	if counts && !r.assisted && r.level.name != daily.name {
		r.record = r.game.records.note(r.level.name, r.table) || r.record
		r.readRecords()
	}
	return nil
}

// catchUp takes over what another tab has played since this one was left.
func (r *round) catchUp() {
	if !r.slot().changed() {
		return
	}
	if stored, ok := r.slot().load(); ok && r.sameDeal(stored) {
		r.save, r.guest = stored, false
	} else {
		r.guest = ok && stored.inPlay()
	}
	r.readRecords()
}

func (r *round) readRecords() {
	r.entry, r.next = r.game.entry(r.level), ""
	if i := r.game.index(r.level.name); i >= 0 && i+1 < len(r.game.levels) {
		if next := r.game.entry(r.game.levels[i+1]); !next.Locked {
			r.next = next.Name
		}
	}
}

func (r *round) view() *View {
	v := describe(r.table)
	v.Entry, v.Game, v.Date, v.Next = r.entry, r.game.name, r.date, r.next
	v.InPlay, v.Record, v.Assisted, v.Guest = r.inPlay(), r.record, r.assisted, r.guest
	if _, ok := r.table.(*linkTable); ok && r.level.name != daily.name {
		v.Tools = append(v.Tools, Tool{Op: "auto", Enabled: v.Status == tilekit.Playing})
	}
	return v
}
