package tilekit

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/tilekit/tilekit/internal/codec"
)

// A Limit is how often something may be done: a positive count, [None] or
// [Unlimited]. In a Config, 0 asks for the game's default. A Limit that a game
// returns is never 0, and is above 0 exactly when something is left.
//
// Make one from a number with [Count], and count with [Limit.Add]: Limit(0),
// None+1 and 1-1 are all 0, which a Config takes for its default, and that is
// often unlimited.
//
// In JSON a Limit is a number, "none", "unlimited" or "default". The number 0
// reads as None, which is what a person who writes it means.
type Limit int

// The limits that are not counts.
const (
	None      Limit = -1
	Unlimited Limit = math.MaxInt32
)

// Forever is the time limit that never runs out. In JSON it is "unlimited".
const Forever time.Duration = codec.Forever

var limitNames = map[Limit]string{0: "default", None: "none", Unlimited: "unlimited"}

// Count returns the limit of exactly n, such as the hints in a player's
// inventory. Count(0) is [None], where Limit(0) is a Config's default.
func Count(n int) Limit { return None.Add(n) }

// Count returns l as a number: 0 for [None], and [math.MaxInt32] for [Unlimited].
func (l Limit) Count() int { return max(int(l), 0) }

// Add returns l with n more, or with fewer if n is negative. [Unlimited] stays
// so, and nothing left is [None].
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

// MarshalJSON writes a count as a number, and anything else by its name.
func (l Limit) MarshalJSON() ([]byte, error) {
	if name, ok := limitNames[l]; ok {
		return strconv.AppendQuote(nil, name), nil
	}
	return l.MarshalText()
}

// UnmarshalJSON reads a number or a string as [Limit.UnmarshalText] does.
func (l *Limit) UnmarshalJSON(data []byte) error { return codec.Scalar(data, l) }
