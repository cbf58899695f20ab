package page

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/merge"
)

type mergeGame struct{ *merge.Game }

var mergeMaker = levelMaker[merge.Config]{
	parse: merge.ParseConfig, newGame: newMerge, warnings: merge.Config.Warnings,
	fields: func(c *merge.Config) (*uint64, *[]string) { return &c.Seed, &c.Layout },
}

func newMerge(c merge.Config) (game, error) {
	g, err := merge.NewGame(c)
	return mergeGame{g}, err
}

func blankMerge() game { return mergeGame{new(merge.Game)} }

func (t mergeGame) config() json.Marshaler { return t.Config() }

func (t mergeGame) move(req Request, reply *Reply) (err error) {
	if req.Op == "hint" {
		return hint(t.Game, bot.Merge)
	}
	reply.Merge, err = pick(t.Game, req, reply)
	return err
}

func (t mergeGame) show(v *View) {
	c := t.Config()
	showSelection(t, v)
	v.Title, v.Seed, v.Board = c.Title, strconv.FormatUint(c.Seed, 10), tokens(t.Board())
	v.Timed, v.ranking, v.StarScores = true, byTime, c.Stars
	v.addTools(t, c.Hints, c.Undos)
}

func (t mergeGame) lessons() []Lesson {
	c := t.Config()
	var s lessonList
	s.add(!c.Rules.Adjacent, "Sums", "8", "Pick any two equal numbers to add them together. You score their sum.")
	s.add(c.Rules.Adjacent, "Neighbours", "8", "Pick two equal numbers that share a side to add them together. You score their sum.")
	s.add(c.ChainBonus > 0, "Chain bonus", "16", fmt.Sprintf("Use the number that you have just made, for %d more points.", c.ChainBonus))
	s.add(c.Level > 0 && c.TimeLimit == tilekit.Forever, "The clock", "add-time", "There is no time limit. Your fastest win is the level's record.")
	s.addCommon(c.TimePerMove, c.Stars)
	return s
}
