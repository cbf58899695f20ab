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

// The bounds of a search, during which nothing else happens on the page. The
// first is too short to notice. Before the second, the page says that it searches.
const (
	quickWork   = 2_000_000
	patientWork = 100_000_000
)

type linkTable struct {
	*link.Game
	plan    []grid.Move // a solution, which hints and autoplay follow
	planned *link.Board // the board that plan clears
}

func newLink(c link.Config) (table, error) {
	g, err := link.NewGame(c)
	return &linkTable{Game: g}, err
}

func blankLink() table { return &linkTable{Game: new(link.Game)} }

func (t *linkTable) config() json.Marshaler { return t.Config() }

func (t *linkTable) move(req Request, reply *Reply) (err error) {
	switch req.Op {
	case "hint", "auto":
		return t.help(req, reply)
	case "shuffle":
		reply.Link, err = result(t.Shuffle())
	default:
		reply.Link, err = pick(t.Game, req, reply)
	}
	return err
}

// help hints or plays the next move of a solution. Without one it says why, and plays nothing.
func (t *linkTable) help(req Request, reply *Reply) (err error) {
	if t.Status() != tilekit.Playing {
		return tilekit.ErrOver
	}
	reply.News = t.solve(req.Patient)
	switch {
	case reply.News == "searching":
	case req.Op == "hint" && reply.News == "":
		err = t.UseHintAt(t.plan[0])
	case req.Op == "hint":
		err = hint(t.Game, bot.Link)
	case reply.News == "":
		reply.Link, err = result(t.Play(t.plan[0]))
	}
	return err
}

// solve makes plan a solution of the board, or returns the News of why not.
func (t *linkTable) solve(patient bool) string {
	board := t.Board()
	if len(t.plan) > 1 && !grid.Equal(board, t.planned) { // the player may have followed it
		_, _ = t.Config().Rules.Remove(t.planned, t.plan[0]) // the plan's moves are valid
		t.plan = t.plan[1:]
	}
	if len(t.plan) > 0 && grid.Equal(board, t.planned) {
		return ""
	}
	work, undecided := int64(quickWork), "searching"
	if patient {
		work, undecided = patientWork, "undecided"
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

func (t *linkTable) show(v *View) {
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
		if tile != link.Empty && tile != link.Wall {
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

func (t *linkTable) lessons() []Lesson {
	c := t.Config()
	shift, grouped := shifts[c.Rules.Shift.String()], slices.Concat(c.Rules.Groups...)
	var s syllabus
	s.add(true, "Pairs", "1", "Pick two matching tiles that a path with at most two turns can join.")
	s.add(true, "Paths", "path", "A path crosses only empty cells, but may go round the outside of the board.")
	s.add(slices.Contains(t.Board().Cells(), link.Wall), "Walls", "#", "No path crosses a wall.")
	s.add(shift != "", "Sliding "+strings.TrimPrefix(shift, "to the "), "shuffle", "After each pair, the tiles slide "+shift+".")
	if len(grouped) > 0 {
		s.add(true, "Groups", grouped[0].String(), "Tiles with the same corner letter match, whatever their picture.")
	}
	s.add(c.TurnBonus > 0, "Turn bonus", "path", fmt.Sprintf("A pair scores 10 points, and %d more for each turn in its path.", c.TurnBonus))
	s.add(c.TimeBonus > 0 && c.TimeLimit != tilekit.Forever, "Time bonus", "add-time",
		fmt.Sprintf("A win scores %d more for each second that is left.", c.TimeBonus))
	s.add(c.ComboBonus > 0, "Combos", "auto",
		fmt.Sprintf("A pair within %v of the last scores %d more, and more again for each in a row.", c.ComboWindow, c.ComboBonus))
	s.add(c.Shuffles == tilekit.None, "No shuffles", "shuffle", "If no pair can be joined you are stuck, so mind the order.")
	return s
}
