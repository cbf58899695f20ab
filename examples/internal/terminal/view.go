package terminal

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
)

// screenWidth is the narrowest terminal that the demos allow for.
const screenWidth = 80

// Escape codes.
const (
	clearScreen   = "\x1b[H\x1b[2J"
	topRow        = "\x1b[H"
	clearToEnd    = "\x1b[K"
	saveCursor    = "\x1b7"
	restoreCursor = "\x1b8"
)

// A view collects the answer to a command, which is printed in this order:
// pictures of what happened, the board if it changed, and notes.
type view struct {
	painter
	pictures, notes strings.Builder
	board           string // drawn in place of the plain board, if not ""
	changed         bool   // the board is to be shown
	played          bool   // the command was an action in the game
	fresh           bool   // the game has not been shown before
}

func (v *view) picture(text string) { v.pictures.WriteString(text) }

func (v *view) say(format string, args ...any) { fmt.Fprintln(&v.notes, safeSprintf(format, args...)) }

// shuffled announces a shuffle that the player asked for, or that a move led to.
func (v *view) shuffled(afterMove bool) {
	if afterMove {
		v.say("No move was left, so the tiles were reshuffled.")
	} else {
		v.say("The tiles were shuffled.")
	}
}

// pinned reports whether a countdown is kept in the top row of the screen. Each
// answer then starts a new screen. A row at a fixed place can be rewritten however
// long the line that is being typed; one counted from the cursor cannot.
func (s *session) pinned() bool { return s.pins(s.table) }

func (c *Console) pins(t table) bool { return c.Typed && c.Screen && timed(t) }

func timed(t table) bool { return t.Left().Time != tilekit.Forever }

// pinClock writes the countdown in the top row, and leaves the cursor where it was.
func (s *session) pinClock() {
	if s.pinned() {
		s.printf("%s", saveCursor+topRow+s.bold(clock(s.table))+"   "+s.table.title()+clearToEnd+restoreCursor)
	}
}

// flush prints the view and empties it.
func (s *session) flush(pinned bool) {
	text := s.pictures.String()
	if s.fresh && !pinned {
		text += s.table.title() + "\n"
	}
	if s.changed || pinned {
		text += cmp.Or(s.board, s.table.draw(s.painter)) + printableLines(status(s.table, pinned))
	}
	if pinned {
		text = clearScreen + "\n" + text
	}
	s.printf("%s%s", text, &s.notes)
	s.view = view{painter: s.painter}
}

// status returns the lines under the board.
func status(t table, pinned bool) string {
	left := t.Left()
	text := fmt.Sprintf("Score %d   Moves %d", t.Score(), t.MovesPlayed())
	if left.Moves != tilekit.Unlimited {
		text += fmt.Sprintf(" (%d left)", left.Moves.Count())
	}
	if !pinned {
		text += "   " + clock(t)
	}
	if goals := t.goals(); len(goals) > 0 && t.Status() != tilekit.Won {
		toGo, gap := "To go: "+strings.Join(goals, ", "), "   "
		if len(text+gap+toGo) > screenWidth {
			gap = "\n"
		}
		text += gap + wrap(toGo)
	}

	var stock []string
	if x, ok := t.(extras); ok {
		text, stock = strings.TrimSuffix(text+"\n"+x.rating(), "\n"), x.stock()
	}
	for _, l := range []struct {
		limit tilekit.Limit
		noun  string
	}{{left.Hints, "hint"}, {left.Undos, "undo"}, {left.Shuffles, "shuffle"}, {left.Hammers, "hammer"}, {left.ExtraMoves, "extra move"}} {
		if l.limit > 0 && l.limit != tilekit.Unlimited {
			stock = append(stock, count(l.limit.Count(), l.noun))
		}
	}
	if left.ExtraTime > 0 && left.ExtraTime != tilekit.Forever {
		stock = append(stock, minutes(left.ExtraTime)+" of extra time")
	}
	if len(stock) > 0 {
		text += "\n" + wrap("In hand: "+strings.Join(stock, ", "))
	}
	return text + "\n"
}

// clock returns the time left, rounded up so that 00:00 is the end, or else the
// time taken.
func clock(t table) string {
	if !timed(t) {
		return "Time " + minutes(t.Elapsed())
	}
	left := t.Left().Time
	return "Time left " + minutes(max(left, left+time.Second-1))
}
