package terminal

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
)

// libraryGame lists the methods that the Game types of the library have in common.
type libraryGame interface {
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

// A game is a Game of the library, with the methods that show it in a terminal.
type game interface {
	libraryGame
	boardSize() boardSize
	// title returns the game's name and seed, and rules explains how to play.
	title() string
	rules() string
	// goals lists what is left to do to win. An endless game has none.
	goals() []string
	// draw returns the board as text. The first line is blank unless a link path crosses
	// it.
	draw(p painter) string
	// apply applies the action a and describes the result in out. If the rules refuse the
	// action, it returns the reason.
	apply(a tilekit.Action, out *output) error
	// redeal returns a new game with the same config but another seed.
	redeal(seed uint64) (game, error)
	bot() func() (grid.Move, bool)
}

// A pairGame is a game whose moves are pairs of cells.
type pairGame interface {
	// validMove returns a valid move between two cells, if there is one. It spends no hint.
	validMove() (grid.Move, bool)
}

// gameExtras is implemented by a game whose levels can have stars and named boosters.
type gameExtras interface {
	starsText() string      // the stars earned, or "" if the level has none
	boosterStock() []string // the boosters that are left, with their counts
}

// A resumable game has commands of its own that continue the game after its end.
type resumable interface {
	resumeCommands() []string // those that can be used now
}

// A boardSize converts between positions and the cell indexes that a player types.
type boardSize interface {
	Rows() int
	Cols() int
	Index(grid.Pos) int
	Pos(index int) grid.Pos
}

// titleLine returns the level's title, if there is one, followed by the game's name and
// seed.
func titleLine(title, name string, seed uint64) string {
	if title = strings.Join(strings.Fields(title), " "); title != "" {
		name = fmt.Sprintf("%.40s: %s", printable(title), name)
	}
	return fmt.Sprint(name, ", seed ", seed)
}

// bindBot returns a function that asks b for its move in g.
func bindBot[G any](b bot.Bot[G], g G) func() (grid.Move, bool) {
	return func() (grid.Move, bool) { return b(g) }
}
