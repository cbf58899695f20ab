package bot

import (
	"math"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/rng"
)

// slideBoards is one way to store the boards of a search. B is the type of a board. The
// methods never change a board that they are given. Their results are valid until the
// next call of the same method with the same depth.
type slideBoards[B any] interface {
	// Slides returns the result of a slide in each grid.Dir.
	Slides(b B, depth int) *[4]slideResult[B]
	// WithTile returns b with the tile t in the n-th empty cell, counted in reading order.
	WithTile(b B, n int, t merge.Tile, depth int) B
	EmptyCells(b B) int
	// Disorder returns the sum of lineDisorder over the rows and the columns.
	Disorder(b B) int64
}

// A slideResult is a board after a slide, before the new tile appears.
type slideResult[B any] struct {
	board B
	// cost is blockedCost if nothing moved, and winCost if the board has the target.
	// Otherwise it is the board's disorder.
	cost int64
}

// isFinal reports whether the search ends at r.
func (r *slideResult[B]) isFinal(budget int64) bool {
	return budget == 0 || r.cost < 0 || r.cost == blockedCost
}

const blockedCost = math.MaxInt64

// winCost is below any disorder, and is lower for a sooner win.
func winCost(depth int) int64 { return int64(depth - maxSlideDepth - 1) }

// A slideSearch is an expectimax search: it takes the best of the slides, and the average
// over the new tiles. It rates a board by a cost, so lower is better.
//
// A budget limits the search, in place of a fixed depth. Each possible new tile gets a
// share of the budget, in proportion to its chance. Where the share falls below 1, the
// search makes one last slide. So it looks furthest along the likely lines of play, and on
// crowded boards, where a mistake loses the game:
//
//	empty cells after the slide    budget    share of each 2    share of each 4
//	            8                     80            4                  0
//	            2                     80           18                  2
type slideSearch[B any] struct {
	boards slideBoards[B]
	spawns *spawnTable
	src    *rng.Rand
}

const (
	// budgetDecay divides every share, because each new tile is followed by several slides.
	// So a budget below 256 runs out within maxSlideDepth new tiles.
	budgetDecay   = 2
	maxSlideDepth = 8

	// If there are more than maxOutcomes ways to add a tile, the search tries only
	// sampledOutcomes random ones. A classic game has at most 30.
	maxOutcomes, sampledOutcomes = 32, 8
)

// choose returns the best of the valid moves on b.
func (s *slideSearch[B]) choose(b B, moves []grid.Move, budget int64) grid.Move {
	results := s.boards.Slides(b, 0)
	return best(moves, func(m grid.Move) int64 {
		d, _ := slide.Dir(m)
		if results[d].isFinal(budget) {
			return -results[d].cost
		}
		return -s.averageCost(results[d].board, budget, 0)
	})
}

// leastCost returns the cost of the best slide on b.
func (s *slideSearch[B]) leastCost(b B, budget int64, depth int) int64 {
	least, results := int64(blockedCost), s.boards.Slides(b, depth)
	for i := range results {
		cost := results[i].cost
		if !results[i].isFinal(budget) {
			cost = s.averageCost(results[i].board, budget, depth)
		}
		least = min(least, cost)
	}
	if least == blockedCost {
		return s.boards.Disorder(b) + stuckCost
	}
	return least
}

// averageCost returns the average of leastCost over the new tiles that can appear on b.
func (s *slideSearch[B]) averageCost(b B, budget int64, depth int) (sum int64) {
	empty, tiles := s.boards.EmptyCells(b), s.spawns.tiles
	if outcomes := empty * len(tiles); outcomes > maxOutcomes {
		for range sampledOutcomes {
			next := s.boards.WithTile(b, s.src.IntN(empty), tiles[rng.Weighted(s.spawns.weights, s.src)], depth)
			sum += s.leastCost(next, budget/int64(budgetDecay*outcomes), depth+1)
		}
		return sum / sampledOutcomes
	}
	total := s.spawns.total * int64(empty)
	for i, tile := range tiles {
		weight := int64(s.spawns.weights[i])
		share := budget * weight / (budgetDecay * total)
		for n := range empty {
			sum += weight * s.leastCost(s.boards.WithTile(b, n, tile, depth), share, depth+1)
		}
	}
	return sum / total
}
