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
// A Level is a pointer to a struct that embeds the Config, and has beside it
// whatever Resolve compiles from that. It does not change after Resolve, so forks
// share it between goroutines.
type Level[S, R any] interface {
	// The Config, as a level file.
	json.Marshaler
	json.Unmarshaler

	// Settings points to the fields that every Config has.
	Settings() Settings
	// Resolve checks the game's own fields and fills in their defaults. It runs
	// before the Settings are resolved, so it can set their defaults too. It
	// deals nothing: Verify has not read the save yet.
	Resolve() error
	// Version returns the lowest save version that knows the level's own keys.
	Version() int

	// Start deals into p, which has its generator and is otherwise zero.
	Start(p *Position[S], t Turn) error
	// Act does a Play, or a Shuffle, a Hammer or a Use if the Settings have them,
	// and adds its report to r. p is a copy that is dropped after an error, except
	// that a Shuffle which fails must leave the board as it was.
	Act(p *Position[S], a tilekit.Action, t Turn, r *R) error
	// Win has the last word in the action, or the deal, that wins the game. If it
	// changes p, it must set p.Status to Won.
	Win(p *Position[S], t Turn, r *R)

	// Progress says how near p is to a win.
	Progress(p *Position[S]) Progress
	// HasMove reports whether AppendMoves would list any. It alone of the queries
	// is given a p that no other goroutine sees.
	HasMove(p *Position[S]) bool
	// Hint returns the first move that AppendMoves would list.
	Hint(p *Position[S]) (grid.Move, bool)
	// AppendMoves appends the valid moves.
	AppendMoves(dst []grid.Move, p *Position[S]) []grid.Move
	// Selectable reports whether a click can pick a cell. Its error is for a
	// cell outside the board.
	Selectable(p *Position[S], cell grid.Pos) (bool, error)

	// Copy makes dst equal to src, sharing nothing that Act writes to. dst is
	// zero, or has memory to reuse that may come from another level.
	Copy(dst, src *S)
	// Forked takes from a new fork what its owner should not know, and reports
	// whether that may have changed the moves.
	Forked(p *Position[S], redacted bool) bool
	// Save returns s as it stands in a save.
	Save(s *S) (Saved, error)
	// Load reads p.State, and refuses one that the other methods cannot trust.
	Load(p *Position[S], s Saved) error
}

// Progress is how near a position is to a win.
type Progress uint8

// The steps toward a win.
const (
	Open   Progress = iota // the goal is not met
	Passed                 // it is met, and wins when the game cannot go on
	Won
)

// WonIf returns Won or Open.
func WonIf(won bool) Progress {
	if won {
		return Won
	}
	return Open
}

// A Turn is what a Level knows of the game around an action.
type Turn struct {
	Quiet     bool          // the report needs no lists
	Elapsed   time.Duration // when the action was first done, even in a Redo
	TimeLeft  time.Duration // now
	MovesLeft tilekit.Limit // after the action
}
