package page

import (
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/merge"
)

type mergeTable struct{ *merge.Game }

func newMerge(c merge.Config) (table, error) {
	g, err := merge.NewGame(c)
	return mergeTable{g}, err
}

func (t mergeTable) move(req Request, reply *Reply) (err error) {
	reply.Merge, err = move(t.Game, req, reply)
	return err
}

func (t mergeTable) show(v *View) {
	c := t.Config()
	v.Seed, v.Board, v.Timed = strconv.FormatUint(c.Seed, 10), tokens(t.Board()), true
	v.Tools = tools(t, c.Hints, c.Undos, tilekit.None, tilekit.None)
	v.Goals = []Goal{{Kind: "score", Left: max(c.Target-t.Score(), 0), Total: c.Target}}
}
