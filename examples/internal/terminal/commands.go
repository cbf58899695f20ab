package terminal

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A command is a word that the player can type.
type command struct {
	name, arg string // arg is the argument as help shows it, or "" if there is none
	about     string
	run       func(s *session, arg string) error
	offered   func(game) bool // reports whether help lists the command; nil means always
}

// The default amounts of add-time and add-moves. If less is left, they add all of it.
const (
	boostTime  = 30 * time.Second
	boostMoves = 5
)

// allCommands returns the commands of the session's game, in the order in which help
// lists them.
func (s *session) allCommands() []command {
	return slices.Concat([]command{
		{name: "hint", about: "show a move", run: (*session).hint},
		{name: "undo", about: "take back a move", run: verb(tilekit.Undo)},
		{name: "redo", about: "redo an undone move", run: verb(tilekit.Redo)},
	}, s.commands, []command{
		{"add-time", "[TIME]", "use extra time", (*session).addTime, func(g game) bool { return g.Left().ExtraTime > 0 }},
		{"add-moves", "[N]", "use extra moves", (*session).addMoves, func(g game) bool { return g.Left().ExtraMoves > 0 }},
		{name: "save", arg: "[FILE]", about: "save the game", run: (*session).save},
		{name: "load", arg: "[FILE]", about: "load a saved game", run: (*session).load},
		{name: "new", about: "start a new deal", run: (*session).redeal},
		{name: "levels", about: "list the levels", run: func(s *session, _ string) error { s.levels(s); return nil }},
		{name: "level", arg: "LEVEL", about: "play a level", run: (*session).level},
		{name: "help", about: "show this list", run: (*session).help},
	})
}

var shuffleCommand = command{"shuffle", "", "shuffle the tiles", verb(tilekit.Shuffle), func(g game) bool { return g.Left().Shuffles > 0 }}

// do runs one line of input: moves or a command. An empty line shows the board.
func (s *session) do(text string) error {
	if text == "" {
		s.changed = true
		return nil
	}
	if moves, err := s.notation.read(s, text); err == nil {
		s.playMoves(moves)
		return nil
	} else if !errors.Is(err, errNoMove) {
		return err
	}
	word, arg := firstWord(text)
	if word == "?" {
		word = "help"
	}
	for _, c := range s.allCommands() {
		switch {
		case !strings.EqualFold(word, c.name):
		case c.arg == "" && arg != "":
			return playerErrorf("Type %s with nothing after it.", c.name)
		default:
			return c.run(s, arg)
		}
	}
	return playerErrorf("There is no command %.30q in %s. Type help for the commands.\n%s", word, s.name, s.notation.howTo(s.game))
}

// playMoves plays the moves of one line in order, until the game ends. A move that is
// refused does not stop the later ones, just as if each had a line of its own.
func (s *session) playMoves(moves []grid.Move) {
	for _, m := range moves {
		s.report(s.act(tilekit.Action{Verb: tilekit.Play, Move: m}))
		if s.game.Status() != tilekit.Playing {
			return
		}
	}
}

// firstWord splits text after its first word. text must have no space at either end.
func firstWord(text string) (word, rest string) {
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// verb returns a command that applies an action with the verb v.
func verb(v tilekit.Verb) func(*session, string) error {
	return func(s *session, _ string) error { return s.act(tilekit.Action{Verb: v}) }
}

func (s *session) hint(string) error {
	a := tilekit.Action{Verb: tilekit.UseHint}
	if _, showing := s.game.Hinted(); s.botHints && !showing {
		if m, ok := s.game.bot()(); ok {
			a = tilekit.Action{Verb: tilekit.UseHintAt, Move: m}
		}
	}
	if err := s.act(a); err != nil {
		return err
	}
	m, _ := s.game.Hinted()
	s.say("Hint: %s", s.notation.write(s.game.boardSize(), m))
	return nil
}

func (s *session) addTime(arg string) error {
	left := s.game.Left().ExtraTime
	d, err := duration(arg, min(boostTime, left))
	switch {
	case left == 0:
		return playerErrorf("There is no extra time to add.")
	case err != nil:
		return err
	case d > left:
		return playerErrorf("Only %v of extra time is left.", left)
	}
	return s.act(tilekit.Action{Verb: tilekit.AddTime, Time: d})
}

func (s *session) addMoves(arg string) error {
	left := s.game.Left().ExtraMoves.Count()
	n := min(boostMoves, left)
	switch {
	case left == 0:
		return playerErrorf("There are no extra moves to add.")
	case arg != "" && positive(&n)(arg) != nil, n > left:
		return playerErrorf("Type add-moves and a number from 1 to %d.", left)
	}
	return s.act(tilekit.Action{Verb: tilekit.AddMoves, Moves: n})
}

// duration parses a time such as "1m30s", or a number of seconds. If text is empty, it
// returns otherwise.
func duration(text string, otherwise time.Duration) (time.Duration, error) {
	if text == "" {
		return otherwise, nil
	}
	d, err := time.ParseDuration(text)
	if err != nil {
		d, err = time.ParseDuration(text + "s")
	}
	if err != nil || d <= 0 {
		return 0, playerErrorf("%.30q is not a time; type one like 10s.", text)
	}
	return d, nil
}

func (s *session) redeal(string) error {
	g, err := s.game.redeal(newSeed())
	if err == nil {
		s.startGame(g)
	}
	return err
}

func (s *session) level(arg string) error {
	if arg == "" {
		s.levels(s)
		return nil
	}
	g, err := s.deal(s, options{level: fileName(arg)})
	if err == nil {
		s.startGame(g)
	}
	return err
}

// help lists the commands in two columns, so that they fit under a board.
func (s *session) help(string) error {
	entry := func(usage, about string) string { return fmt.Sprintf("  %-16s%-21s", usage, about) }
	entries := []string{entry(s.notation.usage, s.notation.about)}
	for _, c := range s.allCommands() {
		if c.offered == nil || c.offered(s.game) {
			entries = append(entries, entry(c.name+" "+c.arg, c.about))
		}
	}
	entries = append(entries, entry("Enter", "show the board"), entry("q", "quit"), "")
	s.say("%s\n%s", rulesText(s.game), s.notation.howTo(s.game))
	half := len(entries) / 2
	for i, left := range entries[:half] {
		s.say("%s", strings.TrimRight(left+entries[half+i], " "))
	}
	return nil
}
