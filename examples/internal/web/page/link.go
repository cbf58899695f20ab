package page

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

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
	plan    []grid.Move // a solution, which hints and autoplay follow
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
	case "hint", "auto":
		return t.followSolution(req, reply)
	case "shuffle":
		reply.Link, err = result(t.Shuffle())
	default:
		reply.Link, err = pick(t.Game, req, reply)
	}
	return err
}

// followSolution shows the next move of a solution as a hint, or plays that move.
// If there is no solution, the reply says why. The hint then comes from a bot, and
// autoplay does nothing.
func (t *linkGame) followSolution(req Request, reply *Reply) (err error) {
	if t.Status() != tilekit.Playing {
		return tilekit.ErrOver
	}
	reply.Notice = t.solve(req.LongSearch)
	switch {
	case reply.Notice == "searching":
	case req.Op == "hint" && reply.Notice == "":
		err = t.UseHintAt(t.plan[0])
	case req.Op == "hint":
		err = hint(t.Game, bot.Link)
	case reply.Notice == "":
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
	v.Groups, v.Shift = c.Rules.Groups, c.Rules.Shift
	if c.TurnBonus == 0 && c.TimeBonus == 0 && c.ComboBonus == 0 { // every win scores the same
		v.ranking = byTime
	}
	v.addTools(t, c.Hints, c.Undos, c.Shuffles)
	v.Tools = append(v.Tools, Tool{Op: "auto", Enabled: v.Status == tilekit.Playing})

	var tiles int64
	for _, tile := range board.Cells() {
		if tile.Movable() {
			tiles++
		}
	}
	v.Goals = []Goal{{Kind: "pairs", Left: tiles / 2, Total: tiles/2 + int64(t.MovesPlayed())}}
}

var shifts = map[string]string{
	"down": "down", "up": "up", "left": "left", "right": "right",
	"apart-vertical": "to the top and bottom", "together-vertical": "to the middle row",
	"apart-horizontal": "to the sides", "together-horizontal": "to the middle column",
	"shear-horizontal": "left above and right below", "shear-vertical": "down on the left and up on the right",
	"outward": "to the corners", "inward": "to the centre",
}

func (t *linkGame) lessons() []Lesson {
	c := t.Config()
	shift, grouped := shifts[c.Rules.Shift.String()], slices.Concat(c.Rules.Groups...)
	var s lessonList
	s.add(true, "Pairs", "1", "Pick two matching tiles. A path with at most two turns must join them.")
	s.add(true, "Paths", "path", "A path crosses only empty cells, but may go round the outside of the board.")
	s.add(slices.Contains(t.Board().Cells(), link.Wall), "Walls", "#", "No path crosses a wall.")
	s.add(shift != "", "Sliding "+strings.TrimPrefix(shift, "to the "), "shuffle", "After each pair, the tiles slide "+shift+".")
	if len(grouped) > 0 {
		s.add(true, "Groups", grouped[0].String(), "Tiles with the same corner letter match, whatever their viewOf.")
	}
	s.add(c.TurnBonus > 0, "Turn bonus", "path", fmt.Sprintf("A pair scores 10 points, and %d more for each turn in its path.", c.TurnBonus))
	s.add(c.TimeBonus > 0 && c.TimeLimit != tilekit.Forever, "Time bonus", "add-time",
		fmt.Sprintf("When you win, each second that is left scores %d more.", c.TimeBonus))
	s.add(c.ComboBonus > 0, "Combos", "auto",
		fmt.Sprintf("Join a pair within %v of the last pair to score %d more. The bonus grows with each such pair in a row.", c.ComboWindow, c.ComboBonus))
	s.add(c.Shuffles == tilekit.None, "No shuffles", "shuffle", "You lose if no pair can be joined, so the order of your moves matters.")
	return s
}
