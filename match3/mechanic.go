package match3

import (
	"encoding/json"

	"github.com/tilekit/tilekit/grid"
)

// A Mechanic is a rule that a level adds to the game: hooks, of which any may be
// nil. A [Kit] makes one from its name and its params.
//
// A mechanic holds no state of its own. It keeps what it must remember in the
// counts and in the cells' tags, and draws only from [Turn.Rand]. Undo, forks,
// saves and [Kit.Verify] then need nothing from its author. Forks share it, so
// its hooks may run on several goroutines at once, and also for moves that are
// only tried. All of a level's mechanics share the counts, and the one tag of a
// tile. Only jelly stays on a cell: keep anything else in a count named after it.
//
// A level's mechanics run in the order of its list. After 100 rounds and
// collections in one action, Make, Hit and Enter are no longer called, so every
// action ends.
type Mechanic struct {
	// Start is called after the deal. Nothing falls or clears, so a strike is lost.
	Start func(t *Turn)

	// Make returns what a match leaves on its cell, or the zero Cell for nothing.
	// It is given what the rules, or the mechanic before it, would leave. It is
	// called for a run of three too, but not for a match that holds a locked tile. A
	// wall or a hole is ignored, and so is the Jelly. It must not keep m.Cells.
	Make func(t *Turn, m Match, made Cell) Cell

	// Hit is called for each hit and each exit, before the cell changes. A Strike
	// joins the round. A Set on a cell that the round has hit replaces the hit: it
	// clears, scores and counts nothing, no later mechanic hears of it, and a
	// special does not fire. So a piece that is set to what it is, whenever it is
	// hit, never wears out. A combination of two swapped tiles has fired before Hit
	// is called, so no Set stops it.
	Hit func(t *Turn, h Hit)

	// Score returns what a round scores, once its tiles have gone. It is given what
	// the rules, or the mechanic before it, would score.
	Score func(t *Turn, round, cleared int, points int64) int64

	// Enter returns the new tile that enters at a source, given the one that was
	// drawn for it. A cell that cannot fall is ignored.
	Enter func(t *Turn, source grid.Pos, drawn Cell) Cell

	// Rest is called once a move, after its cascade, unless the game is won by then.
	// What it changes falls and cascades before the next mechanic's Rest, and the
	// numbers of the rounds go on. If it strikes, that round comes before the fall.
	// The hammer and other boosters are no moves, and are not followed by Rest.
	Rest func(t *Turn)

	// Win is called once, in the action that wins, and is followed by a cascade as
	// Rest is. The game stays won whatever it does. It is not called if a level with
	// PlayOut is won because its time runs out, which is no action.
	Win func(t *Turn)

	// Use is the booster of the mechanic's name; both cells of m are on the board.
	// An error refuses it, and then nothing is changed or spent. Otherwise a cascade
	// follows as after a swap: round 1 comes before anything falls, and a match on a
	// cell of m leaves its special there. But no specials combine.
	Use func(t *Turn, m grid.Move) error
}

// A MechanicConfig is an entry in a level's list of mechanics.
//
// These mechanics are standard. Each draw is one IntN among the cells that
// qualify, in reading order; a plain tile qualifies only if it has no lock.
//
//	spread     {"piece": "moss"}
//	           After a move that removed none of these pieces, one takes over a
//	           plain neighbour, which is drawn.
//	drop       {"piece": "cherry", "every": 5, "total": 3}
//	           The first new tile of every fifth move is that piece, until three
//	           have entered. By default it is every move, without an end. A move
//	           in which no tile enters misses its turn.
//	countdown  Each move takes 1 from every tag above 0. One that reaches 0
//	           loses the game.
//	conveyor   {"cells": [{"row": 4, "col": 0}, {"row": 4, "col": 1}]}
//	           After each move, what is on each of these cells goes to the next,
//	           and from the last to the first, even a locked tile or a crate.
//	gift       {"tiles": ["@", "*", "-", "|", "^"]}
//	           Turns plain tiles of the finished deal into these specials, with
//	           one draw for each. All but a rainbow keep their colours.
//	finale     At the win, each move left turns a plain tile into a stripe, with
//	           one draw for each, rows and columns in turn. Then they all fire.
//	           Without a move limit it does nothing.
//	swap       A booster: swaps two neighbours that need not match. Two specials
//	           only change places.
type MechanicConfig struct {
	// Name is of a-z, 0-9, _ and -.
	Name string `json:"name"`
	// Params is any JSON. A level's params have at most 64 KiB together.
	Params json.RawMessage `json:"params,omitempty"`
}
