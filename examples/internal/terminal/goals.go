package terminal

import (
	"fmt"

	"github.com/tilekit/tilekit"
)

// goalsLeft lists what is left to do to win. An endless game has no goals.
func goalsLeft(g game) (list []string) {
	for _, goal := range g.AppendGoals(nil) {
		if goal.Left > 0 {
			list = append(list, goalText(g, goal))
		}
	}
	return list
}

// goalNouns has the unit of each kind of goal that is a plain count.
var goalNouns = map[string]string{"score": "point", "crates": "crate", "locks": "lock layer", "pairs": "pair"}

func goalText(g game, goal tilekit.Goal) string {
	if noun, ok := goalNouns[goal.Kind]; ok {
		return count(goal.Left, noun)
	}
	switch goal.Kind {
	case "tiles":
		return fmt.Sprint(goal.Left, " of ", g.(tileNamer).tileName(goal.Name))
	case "tile":
		return fmt.Sprint("a tile of ", goal.Total)
	case "clear":
		return fmt.Sprintf("clear all %s (%d)", goal.Name, goal.Left)
	case "count":
		return fmt.Sprint(goal.Left, " ", goal.Name)
	}
	return fmt.Sprint(goal.Left, " ", goal.Kind)
}

// A tileNamer is a game that can have a goal of the kind "tiles".
type tileNamer interface {
	// tileName turns the goal's Name into the words that the player sees.
	tileName(number string) string
}

// starsText returns the stars earned, or "" if the level has none.
func starsText(g game) string {
	scores, earned := g.commonKeys().stars, g.Stars()
	if len(scores) == 0 {
		return ""
	}
	text := fmt.Sprintf("Stars %d of %d", earned, len(scores))
	if earned < len(scores) && g.Status() == tilekit.Playing {
		text += fmt.Sprint(", the next at ", scores[earned])
	}
	return text
}
