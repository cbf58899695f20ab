package puzzle_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// climb counts up to Top. Its goal is met from Goal on. A move's column sets the
// status. A move in row 1 is not listed, and is accepted only in the first minute.
type climb struct{ Goal, Top, Version int }

var errLate = errors.New("too late")

func (climb) Format() string                { return "test/climb/1" }
func (climb) Start(rng.Source) (int, error) { return 0, nil }
func (climb) Copy(dst, src *int)            { *dst = *src }
func (r climb) WinsAtEnd(n *int) bool       { return *n >= r.Goal }
func (r climb) SaveVersion() int            { return 2 + r.Version }

func (r climb) AppendMoves(dst []grid.Move, n *int) []grid.Move {
	if *n < r.Top {
		dst = append(dst, grid.Move{})
	}
	return dst
}

func (climb) Play(n *int, m grid.Move, t *puzzle.Turn, _ *struct{}) error {
	if m.From.Row == 1 && t.Elapsed >= time.Minute {
		return errLate
	}
	*n, t.Status = *n+1, tilekit.Status(m.From.Col)
	return nil
}

func (climb) Boosters() []string { return []string{"rope"} }

func (climb) Use(*int, string, grid.Move, *puzzle.Turn, *struct{}) error { return nil }

func TestLateWinner(t *testing.T) {
	for name, c := range map[string]struct {
		top, moves int
		limit      tilekit.Limit
		last       tilekit.Status // what the last move sets
		wait       time.Duration
		want       tilekit.Status
	}{
		"goal met":             {top: 9, moves: 3, want: tilekit.Playing},
		"no move":              {top: 3, moves: 3, want: tilekit.Won},
		"no move before goal":  {top: 1, moves: 1, want: tilekit.Stuck},
		"out of moves":         {top: 9, moves: 3, limit: 3, want: tilekit.Won},
		"out of time":          {top: 9, moves: 2, wait: time.Hour, want: tilekit.Won},
		"no time before goal":  {top: 9, moves: 1, wait: time.Hour, want: tilekit.OutOfTime},
		"lost":                 {top: 9, moves: 3, last: tilekit.Lost, want: tilekit.Lost},
		"lost by a final move": {top: 9, moves: 3, limit: 3, last: tilekit.Lost, want: tilekit.Lost},
	} {
		cfg := puzzle.Config[climb]{Rules: climb{Goal: 2, Top: c.top}, MoveLimit: c.limit, TimeLimit: time.Minute}
		g, err := puzzle.New(cfg)
		tiletest.OK(t, err)
		for range c.moves - 1 {
			_, err = g.Play(grid.Move{})
			tiletest.OK(t, err)
		}
		_, err = g.Play(tiletest.Move(0, int(c.last), 0, 0))
		tiletest.OK(t, err)
		g.Advance(c.wait)
		loaded, verified := reopen(t, cfg, g)
		tiletest.Equal(t, name, []tilekit.Status{c.want, c.want, c.want}, []tilekit.Status{g.Status(), loaded.Status(), verified.Status()})
	}
}

// reopen saves g, and returns the save as Load and as Verify read it.
func reopen[L puzzle.Rules[S, R], S, R any](t *testing.T, cfg puzzle.Config[L], g *puzzle.Game[L, S, R]) (loaded, verified *puzzle.Game[L, S, R]) {
	t.Helper()
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	loaded, err = puzzle.Load[L](save)
	tiletest.OK(t, err)
	verified, err = puzzle.Verify(t.Context(), cfg, save)
	tiletest.OK(t, err)
	return loaded, verified
}

func TestVersioner(t *testing.T) {
	for above := range 2 {
		// A title, a booster and a hint from UseHintAt each need version 2 but must not lower a 3.
		cfg := puzzle.Config[climb]{Rules: climb{Top: 1, Version: above}, Title: "Up", Boosters: map[string]tilekit.Limit{"rope": 1}}
		g, err := puzzle.New(cfg)
		tiletest.OK(t, err)
		tiletest.OK(t, g.UseHintAt(grid.Move{}))
		save, err := g.MarshalJSON()
		tiletest.OK(t, err)
		header := fmt.Sprint(`"version":`, 2+above)
		tiletest.Equal(t, header, true, strings.Contains(string(save), header))
		reopen(t, cfg, g)
		_, err = puzzle.Load[climb]([]byte(strings.Replace(string(save), header, fmt.Sprint(`"version":`, 1+above), 1)))
		tiletest.Refused(t, err, tilekit.ErrSave, "its version is")
	}
	for _, above := range []int{-1, 3} {
		_, err := puzzle.New(puzzle.Config[climb]{Rules: climb{Version: above}})
		tiletest.Refused(t, err, tilekit.ErrConfig, "SaveVersion", "from 2 to 4")
	}
}

func TestWarnings(t *testing.T) {
	tiletest.Equal(t, "a refused config", nil, puzzle.Warnings(puzzle.Config[mines]{TimeLimit: 90}))
	tiletest.Equal(t, "a good config", nil, puzzle.Warnings(puzzle.Config[mines]{Rules: small}))
	got := strings.Join(puzzle.Warnings(puzzle.Config[climb]{Rules: climb{Goal: 1}, TimeLimit: 90}), "\n")
	tiletest.Equal(t, got, true, strings.Contains(got, "opens Stuck") && strings.Contains(got, "only 90ns"))
}

// noisy refuses to start, with an error that a terminal would obey.
type noisy struct{ climb }

func (noisy) Start(rng.Source) (int, error) { return 0, fmt.Errorf("%w: \x1b[2J", tilekit.ErrConfig) }

func TestErrorOfStartIsEscaped(t *testing.T) {
	_, err := puzzle.New(puzzle.Config[noisy]{})
	tiletest.Refused(t, err, tilekit.ErrConfig, `\x1b[2J`)
}

func TestPeekDoesNotCopy(t *testing.T) {
	g, _ := start(t, puzzle.Config[mines]{Rules: small})
	tiletest.Equal(t, "allocations", 0, tiletest.Allocations(func() { _ = g.Peek().Tired }))
	tiletest.Equal(t, "mines", g.State().Mined, g.Peek().Mined)
	tiletest.Equal(t, "goals of rules that have none", nil, g.GoalsLeft())
}
