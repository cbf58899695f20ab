package page

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/merge/slide"
)

type slideTable struct{ *slide.Game }

func newSlide(c slide.Config) (table, error) {
	g, err := slide.NewGame(c)
	return slideTable{g}, err
}

func blankSlide() table { return slideTable{new(slide.Game)} }

func (t slideTable) config() json.Marshaler { return t.Config() }

func (t slideTable) move(req Request, reply *Reply) (err error) {
	if req.Op == "hint" {
		return hint(t.Game, bot.Slide)
	}
	reply.Slide, err = move(t.Game, req, reply)
	return err
}

func (t slideTable) show(v *View) {
	c, board := t.Config(), t.State().Board
	v.Title, v.Seed, v.Board = c.Title, strconv.FormatUint(c.Seed, 10), tokens(board)
	v.ranking = byRunningScore
	if target := c.Rules.Target; target > 0 {
		v.Goals = []Goal{{"tile", target.String(), "", max(int64(target)-int64(slices.Max(board.Cells())), 0), int64(target)}}
	}
	v.addTools(t, c.Hints, c.Undos, tilekit.None)
}

func (t slideTable) lessons() []Lesson {
	target := t.Config().Rules.Target
	var s syllabus
	s.add(true, "Slides", "swap", "Swipe, or press an arrow key, to slide every tile that way. Then a new one appears.")
	s.add(true, "Sums", "8", "Two equal numbers that meet become their sum, and you score it.")
	s.add(target > 0, fmt.Sprint("Reaching ", target), target.String(), "Make this tile before the board is too full to slide.")
	s.add(target == 0, "No target", "4096", "The game goes on until nothing can slide.")
	return s
}
