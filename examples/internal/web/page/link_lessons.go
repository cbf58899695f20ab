package page

import (
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/link"
)

// shiftWords completes "the tiles slide".
var shiftWords = map[link.Shift]string{
	link.ShiftDown: "down", link.ShiftUp: "up", link.ShiftLeft: "left", link.ShiftRight: "right",
	link.ShiftApartVertical: "to the top and bottom", link.ShiftTogetherVertical: "up and down toward each other",
	link.ShiftApartHorizontal: "to the sides", link.ShiftTogetherHorizontal: "left and right toward each other",
	link.ShiftShearHorizontal: "left above and right below", link.ShiftShearVertical: "down on the left and up on the right",
	link.ShiftOutward: "to the corners", link.ShiftInward: "to the centre",
}

const boosterRules = " This costs no move, and also works when you are stuck."

func (t *linkGame) lessons() []Lesson {
	c := t.Config()
	var s lessonList
	s.add(true, "Pairs", "1", "Pick two matching tiles. A path with at most two turns must join them.")
	s.add(true, "Paths", "path", "A path crosses only empty cells, but may go around the outside of the board.")
	s.add(slices.Contains(t.Board().Cells(), link.Wall), "Walls", "#", "No path crosses a wall.")
	s.add(shiftWords[c.Rules.Shift] != "", "Sliding", "shuffle", shiftRules(c.Rules))
	if grouped := slices.Concat(c.Rules.Groups...); len(grouped) > 0 {
		s.add(true, "Groups", grouped[0].String(), "Tiles with the same corner letter match, whatever their picture.")
	}
	if tiles := c.Goals.Tiles; len(tiles) > 0 {
		s.add(true, "Tile goals", tiles[0].Kind.String(), "You win as soon as the tiles of the goals are gone. The other tiles may stay. A pair counts as two tiles.")
	}
	s.addAlways(len(c.Bombs) > 0, "Time bombs", "countdown", "A bomb shows the seconds until it explodes. Remove its tile before then, or you lose.")
	s.addAlways(c.NewPairs.Count > 0, "New pairs", "new-pairs", fmt.Sprintf("Every %s, up to %d new tiles appear on empty cells. The board's edge glows before they come. "+
		"You cannot undo a move from before they came.", seconds(c.NewPairs.Every), 2*c.NewPairs.Count))
	s.add(c.Boosters["pair"] > 0, "Pair booster", "pair", "Press Pair, and pick two matching tiles. They need no path."+boosterRules)
	s.add(c.Boosters["kind"] > 0, "Sweep booster", "kind", "Press Sweep, and pick a tile. That tile and all tiles that match it are removed."+boosterRules)
	s.add(c.TurnBonus > 0, "Turn bonus", "path", fmt.Sprintf("A pair scores 10 points, and %d more for each turn in its path.", c.TurnBonus))
	s.add(c.TimeBonus > 0 && c.TimeLimit != tilekit.Forever, "Time bonus", "add-time",
		fmt.Sprintf("When you win, you score %s for each second that is left.", points(c.TimeBonus)))
	s.add(c.ComboBonus > 0, "Combos", "auto",
		fmt.Sprintf("Join a pair within %s of the last pair to score %d more. The bonus grows with each such pair in a row.", seconds(c.ComboWindow), c.ComboBonus))
	noShuffles := c.Shuffles == tilekit.None && c.AutoShuffles <= 0
	s.add(noShuffles && c.NewPairs.Count == 0, "No shuffles", "shuffle", "You are stuck if no pair can be joined, so the order of your moves matters.")
	s.add(noShuffles && c.NewPairs.Count > 0, "Waiting", "shuffle", "There are no shuffles. If no pair can be joined, the game waits for new pairs. You are stuck if the board has no room for new pairs.")
	s.addAutoShuffles(c.AutoShuffles, c.Shuffles)
	s.addCommon(c.TimePerMove, c.Stars)
	return s
}

// points returns "1 point" or "5 points".
func points(n int64) string {
	if n == 1 {
		return "1 point"
	}
	return fmt.Sprintf("%d points", n)
}

func shiftRules(r link.Rules) string {
	text := "After each pair, the tiles slide " + shiftWords[r.Shift] + "."
	if r.Split == 0 {
		return text
	}
	line := "column"
	if r.Shift == link.ShiftApartVertical || r.Shift == link.ShiftTogetherVertical || r.Shift == link.ShiftShearHorizontal {
		line = "row"
	}
	return fmt.Sprintf("%s The board is divided after %s %d.", text, line, r.Split)
}
