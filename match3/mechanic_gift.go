package match3

import (
	"fmt"

	"github.com/tilekit/tilekit/internal/codec"
)

// newGift makes the mechanic by which a game opens with specials.
func newGift(_ Config, params []byte) (Mechanic, error) {
	var p struct {
		Tiles []string `json:"tiles"`
	}
	if err := codec.Unmarshal(params, &p); err != nil {
		return Mechanic{}, err
	}
	gifts := make([]Tile, len(p.Tiles))
	for i, text := range p.Tiles {
		special, _ := parseTile("1" + text)
		if text == Rainbow.String() {
			special = Rainbow
		}
		if !special.special() {
			return Mechanic{}, fmt.Errorf("tiles[%d] is %.40q, but must be one of @ - | * ^", i, text)
		}
		gifts[i] = special
	}
	return Mechanic{Start: func(t *Turn) {
		for _, gift := range gifts {
			p, c, ok := drawPlain(t)
			if !ok {
				return
			}
			c.Tile = gift.WithColor(c.Tile.Color())
			t.Set(p, c)
		}
	}}, nil
}
