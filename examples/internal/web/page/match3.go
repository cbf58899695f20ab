package page

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// Layers are what a board of match3 has besides its tiles. In JavaScript,
// match3.d.ts describes them again.
type Layers struct {
	Jelly *grid.Grid[bool] `json:"jelly,omitempty"`
}

// showBoard fills in the parts of v that it takes to draw the board.
func (t match3Table) showBoard(v *View) {
	v.Board, v.Jelly = tokens(t.Board()), t.Jelly()
}

// A Match3Result is what it takes to animate an action.
type Match3Result = match3.Result

// report returns what to animate for an action that has just been done.
func (t match3Table) report(res match3.Result) *Match3Result { return &res }
