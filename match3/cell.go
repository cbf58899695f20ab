package match3

// A Cell is everything that a [Game] has in one place of its board.
type Cell struct {
	Tile Tile `json:"tile"`
	// Jelly is the number of layers under the tile, up to 9. The cell loses one layer
	// when a tile is cleared on it. There is no jelly under a wall or a hole.
	Jelly uint8 `json:"jelly,omitzero"`
	// Lock is the number of layers, up to 9, that hold a coloured tile in place.
	Lock uint8 `json:"lock,omitzero"`
	// Tag is a number for the level's mechanics. It moves with its tile, crate or
	// piece, and is removed with it.
	Tag uint8 `json:"tag,omitzero"`
	// Floor is another number for the mechanics. It stays on its cell, whatever stands
	// there. Only a level with Config.Floors has floors, and a hole has none.
	Floor uint8 `json:"floor,omitzero"`
}

// maxLayers is the most layers that jelly or a lock can have.
const maxLayers = 9

// normalized returns c without the parts that its tile cannot have.
func (c Cell) normalized() Cell {
	c.Jelly, c.Lock = min(c.Jelly, maxLayers), min(c.Lock, maxLayers)
	switch {
	case c.Tile == Hole:
		return Cell{Tile: Hole}
	case c.Tile == Wall:
		return Cell{Tile: Wall, Floor: c.Floor}
	case c.Tile == Empty:
		return Cell{Jelly: c.Jelly, Floor: c.Floor}
	case c.Lock > 0 && c.Tile.Color() == 0:
		c.Lock = 0
	}
	return c
}

func (c Cell) isUnlockedPlain() bool { return c.Tile >= 1 && c.Tile <= MaxColors && c.Lock == 0 }
