package link

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
)

// A Config describes a game, and as JSON it is a level file. The zero Config is
// the classic game: clear 8x12 tiles of 12 kinds in 90 seconds.
type Config struct {
	// Seed decides the deal and every shuffle.
	Seed uint64 `json:"seed,omitzero"`
	// Rows and Cols are the size of the board, at most 64. With a Layout they
	// can be left out.
	Rows int `json:"rows,omitzero"`
	Cols int `json:"cols,omitzero"`
	// Layout is the starting board, in the text form that Parse reads. Give one string for
	// each row, such as "1 ? ? 1", or all rows in one string. Each "?" gets a random tile,
	// and the other cells stay as they are written; see Rules.DealLayout. With walls, or
	// tiles that the Layout fixes, a deal may be impossible to clear. Set Solvable to
	// prevent that.
	Layout []string `json:"layout,omitempty" codec:"rows"`
	// Legend lets a Layout use your own names for cells: {"R": "1"} reads each "R" as "1".
	// It is applied once: Game.Config and saves hold the translated Layout and no Legend.
	Legend map[string]string `json:"legend,omitempty"`
	// Kinds is how many kinds of tile are dealt, up to MaxKinds.
	Kinds int   `json:"kinds,omitzero"`
	Rules Rules `json:"rules,omitzero"`
	// Solvable guarantees that the deal and every shuffle can be cleared.
	// Game.Solution returns the moves that prove it.
	//
	// If the attempts of the function Shuffle find no solution, the game makes up to 256
	// more. It makes fewer on a board of more than 512 cells. A Layout without "?" is
	// passed to SolveWithin, with a work limit of 100,000,000 + 32*n*n for n cells.
	//
	// If no solution is found, NewGame's error wraps ErrUnsolvable and tilekit.ErrConfig,
	// and Game.Shuffle returns ErrUnsolvable. A dead board is still shuffled, to an
	// arrangement that has a move but no known solution.
	Solvable bool `json:"solvable,omitzero"`

	// Goals win the game as soon as they are all met. By default the board has to be cleared.
	Goals Goals `json:"goals,omitzero"`
	// NewPairs adds tiles while the player waits.
	NewPairs NewPairs `json:"new_pairs,omitzero"`
	// Bombs are the game times of up to 64 time bombs. Each bomb is on a tile, moves with
	// that tile, and is removed with it. If a bomb is still on the board at its time, it
	// explodes in a tick, and the game is lost. Bombs turn Solvable on. Game.Config lists the
	// times in rising order.
	//
	// The bombs are fair: a player who follows the deal's solution at 2 seconds a move removes
	// each bomb in time. So the first two bombs must be later than 2 seconds, the next two
	// later than 4 seconds, and so on.
	//
	// The bombs are placed after the deal, the earliest first. Each takes one random number,
	// which picks a tile that has no bomb and that the solution removes in time. A shuffle
	// that finds a solution puts the bombs on the first moves of that solution.
	Bombs []time.Duration `json:"bombs,omitempty"`

	// A pair scores 10 points, plus TurnBonus for each turn in its path. If there is a
	// time limit, the move or booster that wins also scores TimeBonus for each whole second left.
	// Each bonus can be at most 1,000,000.
	TurnBonus int64 `json:"turn_bonus,omitzero"`
	TimeBonus int64 `json:"time_bonus,omitzero"`
	// A pair continues a combo if it comes at most ComboWindow after the previous pair.
	// The second pair of a combo scores an extra ComboBonus, the third 2*ComboBonus, and
	// so on. A slower pair ends the combo, but a shuffle does not. Without a ComboWindow
	// there are no combos.
	ComboWindow time.Duration `json:"combo_window,omitzero"`
	ComboBonus  int64         `json:"combo_bonus,omitzero"`
	// Stars are up to 64 scores in rising order. Game.Stars counts those that are reached.
	Stars []int64 `json:"stars,omitempty"`

	// TimeLimit is 90 seconds by default; tilekit.Forever is no limit.
	TimeLimit time.Duration `json:"time_limit,omitzero"`
	// By default there is no limit on moves, hints, undos or shuffles. The automatic
	// shuffle of a dead board counts toward Shuffles too.
	MoveLimit tilekit.Limit `json:"move_limit,omitzero"`
	Hints     tilekit.Limit `json:"hints,omitzero"`
	Undos     tilekit.Limit `json:"undos,omitzero"`
	Shuffles  tilekit.Limit `json:"shuffles,omitzero"`
	// AutoShuffles limits the automatic shuffles. To allow none, write tilekit.None. If
	// AutoShuffles is set, Shuffles counts only the calls of Game.Shuffle, and those also
	// work in a Stuck game.
	AutoShuffles tilekit.Limit `json:"auto_shuffles,omitzero"`
	// TimePerMove is the time that each move adds to the clock. It needs a TimeLimit.
	TimePerMove time.Duration `json:"time_per_move,omitzero"`

	// ExtraTime and ExtraMoves are the most that Game.AddTime and Game.AddMoves can add
	// in one game. By default they can add nothing.
	ExtraTime  time.Duration `json:"extra_time,omitzero"`
	ExtraMoves tilekit.Limit `json:"extra_moves,omitzero"`
	// Boosters gives the number of uses of each booster; see Game.Use. Each pair that a
	// booster removes scores 10 points, and the tiles then shift. A booster neither continues
	// nor ends a combo. There are two boosters:
	//
	//   - "pair" removes the two matching tiles of a move, even if no path joins them.
	//   - "kind" takes a grid.Tap, and removes every tile that matches the tapped tile.
	Boosters map[string]tilekit.Limit `json:"boosters,omitempty"`

	// Schema, Title and Meta are for you and your tools. They hold the address of a JSON
	// schema, the level's name, and any JSON. Together they can have at most 64 KiB.
	// Saves keep them, they change no result, and Verify ignores them.
	Schema string          `json:"$schema,omitzero"`
	Title  string          `json:"title,omitzero"`
	Meta   json.RawMessage `json:"meta,omitempty"`
}

func (c Config) clone() Config {
	c.Meta, c.Legend = slices.Clone(c.Meta), maps.Clone(c.Legend)
	c.Stars, c.Bombs = slices.Clone(c.Stars), slices.Clone(c.Bombs)
	c.Goals.Tiles, c.Boosters = slices.Clone(c.Goals.Tiles), maps.Clone(c.Boosters)
	groups := c.Rules.Groups
	c.Layout, c.Rules.Groups = slices.Clone(c.Layout), nil
	for _, group := range groups {
		c.Rules.Groups = append(c.Rules.Groups, slices.Clone(group))
	}
	return c
}
