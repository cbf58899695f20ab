package terminal

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// letters names a kind as a spreadsheet names a column, A to Z and then AA, so
// that it cannot be taken for an index.
func letters(tile link.Tile) string {
	if !isKind(tile) {
		return ""
	}
	return letters((tile-1)/26) + string(rune('A'+(tile-1)%26))
}

// The sides by which a path leaves a cell.
const (
	north = 1 << iota
	south
	west
	east
)

var strokes = map[int]string{
	north | south: "│", west | east: "─",
	south | east: "┌", south | west: "┐", north | east: "└", north | west: "┘",
}

// trace returns the sides by which path leaves each cell that it passes.
func trace(path link.Path) map[grid.Pos]int {
	sides := map[grid.Pos]int{}
	for i := 1; i < len(path); i++ {
		p, end := path[i-1], path[i]
		if cmp.Or(end.Row-p.Row, end.Col-p.Col) < 0 {
			p, end = end, p
		}
		dir, out, in := grid.Down, south, north
		if p.Row == end.Row {
			dir, out, in = grid.Right, east, west
		}
		for p != end {
			sides[p] |= out
			p = p.Step(dir)
			sides[p] |= in
		}
	}
	return sides
}

// drawLink draws b inside its ring, with the path of a pair that has just gone:
//
//	 ┌─────────┐
//	(A)  1:B  (A)
func drawLink(p painter, b *link.Board, path link.Path, hinted func(grid.Pos) bool) string {
	names := make([]string, len(b.Cells()))
	for i, tile := range b.Cells() {
		names[i] = cmp.Or(letters(tile), ".")
	}
	label, width := labeller(b, names)
	sides := trace(path)

	// stroke centres text in w columns, with a line to each side that the path takes.
	stroke := func(pos grid.Pos, text string, w int) string {
		fill := func(side, n int) string {
			if sides[pos]&side != 0 {
				return strings.Repeat("─", n)
			}
			return strings.Repeat(" ", n)
		}
		room := w - len([]rune(text))
		return fill(west, room/2) + text + fill(east, room-room/2)
	}
	cell := func(pos grid.Pos) string {
		i, w := b.Index(pos), width+2
		if pos.Col < 0 || pos.Col == b.Cols() {
			w = 1
		}
		switch {
		case sides[pos] != 0 && i >= 0 && isKind(b.At(pos)):
			return p.bold(stroke(pos, fmt.Sprintf("(%s)", names[i]), w))
		case sides[pos] != 0:
			return p.bold(stroke(pos, strokes[sides[pos]], w))
		case i < 0:
			return stroke(pos, "", w)
		case b.At(pos) == link.Wall:
			return stroke(pos, strings.Repeat("#", width), w)
		case b.At(pos) == 0:
			return stroke(pos, ".", w)
		case hinted(pos):
			return p.marked(int(b.At(pos)), label(i))
		}
		return " " + p.tile(int(b.At(pos)), label(i)) + " "
	}

	var out strings.Builder
	for r := -1; r <= b.Rows(); r++ {
		row := ""
		for c := -1; c <= b.Cols(); c++ {
			row += cell(grid.Pos{Row: r, Col: c})
		}
		out.WriteString(strings.TrimRight(row, " ") + "\n")
	}
	return out.String()
}
