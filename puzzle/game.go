package puzzle

import (
	"slices"

	"github.com/tilekit/tilekit/internal/engine"
)

// A Game is a whole game under [Rules] of your own, with score, clock, limits, undo
// and saves. Give it a short name with an alias:
//
//	type Game = puzzle.Game[Rules, State, Report]
//
// Get a Game from [New], [Load] or [Verify], and copy it only with [Game.Clone].
// Use the zero Game only to call UnmarshalJSON, or as the dst of [Game.ForkInto]. Its
// other methods may panic. Any number of goroutines may read a Game at once, as long as
// none changes it.
type Game[L Rules[S, R], S, R any] struct {
	core engine.Game[*level[L, S, R], state[S], R]
}

// Load returns a saved game, as [Game.UnmarshalJSON] reads it. Name only the type
// of the rules, and Go infers the other two:
//
//	g, err := puzzle.Load[Rules](save)
func Load[L Rules[S, R], S, R any](save []byte) (*Game[L, S, R], error) {
	g := new(Game[L, S, R])
	if err := g.load(save); err != nil {
		return nil, err
	}
	return g, nil
}

func (g *Game[L, S, R]) load(save []byte) error {
	return g.core.Load(&level[L, S, R]{loading: true}, save)
}

// State returns a copy of the game's state. To read it without a copy, use [Game.Peek].
func (g *Game[L, S, R]) State() (s S) {
	g.core.Level().rules.Copy(&s, &g.core.Position().State.value)
	return s
}

// Peek returns the game's state without copying it. Do not change the state, and do not
// use the pointer after the game has changed.
func (g *Game[L, S, R]) Peek() *S { return &g.core.Position().State.value }

// GoalsLeft returns the amount that is left of each goal, or nil if the rules are neither
// a [GoalCounter] nor a [GoalLister]. [Game.AppendGoals] also says what the goals are.
func (g *Game[L, S, R]) GoalsLeft() (left []int64) {
	if counter := g.core.Level().counter; counter != nil {
		return slices.Clone(counter.GoalsLeft(g.Peek())) // the rules may return a part of the state
	}
	for _, goal := range g.AppendGoals(nil) {
		left = append(left, goal.Left)
	}
	return left
}

// Warnings returns a sentence for each thing in cfg that is valid but probably a
// mistake: a deal without a move, a time limit of less than a second, or a setting
// that has no effect. It returns nil if there is none, or if [New] refuses cfg. The
// words may change in any release.
func Warnings[L Rules[S, R], S, R any](cfg Config[L]) []string {
	g, err := New(cfg)
	if err != nil {
		return nil
	}
	var w engine.Warnings
	g.core.WarnOfOpening(&w)
	g.core.WarnOfLimits(&w)
	return w
}
