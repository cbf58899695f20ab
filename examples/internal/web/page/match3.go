package page

import (
	"encoding/json"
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
		res, err = result(t.Hammer(req.Pos))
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
	c, left, swaps := t.Config(), t.Left(), t.BoosterLeft("swap")
	t.showBoard(v)
	showSelection(t, v)
	v.Title, v.Seed = c.Title, strconv.FormatUint(c.Seed, 10)
	v.Goals, v.Stars = match3Goals(c, t.Goals()), c.Stars
	if len(v.Goals) == 0 {
		v.ranking = byRunningScore
	}
	v.addTools(t, c.Hints, c.Undos, c.Shuffles)
	canBoost := v.Status == tilekit.Playing || v.Status == tilekit.Stuck && left.Moves > 0
	v.addTool(c.Hammers, Tool{"hammer", count(left.Hammers), canBoost && left.Hammers > 0})
	v.addTool(c.Boosters["swap"], Tool{"swap", count(swaps), canBoost && swaps > 0})
}

func match3Goals(c match3.Config, left match3.Goals) []Goal {
	var goals []Goal
	add := func(g Goal, left, total int) {
		if g.Left, g.Total = int64(left), int64(total); total > 0 {
			goals = append(goals, g)
		}
	}
	if c.Goals.Score > 0 {
		goals = append(goals, Goal{Kind: "score", Left: left.Score, Total: c.Goals.Score})
	}
	for i, q := range left.Tiles {
		add(Goal{Kind: "tiles", Art: match3.Tile(q.Color).String()}, q.Count, c.Goals.Tiles[i].Count)
	}
	for i, q := range left.Counts {
		add(Goal{Kind: countKind(c, q.Name), Art: pieceArt(c, q.Name), Name: q.Name}, q.Count, c.Goals.Counts[i].Count)
	}
	add(Goal{Kind: "crates", Art: match3.Crate(1).String()}, left.Crates, c.Goals.Crates)
	add(Goal{Kind: "jelly", Art: "jelly"}, left.Jelly, c.Goals.Jelly)
	return goals
}

// countKind returns the Kind of a goal that asks for a count. The Kind says how the
// player raises the count.
func countKind(c match3.Config, name string) string {
	for _, p := range c.Pieces {
		if p.Name == name && p.Exits {
			return "exit"
		}
	}
	return "break"
}
