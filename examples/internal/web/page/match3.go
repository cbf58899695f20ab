package page

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

type match3Game struct{ *match3.Game }

var match3Maker = levelMaker[match3.Config]{
	parse: match3.ParseConfig, newGame: newMatch3, warnings: match3.Config.Warnings,
	fields: func(c *match3.Config) (*uint64, *[]string) { return &c.Seed, &c.Layout },
}

func newMatch3(c match3.Config) (game, error) {
	g, err := match3.NewGame(c)
	return match3Game{g}, err
}

func blankMatch3() game { return match3Game{new(match3.Game)} }

func (t match3Game) config() json.Marshaler { return t.Config() }

func (t match3Game) move(req Request, reply *Reply) (err error) {
	var res *match3.Result
	switch req.Op {
	case "hint":
		err = hint(t.Game, bot.Match3)
	case "shuffle":
		res, err = result(t.Shuffle())
	case "hammer":
		res, err = result(t.Hammer(req.Move.From))
	case "swap":
		if t.sameTiles(req.Move) { // the library would allow this, and spend the booster
			reply.Refusal = &Refusal{req.Move, "same"}
		} else {
			res, err = result(t.Use("swap", req.Move))
		}
	default:
		res, err = pick(t.Game, req, reply)
		if err == nil && req.Op == "select" && t.Cell(req.Pos).Lock > 0 { // Select ignores a locked tile without an error
			reply.Refusal = &Refusal{grid.Move{From: req.Pos, To: req.Pos}, "locked"}
		}
	}
	// Nothing stays selected after a swap that bounces back. A click far from the
	// selected tile is "other", and selects the clicked tile.
	if reply.Refusal != nil && reply.Refusal.Why != "other" {
		t.Deselect()
	}
	if res != nil {
		reply.Match3 = t.report(*res)
	}
	return err
}

// sameTiles reports whether swapping the two cells of m would change nothing.
func (t match3Game) sameTiles(m grid.Move) bool {
	if board := t.Board(); !board.Contains(m.From) || !board.Contains(m.To) {
		return false
	}
	a, b := t.Cell(m.From), t.Cell(m.To)
	return a.Tile == b.Tile && a.Tag == b.Tag && a.Lock == b.Lock
}

func (t match3Game) show(v *View) {
	c, hammers := t.Config(), t.Left().Hammers
	t.showBoard(v)
	showSelection(t, v)
	v.Title, v.Seed, v.PlayOut = c.Title, strconv.FormatUint(c.Seed, 10), c.PlayOut
	v.StarScores = c.Stars
	showPieceGoals(c, v.Goals)
	if len(v.Goals) == 0 {
		v.ranking = byRunningScore
	}
	if v.Status == tilekit.Won && v.MovesLeft != nil && hasMechanic(c, "finale") {
		*v.MovesLeft = 0 // the library still counts the moves that the finale has turned into stripes
	}
	v.addTools(t, c.Hints, c.Undos)
	v.addShuffle(t, c.Shuffles, c.AutoShuffles)
	v.addTool(c.Hammers, Tool{"hammer", count(hammers), v.canBoost() && hammers > 0})
	v.addBoosters(t, c.Boosters, "swap")
}

func hasMechanic(c match3.Config, name string) bool {
	return slices.ContainsFunc(c.Mechanics, func(m match3.MechanicConfig) bool { return m.Name == name })
}
