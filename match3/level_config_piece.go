package match3

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/internal/codec"
)

// A Piece is a kind of obstacle or collectible that a level defines. A piece never
// matches. A rainbow does not hit it, and a shuffle does not move it. It is removed when it
// loses its last layer or reaches an exit. That adds 1 to the count of its name (see
// [Game.Count]), and scores nothing.
type Piece struct {
	// Write Name in the layout to place an undamaged piece. A name consists of
	// a-z, 0-9, _ and -, and begins with a letter. It cannot be the text of a tile.
	Name string `json:"name"`
	// Layers is how many hits remove the piece: 1 to 5. 0 means 1.
	Layers int `json:"layers,omitzero"`
	// Falls makes the piece fall like a tile. The player can then swap it with a tile,
	// if that tile makes a match. Without Falls, the piece stands like a wall.
	Falls bool `json:"falls,omitzero"`
	// Exits makes the piece stop on the first exit that it reaches. It leaves the
	// board there, before the game looks for matches.
	Exits bool `json:"exits,omitzero"`
	// HitBy lists what takes a layer from the piece. With "match", a match next to the
	// piece hits it. With "blast", stripes, bombs, flyers, the hammer and a mechanic's
	// Strike hit it. A Mechanic's Hit is called for these hits only.
	HitBy []string `json:"hit_by,omitempty"`

	// Rows and Cols are the piece's size in cells: 1 to 4, where 0 means 1. The layout
	// has the name of a large piece in each of its cells. A round that hits any of those
	// cells takes one layer from the whole piece. A large piece cannot have Falls or
	// Exits, and no mechanic can spawn, spread or move it. See Game.Extent.
	Rows int `json:"rows,omitzero"`
	Cols int `json:"cols,omitzero"`
	// Color, if it is not 0, is the only colour whose matches hit the piece. HitBy must
	// have "match". Color does not affect blasts.
	Color int `json:"color,omitzero"`
	// Becomes lists up to 64 tokens. When the piece loses its last layer, each of its
	// cells is replaced by a random entry of the list. The new tile appears after the round's
	// blasts, and survives them. A piece that leaves by an exit becomes nothing.
	//
	// The draws follow the round's flyers. Pieces draw in the order in which the round hit
	// them, and a large piece's cells in reading order. Each cell draws IntN(len(Becomes)) if
	// there are several tokens. If the token needs a colour, it then draws one as a new tile does.
	//
	// A token is the text of a Tile other than a wall or a hole, or the name of a piece.
	// "?" is a plain tile of a random colour. "-", "|", "*" and "^" are specials of a
	// random colour, or without a colour in a level with PowerUps.
	//
	// To give a large piece more than five hits, let Becomes name only a second piece of
	// the same size.
	Becomes []string `json:"becomes,omitempty"`
	// StopsBlasts makes a row or column blast end at the piece, whether or not the
	// blast hits or removes it.
	StopsBlasts bool `json:"stops_blasts,omitzero"`
	// Endless makes a piece that never loses a layer. Instead, each hit adds 1 to the
	// count of its name, and is reported as an event of that name. An endless piece
	// needs HitBy, and cannot have Layers, Exits or Becomes.
	Endless bool `json:"endless,omitzero"`
}

// size returns the height and the width of a piece, in cells.
func (p *Piece) size() (rows, cols int) { return max(p.Rows, 1), max(p.Cols, 1) }

func (p *Piece) area() int { return max(p.Rows, 1) * max(p.Cols, 1) }

// needsVersion3 reports whether a piece has a key that version 2 of the save lacks.
func (p Piece) needsVersion3() bool {
	return p.Rows != 0 || p.Cols != 0 || p.Color != 0 || len(p.Becomes) > 0 || p.StopsBlasts || p.Endless
}

func (p *Piece) checkName(taken bool) error {
	if err := codec.CheckName(p.Name); err != nil {
		return fmt.Errorf("name: %w", err)
	}
	_, notTile := parseTile(p.Name)
	switch {
	case p.Name[0] < 'a' || notTile == nil:
		return fmt.Errorf("name: %q must begin with a letter, and not be the text of a tile", p.Name)
	case taken:
		return fmt.Errorf("name: %q is there twice", p.Name)
	}
	return nil
}

// checkKeys refuses a bad hit_by, and keys that do not go together.
func (p *Piece) checkKeys() error {
	for i, by := range p.HitBy {
		if by != "match" && by != "blast" || slices.Index(p.HitBy, by) < i {
			return fmt.Errorf(`hit_by[%d] is %.40q, but must be "match" or "blast", each at most once`, i, by)
		}
	}
	switch {
	case p.area() > 1 && p.Falls:
		return errors.New("falls: a piece of more than one cell cannot fall")
	case p.area() > 1 && p.Exits:
		return errors.New("exits: a piece of more than one cell cannot exit")
	case p.Color != 0 && !slices.Contains(p.HitBy, "match"):
		return errors.New(`color: a piece with a colour needs "match" in its hit_by`)
	case !p.Endless:
		return nil
	case len(p.HitBy) == 0:
		return errors.New(`endless: an endless piece counts its hits, so it needs "hit_by"`)
	case p.Layers != 0:
		return errors.New(`endless: an endless piece never loses a layer, so it cannot have "layers"`)
	case p.Exits:
		return errors.New(`endless: an endless piece is never removed, so it cannot have "exits"`)
	case len(p.Becomes) > 0:
		return errors.New(`endless: an endless piece is never removed, so it cannot have "becomes"`)
	}
	return nil
}
