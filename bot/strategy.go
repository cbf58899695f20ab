package bot

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Strategy sets how the bots [Match3], [Link], [Merge] and [Slide] play. An unsupported
// or unknown Strategy plays as Lookahead. For a game of your own, use [NewRandom],
// [NewGreedy] or [NewRollout].
type Strategy uint8

// The strategies. From weak and fast to strong and slow, they are Random, Greedy,
// Lookahead and Expert.
const (
	Random    Strategy = iota // any valid move
	Greedy                    // the move that looks best now
	Lookahead                 // the move that looks best after the moves that follow it
	Solver                    // a move of a solution; only in link
	Rollout                   // NewRollout with 100 playouts of up to 200 moves; slow
	Expert                    // a much wider search than Lookahead: stronger, and far slower
)

var strategyNames = []string{"random", "greedy", "lookahead", "solver", "rollout", "expert"}

var errStrategy = errors.New("bot: no such strategy")

// String returns the strategy's name, such as "greedy".
func (s Strategy) String() string {
	if int(s) >= len(strategyNames) {
		return fmt.Sprintf("Strategy(%d)", uint8(s))
	}
	return strategyNames[s]
}

// MarshalText returns the strategy's name, or an error if it has none.
func (s Strategy) MarshalText() ([]byte, error) {
	if int(s) >= len(strategyNames) {
		return nil, fmt.Errorf("%w: %d", errStrategy, uint8(s))
	}
	return []byte(strategyNames[s]), nil
}

// UnmarshalText reads a strategy's name, in either letter case, with or without a
// hyphen.
func (s *Strategy) UnmarshalText(text []byte) error {
	i := slices.Index(strategyNames, strings.ReplaceAll(strings.ToLower(string(text)), "-", ""))
	if i < 0 {
		return fmt.Errorf("%w: %q is not one of %s", errStrategy, text, strings.Join(strategyNames, ", "))
	}
	*s = Strategy(i)
	return nil
}
