package puzzle

import (
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// Checker is an optional interface for [Rules] that check a loaded state. Without it
// a damaged save, such as one with a board of the wrong size, may load and make the
// rules panic later.
type Checker[S any] interface {
	// Check returns an error for a state that the other methods cannot work with.
	Check(s *S) error
}

// Preparer is an optional interface for [Rules] that have work to do once for each level,
// such as reading a layout. L is the type of the rules.
type Preparer[L any] interface {
	// Prepared returns the rules that the game plays by. It may fill in defaults and
	// unexported fields, and must not change its receiver. Saves and Game.Config keep the
	// rules as they were written. Prepared runs before Start, so the rules may be invalid.
	// Return invalid rules unchanged, and let Start refuse them.
	Prepared() L
}

// Booster is an optional interface for [Rules] that offer boosters: special actions,
// such as a bomb, that do not count as moves. A [Config] sets how often each can be
// used.
type Booster[S, R any] interface {
	// Boosters returns the boosters' names. A name is made of a-z, 0-9, _ and -.
	Boosters() []string
	// Use applies the named booster. s, t and report work as in Rules.Play.
	// A booster that needs no cell ignores m.
	Use(s *S, name string, m grid.Move, t *Turn, report *R) error
}

// Ticker is an optional interface for [Rules] in which something happens while the player
// waits. Such a change is a tick: see [Game.NextTick]. A game that has a tick to come is
// not Stuck, even if it has no move.
type Ticker[S, R any] interface {
	// NextTick returns the game time of the next tick, and whether there is one. Keep that
	// time in s, and let Tick set the next one. If the time has passed, the tick comes at
	// the next whole millisecond. NextTick must not change s.
	NextTick(s *S) (at time.Duration, ok bool)
	// Tick does the tick, at the time t.Elapsed. s, t and report work as in Rules.Play.
	// Tick may leave t.Status as Playing, or set it to Won or Lost. The game panics for any
	// other status, because a tick cannot be refused.
	Tick(s *S, t *Turn, report *R)
}

// Chainer is an optional interface for [Rules] in which a move is a chain of cells that the
// player traces, as in 2248 or a word game. See [Game.PlayChain].
//
// AppendMoves still lists values of [grid.Move]. Each stands for one good chain, such as the
// longest chain that starts at the tapped cell, and Play plays that chain. Hints and bots
// play only those chains.
type Chainer[S, R any] interface {
	// CanExtend reports whether next may follow the cells of chain, which may be empty.
	// You need not check chain, because earlier calls have accepted each of its cells. But
	// next may be outside the board, so check it with Grid.Contains. Its row and its column
	// are from 0 to 4095. next may also be in chain already. To allow a loop, accept it.
	// CanExtend must not change s or chain.
	CanExtend(s *S, chain []grid.Pos, next grid.Pos) bool
	// PlayChain plays a chain of one or more cells that CanExtend has accepted. It may still
	// refuse the chain, for example because it is too short. s, t and report work as in
	// Rules.Play. The report may keep chain.
	PlayChain(s *S, chain []grid.Pos, t *Turn, report *R) error
	// AppendChain appends to dst the chain that m stands for. m is a move that Play accepts.
	// AppendChain must not change s.
	AppendChain(dst []grid.Pos, s *S, m grid.Move) []grid.Pos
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

// GoalLister is an optional interface for [Rules] that have goals. With it,
// [Game.AppendGoals] works, package anim counts the goals down, and package playtest
// reports how close the lost games came. Meeting the goals does not win the game: Play must
// set Turn.Status.
type GoalLister[S any] interface {
	// AppendGoals appends the goals to dst, and must not change s. In every state of a
	// level the list is the same, except for each goal's Left, which is never negative.
	AppendGoals(dst []tilekit.Goal, s *S) []tilekit.Goal
}

// GoalCounter is like [GoalLister], for goals that have no kind, name or total.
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

// Versioner is an optional interface for [Rules] that are released together with tilekit,
// as those of 2048 are. The "version" of a save is the version of tilekit's save format. An
// older tilekit refuses a newer save with [tilekit.ErrVersion]. To version rules of your own,
// use Format instead.
type Versioner interface {
	// SaveVersion returns the lowest version that can hold this level, from 2 to 4. Without
	// a Versioner it is 2. The game raises the version if the save needs that.
	SaveVersion() int
}

// ConfigVersioner is like [Versioner], for a version that depends on the whole config, such
// as its Boosters. If the rules have both methods, the game calls only this one.
type ConfigVersioner[L any] interface {
	// ConfigVersion returns the lowest save version that can hold cfg, from 2 to 4.
	// It must not change cfg.
	ConfigVersion(cfg Config[L]) int
}
