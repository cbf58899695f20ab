package match3

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/layout"
)

// In the text of a special, one of suffixes follows the colour, or the "!" of a power-up.
const suffixes = "-|*^"

// String returns the tile as board text, or "Tile(n)" for a byte that is not a tile.
func (t Tile) String() string {
	switch k := t.Kind(); {
	case !t.valid():
		return fmt.Sprintf("Tile(%d)", uint8(t))
	case k == KindPlain:
		return strconv.Itoa(t.Color())
	case k == KindCrate:
		return "c" + strconv.Itoa(t.Layers())
	case k == KindPiece:
		kind, layers := t.Piece()
		return strings.TrimSuffix(fmt.Sprintf("p%dx%d", kind, layers), "x1")
	case t.isPowerUp():
		return "!" + t.suffix()
	case t.Color() != 0:
		return strconv.Itoa(t.Color()) + t.suffix()
	case k == KindRainbow:
		return "@"
	case k == KindHole:
		return "_"
	case k == KindWall:
		return "#"
	}
	return "."
}

func (t Tile) suffix() string { return string(suffixes[slices.Index(specials[:], t.withoutColor())]) }

// MarshalText returns the tile as board text.
func (t Tile) MarshalText() ([]byte, error) {
	if !t.valid() {
		return nil, fmt.Errorf("match3: %v is no tile", t)
	}
	return []byte(t.String()), nil
}

// UnmarshalText reads a tile's text, in either letter case. Its error wraps
// [grid.ErrSyntax].
func (t *Tile) UnmarshalText(text []byte) error {
	return codec.Tile("match3", t, text, parseTileOrPowerUp)
}

// UnmarshalJSON reads a tile's text from a JSON string, or a colour from a number.
func (t *Tile) UnmarshalJSON(data []byte) error { return codec.Scalar(data, t) }

var errToken = errors.New("want a colour 1 to 9, alone or with -, |, * or ^ after it, a piece such as p2 or p2x3, or one of . @ _ # c1 c2 c3")

// parseTileOrPowerUp reads the text of any tile.
func parseTileOrPowerUp(token string) (Tile, error) {
	if len(token) == 2 && token[0] == '!' {
		if i := strings.IndexByte(suffixes, token[1]); i >= 0 {
			return specials[i], nil
		}
	}
	return parseTile(token)
}

// parseTile reads the text of any tile but a power-up.
func parseTile(token string) (Tile, error) {
	switch token {
	case "", ".", "0":
		return Empty, nil
	case "@":
		return Rainbow, nil
	case "_":
		return Hole, nil
	case "#":
		return Wall, nil
	case "c1", "c2", "c3", "C1", "C2", "C3":
		return Crate(int(token[1] - '0')), nil
	}
	if color := Tile(token[0] - '0'); color >= 1 && color <= MaxColors {
		if len(token) == 1 {
			return color, nil
		}
		if i := strings.Index(suffixes, token[1:]); i >= 0 && len(token) == 2 {
			return specials[i] | color, nil
		}
	}
	if token[0] == 'p' || token[0] == 'P' {
		return parsePiece(token[1:])
	}
	return Empty, errToken
}

// parsePiece reads what follows the p of a piece.
func parsePiece(text string) (Tile, error) {
	kindText, layersText, layered := strings.Cut(strings.ToLower(text), "x")
	if !layered {
		layersText = "1"
	}
	kind, _ := strconv.ParseUint(kindText, 10, 8)
	layers, _ := strconv.ParseUint(layersText, 10, 8)
	if kind < 1 || kind > MaxPieces || layers < 1 || layers > maxPieceLayers {
		return Empty, errToken
	}
	return PieceTile(int(kind), int(layers)), nil
}

// FromInts copies a board that your game already has. Each number is the value of a
// [Tile]: 0 for an empty cell, 1 to 9 for the plain colours, and so on.
//
//	b, err := match3.FromInts([][]int{{1, 2, 1}, {3, 1, 2}})
//
// [grid.Ints] converts the board back. Every error wraps [tilekit.ErrConfig], and names
// the first cell whose number is no tile, or the first row whose length differs. If the
// rows are not a rectangle of a size that a grid can have, it wraps [grid.ErrSize] too.
func FromInts(rows [][]int) (*Board, error) {
	b, err := layout.FromInts(rows, Tile.valid, "1 to 9 for a colour, or the value of another match3.Tile")
	return b, prefixed(err)
}

// Parse reads a board from text, one row a line. [Tile] lists the tokens, and
// [grid.Parse] describes the separators, the comments and the errors.
func Parse(text string) (*Board, error) {
	b, err := layout.Board(text, parseTileOrPowerUp)
	return b, prefixed(err)
}
