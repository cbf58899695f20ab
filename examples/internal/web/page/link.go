package page

import (
	"context"
	"strconv"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// solveTime is short because nothing else happens on the page while Solve runs.
const solveTime = 100 * time.Millisecond

type linkTable struct {
	*link.Game
	plan    []grid.Move // the moves with which the game plays itself
	planned *link.Board // the board that plan clears
}

func newLink(c link.Config) (table, error) {
	g, err := link.NewGame(c)
	return &linkTable{Game: g}, err
}

func (t *linkTable) move(req Request, reply *Reply) (err error) {
	switch req.Op {
	case "shuffle":
		reply.Link, err = result(t.Shuffle())
	case "auto":
		reply.Link, err = result(t.playItself())
	default:
		reply.Link, err = move(t.Game, req, reply)
	}
	return err
}

// playItself plays the next move of a solution, or the first valid move if it
// finds no solution in time.
func (t *linkTable) playItself() (link.Result, error) {
	if t.Status() != tilekit.Playing {
		return link.Result{}, tilekit.ErrOver
	}
	if len(t.plan) == 0 || !grid.Equal(t.Board(), t.planned) {
		ctx, cancel := context.WithTimeout(context.Background(), solveTime)
		defer cancel()
		var err error
		if t.plan, err = t.Solve(ctx); err != nil {
			t.plan = t.AppendMoves(nil)[:1]
		}
	}
	res, err := t.Play(t.plan[0])
	t.plan, t.planned = t.plan[1:], t.Board()
	return res, err
}

func (t *linkTable) show(v *View) {
	c, board := t.Config(), t.Board()
	v.Seed, v.Board = strconv.FormatUint(c.Seed, 10), tokens(board)
	v.Groups, v.Shift = c.Rules.Groups, c.Rules.Shift
	v.Tools = tools(t, c.Hints, c.Undos, c.Shuffles, tilekit.None)

	var tiles int64
	for _, tile := range board.Cells() {
		if tile != link.Empty && tile != link.Wall {
			tiles++
		}
	}
	v.Goals = []Goal{{Kind: "pairs", Left: tiles / 2, Total: tiles/2 + int64(t.MovesPlayed())}}
}
