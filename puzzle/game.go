package puzzle

import (
	"fmt"

	"github.com/tilekit/tilekit/internal/engine"
)

// A Game is a whole game under [Rules] of your own, with score, clock, limits, undo
// and saves. Give it a short name with an alias:
//
//	type Game = puzzle.Game[Rules, State, Report]
//
// Get a Game from [New], [Load] or [Verify], and copy it only with [Game.Clone].
// The zero Game is only for loading or forking into; its other methods may panic.
// Any number of goroutines may call a Game's getters at once, as long as none
// changes it.
type Game[L Rules[S, R], S, R any] struct {
	core engine.Game[*level[L, S, R], state[S], R]
}

// Load returns a saved game, as [Game.UnmarshalJSON] reads it. Name the rules,
// and the rest follows: puzzle.Load[Rules](save).
func Load[L Rules[S, R], S, R any](save []byte) (*Game[L, S, R], error) {
	g := new(Game[L, S, R])
	if err := g.load(save); err != nil {
		return nil, err
	}
	return g, nil
}

func (g *Game[L, S, R]) load(save []byte) (err error) {
	defer func() { // as rules that are no Checker may, on a state that they never made
		if fault := recover(); fault != nil {
			err = engine.Damaged(fmt.Errorf("the rules panic on it: %v", fault))
		}
	}()
	return g.core.Load(&level[L, S, R]{undealt: true}, save)
}

// State returns a copy of the position.
func (g *Game[L, S, R]) State() (s S) {
	g.core.Level().Rules.Copy(&s, &g.core.Position().State.value)
	return s
}
