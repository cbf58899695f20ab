package page

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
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
	default:
		res, err = pick(t.Game, req, reply)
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
	c, left := t.Config(), t.Left()
	t.showBoard(v)
	showSelection(t, v)
	v.Title, v.Seed, v.Goals = c.Title, strconv.FormatUint(c.Seed, 10), match3Goals(t.Goals(), c.Goals)
	if len(v.Goals) == 0 {
		v.ranking = byRunningScore
	}
	v.addTools(t, c.Hints, c.Undos, c.Shuffles)
	boostable := v.Status == tilekit.Playing || v.Status == tilekit.Stuck && left.Moves > 0
	v.addTool(c.Hammers, Tool{"hammer", count(left.Hammers), boostable && left.Hammers > 0})
}

func match3Goals(left, total match3.Goals) []Goal {
	goals := []Goal{{"score", "", left.Score, total.Score}}
	for i, q := range left.Tiles {
		goals = append(goals, Goal{"tiles", match3.Tile(q.Color).String(), int64(q.Count), int64(total.Tiles[i].Count)})
	}
	goals = append(goals,
		Goal{"crates", match3.Crate(1).String(), int64(left.Crates), int64(total.Crates)},
		Goal{"jelly", "jelly", int64(left.Jelly), int64(total.Jelly)})
	return slices.DeleteFunc(goals, func(g Goal) bool { return g.Total == 0 })
}
