package page

import (
	"encoding/json"
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

type match3Table struct{ *match3.Game }

func newMatch3(c match3.Config) (table, error) {
	g, err := match3.NewGame(c)
	return match3Table{g}, err
}

func blankMatch3() table { return match3Table{new(match3.Game)} }

func (t match3Table) config() json.Marshaler { return t.Config() }

func (t match3Table) move(req Request, reply *Reply) (err error) {
	var res *match3.Result
	switch req.Op {
	case "hint":
		err = hint(t.Game, bot.Match3)
	case "shuffle":
		res, err = result(t.Shuffle())
	case "hammer":
		res, err = result(t.Hammer(req.Pos))
	case "swap":
		res, err = result(t.Use("swap", req.Move))
	default:
		res, err = pick(t.Game, req, reply)
		if err == nil && req.Op == "select" && t.Cell(req.Pos).Lock > 0 { // which Select passes over in silence
			reply.Refusal = &Refusal{grid.Move{From: req.Pos, To: req.Pos}, "locked"}
		}
	}
	// After a swap that bounces back, the player starts afresh. A click far from
	// the selection only moves it.
	if reply.Refusal != nil && reply.Refusal.Why != "other" {
		t.Deselect()
	}
	if res != nil {
		reply.Match3 = t.report(*res)
	}
	return err
}

func (t match3Table) show(v *View) {
	c, left, swaps := t.Config(), t.Left(), t.BoosterLeft("swap")
	t.showBoard(v)
	showSelection(t, v)
	v.Title, v.Seed = c.Title, strconv.FormatUint(c.Seed, 10)
	v.Goals, v.Stars = match3Goals(c, t.Goals()), c.Stars
	if len(v.Goals) == 0 {
		v.ranking = byRunningScore
	}
	v.addTools(t, c.Hints, c.Undos, c.Shuffles)
	boostable := v.Status == tilekit.Playing || v.Status == tilekit.Stuck && left.Moves > 0
	v.addTool(c.Hammers, Tool{"hammer", count(left.Hammers), boostable && left.Hammers > 0})
	v.addTool(c.Boosters["swap"], Tool{"swap", count(swaps), boostable && swaps > 0})
}

func match3Goals(c match3.Config, left match3.Goals) []Goal {
	var goals []Goal
	add := func(kind, art, name string, left, total int64) {
		if total > 0 {
			goals = append(goals, Goal{kind, art, name, left, total})
		}
	}
	add("score", "", "", left.Score, c.Goals.Score)
	for i, q := range left.Tiles {
		add("tiles", match3.Tile(q.Color).String(), "", int64(q.Count), int64(c.Goals.Tiles[i].Count))
	}
	for i, q := range left.Counts {
		add("count", pieceArt(c, q.Name), q.Name, int64(q.Count), int64(c.Goals.Counts[i].Count))
	}
	add("crates", match3.Crate(1).String(), "", int64(left.Crates), int64(c.Goals.Crates))
	add("jelly", "jelly", "", int64(left.Jelly), int64(c.Goals.Jelly))
	return goals
}
