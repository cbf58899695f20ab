package terminal

import (
	"fmt"
	"strings"

	"github.com/tilekit/tilekit"
)

// status returns the lines under the board.
func status(g game, clockOnTop bool) string {
	left := g.Left()
	text := fmt.Sprintf("Score %d   Moves %d", g.Score(), g.MovesPlayed())
	if left.Moves != tilekit.Unlimited {
		text += fmt.Sprintf(" (%d left)", left.Moves.Count())
	}
	if !clockOnTop {
		text += "   " + clock(g)
	}
	if goals := goalsLeft(g); len(goals) > 0 && g.Status() != tilekit.Won {
		list, gap := "Goals left: "+strings.Join(goals, ", "), "   "
		if len(text+gap+list) > screenWidth {
			gap = "\n"
		}
		text += gap + wrap(list)
	}

	if stars := starsText(g); stars != "" {
		text += "\n" + stars
	}
	if t, ok := g.(tickingGame); ok && !clockOnTop && len(t.countdowns()) > 0 {
		text += "\n" + strings.Join(t.countdowns(), "   ")
	}

	stock := boosterStock(g)
	for _, l := range []struct {
		limit tilekit.Limit
		noun  string
	}{{left.Hints, "hint"}, {left.Undos, "undo"}, {left.Shuffles, "shuffle"}, {left.AutoShuffles, "automatic shuffle"}, {left.Hammers, "hammer"}, {left.ExtraMoves, "extra move"}} {
		if l.limit > 0 && l.limit != tilekit.Unlimited {
			stock = append(stock, count(l.limit.Count(), l.noun))
		}
	}
	if left.ExtraTime > 0 && left.ExtraTime != tilekit.Forever {
		stock = append(stock, minutes(left.ExtraTime)+" of extra time")
	}
	if len(stock) > 0 {
		text += "\n" + wrap("You have: "+strings.Join(stock, ", "))
	}
	return text + "\n"
}
