package bot

import (
	"math"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

// A mergePosition is a merge board, with the cell that can earn the chain bonus.
type mergePosition struct {
	board   merge.Board
	chain   grid.Pos
	chained bool
	groups  []tileGroup // as appendChoices last found them
}

// A tileGroup is all the tiles on a board that have the same number.
type tileGroup struct {
	tile        merge.Tile
	count       int
	first, next int // the cells of two of the tiles; the chain's cell, if among them, is first
}

func (group tileGroup) pairs() int { return group.count * (group.count - 1) / 2 }

// appendChoices appends the moves that lead to different outcomes, and counts all the pairs.
// If only neighbours combine, it appends each pair in both directions. Otherwise the place
// of a tile does not matter, so it appends one pair for each number. It picks a pair that
// continues the chain, if there is one.
func (p *mergePosition) appendChoices(dst []grid.Move, r merge.Rules) (_ []grid.Move, pairs int) {
	if start := len(dst); r.Adjacent {
		dst = r.AppendMoves(dst, &p.board)
		for _, m := range dst[start:] {
			dst = append(dst, grid.Move{From: m.To, To: m.From})
		}
		return dst, (len(dst) - start) / 2
	}
	p.groups = p.groups[:0]
	for i, t := range p.board.Cells() {
		if t == merge.Empty || t > math.MaxUint32/2 { // too large to combine
			continue
		}
		k := slices.IndexFunc(p.groups, func(group tileGroup) bool { return group.tile == t })
		if k < 0 {
			k, p.groups = len(p.groups), append(p.groups, tileGroup{tile: t, first: i})
		}
		group := &p.groups[k]
		if group.count, group.next = group.count+1, i; p.chained && i == p.board.Index(p.chain) {
			group.first, group.next = i, group.first
		}
	}
	for _, group := range p.groups {
		if pairs += group.pairs(); group.count > 1 {
			dst = append(dst, grid.Move{From: p.board.Pos(group.first), To: p.board.Pos(group.next)})
		}
	}
	return dst, pairs
}

// anyPair draws one of the pairs that appendChoices has counted, each with the same
// chance. There must be one.
func (p *mergePosition) anyPair(src rng.Source) (m grid.Move) {
	weights := make([]int, 0, 16)
	for _, group := range p.groups {
		weights = append(weights, group.pairs())
	}
	group := p.groups[rng.Weighted(weights, src)]
	from := src.IntN(group.count)
	to := (from + 1 + src.IntN(group.count-1)) % group.count
	for at, t := range p.board.All() {
		if t != group.tile {
			continue
		}
		if from == 0 {
			m.From = at
		}
		if to == 0 {
			m.To = at
		}
		from, to = from-1, to-1
	}
	return m
}
