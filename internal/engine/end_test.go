package engine_test

import (
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// No tile enters this board, so its one move leaves it dead.
const oneMove = `"layout": ["# # # # # # # # # #", "1 1 2 1 3 4 3 5 4 3"]`

func TestHowADeadBoardEnds(t *testing.T) {
	const fuse = `"tags": [". . . . . . . . . .", ". . . . . . . . . 1"], "mechanics": [{"name": "countdown"}]`
	const passed = `"goals": {"score": 1}, "play_out": true`
	for keys, want := range map[string]struct {
		Status   tilekit.Status
		Shuffles int
	}{
		`"move_limit": 1`:                     {tilekit.OutOfMoves, 1},
		`"move_limit": 1, "shuffles": "none"`: {tilekit.Stuck, 0},
		fuse + `, "move_limit": 1`:            {tilekit.Lost, 0},
		fuse + `, "goals": {"score": 1}`:      {tilekit.Won, 0},
		passed:                                {tilekit.Playing, 1},
		passed + `, "move_limit": 1`:          {tilekit.Won, 0},
		passed + `, "shuffles": "none"`:       {tilekit.Won, 0},
		passed + `, ` + fuse:                  {tilekit.Lost, 0},
	} {
		g := gametest.Start(t, gametest.Match3, `{`+oneMove+`, `+keys+`}`)
		playFirst(t, g, 1)
		tiletest.Equal(t, keys+": status", want.Status, g.Status())
		tiletest.Equal(t, keys+": shuffles", want.Shuffles, g.Spent().Shuffles)
	}
}

func TestBoostersNeedAMoveLeft(t *testing.T) {
	g := gametest.Start(t, gametest.Match3, `{`+oneMove+`, "move_limit": 1, "shuffles": "none", "hammers": 1}`)
	playFirst(t, g, 1)
	_, err := g.Call(tilekit.Action{Verb: tilekit.Hammer, Pos: grid.Pos{Row: 1, Col: 5}})
	tiletest.Refused(t, err, tilekit.ErrOver, "stuck")
}

// Bought moves can change what a redone move does, and so spoil the next redo.
func TestRedoThatBoughtMovesSpoilStillSaves(t *testing.T) {
	kit := match3.Kit{"late": func(match3.Config, []byte) (match3.Mechanic, error) {
		return match3.Mechanic{Rest: func(t *match3.Turn) {
			if t.MovesLeft() > 5 {
				t.Lose()
			}
		}}, nil
	}}
	g, err := kit.NewGame(match3.Config{MoveLimit: 3, ExtraMoves: 9, Mechanics: []match3.MechanicConfig{{Name: "late"}}})
	tiletest.OK(t, err)
	for range 2 {
		_, err := g.Play(g.AppendMoves(nil)[0])
		tiletest.OK(t, err)
	}
	tiletest.Equal(t, "errors", []error{nil, nil, nil}, []error{g.Undo(), g.Undo(), g.AddMoves(9)})
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	g, err = kit.Load(save)
	tiletest.OK(t, err)
	_, err = g.Redo()
	tiletest.OK(t, err)
	tiletest.Equal(t, "can redo", false, g.CanRedo())
}

func TestLoadedHistoryKnowsItsDeadBoards(t *testing.T) {
	g := gametest.Start(t, gametest.Match3, `{"layout": ["1 2 3 4"], "hammers": 1, "shuffles": "none"}`)
	_, err := g.Call(tilekit.Action{Verb: tilekit.Hammer})
	tiletest.OK(t, err)
	g, err = gametest.Match3.Load(gametest.Save(t, g))
	tiletest.OK(t, err)
	tiletest.OK(t, g.Undo())
	tiletest.Equal(t, "status", tilekit.Stuck, g.Status())
}
