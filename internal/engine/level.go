// Package engine is the Game of match3, link, merge and puzzle: limits, the
// clock, history, hints, saves and Verify, over a [Level] that supplies the rules.
package engine

import (
	"encoding/json"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A Level is one game's rules under one Config. S is the game's own part of a
// [Position], and R its Result.
//
// A Level is a pointer to a struct that embeds the Config and holds whatever
// Resolve computes from it. It does not change after Resolve, so forks
// share it between goroutines.
type Level[S, R any] interface {
	// These write and read the Config as a level file.
	json.Marshaler
	json.Unmarshaler

	// Settings points to the fields that every Config has.
	Settings() Settings
	// Resolve checks the game's own fields and fills in their defaults. It runs before
	// the Settings are resolved, so it can set their defaults too. It must not deal,
	// because Verify calls it before it has read the save.
	Resolve() error
	// Version returns the lowest save version that has all the keys that the level uses.
	Version() int

	// Start deals into p, which has its generator and is otherwise zero.
	Start(p *Position[S], t Turn) error
	// Act does a Play, and adds its report to r. It also does a Shuffle, a Hammer, a Use,
	// a PlayChain or a Tick if the Settings have them. p is a copy that is dropped after an
	// error. The exception is a Shuffle: if it fails, it must leave the board as it was.
	Act(p *Position[S], a *tilekit.Action, t Turn, r *R) error
	// Win is called at the end of the action, or the deal, that wins the game. If it
	// changes p, it must set p.Status to Won.
	Win(p *Position[S], t Turn, r *R)

	// Progress says how near p is to a win.
	Progress(p *Position[S]) Progress
	// AppendGoals appends the level's goals, with what is left of each.
	AppendGoals(dst []tilekit.Goal, p *Position[S]) []tilekit.Goal
	// HasMove reports whether AppendMoves would list a move. Unlike the other queries it
	// may use scratch memory in p, because no other goroutine sees that p.
	HasMove(p *Position[S]) bool
	// Hint returns a valid move, which must depend only on the arguments. canShuffle says
	// whether a dead board would be shuffled.
	Hint(p *Position[S], canShuffle bool) (grid.Move, bool)
	// AppendMoves appends the valid moves.
	AppendMoves(dst []grid.Move, p *Position[S]) []grid.Move
	// Selectable reports whether a click can pick a cell. Its error is for a
	// cell outside the board.
	Selectable(p *Position[S], cell grid.Pos) (bool, error)

	// Copy makes dst equal to src, without sharing anything that Act writes to. dst is
	// either zero or has memory to reuse, which may come from another level.
	Copy(dst, src *S)
	// Forked removes from a fork what its owner should not know. It reports whether that
	// may have changed the valid moves or the hint.
	Forked(p *Position[S], redacted bool) bool
	// Save returns s as it stands in a save.
	Save(s *S) (Saved, error)
	// Load reads p.State from s. It refuses a state that the other methods cannot work
	// with.
	Load(p *Position[S], s Saved) error
}

// Progress is how near a position is to a win.
type Progress uint8

// The kinds of Progress.
const (
	Open    Progress = iota // the goal is not met
	GoalMet                 // the goal is met, but the game is won only when it cannot go on
	Won                     // the goal is met, and the game ends
)

// WonIf returns Won or Open.
func WonIf(won bool) Progress {
	if won {
		return Won
	}
	return Open
}

// A Turn is what a Level knows about the game during an action. It has only four fields,
// so that the compiler keeps it in registers.
type Turn struct {
	turnFlags
	Elapsed   time.Duration // when the action was first done, even in a Redo
	TimeLeft  time.Duration // now, with the TimePerMove of this move
	MovesLeft tilekit.Limit // after the action
}

type turnFlags struct {
	Quiet bool // the report needs no lists
	// Fallbacks is true if the board is dead. A Shuffle that would fail may then try other
	// means, and sets Position.UsedFallback if it does. Saves below version 4 are verified
	// without fallbacks.
	Fallbacks bool
}
