package bot

import (
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// A target is what a link bot wants to remove next: the earliest bomb, or a tile that a goal
// asks for. It reports whether a cell of g holds such a tile.
type target func(g *link.Game) func(cell grid.Pos) bool

const (
	movesPerBomb = 8  // how many moves a bot allows for reaching a bomb
	playoutDepth = 16 // the most moves of a playout that looks for a target
)

// pace returns the mean time for a move so far. The clock has already run for the next move.
func pace(g *link.Game) time.Duration { return g.Elapsed() / time.Duration(g.MovesPlayed()+1) }

func earliestBomb(g *link.Game) func(grid.Pos) bool {
	bombs := g.Bombs()
	return func(cell grid.Pos) bool { return len(bombs) > 0 && bombs[0].Pos == cell }
}

// goalTiles returns the target of g's unmet tile goals, or nil if the board has no such tile.
func (b *linkBot) goalTiles(g *link.Game) target {
	if b.goals = g.AppendGoals(b.goals[:0]); b.goals[0].Kind != "tiles" {
		return nil
	}
	var kinds []link.Tile
	tiles := g.Board().Cells()
	for i, quota := range g.Config().Goals.Tiles {
		if b.goals[i].Left > 0 && slices.Contains(tiles, quota.Kind) {
			kinds = append(kinds, quota.Kind)
		}
	}
	if kinds == nil {
		return nil
	}
	return func(g *link.Game) func(grid.Pos) bool {
		return func(cell grid.Pos) bool { return slices.Contains(kinds, g.At(cell)) }
	}
}

// chooseTarget returns the bot's next target, or nil if any pair will do. The goals come
// before the bombs while the bombs leave enough time, or if one move meets the goals.
func (b *linkBot) chooseTarget(g *link.Game, moves []grid.Move) target {
	goal, bombs := b.goalTiles(g), g.Bombs()
	if len(bombs) == 0 || goal != nil && (!anyIsUrgent(g, bombs) || b.canWin(g, movesOnto(goal(g), moves))) {
		return goal
	}
	return earliestBomb
}

func anyIsUrgent(g *link.Game, bombs []link.Bomb) bool {
	for i, bomb := range bombs {
		if (bomb.At-g.Elapsed())/time.Duration((i+1)*movesPerBomb) <= pace(g) {
			return true
		}
	}
	return false
}

func (b *linkBot) canWin(g *link.Game, moves []grid.Move) bool {
	return slices.ContainsFunc(moves, func(m grid.Move) bool {
		g.ForkInto(&b.trial, 0)
		_, _ = b.trial.Simulate(m) // m is valid
		return b.trial.Status() == tilekit.Won
	})
}

// movesOnto returns the moves that remove a wanted tile.
func movesOnto(wanted func(grid.Pos) bool, moves []grid.Move) (found []grid.Move) {
	for _, m := range moves {
		if wanted(m.From) || wanted(m.To) {
			found = append(found, m)
		}
	}
	return found
}

// approach plays random moves on copies of g, until a move could remove the target. It returns
// the first move of the shortest such playout, or false if no playout reached the target.
func (b *linkBot) approach(g *link.Game, moves []grid.Move, t target) (first grid.Move, ok bool) {
	fewest, shuffles := playoutDepth+1, shufflesSpent(g)
	for i := 0; i < b.playouts && fewest > 1; i++ {
		g.ForkInto(&b.trial, 0)
		opening := moves[i%len(moves)]
		for m, played := opening, 1; played < fewest; played++ {
			_, _ = b.trial.Simulate(m) // m is valid
			if b.replies = b.trial.AppendMoves(b.replies[:0]); len(b.replies) == 0 || shufflesSpent(&b.trial) > shuffles {
				break
			}
			if len(movesOnto(t(&b.trial), b.replies)) > 0 {
				first, ok, fewest = opening, true, played
			}
			m = b.replies[b.src.IntN(len(b.replies))]
		}
	}
	return first, ok
}

// winsInTime reports whether plan wins g at the pace so far.
func (b *linkBot) winsInTime(g *link.Game, plan []grid.Move) bool {
	g.ForkInto(&b.trial, 0)
	for _, m := range plan {
		if _, err := b.trial.Simulate(m); err != nil { // the game is over, or new pairs are in the way
			break
		}
		b.trial.Advance(pace(g))
	}
	return b.trial.Status() == tilekit.Won
}
