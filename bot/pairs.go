package bot

import (
	"math"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

// A mergePosition is a board of merge, and the tile that can earn the chain bonus.
type mergePosition struct {
	board   merge.Board
	chain   grid.Pos
	chained bool
	numbers []number // as appendChoices last found them
}

// A number is the tiles of a board that show it.
type number struct {
	tile        merge.Tile
	count       int
	first, next int // the cells of two of them; first is the chain's, if it is one
}

func (n number) pairs() int { return n.count * (n.count - 1) / 2 }

// appendChoices appends the moves that differ in what follows from them, and counts
// all the pairs. Where only neighbours combine, that is each pair both ways round.
// Otherwise the place of a tile means nothing, so one pair stands for all of its
// number: one that keeps the chain, if any does.
func (p *mergePosition) appendChoices(dst []grid.Move, r merge.Rules) (_ []grid.Move, pairs int) {
	if start := len(dst); r.Adjacent {
		dst = r.AppendMoves(dst, &p.board)
		for _, m := range dst[start:] {
			dst = append(dst, grid.Move{From: m.To, To: m.From})
		}
		return dst, (len(dst) - start) / 2
	}
	p.numbers = p.numbers[:0]
	for i, t := range p.board.Cells() {
		if t == merge.Empty || t > math.MaxUint32/2 { // too large to combine
			continue
		}
		k := slices.IndexFunc(p.numbers, func(n number) bool { return n.tile == t })
		if k < 0 {
			k, p.numbers = len(p.numbers), append(p.numbers, number{tile: t, first: i})
		}
		n := &p.numbers[k]
		if n.count, n.next = n.count+1, i; p.chained && i == p.board.Index(p.chain) {
			n.first, n.next = i, n.first
		}
	}
	for _, n := range p.numbers {
		if pairs += n.pairs(); n.count > 1 {
			dst = append(dst, grid.Move{From: p.board.Pos(n.first), To: p.board.Pos(n.next)})
		}
	}
	return dst, pairs
}

// anyPair draws one of the pairs that appendChoices has counted, each with the same
// chance. There must be one.
func (p *mergePosition) anyPair(src rng.Source) (m grid.Move) {
	weights := make([]int, 0, 16)
	for _, n := range p.numbers {
		weights = append(weights, n.pairs())
	}
	n := p.numbers[rng.Weighted(weights, src)]
	from := src.IntN(n.count)
	to := (from + 1 + src.IntN(n.count-1)) % n.count
	for at, t := range p.board.All() {
		if t != n.tile {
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
