package match3

import (
	"cmp"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// A Result reports a move or a cascade. To animate it, exchange the two sprites of Move,
// play the Steps in order, and then apply Shuffled and Recolored. [Result.Replay] does
// that to a grid of cells.
//
// The Result of a booster has no Move. What the booster swapped or set is in the first
// Step's Changed.
type Result struct {
	Move grid.Move `json:"move,omitzero"` // the swap or the tap, or zero if there was none
	// Tapped is true if Move is a tap, which leads from a cell to itself. The Move of a
	// tap on (0,0) is zero, so only Tapped shows that there was a move.
	Tapped bool `json:"tapped,omitzero"`

	Rounds  int   `json:"rounds"`
	Cleared int   `json:"cleared"` // plain and special tiles, but not crates or pieces
	Score   int64 `json:"score"`

	// ByColor splits Cleared by the tiles' Color. ByColor[0] counts rainbows and power-ups.
	ByColor [MaxColors + 1]int `json:"by_color"`
	// Crates counts the crates that lost their last layer.
	Crates int `json:"crates"`
	// Pieces counts the pieces that lost their last layer or left by an exit. A large piece
	// counts once. Pieces[i+1] counts Config.Pieces[i], and Pieces[0] is always 0.
	Pieces [MaxPieces + 1]int `json:"pieces,omitzero"`

	// Steps has one Step for each round. It also has a Step for whatever happens outside a
	// round: gaps are filled, pieces leave, or a mechanic changes the board or emits an
	// event. Simulate leaves out all the Steps.
	Steps []Step `json:"steps,omitempty"`

	// Only a Game fills Shuffled and Recolored: in its Shuffle, or when the Steps leave no
	// valid move. The moves of Shuffled happen all at once. If no shuffle could help,
	// Recolored holds the tiles that got another colour where they stood.
	Shuffled  []grid.Move `json:"shuffled,omitempty"`
	Recolored []Spawn     `json:"recolored,omitempty"`
}

// A Step reports one round, or what happens between two rounds. Animate the lists in the
// order of the fields, from Transformed to Spawned. Show the Events together with Cleared,
// before anything falls. Each list is in reading order, unless its comment gives another order.
//
// Only a [Game] fills Changed, Floors, Flights, Collected, Jelly, Peeled, Swept, Events,
// Counts and Goals, and only if its level has such things.
type Step struct {
	Round int   `json:"round"` // from 1, or 0 if the Step is not a round
	Score int64 `json:"score"` // 10 x len(Cleared) x Round, unless a mechanic changes it

	// Transformed holds the specials into which a rainbow turned plain tiles.
	Transformed []Spawn `json:"transformed,omitempty"`
	// Matches holds the matches that the round found. Their tiles are in Cleared, unless
	// a lock took the hit or a mechanic cancelled the hit.
	Matches []Match `json:"matches,omitempty"`
	// Changed holds what mechanics set or moved, in the order in which they did so.
	Changed []Change `json:"changed,omitempty"`
	// Floors holds the floors that mechanics changed, in the order in which they did so.
	Floors []FloorChange `json:"floors,omitempty"`
	// Flights holds each flyer's way to its target, in the order in which the flyers fired.
	Flights []Flight `json:"flights,omitempty"`
	// Collected holds each piece that left by an exit.
	Collected []Hit `json:"collected,omitempty"`
	// Cleared holds each tile that was removed, in the order of the chain reaction. First
	// comes what started the round: a tile that was hammered, tapped, struck or fired by a
	// swap, or a combined pair (To, then From). Then come the matched tiles, and what the
	// combination cleared. Then comes what each special in the list cleared, one at a time.
	Cleared []Hit `json:"cleared,omitempty"`
	// Jelly holds the cells of Cleared that lost a layer of jelly, in the same order.
	Jelly []grid.Pos `json:"jelly,omitempty"`
	// Peeled holds the cells whose lock lost a layer. Their tiles stay.
	Peeled []grid.Pos `json:"peeled,omitempty"`
	// Cracked holds what is left of each crate or piece that lost a layer: the same thing
	// with one layer less, or Empty. A large piece has an item for each of its cells.
	Cracked []Spawn `json:"cracked,omitempty"`
	// Created holds what the matches left, and what pieces became. Each stands on a cell
	// that was just emptied.
	Created []Spawn `json:"created,omitempty"`
	// Moved holds each tile or piece that fell to another cell, once, sorted by From. The
	// moves happen all at once, so lift every sprite before you put any down.
	Moved []Drop `json:"moved,omitempty"`
	// Spawned holds the new tiles, in the order in which they entered.
	Spawned []Spawn `json:"spawned,omitempty"`

	// Swept is for Step.Blasts: call that method, and do not read this field. Swept is
	// usually empty. It lists all the Step's blasts if Cleared and Flights do not show them:
	// when a piece stops a blast, or a mechanic replaces a special that has fired.
	Swept []Blast `json:"swept,omitempty"`
	// Events holds the mechanics' events and the hits on endless pieces, in the order in
	// which they happened.
	Events []Event `json:"events,omitempty"`
	// Crates counts the crates that lost their last layer in this Step.
	Crates int `json:"crates,omitzero"`
	// Counts holds how the Step changed the game's counts, sorted by name. A change between
	// two Steps is reported in the later Step. A change after the last Step is added to that
	// Step. If the action has no Step, one is added.
	Counts []CountChange `json:"counts,omitempty"`
	// Goals holds the game's goals after this Step, as Game.AppendGoals lists them.
	Goals []tilekit.Goal `json:"goals,omitempty"`
}

// A Match is a run of three or more tiles of one colour, together with every run that
// shares a cell with it. In a level with flyers, a square of 2x2 counts as a run does.
// Stripes, bombs, flyers and locked tiles match by their colour. Rainbows and power-ups
// never match.
type Match struct {
	Color int        `json:"color"`
	Cells []grid.Pos `json:"cells"` // in reading order
	// Longest is the length of the longest run, or 2 if there are only squares.
	// It equals len(Cells) only if the match is one straight run.
	Longest int `json:"longest"`
}

// A Hit describes one cell that a round hit. Step.Cleared lists only the hits that cleared a
// tile, and Step.Collected those that sent a piece through an exit. A special fires when it
// is cleared, unless its cause is [CauseCombo].
//
// A [Mechanic] also sees the hits on locks, crates and pieces. It can tell them apart like this:
//
//	clearsTile := h.Tile.Movable() && !h.Stays
//	removesMoss := cfg.PieceName(h.Tile) == "moss" && !h.Stays
type Hit struct {
	Pos   grid.Pos `json:"pos"`   // for a large piece, its top left cell
	Tile  Tile     `json:"tile"`  // as it was before the hit
	Cause Cause    `json:"cause"` // the first cause that reached the cell
	// By is the cell that the hit came from. For a blast or a rainbow, that is the cell of the
	// special. For a combination, it is the To of the swap. For a strike in a mechanic's Hit,
	// it is the cell that the hook was called for. In all other cases By equals Pos, even for
	// a crate or a piece that is hit by a match next to it.
	By grid.Pos `json:"by"`
	// Stays is true if the tile survives the hit. That holds for a locked tile, for a crate or
	// a piece with layers left, and for an endless piece.
	Stays bool `json:"stays,omitzero"`
}

// A Drop is a tile that fell. Its tag moves with it.
type Drop struct {
	From grid.Pos `json:"from"`
	To   grid.Pos `json:"to"`
	// Path leads from From to To, and includes both. From one cell of the path to the next,
	// the tile falls straight down, slides one cell diagonally, or jumps through a portal.
	Path []grid.Pos `json:"path"`
	// Jumps holds each k for which the tile jumps from Path[k-1] to Path[k].
	Jumps []int `json:"jumps,omitempty"`
}

// A Spawn says which tile a cell now holds: a new tile, or one that has changed.
type Spawn struct {
	Pos  grid.Pos `json:"pos"`
	Tile Tile     `json:"tile"`
	// Lock and Tag are what a mechanic gave to a created or a new tile. In Transformed,
	// Cracked and Recolored, Tag is always 0, and the tile keeps the tag that it had.
	Lock uint8 `json:"lock,omitzero"`
	Tag  uint8 `json:"tag,omitzero"`
	// Only a tile of a refill has Path and Jumps. They lead to Pos, as in a Drop.
	//
	// The path starts above the column by which the tile entered. The new tiles queue there:
	// the column's first tile starts in row -1, its second in row -2, and so on. But if any cell
	// above the source is not a hole, the tile appears on the source. The path then starts
	// there, and may have no other cell.
	Path  []grid.Pos `json:"path,omitempty"`
	Jumps []int      `json:"jumps,omitempty"`
}

// A Change reports one call of [Turn.Relocate] if it has Moves. Otherwise it reports one cell
// that [Turn.Set] changed. One Set on a large piece can change all of that piece's cells.
type Change struct {
	Mechanic string `json:"mechanic"` // the mechanic's name in the level
	// Moves happen all at once. Locks and tags move with their tiles, but jelly and floors
	// stay. A move may start at an empty cell. It overwrites the tile at To, unless that tile
	// moves too.
	Moves []grid.Move `json:"moves,omitempty"`
	// Pos is the cell that was set, and Cell is everything that it then holds.
	Pos  grid.Pos `json:"pos"`
	Cell Cell     `json:"cell"`
	// KeepsTile is true if Pos still holds the same tile, crate or piece, so a client can keep
	// its sprite. Only its layers, lock or tag have changed, or the jelly under it.
	KeepsTile bool `json:"keeps_tile,omitzero"`
}

// A FloorChange reports that [Turn.SetFloor] gave a cell another floor.
type FloorChange struct {
	Pos   grid.Pos `json:"pos"`
	Floor uint8    `json:"floor"`
}

// A CountChange reports that the result of [Game.Count] for Name rose by N. N is negative if
// the count fell, and never 0.
type CountChange struct {
	Name string `json:"name"`
	N    int64  `json:"n"`
}

// An Event is what a mechanic tells the client with [Turn.Emit]. A hit on an endless piece is
// an event too. It has the piece's name, the piece's top left cell, and an N of 1.
type Event struct {
	Name string   `json:"name"`
	Pos  grid.Pos `json:"pos"`
	N    int      `json:"n"`
}

// A Flight is a flyer's way to its target. The same Step hits that target.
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
	CauseMatch   Cause = iota // the tile lay in a match, or the crate or piece is next to a match
	CauseRow                  // a blast along the cell's row
	CauseColumn               // a blast along the cell's column
	CauseBomb                 // the blast of a bomb, or of two bombs
	CauseRainbow              // a rainbow cleared the tile
	CauseCombo                // the tile was one of two swapped tiles that combined
	CauseHammer               // the hammer hit the cell
	CauseFlyer                // the cell was a flyer's neighbour or its target
	CauseTap                  // the player tapped the special
	CauseStrike               // a mechanic struck the cell
	CauseExit                 // the piece was on an exit
	CauseSwap                 // the player swapped the special, in a level with power-ups
)

var causes = codec.Enum[Cause]{Type: "Cause", Names: []string{
	"match", "row", "column", "bomb", "rainbow", "combo", "hammer", "flyer", "tap", "strike", "exit", "swap",
}}

// String returns the cause's name, such as "match" or "row".
func (c Cause) String() string { return causes.String(c) }

// MarshalText returns the cause's name.
func (c Cause) MarshalText() ([]byte, error) {
	text, err := causes.Marshal(c)
	return text, prefixed(err)
}

// UnmarshalText reads a cause's name, in upper or lower case.
func (c *Cause) UnmarshalText(text []byte) error { return prefixed(causes.Unmarshal(c, text)) }

func readingOrder(p, q grid.Pos) int { return cmp.Or(p.Row-q.Row, p.Col-q.Col) }
