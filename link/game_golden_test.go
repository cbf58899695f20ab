package link_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/gametest"
)

func TestGoldenGames(t *testing.T) {
	for name, level := range map[string]string{
		// The usual attempts do not clear this seed.
		"solvable": fmt.Sprintf(`"seed": "2", "solvable": true, "layout": [%q]`, strings.ReplaceAll(pockets, "/", "\n")),
		"written": `"solvable": true, "rules": {"shift": "down"},
			"layout": ["1 2 3 3 5 1", "7 8 8 2 4 4", "5 6 # # 7 6", "8 7 6 5 4 3", "2 1 8 7 6 5", "2 3 . . 4 1"]`,
		"combo": `"seed": "2027", "rows": 6, "cols": 8, "combo_window": "2.5s", "combo_bonus": 5, "turn_bonus": 1`,
	} {
		t.Run(name, func(t *testing.T) {
			gametest.Golden(t, gametest.Link, "link-"+name, `{"time_limit": "600s", `+level+`}`, 2)
		})
	}
}

func TestGoldenGamesOfVersion4(t *testing.T) {
	k := gametest.LinkWithTicks
	gametest.Golden(t, k, "link-ticks", k.Sample, 4)
	gametest.Golden(t, k, "link-bombs", `{"seed": "5", "rows": 6, "cols": 8, "bombs": ["50s", "60s", "60s", "75s"], "rules": {"shift": "inward"}}`, 4)
	// No path joins the two tiles, so the opening shuffle moves one of them.
	gametest.Golden(t, gametest.Link, "link-fallback", `{"layout": ["# # # # #", "# 1 # 1 #", "# . # # #", "# # # # #"]}`, 4)
}

func TestGoldenSavesOpen(t *testing.T) { gametest.SavesOpen(t, gametest.Link) }
