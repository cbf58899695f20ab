package puzzletest

import (
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
)

// maxChainsTried is how many of a position's moves are compared with their chains.
const maxChainsTried = 4

// checkChains checks that some of the listed moves stand for valid chains, and that Play
// plays those chains.
func (t *tester[L, S, R]) checkChains(now *outcome[S, R], moves []grid.Move) error {
	c, ok := any(&t.rules).(puzzle.Chainer[S, R])
	if !ok {
		return nil
	}
	before := snap(&now.State)
	for range min(len(moves), maxChainsTried) {
		play := tilekit.Action{Verb: tilekit.Play, At: t.game.Elapsed(), Move: pick(moves, t.random)}
		kept := grid.Pos{Row: grid.MaxSide, Col: grid.MaxSide}
		t.calling = "AppendChain"
		chain := c.AppendChain([]grid.Pos{kept}, &now.State, play.Move)
		if len(chain) < 2 || chain[0] != kept {
			return fmt.Errorf("AppendChain does not append a chain for %v to dst", play.Move)
		}
		chain, t.calling = chain[1:], "CanExtend"
		for i, next := range chain {
			if !c.CanExtend(&now.State, slices.Clip(chain[:i]), next) {
				return fmt.Errorf("AppendChain gives %.200s for %v, but CanExtend refuses its cell %d", fmt.Sprint(chain), play.Move, i+1)
			}
		}
		if d := before.diff("State", snap(&now.State), skipNothing); d != nil {
			return fmt.Errorf("AppendChain or CanExtend writes to the state: %v", d)
		}
		trace := tilekit.Action{Verb: tilekit.PlayChain, At: play.At, Chain: grid.NewChain(chain...)}
		played, traced := t.actionCall(now, play), t.actionCall(now, trace)
		if d := played.run().diff("", traced.run(), skipScratch); d != nil {
			return played.unlessVarying(traced.unlessVarying(fmt.Errorf("the methods Play and AppendChain disagree on %v: after %s, %v", play.Move, method(trace), d)))
		}
	}
	return nil
}

// anyChain returns a random chain that CanExtend accepts. The chain is often empty, and always
// is for rules without chains. On the way, anyChain offers CanExtend cells outside the board.
func (t *tester[L, S, R]) anyChain(s *S, listed []grid.Move) grid.Chain {
	c, ok := any(&t.rules).(puzzle.Chainer[S, R])
	if !ok {
		return grid.Chain{}
	}
	var chain []grid.Pos
	t.calling = "CanExtend"
	for range t.random.IntN(60) {
		next := t.anyMove(listed).From
		if n := len(chain); n > 0 && t.random.IntN(4) > 0 {
			next = grid.Pos{Row: chain[n-1].Row + t.random.IntN(3) - 1, Col: chain[n-1].Col + t.random.IntN(3) - 1}
		}
		if uint(next.Row) < grid.MaxSide && uint(next.Col) < grid.MaxSide && c.CanExtend(s, slices.Clip(chain), next) {
			chain = append(chain, next)
		}
	}
	return grid.NewChain(chain...)
}
