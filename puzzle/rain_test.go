package puzzle_test

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// rain is a game with ticks, chains and earned time. Each tick wets a random cell of one
// row. A chain dries wet cells from left to right, and earns a second for each.
type rain struct {
	Cols  int           `json:"cols"`
	Every time.Duration `json:"every"`
	// Hurry is how much earlier the next drop comes after a move. That time may have passed.
	Hurry time.Duration `json:"hurry,omitzero"`
	// Flood loses the game when a drop falls on a wet cell.
	Flood bool `json:"flood,omitzero"`
}

type roof struct {
	Wet  []bool
	Next time.Duration
}

type splash struct {
	Cells []grid.Pos `json:"cells,omitempty"`
}

type rainGame = puzzle.Game[rain, roof, splash]

const rainGoal = 30

func (rain) Format() string { return "test/rain" }

func (r rain) Start(rng.Source) (roof, error) {
	if r.Cols < 1 || r.Cols > grid.MaxSide {
		return roof{}, errors.New("bad cols")
	}
	return roof{make([]bool, r.Cols), r.Every}, nil
}

func (rain) Copy(dst, src *roof) { *dst = roof{append(dst.Wet[:0], src.Wet...), src.Next} }

func (rain) NextTick(s *roof) (time.Duration, bool) { return s.Next, true }

func (r rain) Tick(s *roof, t *puzzle.Turn, report *splash) {
	col := t.Rand.IntN(len(s.Wet))
	if s.Wet[col] && r.Flood {
		t.Status = tilekit.Lost
	}
	s.Wet[col], s.Next, report.Cells = true, t.Elapsed+r.Every, []grid.Pos{{Col: col}}
}

func (rain) AppendMoves(dst []grid.Move, s *roof) []grid.Move {
	for col, wet := range s.Wet {
		if wet {
			dst = append(dst, grid.Tap(grid.Pos{Col: col}))
		}
	}
	return dst
}

func (rain) CanExtend(s *roof, chain []grid.Pos, next grid.Pos) bool {
	return next.Row == 0 && uint(next.Col) < uint(len(s.Wet)) && s.Wet[next.Col] && (len(chain) == 0 || chain[len(chain)-1].Col+1 == next.Col)
}

func (r rain) AppendChain(dst []grid.Pos, s *roof, m grid.Move) []grid.Pos {
	for p := m.From; r.CanExtend(s, nil, p); p.Col++ {
		dst = append(dst, p)
	}
	return dst
}

func (r rain) Play(s *roof, m grid.Move, t *puzzle.Turn, report *splash) error {
	if m.From != m.To || !r.CanExtend(s, nil, m.From) {
		return errors.New("not a wet cell")
	}
	return r.PlayChain(s, r.AppendChain(nil, s, m), t, report)
}

func (r rain) PlayChain(s *roof, chain []grid.Pos, t *puzzle.Turn, report *splash) error {
	for _, p := range chain {
		s.Wet[p.Col] = false
		t.EarnTime(time.Second)
	}
	t.EarnTime(-time.Hour) // which does nothing
	s.Next -= r.Hurry
	if t.Score += int64(len(chain)); r.Flood && t.Score >= rainGoal {
		t.Status = tilekit.Won
	}
	if !t.Quiet {
		report.Cells = chain
	}
	return nil
}

func (r rain) AppendGoals(dst []tilekit.Goal, s *roof) []tilekit.Goal {
	wet := len(slices.DeleteFunc(slices.Clone(s.Wet), func(wet bool) bool { return !wet }))
	return append(dst, tilekit.Goal{Kind: "dry", Name: "roof", Left: int64(wet), Total: int64(r.Cols)})
}

var rainKind = gametest.Puzzle[rain](gametest.Kind{
	Name: "rain", EarnsTime: true,
	Sample: `{"seed": "7", "rules": {"cols": 6, "every": 1200000000, "hurry": 300000000}, "time_limit": "60s", "stars": [5, 50]}`,
	Keys: func(t *rapid.T) []string {
		return []string{`"rules": {"cols": 3, "every": ` + gametest.Pick(t, `4000000000`, `5000000000, "hurry": 4000000000`, `7000000000, "flood": true`) + `}`}
	},
	TickTime: func(t tiletest.TB, g gametest.Game) time.Duration {
		var s roof
		tiletest.OK(t, json.Unmarshal([]byte(gametest.Position(t, g)["state"]), &s))
		return s.Next
	},
}, func(s roof) *grid.Grid[bool] {
	board, _ := grid.FromRows([][]bool{s.Wet})
	return board
})
