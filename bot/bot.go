package bot

import (
	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// A Bot returns the move that it would play in g, or false if the game is over. It
// does not change g. Make one for each game, and call it from one goroutine at a
// time; it copes with undos and with other players' moves between calls.
type Bot[G any] func(g G) (grid.Move, bool)

// A Game is the verbs through which a bot can play without knowing the rules. Every
// game of tilekit has them: G is the pointer to it, and R its report of a move.
type Game[G, R any] interface {
	AppendMoves(dst []grid.Move) []grid.Move
	Fork(seed uint64) G
	ForkInto(dst G, seed uint64)
	Simulate(m grid.Move) (R, error)
	Status() tilekit.Status
	Score() int64
}

// NewRandom returns a bot for any game that plays one of the listed moves, each with
// the same chance. Name the game, as in NewRandom[*link.Game](seed).
func NewRandom[G Game[G, R], R any](seed uint64) Bot[G] {
	return random(G.AppendMoves, source(seed))
}

// source keeps a bot's draws apart from those of a game with the same seed.
func source(seed uint64) *rng.Rand { return rng.New(rng.Derive(seed, "bot")) }

// A lister appends the moves that a bot chooses from: none if the game is over.
type lister[G any] func(g G, dst []grid.Move) []grid.Move

func random[G any](list lister[G], src *rng.Rand) Bot[G] {
	var moves []grid.Move
	return func(g G) (grid.Move, bool) {
		if moves = list(g, moves[:0]); len(moves) == 0 {
			return grid.Move{}, false
		}
		return moves[src.IntN(len(moves))], true
	}
}

// choosing returns a bot that hands the listed moves to choose. They come in a random
// order, so that taking the first of equals favours no part of the board.
func choosing[G any](list lister[G], src *rng.Rand, choose func(G, []grid.Move) grid.Move) Bot[G] {
	var moves []grid.Move
	return func(g G) (grid.Move, bool) {
		if moves = list(g, moves[:0]); len(moves) == 0 {
			return grid.Move{}, false
		}
		rng.Shuffle(moves, src)
		return choose(g, moves), true
	}
}

// best returns the first of the moves with the highest value. Values are integers
// because floating point rounds differently from one processor to another.
func best(moves []grid.Move, value func(grid.Move) int64) grid.Move {
	if len(moves) == 1 {
		return moves[0]
	}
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
