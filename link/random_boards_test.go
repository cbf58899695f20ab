package link_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

func boardOf(t tiletest.TB, text string) *link.Board {
	t.Helper()
	return tiletest.Board(t, link.Parse, text)
}

// checkShifts checks a property under every shift.
func checkShifts(t *testing.T, property func(*rapid.T, link.Rules)) {
	for shift := range link.ShiftInward + 1 {
		t.Run(shift.String(), rapid.MakeCheck(func(t *rapid.T) {
			property(t, link.Rules{Shift: shift, Groups: drawGroups(t)})
		}))
	}
}

func drawGroups(t *rapid.T) [][]link.Tile {
	return rapid.SampledFrom([][][]link.Tile{nil, nil, {{2, 1}}, {{1, 254, 3}, {4, 2}}}).Draw(t, "groups")
}

// drawBoard draws a board of up to side cells each way, of any density, and
// sometimes with walls. Its kinds come from both ends of the range.
func drawBoard(t *rapid.T, side int) *link.Board {
	src := rng.New(rapid.Uint64().Draw(t, "board"))
	b := grid.New[link.Tile](1+src.IntN(side), 1+src.IntN(side))
	kinds := []int{2, 5, 12, 60, link.MaxKinds}[src.IntN(5)]
	empty, walls := []int{0, 3, 25, 50, 75, 95}[src.IntN(6)], []int{0, 0, 10, 40}[src.IntN(4)]
	for i := range b.Cells() {
		switch kind := src.IntN(kinds); {
		case src.IntN(100) < empty:
		case src.IntN(100) < walls:
			b.Cells()[i] = link.Wall
		case kind%2 == 0:
			b.Cells()[i] = link.Tile(1 + kind/2)
		default:
			b.Cells()[i] = link.Tile(link.MaxKinds - kind/2)
		}
	}
	t.Logf("board:\n%v", b)
	return b
}

// drawPairs draws a board of up to rows by cols on which every tile has a partner.
func drawPairs(t *rapid.T, rows, cols int, walls bool) *link.Board {
	src := rng.New(rapid.Uint64().Draw(t, "board"))
	rows, cols = max(1+src.IntN(rows), 1+src.IntN(rows)), max(2+src.IntN(cols-1), 2+src.IntN(cols-1))
	tiles := max((rows*cols-src.IntN(3)*src.IntN(rows*cols/4+1))&^1, 2)
	b := linkref.Uniform(rows, cols, min(max(tiles/(2+2*src.IntN(3)), 1), link.MaxKinds), rows*cols-tiles, src)
	for i, tile := range b.Cells() {
		if walls && tile == 0 && src.IntN(2) == 0 {
			b.Cells()[i] = link.Wall
		}
	}
	t.Logf("board:\n%v", b)
	return b
}

// checkClears stops the test unless moves are valid and clear b.
func checkClears(t tiletest.TB, r link.Rules, b *link.Board, moves []grid.Move) {
	t.Helper()
	b = b.Clone()
	for _, m := range moves {
		_, err := r.Remove(b, m)
		tiletest.OK(t, err)
	}
	if !linkref.Cleared(b) {
		t.Fatalf("the solution leaves\n%v", b)
	}
}

// drawSplit returns r with a Split that fits b. The Split is 0 if the shift cannot have one.
func drawSplit(t *rapid.T, r link.Rules, b *link.Board) link.Rules {
	switch r.Shift {
	case link.ShiftApartVertical, link.ShiftTogetherVertical, link.ShiftShearHorizontal:
		r.Split = rapid.IntRange(0, b.Rows()-1).Draw(t, "split")
	case link.ShiftApartHorizontal, link.ShiftTogetherHorizontal, link.ShiftShearVertical:
		r.Split = rapid.IntRange(0, b.Cols()-1).Draw(t, "split")
	}
	return r
}
