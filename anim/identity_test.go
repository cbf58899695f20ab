package anim_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/merge/slide"
)

// idsOf returns the ID on each cell of a view that is at rest, and 0 where there is no sprite.
func idsOf[T comparable](tb table[T]) *grid.Grid[int] {
	ids := grid.New[int](tb.Size())
	for s := range tb.Sprites() {
		for i := range s.Rows * s.Cols {
			ids.Set(at(int(s.Y-float64(s.Rows)/2)+i/s.Cols, int(s.X-float64(s.Cols)/2)+i%s.Cols), s.ID)
		}
	}
	return ids
}

// fresh stands for any new ID in the grid that checkIDs is given.
const fresh = -1

func checkIDs[T comparable](t tiletest.TB, tb table[T], before, want *grid.Grid[int]) {
	t.Helper()
	got := idsOf(tb)
	for p, id := range got.All() {
		if id != 0 && !slices.Contains(before.Cells(), id) {
			got.Set(p, fresh)
		}
	}
	if !slices.Equal(got.Cells(), want.Cells()) {
		t.Fatalf("the IDs were\n%v\nand are\n%v\nbut should be\n%v", before, got, want)
	}
}

// checkApart checks that no two sprites overlap. A sprite that slides diagonally
// may cut the corner of a cell, so such sprites count as smaller discs.
func checkApart[T comparable](t tiletest.TB, tb table[T], diagonals bool) {
	t.Helper()
	sprites := slices.Collect(tb.Sprites())
	for i, a := range sprites {
		for _, b := range sprites[:i] {
			dx, dy, room := math.Abs(a.X-b.X), math.Abs(a.Y-b.Y), (a.Scale+b.Scale)/2-1e-9
			if dx < room && dy < room && (!diagonals || dx == 0 || math.Hypot(dx, dy) < 0.7*room) {
				t.Fatalf("%+v and %+v overlap", a, b)
			}
		}
	}
}

func TestLinkTilesKeepTheirIDsAndTurnCorners(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tb, g := linkTable(t, drawLink(t))
		for range 4 {
			moves := g.AppendMoves(nil)
			if len(moves) == 0 {
				return
			}
			m := rapid.SampledFrom(moves).Draw(t, "move")
			report, err := g.Clone().Play(m)
			tiletest.OK(t, err)
			before, want := idsOf(tb), idsOf(tb)
			want.Set(m.From, 0)
			want.Set(m.To, 0)
			want.Relocate(report.Moved)
			want.Relocate(report.Shuffled)
			tiletest.OK(t, tb.Do(play(m)))
			tb.finish(time.Second/30, func() {
				if len(report.Shuffled) > 0 {
					return
				}
				checkApart(t, tb, false)
				for s := range tb.Sprites() {
					if math.Mod(s.X, 1) != 0.5 && math.Mod(s.Y, 1) != 0.5 {
						t.Fatalf("%+v is on no row and no column", s)
					}
				}
			})
			checkIDs(t, tb, before, want)
		}
	})
}

func TestAMergedTileKeepsTheIDOfTheOneThatArrived(t *testing.T) {
	tb, _ := startMerge(t, `"layout": ["16 64 16"], "chain_bonus": 1`)
	before := idsOf(tb)
	tiletest.OK(t, tb.Do(play(tiletest.Move(0, 0, 0, 2))))
	tb.Update(time.Hour)
	want := before.Clone()
	copy(want.Cells(), []int{fresh, before.At(at(0, 1)), before.At(at(0, 0))})
	checkIDs(t, tb, before, want)
	tiletest.Equal(t, "effects", []string{"merge[(0,2)] 32", "points[(0,2)] 32"}, appendStarted(nil, tb.View))
}

func TestSlidingTilesKeepTheirIDs(t *testing.T) {
	tb, g := startSlide(t, `"rules": {"layout": ["8 . 8 16"]}`)
	report, err := g.Clone().Play(slide.Move(grid.Left))
	tiletest.OK(t, err)
	before, want := idsOf(tb), idsOf(tb)
	want.Relocate(report.Moved)
	want.Set(report.Spawn.Pos, fresh)
	tiletest.OK(t, tb.Do(play(slide.Move(grid.Left))))
	tb.Update(tb.Timing.Move*3/2 + tb.Timing.Grow)
	checkIDs(t, tb, before, want)
	tiletest.Equal(t, "effects", []string{"merge[(0,0)] 16", "points[(0,0)] 16"}, appendStarted(nil, tb.View))
}

func TestAShuffleMovesTheSprites(t *testing.T) {
	tb, g := linkTable(t, link.Config{})
	report, err := g.Clone().Shuffle()
	tiletest.OK(t, err)
	before, want := idsOf(tb), idsOf(tb)
	want.Relocate(report.Shuffled)
	tiletest.OK(t, tb.Do(tilekit.Action{Verb: tilekit.Shuffle}))
	tb.Update(time.Minute)
	checkIDs(t, tb, before, want)
	tiletest.Equal(t, "effects", []anim.Effect{{Name: "shuffle", Progress: 1, Started: true}}, slices.Collect(tb.Effects()))
}

func TestComboAndReached(t *testing.T) {
	links, _ := startLink(t, `"layout": ["1 1 2 2"], "combo_window": "1s"`)
	tiletest.OK(t, links.Do(play(tiletest.Move(0, 0, 0, 1))))
	links.Sync()
	tiletest.OK(t, links.Do(play(tiletest.Move(0, 2, 0, 3))))
	links.Update(0)
	tiletest.Equal(t, "the first effect", "path[(0,2) (0,3)] 1", appendStarted(nil, links.View)[0])

	numbers, _ := startSlide(t, `"rules": {"layout": ["8 8 . ."], "target": 16, "play_out": true}`)
	tiletest.OK(t, numbers.Do(play(slide.Move(grid.Left))))
	numbers.Update(time.Hour)
	tiletest.Equal(t, "the last effect", "reached[] 0", appendStarted(nil, numbers.View)[2])
}
