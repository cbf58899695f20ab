package terminal

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
)

const prompt = "> "

// A session is one run of a demo.
type session struct {
	*Console
	*demo
	view
	table table
}

// begin puts a game on the table.
func (s *session) begin(t table) { s.table, s.changed, s.fresh = t, true, true }

// loop takes commands until the player quits or the input ends.
func (s *session) loop() error {
	for {
		s.advise()
		s.flush(s.pinned())
		l := s.await()
		if errors.Is(l.err, errTimeUp) {
			return nil
		}
		if !s.accept(l) {
			return l.err
		}
		if isQuit(l.text) {
			return nil
		}
		err := l.err
		if err == nil {
			err = s.do(l.text)
		}
		s.report(err)
	}
}

// report tells the player about err, unless err is nil.
func (s *session) report(err error) {
	if errors.As(err, new(refused)) {
		s.say("%s", err.Error())
	} else if err != nil {
		s.say("Error: %v.", err)
	}
}

// advise adds to the view how to play a new game, or how a game has ended.
func (s *session) advise() {
	status := s.table.Status()
	switch {
	case status == tilekit.Playing && s.fresh:
		s.say("%s\n%s\nType help for the commands, or q to quit.", s.table.rules(), s.notation.howTo(s.table))
	case status != tilekit.Playing && s.changed:
		s.say("%s", outcome(s.table))
		if status == tilekit.Won && s.played && s.won != nil {
			s.won(s)
		}
		s.say("%s", s.ways())
	}
}

// A refused is an error that is worded for the player.
type refused string

func (r refused) Error() string { return string(r) }

func refusal(format string, args ...any) error { return refused(safeSprintf(format, args...)) }

// over refuses a command because the game has ended.
func (s *session) over() error { return refusal("%s\n%s", outcome(s.table), s.ways()) }

func isQuit(text string) bool {
	text = strings.ToLower(text)
	return text == "q" || text == "quit" || text == "exit"
}

var errTimeUp = errors.New("time is up, and nobody is there to go on")

// await prompts for a line. The game's clock runs only here, so the player is not
// charged for the time that a command takes.
func (s *session) await() line {
	s.printf(prompt)
	s.pinClock()
	for t := s.table; ; {
		var tick <-chan time.Time
		running := timed(t) && t.Status() == tilekit.Playing
		if running {
			tick = time.After((t.Left().Time-1)%time.Second + 1) // when the clock shows the next second
		}
		start := time.Now()
		select {
		case l := <-s.input():
			t.Advance(time.Since(start))
			s.changed = running && t.Status() != tilekit.Playing
			return l
		case <-tick:
			t.Advance(time.Since(start))
		}
		s.pinClock()
		if t.Status() == tilekit.OutOfTime {
			s.printf("\n%s\n", outcome(t))
			if !s.Typed && t.Left().ExtraTime == 0 {
				return line{err: errTimeUp}
			}
			s.printf("%s\n%s", s.ways(), prompt)
		}
	}
}

// act does a, and says in the player's terms why it cannot.
func (s *session) act(a tilekit.Action) error {
	t := s.table
	a.At = t.Elapsed()
	switch err := t.apply(a, &s.view); {
	case errors.Is(err, tilekit.ErrOver):
		return s.over()
	case errors.Is(err, tilekit.ErrLimit) && a.Verb == tilekit.UseHintAt:
		return refusal("No hints are left.")
	case errors.Is(err, tilekit.ErrLimit):
		return refusal("No %vs are left.", a.Verb)
	case errors.Is(err, tilekit.ErrAction) && (a.Verb == tilekit.Undo || a.Verb == tilekit.Redo):
		return refusal("There is nothing to %v.", a.Verb)
	case err != nil:
		return err
	}
	s.changed, s.played = true, true
	if a.Verb == tilekit.Undo {
		s.say("Undone.")
	}
	return nil
}

// outcome says how a game has ended.
func outcome(t table) string {
	how := map[tilekit.Status]string{
		tilekit.Playing:    "Stopped.",
		tilekit.Won:        "You win!",
		tilekit.OutOfTime:  "Time is up.",
		tilekit.OutOfMoves: "Out of moves.",
		tilekit.Lost:       "You lose.",
		tilekit.Stuck:      "Stuck: the board has no move.",
	}[t.Status()]
	return fmt.Sprintf("%s Score %d in %s.", how, t.Score(), count(t.MovesPlayed(), "move"))
}

// ways says how the player can go on from a game that has ended.
func (s *session) ways() string {
	var words []string
	t := s.table
	if t.Status() == tilekit.OutOfTime && t.Left().ExtraTime > 0 {
		words = append(words, "add-time")
	}
	if t.Status() == tilekit.OutOfMoves && t.Left().ExtraMoves > 0 {
		words = append(words, "add-moves")
	}
	if x, ok := t.(extras); ok {
		words = append(words, x.rescues()...)
	}
	if t.CanUndo() {
		words = append(words, "undo")
	}
	text := "Type "
	if len(words) > 0 {
		text += strings.Join(words, " or ") + " to play on, "
	}
	if s.next != nil && s.next(t) > 0 {
		text += fmt.Sprintf("next for level %d, ", s.next(t))
	}
	return wrap(text + "new for another deal, or q to quit.")
}
