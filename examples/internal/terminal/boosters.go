package terminal

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tilekit/tilekit"
)

// A boosterGame is a game whose levels can have named boosters.
type boosterGame interface {
	BoosterLeft(name string) tilekit.Limit
}

var useCommand = command{"use", "NAME CELLS", "use a booster", use, func(g game) bool { return len(boosters(g)) > 0 }}

func use(s *session, arg string) error {
	names := boosters(s.game)
	if len(names) == 0 {
		return playerErrorf("No boosters are left.")
	}
	advice := fmt.Sprintf("Type use, a booster (%s), and one or two cell indexes.", strings.Join(names, ", "))
	name, rest := firstWord(arg)
	if name = strings.ToLower(name); !slices.Contains(names, name) {
		return playerError(advice)
	}
	m, err := s.cells(rest, 1, 2, advice)
	if err != nil {
		return err
	}
	return s.act(tilekit.Action{Verb: tilekit.Use, Name: name, Move: m})
}

// boosters returns the names of the level's boosters that are left.
func boosters(g game) []string {
	names := slices.Sorted(maps.Keys(g.commonKeys().boosters))
	return slices.DeleteFunc(names, func(name string) bool { return g.(boosterGame).BoosterLeft(name) <= 0 })
}

// boosterStock lists the boosters that are left, with their counts.
func boosterStock(g game) (list []string) {
	for _, name := range boosters(g) {
		if left := g.(boosterGame).BoosterLeft(name); left != tilekit.Unlimited {
			list = append(list, count(left.Count(), name+" booster"))
		}
	}
	return list
}

// rescueCommands lists the commands that can give a Stuck game a move.
func rescueCommands(g game) (commands []string) {
	left := g.Left()
	if g.Status() != tilekit.Stuck || left.Moves <= 0 {
		return nil
	}
	if left.Hammers > 0 {
		commands = append(commands, "hammer")
	}
	if len(boosters(g)) > 0 {
		commands = append(commands, "use")
	}
	if left.AutoShuffles != 0 && left.Shuffles > 0 {
		commands = append(commands, "shuffle")
	}
	return commands
}
