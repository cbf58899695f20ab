package page

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// The limits on the solver's work. The page does not respond during a search. A
// quick search is too short to notice. Before a long search, the page tells the player.
const (
	quickWork = 2_000_000
	longWork  = 100_000_000
)

type linkGame struct {
	*link.Game
	plan    []grid.Move // a solution, which autoplay follows
	planned *link.Board // the board that plan clears
}

var linkMaker = levelMaker[link.Config]{
	parse: link.ParseConfig, newGame: newLink, warnings: link.Config.Warnings,
	fields: func(c *link.Config) (*uint64, *[]string) { return &c.Seed, &c.Layout },
}

func newLink(c link.Config) (game, error) {
	g, err := link.NewGame(c)
	return &linkGame{Game: g}, err
}

func blankLink() game { return &linkGame{Game: new(link.Game)} }

func (t *linkGame) config() json.Marshaler { return t.Config() }

func (t *linkGame) move(req Request, reply *Reply) (err error) {
	switch req.Op {
	case "hint":
		_, err = t.UseHint()
	case "auto":
		err = t.autoplay(req.LongSearch, reply)
	case "pair", "kind":
		reply.Link, err = result(t.Use(req.Op, req.Move))
		if errors.Is(err, link.ErrMismatch) {
			reply.Refusal, err = &Refusal{req.Move, refusalReason(err)}, nil
		}
	case "shuffle":
		reply.Link, err = result(t.Shuffle())
	default:
		reply.Link, err = pick(t.Game, req, reply)
	}
	return err
}

// autoplay plays the next move of a solution. If there is no solution, the reply says why.
// A bot plays the levels in which clearing the present board is not the whole task.
// While the game waits for new pairs, the bot waits too.
func (t *linkGame) autoplay(longSearch bool, reply *Reply) (err error) {
	if t.Status() != tilekit.Playing {
		return tilekit.ErrOver
	}
	if c := t.Config(); len(c.Bombs) > 0 || len(c.Goals.Tiles) > 0 || c.NewPairs.Count > 0 {
		if m, ok := bot.Link(bot.Solver, 1)(t.Game); ok {
			reply.Link, err = result(t.Play(m))
		}
	} else if reply.Notice = t.solve(longSearch); reply.Notice == "" {
		reply.Link, err = result(t.Play(t.plan[0]))
	}
	return err
}

// solve sets t.plan to a solution of the board. If it finds none, it returns the
// Notice that says why.
func (t *linkGame) solve(longSearch bool) string {
	board := t.Board()
	if len(t.plan) > 1 && !grid.Equal(board, t.planned) { // the player may have played the first move
		_, _ = t.Config().Rules.Remove(t.planned, t.plan[0]) // the plan's moves are valid
		t.plan = t.plan[1:]
	}
	if len(t.plan) > 0 && grid.Equal(board, t.planned) {
		return ""
	}
	work, undecided := int64(quickWork), "searching"
	if longSearch {
		work, undecided = longWork, "undecided"
	}
	var err error
	t.plan, err = t.SolveWithin(context.Background(), work)
	switch t.planned = board; {
	case errors.Is(err, link.ErrUndecided):
		return undecided
	case err != nil:
		return "unsolvable"
	}
	return ""
}

func (t *linkGame) show(v *View) {
	c, board := t.Config(), t.Board()
	showSelection(t, v)
	v.Title, v.Seed, v.Board = c.Title, strconv.FormatUint(c.Seed, 10), tokens(board)
	v.Groups, v.Shift, v.StarScores = c.Rules.Groups, c.Rules.Shift, c.Stars
	if c.TurnBonus == 0 && c.TimeBonus == 0 && c.ComboBonus == 0 && len(c.Stars) == 0 { // the score says little about such a win
		v.ranking = byTime
	}
	t.showTicks(v, c)
	v.Waiting = v.Status == tilekit.Playing && !c.Rules.HasValidMove(board)
	v.addTools(t, c.Hints, c.Undos)
	v.addShuffle(t, c.Shuffles, c.AutoShuffles)
	v.addBoosters(t, c.Boosters, "pair", "kind")
	v.Tools = append(v.Tools, Tool{Op: "auto", Enabled: v.Status == tilekit.Playing})
}
