package page

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/merge/slide"
)

type slideGame struct{ *slide.Game }

var slideMaker = levelMaker[slide.Config]{
	parse: slide.ParseConfig, newGame: newSlide, warnings: slide.Warnings,
	fields: func(c *slide.Config) (*uint64, *[]string) { return &c.Seed, &c.Rules.Layout },
}

func newSlide(c slide.Config) (game, error) {
	g, err := slide.NewGame(c)
	return &slideGame{g}, err
}

func blankSlide() game { return &slideGame{new(slide.Game)} }

func (t *slideGame) config() json.Marshaler { return t.Config() }

func (t *slideGame) move(req Request, reply *Reply) (err error) {
	switch {
	case req.Op == "hint":
		return hint(t.Game, bot.Slide)
	case req.Op == "keep-going" && t.canKeepGoing():
		return t.keepGoing()
	case req.Op == "hammer" || req.Op == "swap":
		reply.Slide, err = result(t.Use(req.Op, req.Move))
	default:
		reply.Slide, err = move(t.Game, req, reply)
	}
	return err
}

// canKeepGoing reports whether the game has ended only because the target was made.
func (t *slideGame) canKeepGoing() bool {
	rules, state, left := t.Config().Rules, t.State(), t.Left()
	return t.Status() == tilekit.Won && !rules.PlayOut && rules.HasValidMove(&state) && left.Moves > 0
}

// keepGoing continues a game that has made its target. A game's rules cannot change,
// so keepGoing repeats the actions in a new game that has PlayOut. The seed is the
// same, and therefore so are the tiles.
func (t *slideGame) keepGoing() error {
	c := t.Config()
	c.Rules.PlayOut = true
	g, err := slide.NewGame(c)
	if err != nil {
		return err
	}
	for _, a := range t.Actions() {
		if _, err := g.Apply(a); err != nil {
			return err
		}
	}
	t.Game = g
	return nil
}

func (t *slideGame) show(v *View) {
	c, board := t.Config(), t.State().Board
	v.Title, v.Seed, v.Board = c.Title, strconv.FormatUint(c.Seed, 10), tokens(board)
	v.ranking, v.PlayOut, v.StarScores = byRunningScore, c.Rules.PlayOut, c.Stars
	v.addTools(t, c.Hints, c.Undos)
	v.addBoosters(t, c.Boosters, "hammer", "swap")
	if t.canKeepGoing() {
		v.Tools = append(v.Tools, Tool{Op: "keep-going", Enabled: true})
	}
}

func (t *slideGame) lessons() []Lesson {
	c := t.Config()
	target := c.Rules.Target
	var s lessonList
	s.add(true, "Slides", "swap", "Swipe, or press an arrow key, to slide every tile that way. Then a new tile appears.")
	s.add(true, "Sums", "8", "Two equal numbers that meet become one tile with their sum. You score that sum.")
	s.add(target > 0, fmt.Sprint("Reaching ", target), target.String(), "Make this tile before the board is too full to slide. After that you can keep going.")
	s.add(target == 0, "No target", "4096", "The game goes on until nothing can slide.")
	s.add(c.Boosters["hammer"] > 0, "Hammer", "hammer", "Press Hammer, and pick a tile to remove it. This costs no move, and adds no tile.")
	s.add(c.Boosters["swap"] > 0, "Swap", "swap", "Press Swap, and pick any two different tiles to exchange them. This costs no move, and adds no tile.")
	s.addCommon(c.TimePerMove, c.Stars)
	return s
}
