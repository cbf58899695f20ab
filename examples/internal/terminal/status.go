package terminal

import (
	"fmt"
	"strings"
	"time"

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
	if goals := g.goals(); len(goals) > 0 && g.Status() != tilekit.Won {
		goalsLeft, gap := "Goals left: "+strings.Join(goals, ", "), "   "
		if len(text+gap+goalsLeft) > screenWidth {
			gap = "\n"
		}
		text += gap + wrap(goalsLeft)
	}

	var stock []string
	if x, ok := g.(gameExtras); ok {
		text, stock = strings.TrimSuffix(text+"\n"+x.starsText(), "\n"), x.boosterStock()
	}
	for _, l := range []struct {
		limit tilekit.Limit
		noun  string
	}{{left.Hints, "hint"}, {left.Undos, "undo"}, {left.Shuffles, "shuffle"}, {left.Hammers, "hammer"}, {left.ExtraMoves, "extra move"}} {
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

// clock returns the time left, rounded up so that 00:00 is the end. Without a time
// limit, it returns the time played.
func clock(g game) string {
	if !timed(g) {
		return "Time " + minutes(g.Elapsed())
	}
	left := g.Left().Time
	return "Time left " + minutes(max(left, left+time.Second-1))
}
