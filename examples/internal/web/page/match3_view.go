package page

import (
	"encoding/json"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// Layers holds what a match3 board has besides its tiles. The file match3.d.ts
// declares the same fields for JavaScript.
type Layers struct {
	Cells     *grid.Grid[match3.Cell] `json:"cells,omitempty"`
	Pieces    []match3.Piece          `json:"pieces,omitempty"`
	Exits     []grid.Pos              `json:"exits,omitempty"`
	Sources   []grid.Pos              `json:"sources,omitempty"` // only if the level lists its own
	Portals   []grid.Move             `json:"portals,omitempty"`
	Conveyors [][]grid.Pos            `json:"conveyors,omitempty"` // the loop of each conveyor
	Countdown bool                    `json:"countdown,omitempty"` // tags count down
	Carpet    bool                    `json:"carpet,omitempty"`    // floor 1 is carpet
	Covered   []grid.Pos              `json:"covered,omitempty"`   // the cells of large pieces, except the top left ones
	Expired   []grid.Pos              `json:"expired,omitempty"`   // the tiles whose countdown lost the game
}

// showBoard fills in the parts of v that are needed to draw the board.
func (t match3Game) showBoard(v *View) {
	c := t.Config()
	v.Board = tokens(t.Board())
	v.Layers = Layers{Cells: t.Cells(), Pieces: c.Pieces, Exits: t.Exits(), Portals: c.Portals}
	if len(c.Sources) > 0 {
		v.Sources = t.Sources()
	}
	v.Countdown, v.Carpet = hasMechanic(c, "countdown"), hasMechanic(c, "carpet")
	for p := range v.Cells.All() {
		if first, _ := t.Extent(p); first != p {
			v.Covered = append(v.Covered, p)
		}
	}
	for _, m := range c.Mechanics {
		if m.Name == "conveyor" {
			var params struct{ Cells []grid.Pos }
			_ = json.Unmarshal(m.Params, &params) // the game has checked them
			v.Conveyors = append(v.Conveyors, params.Cells)
		}
	}
}

// A Match3Result holds what is needed to animate an action.
type Match3Result struct {
	match3.Result
	Steps []Match3Step `json:"steps,omitempty"` // replaces Result.Steps
}

// A Match3Step is a Step with the results of its methods, which JavaScript cannot call.
type Match3Step struct {
	match3.Step
	Blasts []match3.Blast `json:"blasts,omitempty"`
	Starts []int          `json:"starts,omitempty"` // of Moved, and then of Spawned
}

// report returns what to animate for an action that has just been done.
func (t match3Game) report(res match3.Result) *Match3Result {
	board, r := t.Board(), &Match3Result{Result: res}
	for _, s := range res.Steps {
		moved, spawned := s.Starts()
		r.Steps = append(r.Steps, Match3Step{s, s.Blasts(board.Rows(), board.Cols()), append(moved, spawned...)})
	}
	return r
}

// expired returns where the tiles whose countdown reached 0 are at the end of r.
func (r *Match3Result) expired() []grid.Pos {
	var tiles []grid.Pos
	follow := func(moves []grid.Move) {
		for i, p := range tiles {
			if j := slices.IndexFunc(moves, func(m grid.Move) bool { return m.From == p }); j >= 0 {
				tiles[i] = moves[j].To
			}
		}
	}
	for _, s := range r.Steps {
		for _, c := range s.Changed {
			if follow(c.Moves); c.Mechanic == "countdown" && c.Cell.Tag == 0 {
				tiles = append(tiles, c.Pos)
			}
		}
		falls := make([]grid.Move, len(s.Moved))
		for i, d := range s.Moved {
			falls[i] = grid.Move{From: d.From, To: d.To}
		}
		follow(falls)
	}
	return tiles
}
