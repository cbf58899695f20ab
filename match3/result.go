package match3

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// A Result reports a move or a cascade. To animate it, exchange the two sprites
// of Move, play the Steps in order, and then apply Shuffled and Recolored.
type Result struct {
	Move    grid.Move `json:"move,omitzero"` // the swap, or zero if there was none
	Rounds  int       `json:"rounds"`
	Cleared int       `json:"cleared"` // tiles, specials included and crates not
	Score   int64     `json:"score"`

	// ByColor splits Cleared by [Tile.Color], so ByColor[0] counts rainbows.
	ByColor [MaxColors + 1]int `json:"by_color"`
	// Crates counts the crates that lost their last layer.
	Crates int `json:"crates"`

	// Steps has one Step for each round. [Rules.Cascade] puts another before
	// them if it had gaps to fill, and [Rules.Simulate] leaves them all out.
	Steps []Step `json:"steps,omitempty"`

	// Only a Game fills these: for [Game.Shuffle], or when the Steps leave no
	// valid move. The moves of Shuffled are simultaneous. Recolored holds the
	// tiles that it replaced where they stood, because no shuffle could help.
	Shuffled  []grid.Move `json:"shuffled,omitempty"`
	Recolored []Spawn     `json:"recolored,omitempty"`
}

// A Step reports one round. Its lists happen in the order of its fields, and
// are in reading order unless they say otherwise.
type Step struct {
	Round int   `json:"round"` // from 1; 0 for the fall and refill before round 1
	Score int64 `json:"score"` // 10 x len(Cleared) x Round

	// Transformed holds the specials into which a rainbow turned plain tiles.
	Transformed []Spawn `json:"transformed,omitempty"`
	// Matches holds the runs that the round found. Their tiles are in Cleared.
	Matches []Match `json:"matches,omitempty"`
	// Cleared holds each tile that went, in the order of the chain: a hammered
	// tile or a combined pair (To, then From), the matched tiles, what the
	// combination took, and then what each special in the list took, in turn.
	Cleared []Hit `json:"cleared,omitempty"`
	// Jelly holds the cells of Cleared that lost their jelly, in the same order.
	// Only a Game fills it.
	Jelly []grid.Pos `json:"jelly,omitempty"`
	// Cracked holds what is left of each crate that lost a layer: a thinner
	// crate, or Empty.
	Cracked []Spawn `json:"cracked,omitempty"`
	// Created holds the new specials, each on a cell that was just cleared.
	Created []Spawn `json:"created,omitempty"`
	// Moved holds each tile that fell, once, sorted by From. The moves are
	// simultaneous: lift every sprite before putting any down.
	Moved []Drop `json:"moved,omitempty"`
	// Spawned holds the new tiles, in the order in which they entered.
	Spawned []Spawn `json:"spawned,omitempty"`
}

// A Hit is a tile that was cleared. A special fires when it is cleared, unless
// its cause is [CauseCombo].
type Hit struct {
	Pos   grid.Pos `json:"pos"`
	Tile  Tile     `json:"tile"`
	Cause Cause    `json:"cause"` // the first that reached it
	// By is the cell of the special that took the tile, or the To of the swap
	// for a combination. For a match or the hammer it is Pos.
	By grid.Pos `json:"by"`
}

// A Drop is a tile that fell.
type Drop struct {
	From grid.Pos `json:"from"`
	To   grid.Pos `json:"to"`
	// Path leads from From to To, both included. Each leg is a fall straight
	// down, or a slide to the next cell on a diagonal.
	Path []grid.Pos `json:"path"`
}

// A Spawn is a tile that was put on the board.
type Spawn struct {
	Pos  grid.Pos `json:"pos"`
	Tile Tile     `json:"tile"`
	// Path is set for a tile of a refill, and leads to Pos as a [Drop]'s does.
	// It starts above the column by which the tile entered, where the new tiles
	// queue: in row -1 for the column's first, row -2 for its second, and so on.
	Path []grid.Pos `json:"path,omitempty"`
}

// A Cause says why a tile was cleared.
type Cause uint8

// The causes.
const (
	CauseMatch   Cause = iota // it lay in a run
	CauseRow                  // a blast along its row
	CauseColumn               // a blast along its column
	CauseBomb                 // the blast of a bomb, or of two
	CauseRainbow              // a rainbow took it
	CauseCombo                // it was one of two swapped tiles that combined
	CauseHammer               // the hammer hit it
)

var causes = codec.Enum[Cause]{Type: "Cause", Names: []string{
	"match", "row", "column", "bomb", "rainbow", "combo", "hammer",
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
