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

// Settings holds the facts about a game that no Config changes, and pointers to the
// fields that every Config has. Shuffles, Hammers and Boosters are nil in a game that
// lacks them.
type Settings struct {
	Format         string // the "format" of the game's saves
	Reselect       bool   // a refused second click becomes the selection
	Unordered      bool   // a move and its reverse are the same move
	NegativeScores bool   // the score can go below 0
	SlowMoves      bool   // playing one move can cost far more than listing all moves
	TimedMoves     bool   // whether a move is valid can depend on the clock
	SecretHints    bool   // the level's hint can depend on what a redacted game does not hold
	Ticks          bool   // the level is a Ticker
	Chains         bool   // the level's Act does a PlayChain
	WritesVersion4 bool   // new saves have a key of version 4 that loading does not require
	StarsVersion   int    // the first save version in which the game has stars; 0 means 4

	Seed                 uint64
	Title, Schema        *string
	Meta                 *json.RawMessage
	TimeLimit, ExtraTime *time.Duration
	MoveLimit            *tilekit.Limit
	ExtraMoves           *tilekit.Limit
	Hints, Undos         *tilekit.Limit
	Shuffles, Hammers    *tilekit.Limit
	Boosters             map[string]tilekit.Limit
	AutoShuffles         tilekit.Limit
	TimePerMove          time.Duration
	Stars                []int64
}

// MaxScore is the highest score: the largest integer that JavaScript holds exactly.
const MaxScore = 1<<53 - 1

// InRange checks that a number in a Config is from low to high. key is its JSON key.
func InRange[N ~int | ~int64](key string, n, low, high N) error {
	if n < low || n > high {
		return Invalid("%s is %d, but must be from %d to %d", key, n, low, high)
	}
	return nil
}

// CheckBonus checks a Config's number of bonus points.
func CheckBonus(key string, points int64) error { return InRange(key, points, 0, 1_000_000) }

// ReadConfig reads a level file into *config. After an error *config is unchanged.
func ReadConfig[C any](data []byte, config *C) error {
	if err := codec.Unmarshal(data, config); err != nil {
		return Invalid("%w", err)
	}
	return nil
}

// resolvedSettings are Settings that have been checked and given their defaults.
type resolvedSettings struct {
	Settings
	limits        tilekit.Allowance
	boosters      []booster
	boosterLimits []tilekit.Limit // in the order of boosters
	version       int             // the lowest save version that can hold the config
}

// resolve checks a level, and fills in its defaults.
func resolve[S, R any](level Level[S, R]) (*resolvedSettings, error) {
	if err := level.Resolve(); err != nil {
		return nil, err
	}
	s := &resolvedSettings{Settings: level.Settings(), version: level.Version()}
	return s, cmp.Or(s.resolveLimits(), s.resolveBoosters(), s.resolveStars(), s.resolveNotes())
}

// countsAutoShuffles reports whether automatic shuffles have a limit of their own.
func (s *resolvedSettings) countsAutoShuffles() bool { return s.AutoShuffles != 0 }

func (s *resolvedSettings) minScore() int64 {
	if s.NegativeScores {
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

func (s *resolvedSettings) resolveLimits() (err error) {
	limit := func(key string, field *tilekit.Limit, byDefault tilekit.Limit) tilekit.Limit {
		if field == nil {
			return tilekit.None
		}
		err = cmp.Or(resolveLimit(key, field, byDefault), err)
		return *field
	}
	*s.TimeLimit = cmp.Or(*s.TimeLimit, tilekit.Forever)
	s.limits = tilekit.Allowance{
		Time:         *s.TimeLimit,
		ExtraTime:    *s.ExtraTime,
		Moves:        limit("move_limit", s.MoveLimit, tilekit.Unlimited),
		Hints:        limit("hints", s.Hints, tilekit.Unlimited),
		Undos:        limit("undos", s.Undos, tilekit.Unlimited),
		Shuffles:     limit("shuffles", s.Shuffles, tilekit.Unlimited),
		AutoShuffles: limit("auto_shuffles", &s.AutoShuffles, 0),
		ExtraMoves:   limit("extra_moves", s.ExtraMoves, tilekit.None),
	}
	if s.TimePerMove != 0 || s.countsAutoShuffles() {
		s.version = max(s.version, 4)
	}
	switch a := s.limits; {
	case a.Time < 0:
		return Invalid("time_limit is %v, but must be positive or unlimited", a.Time)
	case a.ExtraTime < 0:
		return Invalid("extra_time is %v, but cannot be negative", a.ExtraTime)
	case s.TimePerMove < 0 || s.TimePerMove == tilekit.Forever:
		return Invalid("time_per_move is %s, but cannot be negative or unlimited", codec.FormatDuration(s.TimePerMove))
	case s.TimePerMove > 0 && a.Time == tilekit.Forever:
		return Invalid("time_per_move needs a time_limit to add to")
	case a.Moves == tilekit.None:
		return Invalid("move_limit is none, which allows no move: for no limit, write unlimited")
	}
	return err
}

const maxBoosters = 64

func (s *resolvedSettings) resolveBoosters() error {
	if len(s.Boosters) > maxBoosters {
		return Invalid("%d boosters, but at most %d are allowed", len(s.Boosters), maxBoosters)
	}
	if s.Hammers != nil {
		if err := resolveLimit("hammers", s.Hammers, tilekit.None); err != nil {
			return err
		}
		s.boosters, s.boosterLimits = []booster{hammer}, []tilekit.Limit{*s.Hammers}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Boosters)) {
		if err := codec.CheckName(name); err != nil {
			return Invalid("boosters: %w", err)
		}
		limit := s.Boosters[name]
		if err := resolveLimit("boosters."+name, &limit, tilekit.None); err != nil {
			return err
		}
		s.Boosters[name], s.version = limit, max(s.version, 2)
		s.boosters, s.boosterLimits = append(s.boosters, booster{tilekit.Use, name}), append(s.boosterLimits, limit)
	}
	return nil
}

const maxStars = 64

func (s *resolvedSettings) resolveStars() error {
	if len(s.Stars) > maxStars {
		return Invalid("stars has %d items, but at most %d are allowed", len(s.Stars), maxStars)
	}
	var below int64
	for i, score := range s.Stars {
		if err := InRange(fmt.Sprintf("stars[%d]", i), score, below+1, MaxScore); err != nil {
			return err
		}
		below, s.version = score, max(s.version, cmp.Or(s.StarsVersion, 4))
	}
	return nil
}

// noteKeys are the keys of a Config that change no result.
var noteKeys = []string{"$schema", "title", "meta"}

const maxNotes = 64 << 10

func (s *resolvedSettings) resolveNotes() (err error) {
	if !utf8.ValidString(*s.Title) || !utf8.ValidString(*s.Schema) {
		return Invalid("title or $schema is not UTF-8")
	}
	if *s.Meta, err = codec.Tidy(*s.Meta); err != nil {
		return Invalid("meta: %w", err)
	}
	size := len(*s.Title) + len(*s.Schema) + len(*s.Meta)
	if size > maxNotes {
		return Invalid("title, meta and $schema have %d bytes together, but at most %d KiB are allowed", size, maxNotes>>10)
	}
	if size > 0 {
		s.version = max(s.version, 2)
	}
	return nil
}
