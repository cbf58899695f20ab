package slide

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// Rules describes a variant of 2048. The zero Rules is the classic game without a
// target. Package [puzzle] calls the methods of Rules. You do not need to call them.
type Rules struct {
	// Rows and Cols are the size of the board: 4 by default, and at most 64.
	Rows int `json:"rows,omitzero"`
	Cols int `json:"cols,omitzero"`
	// Spawns lists the tiles that can appear, and Weights their relative chances, as in
	// merge.Rules. Without Weights, all Spawns are equally likely. Without Spawns, Weights
	// holds two chances: for a 2 and for a 4. Without either, nine tiles in ten are a 2,
	// and the others are a 4.
	Spawns  []merge.Tile `json:"spawns,omitempty"`
	Weights []int        `json:"weights,omitempty"`
	// Target is the tile that wins. A larger tile wins too. Target must be larger than
	// every tile in Spawns and Layout. Without a Target, a game goes on until it is
	// Stuck.
	Target merge.Tile `json:"target,omitzero"`
	// Layout is the starting board, as rows of board text without "?", such as
	// "2 . . 4". It sets the size, so Rows and Cols can be left out. No tiles are
	// added to it before the first move. Its text can have up to 64 KiB.
	Layout []string `json:"layout,omitempty" codec:"rows"`
	// PlayOut lets play go on after the Target is made. When the game ends later, for any
	// reason, its status is Won. Result.Reached marks the move that makes the Target.
	PlayOut bool `json:"play_out,omitzero"`
}

// A State is the state of a game.
type State struct {
	Board *merge.Board `json:"board"`
}

// A Result reports a move. Animate it in this order:
//
//  1. Move the tiles of Moved, all at once.
//  2. Replace the two sprites in each cell of Merged with one.
//  3. Add Spawn.
//
// Simulate leaves out Moved and Merged. The booster "swap" reports only Moved, and "hammer"
// only Removed.
type Result struct {
	Moved  []grid.Move   `json:"moved,omitempty"`
	Merged []merge.Spawn `json:"merged,omitempty"` // each new number, where it stands
	Spawn  merge.Spawn   `json:"spawn,omitzero"`
	Score  int64         `json:"score"` // the sum of the merged tiles
	// Reached is true, with PlayOut, for the first move that makes the Target.
	// Without PlayOut it is always false, because that move ends the game.
	Reached bool       `json:"reached,omitzero"`
	Removed []grid.Pos `json:"removed,omitempty"`
}

// The reasons for refusing a move, besides [grid.ErrOutside].
var (
	// ErrNotSwipe reports a move that does not lead from a cell to its neighbour.
	ErrNotSwipe = errors.New("slide: not a swipe")
	// ErrBlocked reports a slide that would change nothing.
	ErrBlocked = errors.New("slide: nothing moves")
)

const (
	maxSide = 64
	// maxLayout is the most bytes of text in a Layout.
	maxLayout = 64 << 10
)

// parseTile reads one cell of a Layout. merge.Parse would suggest a legend for an unknown
// token, and 2048 has none.
func parseTile(token string) (t merge.Tile, err error) {
	if err := t.UnmarshalText([]byte(token)); err != nil {
		return 0, tileError{err}
	}
	return t, nil
}

// A tileError shortens the error of a merge.Tile. The wrapped error tells grid.Parse that
// tiles are numbers, so that a row such as "22." is not read as one cell for each character.
type tileError struct{ cause error }

func (tileError) Error() string   { return `want a number, or "." for an empty cell` }
func (e tileError) Unwrap() error { return e.cause }

var classic = merge.Rules{Spawns: []merge.Tile{2, 4}, Weights: []int{9, 1}}

// startingBoard returns the Layout, or an empty board if there is no Layout.
func (r *Rules) startingBoard() (*merge.Board, error) {
	if len(r.Layout) == 0 {
		rows, cols := cmp.Or(r.Rows, 4), cmp.Or(r.Cols, 4)
		if err := checkSize(rows, cols); err != nil {
			return nil, err
		}
		return grid.New[merge.Tile](rows, cols), nil
	}
	text := strings.Join(r.Layout, "\n")
	if len(text) > maxLayout {
		return nil, fmt.Errorf("%w: layout has %d bytes, but at most %d KiB are allowed", tilekit.ErrConfig, len(text), maxLayout>>10)
	}
	b, err := grid.Parse(text, parseTile)
	if err != nil {
		return nil, fmt.Errorf("%w: layout: %w", tilekit.ErrConfig, err)
	}
	if rows, cols := cmp.Or(r.Rows, b.Rows()), cmp.Or(r.Cols, b.Cols()); rows != b.Rows() || cols != b.Cols() {
		return nil, fmt.Errorf("%w: the size is %dx%d, but the layout is %dx%d", tilekit.ErrConfig, rows, cols, b.Rows(), b.Cols())
	}
	return b, checkSize(b.Rows(), b.Cols())
}

func checkSize(rows, cols int) error {
	if min(rows, cols) < 1 || max(rows, cols) > maxSide || rows*cols < 2 {
		return fmt.Errorf("%w: rows and cols are %d and %d, but must be from 1 to %d and hold two tiles", tilekit.ErrConfig, rows, cols, maxSide)
	}
	return nil
}

func (r *Rules) spawns() merge.Rules {
	switch {
	case len(r.Spawns) > 0:
		return merge.Rules{Spawns: r.Spawns, Weights: r.Weights}
	case len(r.Weights) > 0:
		return merge.Rules{Spawns: classic.Spawns, Weights: r.Weights}
	}
	return classic
}

// hasTarget reports whether b holds the Target, or a larger tile.
func (r *Rules) hasTarget(b *merge.Board) bool {
	return r.Target != 0 && slices.Max(b.Cells()) >= r.Target
}

// checkTiles checks the spawns, and that the Target is not there from the start.
func (r *Rules) checkTiles(start *merge.Board) error {
	if r.hasTarget(start) {
		return fmt.Errorf("%w: target is %v, but must be above the largest tile of the layout, %v", tilekit.ErrConfig, r.Target, slices.Max(start.Cells()))
	}
	if largest := slices.Max(r.spawns().Spawns); r.Target != 0 && r.Target <= largest {
		return fmt.Errorf("%w: target is %v, but must be above the largest spawn, %v", tilekit.ErrConfig, r.Target, largest)
	}
	return r.spawns().Validate()
}

// Format returns the name that marks a save as a game of 2048.
func (Rules) Format() string { return "tilekit/slide" }

// SaveVersion returns 3 for rules with a Layout or PlayOut, and otherwise 2.
func (r Rules) SaveVersion() int {
	if len(r.Layout) > 0 || r.PlayOut {
		return 3
	}
	return 2
}

// Start checks the rules. It returns the Layout, or else a board with two tiles.
func (r Rules) Start(src rng.Source) (State, error) {
	b, err := r.startingBoard()
	if err != nil {
		return State{}, err
	}
	if err := r.checkTiles(b); err != nil {
		return State{}, err
	}
	if len(r.Layout) == 0 {
		r.spawns().Refill(b, src)
		r.spawns().Refill(b, src)
	}
	return State{b}, nil
}

// Prepared returns r with the defaults of Rows, Cols, Spawns and Weights filled in. Check then
// does not have to read the Layout for each position of a save. Weights stays empty if all
// Spawns are equally likely.
func (r Rules) Prepared() Rules {
	if rows, cols, err := r.size(); err == nil {
		spawns := r.spawns()
		r.Rows, r.Cols, r.Spawns, r.Weights = rows, cols, slices.Clone(spawns.Spawns), slices.Clone(spawns.Weights)
	}
	return r
}

// size returns the size of the board. It reads the Layout only if Rows or Cols is left out.
func (r *Rules) size() (rows, cols int, err error) {
	if r.Rows != 0 && r.Cols != 0 {
		return r.Rows, r.Cols, checkSize(r.Rows, r.Cols)
	}
	b, err := r.startingBoard()
	if err != nil {
		return 0, 0, err
	}
	return b.Rows(), b.Cols(), nil
}

// Check returns an error if a loaded board does not have the size that r sets.
func (r Rules) Check(s *State) error {
	rows, cols, err := r.size()
	if err == nil && (s.Board == nil || s.Board.Rows() != rows || s.Board.Cols() != cols) {
		return fmt.Errorf("the board is not %dx%d", rows, cols)
	}
	return err
}

// WinsAtEnd reports whether the rules have PlayOut and the Target has been made.
func (r Rules) WinsAtEnd(s *State) bool { return r.PlayOut && r.hasTarget(s.Board) }

// GoalsLeft returns one number: how far the largest tile is below the Target. It
// returns nil if there is no Target.
func (r Rules) GoalsLeft(s *State) []int64 {
	if r.Target == 0 {
		return nil
	}
	return []int64{r.belowTarget(s.Board)}
}

// AppendGoals appends the goal "tile", whose Total is the Target, if there is a Target.
func (r Rules) AppendGoals(dst []tilekit.Goal, s *State) []tilekit.Goal {
	if r.Target == 0 {
		return dst
	}
	return append(dst, tilekit.Goal{Kind: "tile", Left: r.belowTarget(s.Board), Total: int64(r.Target)})
}

func (r *Rules) belowTarget(b *merge.Board) int64 {
	return max(int64(r.Target)-int64(slices.Max(b.Cells())), 0)
}

// HasValidMove reports whether any slide would change the board.
func (Rules) HasValidMove(s *State) bool { return merge.CanSlide(s.Board) }

// AppendMoves appends the slides that would change the board, in the order up,
// down, left, right.
func (Rules) AppendMoves(dst []grid.Move, s *State) []grid.Move {
	can := merge.Slides(s.Board)
	for d := range can {
		if can[d] {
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
	hadTarget := r.PlayOut && r.hasTarget(s.Board)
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
	switch {
	case hadTarget || !r.hasTarget(s.Board):
	case r.PlayOut:
		report.Reached = true
	default:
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
