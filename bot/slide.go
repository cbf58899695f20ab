package bot

import (
	"math/bits"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// Slide returns a bot for one game of 2048.
//
//   - Greedy plays the slide that leaves the tidiest board. A tidy board has few tiles,
//     and their numbers rise or fall steadily along each row and column.
//   - Lookahead rates the board two slides later, with several random new tiles.
//   - Expert rates it three slides later.
func Slide(s Strategy, seed uint64) Bot[*slide.Game] {
	b, list := &slideBot{src: source(seed), depth: slideDepth}, (*slide.Game).AppendMoves
	switch s {
	case Random:
		return random(list, b.src)
	case Rollout:
		return rollout(list, defaultPlayouts, defaultDepth, b.src)
	case Greedy:
		b.depth = 0
	case Expert:
		b.depth = slideExpertDepth
	}
	return choosing(list, b.src, b.choose)
}

const (
	slideDepth       = 2 // how many slides Lookahead plays after each move
	slideExpertDepth = 3
	slideSpawns      = 3 // how many random new tiles it tries before each slide
	unpairedCost     = 40
	stuckCost        = 1 << 40 // more than any board's disorder
)

// A slideBot calls the rules directly on its own copies of the position. That is faster
// than forking the game, and lets it rate a board before the new tile appears.
type slideBot struct {
	src    *rng.Rand
	depth  int
	rules  *slide.Rules
	trials [slideExpertDepth + 1]slide.State // one for each depth
}

func (b *slideBot) choose(g *slide.Game, moves []grid.Move) grid.Move {
	if b.rules == nil {
		rules := g.Config().Rules
		b.rules = &rules
	}
	return best(moves, func(m grid.Move) int64 { return b.value(g.Peek(), m, b.depth) })
}

// value plays the valid move m, and returns the mean tidiness after depth more slides of
// the best play.
func (b *slideBot) value(from *slide.State, m grid.Move, depth int) (sum int64) {
	trial := &b.trials[depth]
	if depth == 0 {
		d, _ := slide.Dir(m)
		b.rules.Copy(trial, from)
		merge.SlideQuietly(trial.Board, d)
		return -disorder(trial.Board)
	}
	for range slideSpawns {
		turn := puzzle.Turn{Rand: b.src, Quiet: true}
		b.rules.Copy(trial, from)
		if _ = b.rules.Play(trial, m, &turn, new(slide.Result)); turn.Status == tilekit.Won {
			return int64(depth) // higher than any tidiness, and higher for a sooner win
		}
		most := int64(-stuckCost)
		for _, next := range b.rules.AppendMoves(make([]grid.Move, 0, 4), trial) {
			most = max(most, b.value(trial, next, depth-1))
		}
		sum += most
	}
	return sum / slideSpawns
}

func disorder(b *merge.Board) (sum int64) {
	for r := range b.Rows() {
		sum += lineDisorder(b.Cells()[r*b.Cols():(r+1)*b.Cols()], 1)
	}
	for c := range b.Cols() {
		sum += lineDisorder(b.Cells()[c:], b.Cols())
	}
	return sum
}

// lineDisorder returns the cost of one row or column. Each tile has a cost, which is higher
// if the tile is large or differs from the tile before it. The line also costs the total of
// its rises or the total of its falls, whichever is smaller.
func lineDisorder(cells []merge.Tile, step int) (sum int64) {
	var rises, falls, before int64
	var last merge.Tile
	for i := 0; i < len(cells); i += step {
		t := cells[i]
		rank := int64(bits.Len32(uint32(t / 2)))
		weight := 8 * rank * rank
		if i > 0 {
			rises, falls = rises+max(weight-before, 0), falls+max(before-weight, 0)
		}
		if before = weight; t != merge.Empty {
			if sum += weight / 3; t != last {
				sum += unpairedCost
			}
			last = t
		}
	}
	return sum + min(rises, falls)
}
