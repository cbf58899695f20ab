package terminal

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tilekit/tilekit/grid"
)

// A painter colours text if it is true, and leaves text plain if it is false. Every
// colour repeats something that the text also says.
type painter bool

// palette holds background colours for black text, as 256-colour codes. The first few
// are the easiest to tell apart.
var palette = [...]int{203, 77, 227, 75, 213, 87, 214, 255, 141, 137, 36, 224, 142, 246, 169, 157}

// tile paints text in colour number n, counting from 1. If n is 0, the text stays
// plain.
func (p painter) tile(n int, text string) string {
	if n == 0 {
		return text
	}
	return p.style(fmt.Sprint("38;5;16;48;5;", palette[(n-1)%len(palette)]), text)
}

// marked is like tile, but highlights the text and puts it between < and >.
func (p painter) marked(n int, text string) string {
	return p.bold("<") + p.tile(n, p.style("1;4", text)) + p.bold(">")
}

func (p painter) bold(text string) string { return p.style("1", text) }

func (p painter) style(codes, text string) string {
	if !p {
		return text
	}
	return "\x1b[" + codes + "m" + text + "\x1b[0m"
}

// A cellStyle says how a cell is drawn.
type cellStyle struct {
	text     string // "" for a gap in the board, and "#" for a wall
	color    int
	brackets string
	note     string // printed under the cell; its spaces are dropped if it is too wide
}

// The brackets around a cell.
const (
	plainBrackets  = "[]"
	markedBrackets = "<>" // hinted, or about to clear
	noBrackets     = "  "
)

// cellLabels returns a function that formats a cell of b as "12:3": its index, and its
// entry in texts. All the labels have the same width, which is returned too.
func cellLabels(b boardSize, texts []string) (label func(index int) string, width int) {
	digits, widest := len(fmt.Sprint(b.Rows()*b.Cols()-1)), 0
	for _, text := range texts {
		widest = max(widest, utf8.RuneCountInString(text))
	}
	return func(i int) string { return fmt.Sprintf("%*d:%-*s", digits, i, widest, texts[i]) }, digits + 1 + widest
}

// drawCells draws a blank line and then b. Each cell is drawn as "[12:3]": its index,
// and the text that look returns for it.
func drawCells[T any](p painter, b *grid.Grid[T], look func(grid.Pos, T) cellStyle) string {
	var (
		faces   []cellStyle
		texts   []string
		longest int // the length of the longest note
	)
	for pos, tile := range b.All() {
		f := look(pos, tile)
		faces, texts, longest = append(faces, f), append(texts, f.text), max(longest, len(strings.ReplaceAll(f.note, " ", "")))
	}
	label, width := cellLabels(b, texts)
	var out strings.Builder
	out.WriteString("\n")
	row, notes := make([]string, b.Cols()), make([]string, b.Cols())
	column := max(width+2, longest)
	for i, f := range faces {
		cell := &row[i%len(row)]
		switch {
		case f.text == "":
			*cell = strings.Repeat(" ", width+2)
		case f.text == "#":
			*cell = strings.Repeat("#", width+2)
		case f.brackets == markedBrackets:
			*cell = p.marked(f.color, label(i))
		default:
			*cell = p.tile(f.color, f.brackets[:1]+label(i)+f.brackets[1:])
		}
		*cell += strings.Repeat(" ", column-width-2)
		if f.note = strings.TrimSpace(f.note); len(f.note) > column {
			f.note = strings.ReplaceAll(f.note, " ", "")
		}
		notes[i%len(row)] = fmt.Sprintf("%-*s", column, strings.Repeat(" ", (column-len(f.note))/2)+f.note)
		if (i+1)%len(row) > 0 {
			continue
		}
		out.WriteString(strings.TrimRight(strings.Join(row, " "), " ") + "\n")
		if line := strings.TrimRight(strings.Join(notes, " "), " "); line != "" {
			out.WriteString(line + "\n")
		}
	}
	return out.String()
}

// isHinted reports whether pos is a cell of the hint that is being shown.
func isHinted(g libraryGame, pos grid.Pos) bool {
	m, ok := g.Hinted()
	return ok && (pos == m.From || pos == m.To)
}
