package page

import (
	"slices"
	"strconv"

	"github.com/tilekit/tilekit/match3"
)

type match3Table struct{ *match3.Game }

func newMatch3(c match3.Config) (table, error) {
	g, err := match3.NewGame(c)
	return match3Table{g}, err
}

func (t match3Table) move(req Request, reply *Reply) (err error) {
	switch req.Op {
	case "shuffle":
		reply.Match3, err = result(t.Shuffle())
	case "hammer":
		reply.Match3, err = result(t.Hammer(req.Pos))
	default:
		reply.Match3, err = move(t.Game, req, reply)
	}
	return err
}

func (t match3Table) show(v *View) {
	c := t.Config()
	v.Seed, v.Board, v.Jelly = strconv.FormatUint(c.Seed, 10), tokens(t.Board()), t.Jelly()
	v.Tools = tools(t, c.Hints, c.Undos, c.Shuffles, c.Hammers)

	left, total := t.Goals(), c.Goals
	goals := []Goal{{"score", "", left.Score, total.Score}}
	for i, q := range left.Tiles {
		goals = append(goals, Goal{"tiles", match3.Tile(q.Color).String(), int64(q.Count), int64(total.Tiles[i].Count)})
	}
	goals = append(goals,
		Goal{"crates", match3.Crate(1).String(), int64(left.Crates), int64(total.Crates)},
		Goal{"jelly", "", int64(left.Jelly), int64(total.Jelly)})
	v.Goals = slices.DeleteFunc(goals, func(g Goal) bool { return g.Total == 0 })
}
