package match3

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/engine"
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

// Piece returns the tile of the named piece, with all its layers.
func (c Config) Piece(name string) (Tile, bool) {
	kind := c.kindOf(name)
	if kind == 0 || kind > MaxPieces || uint(c.Pieces[kind-1].Layers) > maxPieceLayers {
		return Empty, false
	}
	return PieceTile(kind, max(c.Pieces[kind-1].Layers, 1)), true
}

// PieceName returns the name of the piece t, however many layers t has left. It returns ""
// if t is not one of the level's pieces.
func (c Config) PieceName(t Tile) string {
	if kind, _ := t.Piece(); kind != 0 && kind <= len(c.Pieces) {
		return c.Pieces[kind-1].Name
	}
	return ""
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

// listPieces returns a clause for an error that names the level's pieces.
func (c *Config) listPieces() string {
	if len(c.Pieces) == 0 {
		return "the level has no pieces"
	}
	var names []string
	for _, p := range c.Pieces {
		names = append(names, p.Name)
	}
	return "the level's pieces are " + strings.Join(names, ", ")
}

// A pieceSet has bit k set for each kind k in it.
type pieceSet uint16

// has reports whether the kind of a piece is in the set. It must be given a piece.
func (s pieceSet) has(piece Tile) bool { return s>>(piece&colorBits)&1 != 0 }

func (s pieceSet) hasKind(kind int) bool { return s>>kind&1 != 0 }

// piecesWhere returns the kinds that pass a test.
func (c *Config) piecesWhere(test func(Piece) bool) (s pieceSet) {
	for i, p := range c.Pieces {
		if test(p) {
			s |= 1 << (i + 1)
		}
	}
	return s
}

// size returns the height and the width of a piece, in cells.
func (p *Piece) size() (rows, cols int) { return max(p.Rows, 1), max(p.Cols, 1) }

func (p *Piece) area() int { return max(p.Rows, 1) * max(p.Cols, 1) }

// isLarge reports whether t is a piece of more than one cell.
func (c *Config) isLarge(t Tile) bool {
	kind, _ := t.Piece()
	return kind != 0 && c.Pieces[kind-1].area() > 1
}

// needsVersion3 reports whether a piece has a key that version 2 of the save lacks.
func (p Piece) needsVersion3() bool {
	return p.Rows != 0 || p.Cols != 0 || p.Color != 0 || len(p.Becomes) > 0 || p.StopsBlasts || p.Endless
}

const maxPieceSide = 4

func (l *level) resolvePieces() error {
	if len(l.Pieces) > MaxPieces {
		return engine.Invalid("pieces has %d kinds, but at most %d are allowed", len(l.Pieces), MaxPieces)
	}
	for i := range l.Pieces {
		p, key := &l.Pieces[i], fmt.Sprintf("pieces[%d].", i)
		if err := engine.InRange(key+"layers", cmp.Or(p.Layers, 1), 1, maxPieceLayers); err != nil {
			return fmt.Errorf(`%w: for more hits, let "becomes" name a second piece`, err)
		}
		if err := cmp.Or(
			engine.InRange(key+"rows", cmp.Or(p.Rows, 1), 1, maxPieceSide),
			engine.InRange(key+"cols", cmp.Or(p.Cols, 1), 1, maxPieceSide),
			engine.InRange(key+"color", cmp.Or(p.Color, 1), 1, MaxColors),
		); err != nil {
			return err
		}
		if err := cmp.Or(p.checkName(l.kindOf(p.Name) <= i), p.checkKeys()); err != nil {
			return engine.Invalid("%s%w", key, err)
		}
		if !p.Endless {
			p.Layers = cmp.Or(p.Layers, 1)
		}
	}
	for i := range l.Pieces { // a piece may become one that is listed after it
		if err := l.resolveBecomes(i + 1); err != nil {
			return engine.Invalid("pieces[%d].%w", i, err)
		}
	}
	l.leaves = l.piecesWhere(func(p Piece) bool { return p.Exits })
	l.byMatch = l.piecesWhere(func(p Piece) bool { return slices.Contains(p.HitBy, "match") })
	l.byBlast = l.piecesWhere(func(p Piece) bool { return slices.Contains(p.HitBy, "blast") })
	return nil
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

// resolveBecomes reads the tokens that a kind of piece becomes.
func (l *level) resolveBecomes(kind int) error {
	p := &l.Pieces[kind-1]
	if len(p.Becomes) > maxTokens {
		return fmt.Errorf("becomes has %d items, but at most %d are allowed", len(p.Becomes), maxTokens)
	}
	for i, text := range p.Becomes {
		k, err := l.parseToken(text)
		if err != nil {
			return fmt.Errorf("becomes[%d]: %w", i, err)
		}
		if next := l.pieceOf(k.tile); next.area() > 1 {
			rows, cols := next.size()
			if ownRows, ownCols := p.size(); rows != ownRows || cols != ownCols || len(p.Becomes) > 1 || next.Name == p.Name {
				return fmt.Errorf("becomes[%d]: %q is a large piece, so it must be the only token of another piece of %dx%d cells", i, next.Name, rows, cols)
			}
		}
		l.becomes[kind] = append(l.becomes[kind], k)
	}
	return nil
}

// checkLargePieces refuses a board on which a large piece is not a whole rectangle.
// In reading order, each cell of a large piece that no piece has claimed is a top left corner.
func (c *Config) checkLargePieces(b *Board) error {
	claimed := grid.New[bool](b.Rows(), b.Cols())
	for corner, t := range b.All() {
		if !c.isLarge(t) || claimed.At(corner) {
			continue
		}
		piece := c.pieceOf(t)
		rows, cols := piece.size()
		for i := range rows * cols {
			p := grid.Pos{Row: corner.Row + i/cols, Col: corner.Col + i%cols}
			if !b.Contains(p) {
				return fmt.Errorf("the %s at %v has %dx%d cells, which do not fit on the board from there", piece.Name, corner, rows, cols)
			}
			if b.At(p) != t || claimed.At(p) {
				return fmt.Errorf("the %s at %v has %dx%d cells, but lacks the one at %v: write %q in each of them", piece.Name, corner, rows, cols, p, c.text(t))
			}
			claimed.Set(p, true)
		}
	}
	return nil
}
