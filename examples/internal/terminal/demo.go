package terminal

import (
	"errors"
	"flag"
	"fmt"

	"github.com/tilekit/tilekit/examples/internal/levels"
)

// A demo describes one of the four games: its flags, its commands and how to start it.
type demo struct {
	name       string
	notation   notation
	flags      func(*flag.FlagSet, *options)
	deal       func(*session, options) (game, error)
	emptyGame  func() game // returns a game to load a save into
	commands   []command   // the commands that only this game has
	levels     func(*session)
	botHints   bool // hints come from a bot, because the first valid move would not help
	alwaysEnds bool // the game ends even if it has no goals or limits

	// These two are nil unless the game keeps the player's progress.
	won  func(*session) // records a win
	next func(game) int // returns the level to offer next, or 0
}

// run plays the demo with a command line's arguments, and returns an exit code.
func (d *demo) run(c *Console, args []string) int {
	opts, err := d.parseFlags(c, args)
	if errors.Is(err, flag.ErrHelp) {
		return c.exit(d.name, nil)
	}
	if err != nil {
		fmt.Fprintf(c.Err, "%s: %s\nRun it with -h for the flags.\n", d.name, printable(err.Error()))
		return 2
	}
	s := &session{Console: c, demo: d, output: output{painter: painter(c.Color)}}
	g, err := d.deal(s, opts)
	if err != nil {
		fmt.Fprint(c.Err, &s.notes)
		return c.exit(d.name, err)
	}
	s.startGame(g)
	if opts.auto {
		return c.exit(d.name, s.autoplay(opts))
	}
	return c.exit(d.name, s.loop())
}

// listLevels returns a function that prints the built-in levels, for the levels
// command.
func listLevels[C any](list func() []levels.Level[C]) func(*session) {
	return func(s *session) {
		for i, l := range list() {
			s.say("%3d  %s", i+1, l.Name)
		}
		s.say("Type level and a number, a name or a level file.")
	}
}
