package page

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/merge"
)

type mergeTable struct{ *merge.Game }

func newMerge(c merge.Config) (table, error) {
	g, err := merge.NewGame(c)
	return mergeTable{g}, err
}

func blankMerge() table { return mergeTable{new(merge.Game)} }

func (t mergeTable) config() json.Marshaler { return t.Config() }

func (t mergeTable) move(req Request, reply *Reply) (err error) {
	if req.Op == "hint" {
		return hint(t.Game, bot.Merge)
	}
	reply.Merge, err = pick(t.Game, req, reply)
	return err
}

func (t mergeTable) show(v *View) {
	c := t.Config()
	showSelection(t, v)
	v.Title, v.Seed, v.Board = c.Title, strconv.FormatUint(c.Seed, 10), tokens(t.Board())
	v.Timed, v.ranking = true, byTime
	v.Goals = []Goal{{Kind: "score", Left: max(c.Target-t.Score(), 0), Total: c.Target}}
	v.addTools(t, c.Hints, c.Undos, tilekit.None)
}

func (t mergeTable) lessons() []Lesson {
	c := t.Config()
	var s syllabus
	s.add(!c.Rules.Adjacent, "Sums", "8", "Pick any two equal numbers to add them together. You score their sum.")
	s.add(c.Rules.Adjacent, "Neighbours", "8", "Pick two equal numbers that share a side to add them together. You score their sum.")
	s.add(c.ChainBonus > 0, "Chain bonus", "16", fmt.Sprintf("Use the number that you have just made, for %d more points.", c.ChainBonus))
	s.add(c.Level > 0 && c.TimeLimit == tilekit.Forever, "The clock", "add-time", "There is no time limit, but your best time is the level's record.")
	return s
}
