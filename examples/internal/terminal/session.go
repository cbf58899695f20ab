package terminal

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tilekit/tilekit"
)

const prompt = "> "

// A session is one run of a demo.
type session struct {
	*Console
	*demo
	output
	game        game
	staleChecks []staleCheck // one for each board that a tick has changed during the present line
}

// startGame makes g the game in play.
func (s *session) startGame(g game) { s.game, s.changed, s.isNew = g, true, true }

// loop runs commands until the player quits or the input ends.
func (s *session) loop() error {
	for {
		s.addAdvice()
		s.flush(s.clockOnTop())
		l := s.waitForLine()
		if errors.Is(l.err, errClockEnded) {
			return nil
		}
		if !s.finishLine(l) {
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
	if errors.As(err, new(playerError)) {
		s.say("%s", err.Error())
	} else if err != nil {
		s.say("Error: %v.", err)
	}
}

// addAdvice explains the rules of a game that has just started, or the result of a game
// that has just ended.
func (s *session) addAdvice() {
	status := s.game.Status()
	switch {
	case status == tilekit.Playing && s.isNew:
		s.say("%s\n%s\nType help for the commands, or q to quit.", rulesText(s.game), s.notation.howTo(s.game))
	case status != tilekit.Playing && s.changed:
		s.say("%s", outcome(s.game))
		if status == tilekit.Won && s.played && s.won != nil {
			s.won(s)
		}
		s.say("%s", s.nextSteps())
	}
	if s.changed && isWaiting(s.game) {
		s.say(waitingText)
	}
}

// A playerError is an error whose text is a full message for the player.
type playerError string

func (r playerError) Error() string { return string(r) }

func playerErrorf(format string, args ...any) error { return playerError(safeSprintf(format, args...)) }

// gameOverError returns the error for a command that cannot run because the game has
// ended.
func (s *session) gameOverError() error {
	return playerErrorf("%s\n%s", outcome(s.game), s.nextSteps())
}

func isQuit(text string) bool {
	text = strings.ToLower(text)
	return text == "q" || text == "quit" || text == "exit"
}

// act applies the action a. If the rules refuse it, the error explains why to the
// player.
func (s *session) act(a tilekit.Action) error {
	g := s.game
	if g.Status() == tilekit.Playing && s.isStale(a) {
		s.changed = true
		return playerErrorf("New pairs changed the board while you typed, so nothing was played. Look again.")
	}
	a.At = g.Elapsed()
	before := g.Left()
	switch err := g.apply(a, &s.output); {
	case errors.Is(err, tilekit.ErrOver):
		return s.gameOverError()
	case errors.Is(err, tilekit.ErrLimit) && a.Verb == tilekit.UseHintAt:
		return playerErrorf("No hints are left.")
	case errors.Is(err, tilekit.ErrAction) && a.Verb == tilekit.UseHint && isWaiting(g):
		return playerError(waitingText)
	case errors.Is(err, tilekit.ErrLimit) && a.Verb == tilekit.Undo && before.Undos > 0:
		return playerErrorf("It is too late to undo that: a bomb or the time limit would end the game.")
	case errors.Is(err, tilekit.ErrLimit):
		return playerErrorf("No %vs are left.", a.Verb)
	case errors.Is(err, tilekit.ErrAction) && (a.Verb == tilekit.Undo || a.Verb == tilekit.Redo):
		return playerErrorf("There is nothing to %v.", a.Verb)
	case err != nil:
		return err
	}
	s.changed, s.played = true, true
	if a.Verb == tilekit.Undo {
		s.say("Undone.")
	}
	if won := g.Left().Time - before.Time; won > 0 && a.Verb != tilekit.AddTime && g.Status() == tilekit.Playing {
		s.say("You won %v on the clock.", won)
	}
	return nil
}

// outcome says how a game has ended.
func outcome(g game) string {
	how := map[tilekit.Status]string{
		tilekit.Playing:    "Stopped.",
		tilekit.Won:        "You win!",
		tilekit.OutOfTime:  "Time is up.",
		tilekit.OutOfMoves: "Out of moves.",
		tilekit.Lost:       "You lose.",
		tilekit.Stuck:      "Stuck: the board has no move.",
	}[g.Status()]
	return fmt.Sprintf("%s Score %d in %s.", how, g.Score(), count(g.MovesPlayed(), "move"))
}

// nextSteps lists the commands that the player can use after the game has ended.
func (s *session) nextSteps() string {
	var words []string
	g := s.game
	if g.Status() == tilekit.OutOfTime && g.Left().ExtraTime > 0 {
		words = append(words, "add-time")
	}
	if g.Status() == tilekit.OutOfMoves && g.Left().ExtraMoves > 0 {
		words = append(words, "add-moves")
	}
	words = append(words, rescueCommands(g)...)
	if x, ok := g.(resumable); ok {
		words = append(words, x.resumeCommands()...)
	}
	if g.CanUndo() {
		words = append(words, "undo")
	}
	text := "Type "
	if len(words) > 0 {
		text += strings.Join(words, " or ") + " to continue, "
	}
	if s.next != nil && s.next(g) > 0 {
		text += fmt.Sprintf("next for level %d, ", s.next(g))
	}
	return wrap(text + "new for another deal, or q to quit.")
}
