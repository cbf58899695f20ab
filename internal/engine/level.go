// Package engine is the Game of match3, link and merge: limits, the clock,
// history, selection and saves, over a [Level] that supplies the rules.
package engine

import (
	"cmp"
	"fmt"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/layout"
	"github.com/tilekit/tilekit/rng"
)

// A Level is one game's rules under one Config. T is the tile, X what the game
// adds to a [Position], and R its Result. A Level is a pointer to a struct with
// the fields of the Config, and does not change after Resolve.
type Level[T, X, R any] interface {
	// Kind does not depend on the receiver, which may be nil.
	Kind() Kind[T]
	// Settings points to the fields that every Config has.
	Settings() Settings
	// Resolve checks the game's own fields and fills in their defaults. It
	// runs before the Settings are resolved, so it can set their defaults too.
	Resolve() error
	// Start deals the opening board into the resolved layout.
	Start(open layout.Layout[T], src rng.Source) (*grid.Grid[T], X, error)
	// Act does a Play, or a Shuffle or a Hammer if the Settings have them. It
	// changes p, adds its report to r and returns the points scored. It must
	// replace what p.Extra points to, not write to it. After a Shuffle that
	// fails, the board must be as it was.
	Act(p *Position[T, X], a tilekit.Action, timeLeft time.Duration, r *R) (points int64, err error)
	// Moves finds the valid moves under the level's rules.
	Moves() Moves[T]
	// Won reports whether p is a win.
	Won(p *Position[T, X]) bool
	// Check reports a loaded p.Extra that no game could have.
	Check(p *Position[T, X]) error
}

// Moves is the three queries that every rule package has.
type Moves[T any] interface {
	HasValidMove(b *grid.Grid[T]) bool
	Hint(b *grid.Grid[T]) (grid.Move, bool)
	AppendMoves(dst []grid.Move, b *grid.Grid[T]) []grid.Move
}

// A Kind holds the facts about a game that no Config changes.
type Kind[T any] struct {
	Name       string
	Rows, Cols int // the classic size
	MaxSide    int
	ParseTile  func(token string) (T, error)
	Selectable func(T) bool
	Reselect   bool // a failed second click becomes the selection
}

// Settings points into a Config. Shuffles and Hammers are nil in a game that
// has none.
type Settings struct {
	Seed                 uint64
	Rows, Cols           *int
	Layout               *[]string
	TimeLimit, ExtraTime *time.Duration
	MoveLimit            *tilekit.Limit
	ExtraMoves           *tilekit.Limit
	Hints, Undos         *tilekit.Limit
	Shuffles, Hammers    *tilekit.Limit
}

// MaxScore is where a score stops: the largest integer that JavaScript keeps.
const MaxScore = 1<<53 - 1

// Invalid returns an error that wraps [tilekit.ErrConfig].
func Invalid(format string, args ...any) error {
	return fmt.Errorf("%w: %w", tilekit.ErrConfig, fmt.Errorf(format, args...))
}

// InRange checks a number of a Config, whose JSON key is given.
func InRange[N ~int | ~int64](key string, n, low, high N) error {
	if n < low || n > high {
		return Invalid("%s is %d, but must be from %d to %d", key, n, low, high)
	}
	return nil
}

// CheckBonus checks a Config's number of bonus points.
func CheckBonus(key string, points int64) error { return InRange(key, points, 0, 1_000_000) }

// Layout reads the board that a level is dealt into. It returns [tilekit.ErrConfig]
// if the Config's size and layout disagree, or either is impossible.
func Layout[T any](k Kind[T], s Settings) (layout.Layout[T], error) {
	var none layout.Layout[T]
	rows, cols := cmp.Or(*s.Rows, k.Rows), cmp.Or(*s.Cols, k.Cols)
	if err := cmp.Or(InRange("rows", rows, 1, k.MaxSide), InRange("cols", cols, 1, k.MaxSide)); err != nil {
		return none, err
	}
	if len(*s.Layout) == 0 {
		return layout.Blank[T](rows, cols)
	}
	l, err := layout.ParseWithin(k.MaxSide, *s.Layout, k.ParseTile)
	if err != nil {
		return none, err
	}
	rows, cols = l.Board.Rows(), l.Board.Cols()
	if cmp.Or(*s.Rows, rows) != rows || cmp.Or(*s.Cols, cols) != cols {
		return none, Invalid("the size is %dx%d, but the layout is %dx%d", cmp.Or(*s.Rows, rows), cmp.Or(*s.Cols, cols), rows, cols)
	}
	return l, nil
}

// resolve checks a level, fills in its defaults and makes it g's. It returns
// the board to deal into.
func (g *Game[L, T, X, R]) resolve(level L) (open layout.Layout[T], err error) {
	if err := level.Resolve(); err != nil {
		return open, err
	}
	s := level.Settings()
	if open, err = Layout(level.Kind(), s); err != nil {
		return open, err
	}
	*s.Rows, *s.Cols = open.Board.Rows(), open.Board.Cols()
	if len(*s.Layout) > 0 {
		*s.Layout = open.Rows()
	}
	g.level = level
	g.limits, err = s.resolveLimits()
	return open, err
}

func (s Settings) resolveLimits() (a tilekit.Allowance, err error) {
	limit := func(key string, field *tilekit.Limit, byDefault tilekit.Limit) tilekit.Limit {
		if field == nil {
			return tilekit.None
		}
		if *field = cmp.Or(*field, byDefault); *field < tilekit.None || *field > tilekit.Unlimited {
			err = Invalid("%s is %d, but must be a count, none or unlimited", key, *field)
		}
		return *field
	}
	*s.TimeLimit = cmp.Or(*s.TimeLimit, tilekit.Forever)
	a = tilekit.Allowance{
		Time:       *s.TimeLimit,
		ExtraTime:  *s.ExtraTime,
		Moves:      limit("move_limit", s.MoveLimit, tilekit.Unlimited),
		Hints:      limit("hints", s.Hints, tilekit.Unlimited),
		Undos:      limit("undos", s.Undos, tilekit.Unlimited),
		Shuffles:   limit("shuffles", s.Shuffles, tilekit.Unlimited),
		Hammers:    limit("hammers", s.Hammers, tilekit.None),
		ExtraMoves: limit("extra_moves", s.ExtraMoves, tilekit.None),
	}
	switch {
	case a.Time < 0:
		return a, Invalid("time_limit is %v, but must be positive or unlimited", a.Time)
	case a.ExtraTime < 0:
		return a, Invalid("extra_time is %v, but cannot be negative", a.ExtraTime)
	case a.Moves == tilekit.None:
		return a, Invalid("move_limit is none, which allows no move: for no limit, write unlimited")
	}
	return a, err
}
