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
// If your Rules struct has a []string field for board text, give the field the tag
// codec:"rows". A level file may then write a row as an array, such as [2, 0], and a Config
// may hold UTF-16 text. Join the rows with "\n" for [grid.Parse] and [grid.ParseWarnings].
//
// encoding/json reads a time.Duration only as a number of nanoseconds, and not as "6s". So
// give a time in your rules as an int with its unit in the name, such as WaitMillis.
//
// Rules can also implement the optional interfaces [GoalLister], [Booster], [Ticker],
// [Chainer], [Checker], [Preparer], [MoveFinder], [Redrawer] and [LateWinner]. To have the
// compiler check that yours do, write a line like
//
//	var _ puzzle.Redrawer[State] = Rules{}
type Rules[S, R any] interface {
	// Format returns a constant that names the saves, such as "acme/samegame/1".
	// It is also the version of your rules. Change it when a change of the rules makes older
	// saves play differently: those saves are then refused with tilekit.ErrSave. A new
	// setting needs no new Format, if its zero value plays as before and it has the tag
	// omitzero. Your older program then refuses only the saves that use the setting, also
	// with ErrSave.
	Format() string
	// Start deals the first state. It returns an error if the level's parameters are
	// invalid.
	Start(src rng.Source) (S, error)
	// AppendMoves appends the valid moves to dst, and must not change s. If there is
	// no move, the game is Stuck, unless a Ticker has a tick to come.
	//
	// The rules decide what a move means. By convention, a tap
	// has the same cell as From and To (see grid.Tap), and a swipe leads from a cell to
	// its neighbour.
	//
	// Of several moves that do the same, such as taps on one group, it is enough to
	// list one. UseHint and the bots choose only among the listed moves.
	//
	// To avoid Stuck, shuffle the board at the end of Play, or offer a shuffle as a
	// booster.
	AppendMoves(dst []grid.Move, s *S) []grid.Move
	// Play makes a move, or refuses it with an error. m can be outside the board, but
	// the game itself refuses a row or a column that does not fit an int32. For a move of
	// more than two cells, see Chainer. Verify accepts every move that Play accepts, even one
	// that AppendMoves does not list.
	//
	// s is a copy, so Play may change s and then return an error: the game discards the
	// copy. report starts as zero. Play must not keep s or t, and the report must share no
	// memory with s.
	Play(s *S, m grid.Move, t *Turn, report *R) error
	// Copy makes dst equal to src, without sharing memory. dst may be zero, or an old
	// state of a different size whose memory Copy can reuse. Overwrite every field.
	Copy(dst, src *S)
}

// A Turn holds the parts of the game that the rules can read and change during a move,
// a booster or a tick.
type Turn struct {
	// Rand is the generator. Take all random numbers from Rand. Undo, saves and Verify
	// cannot reproduce numbers from any other source.
	Rand rng.Source
	// Elapsed is the game's clock when the move was first played, or the time of the tick.
	Elapsed time.Duration
	// Quiet is true when nobody will read the lists of the report, as under Simulate
	// and Verify. Play may then leave the lists out. The state, the score, the status,
	// the random draws and the rest of the report must not depend on Quiet.
	Quiet bool
	// Score is the game's score, which Play may change. It stops at ±(2⁵³-1).
	Score int64
	// Status starts as Playing. To end the game, Play sets it to Won or Lost.
	Status tilekit.Status

	earned time.Duration
}

// EarnTime adds d to the time that is left, and Undo takes it back. EarnTime does nothing
// if d is not positive, or if the level has no time limit.
func (t *Turn) EarnTime(d time.Duration) { t.earned += min(max(d, 0), tilekit.Forever-t.earned) }
