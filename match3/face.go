package match3

// A field shows each cell by its face: one byte that says how the cell matches,
// falls and takes a hit. Most tiles are their own face. A locked tile and a
// piece show one of these stand-ins, which are no tiles, and their rider knows
// the rest.
//
// The faces are in an order that lets one comparison answer most questions:
//
//	00   01..09   11..59     60             80     90     91..99   a0..c0   d0
//	.    plain    specials   fallingPiece   hole   wall   locked   crates   fixedPiece
//	     '------------ loose -----------'          '----------- blocks -----------'
const (
	fallingPiece Tile = 0x60
	locked       Tile = Wall // plus the colour: a wall that matches
	fixedPiece   Tile = 0xd0
)

// loose reports whether a face swaps and falls.
func (t Tile) loose() bool { return t-1 < fallingPiece }

// free reports whether a face is a plain or a special tile without a lock.
func (t Tile) free() bool { return t-1 < fallingPiece-1 }

// blocks reports whether tiles rest on a face, and it shelters the cells below.
func (t Tile) blocks() bool { return t >= Wall }

// passable reports whether a tile can fall through a face.
func (t Tile) passable() bool { return t&^Hole == Empty }

// isTerrain reports whether a face is a hole or blocks.
func (t Tile) isTerrain() bool { return t >= Hole }

func (t Tile) isPlain() bool  { return t-1 < MaxColors }
func (t Tile) special() bool  { return t >= rowStripe && t < fallingPiece }
func (t Tile) isLocked() bool { return t > locked && t <= locked+MaxColors }
func (t Tile) isCrate() bool  { return t >= Wall+layer && t <= Wall+maxCrateLayers*layer }
func (t Tile) isPiece() bool  { return t == fallingPiece || t == fixedPiece }

// isTile reports whether a face is a plain or a special tile, locked or not.
func (t Tile) isTile() bool { return t.free() || t.isLocked() }
