// Package board holds match3's working copy of a board, and the scans that find
// runs, squares and valid moves on it. It changes no cell by any rule.
//
// A [Board] stores one [Code] for each cell. The scans compare eight codes at a
// time, as eight_cells.go explains.
package board

// A Code is one byte that says how a cell matches, falls and takes a hit.
//
// Most tiles have the same value as their code. A locked tile and a piece do not:
// they have the code Locked, FallingPiece or FixedPiece, and the cell's [Extras]
// hold the rest.
//
// The codes are in an order that lets one comparison answer most questions:
//
//	00      01..09   10..59     60             80     90     91..99   a0..c0   d0
//	Empty   plain    specials   FallingPiece   Hole   Wall   Locked   crates   FixedPiece
//	        '---------- CanMove -----------'          '-------------- Blocks -------------'
type Code uint8

// The codes. A plain tile's code is its colour. The colour is also added to the
// code of a stripe, a bomb or a flyer that has one, and to Locked.
const (
	Empty        Code = 0x00
	RowStripe    Code = 0x10
	ColumnStripe Code = 0x20
	Bomb         Code = 0x30
	Rainbow      Code = 0x40
	Flyer        Code = 0x50
	FallingPiece Code = 0x60
	Hole         Code = 0x80
	Wall         Code = 0x90
	Locked       Code = Wall // with a colour, so it is a wall that can match
	FixedPiece   Code = 0xd0

	thinnestCrate Code = 0xa0
	thickestCrate Code = 0xc0

	// ColorBits are the bits of a code that hold its colour.
	ColorBits Code = 0x0f
)

// MaxColors is the highest colour.
const MaxColors = 9

// Color returns the colour of c, or 0 if c has none.
func (c Code) Color() Code { return c & ColorBits }

// WithoutColor returns c without its colour, such as Bomb for any bomb.
func (c Code) WithoutColor() Code { return c &^ ColorBits }

// CanMove reports whether c swaps and falls.
func (c Code) CanMove() bool { return c-1 < FallingPiece }

// Blocks reports whether tiles rest on c, so that c shelters the cells below.
func (c Code) Blocks() bool { return c >= Wall }

// IsPassable reports whether a tile can fall through c: it is empty or a hole.
func (c Code) IsPassable() bool { return c&^Hole == Empty }

// IsTerrain reports whether c is a hole or blocks.
func (c Code) IsTerrain() bool { return c >= Hole }

// IsPlain reports whether c is a plain tile without a lock.
func (c Code) IsPlain() bool { return c-1 < MaxColors }

// IsSpecial reports whether c is a special tile without a lock.
func (c Code) IsSpecial() bool { return c >= RowStripe && c < FallingPiece }

// IsFreeTile reports whether c is a plain or a special tile without a lock.
func (c Code) IsFreeTile() bool { return c-1 < FallingPiece-1 }

// IsLocked reports whether c is a tile with a lock.
func (c Code) IsLocked() bool { return c > Locked && c <= Locked+MaxColors }

// IsTile reports whether c is a plain or a special tile, with or without a lock.
func (c Code) IsTile() bool { return c.IsFreeTile() || c.IsLocked() }

// IsCrate reports whether c is a crate.
func (c Code) IsCrate() bool { return c >= thinnestCrate && c <= thickestCrate }

// IsPiece reports whether c is a piece.
func (c Code) IsPiece() bool { return c == FallingPiece || c == FixedPiece }

// Extras are the parts of a cell that move with its code.
type Extras struct {
	Diff      uint8 // the bits in which the tile's value differs from its code
	Lock, Tag uint8
	Exits     bool // the cell holds a piece that leaves by an exit
}
