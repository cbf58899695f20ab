package bot

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/rng"
)

// Slide returns a bot for one game of 2048.
//
//   - Greedy plays the slide that leaves the tidiest board. A tidy board has few tiles,
//     and their numbers rise or fall steadily along each row and column.
//   - Lookahead rates the board one slide later, as an average over the possible new
//     tiles. It looks further ahead when few cells are empty.
//   - Expert uses the same search, and looks about one or two slides further.
//
// The search is about ten times faster on a 4x4 board whose tiles are powers of two. The
// first move on such a board takes some milliseconds to fill 768 KiB of tables, which all
// bots then share. On other boards, Expert does not look as far. On a large board that is
// mostly empty, it plays as Lookahead does.
func Slide(s Strategy, seed uint64) Bot[*slide.Game] {
	b, list := &slideBot{src: source(seed), budget: slideLookaheadBudget}, (*slide.Game).AppendMoves
	switch s {
	case Random:
		return random(list, b.src)
	case Rollout:
		return rollout(list, defaultPlayouts, defaultDepth, b.src)
	case Greedy:
		b.budget = 0
	case Expert:
		b.budget = slideExpertBudget
	}
	return choosing(list, b.src, b.choose)
}

// The budgets of a [slideSearch].
const (
	slideLookaheadBudget = 8
	slideExpertBudget    = 80
	maxPlainBudget       = 32 // for a board that cannot be packed, which is slow to search
)

// A slideBot calls the rules directly on its own copies of the position. That is faster
// than forking the game, and lets it rate a board before the new tile appears.
type slideBot struct {
	src    *rng.Rand
	budget int64
	rules  *slide.Rules // nil until the first move
	spawns spawnTable
	plain  plainBoards
	packed packedBoards
}

func (b *slideBot) choose(g *slide.Game, moves []grid.Move) grid.Move {
	if b.rules == nil {
		rules := g.Config().Rules
		b.rules, b.spawns = &rules, newSpawnTable(&rules)
	}
	board, target, budget := g.Peek().Board, b.rules.Target, b.budget
	if slices.Max(board.Cells()) >= target {
		target = 0 // With PlayOut, play goes on after the target.
	}
	if packed, ok := b.packed.load(board, b.spawns.tiles, target); ok {
		search := slideSearch[packedBoard]{&b.packed, &b.spawns, b.src}
		return search.choose(packed, moves, budget)
	}
	b.plain.target, budget = target, min(budget, maxPlainBudget)
	if cells := int64(len(board.Cells())); cells > 16 && budget > 0 {
		budget = max(budget*16/cells, 1) // A larger board takes longer to rate.
	}
	search := slideSearch[*merge.Board]{&b.plain, &b.spawns, b.src}
	return search.choose(board, moves, budget)
}

// A spawnTable lists the tiles that can appear, and their relative chances.
type spawnTable struct {
	tiles   []merge.Tile
	weights []int
	total   int64 // the sum of the weights
}

// newSpawnTable leaves out the tiles that never appear.
func newSpawnTable(r *slide.Rules) (t spawnTable) {
	prepared := r.Prepared()
	for i, tile := range prepared.Spawns {
		weight := 1
		if len(prepared.Weights) > 0 {
			weight = prepared.Weights[i]
		}
		if weight > 0 {
			t.tiles, t.weights, t.total = append(t.tiles, tile), append(t.weights, weight), t.total+int64(weight)
		}
	}
	return t
}
