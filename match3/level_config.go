package match3

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A Config describes a game, and as JSON it is a level file. The zero Config is
// the classic game: 8x8 tiles of five colours, without an end.
type Config struct {
	// Seed decides the deal, every refill and every shuffle.
	Seed uint64 `json:"seed,omitzero"`
	// Rows and Cols are the size of the board, at most 32. With a Layout they
	// can be left out.
	Rows int `json:"rows,omitzero"`
	Cols int `json:"cols,omitzero"`
	// Layout is rows of board text, or a whole file of it in one string. Each "?"
	// is dealt, and the other cells stand as they are written, even gaps and
	// runs, until the first move; see Rules.DealLayout. Tile lists the tokens, and
	// each of the Pieces adds its name.
	Layout []string `json:"layout,omitempty"`
	// Legend maps the tokens of a Layout from elsewhere to ours, such as "R" to
	// "1". It applies once: a game's Config and its saves hold our tokens and no legend.
	Legend map[string]string `json:"legend,omitempty"`
	// Jelly is a layer under the cells, as rows of board text of the same size:
	// "." for none, "x" for one layer, or up to 9. A cell loses a layer when a tile
	// is cleared on it. There can be none under a wall or a hole. Clearing it all
	// is a goal, unless Goals.Jelly asks for less.
	Jelly []string `json:"jelly,omitempty"`
	// Locks is such a layer, of up to 9 on coloured tiles. A locked tile matches,
	// but does not swap, fall, shuffle or fire, and shelters the cells below it.
	// A hit takes one layer of the lock, and does nothing else.
	Locks []string `json:"locks,omitempty"`
	// Tags is such a layer, with the first Tag of each Cell, up to 255.
	Tags []string `json:"tags,omitempty"`
	// Pieces are the level's own obstacles and collectibles, up to MaxPieces.
	Pieces []Piece `json:"pieces,omitempty"`

	// Exits is a layer of "x" and "." that marks the cells by which pieces leave.
	// By default they are each column's lowest cell that is no hole or wall.
	Exits []string `json:"exits,omitempty"`
	// Sources is a layer of "x" and "." that marks the cells at which new tiles
	// enter. By default they are each column's first cell that is no hole. The
	// cell to which a portal leads is fed by that portal, and is no source.
	Sources []string `json:"sources,omitempty"`
	// Portals, up to 64, each let a tile fall from one cell to another instead of
	// the cell below. They may not form a circle without a wall in it.
	Portals []grid.Move `json:"portals,omitempty"`

	Rules Rules `json:"rules,omitzero"`
	// Flyers makes a square of 2x2 a match, which creates a flyer.
	Flyers bool `json:"flyers,omitzero"`
	// Taps makes it a move to tap a special that has no lock, which fires it. A tap
	// is the Move from a cell to itself, or a second Select on the selected cell.
	// Game.AppendMoves lists the taps after the swaps.
	Taps bool `json:"taps,omitzero"`
	// Mechanics, up to 64, are further rules: standard ones, or those of a Kit.
	Mechanics []MechanicConfig `json:"mechanics,omitempty"`

	// Goals win the game once they are all met. Without any, it cannot be won.
	Goals Goals `json:"goals,omitzero"`
	// PlayOut makes met goals win only once no move is left or possible, or the time
	// is up. Until then a mechanic can still lose the game.
	PlayOut bool `json:"play_out,omitzero"`
	// Stars, up to 64, are rising scores, which Game.Stars counts.
	Stars []int64 `json:"stars,omitempty"`

	// By default there is no limit on time, moves, hints, undos or shuffles. The
	// shuffle of a dead board counts like one that the player asks for.
	TimeLimit time.Duration `json:"time_limit,omitzero"`
	MoveLimit tilekit.Limit `json:"move_limit,omitzero"`
	Hints     tilekit.Limit `json:"hints,omitzero"`
	Undos     tilekit.Limit `json:"undos,omitzero"`
	Shuffles  tilekit.Limit `json:"shuffles,omitzero"`

	// The boosters, none by default: how much Game.AddTime and Game.AddMoves
	// can add in all, and how often the player can use Game.Hammer.
	ExtraTime  time.Duration `json:"extra_time,omitzero"`
	ExtraMoves tilekit.Limit `json:"extra_moves,omitzero"`
	Hammers    tilekit.Limit `json:"hammers,omitzero"`
	// Boosters says how often Game.Use can spend each mechanic that is a booster.
	// One that takes no params needs no entry in Mechanics.
	Boosters map[string]tilekit.Limit `json:"boosters,omitempty"`

	// Schema, Title and Meta are for you and your tools: the address of a JSON
	// schema, the level's name, and any JSON. They have at most 64 KiB together.
	// Saves keep them, they change no result, and Verify ignores them.
	Schema string          `json:"$schema,omitzero"`
	Title  string          `json:"title,omitzero"`
	Meta   json.RawMessage `json:"meta,omitempty"`
}

func (c Config) clone() Config {
	c.Meta, c.Legend = slices.Clone(c.Meta), maps.Clone(c.Legend)
	c.Layout, c.Jelly = slices.Clone(c.Layout), slices.Clone(c.Jelly)
	c.Rules.Weights, c.Goals.Tiles = slices.Clone(c.Rules.Weights), slices.Clone(c.Goals.Tiles)
	c.Locks, c.Tags = slices.Clone(c.Locks), slices.Clone(c.Tags)
	c.Exits, c.Sources, c.Portals = slices.Clone(c.Exits), slices.Clone(c.Sources), slices.Clone(c.Portals)
	c.Goals.Counts, c.Stars, c.Boosters = slices.Clone(c.Goals.Counts), slices.Clone(c.Stars), maps.Clone(c.Boosters)
	c.Pieces, c.Mechanics = slices.Clone(c.Pieces), slices.Clone(c.Mechanics)
	for i := range c.Pieces {
		c.Pieces[i].HitBy = slices.Clone(c.Pieces[i].HitBy)
	}
	for i := range c.Mechanics {
		c.Mechanics[i].Params = slices.Clone(c.Mechanics[i].Params)
	}
	return c
}
