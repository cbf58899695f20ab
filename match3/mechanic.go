package match3

import (
	"encoding/json"

	"github.com/tilekit/tilekit/grid"
)

// A Mechanic is a rule that a level adds to the game. It is a set of hooks, and any
// hook may be nil. A [Kit] builds a Mechanic from its name and its params.
//
// A mechanic must hold no state of its own. Keep what it has to remember in the game's
// counts, in the tiles' tags or in the cells' floors, and draw random numbers only from
// [Turn.Rand]. Then undo, forks, saves and [Kit.Verify] work with no more code. All of a
// level's mechanics share the counts, the one tag of a tile and the one floor of a cell.
//
// Compute with integers only. Floating-point results can differ between processors:
// on arm64, Go may compute x*y + z with one rounding instead of two. A save from one
// machine would then fail Verify on another.
//
// Forks share a mechanic, so its hooks may run on several goroutines at once. They
// also run for moves that a bot only tries.
//
// A level's mechanics run in the order of its list. To make sure that every action ends,
// Make, Hit and Enter are not called once an action has had 100 rounds. A step in
// which pieces only leave by exits counts as a round here.
type Mechanic struct {
	// Start is called after the deal. Nothing falls or is cleared then, so a Strike has
	// no effect.
	Start func(t *Turn)

	// Make chooses the special that a match creates. made is the default: the choice of
	// the rules, or of the previous mechanic. Return made to accept the default, or the
	// zero Cell to create nothing. Make may also return a plain tile, a crate or a piece of
	// one cell.
	// A returned wall or hole is ignored, and so is the Jelly of the returned Cell.
	//
	// Make is called for a run of three too, but not for a match that holds a locked
	// tile. It must not keep m.Cells after it returns.
	Make func(t *Turn, m Match, made Cell) Cell

	// Hit is called for each hit, and for each piece that leaves by an exit, before the
	// cell changes. A Strike in this hook joins the current round.
	//
	// A Set on a cell that the round has hit cancels that hit. The hit then clears,
	// scores and counts nothing, a special does not fire, and later mechanics are not
	// called for it. So to make a piece indestructible, call t.Set(h.Pos, t.Cell(h.Pos)).
	// A Set cannot stop the combination of two swapped tiles, which has already fired.
	Hit func(t *Turn, h Hit)

	// Score returns the score of a round, after its tiles have been cleared. points is
	// what the rules, or the previous mechanic, would give.
	Score func(t *Turn, round, cleared int, points int64) int64

	// Enter returns the new tile that enters at a source. drawn is the tile that would
	// enter otherwise. A returned cell that cannot fall is ignored.
	Enter func(t *Turn, source grid.Pos, drawn Cell) Cell

	// Rest is called once for each move, after the cascade, unless the game is won by
	// then. It is not called after the hammer or another booster, which are not moves.
	// Use Rest for what happens once in each move, such as moss that grows.
	//
	// If Rest changes the board, a cascade follows before the next mechanic's Rest.
	// Round numbers continue. If Rest calls Strike, the round of those strikes is played
	// before anything falls.
	Rest func(t *Turn)

	// Settled runs after every move and booster, when all Rest hooks have run, unless the
	// game is won by then. The hammer is a booster too. Use Settled to check the board.
	// If Settled changes the board, a cascade follows, as after Rest.
	Settled func(t *Turn)

	// Win is called once, in the action that wins the game. A cascade follows, as after
	// Rest. The game stays won whatever Win does. Win is not called when a level with
	// PlayOut is won because its time runs out, since that is not an action.
	Win func(t *Turn)

	// Use makes the mechanic a booster, which Game.Use calls by the mechanic's name.
	// Both cells of m are on the board. Return an error to refuse the use: nothing is
	// then changed or spent.
	//
	// Otherwise a cascade follows, as after a swap. Round 1 is played before anything
	// falls, and a match on a cell of m leaves its special on that cell. Unlike in a
	// swap, specials do not combine.
	Use func(t *Turn, m grid.Move) error
}

// A MechanicConfig is an entry in a level's list of mechanics.
//
// These mechanics are standard:
//
//	spread     {"piece": "moss", "from": "spring"}
//	           After a move that removed no moss, moss takes over one random plain
//	           tile next to a moss or a spring. "from" is optional.
//	drop       {"piece": "cherry", "every": 5, "total": 3}
//	           The first new tile of every fifth move is a cherry, until three have
//	           entered. The defaults are every move, and no total. If no tile enters
//	           in such a move, its cherry is skipped. A second drop with the same
//	           params begins when the first has reached its total.
//	spawn      {"cells": [{"row": 0, "col": 2}], "first": ["1", "1", "@"],
//	           "table": [{"tile": "?", "weight": 9}, {"tile": "*", "max": 2}]}
//	           Chooses which tiles enter at "cells". The default is every source.
//	carpet     A cell whose Floor is 1 has carpet. If one tile of a match is on carpet,
//	           all cells of the match get carpet. A match with a locked tile spreads
//	           none. A special that fires on carpet spreads it to the tiles that it
//	           clears. The count "carpet" is the number of cells with carpet.
//	countdown  Each move takes 1 from every tag above 0. A tag that reaches 0
//	           loses the game.
//	conveyor   {"cells": [{"row": 4, "col": 0}, {"row": 4, "col": 1}]}
//	           After each move, the content of each cell goes to the next cell, and
//	           that of the last cell to the first. Locked tiles and crates move too.
//	gift       {"tiles": ["@", "*", "-", "|", "^"]}
//	           After the deal, turns one random plain tile into each of these
//	           specials. The tile keeps its colour, unless it becomes a rainbow
//	           or the level has PowerUps.
//	finale     At the win, turns one random plain tile into a stripe for each move
//	           that is left: a row stripe, then a column stripe, and so on. Then they
//	           all fire. Without a move limit it does nothing.
//	swap       A booster: swaps two neighbours that need not match. Two specials
//	           only change places.
//
// A spawn's "first" is one queue of tokens, as in [Piece].Becomes. Each source takes the
// next tile from that queue. "?" and specials such as "*" get the colour that the new tile
// would have had.
//
// A spawn replaces only a plain tile without a tag, so it never overwrites a drop's piece.
// List a drop before a spawn, because a later drop can replace the tile that the spawn
// has sent. After round 100 of an action, neither mechanic sends a tile.
//
// After "first", each new tile is drawn from "table", which has up to 64 entries:
//
//	tile    a token that can fall; the only required key
//	weight  the entry's share of the chances, from 1 (the default) to 1,000,000
//	tag     the Tag that the tile gets
//	total   the entry is skipped once this many of it have entered
//	max     the entry is skipped while the board holds this many of the same piece,
//	        kind of special or colour; if the entry has a tag, every tagged tile counts
//
// If every entry is skipped, the usual tile enters.
//
// # Random draws
//
// To pick a random plain tile, a mechanic calls IntN once with the number of candidates,
// which are numbered in reading order. A locked tile is never a candidate.
//
// To pick from its table, a spawn calls IntN with the summed weights of the entries that
// have not reached their total. If that picks an entry which is at its max, a second
// IntN picks among the entries that are not skipped.
type MechanicConfig struct {
	// Name consists of a-z, 0-9, _ and -.
	Name string `json:"name"`
	// Params is any JSON. A level's params have at most 64 KiB together.
	Params json.RawMessage `json:"params,omitempty"`
}
