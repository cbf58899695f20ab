package match3

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/engine"
)

// A Piece is a kind of obstacle or collectible that a level defines. It has no
// colour, and rainbows and shuffles leave it alone. One that goes, by its last
// layer or by an exit, adds 1 to the count of its name and scores nothing.
type Piece struct {
	// Name stands for the piece, with all its layers, in the layout. It is of
	// a-z, 0-9, _ and -, begins with a letter, and is not the text of a tile.
	Name string `json:"name"`
	// Layers is how many hits it takes: 1 to 5, or 0 for 1.
	Layers int `json:"layers,omitzero"`
	// Falls makes it fall, and swap with a tile that then lies in a match.
	// Otherwise it stands like a wall.
	Falls bool `json:"falls,omitzero"`
	// Exits makes it rest on the first exit that it reaches. It leaves from there
	// before matches are looked for.
	Exits bool `json:"exits,omitzero"`
	// HitBy lists what takes a layer: "match", when a neighbour is cleared in a
	// match, and "blast", which includes the hammer and a mechanic's strike.
	// Nothing else hits it, so a Mechanic's Hit hears of nothing else either.
	HitBy []string `json:"hit_by,omitempty"`
}

// Piece returns the tile of the piece that has a name, with all its layers.
func (c Config) Piece(name string) (Tile, bool) {
	kind := c.kindOf(name)
	if kind == 0 || kind > MaxPieces || uint(c.Pieces[kind-1].Layers) > maxPieceLayers {
		return Empty, false
	}
	return PieceTile(kind, max(c.Pieces[kind-1].Layers, 1)), true
}

// kindOf returns the kind of the piece that has a name, or 0.
func (c *Config) kindOf(name string) int {
	return 1 + slices.IndexFunc(c.Pieces, func(p Piece) bool { return p.Name == name })
}

// A pieceSet has bit k set for each kind k in it.
type pieceSet uint16

// has must be given a piece.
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

// text returns a tile as the level writes it: a whole piece has its name.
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

// namePieces writes whole pieces by their names in the resolved layout.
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
