package gametest

import (
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// Play tries a number of random actions, with time between them. It uses only the
// verbs of save version 1. Unless each is nil, Play calls it for every action that
// the game accepts. Play makes the golden games, so its random draws must not change.
func Play(g Game, tries int, src rng.Source, each func(tilekit.Action, Report)) {
	play(g, tries, src, []int{20, 2, 4, 4, 1, 1, 1, 1}, Kind{}, each)
}

// PlayAll is [Play] with the verbs of version 2 as well, and with ticks and chains.
func (k Kind) PlayAll(g Game, tries int, src rng.Source, each func(tilekit.Action, Report)) {
	play(g, tries, src, []int{20, 2, 4, 4, 1, 1, 1, 1, 3, 3}, k, each)
}

func play(g Game, tries int, src rng.Source, verbs []int, k Kind, each func(tilekit.Action, Report)) {
	apply := func(a tilekit.Action) bool {
		report, err := g.Apply(a)
		if err == nil && each != nil {
			each(a, report)
		}
		return err == nil
	}
	for range tries {
		b := g.Board()
		a := tilekit.Action{
			Verb:  tilekit.Verb(rng.Weighted(verbs, src)),
			At:    g.Elapsed() + time.Duration(src.IntN(3000))*time.Millisecond,
			Pos:   b.Pos(src.IntN(len(b.Cells()))),
			Time:  10 * time.Second,
			Moves: 2,
		}
		if moves := g.AppendMoves(nil); len(moves) > 0 {
			a.Move = moves[src.IntN(len(moves))]
		}
		if len(k.Boosters) > 0 {
			a.Name = k.Boosters[src.IntN(len(k.Boosters))]
		}
		if a.Verb == tilekit.Use && slices.Contains(k.TapBoosters, a.Name) {
			a.Move = grid.Tap(a.Pos)
		}
		for at, ok := g.NextTick(); ok && at <= a.At && apply(tilekit.Action{Verb: tilekit.Tick, At: at}); {
			at, ok = g.NextTick()
		}
		if a.Chain = g.Chain(a.Move); a.Verb == tilekit.Play && a.Chain.Len()%2 == 1 {
			a.Verb = tilekit.PlayChain
		}
		apply(a)
	}
}

// Lengthen records n more actions in a game that has a move and no limits. It plays
// and undoes in turn, so any game can go on for as long as needed.
func Lengthen(g Game, n int) error {
	move := g.AppendMoves(nil)[0]
	for i := range n {
		g.Advance(time.Second / 3)
		if _, err := g.Call(tilekit.Action{Verb: []tilekit.Verb{tilekit.Play, tilekit.Undo}[i%2], Move: move}); err != nil {
			return err
		}
	}
	return nil
}
