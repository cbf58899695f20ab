package match3

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// standard holds the mechanics that every level can name. Each function checks the
// params, and returns the hooks with a description of what they do. The hooks use
// only what Turn exports.
var standard = map[string]func(l *level, params []byte) (Mechanic, description, error){
	"spread":    newSpread,
	"drop":      newDrop,
	"spawn":     newSpawn,
	"carpet":    newCarpet,
	"conveyor":  newConveyor,
	"gift":      newGift,
	"countdown": withoutParams(Mechanic{Rest: countdown}, description{countsDown: true}),
	"finale":    newFinale,
	"swap":      withoutParams(Mechanic{Use: freeSwap}, description{}),
}

// A description says what a mechanic can do to a level. The checks of the goals and
// the warnings read it, so they need to know no mechanic by name.
type description struct {
	custom          bool        // it comes from a Kit, so it may do anything
	additions       []addition  // what it puts on the board during play
	belt            []grid.Move // what it moves after each move
	counts          []string    // the names of the counts that it keeps
	countsDown      bool        // a tag that reaches 0 loses the game
	scoresMovesLeft bool        // the moves that are left at the win give points
	coverCount      string      // the name of its count of covered cells, which a goal may ask for
	mostCovered     int         // the highest value of that count
	needsVersion3   bool        // version 2 of the save lacks the mechanic, or one of its params

	// replaces reports whether its Enter may replace a new tile. It is nil if there is no Enter.
	replaces func(Cell) bool
}

// An addition is a tile that a mechanic puts on the board again and again.
type addition struct {
	token
	tag     uint8
	total   int        // the most in one game, or unbounded
	every   int        // at most one is added in this many moves; 0 for no such limit
	after   int        // it lets this many of its turns pass before it begins
	nextTo  pieceSet   // it grows next to these pieces; with none, it enters at a source
	sources []grid.Pos // the sources at which it enters; nil for all
}

var errNoParams = errors.New("it takes no params")

func withoutParams(m Mechanic, d description) func(*level, []byte) (Mechanic, description, error) {
	return func(_ *level, params []byte) (Mechanic, description, error) {
		if string(params) != "{}" {
			return badParams(errNoParams)
		}
		return m, d, nil
	}
}

// badParams returns the results with which a standard mechanic's function refuses a level.
func badParams(err error) (Mechanic, description, error) { return Mechanic{}, description{}, err }

// pieceParam returns the tile of the piece that the param key names.
func (l *level) pieceParam(key, name string) (Tile, error) {
	piece, ok := l.Piece(name)
	if !ok {
		return Empty, fmt.Errorf("%s: %.70q is not one of the level's pieces", key, name)
	}
	return piece, nil
}

// checkCellsParam refuses a list of cells in which one is repeated or fails check.
func checkCellsParam(cells []grid.Pos, check func(grid.Pos) error) error {
	seen := map[grid.Pos]bool{}
	for i, p := range cells {
		if err := check(p); err != nil {
			return fmt.Errorf("cells[%d]: %w", i, err)
		}
		if seen[p] {
			return fmt.Errorf("cells[%d]: %v is there twice", i, p)
		}
		seen[p] = true
	}
	return nil
}

// newConveyor makes the mechanic that turns a loop of cells after each move.
func newConveyor(l *level, params []byte) (Mechanic, description, error) {
	var p struct {
		Cells []grid.Pos `json:"cells"`
	}
	if err := codec.Unmarshal(params, &p); err != nil {
		return badParams(err)
	}
	if len(p.Cells) < 2 {
		return badParams(fmt.Errorf("cells has %d items, but a loop needs two or more", len(p.Cells)))
	}
	if err := checkCellsParam(p.Cells, l.checkBeltCell); err != nil {
		return badParams(err)
	}
	belt := make([]grid.Move, len(p.Cells))
	for i, cell := range p.Cells {
		belt[i] = grid.Move{From: cell, To: p.Cells[(i+1)%len(p.Cells)]}
	}
	return Mechanic{Rest: func(t *Turn) { t.Relocate(belt) }}, description{belt: belt}, nil
}

// checkBeltCell refuses a cell whose content cannot be moved.
func (l *level) checkBeltCell(p grid.Pos) error {
	if err := checkPlace(l.frame.Board, p); err != nil {
		return err
	}
	if t := l.frame.Board.At(p); l.isLarge(t) {
		return fmt.Errorf("%v holds the large piece %q, which cannot move", p, l.pieceOf(t).Name)
	}
	return nil
}

// countdown takes 1 from every tag, and loses the game if a tag reaches 0.
func countdown(t *Turn) {
	for p, c := range t.All() {
		if c.Tag == 0 {
			continue
		}
		c.Tag--
		t.Set(p, c)
		if c.Tag == 0 {
			t.Lose()
		}
	}
}

// newGift makes the mechanic that starts a game with specials on the board.
func newGift(l *level, params []byte) (Mechanic, description, error) {
	var p struct {
		Tiles []string `json:"tiles"`
	}
	if err := codec.Unmarshal(params, &p); err != nil {
		return badParams(err)
	}
	gifts := make([]token, len(p.Tiles))
	for i, text := range p.Tiles {
		gifts[i], _ = l.parseToken(text)
		if !gifts[i].tile.isPowerUp() && !slices.Contains([]string{"@", "-", "|", "*", "^"}, text) {
			return badParams(fmt.Errorf("tiles[%d] is %.40q, but must be one of @ - | * ^", i, text))
		}
	}
	return Mechanic{Start: func(t *Turn) {
		for _, gift := range gifts {
			if _, ok := upgradePlainTile(t, gift); !ok {
				return
			}
		}
	}}, description{}, nil
}

// newFinale makes the mechanic that fires a stripe for each move that is left at the win.
func newFinale(l *level, params []byte) (Mechanic, description, error) {
	var stripes [2]token
	stripes[0], _ = l.parseToken("-")
	stripes[1], _ = l.parseToken("|")
	win := func(t *Turn) {
		if t.MovesLeft() == tilekit.Unlimited {
			return
		}
		for n := range t.MovesLeft().Count() {
			p, ok := upgradePlainTile(t, stripes[n%2])
			if !ok {
				return
			}
			t.Strike(p)
		}
	}
	return withoutParams(Mechanic{Win: win}, description{scoresMovesLeft: true})(l, params)
}

func (c Cell) isUnlockedPlain() bool { return c.Tile >= 1 && c.Tile <= MaxColors && c.Lock == 0 }

// upgradePlainTile turns a random plain tile without a lock into a special, and
// returns its cell. A special that has a colour takes the colour of that tile.
func upgradePlainTile(t *Turn, special token) (grid.Pos, bool) {
	n := 0
	for _, c := range t.All() {
		if c.isUnlockedPlain() {
			n++
		}
	}
	if n > 0 {
		n = t.Rand().IntN(n)
	}
	for p, c := range t.All() {
		if !c.isUnlockedPlain() {
			continue
		}
		if n == 0 {
			c.Tile = special.withColor(c.Tile.Color())
			t.Set(p, c)
			return p, true
		}
		n--
	}
	return grid.Pos{}, false
}

// freeSwap is the booster that swaps two neighbours without a match.
func freeSwap(t *Turn, m grid.Move) error {
	from, to := t.Cell(m.From), t.Cell(m.To)
	var reason error
	switch {
	case !m.From.Adjacent(m.To):
		reason = ErrNotAdjacent
	case from.Lock > 0 || to.Lock > 0:
		reason = ErrLocked
	case !t.CanMove(m.From) || !t.CanMove(m.To):
		reason = ErrNoTile
	default:
		t.Relocate([]grid.Move{m, {From: m.To, To: m.From}})
		return nil
	}
	return refusal(reason, m, from.Tile.String(), to.Tile.String())
}
