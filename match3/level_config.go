package match3

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A Config describes a game. As JSON, it is a level file. The zero Config is the
// classic game: 8x8 tiles of five colours, without an end.
//
// Jelly, Locks, Tags, Floors, Exits and Sources have the size of the board: one string for
// each row, and one number for each cell. "." is 0 and "x" is 1. In Tags and Floors, put
// spaces between the numbers.
type Config struct {
	// Seed decides the deal, every refill and every shuffle.
	Seed uint64 `json:"seed,omitzero"`
	// Rows and Cols are the size of the board, at most 32. With a Layout they
	// can be left out.
	Rows int `json:"rows,omitzero"`
	Cols int `json:"cols,omitzero"`
	// Layout is the starting board: rows of board text, or all rows in one string.
	// Each "?" gets a random tile. The game does not fill empty cells or clear runs
	// before the first move; see Rules.DealLayout. A cell is the text of a Tile, or the
	// name of one of the Pieces.
	Layout []string `json:"layout,omitempty" codec:"rows"`
	// Legend translates the tokens of a Layout from another tool, such as "R" to "1".
	// It is applied once: Game.Config and saves hold the translated layout, and no legend.
	Legend map[string]string `json:"legend,omitempty"`
	// Jelly gives each cell up to 9 layers of jelly. A cell loses one layer when a tile
	// is cleared on it. A wall or a hole cannot have jelly. Clearing all jelly is a goal,
	// unless Goals says otherwise.
	Jelly []string `json:"jelly,omitempty" codec:"rows"`
	// Locks says how many hits, up to 9, free each coloured tile. A locked tile
	// matches, but does not swap, fall, shuffle or fire. No tile falls past it. A hit
	// takes one layer of the lock, and does nothing else.
	Locks []string `json:"locks,omitempty" codec:"rows"`
	// Tags gives each Cell its starting Tag, up to 255.
	Tags []string `json:"tags,omitempty" codec:"rows"`
	// Floors gives each Cell its starting Floor, up to 255. A hole cannot have one. To
	// use Turn.SetFloor, a level must set Floors. All its values may be 0.
	Floors []string `json:"floors,omitempty" codec:"rows"`
	// Pieces are the level's own obstacles and collectibles, up to MaxPieces.
	Pieces []Piece `json:"pieces,omitempty"`

	// Exits marks with "x" the cells where pieces leave the board.
	// The default is each column's lowest cell that is not a hole or a wall.
	Exits []string `json:"exits,omitempty" codec:"rows"`
	// Sources marks with "x" the cells where new tiles enter. The default is each column's
	// highest cell that is not a hole. A cell that a portal leads to gets its tiles from
	// that portal, and is never a source.
	Sources []string `json:"sources,omitempty" codec:"rows"`
	// Portals make a tile fall from the cell From to the cell To, instead of to the
	// cell below. A level can have up to 64 portals. If portals lead a tile back to
	// where it started, a wall must block that loop.
	Portals []grid.Move `json:"portals,omitempty"`

	// Rules sets the colours, and whether matches create specials.
	Rules Rules `json:"rules,omitzero"`
	// Flyers makes a square of 2x2 a match, which creates a flyer.
	Flyers bool `json:"flyers,omitzero"`
	// Taps lets the player fire a special that has no lock by tapping it, which counts
	// as a move. A tap is a Move from a cell to itself, or a second Select on the
	// selected cell. Game.AppendMoves lists the taps after the swaps.
	Taps bool `json:"taps,omitzero"`
	// PowerUps gives stripes, bombs and flyers no colour; see PowerUp. Such a special
	// never matches. Any special then fires when it is swapped with a plain tile or a
	// falling piece, even without a match. PowerUps also turns on Taps. Set
	// Rules.Specials or Flyers too, or matches create no specials.
	PowerUps bool `json:"power_ups,omitzero"`
	// Mechanics are up to 64 further rules: standard ones, or those of a Kit.
	Mechanics []MechanicConfig `json:"mechanics,omitempty"`

	// Goals win the game once they are all met. A game without goals cannot be won.
	Goals Goals `json:"goals,omitzero"`
	// PlayOut lets play go on after the goals are met. The game is then won when the
	// moves or the time run out, or when the game is stuck without a valid move. Until
	// then a mechanic can still lose the game.
	PlayOut bool `json:"play_out,omitzero"`
	// Stars are up to 64 scores in rising order. Game.Stars counts those that are reached.
	Stars []int64 `json:"stars,omitempty"`

	// By default there is no limit on time, moves, hints, undos or shuffles. Shuffles
	// also counts the automatic shuffle of a board that has no valid move.
	TimeLimit time.Duration `json:"time_limit,omitzero"`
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

	// By default there are no boosters. ExtraTime and ExtraMoves are the most that
	// Game.AddTime and Game.AddMoves can add in one game. Hammers is how often the
	// player can use Game.Hammer.
	ExtraTime  time.Duration `json:"extra_time,omitzero"`
	ExtraMoves tilekit.Limit `json:"extra_moves,omitzero"`
	Hammers    tilekit.Limit `json:"hammers,omitzero"`
	// Boosters gives the number of uses of each booster, by name; see Game.Use.
	// A booster that takes no params needs no entry in Mechanics.
	Boosters map[string]tilekit.Limit `json:"boosters,omitempty"`

	// Schema, Title and Meta are for you and your tools: the address of a JSON
	// schema, the level's name, and any JSON. They have at most 64 KiB together.
	// Saves keep them, they change no result, and Verify ignores them. See
	// Game.MarshalJSON for what JSON is safe in Meta.
	Schema string          `json:"$schema,omitzero"`
	Title  string          `json:"title,omitzero"`
	Meta   json.RawMessage `json:"meta,omitempty"`
}

func (c Config) clone() Config {
	c.Meta, c.Legend = slices.Clone(c.Meta), maps.Clone(c.Legend)
	c.Layout, c.Jelly = slices.Clone(c.Layout), slices.Clone(c.Jelly)
	c.Rules.Weights, c.Goals.Tiles = slices.Clone(c.Rules.Weights), slices.Clone(c.Goals.Tiles)
	c.Locks, c.Tags, c.Floors = slices.Clone(c.Locks), slices.Clone(c.Tags), slices.Clone(c.Floors)
	c.Goals.Clear = slices.Clone(c.Goals.Clear)
	c.Exits, c.Sources, c.Portals = slices.Clone(c.Exits), slices.Clone(c.Sources), slices.Clone(c.Portals)
	c.Goals.Counts, c.Stars, c.Boosters = slices.Clone(c.Goals.Counts), slices.Clone(c.Stars), maps.Clone(c.Boosters)
	c.Pieces, c.Mechanics = slices.Clone(c.Pieces), slices.Clone(c.Mechanics)
	for i := range c.Pieces {
		c.Pieces[i].HitBy, c.Pieces[i].Becomes = slices.Clone(c.Pieces[i].HitBy), slices.Clone(c.Pieces[i].Becomes)
	}
	for i := range c.Mechanics {
		c.Mechanics[i].Params = slices.Clone(c.Mechanics[i].Params)
	}
	return c
}

// hasMechanics reports whether the level names a mechanic or a booster.
func (c *Config) hasMechanics() bool { return len(c.Mechanics)+len(c.Boosters) > 0 }

// mostMoves returns the moves that a game can have, with the extra moves.
func (c *Config) mostMoves() int { return c.MoveLimit.Add(c.ExtraMoves.Count()).Count() }

const maxSide = 32
