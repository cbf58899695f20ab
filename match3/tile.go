package match3

import (
	"fmt"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// A Board is a grid of tiles.
type Board = grid.Grid[Tile]

// A Tile is what a cell holds. Tile(1) to Tile(9) are the plain colours. Constants and
// constructors give the other tiles:
//
//	text          tile          value
//	.             Empty         0
//	3             Tile(3)       the colour
//	3-            RowStripe     0x10 + the colour
//	3|            ColumnStripe  0x20 + the colour
//	3*            Bomb          0x30 + the colour
//	@             Rainbow       0x40
//	3^            Flyer         0x50 + the colour
//	!- !| !* !^   PowerUp       0x10, 0x20, 0x30, 0x50
//	_             Hole          0x80
//	#             Wall          0x90
//	c1..c3        Crate         0xa0, 0xb0, 0xc0
//	p2 p2x3       PieceTile     0xa0 + 0x10 x the layers + the kind
//
// Any other byte is not a tile, and cannot be marshalled. Flyers, power-ups and pieces
// play only in a [Game]. The rule functions treat them as walls, and leave them where they
// are. They do the same with a byte that is not a tile.
type Tile uint8

// These tiles have no colour. Holes, walls and crates are called terrain. Terrain never
// moves, swaps or matches, and it interrupts a run.
const (
	Empty   Tile = 0
	Rainbow Tile = 0x40 // clears a whole colour
	Hole    Tile = 0x80 // tiles fall through it
	Wall    Tile = 0x90 // tiles rest on it
)

// MaxColors is the most colours that a game can have.
const MaxColors = 9

// MaxPieces is the most kinds of [Piece] that a level can have.
const MaxPieces = 12

const (
	colorBits    = Tile(board.ColorBits)
	rowStripe    = Tile(board.RowStripe)
	columnStripe = Tile(board.ColumnStripe)
	bomb         = Tile(board.Bomb)
	flyer        = Tile(board.Flyer)

	layer   Tile = 0x10 // what each layer adds to a crate or a piece
	noPiece Tile = 0xa0 // a piece is this, plus its layers and its kind

	maxCrateLayers = 3
	maxPieceLayers = 5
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

// Flyer returns the special that hits its four neighbours, and flies to one more cell.
// It panics unless color is between 1 and [MaxColors].
func Flyer(color int) Tile { return flyer | plain(color) }

// PowerUp returns a stripe, a bomb or a flyer without a colour, for a level with
// [Config.PowerUps]. Such a special never matches and cannot have a lock. PowerUp panics
// unless kind is [KindRowStripe], [KindColumnStripe], [KindBomb] or [KindFlyer].
func PowerUp(kind Kind) Tile {
	for _, special := range specials {
		if special.Kind() == kind {
			return special
		}
	}
	panic(fmt.Sprintf("match3: a power-up is a stripe, a bomb or a flyer, not the kind %v", kind))
}

// specials are the specials that can have a colour, in the order of their suffixes.
var specials = [len(suffixes)]Tile{rowStripe, columnStripe, bomb, flyer}

func plain(color int) Tile {
	if color < 1 || color > MaxColors {
		panic(fmt.Sprintf("match3: colour %d is not between 1 and %d", color, MaxColors))
	}
	return Tile(color)
}

// Crate returns a wall that can be broken. It loses one layer in each round in which a
// blast hits it or a tile next to it is matched. Crate panics unless layers is 1, 2 or 3.
func Crate(layers int) Tile {
	if layers < 1 || layers > maxCrateLayers {
		panic(fmt.Sprintf("match3: a crate has 1 to %d layers, not %d", maxCrateLayers, layers))
	}
	return Wall + Tile(layers)*layer
}

// PieceTile returns one of a level's pieces: kind 1 is the first of its Pieces.
// It panics unless kind is between 1 and [MaxPieces], and layers between 1 and 5.
func PieceTile(kind, layers int) Tile {
	if kind < 1 || kind > MaxPieces || layers < 1 || layers > maxPieceLayers {
		panic(fmt.Sprintf("match3: a piece has a kind from 1 to %d and 1 to %d layers, not kind %d and %d layers",
			MaxPieces, maxPieceLayers, kind, layers))
	}
	return noPiece + Tile(layers)*layer + Tile(kind)
}

// A Kind is a tile without its colour or its layers.
type Kind uint8

// The kinds of tile. Stripes, bombs, rainbows and flyers are the specials.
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
	KindFlyer
	KindPiece
)

var kinds = codec.Enum[Kind]{Type: "Kind", Names: []string{
	"empty", "plain", "row-stripe", "column-stripe", "bomb", "rainbow", "hole", "wall", "crate", "flyer", "piece",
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

// Kind returns the kind of t. It returns KindWall for a byte that is not a tile.
func (t Tile) Kind() Kind {
	low := t & colorBits
	switch colorFits := low <= MaxColors; {
	case t == Empty:
		return KindEmpty
	case t < Rainbow && colorFits:
		return KindPlain + Kind(t>>4)
	case t == Rainbow:
		return KindRainbow
	case t.withoutColor() == flyer && colorFits:
		return KindFlyer
	case t == Hole:
		return KindHole
	case low == 0 && board.Code(t).IsCrate():
		return KindCrate
	case t.isPiece():
		return KindPiece
	}
	return KindWall
}

// Color returns the colour of a plain tile, a stripe, a bomb or a flyer. It returns 0
// for a power-up and for any other tile.
func (t Tile) Color() int {
	if !t.Movable() {
		return 0
	}
	return int(t & colorBits)
}

// WithColor returns a tile of t's kind in another colour, or t if t has no colour.
// It panics unless color is between 1 and [MaxColors].
func (t Tile) WithColor(color int) Tile {
	recolored := t.withoutColor() | plain(color)
	if t.Color() == 0 {
		return t
	}
	return recolored
}

// Layers returns the layers of a crate, and 0 for any other tile. For the layers of a
// piece, call [Tile.Piece].
func (t Tile) Layers() int {
	if t.Kind() != KindCrate {
		return 0
	}
	return int((t - Wall) / layer)
}

// Piece returns the kind and the layers of a piece, as given to [PieceTile]. It returns
// two zeros for any other tile. [Config.PieceName] returns the piece's name.
func (t Tile) Piece() (kind, layers int) {
	if !t.isPiece() {
		return 0, 0
	}
	return int(t & colorBits), int((t - noPiece) / layer)
}

// Movable reports whether t is a plain or a special tile. Such a tile swaps and falls,
// unless it is locked. Movable is false for every piece, even one that falls; see
// [Turn.CanMove].
func (t Tile) Movable() bool {
	k := t.Kind()
	return k >= KindPlain && k <= KindRainbow || k == KindFlyer
}

func (t Tile) isPowerUp() bool { return t&colorBits == 0 && t != Rainbow && board.Code(t).IsSpecial() }

func (t Tile) isPiece() bool { return t.withoutColor() > noPiece && t&colorBits-1 < MaxPieces }

func (t Tile) valid() bool { return t == Wall || t.Kind() != KindWall }

// isClassic reports whether the rule functions know t.
func (t Tile) isClassic() bool {
	k := t.Kind()
	return k <= KindCrate && (k != KindWall || t == Wall) && !t.isPowerUp()
}

// withoutColor returns t without its colour.
func (t Tile) withoutColor() Tile { return t &^ colorBits }

// withoutLayer returns what a hit leaves of a crate or a piece.
func (t Tile) withoutLayer() Tile {
	if _, layers := t.Piece(); layers == 1 || t.Layers() == 1 {
		return Empty
	}
	return t - layer
}

// A pieceSet has bit k set for each kind k in it.
type pieceSet uint16

// has reports whether the kind of a piece is in the set. The tile must be a piece.
func (s pieceSet) has(piece Tile) bool { return s>>(piece&colorBits)&1 != 0 }

func (s pieceSet) hasKind(kind int) bool { return s>>kind&1 != 0 }
