package tilekit_test

import (
	"fmt"
	"log"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// A rule of your own: a bomb also clears its whole row.
func Example_mechanic() {
	cfg := match3.Config{Layout: []string{"1* 1 2 1 3 4 5"}}
	kit := match3.Kit{"wide-bombs": func(match3.Config, []byte) (match3.Mechanic, error) {
		return match3.Mechanic{Hit: func(t *match3.Turn, h match3.Hit) {
			if h.Tile.Kind() == match3.KindBomb && !h.Stays {
				for col := range t.Cols() {
					t.Strike(grid.Pos{Row: h.Pos.Row, Col: col})
				}
			}
		}}, nil
	}}
	cfg.Mechanics = []match3.MechanicConfig{{Name: "wide-bombs"}}
	g, err := kit.NewGame(cfg)
	if err != nil {
		log.Fatal(err)
	}
	result, _ := g.Play(g.AppendMoves(nil)[0])
	fmt.Println("round 1 clears", len(result.Steps[0].Cleared), "tiles")
	// Output: round 1 clears 7 tiles
}
