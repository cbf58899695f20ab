package puzzle

import (
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// Rules are a game of your own. S is the type of the game's state. R is the type of a
// move's report, which the built-in games call a Result.
//
// Implement Rules on a value type, not on a pointer. The value holds a level's
// parameters. The methods may run on many goroutines at once. Their results must
// depend on their arguments alone, so do not read a clock or rely on the order of
// a map. [github.com/tilekit/tilekit/puzzle/puzzletest.Test] checks all this.
//
// Compute with integers, not with floats. On some processors, such as arm64, Go
// turns x*y + z into one instruction that rounds once, while on amd64 it rounds
// twice. A phone would then write saves that your server refuses.
//
// The Rules value and S are saved with [encoding/json], so everything that matters
// must be in exported fields. These struct tags work the same in every Go version:
// a key of letters, digits, _ and -; the key "-"; and the options omitempty, omitzero
// and string. Avoid the options embed, case and format. Go 1.26 ignores them, but
// Go 1.27 obeys embed and case and refuses format, so your saves would depend on
// the compiler.
//
// Rules can also implement the optional interfaces [Checker], [Booster],
// [MoveFinder], [Redrawer], [GoalCounter], [LateWinner] and [Versioner]. To have the
// compiler check that yours do, write a line like
//
//	var _ puzzle.Redrawer[State] = Rules{}
type Rules[S, R any] interface {
	// Format returns a constant that names the saves, such as "acme/samegame/1".
	// Change it when a change of the rules makes older saves play differently.
	Format() string
	// Start deals the first state. It returns an error if the level's parameters are
	// invalid.
	Start(src rng.Source) (S, error)
	// AppendMoves appends the valid moves to dst, and must not change s. If there is
	// no move, the game is Stuck. The rules decide what a move means. By convention, a tap
	// has the same cell as From and To (see grid.Tap), and a swipe leads from a cell to
	// its neighbour.
	//
	// Of several moves that do the same, such as taps on one group, it is enough to
	// list one. UseHint and the bots choose only among the listed moves.
	//
	// To avoid Stuck, shuffle the board at the end of Play, or offer a shuffle as a
	// booster.
	AppendMoves(dst []grid.Move, s *S) []grid.Move
	// Play makes a move, or refuses it with an error. m can be anything, even outside
	// the board. Verify accepts every move that Play accepts, even one that AppendMoves
	// does not list.
	//
	// s is a copy, so Play may change s and then return an error: the game discards the
	// copy. report starts as zero. Play must not keep s or t, and the report must share no
	// memory with s.
	Play(s *S, m grid.Move, t *Turn, report *R) error
	// Copy makes dst equal to src, without sharing memory. dst may be zero, or an old
	// state of a different size whose memory Copy can reuse. Overwrite every field.
	Copy(dst, src *S)
}

// A Turn holds the parts of the game that the rules can read and change during a move
// or a booster.
type Turn struct {
	// Rand is the generator. Take all random numbers from Rand. Undo, saves and Verify
	// cannot reproduce numbers from any other source.
	Rand rng.Source
	// Elapsed is the game's clock when the move was first played.
	Elapsed time.Duration
	// Quiet is true when nobody will read the lists of the report, as under Simulate
	// and Verify. Play may then leave the lists out. The state, the score, the status,
	// the random draws and the rest of the report must not depend on Quiet.
	Quiet bool
	// Score is the game's score, which Play may change. It stops at ±(2⁵³-1).
	Score int64
	// Status starts as Playing. To end the game, Play sets it to Won or Lost.
	Status tilekit.Status
}

// Checker is an optional interface for [Rules] that check a loaded state. Without it
// a damaged save, such as one with a board of the wrong size, may load and make the
// rules panic later.
type Checker[S any] interface {
	// Check returns an error for a state that the other methods cannot work with.
	Check(s *S) error
}

// Booster is an optional interface for [Rules] that offer boosters: special actions,
// such as a bomb, that do not count as moves. A [Config] sets how often each can be
// used.
type Booster[S, R any] interface {
	// Boosters returns the boosters' names. A name is made of a-z, 0-9, _ and -.
	Boosters() []string
	// Use applies the named booster. What Play says about s, t and report holds here too.
	// A booster that needs no cell ignores m.
	Use(s *S, name string, m grid.Move, t *Turn, report *R) error
}

// MoveFinder is an optional interface for [Rules] that can tell whether a move exists
// faster than by listing all moves. A game calls HasValidMove after every move.
type MoveFinder[S any] interface {
	// HasValidMove reports whether AppendMoves would list a move. It must not change s.
	HasValidMove(s *S) bool
}

// Redrawer is an optional interface for [Rules] whose state holds something that the
// player cannot see, such as mines or a shuffled deck. Without a Redrawer, bots and the
// readers of a [Game.Redacted] would see the hidden part.
type Redrawer[S any] interface {
	// Redraw is called on every fork. It chooses the hidden part of s again at random, for
	// example by moving the mines. The new part must agree with what the player has seen.
	// The result must not depend on the old hidden part, so sort a deck before you shuffle
	// it.
	Redraw(s *S, src rng.Source)
}

// GoalCounter is an optional interface for [Rules] that have goals. With it,
// [Game.GoalsLeft] works, and package playtest reports how close the lost games came.
type GoalCounter[S any] interface {
	// GoalsLeft returns the amount that is left of each goal, which is 0 once the goal
	// is met. The list has the same length and order in every state of a level.
	// GoalsLeft must not change s.
	GoalsLeft(s *S) []int64
}

// LateWinner is an optional interface for [Rules] under which play goes on after the
// goal is met. 2048 uses it for
// [github.com/tilekit/tilekit/merge/slide.Rules.PlayOut].
type LateWinner[S any] interface {
	// WinsAtEnd reports whether the goal is met in s. It must not change s.
	//
	// While the goal is met, the game is Playing for as long as it can go on. When it
	// runs out of time or moves, or has no valid move, it is Won. Play can still end
	// the game at once with Turn.Status.
	WinsAtEnd(s *S) bool
}

// Versioner is an optional interface for [Rules] that choose the "version" of their
// saves. Most rules do not need it. Without it, the version is 2.
//
// If you change how existing levels play, such as their scoring, change Format instead.
// All older saves are then refused.
//
// Use a Versioner if you add a setting and leave existing levels as they are. 2048
// does this for its layout. Return 3 for the levels that use the setting. A program built
// with a tilekit that reads only version 2 then refuses those saves with
// [tilekit.ErrVersion], instead of calling them damaged. It still reads the others.
type Versioner interface {
	// SaveVersion returns the lowest version that can hold this level: 2 or 3.
	SaveVersion() int
}
