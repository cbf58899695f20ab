package bot

import (
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// What things are worth, in points of score.
const (
	tileWorth  = 100     // a tile of a wanted colour
	layerWorth = 300     // of jelly, a crate or a wanted piece
	countWorth = 600     // one of a goal's count
	blockWorth = 60      // a layer of a lock or a piece that is only in the way
	stepWorth  = 250     // a cell on a wanted piece's way to an exit
	fuseWorth  = 3000    // a tag that is about to lose the game
	muchWork   = 4000    // with so much to do, a special has its full worth
	winWorth   = 1 << 55 // more than any score
)

// specialWorth leaves room for kinds that it does not know, which are worth nothing.
var specialWorth = [1 << 8]int64{
	match3.KindRowStripe: 280, match3.KindColumnStripe: 280, match3.KindBomb: 350, match3.KindFlyer: 350, match3.KindRainbow: 840,
}

// A judge says how near the positions of one level of match3 are to a win. It decides
// no move's outcome: it only gives credit for work that no goal has counted yet.
type judge struct {
	pieces []match3.Piece
	marks  bool            // a cell may have a lock or a tag
	fuses  bool            // the level's tags count down to a loss
	toExit *grid.Grid[int] // how far each cell is from leaving
}

func newJudge(g *match3.Game) *judge {
	cfg := g.Config()
	j := &judge{pieces: cfg.Pieces, toExit: grid.New[int](cfg.Rows, cfg.Cols)}
	j.fuses = slices.ContainsFunc(cfg.Mechanics, func(m match3.MechanicConfig) bool { return m.Name == "countdown" })
	j.marks = len(cfg.Locks) > 0 || len(cfg.Mechanics) > 0
	if exits := g.Exits(); len(exits) > 0 {
		j.measure(exits, cfg.Portals)
	}
	return j
}

// measure walks back from the exits, up the columns and through the portals. A cell
// that it does not reach is farther than any that it does.
func (j *judge) measure(exits []grid.Pos, portals []grid.Move) {
	way := grid.New[bool](j.toExit.Rows(), j.toExit.Cols())
	steps := 0
	for cells := exits; len(cells) > 0; steps++ {
		var before []grid.Pos
		for _, p := range cells {
			if !way.Contains(p) || way.At(p) {
				continue
			}
			way.Set(p, true)
			j.toExit.Set(p, steps)
			if i := slices.IndexFunc(portals, func(m grid.Move) bool { return m.To == p }); i >= 0 {
				before = append(before, portals[i].From)
			} else {
				before = append(before, p.Step(grid.Up))
			}
		}
		cells = before
	}
	for p, reached := range way.All() {
		if !reached {
			j.toExit.Set(p, steps)
		}
	}
}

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
	var wanted [match3.MaxPieces + 1]bool
	for _, c := range left.Counts {
		v -= countWorth * int64(c.Count)
		wanted[1+slices.IndexFunc(j.pieces, func(p match3.Piece) bool { return p.Name == c.Name })] = c.Count > 0
	}
	work := layerWorth*int64(left.Crates) - v
	if work == 0 {
		v, work = g.Score(), muchWork/2
	}
	crate := int64(blockWorth)
	if left.Crates > 0 || left.Jelly > 0 { // a crate may cover jelly
		crate = layerWorth
	}
	var specials int64
	for row := range j.toExit.Rows() {
		for col := range j.toExit.Cols() {
			p := grid.Pos{Row: row, Col: col}
			if j.marks {
				v -= j.hindrance(g.Cell(p))
			}
			t := g.At(p)
			if t <= match3.MaxColors {
				continue
			}
			switch kind, layers := t.Piece(); {
			case kind == 0:
				specials, v = specials+specialWorth[t.Kind()], v-crate*int64(t.Layers())
			case !wanted[kind]:
				v -= blockWorth * int64(layers)
			case j.pieces[kind-1].Exits:
				v -= stepWorth * int64(j.toExit.At(p))
			default:
				v -= layerWorth * int64(layers-1)
			}
		}
	}
	// Near the goal a special is better fired than kept. The moves that are left would
	// tell that too, but a bot that ignores them lets one run rate every move limit.
	return v + specials*min(work, muchWork)/muchWork
}

func (j *judge) hindrance(c match3.Cell) int64 {
	cost := blockWorth * int64(c.Lock)
	if j.fuses && c.Tag > 0 {
		cost += layerWorth + fuseWorth/int64(c.Tag)
	}
	return cost
}
