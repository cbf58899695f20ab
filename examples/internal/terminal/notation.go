package terminal

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A notation is the way that a player types the moves of a game.
type notation struct {
	usage, about string // the entry for moves in help
	// howTo says how to type a move.
	howTo func(game) string
	// read returns the moves in a line that is not empty.
	read  func(s *session, text string) ([]grid.Move, error)
	write func(boardSize, grid.Move) string
}

// errNoMove is the error of notation.read for a line that may be a command.
var errNoMove = errors.New("not a move")

// pairNotation is the notation in which a move is the indexes of two cells.
var pairNotation = notation{
	usage: "CELL CELL",
	about: "play a move",
	howTo: howToTypePair,
	read: func(s *session, text string) ([]grid.Move, error) {
		if !unicode.IsDigit(rune(text[0])) {
			return nil, errNoMove
		}
		m, err := s.cells(text, 2, 2, "That is not a move. "+howToTypePair(s.game))
		return []grid.Move{m}, err
	},
	write: moveText,
}

// howToTypePair gives a valid move as its example. After the first move it gives no
// example, because that would be a free hint.
func howToTypePair(g game) string {
	const text = "To move, type two cell indexes"
	if g.MovesPlayed() == 0 && g.Status() == tilekit.Playing {
		if m, ok := g.(pairGame).validMove(); ok {
			return text + ", like " + moveText(g.boardSize(), m) + "."
		}
	}
	return text + "."
}

// moveText returns m as a player would type it.
func moveText(b boardSize, m grid.Move) string {
	if m.From == m.To {
		return fmt.Sprint("tap ", b.Index(m.From))
	}
	return fmt.Sprint(b.Index(m.From), " ", b.Index(m.To))
}

// cells parses cell indexes separated by spaces or commas, and returns the move from
// the first cell to the last. There must be between least and most indexes. For any
// other text, the error is advice.
func (s *session) cells(text string, least, most int, advice string) (grid.Move, error) {
	words := strings.Fields(strings.ReplaceAll(text, ",", " "))
	b := s.game.boardSize()
	var cells []grid.Pos
	for _, word := range words {
		index, err := strconv.Atoi(word)
		if errors.Is(err, strconv.ErrSyntax) {
			return grid.Move{}, playerError(advice)
		}
		if last := b.Rows()*b.Cols() - 1; index < 0 || index > last {
			return grid.Move{}, playerErrorf("There is no cell %.30s: the indexes go from 0 to %d.", word, last)
		}
		cells = append(cells, b.Pos(index))
	}
	if len(cells) < least || len(cells) > most {
		return grid.Move{}, playerError(advice)
	}
	return grid.Move{From: cells[0], To: cells[len(cells)-1]}, nil
}
