package bot

import (
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// What things are worth, in points of score.
const (
	tileValue    = 100     // a tile of a colour that a goal needs
	layerValue   = 300     // a layer of jelly, of a crate, or of a piece that a goal needs
	countValue   = 600     // one unit of a count that a goal needs
	blockerValue = 60      // a layer of a lock or a piece that is only in the way
	stepValue    = 250     // one cell on a needed piece's way to an exit
	fuseValue    = 3000    // a countdown tag that is about to lose the game
	winValue     = 1 << 55 // more than any score

	missingValue  = 300  // each piece that a goal needs and the board does not hold yet
	lastOneValue  = 9000 // having none of such a piece left; with n left, 1/(n+1) of this
	sideUnitValue = 200  // one unit of a mechanic's count that is not a goal
	maxSideUnits  = 8    // for each count, because a mechanic may store any number in one

	stripeValue      = 280
	maxSpecialsValue = 5 * stripeValue // of all specials together, or the bot would only collect them
	muchWork         = 4000            // with less than this left to do, specials are worth less
)

// specialValue has the value of each kind of special. All other kinds are worth 0.
var specialValue = [1 << 8]int64{
	match3.KindRowStripe: stripeValue, match3.KindColumnStripe: stripeValue,
	match3.KindBomb: 350, match3.KindFlyer: 350, match3.KindRainbow: 3 * stripeValue,
}

// An evaluator estimates how close a position of one match3 level is to a win. It does
// not predict what a move does. It only gives credit for work that no goal has counted yet.
type evaluator struct {
	pieces       []match3.Piece
	goalCounts   []match3.Tally
	hasExtras    bool            // a cell may have a lock or a tag
	hasCountdown bool            // a tag that reaches 0 loses the game
	exitDistance *grid.Grid[int] // for each cell

	start *match3.Game // the position in which the bot is choosing a move
}

func newEvaluator(g *match3.Game) *evaluator {
	cfg := g.Config()
	return &evaluator{
		pieces:       cfg.Pieces,
		goalCounts:   cfg.Goals.Counts,
		hasExtras:    len(cfg.Locks) > 0 || len(cfg.Mechanics) > 0,
		hasCountdown: slices.ContainsFunc(cfg.Mechanics, func(m match3.MechanicConfig) bool { return m.Name == "countdown" }),
		exitDistance: exitDistances(cfg.Rows, cfg.Cols, g.Exits(), cfg.Portals),
		start:        g,
	}
}

// kindOf returns the kind of the piece with this name, or 0 if there is no such piece.
func (e *evaluator) kindOf(name string) int {
	return 1 + slices.IndexFunc(e.pieces, func(p match3.Piece) bool { return p.Name == name })
}

// perKind holds a number for each kind of piece. Index 0 is for what is not a piece.
type perKind [match3.MaxPieces + 1]int64

// value is higher the closer g is to a win.
func (e *evaluator) value(g *match3.Game) int64 {
	switch g.Status() {
	case tilekit.Won:
		return winValue
	case tilekit.Lost, tilekit.Stuck:
		return -winValue
	}
	left := g.Goals()
	v := -left.Score - layerValue*int64(left.Jelly)
	for _, q := range left.Tiles {
		v -= tileValue * int64(q.Count)
	}
	var needed, onBoard perKind
	for _, c := range left.Counts {
		v -= countValue * int64(c.Count)
		needed[e.kindOf(c.Name)] += int64(c.Count)
	}
	work := layerValue*int64(left.Crates) - v
	if work == 0 {
		v, work = g.Score(), muchWork/2
	}
	crateValue := int64(blockerValue)
	if left.Crates > 0 || left.Jelly > 0 { // a crate may cover jelly
		crateValue = layerValue
	}
	var specials int64
	for row := range e.exitDistance.Rows() {
		for col := range e.exitDistance.Cols() {
			p := grid.Pos{Row: row, Col: col}
			var t match3.Tile
			if e.hasExtras {
				c := g.Cell(p)
				t, v = c.Tile, v-e.extrasCost(c)
			} else {
				t = g.At(p)
			}
			if t <= match3.MaxColors {
				continue
			}
			kind, layers := t.Piece()
			onBoard[kind]++
			switch {
			case kind == 0:
				specials, v = specials+specialValue[t.Kind()], v-crateValue*int64(t.Layers())
			case needed[kind] == 0:
				v -= blockerValue * int64(layers)
			case e.pieces[kind-1].Exits:
				v -= stepValue * int64(e.exitDistance.At(p))
			default:
				v -= layerValue * int64(layers-1)
			}
		}
	}
	v -= e.shortageCost(&needed, &onBoard)
	if needed[0] > 0 {
		v += e.sideProgress(g)
	}
	// Close to the goal, it is better to fire a special than to keep it. The moves left
	// would show that too, but the bots do not read them, so that one run rates every limit.
	return v + min(specials, maxSpecialsValue)*min(work, muchWork)/muchWork
}

// extrasCost returns the cost of a cell's lock and tag.
func (e *evaluator) extrasCost(c match3.Cell) int64 {
	cost := blockerValue * int64(c.Lock)
	if e.hasCountdown && c.Tag > 0 {
		cost += layerValue + fuseValue/int64(c.Tag)
	}
	return cost
}

// shortageCost makes pieces worth keeping while a goal needs more of them than the board
// holds, because new ones may only grow from those that are left. Pieces that fall are not
// kept: they can enter at a source, and a source may wait until they have gone.
func (e *evaluator) shortageCost(needed, onBoard *perKind) (cost int64) {
	for i := range e.pieces {
		if have, need := onBoard[i+1], needed[i+1]; need > have && !e.pieces[i].Falls {
			cost += missingValue*(need-have) + lastOneValue/(have+1)
		}
	}
	return cost
}

// sideProgress gives credit for what the mechanics have added, since e.start, to the counts
// that are not goals. Those are often the steps toward a count that is a goal.
func (e *evaluator) sideProgress(g *match3.Game) (credit int64) {
	for name, n := range g.Counts() {
		if e.kindOf(name) == 0 && !slices.ContainsFunc(e.goalCounts, func(t match3.Tally) bool { return t.Name == name }) {
			credit += sideUnitValue * min(max(int64(n)-int64(e.start.Count(name)), 0), maxSideUnits)
		}
	}
	return credit
}
