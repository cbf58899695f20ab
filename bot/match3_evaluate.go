package bot

import (
	"slices"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// What things are worth, in points of score.
const (
	tileValue    = 100     // a tile of a colour that a goal needs
	layerValue   = 300     // a layer that a goal needs: of jelly, a lock, a crate or a piece
	countValue   = 600     // one unit of a count that a goal needs
	blockerValue = 60      // a layer of a lock, a crate or a piece that is only in the way
	fuseValue    = 3000    // a countdown tag that is about to lose the game
	winValue     = 1 << 55 // more than any score

	sideUnitValue = 200 // one unit of a mechanic's count that is not a goal
	maxSideUnits  = 8   // for each count, because a mechanic may store any number in one

	stripeValue      = 280
	bombValue        = 350
	maxSpecialsValue = 6 * bombValue // of all specials together, or the bot would only collect them
	muchWork         = 4000          // with less than this left to do, specials are worth less
)

// specialValue has the value of each kind of special. All other kinds are worth 0.
var specialValue = [1 << 8]int64{
	match3.KindRowStripe: stripeValue, match3.KindColumnStripe: stripeValue,
	match3.KindBomb: bombValue, match3.KindFlyer: bombValue, match3.KindRainbow: 3 * stripeValue,
}

// An evaluator estimates how close a position of one match3 level is to a win. It does
// not predict what a move does. It only gives credit for work that no goal has counted yet.
type evaluator struct {
	rows, cols   int
	mayHaveLocks bool // the level has locks, or a mechanic that could add them
	hasCountdown bool // a tag that reaches 0 loses the game
	pieces       pieceEvaluator

	start       *match3.Game // the position in which the bot is choosing a move
	readsExtras bool         // locks or tags matter in start
}

// startFrom prepares e for the positions that follow from g.
func (e *evaluator) startFrom(g *match3.Game) {
	if e.start == nil {
		cfg := g.Config()
		*e = evaluator{
			rows: cfg.Rows, cols: cfg.Cols,
			mayHaveLocks: len(cfg.Locks) > 0 || len(cfg.Mechanics) > 0,
			hasCountdown: slices.ContainsFunc(cfg.Mechanics, func(m match3.MechanicConfig) bool { return m.Name == "countdown" }),
			pieces:       newPieceEvaluator(cfg, g.Exits()),
		}
	}
	e.start = g
	e.readsExtras = e.hasCountdown || e.mayHaveLocks && e.hasLock(g) // Game.Cell is much slower than Game.At
	e.pieces.setCosts(g.Goals())
}

func (e *evaluator) hasLock(g *match3.Game) bool {
	for row := range e.rows {
		for col := range e.cols {
			if g.Cell(grid.Pos{Row: row, Col: col}).Lock > 0 {
				return true
			}
		}
	}
	return false
}

// value is higher the closer g is to a win.
func (e *evaluator) value(g *match3.Game) int64 {
	switch g.Status() {
	case tilekit.Won:
		return winValue
	case tilekit.Lost, tilekit.Stuck:
		return -winValue
	}
	left := g.Goals()
	board := e.readBoard(g)

	work := left.Score + layerValue*int64(left.Jelly+left.Locks)
	for _, q := range left.Tiles {
		work += tileValue * int64(q.Count)
	}
	for _, c := range left.Counts {
		work += countValue * int64(c.Count)
	}
	v := -work - board.extrasCost - crateLayerCost(left)*board.crateLayers - e.pieces.cost(left.Counts) + e.sideProgress(g, left.Counts)

	// v already counts the crates and the pieces to clear, as costs of the board. Add them
	// to work too. If no work is left, play for score.
	if work += layerValue*int64(left.Crates) + countValue*e.pieces.leftToClear(); work == 0 {
		v, work = v+g.Score(), muchWork/2
	}
	// Close to the goal, it is better to fire a special than to keep it. The moves left
	// would show that too, but the bots do not read them, so that one run rates every limit.
	return v + min(board.specials, maxSpecialsValue)*min(work, muchWork)/muchWork
}

// boardTotals sums up all that is on a board, apart from its pieces.
type boardTotals struct {
	specials    int64 // their value
	extrasCost  int64 // of the locks and tags
	crateLayers int64
}

// readBoard reads each cell once. It passes the pieces on to e.pieces.
func (e *evaluator) readBoard(g *match3.Game) (total boardTotals) {
	e.pieces.reset()
	for row := range e.rows {
		for col := range e.cols {
			p := grid.Pos{Row: row, Col: col}
			var t match3.Tile
			if e.readsExtras {
				c := g.Cell(p)
				t, total.extrasCost = c.Tile, total.extrasCost+e.extrasCost(c)
			} else {
				t = g.At(p)
			}
			if t <= match3.MaxColors { // empty or plain
				continue
			}
			switch kind := t.Kind(); kind {
			case match3.KindPiece:
				e.pieces.add(g, p, t)
			case match3.KindCrate:
				total.crateLayers += int64(t.Layers())
			default:
				total.specials += specialValue[kind]
			}
		}
	}
	return total
}

// extrasCost returns the cost of a cell's lock and tag.
func (e *evaluator) extrasCost(c match3.Cell) int64 {
	cost := blockerValue * int64(c.Lock)
	if e.hasCountdown && c.Tag > 0 {
		cost += layerValue + fuseValue/int64(c.Tag)
	}
	return cost
}

func crateLayerCost(left match3.Goals) int64 {
	if left.Crates > 0 || left.Jelly > 0 { // a crate may cover jelly
		return layerValue
	}
	return blockerValue
}

// sideProgress gives credit for what the mechanics have added, since e.start, to the counts
// that are not goals. Those are often the steps toward a count that is a goal. left is what
// remains of the goals on counts.
func (e *evaluator) sideProgress(g *match3.Game, left []match3.Tally) (credit int64) {
	if !slices.ContainsFunc(left, func(t match3.Tally) bool { return t.Count > 0 }) {
		return 0
	}
	for name, n := range g.Counts() {
		isGoal := slices.ContainsFunc(left, func(t match3.Tally) bool { return t.Name == name })
		if !isGoal && !isBookkeeping(name) && e.pieces.named(name) == nil {
			credit += sideUnitValue * min(max(int64(n)-int64(e.start.Count(name)), 0), maxSideUnits)
		}
	}
	return credit
}

// isBookkeeping reports whether a count only records what a standard mechanic has sent in.
func isBookkeeping(name string) bool {
	return strings.HasPrefix(name, "drop ") || strings.HasPrefix(name, "spawn ")
}
