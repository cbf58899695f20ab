package link_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
)

// followHints plays a game by its hints, at two seconds a move, and calls each after every move.
func followHints(t tiletest.TB, g *link.Game, each func()) tilekit.Status {
	for g.Advance(2 * time.Second); g.Status() == tilekit.Playing; g.Advance(2 * time.Second) {
		m, err := g.UseHint()
		tiletest.OK(t, err)
		_, err = g.Play(m)
		tiletest.OK(t, err)
		each()
	}
	return g.Status()
}

// winsOf20 returns how many of 20 deals a player wins by following the hints.
func winsOf20(t *testing.T, cfg link.Config) (wins int) {
	for cfg.Seed = range uint64(20) {
		if followHints(t, newGame(t, cfg), func() {}) == tilekit.Won {
			wins++
		}
	}
	t.Log(wins)
	return wins
}

func TestHintsWinEverySolvableGame(t *testing.T) {
	for _, shift := range []link.Shift{link.ShiftNone, link.ShiftDown} {
		for seed := range uint64(200) {
			g := newGame(t, link.Config{
				Seed: seed, Rows: 9, Cols: 16, Kinds: 36, Rules: link.Rules{Shift: shift},
				Solvable: true, Shuffles: tilekit.None, TimeLimit: tilekit.Forever,
			})
			tiletest.Equal(t, "status", tilekit.Won, followHints(t, g, func() {}))
		}
	}
}

// The player may also shuffle right after any move.
func TestHintsNeverLoseToABomb(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg, _ := linkref.DrawLevel(t)
		cfg.NewPairs, cfg.Shuffles, cfg.Bombs = link.NewPairs{}, tilekit.Unlimited, nil
		cfg.MoveLimit = rapid.SampledFrom([]tilekit.Limit{0, 0, 2, 6}).Draw(t, "move limit")
		for n := range rapid.IntRange(1, 8).Draw(t, "bombs") { // as early as they may come, or a little later
			cfg.Bombs = append(cfg.Bombs, time.Duration(n/2+1+rapid.IntRange(0, 2).Draw(t, "delay"))*2*time.Second+1)
		}
		g, err := link.NewGame(cfg)
		if err != nil {
			t.Skip("the board is too small, or cannot be cleared")
		}
		shuffle := func() {
			if rapid.Bool().Draw(t, "shuffle") {
				_, _ = g.Shuffle() // which is refused without a solution
			}
		}
		shuffle()
		if status := followHints(t, g, shuffle); status == tilekit.Lost || cfg.MoveLimit == 0 && status != tilekit.Won {
			t.Fatalf("the game is %v", status)
		}
	})
}

func TestHintsKeepTheMoveLimitOfAGoal(t *testing.T) {
	for name, cfg := range map[string]link.Config{
		"solvable": {Solvable: true}, "no shuffle": {Shuffles: tilekit.None}, "a late bomb": {Bombs: []time.Duration{time.Minute}},
	} {
		cfg.Goals, cfg.MoveLimit = link.Goals{Tiles: []link.Quota{{Kind: 3, Count: 8}, {Kind: 5, Count: 4}}}, 20
		tiletest.Equal(t, name+": most games are won", true, winsOf20(t, cfg) > 12)
	}
}

func TestHintsKeepTheTimeLimitOfAGoal(t *testing.T) {
	for name, cfg := range map[string]link.Config{
		"solvable": {Solvable: true}, "no shuffle": {Shuffles: tilekit.None}, "a bomb": {Bombs: []time.Duration{20 * time.Second}},
	} {
		cfg.Goals, cfg.TimeLimit = link.Goals{Tiles: []link.Quota{{Kind: 3, Count: 8}}}, time.Minute
		tiletest.Equal(t, name+": most games are won", true, winsOf20(t, cfg) > 16)
	}
}

// The solution meets the goal with its third move, and the hint leaves it only if that is too late.
func TestHintFollowsTheSolutionWhileThereIsTime(t *testing.T) {
	const s = time.Second
	for _, c := range []struct {
		limit, perMove, firstMoveAt time.Duration
		follows                     bool
	}{
		{tilekit.Forever, 0, time.Hour, true},
		{6*s + 1, 0, 2 * s, true}, {6 * s, 0, 2 * s, false},
		{9*s + 1, 0, 3 * s, true}, {9 * s, 0, 3 * s, false},
		{4*s + 1, s, 2 * s, true}, {4 * s, s, 2 * s, false},
		{3 * s, 2 * s, 2 * s, true},
	} {
		cfg := link.Config{Solvable: true, TimeLimit: c.limit, TimePerMove: c.perMove}
		const layout = "1 1 2 2 3 3"
		plain := startGame(t, layout, cfg)
		solution, _ := plain.Solution()
		cfg.Goals.Tiles = []link.Quota{{Kind: plain.At(solution[2].From), Count: 2}}
		g := startGame(t, layout, cfg)
		_, err := g.Apply(tilekit.Action{At: c.firstMoveAt, Move: solution[0]})
		tiletest.OK(t, err)
		hint, err := reloaded(t, g).UseHint()
		tiletest.OK(t, err)
		tiletest.Equal(t, fmt.Sprint(c), c.follows, hint == solution[1])
	}
}

func TestHintsHurryASlowPlayerToTheBombs(t *testing.T) {
	lost := 0
	for seed := range uint64(40) {
		g := newGame(t, link.Config{Seed: seed, Bombs: []time.Duration{30 * time.Second, 45 * time.Second}, TimeLimit: tilekit.Forever})
		g.Advance(time.Second)
		if followHints(t, g, func() { g.Advance(time.Second) }) == tilekit.Lost { // 3 seconds a move
			lost++
		}
	}
	t.Log(lost)
	tiletest.Equal(t, "few games are lost", true, lost <= 4)
}

func TestHintSearchesOffTheSolution(t *testing.T) {
	for name, cfg := range map[string]link.Config{"solvable": {Solvable: true}, "no shuffle": {AutoShuffles: tilekit.None}} {
		// The booster drops the known solution. Then the first valid move leaves a dead board.
		cfg.Boosters = map[string]tilekit.Limit{"kind": 1}
		g := startGame(t, "9 9 / 1 1 / 1 2 / 2 1", cfg)
		_, err := g.Use("kind", grid.Move{})
		tiletest.OK(t, err)
		tiletest.Equal(t, name, tilekit.Won, followHints(t, g, func() {}))
		tiletest.Equal(t, "shuffles", 0, g.Spent().Shuffles)
	}
}

// An earlier release showed the first valid move as the hint, and then charged for the move
// that is the hint now. Verify does not search, so it accepts that charge.
func TestVerifyDoesNotChooseTheHint(t *testing.T) {
	g := startGame(t, "1 1 / 1 2 / 2 1", link.Config{Shuffles: tilekit.None})
	hint, err := g.Clone().UseHint()
	tiletest.OK(t, err)
	tiletest.OK(t, g.UseHintAt(hint))
	save := strings.NewReplacer(`"actions":"`, `"actions":"0s hint;`, `"hints":1`, `"hints":2`).Replace(string(saveOf(t, g)))
	_, err = link.Verify(t.Context(), g.Config(), []byte(save))
	tiletest.OK(t, err)
}

func TestHintIsTheSameEverywhere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg, _ := linkref.DrawLevel(t)
		g := newGame(t, cfg)
		if moves := g.AppendMoves(nil); len(moves) > 0 && rapid.Bool().Draw(t, "leave the solution") {
			_, _ = g.Play(moves[len(moves)-1])
		}
		if _, err := g.Apply(tilekit.Action{Verb: tilekit.UseHint}); err != nil {
			t.Skip("there is no move")
		}
		games := []*link.Game{g, g, g.Clone(), g.Fork(1), reloaded(t, g), reloaded(t, g.Redacted())}
		hints := make([]grid.Move, len(games))
		var readers sync.WaitGroup
		for i, g := range games {
			readers.Go(func() { hints[i], _ = g.Hinted() })
		}
		readers.Wait()
		tiletest.OK(t, g.CheckMove(hints[0]))
		for _, hint := range hints {
			tiletest.Equal(t, "hint", hints[0], hint)
		}
	})
}

func TestHintOffTheSolution(t *testing.T) {
	// The booster takes the 9s, and drops the solution. Only the 3s open the way to the 2s.
	const layout = "9 9 # # # # / 1 1 4 4 5 5 / # # # # # # / # 2 3 3 2 # / # # # # # #"
	useBooster := func(cfg link.Config) *link.Game {
		cfg.Boosters = map[string]tilekit.Limit{"pair": 1}
		g := startGame(t, layout, cfg)
		_, err := g.Use("pair", tiletest.Move(0, 0, 0, 1))
		tiletest.OK(t, err)
		return g
	}
	hint, _ := useBooster(link.Config{Goals: link.Goals{Tiles: []link.Quota{{Kind: 2, Count: 2}}}}).UseHint()
	tiletest.Equal(t, "toward a goal", tiletest.Move(3, 2, 3, 3), hint)

	bombed := 0
	for seed := range uint64(30) {
		g := useBooster(link.Config{Seed: seed, Bombs: []time.Duration{time.Minute}})
		if bombs := g.Bombs(); len(bombs) > 0 && g.At(bombs[0].Pos) == 2 {
			hint, _ := g.UseHint()
			tiletest.Equal(t, "toward a bomb", tiletest.Move(3, 2, 3, 3), hint)
			bombed++
		}
	}
	tiletest.Equal(t, "some deals have the bomb on a 2", true, bombed > 0)
}
