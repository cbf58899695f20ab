package page

import (
	"encoding/json"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// Layers are what a board of match3 has besides its tiles. In JavaScript,
// match3.d.ts describes them again.
type Layers struct {
	Cells   *grid.Grid[match3.Cell] `json:"cells,omitempty"`
	Pieces  []match3.Piece          `json:"pieces,omitempty"`
	Exits   []grid.Pos              `json:"exits,omitempty"`
	Sources []grid.Pos              `json:"sources,omitempty"` // only if the level chooses them
	Portals []grid.Move             `json:"portals,omitempty"`
	Belts   [][]grid.Pos            `json:"belts,omitempty"` // the loop of each conveyor
	Fuses   bool                    `json:"fuses,omitempty"` // tags count down
}

// showBoard fills in the parts of v that it takes to draw the board.
func (t match3Table) showBoard(v *View) {
	c := t.Config()
	v.Board = tokens(t.Board())
	v.Layers = Layers{Cells: t.Cells(), Pieces: c.Pieces, Exits: t.Exits(), Portals: c.Portals}
	if len(c.Sources) > 0 {
		v.Sources = t.Sources()
	}
	for _, m := range c.Mechanics {
		switch m.Name {
		case "countdown":
			v.Fuses = true
		case "conveyor":
			var params struct{ Cells []grid.Pos }
			_ = json.Unmarshal(m.Params, &params) // the game has checked them
			v.Belts = append(v.Belts, params.Cells)
		}
	}
}

// A Match3Result is what it takes to animate an action.
type Match3Result struct {
	match3.Result
	Steps []Match3Step `json:"steps,omitempty"` // in place of the Result's
}

// A Match3Step is a Step with what its methods say, which JavaScript cannot call.
type Match3Step struct {
	match3.Step
	Blasts []match3.Blast `json:"blasts,omitempty"`
	Starts []int          `json:"starts,omitempty"` // of Moved, and then of Spawned
}

// report returns what to animate for an action that has just been done.
func (t match3Table) report(res match3.Result) *Match3Result {
	board, r := t.Board(), &Match3Result{Result: res}
	for _, s := range res.Steps {
		moved, spawned := s.Starts()
		r.Steps = append(r.Steps, Match3Step{s, s.Blasts(board.Rows(), board.Cols()), append(moved, spawned...)})
	}
	return r
}
