package terminal

import (
	"cmp"
	"fmt"
	"strings"
)

// screenWidth is the width of the narrowest terminal that the demos support.
const screenWidth = 80

// Escape codes.
const (
	clearScreen   = "\x1b[H\x1b[2J"
	topRow        = "\x1b[H"
	clearToEnd    = "\x1b[K"
	saveCursor    = "\x1b7"
	restoreCursor = "\x1b8"
)

// An output collects the answer to a command. It is printed in this order: pictures of
// what happened, the board if it changed, and then the notes.
type output struct {
	painter
	pictures, notes strings.Builder
	board           string // if not "", it is printed instead of the usual board
	changed         bool   // the board is to be shown
	played          bool   // the command was an action in the game
	isNew           bool   // the game has not been shown before
}

func (out *output) picture(text string) { out.pictures.WriteString(text) }

func (out *output) say(format string, args ...any) {
	fmt.Fprintln(&out.notes, safeSprintf(format, args...))
}

// shuffled announces a shuffle. afterMove is true if the game shuffled because no move
// was left.
func (out *output) shuffled(afterMove bool) {
	if afterMove {
		out.say("No move was left, so the tiles were reshuffled.")
	} else {
		out.say("The tiles were shuffled.")
	}
}

// clockOnTop reports whether a countdown is shown in the top row of the screen. If so,
// each answer clears the screen first. The top row is used because it can always be
// found. A row counted from the cursor would move when a long typed line wraps.
func (s *session) clockOnTop() bool { return s.showsClockOnTop(s.game) }

func (c *Console) showsClockOnTop(g game) bool { return c.Typed && c.Screen && hasCountdown(g) }

// drawClockOnTop writes the countdown in the top row, and leaves the cursor where it
// was.
func (s *session) drawClockOnTop() {
	if !s.clockOnTop() {
		return
	}
	clocks := clock(s.game)
	if t, ok := s.game.(tickingGame); ok {
		clocks = strings.Join(append([]string{clocks}, t.countdowns()...), "   ")
	}
	title := fmt.Sprintf("   %.*s", max(screenWidth-4-len(clocks), 0), s.game.title()) // the row must not wrap
	s.printf("%s", saveCursor+topRow+s.bold(clocks)+title+clearToEnd+restoreCursor)
}

// flush prints the output and resets it.
func (s *session) flush(clockOnTop bool) {
	text := s.pictures.String()
	if s.isNew && !clockOnTop {
		text += s.game.title() + "\n"
	}
	if s.changed || clockOnTop {
		text += cmp.Or(s.board, s.game.draw(s.painter)) + printableLines(status(s.game, clockOnTop))
	}
	if clockOnTop {
		text = clearScreen + "\n" + text
	}
	s.printf("%s%s", text, &s.notes)
	s.output = output{painter: s.painter}
}
