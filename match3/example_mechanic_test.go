package match3_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// A level with a piece to bring down, a locked tile, and moss that spreads.
func ExamplePiece() {
	cfg, _ := match3.ParseConfig([]byte(`{
		"layout": ["? cherry ? ?", "? 1 ? ?", "? 1 ? ?", "1 2 ? moss"],
		"locks":  [". . . .", ". . . .", ". . 1 .", ". . . ."],
		"pieces": [
			{"name": "cherry", "falls": true, "exits": true},
			{"name": "moss", "hit_by": ["match", "blast"]}
		],
		"mechanics": [{"name": "spread", "params": {"piece": "moss"}}],
		"goals": {"counts": [{"name": "cherry", "count": 1}]}
	}`))
	g, err := match3.NewGame(cfg)
	if err != nil {
		log.Fatal(err)
	}
	r, _ := g.Play(grid.Move{From: grid.Pos{Row: 3, Col: 0}, To: grid.Pos{Row: 3, Col: 1}})
	fmt.Println("left by", r.Steps[1].Collected[0].Pos, "and the game is", g.Status())
	// Output:
	// left by (3,1) and the game is won
}

// Scoring of one's own: a round earns the square of its tiles, times a param.
// The Kit that starts such a game also loads it.
func ExampleKit() {
	kit := match3.Kit{"squared": func(_ match3.Config, params []byte) (match3.Mechanic, error) {
		var p struct{ Times int64 }
		err := json.Unmarshal(params, &p)
		return match3.Mechanic{Score: func(_ *match3.Turn, _, cleared int, _ int64) int64 {
			return p.Times * int64(cleared*cleared)
		}}, err
	}}
	cfg, _ := match3.ParseConfig([]byte(`{
		"layout": ["1 1 2 1 1", "3 4 1 5 3"],
		"mechanics": [{"name": "squared", "params": {"times": 100}}]
	}`))
	g, _ := kit.NewGame(cfg)
	r, _ := g.Play(grid.Move{From: grid.Pos{Row: 1, Col: 2}, To: grid.Pos{Row: 0, Col: 2}})

	save, _ := json.Marshal(g)
	g, _ = kit.Load(save)
	fmt.Println(r.Cleared, "tiles for", g.Score())
	// Output:
	// 5 tiles for 2500
}

// A special of one's own. Where the rules would create a bomb, Make leaves a
// tagged tile, and Hit strikes its row and its column when it goes.
func ExampleMechanic_cross() {
	const tag = 1
	cross := match3.Mechanic{
		Make: func(_ *match3.Turn, m match3.Match, made match3.Cell) match3.Cell {
			if made.Tile.Kind() == match3.KindBomb {
				return match3.Cell{Tile: match3.Tile(m.Color), Tag: tag}
			}
			return made
		},
		Hit: func(t *match3.Turn, h match3.Hit) {
			for p := range t.All() {
				if t.Cell(h.Pos).Tag == tag && !h.Stays && (p.Row == h.Pos.Row || p.Col == h.Pos.Col) {
					t.Strike(p)
				}
			}
		},
	}
	kit := match3.Kit{"cross": func(cfg match3.Config, _ []byte) (match3.Mechanic, error) {
		if !cfg.Rules.Specials {
			return match3.Mechanic{}, errors.New("it needs specials")
		}
		return cross, nil
	}}
	g, _ := kit.NewGame(match3.Config{
		Layout: []string{"2 1 3 4", "3 1 4 5", "1 2 1 1"}, Rules: match3.Rules{Colors: 9, Specials: true},
		Mechanics: []match3.MechanicConfig{{Name: "cross"}}, Hammers: 1, Shuffles: tilekit.None,
	})
	corner := grid.Pos{Row: 2, Col: 1}
	r, _ := g.Play(grid.Move{From: corner.Step(grid.Left), To: corner})
	fmt.Println("a tile with tag", r.Steps[0].Created[0].Tag, "at", r.Steps[0].Created[0].Pos)
	r, _ = g.Hammer(corner)
	for _, h := range r.Steps[0].Cleared {
		fmt.Println(h.Pos, h.Cause)
	}
	// Output:
	// a tile with tag 1 at (2,1)
	// (2,1) hammer
	// (0,1) strike
	// (1,1) strike
	// (2,0) strike
	// (2,2) strike
	// (2,3) strike
}

// A key that opens a chest. Two counts are all the state that it needs, so Undo
// shuts the chest again.
func ExampleMechanic_chest() {
	kit := match3.Kit{"unlock": func(cfg match3.Config, _ []byte) (match3.Mechanic, error) {
		chest, ok := cfg.Piece("chest")
		if !ok {
			return match3.Mechanic{}, errors.New("it needs a chest")
		}
		return match3.Mechanic{Rest: func(t *match3.Turn) {
			for p, c := range t.All() {
				if c.Tile == chest && t.Count("key") > t.Count("opened") {
					t.Set(p, match3.Cell{Tile: match3.Rainbow, Jelly: c.Jelly})
					t.Add("opened", 1)
				}
			}
		}}, nil
	}}
	cfg, _ := match3.ParseConfig([]byte(`{
		"layout": ["1 1 2 1", "key 3 chest chest"],
		"pieces": [{"name": "key", "hit_by": ["match"]}, {"name": "chest"}],
		"mechanics": [{"name": "unlock"}],
		"goals": {"counts": [{"name": "opened", "count": 2}]}
	}`))
	g, _ := kit.NewGame(cfg)
	_, _ = g.Play(grid.Move{From: grid.Pos{Row: 0, Col: 3}, To: grid.Pos{Row: 0, Col: 2}})
	fmt.Println(g.Board())
	fmt.Println("to open:", g.Goals().Counts[0].Count)
	_ = g.Undo()
	fmt.Println("after Undo:", g.Goals().Counts[0].Count)
	// Output:
	// 5 2 5  2
	// 4 3 @ p2
	// to open: 1
	// after Undo: 2
}

// Two tiles that slide under a wall cannot both start at once.
func ExampleStep_Starts() {
	b, _ := match3.Parse("1 # 2\n# . #\n# . #")
	step := match3.Step{Moved: match3.Fall(b)}
	starts, _ := step.Starts()
	for i, drop := range step.Moved {
		fmt.Println("beat", starts[i], drop.Path)
	}
	// Output:
	// beat 0 [(0,0) (1,1) (2,1)]
	// beat 1 [(0,2) (1,1)]
}

func ExampleResult_Replay() {
	g, _ := match3.NewGame(match3.Config{Seed: 7, Flyers: true, Taps: true})
	cells := g.Cells()
	for range 20 {
		r, _ := g.Play(g.AppendMoves(nil)[0])
		if err := r.Replay(cells); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(grid.Equal(cells, g.Cells()))
	// Output:
	// true
}
