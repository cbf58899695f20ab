package match3

import (
	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A playContext connects a cascade to the Game in which it is played. The rule functions
// have no playContext.
type playContext struct {
	*gameRules
	position  *position
	res       *Result
	movesLeft tilekit.Limit // after this action
	move      grid.Move     // valid if isMove is true
	isMove    bool

	hooks       roundHooks // nil if the level has no mechanics
	hasMakeHook bool

	usefulTargets, otherTargets []int   // memory for drawFlyerTarget
	matchCells                  []int32 // memory for createSpecial
}

// roundHooks are the points in a round at which a level's mechanics take part.
type roundHooks interface {
	// queueMatch notes a match, which by the rules leaves the tile made on cell at.
	queueMatch(cells []int32, color, longest, at int, made Tile)
	// callMake asks what each of the noted matches leaves.
	callMake()
	// callHit announces the cascade's hits[first:end].
	callHit(first, end int)
	// placeMade puts what the matches leave on the cleared board.
	placeMade()
	// callScore returns the points of the round.
	callScore(cleared int, points int64) int64
	// beginRefill is called before the first callEnter of a refill.
	beginRefill()
	// callEnter lets the mechanics replace the tile that was drawn for a source.
	callEnter(source int)
}

// scoreRound adds the points of a round to the game's score, and returns what it added.
func (p *playContext) scoreRound(cleared int, points int64) int64 {
	if p.hooks != nil {
		points = p.clampPoints(p.hooks.callScore(cleared, points))
	}
	p.position.Score += points
	return points
}

// clampPoints limits points so that adding them leaves the game's score from 0 to MaxScore.
func (p *playContext) clampPoints(points int64) int64 {
	return min(max(points, -p.position.Score), engine.MaxScore-p.position.Score)
}
