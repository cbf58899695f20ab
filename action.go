package tilekit

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// A Verb is a kind of [Action].
type Verb uint8

// The verbs. Except for Tick, each is named after the method of a Game that does it.
const (
	Play Verb = iota
	UseHint
	Undo
	Redo
	Shuffle // link and match3
	Hammer  // match3
	AddTime
	AddMoves
	UseHintAt
	Use       // a named booster, in match3, link and puzzle
	Tick      // a change that the clock causes, in link and puzzle; see their NextTick
	PlayChain // puzzle
)

var verbs = codec.Enum[Verb]{Type: "Verb", Names: []string{
	"play", "hint", "undo", "redo", "shuffle", "hammer", "add-time", "add-moves", "hint-at", "use", "tick", "chain",
}}

// String returns "play", "hint", "undo", "redo", "shuffle", "hammer",
// "add-time", "add-moves", "hint-at", "use", "tick" or "chain".
func (v Verb) String() string { return verbs.String(v) }

// MarshalText returns the verb's name.
func (v Verb) MarshalText() ([]byte, error) { return verbs.Marshal(v) }

// UnmarshalText reads a verb's name.
func (v *Verb) UnmarshalText(text []byte) error { return verbs.Unmarshal(v, text) }

// An Action is one thing that a player did, or a tick. A game's Actions method lists the
// actions so far, and its Apply method does one.
//
// As text, and as a string in JSON, an action is its time, its verb and the
// verb's arguments. A cell is written as row,column. A [grid.Tap] has its cell twice.
//
//	1.5s play 0,1 0,2
//	4s hint
//	6s hammer 3,4
//	90s add-time 30s
//	95s add-moves 5
//	97s use swap 2,2 2,3
//	98s use kind 1,4 1,4
//	100s tick
//	103s chain 0,0 0,1 1,2
type Action struct {
	Verb Verb
	// At is the game's Elapsed time when the action was done. This is game time,
	// not real time: it does not advance while the game is paused or over.
	At    time.Duration
	Move  grid.Move     // for Play, UseHintAt and Use
	Pos   grid.Pos      // for Hammer
	Time  time.Duration // for AddTime
	Moves int           // for AddMoves
	Name  string        // for Use
	Chain grid.Chain    // for PlayChain
}

// String returns the action as text.
func (a Action) String() string {
	cell := func(p grid.Pos) string { return " " + strconv.Itoa(p.Row) + "," + strconv.Itoa(p.Col) }
	text := codec.FormatDuration(a.At) + " " + a.Verb.String()
	switch a.Verb {
	case Play, UseHintAt:
		return text + cell(a.Move.From) + cell(a.Move.To)
	case Use:
		return text + " " + a.Name + cell(a.Move.From) + cell(a.Move.To)
	case Hammer:
		return text + cell(a.Pos)
	case PlayChain:
		words := []string{text}
		for _, p := range a.Chain.Cells() {
			words = append(words, cell(p))
		}
		return strings.Join(words, "")
	case AddTime:
		return text + " " + codec.FormatDuration(a.Time)
	case AddMoves:
		return text + " " + strconv.Itoa(a.Moves)
	}
	return text
}

// MarshalText returns the action as text, or [ErrAction] for an unknown verb,
// a Name that is not a valid name for a booster, or a Chain of more than [grid.MaxChain] cells.
func (a Action) MarshalText() ([]byte, error) {
	if a.Verb > PlayChain {
		return nil, fmt.Errorf("%w: %v", ErrAction, a.Verb)
	}
	if a.Verb == PlayChain && a.Chain.Len() > grid.MaxChain {
		return nil, fmt.Errorf("%w: a chain has at most %d cells", ErrAction, grid.MaxChain)
	}
	if a.Verb == Use {
		if err := codec.CheckName(a.Name); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrAction, err)
		}
	}
	return []byte(a.String()), nil
}

// UnmarshalText reads an action from text, or returns [ErrAction].
func (a *Action) UnmarshalText(text []byte) error {
	// Each step takes one word. They all run, and the first failure is kept.
	var failure error
	rest := string(text)
	word := func() (w string) {
		w, rest, _ = strings.Cut(rest, " ")
		return w
	}
	check := func(err error) {
		if failure == nil {
			failure = err
		}
	}
	duration := func() time.Duration {
		d, err := codec.ParseDuration(word())
		check(err)
		return d
	}
	number := func(s string) int {
		n, err := strconv.ParseInt(s, 10, 32)
		if err != nil {
			check(fmt.Errorf("%.40q is not a number", s))
		}
		return int(n)
	}
	cell := func() grid.Pos {
		row, col, _ := strings.Cut(word(), ",")
		return grid.Pos{Row: number(row), Col: number(col)}
	}

	read := Action{At: duration()}
	check(read.Verb.UnmarshalText([]byte(word())))
	switch read.Verb {
	case Play, UseHintAt:
		read.Move = grid.Move{From: cell(), To: cell()}
	case Use:
		read.Name, read.Move = word(), grid.Move{From: cell(), To: cell()}
		check(codec.CheckName(read.Name))
	case Hammer:
		read.Pos = cell()
	case PlayChain:
		var cells []grid.Pos
		for rest != "" && failure == nil && len(cells) < grid.MaxChain {
			cells = append(cells, cell())
		}
		read.Chain = grid.NewChain(cells...)
	case AddTime:
		read.Time = duration()
	case AddMoves:
		read.Moves = number(word())
	}
	if rest != "" {
		check(fmt.Errorf("%.40q is left over", rest))
	}
	if failure != nil {
		return fmt.Errorf(`%w: %.60q: %w (an action is like "1.5s play 0,1 0,2")`, ErrAction, text, failure)
	}
	*a = read
	return nil
}
