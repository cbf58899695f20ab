package engine_test

import (
	"fmt"
	"strings"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/rng"
)

var slideKind = gametest.Puzzle[slide.Rules](gametest.Kind{Name: "slide"}, func(s slide.State) *merge.Board { return s.Board })

// square returns the rows of a square layout as JSON.
func square(side int, token func(row, col int) string) string {
	rows := make([]string, side)
	for r := range rows {
		for c := range side {
			rows[r] += token(r, c) + " "
		}
	}
	return `["` + strings.Join(rows, `", "`) + `"]`
}

// walled returns a layout in which about one cell in n is a wall, and an even number are dealt.
func walled(side, n int) string {
	src, open := rng.New(1), 0
	return square(side, func(r, c int) string {
		if last := r == side-1 && c == side-1; last && open%2 == 0 || !last && src.IntN(n) == 0 {
			return "#"
		}
		open++
		return "?"
	})
}

// copies returns a JSON array of n items.
func copies(n int, item func(i int) string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = item(i)
	}
	return "[" + strings.Join(items, ",") + "]"
}

// conveyors returns n mechanics that each move so many cells of a 32x32 board.
func conveyors(n, cells int) string {
	loop := copies(cells, func(i int) string { return fmt.Sprintf(`{"row":%d,"col":%d}`, i*37%1024/32, i*37%32) })
	return copies(n, func(int) string { return `{"name":"conveyor","params":{"cells":` + loop + `}}` })
}

const (
	untimed  = `"time_limit": "unlimited", `
	noTarget = `"target": 9000000000000000, `
	// Nearly every tile has one colour, so a cascade goes on until the game stops it.
	cascading = `"rows": 32, "cols": 32, "rules": {"colors": 3, "weights": [1000, 1, 1], "specials": true}, "flyers": true`
)

var (
	// Portals join all columns into one, so every tile falls a long way.
	oneColumn = copies(31, func(c int) string {
		return fmt.Sprintf(`{"from": {"row": 31, "col": %d}, "to": {"row": 0, "col": %d}}`, c, c+1)
	})
	nines = square(32, func(int, int) string { return "9" })
	// The only pair is in the last two cells.
	onePair = square(64, func(r, c int) string { return fmt.Sprint(min(r*64+c+1, 4095)) })
)

// worstSaves are the costliest saves that we know, for the default level of each game
// and for its largest board.
var worstSaves = []struct {
	kind        gametest.Kind
	name, level string
	build       builder
}{
	{gametest.Match3, "default/replays", `{}`, replays},
	{gametest.Match3, "default/shuffles", `{}`, shuffles},
	{gametest.Match3, "default/meta", `{"meta": ["a"]}`, padded(`"meta":[`, `"<",`)},
	{gametest.Match3, "largest/shuffles", `{` + cascading + `}`, shuffles},
	{gametest.Match3, "largest/walls", `{"layout": ` + walled(32, 3) + `}`, shuffles},
	{gametest.Match3, "largest/layers", `{` + cascading + `, "tags": ` + nines + `, "jelly": ` + nines + `}`, positions},
	{gametest.Match3, "largest/params", `{` + cascading + `, "mechanics": ` + conveyors(3, 1024) + `}`, hinted},
	{gametest.Match3, "largest/cascades", `{` + cascading + `, "portals": ` + oneColumn + `, "mechanics": ` + conveyors(64, 4) + `}`, replays},
	{gametest.Link, "default/replays", `{}`, replays},
	{gametest.Link, "default/shuffles", `{}`, shuffles},
	{gametest.Link, "largest/shuffles", `{"kinds": 254, "rules": {"shift": "inward"}, "layout": ` + walled(64, 3) + `}`, shuffles},
	{gametest.Link, "largest/redo", `{"layout": ` + walled(64, 3) + `}`, redoShuffles},
	{gametest.Link, "largest/solutions", `{"rows": 64, "cols": 64, "kinds": 9, "solvable": true, "rules": {"shift": "inward"}}`, positions},
	{gametest.Link, "largest/played", `{` + untimed + `"rows": 64, "cols": 64, "kinds": 9, "solvable": true}`, played},
	{gametest.Link, "default/ticks", `{` + untimed + `"new_pairs": {"every": "1s", "count": 2}}`, waited},
	{gametest.Link, "largest/ticks", `{` + untimed + `"rows": 64, "cols": 64, "new_pairs": {"every": "1s", "count": 2048}}`, waited},
	{gametest.Link, "largest/bombs", `{"rows": 64, "cols": 64, "bombs": ` + copies(64, func(int) string { return `"1h"` }) + `}`, shuffles},
	{gametest.Doodles, "ticks", `{}`, waited},
	{gametest.Doodles, "short-chains", `{}`, repeated("0 chain 0,0", "0 chain 0,0")},
	{gametest.Doodles, "long-chains", `{}`, repeated("MOVE", "0 chain"+many(" 0,0", grid.MaxChain))},
	{gametest.Doodles, "redone-chains", `{}`, repeated("0 chain"+many(" 0,0", grid.MaxChain), "0 undo;0 redo")},
	{gametest.Merge, "default/replays", `{}`, replays},
	{gametest.Merge, "largest/replays", `{` + noTarget + `"layout": ` + onePair + `}`, replays},
	{gametest.Merge, "largest/played", `{` + noTarget + `"rows": 64, "cols": 64}`, played},
	{slideKind, "default/replays", `{}`, replays},
	{slideKind, "default/spawns", `{"rules": {"spawns": [2]}}`, padded(`"spawns":[`, `2,`)},
	{slideKind, "default/layout", `{"rules": {"layout": ["2 ."]}}`, padded(`"layout":[`, `"",`)},
	{slideKind, "default/board", `{}`, padded(`"board":[`, `[2,2,2,2],`)},
	{slideKind, "largest/replays", `{"rules": {"rows": 64, "cols": 64}}`, replays},
	{slideKind, "largest/played", `{"rules": {"rows": 64, "cols": 64}}`, played},
	{slideKind, "largest/layouts", `{"rules": {"layout": ` + onePair + `}}`, positions},
}
