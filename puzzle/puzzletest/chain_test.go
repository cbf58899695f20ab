package puzzletest_test

import (
	"errors"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/puzzle/puzzletest"
	"github.com/tilekit/tilekit/rng"
)

// bulbs has ticks that light the bulbs of one row, and chains that put them out.
type bulbs struct{ Fault string }

type bulbState struct {
	Lit   [6]bool
	Next  time.Duration
	Asked int
	late  time.Duration `json:"-"`
}

func (bulbs) Format() string { return "test/bulbs" }

func (bulbs) Start(rng.Source) (bulbState, error) { return bulbState{Next: time.Second}, nil }

func (bulbs) Copy(dst, src *bulbState) { *dst = *src }

func (r bulbs) NextTick(s *bulbState) (time.Duration, bool) { return s.Next + s.late, true }

func (r bulbs) Tick(s *bulbState, t *puzzle.Turn, _ *int) {
	s.Lit[t.Rand.IntN(len(s.Lit))], s.Next = true, t.Elapsed+time.Second/2
	switch r.Fault {
	case "quiet tick":
		if t.Quiet {
			t.Score++
		}
	case "tick's status":
		t.Status = tilekit.Stuck
	case "stands still":
		s.Next = time.Second
	case "unsaved time":
		s.late = time.Second
	}
}

func (bulbs) AppendMoves(dst []grid.Move, s *bulbState) []grid.Move {
	for col, lit := range s.Lit {
		if lit {
			dst = append(dst, grid.Tap(grid.Pos{Col: col}))
		}
	}
	return dst
}

func isLit(s *bulbState, p grid.Pos) bool {
	return p.Row == 0 && uint(p.Col) < uint(len(s.Lit)) && s.Lit[p.Col]
}

func (r bulbs) CanExtend(s *bulbState, chain []grid.Pos, next grid.Pos) bool {
	switch r.Fault {
	case "trusts next":
		_ = s.Lit[next.Col]
	case "counts calls":
		s.Asked++
	}
	return isLit(s, next) && (len(chain) == 0 || chain[len(chain)-1].Col+1 == next.Col)
}

func litRun(dst []grid.Pos, s *bulbState, p grid.Pos) []grid.Pos {
	for ; isLit(s, p); p.Col++ {
		dst = append(dst, p)
	}
	return dst
}

func (r bulbs) AppendChain(dst []grid.Pos, s *bulbState, m grid.Move) []grid.Pos {
	switch r.Fault {
	case "shorter chain":
		return append(dst, m.From)
	case "invalid chain":
		return append(dst, m.From, m.From)
	case "drops dst":
		dst = nil
	}
	return litRun(dst, s, m.From)
}

func (r bulbs) Play(s *bulbState, m grid.Move, t *puzzle.Turn, report *int) error {
	if !isLit(s, m.From) {
		return errors.New("not lit")
	}
	return r.PlayChain(s, litRun(nil, s, m.From), t, report)
}

func (bulbs) PlayChain(s *bulbState, chain []grid.Pos, t *puzzle.Turn, report *int) error {
	for _, p := range chain {
		s.Lit[p.Col] = false
	}
	*report = len(chain)
	t.EarnTime(time.Second)
	return nil
}

func (r bulbs) AppendGoals(dst []tilekit.Goal, s *bulbState) []tilekit.Goal {
	goal := tilekit.Goal{Kind: "time", Left: int64(s.Next), Total: 5}
	switch r.Fault {
	case "changing total":
		goal.Total = goal.Left
	case "negative goal":
		goal.Left = -goal.Left
	case "only new goals":
		dst = nil
	}
	return append(dst, goal)
}

func TestFaultsOfChainsAndTicksAreNamed(t *testing.T) {
	tiletest.OK(t, puzzletest.Test(puzzle.Config[bulbs]{}))
	tiletest.OK(t, puzzletest.Test(puzzle.Config[bulbs]{TimeLimit: time.Second + 1}))
	for fault, words := range map[string][]string{
		"shorter chain":  {"Play and AppendChain disagree", "State.Lit"},
		"invalid chain":  {"CanExtend refuses its cell 2"},
		"drops dst":      {"AppendChain does not append"},
		"counts calls":   {"CanExtend writes to the state", "State.Asked"},
		"trusts next":    {"CanExtend panics"},
		"quiet tick":     {"Tick at 1s depends on Quiet"},
		"tick's status":  {"Tick at 1s panics", "only make it won or lost"},
		"stands still":   {"NextTick is still 1s"},
		"unsaved time":   {"JSON loses", "State.late", "NextTick"},
		"changing total": {"AppendGoals changes more than Left"},
		"negative goal":  {"AppendGoals lists", "Left is 0"},
		"only new goals": {"AppendGoals does not append to dst"},
	} {
		t.Run(fault, func(t *testing.T) { says(t, puzzletest.Test(puzzle.Config[bulbs]{Rules: bulbs{fault}}), words...) })
	}
}
