package match3

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// A Result reports a move or a cascade. To animate it, exchange the two sprites
// of Move, play the Steps in order, and then apply Shuffled and Recolored.
// [Result.Replay] does that to a grid of cells. A booster has no Move: what it
// swaps or sets is in the first Step's Changed.
type Result struct {
	Move grid.Move `json:"move,omitzero"` // the swap or the tap, or zero if there was none
	// Tapped says that Move is a tap, from a cell to itself. It tells a tap on
	// (0,0), whose Move is zero, from no move.
	Tapped bool `json:"tapped,omitzero"`

	Rounds  int   `json:"rounds"`
	Cleared int   `json:"cleared"` // tiles, specials included, and crates and pieces not
	Score   int64 `json:"score"`

	// ByColor splits Cleared by the tiles' Color, so ByColor[0] counts rainbows.
	ByColor [MaxColors + 1]int `json:"by_color"`
	// Crates counts the crates that lost their last layer.
	Crates int `json:"crates"`
	// Pieces counts the pieces that lost their last layer or left by an exit.
	// Its index is their kind, so Pieces[0] is always 0.
	Pieces [MaxPieces + 1]int `json:"pieces,omitzero"`

	// Steps has one Step for each round, and one for whatever happens outside
	// a round: gaps are filled, pieces leave, or a mechanic changes the board.
	// Simulate leaves them all out.
	Steps []Step `json:"steps,omitempty"`

	// Only a Game fills these: for its Shuffle, or when the Steps leave no
	// valid move. The moves of Shuffled are simultaneous. Recolored holds the
	// tiles that it replaced where they stood, because no shuffle could help.
	Shuffled  []grid.Move `json:"shuffled,omitempty"`
	Recolored []Spawn     `json:"recolored,omitempty"`
}

// A Step reports one round, or what happens between two. Its lists happen in the
// order of its fields, and are in reading order unless they say otherwise.
// Changed, Flights, Collected, Jelly and Peeled are filled only by a [Game]
// whose level has such things.
type Step struct {
	Round int   `json:"round"` // from 1; 0 for a Step that is no round
	Score int64 `json:"score"` // 10 x len(Cleared) x Round, unless a mechanic has a say

	// Transformed holds the specials into which a rainbow turned plain tiles.
	Transformed []Spawn `json:"transformed,omitempty"`
	// Matches holds the matches that the round found. Their tiles are in Cleared,
	// unless a lock took the hit or a mechanic replaced it.
	Matches []Match `json:"matches,omitempty"`
	// Changed holds what mechanics set or moved, in the order in which they did.
	Changed []Change `json:"changed,omitempty"`
	// Flights holds the way of each flyer to its target, in the order of the chain.
	Flights []Flight `json:"flights,omitempty"`
	// Collected holds each piece that left by an exit.
	Collected []Hit `json:"collected,omitempty"`
	// Cleared holds each tile that went, in the order of the chain: a hammered,
	// tapped or struck tile or a combined pair (To, then From), the matched
	// tiles, what the combination took, and then what each special in the list
	// took, in turn.
	Cleared []Hit `json:"cleared,omitempty"`
	// Jelly holds the cells of Cleared that lost a layer of jelly, in the same order.
	Jelly []grid.Pos `json:"jelly,omitempty"`
	// Peeled holds the cells whose lock lost a layer. Their tiles stay.
	Peeled []grid.Pos `json:"peeled,omitempty"`
	// Cracked holds what is left of each crate or piece that lost a layer: a
	// thinner one, or Empty.
	Cracked []Spawn `json:"cracked,omitempty"`
	// Created holds what the matches left, each on a cell that was just emptied.
	Created []Spawn `json:"created,omitempty"`
	// Moved holds each tile or piece that fell to another cell, once, sorted by
	// From. The moves are simultaneous: lift every sprite before putting any down.
	Moved []Drop `json:"moved,omitempty"`
	// Spawned holds the new tiles, in the order in which they entered.
	Spawned []Spawn `json:"spawned,omitempty"`
}

// A Match is a run of three or more tiles of one colour, together with every run that
// shares a cell with it. In a level with flyers, a square of 2x2 counts as a run does.
// Stripes, bombs, flyers and locked tiles match by their colour. Rainbows never match.
type Match struct {
	Color int        `json:"color"`
	Cells []grid.Pos `json:"cells"` // in reading order
	// Longest is the length of the longest run, or 2 if there are only squares.
	// It is less than len(Cells) unless the match is one straight run.
	Longest int `json:"longest"`
}

// A Hit is a round's blow on one cell. In a [Step] it is a tile that was cleared
// or a piece that left; a [Mechanic] also sees those on locks, crates and pieces.
// A special fires when it is cleared, unless its cause is [CauseCombo].
type Hit struct {
	Pos   grid.Pos `json:"pos"`
	Tile  Tile     `json:"tile"`  // as it was before the hit
	Cause Cause    `json:"cause"` // the first that reached it
	// By is the cell of the special that took the tile, the To of the swap for a
	// combination, or the cell on whose hit a mechanic struck. Otherwise it is Pos,
	// also for a crate or a piece that a match next to it has hit.
	By grid.Pos `json:"by"`
	// Stays says that only a layer goes: of a lock, or of a crate or a piece that
	// has more.
	Stays bool `json:"stays,omitzero"`
}

// A Drop is a tile that fell. Its tag goes with it.
type Drop struct {
	From grid.Pos `json:"from"`
	To   grid.Pos `json:"to"`
	// Path leads from From to To, both included. Each leg is a fall straight
	// down, a slide to the next cell on a diagonal, or a jump through a portal.
	Path []grid.Pos `json:"path"`
	// Jumps holds each k for which the leg from Path[k-1] to Path[k] is a jump.
	Jumps []int `json:"jumps,omitempty"`
}

// A Spawn is a tile that was put on the board.
type Spawn struct {
	Pos  grid.Pos `json:"pos"`
	Tile Tile     `json:"tile"`
	// Lock and Tag are what a mechanic gave a created or a new tile. A tile that
	// is transformed, cracked or recoloured keeps its tag, which is not repeated.
	Lock uint8 `json:"lock,omitzero"`
	Tag  uint8 `json:"tag,omitzero"`
	// Path is set for a tile of a refill, and with Jumps leads to Pos as a Drop's
	// does. It starts above the column by which the tile entered, where the new
	// tiles queue: in row -1 for the column's first, row -2 for its second, and so
	// on. From a source that has more than holes above it, the path starts on the
	// source, where the tile appears, and may have no other cell.
	Path  []grid.Pos `json:"path,omitempty"`
	Jumps []int      `json:"jumps,omitempty"`
}

// A Change is one call of [Turn.Relocate] if it has Moves, and otherwise one of
// [Turn.Set].
type Change struct {
	Mechanic string `json:"mechanic"` // its name in the level
	// Moves are simultaneous, and carry locks and tags but not jelly. A From may
	// be empty, and a To that is no From loses what it held.
	Moves []grid.Move `json:"moves,omitempty"`
	// Pos is the cell that was set, and Cell is all that it then holds.
	Pos  grid.Pos `json:"pos"`
	Cell Cell     `json:"cell"`
}

// A Flight is a flyer's way to its target, which the same Step hits.
type Flight struct {
	From grid.Pos `json:"from"`
	To   grid.Pos `json:"to"`
	// Carries is the stripe or the bomb that fires on the target, or Empty.
	Carries Tile `json:"carries,omitzero"`
}

// A Cause says why a cell was hit.
type Cause uint8

// The causes.
const (
	CauseMatch   Cause = iota // it lay in a match, or is a crate or a piece next to one
	CauseRow                  // a blast along its row
	CauseColumn               // a blast along its column
	CauseBomb                 // the blast of a bomb, or of two
	CauseRainbow              // a rainbow took it
	CauseCombo                // it was one of two swapped tiles that combined
	CauseHammer               // the hammer hit it
	CauseFlyer                // it was a flyer's neighbour or its target
	CauseTap                  // the player tapped it
	CauseStrike               // a mechanic struck it
	CauseExit                 // it was a piece on an exit
)

var causes = codec.Enum[Cause]{Type: "Cause", Names: []string{
	"match", "row", "column", "bomb", "rainbow", "combo", "hammer", "flyer", "tap", "strike", "exit",
}}

// String returns the cause's name, such as "match" or "row".
func (c Cause) String() string { return causes.String(c) }

// MarshalText returns the cause's name.
func (c Cause) MarshalText() ([]byte, error) {
	text, err := causes.Marshal(c)
	return text, prefixed(err)
}

// UnmarshalText reads a cause's name, in either letter case.
func (c *Cause) UnmarshalText(text []byte) error { return prefixed(causes.Unmarshal(c, text)) }
