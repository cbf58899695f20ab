package slide

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// Rules describes a variant. The zero Rules is the classic game, without an end.
// Its methods are for package [puzzle], which calls them.
type Rules struct {
	// Rows and Cols are the size of the board: 4 by default, and at most 64.
	Rows int `json:"rows,omitzero"`
	Cols int `json:"cols,omitzero"`
	// Spawns lists the tiles that can appear, and Weights their relative chances,
	// as in merge.Rules. Spawns alone are equally likely, and Weights alone are
	// those of 2 and 4. Without either, 2 and 4 come nine to one.
	Spawns  []merge.Tile `json:"spawns,omitempty"`
	Weights []int        `json:"weights,omitempty"`
	// Target is the tile that wins, as does any larger one. It must be larger
	// than all of Spawns. Without it, a game goes on until it is Stuck.
	Target merge.Tile `json:"target,omitzero"`
}

// A State is a position.
type State struct {
	Board *merge.Board `json:"board"`
}

// A Result reports a move, in the order in which to animate it: move the tiles
// of Moved, all at once; replace the two sprites in each cell of Merged with one;
// and add Spawn. Simulate leaves out the two lists.
type Result struct {
	Moved  []grid.Move   `json:"moved,omitempty"`
	Merged []merge.Spawn `json:"merged,omitempty"` // each new number, where it stands
	Spawn  merge.Spawn   `json:"spawn,omitzero"`
	Score  int64         `json:"score"` // the sum of the merged tiles
}

// The reasons for refusing a move, besides [grid.ErrOutside].
var (
	// ErrNotSwipe reports a move that does not lead from a cell to its neighbour.
	ErrNotSwipe = errors.New("slide: not a swipe")
	// ErrBlocked reports a slide that would change nothing.
	ErrBlocked = errors.New("slide: nothing moves")
)

const maxSide = 64

var classic = merge.Rules{Spawns: []merge.Tile{2, 4}, Weights: []int{9, 1}}

func (r *Rules) size() (rows, cols int) { return cmp.Or(r.Rows, 4), cmp.Or(r.Cols, 4) }

func (r *Rules) spawns() merge.Rules {
	switch {
	case len(r.Spawns) > 0:
		return merge.Rules{Spawns: r.Spawns, Weights: r.Weights}
	case len(r.Weights) > 0:
		return merge.Rules{Spawns: classic.Spawns, Weights: r.Weights}
	}
	return classic
}

func (r *Rules) validate() error {
	rows, cols := r.size()
	if min(rows, cols) < 1 || max(rows, cols) > maxSide || rows*cols < 2 {
		return fmt.Errorf("%w: rows and cols are %d and %d, but must be from 1 to %d and hold two tiles", tilekit.ErrConfig, rows, cols, maxSide)
	}
	if largest := slices.Max(r.spawns().Spawns); r.Target != 0 && r.Target <= largest {
		return fmt.Errorf("%w: target is %v, but must be above the largest spawn, %v", tilekit.ErrConfig, r.Target, largest)
	}
	return r.spawns().Validate()
}

// Format names the saves.
func (Rules) Format() string { return "tilekit/slide" }

// Start checks the rules, and puts two tiles on an empty board.
func (r Rules) Start(src rng.Source) (State, error) {
	if err := r.validate(); err != nil {
		return State{}, err
	}
	b := grid.New[merge.Tile](r.size())
	r.spawns().Refill(b, src)
	r.spawns().Refill(b, src)
	return State{b}, nil
}

// Check refuses a loaded board of another size.
func (r Rules) Check(s *State) error {
	if rows, cols := r.size(); s.Board == nil || s.Board.Rows() != rows || s.Board.Cols() != cols {
		return fmt.Errorf("the board is not %dx%d", rows, cols)
	}
	return nil
}

// HasValidMove reports whether any slide would change the board.
func (Rules) HasValidMove(s *State) bool { return merge.CanSlide(s.Board) }

// AppendMoves appends the slides that would change the board, in the order up,
// down, left, right.
func (Rules) AppendMoves(dst []grid.Move, s *State) []grid.Move {
	for d, can := range merge.Slides(s.Board) {
		if can {
			dst = append(dst, Move(grid.Dir(d)))
		}
	}
	return dst
}

// Play slides the tiles and adds one.
func (r Rules) Play(s *State, m grid.Move, t *puzzle.Turn, report *Result) error {
	d, ok := Dir(m)
	switch {
	case !s.Board.Contains(m.From):
		return fmt.Errorf("slide: %w", s.Board.Check(m.From))
	case !ok:
		return fmt.Errorf("%w: %v", ErrNotSwipe, m)
	}
	var changed bool
	if t.Quiet {
		report.Score, changed = merge.SlideQuietly(s.Board, d)
	} else {
		slid := merge.Slide(s.Board, d)
		report.Moved, report.Merged, report.Score, changed = slid.Moved, slid.Merged, slid.Score, slid.Changed
	}
	if !changed {
		return fmt.Errorf("%w %v", ErrBlocked, d)
	}
	report.Spawn, _ = r.spawns().Refill(s.Board, t.Rand) // a slide always leaves room
	t.Score += report.Score
	if r.Target != 0 && slices.Max(s.Board.Cells()) >= r.Target {
		t.Status = tilekit.Won
	}
	return nil
}

// Copy makes dst a copy of src.
func (Rules) Copy(dst, src *State) {
	if dst.Board == nil {
		dst.Board = new(merge.Board)
	}
	dst.Board.CopyFrom(src.Board)
}
