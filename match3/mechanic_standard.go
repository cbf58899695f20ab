package match3

import (
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// standard holds the mechanics that every level can name. Each function checks the
// params, and returns the hooks with their effects. The hooks use
// only what Turn exports, except that spawn shares one count of the board (see tileCounts).
var standard = map[string]func(l mechanicSetup, params []byte) (Mechanic, mechanicEffects, error){
	"spread":    newSpread,
	"drop":      newDrop,
	"spawn":     newSpawn,
	"carpet":    newCarpet,
	"conveyor":  newConveyor,
	"gift":      newGift,
	"countdown": withoutParams(Mechanic{Rest: countdown}, mechanicEffects{countsDown: true}),
	"finale":    newFinale,
	"swap":      withoutParams(Mechanic{Use: freeSwap}, mechanicEffects{}),
}

// newConveyor makes the mechanic that turns a loop of cells after each move.
func newConveyor(l mechanicSetup, params []byte) (Mechanic, mechanicEffects, error) {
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
	return Mechanic{Rest: func(t *Turn) { t.Relocate(belt) }}, mechanicEffects{belt: belt}, nil
}

// checkBeltCell refuses a cell whose content cannot be moved.
func (l mechanicSetup) checkBeltCell(p grid.Pos) error {
	if err := checkHoldsTiles(l.frame.Board, p); err != nil {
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
func newGift(l mechanicSetup, params []byte) (Mechanic, mechanicEffects, error) {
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
	}}, mechanicEffects{}, nil
}

// newFinale makes the mechanic that fires a stripe for each move that is left at the win.
func newFinale(l mechanicSetup, params []byte) (Mechanic, mechanicEffects, error) {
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
	return withoutParams(Mechanic{Win: win}, mechanicEffects{scoresMovesLeft: true})(l, params)
}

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
