package match3

// A Cell is all that a [Game] has in one place.
type Cell struct {
	Tile Tile `json:"tile"`
	// Jelly is the layers under the tile, up to 9. One goes when a tile is
	// cleared on it. There is none under a wall or a hole.
	Jelly uint8 `json:"jelly,omitzero"`
	// Lock is the layers, up to 9, that hold a coloured tile in place.
	Lock uint8 `json:"lock,omitzero"`
	// Tag means what a level's mechanics make of it. It travels with its tile,
	// crate or piece, and goes when that goes.
	Tag uint8 `json:"tag,omitzero"`
}

// maxLayers is the most layers of jelly, and of a lock.
const maxLayers = 9

// tidy returns c without what its tile cannot have.
func (c Cell) tidy() Cell {
	c.Jelly, c.Lock = min(c.Jelly, maxLayers), min(c.Lock, maxLayers)
	switch {
	case c.Tile == Wall || c.Tile == Hole:
		return Cell{Tile: c.Tile}
	case c.Tile == Empty:
		return Cell{Jelly: c.Jelly}
	case c.Tile.Color() == 0:
		c.Lock = 0
	}
	return c
}
