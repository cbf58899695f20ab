package link_test

import (
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

func TestGameContract(t *testing.T) { gametest.Contract(t, gametest.Link) }

func TestGameContractWithTicks(t *testing.T) { gametest.Contract(t, gametest.LinkWithTicks) }

func startGame(t tiletest.TB, layout string, cfg link.Config) *link.Game {
	t.Helper()
	cfg.Layout = tiletest.Rows(layout)
	return newGame(t, cfg)
}

func playPair(t *testing.T, g *link.Game, r1, c1, r2, c2 int) link.Result {
	t.Helper()
	r, err := g.Play(tiletest.Move(r1, c1, r2, c2))
	tiletest.OK(t, err)
	return r
}

func TestZeroConfigIsClassic(t *testing.T) {
	g, err := link.NewGame(link.Config{Seed: 3})
	tiletest.OK(t, err)
	want, _ := link.Deal(8, 12, 12, rng.New(3))
	tiletest.SameBoard(t, "deal", want, g.Board())
	tiletest.Equal(t, "config", link.Config{
		Seed: 3, Rows: 8, Cols: 12, Kinds: 12, TimeLimit: 90 * time.Second, MoveLimit: tilekit.Unlimited,
		Hints: tilekit.Unlimited, Undos: tilekit.Unlimited, Shuffles: tilekit.Unlimited, ExtraMoves: tilekit.None,
	}, g.Config())
}

func TestGameKeepsItsOwnConfig(t *testing.T) {
	groups := [][]link.Tile{{1, 2}}
	g := startGame(t, "1 2", link.Config{Rules: link.Rules{Groups: groups}})
	groups[0][1], g.Config().Rules.Groups[0][1], g.Config().Layout[0] = 3, 3, ""
	playPair(t, g, 0, 0, 0, 1)
	tiletest.Equal(t, "layout", []string{"1 2"}, g.Config().Layout)
}

func TestDeadAfterTheShift(t *testing.T) {
	const board = "1 2 / 3 3 / 2 1"
	cfg := link.Config{Rules: link.Rules{Shift: link.ShiftDown}, Shuffles: tilekit.None}
	g := startGame(t, board, cfg)
	playPair(t, g, 1, 0, 1, 1)
	tiletest.Equal(t, "without shuffles", tilekit.Stuck, g.Status())
	tiletest.OK(t, g.Undo())
	tiletest.Equal(t, "after Undo", tilekit.Playing, g.Status())

	cfg.Shuffles = 1
	g = startGame(t, board, cfg)
	tiletest.Equal(t, "shuffled", true, len(playPair(t, g, 1, 0, 1, 1).Shuffled) > 0)
	tiletest.Equal(t, "with a shuffle", tilekit.Playing, g.Status())
	tiletest.Equal(t, "shuffles left", tilekit.None, g.Left().Shuffles)
}

func TestLayoutThatIsWrittenDead(t *testing.T) {
	tiletest.Equal(t, "shuffled", tilekit.Playing, startGame(t, "1 2 / 2 1", link.Config{}).Status())
	g := startGame(t, "1 2", link.Config{Shuffles: 2})
	tiletest.Equal(t, "beyond help", tilekit.Stuck, g.Status())
	tiletest.Equal(t, "shuffles left", 2, g.Left().Shuffles)
}

func TestThirdClickRemovesNothing(t *testing.T) {
	g := startGame(t, "1 1 1 1", link.Config{})
	for _, col := range []int{0, 1, 0, 2} {
		_, _, err := g.Select(grid.Pos{Col: col})
		tiletest.OK(t, err)
	}
	tiletest.Equal(t, "board", ". . 1 1", g.Board().String())
}

func TestUndoOfAPairInOneColumn(t *testing.T) {
	g := startGame(t, "2 / 1 / 1 / 2", link.Config{Rules: link.Rules{Shift: link.ShiftDown}})
	playPair(t, g, 1, 0, 2, 0)
	tiletest.OK(t, g.Undo())
	tiletest.Equal(t, "board", "2\n1\n1\n2", g.Board().String())
}

func TestSpentHintsStaySpent(t *testing.T) {
	g := startGame(t, "1 1 2 2", link.Config{Hints: 1})
	for range 2 { // the second is free
		hint, err := g.UseHint()
		tiletest.OK(t, err)
		tiletest.Equal(t, "hint", tiletest.Move(0, 0, 0, 1), hint)
	}
	playPair(t, g, 0, 0, 0, 1)
	_, err := g.UseHint()
	tiletest.Refused(t, err, tilekit.ErrLimit, "hints")
	tiletest.OK(t, g.Undo())
	_, err = g.UseHint()
	tiletest.Refused(t, err, tilekit.ErrLimit, "hints")
}

func TestNoClicksAfterTimeRunsOut(t *testing.T) {
	g := startGame(t, "1 1", link.Config{})
	g.Advance(90*time.Second - 1)
	_, _, err := g.Select(grid.Pos{})
	tiletest.OK(t, err)
	g.Advance(1)
	_, _, err = g.Select(grid.Pos{Col: 1})
	tiletest.Refused(t, err, tilekit.ErrOver, "out-of-time")
}

func TestClearedBoardIsWonAndNotShuffled(t *testing.T) {
	g := startGame(t, "1 1 #", link.Config{Shuffles: 1, MoveLimit: 1})
	tiletest.Equal(t, "shuffled", nil, playPair(t, g, 0, 0, 0, 1).Shuffled)
	tiletest.Equal(t, "status", tilekit.Won, g.Status())
	tiletest.Equal(t, "shuffles left", 1, g.Left().Shuffles)
	tiletest.Equal(t, "score", 10, g.Score())
}

func TestBonuses(t *testing.T) {
	for limit, last := range map[time.Duration]int64{time.Minute: 10 + 58*100, tilekit.Forever: 10} {
		g := startGame(t, "1 2 1 2", link.Config{TurnBonus: 3, TimeBonus: 100, TimeLimit: limit})
		g.Advance(1500 * time.Millisecond)
		tiletest.Equal(t, "two turns", 16, playPair(t, g, 0, 0, 0, 2).Score)
		tiletest.Equal(t, "the last pair", last, playPair(t, g, 0, 1, 0, 3).Score)
		tiletest.Equal(t, "score", 16+last, g.Score())
	}
}

func TestGameSolvesUnderItsShift(t *testing.T) {
	g, err := link.NewGame(link.Config{Rules: link.Rules{Shift: link.ShiftInward}})
	tiletest.OK(t, err)
	moves, err := g.Solve(t.Context())
	tiletest.OK(t, err)
	for _, m := range moves {
		_, err := g.Play(m)
		tiletest.OK(t, err)
	}
	tiletest.Equal(t, "status", tilekit.Won, g.Status())
}

func TestSimulateIsPlayWithoutLists(t *testing.T) {
	for shift := range link.ShiftInward + 1 {
		played := startGame(t, pockets, link.Config{
			Seed: uint64(shift), Rules: link.Rules{Shift: shift}, Solvable: shift == link.ShiftNone,
			TurnBonus: 3, TimeBonus: 7, ComboWindow: time.Second, ComboBonus: 100,
		}).Fork(1)
		simulated, src := played.Fork(1), rng.New(1)
		for moves := played.AppendMoves(nil); len(moves) > 0; moves = played.AppendMoves(nil) {
			m, wait := moves[src.IntN(len(moves))], time.Duration(src.IntN(3))*time.Second
			played.Advance(wait)
			simulated.Advance(wait)
			want, err := played.Play(m)
			tiletest.OK(t, err)
			got, err := simulated.Simulate(m)
			tiletest.OK(t, err)
			tiletest.Equal(t, "report", link.Result{Move: m, Score: want.Score, Combo: want.Combo}, got)
			tiletest.SameBoard(t, "board", played.Board(), simulated.Board())
		}
		tiletest.Equal(t, "game", string(saveOf(t, played.Fork(2))), string(saveOf(t, simulated.Fork(2))))
	}
}

func TestSimulatedGamesDoNotAllocate(t *testing.T) {
	g, err := link.NewGame(link.Config{Rules: link.Rules{Shift: link.ShiftInward, Groups: [][]link.Tile{{1, 2}}}, Solvable: true, ComboWindow: 1})
	tiletest.OK(t, err)
	moves, fork := solutionOf(t, g), new(link.Game)
	tiletest.Equal(t, "allocations", 0, tiletest.Allocations(func() {
		g.ForkInto(fork, 1)
		for _, m := range moves {
			_, _ = fork.Simulate(m)
		}
	}))
	tiletest.Equal(t, "status", tilekit.Won, fork.Status())
}
