package match3

import "github.com/tilekit/tilekit"

// finale is the Win of the mechanic that turns the moves left into stripes.
func finale(t *Turn) {
	if t.MovesLeft() == tilekit.Unlimited {
		return
	}
	stripes := [...]func(color int) Tile{RowStripe, ColumnStripe}
	for n := range t.MovesLeft().Count() {
		p, c, ok := drawPlain(t)
		if !ok {
			return
		}
		c.Tile = stripes[n%2](c.Tile.Color())
		t.Set(p, c)
		t.Strike(p)
	}
}
