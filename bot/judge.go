package bot

import (
	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/match3"
)

// What things are worth, in points of score.
const (
	tileWorth  = 100     // a tile of a wanted colour
	layerWorth = 300     // of jelly, a crate or a wanted piece
	blockWorth = 60      // a layer of a lock or a piece that is only in the way
	winWorth   = 1 << 55 // more than any score
)

// specialWorth leaves room for kinds that it does not know, which are worth nothing.
var specialWorth = [1 << 8]int64{
	match3.KindRowStripe: 140, match3.KindColumnStripe: 140, match3.KindBomb: 175, match3.KindFlyer: 175, match3.KindRainbow: 420,
}

// A judge says how near the positions of one level of match3 are to a win. It decides
// no move's outcome: it only gives credit for work that no goal has counted yet.
type judge struct{ cells *match3.Board }

func newJudge(g *match3.Game) *judge { return &judge{g.Board()} }

// value is higher the nearer g is to a win.
func (j *judge) value(g *match3.Game) int64 {
	switch g.Status() {
	case tilekit.Won:
		return winWorth
	case tilekit.Lost, tilekit.Stuck:
		return -winWorth
	}
	left := g.Goals()
	v := -left.Score - layerWorth*int64(left.Jelly)
	for _, q := range left.Tiles {
		v -= tileWorth * int64(q.Count)
	}
	if v == 0 && left.Crates == 0 {
		v = g.Score()
	}
	crate := int64(blockWorth)
	if left.Crates > 0 || left.Jelly > 0 { // a crate may cover jelly
		crate = layerWorth
	}
	for p := range j.cells.All() {
		if t := g.At(p); t > match3.MaxColors {
			v += specialWorth[t.Kind()] - crate*int64(t.Layers())
		}
	}
	return v
}
