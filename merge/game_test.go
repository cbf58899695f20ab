package merge_test

import (
	"encoding/json"
	"errors"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

func TestGameContract(t *testing.T) { gametest.Contract(t, gametest.Merge) }

func start(t *testing.T, layout string, cfg merge.Config) *merge.Game {
	t.Helper()
	cfg.Layout = tiletest.Rows(layout)
	g, err := merge.NewGame(cfg)
	tiletest.OK(t, err)
	return g
}

func TestLevels(t *testing.T) {
	for n, want := range map[int]struct {
		Side   int
		Target int64
		Tier   string
	}{
		1: {3, 1000, "beginner"}, 5: {3, 3000, "beginner"}, 6: {4, 3500, "easy"}, 10: {4, 5500, "easy"},
		11: {5, 6000, "medium"}, 15: {5, 8000, "medium"}, 16: {6, 8500, "hard"}, 20: {6, 10500, "hard"},
	} {
		cfg, err := merge.Level(n)
		tiletest.OK(t, err)
		tiletest.Equal(t, "config", merge.Config{Level: n, Rows: want.Side, Cols: want.Side, Target: want.Target}, cfg)
		tiletest.Equal(t, "tier", want.Tier, merge.Tier(n))
	}
	for _, n := range []int{0, 21} {
		_, err := merge.Level(n)
		tiletest.Refused(t, err, tilekit.ErrConfig, "level")
		tiletest.Equal(t, "tier", "", merge.Tier(n))
	}
}

// A game is the rule functions on one generator, and random play wins each level.
func TestGameIsCombineThenRefill(t *testing.T) {
	for n := 1; n <= merge.Levels; n++ {
		g, err := merge.NewGame(merge.Config{Level: n, Seed: uint64(n)})
		tiletest.OK(t, err)
		cfg, src, player := g.Config(), rng.New(uint64(n)), rng.New(0)
		b, _ := merge.Deal(cfg.Rows, cfg.Cols, src)
		for score := int64(0); score < cfg.Target; {
			moves := g.AppendMoves(nil)
			m := moves[player.IntN(len(moves))]
			tile, _ := merge.Combine(b, m)
			spawn, _ := merge.Refill(b, src)
			got, err := g.Play(m)
			tiletest.OK(t, err)
			if score += int64(tile); got != (merge.Result{Move: m, Tile: tile, Spawn: spawn, Score: int64(tile)}) || g.Score() != score {
				t.Fatalf("level %d: got %v and score %d, want %v, %v and %d", n, got, g.Score(), tile, spawn, score)
			}
		}
		tiletest.SameBoard(t, "board", b, g.Board())
		tiletest.Equal(t, "status", tilekit.Won, g.Status())
	}
}

func TestWinningComesBeforeStuck(t *testing.T) {
	for target, want := range map[int64]tilekit.Status{32: tilekit.Won, 33: tilekit.Stuck} {
		g := start(t, "16 16", merge.Config{Target: target, MoveLimit: 1})
		_, err := g.Play(tiletest.Move(0, 0, 0, 1))
		tiletest.OK(t, err)
		tiletest.Equal(t, "status", want, g.Status())
		tiletest.Equal(t, "can undo", want == tilekit.Stuck, g.CanUndo())
	}
}

func TestChainBonus(t *testing.T) {
	g := start(t, "8 8 16 32 128 128", merge.Config{ChainBonus: 5})
	_, chained := g.Chain()
	tiletest.Equal(t, "chain before any move", false, chained)
	for i, m := range []grid.Move{tiletest.Move(0, 0, 0, 1), tiletest.Move(0, 1, 0, 2), tiletest.Move(0, 3, 0, 2), tiletest.Move(0, 4, 0, 5)} {
		r, err := g.Play(m)
		tiletest.OK(t, err)
		tiletest.Equal(t, "score", []int64{16, 32 + 5, 64 + 5, 256}[i], r.Score)
		made, _ := g.Chain()
		tiletest.Equal(t, "chain", m.To, made)
	}
}

func TestFailedSecondClickClearsTheSelection(t *testing.T) {
	g := start(t, "2 4 2 .", merge.Config{})
	var clicks []tilekit.Click
	for _, col := range []int{0, 1, 1, 3, 1, 0, 2} {
		click, _, err := g.Select(grid.Pos{Col: col})
		tiletest.OK(t, err)
		clicks = append(clicks, click)
	}
	tiletest.Equal(t, "clicks", []tilekit.Click{tilekit.Selected, tilekit.Refused, tilekit.Selected,
		tilekit.Ignored, tilekit.Deselected, tilekit.Selected, tilekit.Played}, clicks)
}

func TestProgress(t *testing.T) {
	var p merge.Progress
	open := func() (levels []int) {
		for n := -1; n <= merge.Levels+2; n++ {
			if p.Unlocked(n) {
				levels = append(levels, n)
			}
		}
		return levels
	}
	tiletest.Equal(t, "open at first", []int{1}, open())
	_, err := p.Complete(2, time.Second)
	tiletest.Refused(t, err, merge.ErrLocked, "2")
	_, err = p.Complete(1, -time.Second)
	tiletest.Refused(t, err, tilekit.ErrAction, "-1s")

	for i, seconds := range []time.Duration{30, 30, 31, 29, 0, 0} {
		record, err := p.Complete(1, seconds*time.Second)
		tiletest.OK(t, err)
		tiletest.Equal(t, "record", []bool{true, false, false, true, true, false}[i], record)
		best, _ := p.Best(1)
		tiletest.Equal(t, "best", []time.Duration{30, 30, 30, 29, 0, 0}[i]*time.Second, best)
	}
	tiletest.Equal(t, "open after a win", []int{1, 2}, open())
	p.UnlockAll()
	_, err = p.Complete(merge.Levels, 90500*time.Millisecond)
	tiletest.OK(t, err)
	tiletest.Equal(t, "open levels", merge.Levels, len(open()))

	data, err := json.Marshal(p)
	tiletest.OK(t, err)
	tiletest.Equal(t, "JSON", progressV1, string(data))
	var loaded merge.Progress
	tiletest.OK(t, json.Unmarshal([]byte(progressV1), &loaded))
	tiletest.Equal(t, "loaded is the same", true, loaded == p)
}

// Every release must read this.
const progressV1 = `{"format":"tilekit/merge-progress","version":1,` +
	`"completed":[{"level":1,"best":"0s"},{"level":20,"best":"90.5s"}],"unlock_all":true}`

func TestCompletedLevelStaysOpen(t *testing.T) {
	var p merge.Progress
	tiletest.OK(t, p.UnmarshalJSON([]byte(`{"format":"tilekit/merge-progress","version":1,"completed":[{"level":5,"best":"9s"}]}`)))
	tiletest.Equal(t, "levels 4 to 7", []bool{false, true, true, false}, []bool{p.Unlocked(4), p.Unlocked(5), p.Unlocked(6), p.Unlocked(7)})
}

func TestDamagedProgress(t *testing.T) {
	const head = `{"format":"tilekit/merge-progress","version":1`
	var p merge.Progress
	p.UnlockAll()
	before := p
	for text, says := range map[string]string{
		``: "it is empty", head: "not JSON", head + `}`: `"completed" is missing`,
		head + `,"completed":[{"level":21,"best":"1s"}]}`:                        "no level 21",
		head + `,"completed":[{"level":1,"best":"-1s"}]}`:                        "-1s",
		head + `,"completed":[{"level":1,"best":"1s"},{"level":1,"best":"2s"}]}`: "twice",
	} {
		tiletest.Refused(t, p.UnmarshalJSON([]byte(text)), tilekit.ErrSave, says)
	}
	tiletest.Refused(t, p.UnmarshalJSON([]byte(head+`0,"stars":3}`)), tilekit.ErrVersion, "10")
	tiletest.Equal(t, "unchanged", true, p == before)
}

func FuzzProgress(f *testing.F) {
	f.Add([]byte(progressV1))
	f.Fuzz(func(t *testing.T, data []byte) {
		var p, again merge.Progress
		err := p.UnmarshalJSON(data)
		if errors.Is(err, tilekit.ErrSave) || errors.Is(err, tilekit.ErrVersion) {
			return
		}
		tiletest.OK(t, err)
		_, err = p.Complete(1, time.Minute)
		tiletest.OK(t, err)
		data, err = json.Marshal(p)
		tiletest.OK(t, err)
		tiletest.OK(t, json.Unmarshal(data, &again))
		tiletest.Equal(t, "read back the same", true, p == again)
	})
}

func TestOwnGameIsNoStandardLevel(t *testing.T) {
	for i, cfg := range []merge.Config{{}, {Rows: 4}, {Cols: 4}, {Target: 5}, {Layout: []string{"2 2"}}} {
		g, err := merge.NewGame(cfg)
		tiletest.OK(t, err)
		tiletest.Equal(t, "is level 1", i == 0, g.Config().Level == 1)
	}
}

func TestDeadDealIsDealtAgain(t *testing.T) {
	for seed := range uint64(50) {
		tiletest.Equal(t, "status", tilekit.Playing, start(t, "? ?", merge.Config{Seed: seed}).Status())
	}
	tiletest.Equal(t, "beyond help", tilekit.Stuck, start(t, "? 8", merge.Config{}).Status())
}

func TestGameKeepsItsOwnConfig(t *testing.T) {
	rules := merge.Rules{Spawns: []merge.Tile{3}, Weights: []int{1}}
	g := start(t, "? ?", merge.Config{Rules: rules})
	for _, r := range []merge.Rules{rules, g.Config().Rules} {
		r.Spawns[0], r.Weights[0] = 9, 9
	}
	tiletest.Equal(t, "rules", merge.Rules{Spawns: []merge.Tile{3}, Weights: []int{1}}, g.Config().Rules)
}
