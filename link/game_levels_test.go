package link_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/leveltest"
	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

func newGame(t tiletest.TB, cfg link.Config) *link.Game {
	t.Helper()
	g, err := link.NewGame(cfg)
	tiletest.OK(t, err)
	return g
}

// savedPosition returns the present position of a game as JSON, and its generator.
func savedPosition(t tiletest.TB, g *link.Game) (string, *rng.Rand) {
	var save struct{ Position json.RawMessage }
	var position struct{ Rand rng.Rand }
	tiletest.OK(t, json.Unmarshal(saveOf(t, g), &save))
	tiletest.OK(t, json.Unmarshal(save.Position, &position))
	return string(save.Position), &position.Rand
}

// A follower does random actions in a game and in the reference.
type follower struct {
	t   *rapid.T
	g   *link.Game
	ref *linkref.Game
	src *rng.Rand
}

func (f follower) move() (r link.Result, err error) {
	moves := f.g.AppendMoves(nil)
	tiletest.Equal(f.t, "moves", linkref.Moves(f.ref.Config.Rules, f.ref.Board), moves)
	m, simulated := moves[f.src.IntN(len(moves))], f.g.Clone()
	_, err = simulated.Simulate(m)
	tiletest.OK(f.t, err)
	r, err = f.g.Play(m)
	f.ref.Remove(m.From, m.To)
	want, _ := savedPosition(f.t, f.g)
	got, _ := savedPosition(f.t, simulated)
	tiletest.Equal(f.t, "simulated", want, got)
	return r, err
}

func (f follower) booster() link.Result {
	cell := func() grid.Pos { return f.ref.Board.Pos(f.src.IntN(len(f.ref.Board.Cells()))) }
	name, m := "pair", grid.Move{From: cell(), To: cell()}
	if f.src.IntN(4) == 0 {
		name, m = "kind", grid.Tap(m.To)
	}
	cells, before, isLeft := f.ref.Aim(name, m), saveOf(f.t, f.g), f.g.BoosterLeft(name) > 0
	r, err := f.g.Use(name, m)
	if tiletest.Equal(f.t, "the booster is accepted", cells != nil && isLeft, err == nil); err != nil {
		tiletest.Equal(f.t, "after a refused booster", string(before), string(saveOf(f.t, f.g)))
		return r
	}
	tiletest.Equal(f.t, "removed", cells, r.Removed)
	f.ref.Remove(cells...)
	return r
}

func (f follower) tick(at time.Duration) (link.Result, error) {
	_, src := savedPosition(f.t, f.g)
	exploded, added := f.ref.Tick(at, src)
	r, err := f.g.Apply(tilekit.Action{Verb: tilekit.Tick, At: at})
	tiletest.Equal(f.t, "exploded", exploded, r.Exploded)
	tiletest.Equal(f.t, "added", added, r.Added)
	return r, err
}

func (f follower) check() {
	t, g, ref := f.t, f.g, f.ref
	tiletest.SameBoard(t, "board", ref.Board, g.Board())
	tiletest.Equal(t, "bombs", ref.Bombs, g.Bombs())
	tiletest.Equal(t, "score", ref.Score, g.Score())
	for i, q := range ref.Config.Goals.Tiles {
		want := tilekit.Goal{Kind: "tiles", Name: q.Kind.String(), Left: int64(max(q.Count-ref.Removed[q.Kind], 0)), Total: int64(q.Count)}
		tiletest.Equal(t, "goal", want, g.AppendGoals(nil)[i])
	}
	want, dead := tilekit.Playing, len(linkref.Moves(ref.Config.Rules, ref.Board)) == 0
	switch {
	case ref.Won():
		want = tilekit.Won
	case ref.Exploded:
		want = tilekit.Lost
	case dead && (ref.Config.NewPairs.Count == 0 || len(ref.FreeCells()) < 2):
		want = tilekit.Stuck
	}
	tiletest.Equal(t, "status", want, g.Status())
	left := g.Left()
	if canShuffle := left.AutoShuffles > 0 || left.AutoShuffles == 0 && left.Shuffles > 0; dead && canShuffle && !ref.Won() && !ref.Exploded {
		tiletest.Equal(t, "a shuffle could help the dead board", false, linkref.CouldHaveMove(ref.Config.Rules, ref.Board))
	}
	if _, known := g.Solution(); known {
		solutionOf(t, g)
	}
	save := saveOf(t, g)
	tiletest.Equal(t, "loaded", string(save), string(saveOf(t, reloaded(t, g))))
	_, err := link.Verify(t.Context(), ref.Config, save)
	tiletest.OK(t, err)
}

func TestLevelsEqualTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg, layout := linkref.DrawLevel(t)
		g := newGame(t, cfg)
		f := follower{t, g, linkref.Follow(g, layout), rng.New(rapid.Uint64().Draw(t, "play"))}
		for range 25 {
			if f.check(); g.Status() != tilekit.Playing {
				return
			}
			at, ticks := f.ref.NextTick(g.Elapsed())
			gotAt, gotTicks := g.NextTick()
			tiletest.Equal(t, "the next tick", true, at == gotAt && ticks == gotTicks)

			board, hasMove := g.Board(), len(g.AppendMoves(nil)) > 0
			var r link.Result
			var err error
			switch n := f.src.IntN(12); {
			case ticks && (n < 2 || !hasMove):
				r, err = f.tick(at)
			case n == 2:
				r, _ = g.Shuffle() // which may be refused
			case n < 6:
				r = f.booster()
			default:
				r, err = f.move()
			}
			tiletest.OK(t, err)
			f.ref.Relocate(r.Shuffled)
			tiletest.OK(t, r.Replay(board))
			tiletest.SameBoard(t, "the board that the report leads to", g.Board(), board)
		}
	})
}

func TestShuffleMovesAsFewTilesAsItCanToEmptyCells(t *testing.T) {
	for layout, want := range map[string]string{
		"# # # # # / # 1 # 1 # / # . # # # / # # # # #":             "# # # # # / # 1 # . # / # 1 # # # / # # # # #",
		"# 1 # # . / # # # # # / # # 1 # # / # # # # #":             "# 1 # # 1 / # # # # # / # # . # # / # # # # #",
		"# # # # # / # 1 # 1 # / # # # # # / # . . # # / # # # # #": "# # # # # / # . # . # / # # # # # / # 1 1 # # / # # # # #",
		"# # # # # / # 1 # 1 # / # # . # # / # # # # #":             "# # # # # / # 1 # 1 # / # # . # # / # # # # #",
	} {
		tiletest.SameBoard(t, layout, boardOf(t, want), startGame(t, layout, link.Config{}).Board())
	}
}

func TestFallbackNeedsVersion4EvenAfterUndo(t *testing.T) {
	g := startGame(t, corridor, link.Config{})
	tiletest.Equal(t, "version 1 at first", true, bytes.Contains(saveOf(t, g), []byte(`"version":1`)))
	playPair(t, g, 2, 2, 2, 3)
	fallen := saveOf(t, g)
	tiletest.OK(t, g.Undo())
	tiletest.Equal(t, "version 4", true, bytes.Contains(saveOf(t, reloaded(t, g)), []byte(`"version":4`)))

	older := bytes.Replace(fallen, []byte(`"version":4`), []byte(`"version":3`), 1)
	for _, save := range [][]byte{older, bytes.Replace(older, []byte(`,"fallback":true`), nil, 1)} {
		_, err := link.Verify(t.Context(), g.Config(), save)
		tiletest.Refused(t, err, tilekit.ErrSave)
	}
}

func TestPlayerShufflesAStuckGame(t *testing.T) {
	g := startGame(t, corridor, link.Config{Shuffles: 1, AutoShuffles: tilekit.None})
	playPair(t, g, 2, 2, 2, 3)
	tiletest.Equal(t, "status", tilekit.Stuck, g.Status())
	_, err := g.Shuffle()
	tiletest.OK(t, err)
	tiletest.Equal(t, "status", tilekit.Playing, g.Status())
	tiletest.Equal(t, "spent", tilekit.Spent{Moves: 1, Shuffles: 1}, g.Spent())
}

func TestTickKeepsTheSelectionOnlyOnTheSameTile(t *testing.T) {
	for col, kept := range map[int]bool{0: false, 5: true} {
		// The board shifts for the first time when the pair arrives. The tile in the last cell stays.
		cfg := link.Config{Rules: link.Rules{Shift: link.ShiftRight}, NewPairs: link.NewPairs{Every: time.Second, Count: 1}}
		g := startGame(t, "20 20 . . 30 30 / 40 40 # # # #", cfg)
		save := bytes.Replace(saveOf(t, g), []byte(`"board":["20 20 . . 30 30","40 40`), []byte(`"board":["20 20 . . 30 30",". .`), 1)
		tiletest.OK(t, g.UnmarshalJSON(save))
		_, _, err := g.Select(grid.Pos{Col: col})
		tiletest.OK(t, err)
		g.Advance(time.Second)
		_, selected := g.Selection()
		tiletest.Equal(t, "selected", kept, selected)
	}
}

func TestDeadBoardWaitsOnlyIfAPairHasRoom(t *testing.T) {
	cfg := link.Config{NewPairs: link.NewPairs{Every: time.Second, Count: 1}}
	tiletest.Equal(t, "the layout leaves those cells empty", tilekit.Stuck, startGame(t, "1 2 . .", cfg).Status())
	g := startGame(t, "1 2 3 3", cfg)
	playPair(t, g, 0, 2, 0, 3)
	tiletest.Equal(t, "playing without a move", true, g.Status() == tilekit.Playing && len(g.AppendMoves(nil)) == 0)
	g.Advance(time.Second)
	tiletest.Equal(t, "has a move", true, len(g.AppendMoves(nil)) > 0)

	cfg.Boosters = map[string]tilekit.Limit{"kind": 1}
	g = startGame(t, "1 2 3", cfg)
	_, err := g.Use("kind", grid.Move{})
	tiletest.OK(t, err)
	tiletest.Equal(t, "one cell is no room for a pair", tilekit.Stuck, g.Status())
}

func TestBadKeysAreRefused(t *testing.T) {
	for keys, says := range map[string]string{
		`"goals": {"tiles": [{"kind": 0, "count": 1}]}`:                          "goals.tiles[0].kind",
		`"goals": {"tiles": [{"kind": "#", "count": 1}]}`:                        "goals.tiles[0].kind",
		`"goals": {"tiles": [{"kind": 1, "count": 0}]}`:                          "goals.tiles[0].count",
		`"goals": {"tiles": [{"kind": 1, "count": 2}, {"kind": 1, "count": 2}]}`: "goals.tiles[1]: kind 1 has a goal",
		`"new_pairs": {"every": "0s", "count": 1}`:                               "new_pairs.every",
		`"new_pairs": {"every": "unlimited", "count": 1}`:                        "new_pairs.every",
		`"new_pairs": {"every": "1s", "count": 0}`:                               "new_pairs.count",
		`"new_pairs": {"every": "1s", "count": 2049}`:                            "new_pairs.count",
		`"bombs": ["2s"]`:                                  "bombs: the bomb at 2s is too early",
		`"bombs": ["-9s"]`:                                 "bombs: the bomb at -9s is too early",
		`"bombs": ["4s", "3s", "3s"]`:                      "must come after 4s",
		`"bombs": ["unlimited"]`:                           "bombs: ",
		`"bombs": ["9s", "9s", "9s"], "layout": ["? ?"]`:   "only 2 tiles",
		`"bombs": ["9s"], "layout": ["1 2 / 2 1"]`:         "cannot be cleared",
		`"boosters": {"hammer": 1}`:                        `boosters: link has no "hammer"`,
		`"stars": [5, 5]`:                                  "stars[1]",
		`"time_per_move": "-1s"`:                           "time_per_move",
		`"time_per_move": "1s", "time_limit": "unlimited"`: "time_per_move needs a time_limit",
	} {
		_, err := link.NewGame(leveltest.Config(t, link.ParseConfig, keys))
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
	for says, cfg := range map[string]link.Config{
		"at most 64": {Bombs: slices.Repeat([]time.Duration{time.Hour}, 65)}, "auto_shuffles is -2": {AutoShuffles: -2},
	} {
		_, err := link.NewGame(cfg)
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
}

func TestDamagedKeysOfASaveAreRefused(t *testing.T) {
	g := startGame(t, "1 1 2 2 . #", leveltest.Config(t, link.ParseConfig,
		`"goals": {"tiles": [{"kind": 1, "count": 2}]}, "new_pairs": {"every": "5s", "count": 1}, "bombs": ["3s", "3s"]`))
	save, _ := savedPosition(t, g)
	_, extra, _ := bytes.Cut([]byte(save), []byte(`"tiles"`))
	for with, says := range map[string]string{
		`:[2],"bombs":[0,1],"next_pairs":"5s"}}`:                    "",
		`:[3],"bombs":[0,1],"next_pairs":"5s"}}`:                    "tiles",
		`:[],"bombs":[0,1],"next_pairs":"5s"}}`:                     "tiles",
		`:[2],"bombs":[0],"next_pairs":"5s"}}`:                      "bombs",
		`:[2],"bombs":[0,0],"next_pairs":"5s"}}`:                    "bombs",
		`:[2],"bombs":[0,4],"next_pairs":"5s"}}`:                    "bombs",
		`:[2],"bombs":[0,6],"next_pairs":"5s"}}`:                    "bombs",
		`:[2],"bombs":[0,-2],"next_pairs":"5s"}}`:                   "bombs",
		`:[2],"bombs":[0,1],"next_pairs":"6s"}}`:                    "next_pairs",
		`:[2],"bombs":[0,1],"next_pairs":"-5s"}}`:                   "next_pairs",
		`:[2],"bombs":[0,1],"next_pairs":"5s","changed_at":"-1s"}}`: "changed_at",
		`:[2],"bombs":[0,1]}}`:                                      "next_pairs",
	} {
		err := new(link.Game).UnmarshalJSON(bytes.Replace(saveOf(t, g), extra, []byte(with), 1))
		if says == "" {
			tiletest.OK(t, err)
		} else {
			tiletest.Refused(t, err, tilekit.ErrSave, says)
		}
	}
}

func TestTimeBonusIsPaidForEveryWin(t *testing.T) {
	cfg := link.Config{TimeBonus: 1, TimePerMove: 5 * time.Second, Boosters: map[string]tilekit.Limit{"kind": 1}, Goals: link.Goals{Tiles: []link.Quota{{Kind: 1, Count: 1}}}}
	tiletest.Equal(t, "by a move", 10+95, playPair(t, startGame(t, "1 1 2 2", cfg), 0, 0, 0, 1).Score)
	r, err := startGame(t, "1 1 1 2", cfg).Use("kind", grid.Move{})
	tiletest.OK(t, err)
	tiletest.Equal(t, "by a booster that removes three tiles", 10+90, r.Score)
}

func TestGoalsOfAPlainLevel(t *testing.T) {
	g := startGame(t, "1 1 2 2 2", link.Config{})
	playPair(t, g, 0, 0, 0, 1)
	goals := g.AppendGoals(nil)
	tiletest.Equal(t, "goals", []tilekit.Goal{{Kind: "pairs", Left: 2, Total: 3}}, goals)
	g = newGame(t, link.Config{Goals: link.Goals{Tiles: []link.Quota{{Kind: 200, Count: 1}}}})
	tiletest.Equal(t, "allocations", 0, tiletest.Allocations(func() { g.AppendGoals(goals[:0]) }))
}

func TestBombAsJSON(t *testing.T) {
	bomb, read := link.Bomb{Pos: grid.Pos{Col: 1}, At: 30 * time.Second}, link.Bomb{}
	data, err := json.Marshal(bomb)
	tiletest.OK(t, err)
	tiletest.Equal(t, "JSON", `{"pos":{"row":0,"col":1},"at":"30s"}`, string(data))
	tiletest.OK(t, json.Unmarshal(data, &read))
	tiletest.Equal(t, "read", bomb, read)
}

func FuzzSaveWithTicks(f *testing.F) {
	k := gametest.LinkWithTicks
	g := gametest.Start(f, k, k.Sample)
	k.PlayAll(g, 12, rng.New(1), nil)
	f.Add(gametest.Save(f, g))
	f.Fuzz(func(t *testing.T, save []byte) { gametest.TrySave(t, k, save) })
}

func FuzzLevelWithTicks(f *testing.F) {
	f.Add(gametest.LinkWithTicks.Sample)
	f.Fuzz(func(t *testing.T, level string) { gametest.TryLevel(t, gametest.LinkWithTicks, level) })
}
