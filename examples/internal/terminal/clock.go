package terminal

import (
	"errors"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
)

// A tickingGame is a game in which the clock can change the board.
type tickingGame interface {
	NextTick() (at time.Duration, ok bool)
	// countdowns says how long it is until the next tick of each kind.
	countdowns() []string
	// rememberBoard returns a staleCheck for the present board.
	rememberBoard() staleCheck
}

// A staleCheck reports whether a was valid on an earlier board, and its cells have changed since.
type staleCheck func(a tilekit.Action) bool

// maxStaleChecks is the number of earlier boards that one line can have been typed for.
const maxStaleChecks = 4

// untilTick returns the time until g's next tick, and whether there is one.
func untilTick(g game) (time.Duration, bool) {
	if t, ok := g.(tickingGame); ok {
		at, ok := t.NextTick()
		return at - g.Elapsed(), ok
	}
	return 0, false
}

func timed(g game) bool { return g.Left().Time != tilekit.Forever }

func hasCountdown(g game) bool {
	_, hasTick := untilTick(g)
	return hasTick || timed(g)
}

// isWaiting reports whether g has no move until a tick brings one.
func isWaiting(g game) bool {
	_, hasTick := untilTick(g)
	return hasTick && len(g.AppendMoves(nil)) == 0
}

const waitingText = "No move is possible now. Wait for the new pairs."

// advance moves the game's clock forward by d, and describes the ticks on the way.
func (s *session) advance(d time.Duration) {
	g := s.game
	for wait, ok := untilTick(g); ok && wait <= d && wait < g.Left().Time; wait, ok = untilTick(g) {
		check, notes := g.(tickingGame).rememberBoard(), s.notes.Len()
		if g.apply(tilekit.Action{Verb: tilekit.Tick, At: g.Elapsed() + wait}, &s.output) != nil {
			break // Advance does the tick without a description
		}
		if d -= wait; s.notes.Len() > notes { // a tick that finds no room for new pairs changes nothing
			s.changed = true
			s.staleChecks = append(s.staleChecks[max(len(s.staleChecks)+1-maxStaleChecks, 0):], check)
		}
	}
	g.Advance(d)
}

// isStale reports whether the player seems to have typed a for a board that a tick has changed.
func (s *session) isStale(a tilekit.Action) bool {
	return slices.ContainsFunc(s.staleChecks, func(check staleCheck) bool { return check(a) })
}

// untilNextSecond returns the time until one of g's countdowns shows another second.
func untilNextSecond(g game) time.Duration {
	wait := time.Second
	if timed(g) {
		wait = (g.Left().Time-1)%time.Second + 1
	}
	if d, ok := untilTick(g); ok {
		wait = min(wait, (d-1)%time.Second+1)
	}
	return wait
}

var errClockEnded = errors.New("the clock has ended the game, and the input is not a terminal")

// waitForLine prints the prompt and waits for a line. The game's clock runs only here,
// so the player does not lose the time that a command takes.
func (s *session) waitForLine() line {
	s.staleChecks = nil
	s.printf(prompt)
	for g := s.game; ; {
		s.drawClockOnTop()
		var wake <-chan time.Time
		running := hasCountdown(g) && g.Status() == tilekit.Playing
		if running {
			wake = time.After(untilNextSecond(g))
		}
		start := time.Now()
		select {
		case l := <-s.input():
			s.advance(time.Since(start))
			s.changed = s.changed || running && g.Status() != tilekit.Playing
			return l
		case <-wake:
			s.advance(time.Since(start))
		}
		if !s.changed && g.Status() == tilekit.Playing {
			continue
		}
		if !s.interruptPrompt() {
			return line{err: errClockEnded}
		}
	}
}

// interruptPrompt shows what the clock has done, and a new prompt. It does not clear the screen,
// because the player may be typing. It returns false if the demo should exit.
func (s *session) interruptPrompt() bool {
	g := s.game
	s.drawClockOnTop()
	s.printf("\n")
	switch {
	case g.Status() == tilekit.Playing:
		s.addAdvice()
		if s.Typed {
			s.say("Anything that you have typed so far is still part of this line.")
		}
	case !s.Typed && (g.Status() != tilekit.OutOfTime || g.Left().ExtraTime == 0) && len(rescueCommands(g)) == 0:
		s.say("%s", outcome(g))
		s.flush(false)
		return false
	default: // with play_out, running out of time can be a win
		s.say("%s\n%s", outcome(g), s.nextSteps())
	}
	s.flush(false)
	s.printf(prompt)
	return true
}

// clock returns the time left. Without a time limit, it returns the time played.
func clock(g game) string {
	if !timed(g) {
		return "Time " + minutes(g.Elapsed())
	}
	return "Time left " + countdown(g.Left().Time)
}

// countdown returns d as MM:SS, rounded up so that 00:00 is the end.
func countdown(d time.Duration) string { return minutes(max(d, d+time.Second-1)) }
