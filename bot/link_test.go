package bot

import (
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
)

func TestLink(t *testing.T) {
	cfg := link.Config{Rows: 6, Cols: 8, Kinds: 12, Rules: link.Rules{Shift: link.ShiftInward}, Shuffles: tilekit.None}
	check(t, 60, Solver, Link, dealer(t, link.NewGame, &cfg, &cfg.Seed))
}

func TestAShuffleIsADeadEnd(t *testing.T) {
	g, err := link.NewGame(link.Config{Layout: tiletest.Rows("1 2 3/2 1 3")})
	tiletest.OK(t, err)
	b := linkBot{depth: 2}
	tiletest.Equal(t, "mobility", -2, b.mobility(g, tiletest.Move(0, 2, 1, 2)))
}

func TestSolverPlansAgainAfterAnUndoOrAShuffle(t *testing.T) {
	for seed := range uint64(20) {
		g, err := link.NewGame(link.Config{Seed: seed, Rules: link.Rules{Shift: link.ShiftDown}, Shuffles: 1})
		tiletest.OK(t, err)
		bot := Link(Solver, seed)
		for i := range 6 {
			m, _ := bot(g)
			_, err := g.Play(m)
			tiletest.OK(t, err)
			if i == 2 {
				tiletest.OK(t, g.Undo())
			}
		}
		_, err = g.Shuffle()
		tiletest.OK(t, err)
		tiletest.Equal(t, "won", true, finish(t, g, bot))
	}
}

func TestSolverPlaysOnWithoutASolution(t *testing.T) {
	g, err := link.NewGame(link.Config{Layout: tiletest.Rows("1 2 3/2 1 3")})
	tiletest.OK(t, err)
	_, err = link.Solve(t.Context(), g.Board())
	tiletest.Refused(t, err, link.ErrUnsolvable)
	tiletest.Equal(t, "won after a shuffle", true, finish(t, g, Link(Solver, 1)))
}

func parseLink(t testing.TB, level string) func(seed uint64) *link.Game {
	t.Helper()
	cfg, err := link.ParseConfig([]byte(level))
	tiletest.OK(t, err)
	return dealer(t, link.NewGame, &cfg, &cfg.Seed)
}

// winsAtPace plays g as the playtest does, at 2.5 seconds a move.
func winsAtPace(t testing.TB, g *link.Game, bot Bot[*link.Game]) bool {
	t.Helper()
	for g.Advance(2500 * time.Millisecond); g.Status() == tilekit.Playing; g.Advance(2500 * time.Millisecond) {
		if m, ok := bot(g); ok {
			_, err := g.Simulate(m)
			tiletest.OK(t, err)
		}
	}
	return g.Status() == tilekit.Won
}

func TestLinkBotsPlayForBombsAndGoals(t *testing.T) {
	for _, keys := range []string{
		`"bombs": ["13s", "23s"]`,
		`"move_limit": 11, "goals": {"tiles": [{"kind": 1, "count": 4}]}`,
		`"bombs": ["13s", "80s"], "move_limit": 14, "goals": {"tiles": [{"kind": 1, "count": 4}]}`,
	} {
		deal := parseLink(t, `{"rows": 6, "cols": 8, "kinds": 12, "rules": {"shift": "down"}, `+keys+`}`)
		var wins [Solver + 1]int
		for s := range Solver + 1 {
			fair(t, deal(1), 3, Link(s, 7), Link(s, 7))
			for seed := range uint64(20) {
				if winsAtPace(t, deal(seed), Link(s, seed)) {
					wins[s]++
				}
			}
			if s != Random && wins[s] < wins[Random]+7 {
				t.Errorf("%s: %v wins %d of 20 games, and random %d", keys, s, wins[s], wins[Random])
			}
		}
	}
}

func TestAFreeShuffleIsADeadEnd(t *testing.T) {
	g := parseLink(t, `{"layout": ["1 2 3", "2 1 3"], "auto_shuffles": "unlimited"}`)(0)
	b := linkBot{depth: 2}
	tiletest.Equal(t, "mobility", -2, b.mobility(g, tiletest.Move(0, 2, 1, 2)))
}

func TestEveryLinkBotPlaysOnAfterNewPairs(t *testing.T) {
	deal := parseLink(t, `{"layout": ["1 2 3", "2 1 3"], "kinds": 2, "shuffles": "none", "new_pairs": {"every": "9s", "count": 1}}`)
	for s := range Expert + 1 {
		g := deal(1)
		winsAtPace(t, g, Link(s, 1))
		if g.MovesPlayed() < 2 {
			t.Errorf("%v played no move after the wait", s)
		}
	}
}

func TestAPlayoutWaitsForNewPairs(t *testing.T) {
	g := parseLink(t, `{"layout": ["1 1 2"], "kinds": 1, "new_pairs": {"every": "1s", "count": 1}, "goals": {"tiles": [{"kind": 1, "count": 6}]}}`)(0)
	tiletest.Equal(t, "moves and ticks", 5, playOut(g, tiletest.Move(0, 0, 0, 1), NewRandom[*link.Game](1), 100))
	tiletest.Equal(t, "status", tilekit.Won, g.Status())
}
