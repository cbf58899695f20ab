package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// letters names a kind of tile as a spreadsheet names a column: A to Z, then AA, and so
// on. Letters cannot be mistaken for a cell index.
func letters(tile link.Tile) string {
	if !tile.Movable() {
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

// pathSides returns, for each cell on path, the sides through which the path enters or
// leaves the cell.
func pathSides(path link.Path) map[grid.Pos]int {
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

// drawLink draws b with a border of empty cells, and the path of the pair that was just
// removed. A * follows each tile that has a bomb. If a row would be wider than the screen,
// each index goes above its letters, as on the right:
//
//	 ┌─────────┐          ┌───────┐
//	(A)  1:B  (A)         │   1   │
//	                     (A)  B  (A)
func drawLink(p painter, b *link.Board, bombs []link.Bomb, path link.Path, hinted func(grid.Pos) bool) string {
	d := linkDrawing{painter: p, board: b, bombs: bombs, sides: pathSides(path), hinted: hinted}
	names := make([]string, len(b.Cells()))
	for i, tile := range b.Cells() {
		names[i] = cmp.Or(letters(tile), ".")
	}
	label, width := cellLabels(b, names)
	d.label, d.width = label, width+2
	stacked := b.Cols()*d.width+2 > screenWidth
	if stacked {
		d.label = func(i int) string { return fmt.Sprintf("%2s", names[i]) }
		d.width = max(4, len(strconv.Itoa(len(names)-1))+1)
	}

	var out strings.Builder
	row := func(r int, cell func(grid.Pos) string) {
		text := ""
		for c := -1; c <= b.Cols(); c++ {
			text += cell(grid.Pos{Row: r, Col: c})
		}
		out.WriteString(strings.TrimRight(text, " ") + "\n")
	}
	for r := -1; r <= b.Rows(); r++ {
		if stacked && r >= 0 && r < b.Rows() {
			row(r, d.above)
		}
		row(r, d.cell)
	}
	return out.String()
}

type linkDrawing struct {
	painter
	board  *link.Board
	bombs  []link.Bomb
	sides  map[grid.Pos]int
	hinted func(grid.Pos) bool
	label  func(index int) string
	width  int // the width of a cell; the left and right borders are one column wide
}

// at returns the tile at pos, or 0 if pos is on the border.
func (d linkDrawing) at(pos grid.Pos) link.Tile {
	if !d.board.Contains(pos) {
		return 0
	}
	return d.board.At(pos)
}

// margins returns the padding that centres text in the cell at pos. The padding is a
// horizontal line on each side that is in sides, and spaces otherwise.
func (d linkDrawing) margins(pos grid.Pos, text string, sides int) (left, right string) {
	room := d.width - utf8.RuneCountInString(text)
	if pos.Col < 0 || pos.Col == d.board.Cols() {
		room = 1 - utf8.RuneCountInString(text)
	}
	fill := func(side, n int) string {
		if sides&side != 0 {
			return strings.Repeat("─", n)
		}
		return strings.Repeat(" ", n)
	}
	return fill(west, room-room/2), fill(east, room/2)
}

func (d linkDrawing) centre(pos grid.Pos, text string, sides int) string {
	left, right := d.margins(pos, text, sides)
	return left + text + right
}

func (d linkDrawing) cell(pos grid.Pos) string {
	tile, sides := d.at(pos), d.sides[pos]
	switch {
	case sides != 0 && tile.Movable():
		return d.bold(d.centre(pos, "("+letters(tile)+")", sides))
	case sides != 0:
		return d.bold(d.centre(pos, strokes[sides], sides))
	case !d.board.Contains(pos):
		return d.centre(pos, "", 0)
	case tile == link.Wall:
		return d.centre(pos, strings.Repeat("#", d.width-2), 0)
	case tile == 0:
		return d.centre(pos, ".", 0)
	}
	label := d.label(d.board.Index(pos))
	left, right := d.margins(pos, label, 0)
	if d.hinted(pos) {
		return left[1:] + d.marked(int(tile), label) + right[1:]
	}
	if slices.ContainsFunc(d.bombs, func(bomb link.Bomb) bool { return bomb.Pos == pos }) {
		right = d.bold("*") + right[1:]
	}
	return left + d.tile(int(tile), label) + right
}

// above returns the text above a cell of a wide board: its index, or a piece of the
// path.
func (d linkDrawing) above(pos grid.Pos) string {
	switch {
	case d.sides[pos]&north != 0:
		return d.bold(d.centre(pos, strokes[north|south], 0))
	case d.sides[pos] == 0 && d.at(pos).Movable():
		return d.centre(pos, fmt.Sprintf("%*d ", d.width-1, d.board.Index(pos)), 0)
	}
	return d.centre(pos, "", 0)
}
