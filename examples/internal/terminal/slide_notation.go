package terminal

import (
	"strings"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge/slide"
)

// directionNotation is the notation in which a move is a direction. A line can hold
// several moves.
var directionNotation = notation{
	usage: "w, a, s, d",
	about: "slide the tiles",
	howTo: func(game) string {
		return "To move, type up, down, left or right, or w, s, a or d, or press arrow keys.\nThen press Enter. A line can hold several moves."
	},
	read:  func(_ *session, text string) ([]grid.Move, error) { return readDirections(text) },
	write: func(_ boardSize, m grid.Move) string { return direction(m) },
}

// directionKeys lists the ways to type each direction, in lower case. An arrow key
// sends one of two escape codes, depending on the terminal's mode. "down" comes before
// "d" because the first match is taken.
var directionKeys = [...][]string{
	grid.Up:    {"up", "w", "\x1b[a", "\x1boa"},
	grid.Down:  {"down", "s", "\x1b[b", "\x1bob"},
	grid.Left:  {"left", "a", "\x1b[d", "\x1bod"},
	grid.Right: {"right", "d", "\x1b[c", "\x1boc"},
}

// readDirections returns the moves in text, or errNoMove if text holds anything else.
func readDirections(text string) (moves []grid.Move, err error) {
next:
	for text = strings.ToLower(text); text != ""; {
		for dir, keys := range directionKeys {
			for _, key := range keys {
				if rest, ok := strings.CutPrefix(text, key); ok {
					moves, text = append(moves, slide.Move(grid.Dir(dir))), strings.TrimSpace(rest)
					continue next
				}
			}
		}
		return nil, errNoMove
	}
	return moves, nil
}

func direction(m grid.Move) string {
	d, _ := slide.Dir(m)
	return d.String()
}
