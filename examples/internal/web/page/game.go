package page

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

// A game is the Game of match3, link, merge or slide, with the methods that the
// page needs.
type game interface {
	json.Marshaler
	json.Unmarshaler
	Actions() []tilekit.Action
	AddMoves(n int) error
	AddTime(d time.Duration) error
	Advance(d time.Duration)
	AppendGoals(dst []tilekit.Goal) []tilekit.Goal
	CanRedo() bool
	CanUndo() bool
	Elapsed() time.Duration
	Hinted() (grid.Move, bool)
	Left() tilekit.Allowance
	MovesPlayed() int
	Score() int64
	Stars() int
	Status() tilekit.Status
	Undo() error

	config() json.Marshaler
	// move does an action that depends on the kind of game, and puts its Result in the reply.
	move(req Request, reply *Reply) error
	// show fills in the parts of v that depend on the kind of game.
	show(v *View)
	// lessons lists the rules of the game's level.
	lessons() []Lesson
}

// act does a player's action. The boosters add-time and add-moves add all the extra
// time or moves that the game has left.
func act(t game, req Request, reply *Reply) error {
	if p, ok := t.(interface{ Deselect() }); ok && req.Op == "hint" {
		p.Deselect() // otherwise the first hinted tile would be paired with the selected one
	}
	switch _, hinted := t.Hinted(); {
	case req.Op == "hint" && hinted: // another search might find another move, which would cost another hint
		return nil
	case req.Op == "undo":
		return t.Undo()
	case req.Op == "add-time":
		return t.AddTime(t.Left().ExtraTime)
	case req.Op == "add-moves":
		return t.AddMoves(t.Left().ExtraMoves.Count())
	}
	return t.move(req, reply)
}

// hint spends a hint on the move that a bot would play.
func hint[G interface{ UseHintAt(grid.Move) error }](g G, newBot func(bot.Strategy, uint64) bot.Bot[G]) error {
	m, ok := newBot(bot.Lookahead, 1)(g)
	if !ok {
		return tilekit.ErrOver
	}
	return g.UseHintAt(m)
}

// A mover is a Game whose moves are reported as an R.
type mover[R any] interface {
	Play(m grid.Move) (R, error)
	Redo() (R, error)
}

// move handles "play" and "redo", which every game has. A move that the rules refuse
// is not an error: the reply gets a Refusal.
func move[R any](g mover[R], req Request, reply *Reply) (*R, error) {
	switch req.Op {
	case "redo":
		return result(g.Redo())
	case "play":
		res, err := g.Play(req.Move)
		if err != nil && !errors.Is(err, tilekit.ErrOver) {
			reply.Refusal = &Refusal{req.Move, refusalReason(err)}
			return nil, nil
		}
		return result(res, err)
	}
	return nil, fmt.Errorf("%w: %.40q", tilekit.ErrAction, req.Op)
}

// A picker is a Game that is played by picking tiles.
type picker[R any] interface {
	mover[R]
	Select(p grid.Pos) (tilekit.Click, R, error)
	Selection() (grid.Pos, bool)
}

// pick is like move, and also handles "select".
func pick[R any](g picker[R], req Request, reply *Reply) (*R, error) {
	if req.Op != "select" {
		return move(g, req, reply)
	}
	from, _ := g.Selection()
	click, res, err := g.Select(req.Pos)
	switch click {
	case tilekit.Played:
		return &res, nil
	case tilekit.Refused: // call Play to learn the reason
		return move(g, Request{Op: "play", Move: grid.Move{From: from, To: req.Pos}}, reply)
	}
	return nil, err
}

func result[R any](res R, err error) (*R, error) {
	if err != nil {
		return nil, err
	}
	return &res, nil
}

func refusalReason(err error) string {
	switch {
	case errors.Is(err, match3.ErrNoMatch):
		return "no-match"
	case errors.Is(err, match3.ErrLocked):
		return "locked"
	case errors.Is(err, match3.ErrNoTile):
		return "not-a-tile"
	case errors.Is(err, link.ErrNoPath):
		return "no-path"
	case errors.Is(err, link.ErrMismatch):
		return "mismatch"
	case errors.Is(err, merge.ErrMismatch):
		return "unequal"
	case errors.Is(err, merge.ErrNotAdjacent):
		return "not-adjacent"
	case errors.Is(err, slide.ErrBlocked):
		return "blocked"
	}
	return "other"
}
