package chainmerge

import (
	"cmp"
	"errors"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
)

// Hints and bots play moves, and not chains. Here a move is a tap, and stands for the longest
// chain that a short search finds from the tapped cell.

// AppendMoves lists a tap for each cell that starts a chain. The longest chain comes first, so
// that it is the hint.
func (r Rules) AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	first, lengths := len(dst), grid.New[int](b.Rows(), b.Cols())
	for p := range b.All() {
		if lengths.Set(p, len(r.AppendChain(nil, b, grid.Tap(p)))); lengths.At(p) > 1 {
			dst = append(dst, grid.Tap(p))
		}
	}
	slices.SortStableFunc(dst[first:], func(m, n grid.Move) int { return cmp.Compare(lengths.At(n.To), lengths.At(m.To)) })
	return dst
}

// HasValidMove spares the game the searches of AppendMoves after each move.
func (r Rules) HasValidMove(b *Board) bool {
	for p := range b.All() {
		if len(r.appendNext(nil, b, []grid.Pos{p})) > 0 {
			return true
		}
	}
	return false
}

// Play plays the chain that a tap stands for.
func (r Rules) Play(b *Board, m grid.Move, t *puzzle.Turn, report *Report) error {
	if m.From != m.To || !b.Contains(m.To) {
		return errors.New("a move is a tap on the board")
	}
	return r.PlayChain(b, r.AppendChain(nil, b, m), t, report)
}

// maxSteps limits the search for one chain. Trying all chains could take years.
const maxSteps = 300

// AppendChain searches depth first for the longest chain from the tapped cell.
func (r Rules) AppendChain(dst []grid.Pos, b *Board, tap grid.Move) []grid.Pos {
	var best []grid.Pos
	var extend func(chain []grid.Pos)
	steps := 0
	extend = func(chain []grid.Pos) {
		if steps++; len(chain) > len(best) {
			best = append(best[:0], chain...)
		}
		// Equal tiles are lost once the chain has doubled, so try them first. Among those, try
		// the tile with the fewest ways on, because it is the easiest to cut off.
		rank := func(p grid.Pos) int {
			return 16*b.At(p) + len(r.appendNext(make([]grid.Pos, 0, 8), b, append(chain, p)))
		}
		next := r.appendNext(make([]grid.Pos, 0, 8), b, chain)
		slices.SortStableFunc(next, func(p, q grid.Pos) int { return cmp.Compare(rank(p), rank(q)) })
		for i := 0; i < len(next) && steps < maxSteps; i++ {
			extend(append(chain, next[i]))
		}
	}
	extend(append(make([]grid.Pos, 0, len(b.Cells())), tap.To))
	return append(dst, best...)
}

// appendNext appends the cells that may follow chain.
func (r Rules) appendNext(dst []grid.Pos, b *Board, chain []grid.Pos) []grid.Pos {
	last := chain[len(chain)-1]
	for i := range 9 {
		if p := (grid.Pos{Row: last.Row + i/3 - 1, Col: last.Col + i%3 - 1}); r.CanExtend(b, chain, p) {
			dst = append(dst, p)
		}
	}
	return dst
}
