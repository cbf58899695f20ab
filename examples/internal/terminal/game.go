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
	AppendGoals([]tilekit.Goal) []tilekit.Goal
	AppendMoves([]grid.Move) []grid.Move
	CanUndo() bool
	Elapsed() time.Duration
	Hinted() (grid.Move, bool)
	Left() tilekit.Allowance
	MovesPlayed() int
	Score() int64
	Stars() int
	Status() tilekit.Status
}

// A game is a Game of the library, with the methods that show it in a terminal.
type game interface {
	libraryGame
	boardSize() boardSize
	// title returns the game's name and seed, and rules explains how to play.
	title() string
	rules() string
	commonKeys() commonKeys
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

// commonKeys holds the parts of a config that the demos show in the same way for every game.
type commonKeys struct {
	stars       []int64
	boosters    map[string]tilekit.Limit
	timePerMove time.Duration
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

// rulesText explains how to play g.
func rulesText(g game) string {
	if d := g.commonKeys().timePerMove; d > 0 {
		return fmt.Sprintf("%s\nEach move adds %v to the clock.", g.rules(), d)
	}
	return g.rules()
}

// bindBot returns a function that asks b for its move in g.
func bindBot[G any](b bot.Bot[G], g G) func() (grid.Move, bool) {
	return func() (grid.Move, bool) { return b(g) }
}
