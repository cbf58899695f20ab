package puzzle

import (
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// Rules are a game of your own. S is a position, and R the report of a move.
//
// The value that has these methods holds a level's parameters, and is no pointer.
// It and S are saved with [encoding/json], so all that matters in them must be in
// exported fields. The methods may run on many goroutines at once, and their
// results must follow from their arguments alone: no clock, no order of a map.
// [github.com/tilekit/tilekit/puzzle/puzzletest.Test] checks all this.
//
// Rules can also be a [Checker], a [Booster], a [MoveFinder] or a [Redrawer].
// To have the compiler check that yours are, write a line like
//
//	var _ puzzle.Redrawer[State] = Rules{}
type Rules[S, R any] interface {
	// Format returns a constant that names the saves, such as "acme/samegame/1".
	// Change it when older saves would no longer play the same.
	Format() string
	// Start checks the rules, and deals.
	Start(src rng.Source) (S, error)
	// AppendMoves appends the valid moves, and only reads s. Without any, the game
	// is Stuck. The rules give a move its meaning: a tap has one cell as both From
	// and To, as from grid.Tap, and a swipe leads to the neighbour.
	AppendMoves(dst []grid.Move, s *S) []grid.Move
	// Play makes a move, or refuses it: m can be anything, even outside the board,
	// and whatever Play accepts is legal to Verify, listed or not. s is a copy, which
	// is dropped after an error, and report starts as zero. Play must not keep s or
	// t, and the report must share no memory with s.
	Play(s *S, m grid.Move, t *Turn, report *R) error
	// Copy makes dst equal to src, and shares nothing. dst is zero, or has memory
	// to reuse, perhaps from another level.
	Copy(dst, src *S)
}

// A Turn is the game around a move or a booster.
type Turn struct {
	// Rand is the only source of luck that undo, saves and Verify can follow.
	Rand rng.Source
	// Elapsed is the game's clock when the move was first played.
	Elapsed time.Duration
	// Quiet is set under Simulate, where the report needs no lists. It must change
	// nothing else.
	Quiet bool
	// Score is the game's score, for Play to change. It stops at ±(2⁵³-1).
	Score int64
	// Status is Playing, for Play to make Won or Lost.
	Status tilekit.Status
}

// A Checker is [Rules] that check a loaded state. Without it a damaged save, such
// as one with a board of the wrong size, may load and make the rules panic later.
type Checker[S any] interface {
	// Check returns an error for a state that the other methods cannot trust.
	Check(s *S) error
}

// A Booster is [Rules] that offer boosters, of which a [Config] sets the limits.
type Booster[S, R any] interface {
	// Boosters returns their names, each made of a-z, 0-9, _ and -.
	Boosters() []string
	// Use does the booster of one of those names, as Play does a move. One that
	// needs no cell ignores m.
	Use(s *S, name string, m grid.Move, t *Turn, report *R) error
}

// A MoveFinder is [Rules] that can tell whether there is a move faster than by
// listing them all. A game asks after every move.
type MoveFinder[S any] interface {
	// HasValidMove reports whether AppendMoves would list any. It only reads s.
	HasValidMove(s *S) bool
}

// A Redrawer is [Rules] whose state holds something that the player cannot see,
// such as mines or a shuffled deck. Without it, bots and the readers of a
// [Game.Redacted] would see that.
type Redrawer[S any] interface {
	// Redraw is called on every fork. It replaces what is hidden with something
	// that is as likely, given what the player has seen, and that depends on
	// nothing else in s: sort a deck before you shuffle it.
	Redraw(s *S, src rng.Source)
}
