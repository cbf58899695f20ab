package puzzle_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// mines uses all that SameGame does not: hidden state, boosters, Lost, the clock,
// a score below 0, and a state of maps, arrays, pointers and long slices.
//
// A tap opens a cell, and is won or lost by its mine. The player has two lives,
// and is Stuck after three taps, until a rest.
type mines struct {
	Side  int            `json:"side"`
	Mines int            `json:"mines"`
	Names map[string]int `json:"names"`
	Tags  []string       `json:"tags"`
}

type field struct {
	Open   *grid.Grid[bool]
	Mined  map[int]bool // by index, for the cells that are not open
	Lives  [2]bool
	Tired  int
	Scroll []int
}

type blast struct {
	Mine  bool          `json:"mine"`
	At    time.Duration `json:"at"`
	Cells []grid.Pos    `json:"cells,omitempty"`
}

var errTap = errors.New("tap a closed cell")

func (mines) Format() string { return "test/mines/1" }

func (r mines) Start(src rng.Source) (field, error) {
	if r.Side < 1 || r.Side > 9 || r.Mines < 0 || r.Mines >= r.Side*r.Side {
		return field{}, fmt.Errorf("%d mines in %dx%[2]d", r.Mines, r.Side)
	}
	f := field{Open: grid.New[bool](r.Side, r.Side), Lives: [2]bool{true, true}, Scroll: make([]int, r.Side*r.Side*r.Side)}
	f.lay(r.Mines, src)
	return f, nil
}

func (f *field) lay(n int, src rng.Source) {
	var closed []int
	for i, open := range f.Open.Cells() {
		if !open {
			closed = append(closed, i)
		}
	}
	rng.Shuffle(closed, src)
	f.Mined = map[int]bool{}
	for _, i := range closed[:n] {
		f.Mined[i] = true
	}
}

func (mines) Redraw(f *field, src rng.Source) { f.lay(len(f.Mined), src) }

func (r mines) HasValidMove(f *field) bool {
	return f.Tired < 3 && slices.Contains(f.Open.Cells(), false)
}

func (mines) AppendMoves(dst []grid.Move, f *field) []grid.Move {
	for p, open := range f.Open.All() {
		if !open && f.Tired < 3 {
			dst = append(dst, grid.Tap(p))
		}
	}
	return dst
}

func (mines) Play(f *field, m grid.Move, t *puzzle.Turn, report *blast) error {
	f.Tired++ // before the refusal, which must take it back
	if m.From != m.To || !f.Open.Contains(m.From) || f.Open.At(m.From) {
		return errTap
	}
	f.Open.Set(m.From, true)
	f.Scroll[t.Rand.IntN(len(f.Scroll))]++
	i := f.Open.Index(m.From)
	report.Mine, report.At = f.Mined[i], t.Elapsed
	if delete(f.Mined, i); !t.Quiet {
		report.Cells = append(report.Cells, m.From)
	}
	switch t.Score += 1 + int64(t.Elapsed/time.Second); {
	case report.Mine && f.Lives[1]:
		f.Lives[1], t.Score = false, t.Score-100
	case report.Mine:
		f.Lives[0], t.Status = false, tilekit.Lost
	case len(mines{}.AppendMoves(nil, &field{Open: f.Open})) == len(f.Mined):
		t.Status = tilekit.Won
	}
	return nil
}

func (mines) Boosters() []string { return []string{"rest", "give-up", "cheat"} }

func (mines) Use(f *field, name string, m grid.Move, t *puzzle.Turn, _ *blast) error {
	switch name {
	case "rest":
		f.Tired = 0
	case "give-up":
		t.Status = tilekit.Lost
	case "cheat":
		t.Score, t.Status = int64(m.From.Row)<<32, tilekit.Status(m.From.Col)
	}
	return nil
}

func (r mines) Check(f *field) error {
	if f.Open == nil || f.Open.Rows() != r.Side || f.Open.Cols() != r.Side || len(f.Scroll) == 0 {
		return errors.New("not this level's field")
	}
	for i := range f.Mined {
		if p := f.Open.Pos(i); !f.Open.Contains(p) || f.Open.At(p) {
			return errors.New("a mine is not in a closed cell")
		}
	}
	return nil
}

func (mines) Copy(dst, src *field) {
	*dst = field{src.Open.Clone(), maps.Clone(src.Mined), src.Lives, src.Tired, append(dst.Scroll[:0], src.Scroll...)}
}
