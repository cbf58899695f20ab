// Package bots plays the three games.
//
// A bot sees what a player sees. It tries moves on its own copy of the board with
// its own generator, so it knows nothing of the refills and shuffles to come. Its
// moves depend only on its seed and the positions it is shown, never on the clock.
// It spends no hint, undo, shuffle or booster.
package bots

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// A Bot returns the move that it would play in g, or false if the game is over. It
// does not change g. Make one for each game, and call it from one goroutine at a
// time; it copes with undos and with other players' moves between calls.
type Bot[G any] func(g G) (grid.Move, bool)

// A Strategy is how well a bot plays.
type Strategy uint8

// The strategies, from weak and fast to strong and slow.
const (
	Random    Strategy = iota // any valid move
	Greedy                    // the move that looks best now
	Lookahead                 // the move that looks best after the moves that follow it
	Solver                    // a solution in link; in the other games, as Lookahead
)

var names = []string{"random", "greedy", "lookahead", "solver"}

// ErrStrategy reports an unknown name of a strategy.
var ErrStrategy = errors.New("no such bot")

// String returns the strategy's name.
func (s Strategy) String() string { return names[s] }

// MarshalText returns the strategy's name.
func (s Strategy) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a strategy's name, in either letter case, with or without a hyphen.
func (s *Strategy) UnmarshalText(text []byte) error {
	i := slices.Index(names, strings.ReplaceAll(strings.ToLower(string(text)), "-", ""))
	if i < 0 {
		return fmt.Errorf("%w: %q is not one of %s", ErrStrategy, text, strings.Join(names, ", "))
	}
	*s = Strategy(i)
	return nil
}

type game interface {
	AppendMoves(dst []grid.Move) []grid.Move
}

// source keeps a bot's draws apart from those of a game with the same seed.
func source(seed uint64) *rng.Rand { return rng.New(rng.Derive(seed, "bot")) }

// newBot lists the valid moves and hands them to choose. They come in a random
// order, so that taking the first of equals favours no part of the board.
func newBot[G game](s Strategy, src *rng.Rand, choose func(G, []grid.Move) grid.Move) Bot[G] {
	moves := make([]grid.Move, 0, 32)
	return func(g G) (grid.Move, bool) {
		if moves = g.AppendMoves(moves[:0]); len(moves) == 0 {
			return grid.Move{}, false
		}
		if s == Random {
			return moves[src.IntN(len(moves))], true
		}
		rng.Shuffle(moves, src)
		return choose(g, moves), true
	}
}

// best returns the first of the moves with the highest value. Values are integers
// because floating point rounds differently from one processor to another.
func best(moves []grid.Move, value func(grid.Move) int64) grid.Move {
	top, most := moves[0], value(moves[0])
	for _, m := range moves[1:] {
		if v := value(m); v > most {
			top, most = m, v
		}
	}
	return top
}

// shortlist returns the n moves of the highest value, best first, in the memory of
// moves. n is at most 8.
func shortlist(moves []grid.Move, n int, value func(grid.Move) int64) []grid.Move {
	var values [8 + 1]int64
	kept := 0
	for _, m := range moves {
		v, i := value(m), kept
		for ; i > 0 && values[i-1] < v; i-- {
			moves[i], values[i] = moves[i-1], values[i-1]
		}
		moves[i], values[i] = m, v
		kept = min(kept+1, n)
	}
	return moves[:kept]
}
