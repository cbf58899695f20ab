package engine

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/codec"
)

// Settings points into a Config, and states the facts about a game that no
// Config changes. Shuffles, Hammers and Boosters are nil in a game without them.
type Settings struct {
	Format         string // of its saves
	Reselect       bool   // a failed second click becomes the selection
	Unordered      bool   // a move and its reverse are one
	NegativeScores bool
	SeesMovesLeft  bool // a move may end differently once AddMoves has been used

	Seed                 uint64
	Title, Schema        *string
	Meta                 *json.RawMessage
	TimeLimit, ExtraTime *time.Duration
	MoveLimit            *tilekit.Limit
	ExtraMoves           *tilekit.Limit
	Hints, Undos         *tilekit.Limit
	Shuffles, Hammers    *tilekit.Limit
	Boosters             map[string]tilekit.Limit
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

// ReadConfig reads a level file into *config, which an error leaves as it was.
func ReadConfig[C any](data []byte, config *C) error {
	if err := codec.Unmarshal(data, config); err != nil {
		return Invalid("%w", err)
	}
	return nil
}

// terms are Settings that have been resolved.
type terms struct {
	Settings
	limits   tilekit.Allowance
	boosters []string // their names, sorted
	version  int      // the lowest that can save the config
}

// resolve checks a level, and fills in its defaults.
func resolve[S, R any](level Level[S, R]) (*terms, error) {
	if err := level.Resolve(); err != nil {
		return nil, err
	}
	t := &terms{Settings: level.Settings(), version: level.Version()}
	return t, cmp.Or(t.resolveLimits(), t.resolveBoosters(), t.resolveNotes())
}

func (t *terms) leastScore() int64 {
	if t.NegativeScores {
		return -MaxScore
	}
	return 0
}

func resolveLimit(key string, field *tilekit.Limit, byDefault tilekit.Limit) error {
	if *field = cmp.Or(*field, byDefault); *field < tilekit.None || *field > tilekit.Unlimited {
		return Invalid("%s is %d, but must be a count, none or unlimited", key, *field)
	}
	return nil
}

func (t *terms) resolveLimits() (err error) {
	limit := func(key string, field *tilekit.Limit, byDefault tilekit.Limit) tilekit.Limit {
		if field == nil {
			return tilekit.None
		}
		err = cmp.Or(resolveLimit(key, field, byDefault), err)
		return *field
	}
	*t.TimeLimit = cmp.Or(*t.TimeLimit, tilekit.Forever)
	t.limits = tilekit.Allowance{
		Time:       *t.TimeLimit,
		ExtraTime:  *t.ExtraTime,
		Moves:      limit("move_limit", t.MoveLimit, tilekit.Unlimited),
		Hints:      limit("hints", t.Hints, tilekit.Unlimited),
		Undos:      limit("undos", t.Undos, tilekit.Unlimited),
		Shuffles:   limit("shuffles", t.Shuffles, tilekit.Unlimited),
		Hammers:    limit("hammers", t.Hammers, tilekit.None),
		ExtraMoves: limit("extra_moves", t.ExtraMoves, tilekit.None),
	}
	switch a := t.limits; {
	case a.Time < 0:
		return Invalid("time_limit is %v, but must be positive or unlimited", a.Time)
	case a.ExtraTime < 0:
		return Invalid("extra_time is %v, but cannot be negative", a.ExtraTime)
	case a.Moves == tilekit.None:
		return Invalid("move_limit is none, which allows no move: for no limit, write unlimited")
	}
	return err
}

const maxBoosters = 64

func (t *terms) resolveBoosters() error {
	if len(t.Boosters) > maxBoosters {
		return Invalid("%d boosters, but at most %d are allowed", len(t.Boosters), maxBoosters)
	}
	t.boosters = slices.Sorted(maps.Keys(t.Boosters))
	for _, name := range t.boosters {
		if err := codec.CheckName(name); err != nil {
			return Invalid("boosters: %w", err)
		}
		limit := t.Boosters[name]
		if err := resolveLimit("boosters."+name, &limit, tilekit.None); err != nil {
			return err
		}
		t.Boosters[name], t.version = limit, max(t.version, 2)
	}
	return nil
}

// noteKeys are the keys of a Config that change no result.
var noteKeys = []string{"$schema", "title", "meta"}

const maxNotes = 64 << 10

func (t *terms) resolveNotes() (err error) {
	if !utf8.ValidString(*t.Title) || !utf8.ValidString(*t.Schema) {
		return Invalid("title or $schema is not UTF-8")
	}
	if *t.Meta, err = codec.Tidy(*t.Meta); err != nil {
		return Invalid("meta: %w", err)
	}
	size := len(*t.Title) + len(*t.Schema) + len(*t.Meta)
	if size > maxNotes {
		return Invalid("title, meta and $schema have %d bytes together, but at most %d KiB are allowed", size, maxNotes>>10)
	}
	if size > 0 {
		t.version = max(t.version, 2)
	}
	return nil
}
