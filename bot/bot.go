package bot

import (
	"math"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

// A Bot returns the move that it would play in g, or false if g has no move. Then the game
// is over, or it is still Playing and waits for a tick: advance its clock, and ask again.
// A Bot does not change g. Make one Bot for each game, and call it from one goroutine at a
// time. Between two calls you may undo moves, or play other moves than the bot's.
type Bot[G any] func(g G) (grid.Move, bool)

// A Game has the methods that a bot needs to play without knowing the rules. Every
// game of tilekit has them. G is the pointer to the game, such as *link.Game, and R is
// its report of a move, such as link.Result.
type Game[G, R any] interface {
	AppendMoves(dst []grid.Move) []grid.Move
	Fork(seed uint64) G
	ForkInto(dst G, seed uint64)
	Simulate(m grid.Move) (R, error)
	Status() tilekit.Status
	Score() int64
}

// NewRandom returns a bot for any game. It plays one of the moves that AppendMoves
// lists, each with the same chance. If a game lists one action under several moves, such as
// every cell of a group, that action is played more often, and the win rate changes.
//
//	next := bot.NewRandom[*link.Game](seed)
func NewRandom[G Game[G, R], R any](seed uint64) Bot[G] {
	return random(G.AppendMoves, source(seed))
}

// NewGreedy returns a bot for any game. It plays each listed move on a fork of the game,
// and chooses the move whose fork has the highest value. Among equal moves it chooses at
// random. Each move is tried only once, with random refills, so luck affects its value.
//
// The bot looks at nothing but value, so value must reward a win and punish a loss itself.
// value must not keep the fork.
//
//	next := bot.NewGreedy(func(g *match3.Game) int64 {
//		if g.Status() == tilekit.Won {
//			return math.MaxInt64
//		}
//		return g.Score()
//	}, seed)
func NewGreedy[G Game[G, R], R any](value func(G) int64, seed uint64) Bot[G] {
	src := source(seed)
	return choosing(G.AppendMoves, src, func(g G, moves []grid.Move) grid.Move {
		trial := g.Fork(0)
		return best(moves, func(m grid.Move) int64 {
			g.ForkInto(trial, src.Uint64())
			if _, err := trial.Simulate(m); err != nil { // faulty rules refuse a listed move
				return math.MinInt64
			}
			return value(trial)
		})
	})
}

// Skilled returns a weaker version of b. For each move, it asks b with a chance of
// percent in 100, and otherwise plays as [NewRandom] does. With 100 or more it plays
// exactly as b does, and with 0 or less it always plays at random. In merge, the random
// moves are those of [Merge] with Random, which does not list every pair.
//
//	next := bot.Skilled(bot.Match3(bot.Greedy, seed), 60, seed)
func Skilled[G Game[G, R], R any](b Bot[G], percent int, seed uint64) Bot[G] {
	src := rng.New(rng.Derive(seed, "skill")) // b may have the same seed
	mistake, isMerge := any(Bot[*merge.Game]((&mergeBot{src: src}).random)).(Bot[G])
	if !isMerge {
		mistake = random(G.AppendMoves, src)
	}
	return func(g G) (grid.Move, bool) {
		if src.IntN(100) < percent {
			return b(g)
		}
		return mistake(g)
	}
}

// source returns a bot's generator. It differs from that of a game with the same seed.
func source(seed uint64) *rng.Rand { return rng.New(rng.Derive(seed, "bot")) }

// A lister appends the moves that a bot chooses from. It appends none if the game is over, or waits for a tick.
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

// choosing returns a bot that passes the listed moves to choose. It shuffles them first,
// so that choose can take the first of equal moves without favouring a part of the board.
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

// best returns the first move that has the highest value. Values are integers, because
// floating point can round differently on different processors.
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

// shortlist returns the n moves with the highest values, best first. It overwrites
// moves. n must be at most 8.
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
