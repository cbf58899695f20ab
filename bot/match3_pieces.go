package bot

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// What pieces are worth, in points of score.
const (
	damageValue  = layerValue - blockerValue // a layer of a needed piece, on top of its cost as a blocker
	stepValue    = 250                       // one cell on a needed piece's way to an exit
	missingValue = 300                       // each piece that a goal needs and the board does not hold yet
	lastOneValue = 9000                      // having none of such a piece left; with n left, 1/(n+1) of this
)

// A pieceEvaluator is the part of an evaluator that rates a level's pieces. For each
// position, call reset, then add for each cell that has a piece, and then cost.
type pieceEvaluator struct {
	kinds        []pieceKind     // kind k is at index k-1
	exitDistance *grid.Grid[int] // for each cell
	farthest     int64           // the largest exitDistance
}

// A pieceKind is one of a level's kinds of piece.
type pieceKind struct {
	match3.Piece
	cells      int64
	outcomes   []match3.Tile // the tiles of Becomes
	toClear    bool          // the goal "clear" names it
	arrivesNew bool          // more can come although none is on the board

	// These depend on the goals that are left. See setCosts.
	counted   bool  // a goal needs more of its count
	opens     bool  // it can become a piece or a crate that a goal needs
	layerCost int64 // of each layer of a piece on the board
	baseCost  int64 // of a piece on the board, besides its layers

	// These describe the position that was read last.
	layers   int64   // of all pieces together
	progress []int64 // for each piece, how close it is to being removed
}

func newPieceEvaluator(cfg match3.Config, exits []grid.Pos) pieceEvaluator {
	e := pieceEvaluator{kinds: make([]pieceKind, len(cfg.Pieces))}
	if len(cfg.Pieces) == 0 {
		return e
	}
	e.exitDistance = exitDistances(cfg.Rows, cfg.Cols, exits, cfg.Portals)
	e.farthest = int64(slices.Max(e.exitDistance.Cells()))
	for i, p := range cfg.Pieces {
		p.Layers = max(p.Layers, 1)
		e.kinds[i] = pieceKind{
			Piece: p, cells: int64(max(p.Rows, 1) * max(p.Cols, 1)),
			toClear: slices.Contains(cfg.Goals.Clear, p.Name), arrivesNew: p.Falls || p.Endless,
		}
	}
	for i, p := range cfg.Pieces {
		for _, token := range p.Becomes {
			t, isName := cfg.Piece(token)
			if !isName {
				_ = t.UnmarshalText([]byte(token)) // a token such as "?" leaves t Empty
			}
			if child := e.kindOf(t); child != nil {
				child.arrivesNew = true
			}
			e.kinds[i].outcomes = append(e.kinds[i].outcomes, t)
		}
	}
	return e
}

// kindOf returns the kind of a tile, or nil if the tile is not a piece.
func (e *pieceEvaluator) kindOf(t match3.Tile) *pieceKind {
	if kind, _ := t.Piece(); kind != 0 {
		return &e.kinds[kind-1]
	}
	return nil
}

// named returns the kind with this name, or nil if there is none.
func (e *pieceEvaluator) named(name string) *pieceKind {
	for i := range e.kinds {
		if e.kinds[i].Name == name {
			return &e.kinds[i]
		}
	}
	return nil
}

// setCosts sets what a piece of each kind costs while it is on the board. That includes the
// cost of what it becomes, or the bot would avoid breaking an egg that holds a stone.
func (e *pieceEvaluator) setCosts(left match3.Goals) {
	for i := range e.kinds {
		k := &e.kinds[i]
		k.counted = slices.ContainsFunc(left.Counts, func(t match3.Tally) bool { return t.Name == k.Name && t.Count > 0 })
		k.opens, k.layerCost, k.baseCost = false, 0, 0
	}
	for range e.kinds { // each pass follows one more step of Becomes
		for i := range e.kinds {
			k := &e.kinds[i]
			k.baseCost, k.opens = e.outcomeCost(k, left)
			if k.layerCost = blockerValue; k.opens {
				k.layerCost = layerValue
			}
			if k.toClear {
				k.baseCost += countValue + e.removalWork(k)
			}
		}
	}
}

// outcomeCost returns the mean cost of what a piece becomes, and whether a goal needs any of that.
func (e *pieceEvaluator) outcomeCost(k *pieceKind, left match3.Goals) (cost int64, needed bool) {
	for _, t := range k.outcomes {
		if child := e.kindOf(t); child != nil {
			_, layers := t.Piece()
			cost += (child.baseCost + child.layerCost*int64(layers)) * k.cells / child.cells
			needed = needed || child.counted || child.opens
		} else if t.Layers() > 0 {
			cost += crateLayerCost(left) * int64(t.Layers()) * k.cells
			needed = needed || left.Crates > 0
		}
	}
	return cost / int64(max(len(k.outcomes), 1)), needed
}

// removalWork returns the most progress that one piece can have: all layers but one are
// gone, and it is at an exit.
func (e *pieceEvaluator) removalWork(k *pieceKind) int64 {
	work := damageValue * int64(k.Layers-1)
	if k.Exits {
		work += stepValue * e.farthest
	}
	return work
}

func (e *pieceEvaluator) reset() {
	for i := range e.kinds {
		k := &e.kinds[i]
		k.layers, k.progress = 0, k.progress[:0]
	}
}

// add records the piece t at p. It records a large piece only for its top left cell.
func (e *pieceEvaluator) add(g *match3.Game, p grid.Pos, t match3.Tile) {
	kind, layers := t.Piece()
	k := &e.kinds[kind-1]
	if k.cells > 1 {
		if first, _ := g.Extent(p); first != p {
			return
		}
	}
	progress := damageValue * int64(k.Layers-layers)
	if k.Exits {
		progress += stepValue * (e.farthest - int64(e.exitDistance.At(p)))
	}
	k.layers, k.progress = k.layers+int64(layers), append(k.progress, progress)
}

// leftToClear returns how many pieces the goal "clear" still has to remove.
func (e *pieceEvaluator) leftToClear() (n int64) {
	for i := range e.kinds {
		if k := &e.kinds[i]; k.toClear {
			n += int64(len(k.progress))
		}
	}
	return n
}

// cost returns the cost of the pieces that were added. left is what remains of the goals
// on counts.
func (e *pieceEvaluator) cost(left []match3.Tally) (cost int64) {
	for i := range e.kinds {
		k := &e.kinds[i]
		cost += k.baseCost*int64(len(k.progress)) + k.layerCost*k.layers
		if k.toClear {
			cost -= total(k.progress)
		}
	}
	for _, goal := range left {
		if k := e.named(goal.Name); k != nil && goal.Count > 0 {
			cost += e.collectingCost(k, goal.Count)
		}
	}
	return cost
}

// collectingCost returns the work that is left to remove need more pieces of a kind.
//
// A piece that has yet to arrive costs as much as one that has just arrived. So the bot
// does not mind that collecting one piece lets the next one in.
func (e *pieceEvaluator) collectingCost(k *pieceKind, need int) int64 {
	cost, have := e.removalWork(k)*int64(need), len(k.progress)
	if have > need { // only the most advanced pieces matter
		slices.Sort(k.progress)
	}
	cost -= total(k.progress[max(have-need, 0):])
	// While the board holds too few, they are worth keeping: new ones may only grow from them.
	if have < need && !k.arrivesNew {
		cost += missingValue*int64(need-have) + lastOneValue/int64(have+1)
	}
	return cost
}

func total(values []int64) (sum int64) {
	for _, v := range values {
		sum += v
	}
	return sum
}
