package link_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

func sortedTiles(b *link.Board) string {
	return fmt.Sprintf("%d", slices.Sorted(slices.Values(b.Cells())))
}

func TestDealsCanBeCleared(t *testing.T) {
	checkShifts(t, func(t *rapid.T, r link.Rules) {
		rows, cols := rapid.IntRange(1, 10).Draw(t, "rows"), rapid.IntRange(1, 10).Draw(t, "cols")
		cols += rows * cols % 2
		kinds := rapid.IntRange(1, link.MaxKinds).Draw(t, "kinds")
		b, a, err := r.Deal(rows, cols, kinds, tiletest.Sources(t)())
		tiletest.OK(t, err)
		tiletest.Equal(t, "solvable, with nothing moved", true, a.Solvable && a.Moved == nil)
		tiletest.Equal(t, "tiles", sortedTiles(linkref.Uniform(rows, cols, kinds, 0, rng.New(0))), sortedTiles(b))
		checkClears(t, r, b, a.Solution)
	})
}

func TestLargeDeals(t *testing.T) {
	for shift, src := range map[link.Shift]rng.Source{link.ShiftNone: rng.Script(), link.ShiftInward: rng.New(1)} {
		r := link.Rules{Shift: shift}
		b, a, err := r.Deal(66, 65, link.MaxKinds, src)
		tiletest.OK(t, err)
		checkClears(t, r, b, a.Solution)
	}
}

func TestDealsLookRandom(t *testing.T) {
	for _, c := range []struct{ rows, cols, kinds, deals int }{{8, 12, 12, 200}, {8, 18, 36, 200}, {20, 30, 150, 50}} {
		src, dealt, uniform := rng.New(1), 0, 0
		for range c.deals {
			b, err := link.Deal(c.rows, c.cols, c.kinds, src)
			tiletest.OK(t, err)
			dealt += len(link.AppendMoves(nil, b))
			uniform += len(link.AppendMoves(nil, linkref.Uniform(c.rows, c.cols, c.kinds, 0, src)))
		}
		if 100*dealt > 115*uniform || 100*dealt < 85*uniform {
			t.Errorf("%+v: %d opening moves, against %d in uniform shuffles", c, dealt, uniform)
		}
	}
}

func TestSeededDealsNeverChange(t *testing.T) {
	src := &tiletest.Counter{Source: rng.New(1)}
	_, err := link.Deal(2, 2, 2, src)
	tiletest.OK(t, err)
	tiletest.Equal(t, "draws", []int{4, 3, 2, 4, 3, 2}, src.Draws)

	sum := crc32.NewIEEE()
	walled := slices.Repeat([]string{"? ? # ? ? ? 7 ?", "? ? ? ? # ? ? ?", "? # ? . ? ? ? #"}, 4)
	for shift := range link.ShiftInward + 1 {
		r, src := link.Rules{Shift: shift, Groups: [][]link.Tile{{1, 2}}}, rng.New(uint64(shift))
		full, dealt, err := r.Deal(12, 16, 48, src)
		tiletest.OK(t, err)
		shaped, laid, err := r.DealLayout(walled, 20, src)
		tiletest.OK(t, err)
		shuffled, err := r.Shuffle(shaped, src)
		tiletest.OK(t, err)
		fmt.Fprint(sum, full, dealt, shaped, laid, shuffled, src.Uint64())
	}
	tiletest.Equal(t, "checksum", "42b9f3d8", fmt.Sprintf("%08x", sum.Sum32()))
}

func TestRefusedDeals(t *testing.T) {
	src := &tiletest.Counter{Source: rng.New(1)}
	for says, c := range map[string][3]int{
		"9 cells": {3, 3, 2}, "0x2": {0, 2, 1}, "2x4097": {2, 4097, 1}, "0 kinds": {2, 2, 0}, "255 kinds": {2, 2, 255},
	} {
		_, err := link.Deal(c[0], c[1], c[2], src)
		tiletest.Refused(t, err, tilekit.ErrConfig, "link: ", says)
	}
	for layout, says := range map[string]string{
		"? ? ?": "3 cells", "1 ? ?": "[1]", "1 2 3 ?": "[1 2 3]", "? x": `"x"`, "": "no rows", "? # / # ?": link.ErrNoMove.Error(),
	} {
		_, _, err := link.Rules{}.DealLayout(tiletest.Rows(layout), 2, src)
		tiletest.Refused(t, err, tilekit.ErrConfig, "link: ", says)
	}
	tiletest.Equal(t, "draws", nil, src.Draws)
}

func TestLayoutWithNothingToDeal(t *testing.T) {
	for layout, solvable := range map[string]bool{"1 2 / 2 1": false, "1 2 3": false, "1 2 1 2": true, ". #": true} {
		src := &tiletest.Counter{Source: rng.New(1)}
		b, a, err := link.Rules{}.DealLayout(tiletest.Rows(layout), 1, src)
		tiletest.OK(t, err)
		tiletest.SameBoard(t, layout, boardOf(t, layout), b)
		tiletest.Equal(t, layout, solvable, a.Solvable)
		tiletest.Equal(t, "draws", nil, src.Draws)
	}
}

func TestLayoutsKeepWhatIsWritten(t *testing.T) {
	checkShifts(t, func(t *rapid.T, r link.Rules) {
		written, src := drawPairs(t, 6, 8, true), tiletest.Sources(t)()
		layout, odds := make([]string, written.Rows()), rapid.IntRange(2, 12).Draw(t, "odds")
		open := map[grid.Pos]bool{}
		for p, tile := range written.All() {
			token := tile.String()
			if linkref.IsTile(tile) && (len(open) == 0 || src.IntN(odds) != 1) {
				token, open[p] = "?", true
			}
			layout[p.Row] += token + " "
		}
		b, a, err := r.DealLayout(layout, 6, src)
		if errors.Is(err, link.ErrNoMove) {
			return
		}
		tiletest.OK(t, err)
		for p, tile := range b.All() {
			if open[p] && !linkref.IsTile(tile) || !open[p] && tile != written.At(p) {
				t.Fatalf("%v is wrong in\n%v\nfrom %q", p, b, layout)
			}
		}
		tiletest.Equal(t, "paired", true, allPaired(r, b))
		checkArrangement(t, r, b, a)
	})
}

func TestWalledLayoutsUsuallyGetASolution(t *testing.T) {
	src := rng.New(1)
	layout := tiletest.Rows(strings.Repeat("? ? # ? ? ? # ? ? ? / ? ? ? ? # ? ? ? # ? / ? # ? ? ? ? ? # ? ? /", 4))
	for range 20 {
		b, a, err := link.Rules{}.DealLayout(layout, 24, src)
		tiletest.OK(t, err)
		checkClears(t, link.Rules{}, b, a.Solution)
	}
}

func allPaired(r link.Rules, b *link.Board) bool {
	return !slices.ContainsFunc(b.Cells(), func(s link.Tile) bool {
		matches := slices.DeleteFunc(slices.Clone(b.Cells()), func(t link.Tile) bool { return !linkref.Match(r, s, t) })
		return len(matches)%2 == 1
	})
}

func checkArrangement(t *rapid.T, r link.Rules, b *link.Board, a link.Arrangement) {
	if a.Solvable {
		checkClears(t, r, b, a.Solution)
	} else if a.Solution != nil || len(linkref.Moves(r, b)) == 0 {
		t.Fatalf("want a move and no solution, got %+v for\n%v", a, b)
	}
}

func TestShuffleRevivesADeadBoard(t *testing.T) {
	b := boardOf(t, "1 2 / 2 1")
	a, err := link.Shuffle(b, rng.Script())
	tiletest.OK(t, err)
	checkClears(t, link.Rules{}, b, a.Solution)
	for _, text := range []string{"1 2", "1", ". .", "1 # / # 1"} {
		_, err := link.Shuffle(boardOf(t, text), rng.Script())
		tiletest.Refused(t, err, link.ErrNoMove, "link: ")
	}
}

func TestShuffleKeepsItsTiles(t *testing.T) {
	checkShifts(t, func(t *rapid.T, r link.Rules) {
		var before *link.Board
		if rapid.Bool().Draw(t, "paired") {
			before = drawPairs(t, 7, 8, rapid.Bool().Draw(t, "walls"))
		} else {
			before = drawBoard(t, 6)
		}
		b, src := before.Clone(), &tiletest.Counter{Source: tiletest.Sources(t)()}
		a, err := r.Shuffle(b, src)
		if !couldMove(r, before) {
			tiletest.Refused(t, err, link.ErrNoMove)
			tiletest.SameBoard(t, "after a refusal", before, b)
			tiletest.Equal(t, "draws", nil, src.Draws)
			return
		}
		tiletest.OK(t, err)
		tiletest.Equal(t, "tiles", sortedTiles(before), sortedTiles(b))
		for _, m := range a.Moved {
			if m.From == m.To || !linkref.IsTile(before.At(m.From)) || !linkref.IsTile(before.At(m.To)) {
				t.Fatalf("%v is not from one tile to another", m)
			}
		}
		before.Relocate(a.Moved)
		tiletest.SameBoard(t, "replay", b, before)
		if !a.Solvable && allPaired(r, b) && !slices.Contains(b.Cells(), link.Wall) {
			t.Fatalf("no solution for\n%v", b)
		}
		checkArrangement(t, r, b, a)
	})
}

// couldMove reports whether b has two tiles that match, and two that a path joins.
func couldMove(r link.Rules, b *link.Board) bool {
	match, path := false, false
	for i, s := range b.Cells() {
		match = match || slices.ContainsFunc(b.Cells()[:i], func(t link.Tile) bool { return linkref.Match(r, s, t) })
		path = path || linkref.IsTile(s) && len(linkref.Reach(b, b.Pos(i))) > 0
	}
	return match && path
}

// One tile is walled in, so every attempt fails, and each draws 3+3 times.
func TestHopelessWallsGet64Attempts(t *testing.T) {
	src := &tiletest.Counter{Source: rng.New(1)}
	_, a, err := link.Rules{}.DealLayout([]string{"? ? # # #", "? # # ? #", "# # # # #"}, 2, src)
	tiletest.OK(t, err)
	tiletest.Equal(t, "solvable", false, a.Solvable)
	tiletest.Equal(t, "draws", 64*6, len(src.Draws))
}

func TestProofsGetMoreAttempts(t *testing.T) {
	for side, attempts := range map[int]int{5: 64 + 256, 32: 64 + 128} {
		b, src := grid.New[link.Tile](side, side), &tiletest.Counter{Source: rng.New(1)}
		for i := range b.Cells() {
			b.Cells()[i] = link.Wall
		}
		copy(b.Cells(), []link.Tile{1, 2, 1})
		b.Set(grid.Pos{Row: 2, Col: 2}, 2)
		before := b.Clone()
		_, err := link.ProvedShuffle(b, src)
		tiletest.Refused(t, err, link.ErrUnsolvable, "link: ")
		tiletest.SameBoard(t, "after a refusal", before, b)
		tiletest.Equal(t, "draws", attempts*6, len(src.Draws))
	}
}

// Only a large board with many walls lets the dealer give up an attempt.
func TestGivingUpAnAttemptChangesNoDeal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src, b := rng.New(rapid.Uint64().Draw(t, "seed")), grid.New[link.Tile](20, 20)
		for i, walls := 0, 2*rapid.IntRange(50, 90).Draw(t, "walls"); i < len(b.Cells()); i++ {
			if b.Cells()[i] = link.Tile(1 + i/2%9); i < walls {
				b.Cells()[i] = link.Wall
			}
		}
		rng.Shuffle(b.Cells(), src)
		shift, plainSrc := rapid.SampledFrom([]link.Shift{link.ShiftNone, link.ShiftDown}).Draw(t, "shift"), *src
		want, wantSolved := link.Attempts(b, shift, 10, &plainSrc, true)
		got, solved := link.Attempts(b, shift, 10, src, false)
		if solved != wantSolved || !slices.Equal(got, want) || *src != plainSrc {
			t.Fatal("the deals differ")
		}
	})
}
