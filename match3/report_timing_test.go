package match3_test

import (
	"math"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// chainedPortals returns the Steps of a hammer on a square board of which every column
// feeds the next through a portal. The board is empty but for one tile.
func chainedPortals(t tiletest.TB, side int) []match3.Step {
	cfg := match3.Config{Hammers: 1, Rules: match3.Rules{Colors: 9}, Shuffles: tilekit.None}
	layout := grid.New[match3.Tile](side, side)
	layout.Set(cellAt(0, 0), 1)
	cfg.Layout = []string{layout.String()}
	for col := range side - 1 {
		cfg.Portals = append(cfg.Portals, tiletest.Move(side-1, col, 0, col+1))
	}
	g, err := match3.NewGame(cfg)
	tiletest.OK(t, err)
	res, err := g.Hammer(cellAt(0, 0))
	tiletest.OK(t, err)
	return res.Steps
}

func TestStartsThroughChainedPortals(t *testing.T) {
	checkStarts(t, chainedPortals(t, 6)[0])

	// The 1,024 sprites pass a million cells. Starts needs 4 bytes for half of those.
	step := chainedPortals(t, 32)[0]
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, spawned := step.Starts()
	runtime.ReadMemStats(&after)
	tiletest.Equal(t, "starts", make([]int, 1024), spawned)
	if bytes := after.TotalAlloc - before.TotalAlloc; bytes > 5<<20 {
		t.Errorf("Starts allocated %d bytes", bytes)
	}
}

// A Step may come from JSON that no game wrote.
func TestStartsTakeAnyPaths(t *testing.T) {
	step := match3.Step{
		Moved:   []match3.Drop{{}, {Path: pathOf(5, 0, 2, 0), Jumps: []int{7, -1}}},
		Spawned: []match3.Spawn{{}, {Path: pathOf(math.MinInt, 3, math.MaxInt, 3, 0, math.MaxInt)}},
	}
	moved, spawned := step.Starts()
	tiletest.Equal(t, "starts", [][]int{{0, 0}, {0, 0}}, [][]int{moved, spawned})
}

// BenchmarkStarts times the Step that fills a whole 32x32 board through chained portals.
func BenchmarkStarts(b *testing.B) {
	step := chainedPortals(b, 32)[0]
	b.ReportAllocs()
	for b.Loop() {
		step.Starts()
	}
}

// A sprite is where a tile is at each half beat, in half cells.
type sprite struct {
	track   []grid.Pos
	appears int
}

func newSprite(path []grid.Pos, jumps []int, start int, waits bool) sprite {
	at := cellAt(2*path[0].Row, 2*path[0].Col)
	s := sprite{track: slices.Repeat([]grid.Pos{at}, 2*start+1)}
	if !waits {
		s.appears = 2 * start
	}
	for k, p := range path {
		to := cellAt(2*p.Row, 2*p.Col)
		if slices.Contains(jumps, k) {
			s.track, at = append(s.track, at, to), to
		}
		for across := max(min(to.Col-at.Col, 1), -1); at != to; {
			at = cellAt(at.Row+1, at.Col+across)
			s.track = append(s.track, at)
		}
	}
	return s
}

// overlap reports whether two of the Step's sprites are ever in one place.
func overlap(step match3.Step, moved, spawned []int) bool {
	var sprites []sprite
	for i, d := range step.Moved {
		sprites = append(sprites, newSprite(d.Path, d.Jumps, moved[i], true))
	}
	for i, s := range step.Spawned {
		sprites = append(sprites, newSprite(s.Path, s.Jumps, spawned[i], s.Path[0].Row < 0))
	}
	end := 0
	for _, s := range sprites {
		end = max(end, len(s.track))
	}
	for time := range end {
		var taken []grid.Pos
		for _, s := range sprites {
			if at := s.track[min(time, len(s.track)-1)]; time >= s.appears {
				if slices.Contains(taken, at) {
					return true
				}
				taken = append(taken, at)
			}
		}
	}
	return false
}

func checkStarts(t tiletest.TB, step match3.Step) {
	t.Helper()
	if moved, spawned := step.Starts(); overlap(step, moved, spawned) {
		t.Fatalf("sprites overlap with the starts %v and %v of %v and %v", moved, spawned, step.Moved, step.Spawned)
	}
}

func TestStartsKeepSpritesApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		res, err := withSpecials.Cascade(anyBoard(t, 9), tiletest.Sources(t)())
		tiletest.OK(t, err)
		for _, step := range res.Steps[:min(len(res.Steps), 5)] {
			checkStarts(t, step)
		}
	})
	funnel := match3.Step{Moved: match3.Fall(parsed(t, "1 # 2 / # . # / # . #"))}
	tiletest.Equal(t, "sprites that start together overlap", true, overlap(funnel, []int{0, 0}, nil))
	checkStarts(t, funnel)
}

// The left column feeds the right one, from which tiles slide under the wall.
func TestStartsThroughAPortal(t *testing.T) {
	g := startLevel(t, nil, "? ? ? ? ? / ? ? ? # ? / ? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ?", `"portals": [`+portal(4, 0, 0, 4)+`]`)
	jumps := 0
	for range 30 {
		moves := g.AppendMoves(nil)
		res, err := g.Play(moves[len(moves)-1])
		tiletest.OK(t, err)
		for _, step := range res.Steps {
			checkStarts(t, step)
			for _, d := range step.Moved {
				jumps += len(d.Jumps)
			}
		}
	}
	tiletest.Equal(t, "some tiles jumped", true, jumps > 0)
}

func TestStraightFallsStartTogether(t *testing.T) {
	res, err := match3.Cascade(parsed(t, "1 2 / 2 . / . 1 / . ."), 9, sevenEightNine())
	tiletest.OK(t, err)
	moved, spawned := res.Steps[0].Starts()
	tiletest.Equal(t, "starts", [][]int{{0, 0, 0, 0}, {0, 0, 0, 0}}, [][]int{moved, spawned})
}
