package tilekit

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/tilekit/tilekit/internal/codec"
)

// A Limit is how many times something may be done: a positive count, [None] or
// [Unlimited]. In a Config, 0 means the game's default. Test for "some are left"
// with limit > 0.
//
// Do not use + or - on a Limit, and do not write Limit(n) if n may be 0. A result of 0
// means "default", which is often unlimited. Use [Count] and [Limit.Add].
//
// In JSON a Limit is a number, "none", "unlimited" or "default". The number 0
// is read as None, because a person who writes "hints": 0 wants no hints.
type Limit int

// The limits that are not counts.
const (
	None      Limit = -1
	Unlimited Limit = math.MaxInt32
)

// Forever is the time limit that never runs out. In JSON it is "unlimited".
const Forever time.Duration = codec.Forever

var limitNames = map[Limit]string{0: "default", None: "none", Unlimited: "unlimited"}

// Count returns a limit of exactly n, such as the hints in a player's inventory.
// Count(0) is [None]. Limit(0) is different: in a Config, it means "use the default".
func Count(n int) Limit { return None.Add(n) }

// Count returns l as a number: 0 for [None], and [math.MaxInt32] for [Unlimited].
func (l Limit) Count() int { return max(int(l), 0) }

// Add returns l plus n, where n may be negative. [Unlimited] stays Unlimited. If nothing
// is left, the result is [None].
func (l Limit) Add(n int) Limit {
	switch {
	case l >= Unlimited || n >= int(Unlimited)-l.Count():
		return Unlimited
	case l.Count()+n <= 0:
		return None
	}
	return Limit(l.Count() + n)
}

// String returns the count, "none", "unlimited" or "default".
func (l Limit) String() string {
	if name, ok := limitNames[l]; ok {
		return name
	}
	return strconv.Itoa(int(l))
}

// MarshalText returns the text of [Limit.String].
func (l Limit) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the text of [Limit.String], and "0" as [None].
func (l *Limit) UnmarshalText(text []byte) error {
	for limit, name := range limitNames {
		if strings.EqualFold(string(text), name) {
			*l = limit
			return nil
		}
	}
	n, err := strconv.ParseUint(string(text), 10, 31)
	if err != nil {
		return fmt.Errorf(`%.40q is not a count, "none" or "unlimited"`, text)
	}
	if *l = Limit(n); n == 0 {
		*l = None
	}
	return nil
}

// MarshalJSON writes a count as a number, and the other limits as strings.
func (l Limit) MarshalJSON() ([]byte, error) {
	if name, ok := limitNames[l]; ok {
		return strconv.AppendQuote(nil, name), nil
	}
	return l.MarshalText()
}

// UnmarshalJSON reads a number or a string as [Limit.UnmarshalText] does.
func (l *Limit) UnmarshalJSON(data []byte) error { return codec.Scalar(data, l) }
