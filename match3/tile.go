package match3

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// A Board is a grid of tiles.
type Board = grid.Grid[Tile]

// A Tile is what a cell holds. Tile(1) to Tile(9) are the plain colours; the
// constants and constructors below give the rest.
//
//	text     tile          value
//	.        Empty         0
//	3        Tile(3)       the colour
//	3-       RowStripe     0x10 + the colour
//	3|       ColumnStripe  0x20 + the colour
//	3*       Bomb          0x30 + the colour
//	@        Rainbow       0x40
//	_        Hole          0x80
//	#        Wall          0x90
//	c1..c3   Crate         0xa0, 0xb0, 0xc0
//
// Any other byte is no tile. The rules take it for a wall and leave it where it
// is, and it cannot be marshalled.
type Tile uint8

// The tiles that have no colour, apart from crates. Holes, walls and crates are
// terrain: they never move, swap or match, and they break a run.
const (
	Empty   Tile = 0
	Rainbow Tile = 0x40 // clears a whole colour
	Hole    Tile = 0x80 // tiles fall through it
	Wall    Tile = 0x90 // tiles rest on it
)

// MaxColors is the most colours that a game can have.
const MaxColors = 9

const (
	colorBits    Tile = 0x0f
	rowStripe    Tile = 0x10
	columnStripe Tile = 0x20
	bomb         Tile = 0x30
	crateLayer   Tile = 0x10 // a crate is Wall plus this for each layer
	maxLayers         = 3
)

// RowStripe returns the special that clears its row.
// It panics unless color is between 1 and [MaxColors].
func RowStripe(color int) Tile { return rowStripe | plain(color) }

// ColumnStripe returns the special that clears its column.
// It panics unless color is between 1 and [MaxColors].
func ColumnStripe(color int) Tile { return columnStripe | plain(color) }

// Bomb returns the special that clears the 3x3 cells around it.
// It panics unless color is between 1 and [MaxColors].
func Bomb(color int) Tile { return bomb | plain(color) }

func plain(color int) Tile {
	if color < 1 || color > MaxColors {
		panic(fmt.Sprintf("match3: colour %d is not between 1 and %d", color, MaxColors))
	}
	return Tile(color)
}

// Crate returns a crate: a wall that loses a layer in each round in which it is
// blasted or is next to a matched tile. It panics unless layers is 1, 2 or 3.
func Crate(layers int) Tile {
	if layers < 1 || layers > maxLayers {
		panic(fmt.Sprintf("match3: a crate has 1 to %d layers, not %d", maxLayers, layers))
	}
	return Wall + Tile(layers)*crateLayer
}

// A Kind is a tile without its colour or its layers.
type Kind uint8

// The kinds of tile. Stripes, bombs and rainbows are the specials.
const (
	KindEmpty Kind = iota
	KindPlain
	KindRowStripe
	KindColumnStripe
	KindBomb
	KindRainbow
	KindHole
	KindWall
	KindCrate
)

var kinds = codec.Enum[Kind]{Type: "Kind", Names: []string{
	"empty", "plain", "row-stripe", "column-stripe", "bomb", "rainbow", "hole", "wall", "crate",
}}

// String returns the kind's name, such as "plain" or "row-stripe".
func (k Kind) String() string { return kinds.String(k) }

// MarshalText returns the kind's name.
func (k Kind) MarshalText() ([]byte, error) {
	text, err := kinds.Marshal(k)
	return text, prefixed(err)
}

// UnmarshalText reads a kind's name, in either letter case.
func (k *Kind) UnmarshalText(text []byte) error { return prefixed(kinds.Unmarshal(k, text)) }

// Kind returns what sort of tile t is.
func (t Tile) Kind() Kind {
	switch color := t & colorBits; {
	case t == Empty:
		return KindEmpty
	case t < Rainbow && color >= 1 && color <= MaxColors:
		return KindPlain + Kind(t>>4)
	case t == Rainbow:
		return KindRainbow
	case t == Hole:
		return KindHole
	case color == 0 && t > Wall && t <= Wall+maxLayers*crateLayer:
		return KindCrate
	}
	return KindWall
}

// Color returns the colour of a plain tile, a stripe or a bomb, and 0 for any
// other tile.
func (t Tile) Color() int {
	if !t.Movable() {
		return 0
	}
	return int(t & colorBits)
}

// Layers returns the layers of a crate, and 0 for any other tile.
func (t Tile) Layers() int {
	if t.Kind() != KindCrate {
		return 0
	}
	return int((t - Wall) / crateLayer)
}

// Movable reports whether t swaps and falls: whether it is plain or special.
func (t Tile) Movable() bool {
	k := t.Kind()
	return k >= KindPlain && k <= KindRainbow
}

func (t Tile) valid() bool { return t == Wall || t.Kind() != KindWall }

// These are quicker than Kind, and right for valid tiles.
func (t Tile) loose() bool    { return t-1 < Rainbow }
func (t Tile) special() bool  { return t >= rowStripe && t <= Rainbow }
func (t Tile) passable() bool { return t&^Hole == Empty }
func (t Tile) blocks() bool   { return t >= Wall }

// suffixes follow the colour in the text of a stripe or a bomb, in their order.
const suffixes = "-|*"

// String returns the tile as board text, or "Tile(n)" for a byte that is no tile.
func (t Tile) String() string {
	switch k := t.Kind(); {
	case !t.valid():
		return fmt.Sprintf("Tile(%d)", uint8(t))
	case k == KindPlain:
		return strconv.Itoa(t.Color())
	case k == KindCrate:
		return "c" + strconv.Itoa(t.Layers())
	case t.Color() != 0:
		return strconv.Itoa(t.Color()) + string(suffixes[k-KindRowStripe])
	case k == KindRainbow:
		return "@"
	case k == KindHole:
		return "_"
	case k == KindWall:
		return "#"
	}
	return "."
}

// MarshalText returns the tile as board text.
func (t Tile) MarshalText() ([]byte, error) {
	if !t.valid() {
		return nil, fmt.Errorf("match3: %v is no tile", t)
	}
	return []byte(t.String()), nil
}

// UnmarshalText reads a tile's text, in either letter case. Its error wraps
// [grid.ErrSyntax].
func (t *Tile) UnmarshalText(text []byte) error { return codec.Tile("match3", t, text, parseTile) }

// UnmarshalJSON reads a tile's text from a JSON string, or a colour from a number.
func (t *Tile) UnmarshalJSON(data []byte) error { return codec.Scalar(data, t) }

var errToken = errors.New("want a colour 1 to 9, alone or with -, | or * after it, or one of . @ _ # c1 c2 c3")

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
			return Tile(i+1)<<4 | color, nil
		}
	}
	return Empty, errToken
}

// Parse reads a board from text, one row a line. [Tile] lists the tokens, and
// [grid.Parse] describes the separators, the comments and the errors.
func Parse(text string) (*Board, error) {
	b, err := grid.Parse(text, parseTile)
	return b, prefixed(err)
}
