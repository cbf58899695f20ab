package match3

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tilekit/tilekit/rng"
)

// parseTile reads one cell of the level's layout, or of its saved board.
func (c *Config) parseTile(text string) (Tile, error) {
	if len(c.Pieces) > 0 {
		if t, ok := c.Piece(strings.ToLower(text)); ok {
			return t, nil
		}
	}
	t, err := parseTileOrPowerUp(text)
	switch {
	case err != nil:
		return t, c.listOwnTiles(err)
	case t.isPowerUp() && !c.PowerUps: // the level's legend may give "!" another meaning
		return Empty, errors.New(`a special without a colour needs "power_ups": true`)
	case !c.allowsTile(t):
		return Empty, fmt.Errorf("the level has %d kinds of pieces", len(c.Pieces))
	}
	return t, nil
}

// listOwnTiles adds the level's own tiles to an error that lists the usual ones.
func (c *Config) listOwnTiles(err error) error {
	if c.PowerUps {
		err = fmt.Errorf("%w !- !| !* !^", err)
	}
	if len(c.Pieces) == 0 {
		return fmt.Errorf(`%w, or a name that is declared in "pieces"`, err)
	}
	return fmt.Errorf(`%w, or a name that is declared in "pieces" (%s)`, err, c.listPieces())
}

// tileText returns a tile as the level writes it. A piece with all its layers is its name.
func (c *Config) tileText(t Tile) string {
	if kind, layers := t.Piece(); kind != 0 && layers == max(c.Pieces[kind-1].Layers, 1) {
		return c.Pieces[kind-1].Name
	}
	return t.String()
}

// allowsTile reports whether t is a tile that the level can hold.
func (c *Config) allowsTile(t Tile) bool {
	kind, _ := t.Piece()
	return t.valid() && kind <= len(c.Pieces) && (c.PowerUps || !t.isPowerUp())
}

// A token names a tile that appears during play; see [Piece.Becomes].
type token struct {
	tile     Tile
	anyColor bool // the tile gets its colour when it appears; until then it has colour 1
}

// maxTokens is the most tokens in a piece's becomes, and the most entries in a spawn's table.
const maxTokens = 64

// parseToken reads a token. Its error begins with the quoted text.
func (c *Config) parseToken(text string) (token, error) {
	switch text {
	case "?":
		return token{tile: 1, anyColor: true}, nil
	case "-", "|", "*", "^":
		special, err := parseTile("1" + text)
		if c.PowerUps {
			return token{tile: PowerUp(special.Kind())}, err
		}
		return token{tile: special, anyColor: true}, err
	}
	t, err := c.parseTile(text)
	if text == "" || err == nil && (t == Wall || t == Hole) {
		err = errors.New("want a tile, a piece, or one of ? - | * ^, but no wall or hole")
	}
	if err != nil {
		return token{}, fmt.Errorf("%.70q: %w", text, err)
	}
	return token{tile: t}, nil
}

// withColor returns the token's tile. If the token leaves the colour open, the tile gets this one.
func (k token) withColor(color int) Tile {
	if k.anyColor {
		return k.tile.WithColor(color)
	}
	return k.tile
}

// tokenTile returns the token's tile. If the token leaves the colour open, it draws
// one as for a new tile.
func (c *Config) tokenTile(k token, src rng.Source) Tile {
	if !k.anyColor {
		return k.tile
	}
	return k.withColor(int(c.Rules.palette().Draw(src)))
}
