package terminal

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/grid"
)

// A demo is what sets one game apart before a board is dealt.
type demo struct {
	name     string
	notation notation
	flags    func(*flag.FlagSet, *setup)
	deal     func(*session, setup) (table, error)
	blank    func() table // a table to load a save into
	commands []command    // besides those that all games have
	levels   func(*session)
	botHints bool // the first valid move would be no help
	fillsUp  bool // even a game without goals or limits ends

	// Only a game that keeps progress has these.
	won  func(*session)  // notes a win
	next func(table) int // the level to offer next, or 0
}

// game is the part that all Games have in common.
type game interface {
	json.Marshaler
	json.Unmarshaler
	Advance(time.Duration)
	CanUndo() bool
	Elapsed() time.Duration
	Hinted() (grid.Move, bool)
	Left() tilekit.Allowance
	MovesPlayed() int
	Score() int64
	Status() tilekit.Status
}

// A table is a game together with the way to show it.
type table interface {
	game
	shape() shape
	// title names the game and its seed, and rules says how to play it.
	title() string
	rules() string
	// goals lists what is left to do to win. An endless game has none.
	goals() []string
	// draw returns the board, under a line that is blank unless a path crosses it.
	draw(p painter) string
	// apply does a and tells v what came of it, or returns why the rules refuse.
	apply(a tilekit.Action, v *view) error
	// redeal returns a new game with the same config but another seed.
	redeal(seed uint64) (table, error)
	bot() func() (grid.Move, bool)
}

// A pairGame is a game whose moves are pairs of cells.
type pairGame interface {
	// validMove returns a valid move between two cells, if there is one. It spends no hint.
	validMove() (grid.Move, bool)
}

// extras are what a table has if its levels can have stars and named boosters.
type extras interface {
	rating() string    // the stars, or ""
	stock() []string   // the boosters in hand
	rescues() []string // the commands that may free a Stuck game
}

// A shape is the size of a board, which turns positions into the indexes that a
// player types.
type shape interface {
	Rows() int
	Cols() int
	Index(grid.Pos) int
	Pos(index int) grid.Pos
}

// titled returns the line that names a game, after its level's own title if it has one.
func titled(title, game string, seed uint64) string {
	if title = strings.Join(strings.Fields(title), " "); title != "" {
		game = fmt.Sprintf("%.40s: %s", printable(title), game)
	}
	return fmt.Sprint(game, ", seed ", seed)
}

// bind ties a bot to its game.
func bind[G any](b bot.Bot[G], g G) func() (grid.Move, bool) {
	return func() (grid.Move, bool) { return b(g) }
}

// run plays the demo with a command line's arguments, and returns an exit code.
func (d *demo) run(c *Console, args []string) int {
	u, err := d.parseFlags(c, args)
	if errors.Is(err, flag.ErrHelp) {
		return c.exit(d.name, nil)
	}
	if err != nil {
		fmt.Fprintf(c.Err, "%s: %s\nRun it with -h for the flags.\n", d.name, printable(err.Error()))
		return 2
	}
	s := &session{Console: c, demo: d, view: view{painter: painter(c.Color)}}
	t, err := d.deal(s, u)
	if err != nil {
		fmt.Fprint(c.Err, &s.notes)
		return c.exit(d.name, err)
	}
	s.begin(t)
	if u.auto {
		return c.exit(d.name, s.autoplay(u))
	}
	return c.exit(d.name, s.loop())
}

// listLevels returns the levels command of a game with these built-in levels.
func listLevels[C any](list func() []levels.Level[C]) func(*session) {
	return func(s *session) {
		for i, l := range list() {
			s.say("%3d  %s", i+1, l.Name)
		}
		s.say("Type level and a number, a name or a level file.")
	}
}
