package match3_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// dice make the random choices of a test.
type dice struct{ rng.Source }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func (d dice) cell(rows, cols int) grid.Pos { return cellAt(d.IntN(rows), d.IntN(cols)) }

func oneOf[T any](d dice, from ...T) T { return from[d.IntN(len(from))] }

func mechanic(name, params string, args ...any) match3.MechanicConfig {
	return match3.MechanicConfig{Name: name, Params: json.RawMessage(fmt.Sprintf(params, args...))}
}

// mixedGame deals a small level that has each feature or lacks it by chance, and
// the named mechanics of the kit.
func mixedGame(d dice, kit match3.Kit, own ...string) *match3.Game {
	var err error
	for range 200 {
		cfg := mixedLevel(d)
		for _, name := range own {
			cfg.Mechanics = slices.Insert(cfg.Mechanics, d.IntN(len(cfg.Mechanics)+1), match3.MechanicConfig{Name: name})
			cfg.Boosters[name] = tilekit.Unlimited
		}
		var g *match3.Game
		if g, err = kit.NewGame(cfg); err == nil {
			return g
		}
	}
	panic(err)
}

// mixedLevel may be one that is refused, such as for a circle of portals.
func mixedLevel(d dice) match3.Config {
	cfg := match3.Config{
		Seed: uint64(d.IntN(1 << 30)), Rows: 3 + d.IntN(5), Cols: 3 + d.IntN(5),
		Rules:  match3.Rules{Colors: 4 + d.IntN(3), Specials: !d.oneIn(4)},
		Flyers: d.oneIn(2), Taps: d.oneIn(2), PlayOut: d.oneIn(4), Boosters: map[string]tilekit.Limit{},
		MoveLimit: oneOf(d, 3, 8, tilekit.Unlimited), Shuffles: oneOf(d, tilekit.None, 9), Hammers: 9, Undos: tilekit.None,
	}
	if d.oneIn(25) { // so that cascades run away
		cfg.Rows, cfg.Cols, cfg.Rules.Colors, cfg.Rules.Weights = 3, 4, 3, []int{1, 0, 0}
	}
	plain := d.oneIn(8) // needs nothing that travels with a tile
	tokens := [][]string{{".", "_", "#", "c1", "c2"}, {"1-", "2|", "3*", "@", "1^", "2^"}, {"1", "2"}}
	if !plain {
		cfg.Pieces = []match3.Piece{{Name: "cherry", Falls: true, Exits: true}, {Name: "moss", HitBy: []string{"match", "blast"}}, {
			Name: "odd", Layers: 1 + d.IntN(3), Falls: d.oneIn(2), Exits: d.oneIn(2), HitBy: oneOf(d, nil, []string{"match"}, []string{"blast"}),
		}}
		tokens = append(tokens, []string{"cherry", "moss", "odd"})
	}
	board := grid.New[string](cfg.Rows, cfg.Cols)
	for p := range board.All() {
		board.Set(p, "?")
	}
	for _, sort := range tokens {
		for range oneOf(d, 0, 1, 3, 6) {
			board.Set(d.cell(cfg.Rows, cfg.Cols), oneOf(d, sort...))
		}
	}
	cfg.Layout = strings.Split(board.String(), "\n")
	layer := func(most, oneIn int, fits func(token string) bool) []string {
		g := grid.New[string](cfg.Rows, cfg.Cols)
		for p, token := range board.All() {
			g.Set(p, ".")
			if token != "#" && token != "_" && fits(token) && d.oneIn(oneIn) {
				g.Set(p, strconv.Itoa(1+d.IntN(most)))
			}
		}
		return oneOf(d, nil, []string{g.String()})
	}
	anywhere := func(string) bool { return true }
	cfg.Jelly = layer(3, 4, anywhere)
	cfg.Goals = match3.Goals{
		Score: oneOf[int64](d, 0, 0, 400), Crates: oneOf(d, 0, min(strings.Count(board.String(), "c1"), 1)),
		Tiles: oneOf(d, nil, []match3.Quota{{Color: 2, Count: 1 + d.IntN(12)}}),
	}
	if plain {
		return cfg
	}
	cfg.Locks = layer(2, 6, func(token string) bool { return strings.ContainsAny(token[:1], "?123") })
	cfg.Tags = layer(12, 8, func(token string) bool { return token != "." })
	cfg.Exits, cfg.Sources = layer(1, 5, anywhere), oneOf(d, nil, layer(1, 5, anywhere))
	for range oneOf(d, 0, 0, 1, 3) {
		cfg.Portals = append(cfg.Portals, grid.Move{From: d.cell(cfg.Rows, cfg.Cols), To: d.cell(cfg.Rows, cfg.Cols)})
	}
	loop, _ := json.Marshal([]grid.Pos{d.cell(cfg.Rows, cfg.Cols), d.cell(cfg.Rows, cfg.Cols), d.cell(cfg.Rows, cfg.Cols)})
	all := []match3.MechanicConfig{
		mechanic("spread", `{"piece": %q}`, oneOf(d, "moss", "odd")), {Name: "countdown"}, {Name: "finale"},
		mechanic("drop", `{"piece": "cherry", "every": %d, "total": %d}`, d.IntN(3), d.IntN(3)),
		mechanic("conveyor", `{"cells": %s}`, loop), mechanic("gift", `{"tiles": ["^", "@", "*", "-"]}`),
	}
	rng.Shuffle(all, d)
	cfg.Mechanics = all[:d.IntN(len(all)+1)]
	cfg.Goals.Counts = oneOf(d, nil, []match3.Tally{{Name: oneOf(d, "cherry", "moss", "odd"), Count: 1 + d.IntN(2)}})
	if d.oneIn(2) {
		cfg.Boosters["swap"] = tilekit.Unlimited
	}
	return cfg
}
