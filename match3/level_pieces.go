package match3

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/engine"
)

// A Piece is a kind of obstacle or collectible that a level defines. A piece never
// matches, and rainbows and shuffles leave it alone. It is removed when it loses its
// last layer or reaches an exit. That adds 1 to the count of its name, and scores nothing.
type Piece struct {
	// Name stands in the layout for the piece with all its layers. A name consists of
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
	// HitBy lists what takes a layer from the piece. "match" is a match that clears a
	// neighbouring tile. "blast" is a blast, the hammer or a mechanic's strike.
	// Nothing else hits the piece, so nothing else calls a Mechanic's Hit for it.
	HitBy []string `json:"hit_by,omitempty"`
}

// Piece returns the tile of the named piece, with all its layers.
func (c Config) Piece(name string) (Tile, bool) {
	kind := c.kindOf(name)
	if kind == 0 || kind > MaxPieces || uint(c.Pieces[kind-1].Layers) > maxPieceLayers {
		return Empty, false
	}
	return PieceTile(kind, max(c.Pieces[kind-1].Layers, 1)), true
}

// kindOf returns the kind of the named piece, or 0 if the level has no such piece.
func (c *Config) kindOf(name string) int {
	for i := range c.Pieces {
		if c.Pieces[i].Name == name {
			return i + 1
		}
	}
	return 0
}

// pieceOf returns the definition of the piece t, or the zero Piece if t is no piece.
func (c *Config) pieceOf(t Tile) Piece {
	if kind, _ := t.Piece(); kind != 0 {
		return c.Pieces[kind-1]
	}
	return Piece{}
}

// A pieceSet has bit k set for each kind k in it.
type pieceSet uint16

// has reports whether the kind of a piece is in the set. It must be given a piece.
func (s pieceSet) has(piece Tile) bool { return s>>(piece&colorBits)&1 != 0 }

// piecesWhere returns the kinds that pass a test.
func (c *Config) piecesWhere(test func(Piece) bool) (s pieceSet) {
	for i, p := range c.Pieces {
		if test(p) {
			s |= 1 << (i + 1)
		}
	}
	return s
}

func (l *level) resolvePieces() error {
	if len(l.Pieces) > MaxPieces {
		return engine.Invalid("pieces has %d kinds, but at most %d are allowed", len(l.Pieces), MaxPieces)
	}
	for i := range l.Pieces {
		p := &l.Pieces[i]
		p.Layers = cmp.Or(p.Layers, 1)
		if err := engine.InRange(fmt.Sprintf("pieces[%d].layers", i), p.Layers, 1, maxPieceLayers); err != nil {
			return err
		}
		if err := p.check(l.kindOf(p.Name) <= i); err != nil {
			return engine.Invalid("pieces[%d].%w", i, err)
		}
	}
	l.leaves = l.piecesWhere(func(p Piece) bool { return p.Exits })
	l.byMatch = l.piecesWhere(func(p Piece) bool { return slices.Contains(p.HitBy, "match") })
	l.byBlast = l.piecesWhere(func(p Piece) bool { return slices.Contains(p.HitBy, "blast") })
	return nil
}

func (p *Piece) check(nameTaken bool) error {
	if err := codec.CheckName(p.Name); err != nil {
		return fmt.Errorf("name: %w", err)
	}
	_, notTile := parseTile(p.Name)
	switch {
	case p.Name[0] < 'a' || notTile == nil:
		return fmt.Errorf("name: %q must begin with a letter, and not be the text of a tile", p.Name)
	case nameTaken:
		return fmt.Errorf("name: %q is there twice", p.Name)
	}
	for i, by := range p.HitBy {
		if by != "match" && by != "blast" || slices.Index(p.HitBy, by) < i {
			return fmt.Errorf(`hit_by[%d] is %.40q, but must be "match" or "blast", each at most once`, i, by)
		}
	}
	return nil
}

// parseTile reads a token of the level's layout, or of its saved board.
func (c *Config) parseTile(token string) (Tile, error) {
	if len(c.Pieces) > 0 {
		if t, ok := c.Piece(strings.ToLower(token)); ok {
			return t, nil
		}
	}
	t, err := parseTile(token)
	if err != nil {
		return t, fmt.Errorf(`%w, or a name that is declared in "pieces"`, err)
	}
	if !c.knows(t) {
		return Empty, fmt.Errorf("the level has %d kinds of pieces", len(c.Pieces))
	}
	return t, nil
}

// text returns a tile as the level writes it. A piece with all its layers is its name.
func (c *Config) text(t Tile) string {
	if kind, layers := t.Piece(); kind != 0 && layers == c.Pieces[kind-1].Layers {
		return c.Pieces[kind-1].Name
	}
	return t.String()
}

// knows reports whether t is a tile that the level can hold.
func (c *Config) knows(t Tile) bool {
	kind, _ := t.Piece()
	return t.valid() && kind <= len(c.Pieces)
}

// namePieces replaces tokens such as p1 in the resolved layout with the pieces' names.
func (l *level) namePieces() {
	if len(l.Pieces) == 0 {
		return
	}
	for row, text := range l.Layout {
		tokens := strings.Fields(text)
		for col, token := range tokens {
			if token != "?" {
				tokens[col] = l.text(l.frame.Board.Cells()[row*l.Cols+col])
			}
		}
		l.Layout[row] = strings.Join(tokens, " ")
	}
}
