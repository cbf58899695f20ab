package terminal

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// match3On plays a level with this layout and these keys. Its new tiles have
// colours that the layouts do not use.
func match3On(t *testing.T, input, layout string, keys ...string) transcript {
	t.Helper()
	keys = append(keys, `"rules":{"colors":9,"weights":[0,0,0,0,1,1,1,1,1]}`, `"shuffles":"none"`)
	return play(t, Match3, input, "-seed", "1", "-level", level(t, layout, keys...)).exits(0)
}

func TestMatch3Layers(t *testing.T) {
	match3On(t, "1 5\n4 0\n2 3\n", "1 1 2 1 / 2 3 4 3",
		`"jelly":["2 3 . .",". . . ."]`, `"locks":["2 . . .",". 1 . ."]`, `"tags":["120 . . .",". . . 7"]`).says(
		"{0:1}    {1:1}    [2:2]    [3:1]\nJ2L2T120    J3\n", "L1                T7\n", "Goals left: 5 jelly", "J2 under", "L2 under", "T5 under",
		"Cell 5 is locked.", "Cell 0 is locked.", "J2L1T120    J2\n", "Goals left: 4 jelly", "clears 2 tiles for 20 points, damages 1 lock.")
}

func TestMatch3Pieces(t *testing.T) {
	match3On(t, "hammer 2\n6 7\n", "cherry 2 stone 3 / 1 1 2 1", `"hammers":1`, `"stars":[10,500]`,
		`"pieces":[{"name":"cherry","falls":true,"exits":true},{"name":"stone","layers":3,"hit_by":["match","blast"]}]`,
		`"goals":{"counts":[{"name":"cherry","count":1}]}`).says(
		"[0:p1] [1:2 ] [2:p2] [3:3 ]\n                x3\n", "  E      E      E      E\n", "Goals left: 1 cherry\nStars 0 of 2, the next at 10\n",
		"p1 is cherry: it falls; it leaves by", "p2 is stone: it does not move; a match beside it or a blast breaks it;",
		"x2\n", "Round 1 damages 1 stone.", "Stars 1 of 2\n", "The cherry leaves by cell 4.", "You win!")
}

func TestMatch3Geometry(t *testing.T) {
	match3On(t, "", "1 1 2 1 / 2 3 4 3", `"sources":["x x x .",". . . ."]`, `"portals":[{"from":{"row":1,"col":0},"to":{"row":0,"col":3}}]`,
		`"mechanics":[{"name":"conveyor","params":{"cells":[{"row":1,"col":0},{"row":1,"col":1}]}}]`).says(
		"  S     S     S\n", "v3 >5  >4\n", "cells with an S", "is a portal", "is a conveyor")
}

func TestMatch3FlyersAndTaps(t *testing.T) {
	const board = "1^ 2 3 4 / 3 4 2 3 / 1 1 2 1"
	match3On(t, "tap 0\n", board).says("This level has no taps.")
	match3On(t, "tap\ntap 1\nhelp\ntap 0\n", board, `"flyers":true`, `"taps":true`).says(
		"makes a flyer", "type tap and its index", "Type tap and one cell index.", "Cell 1 holds no special", "tap CELL", "Moves 1", "flies from 0 to ")
	match3On(t, "hint\n", "1* 2 / 3 4", `"taps":true`).says("Hint: tap 0\n")
}

func TestMatch3Boosters(t *testing.T) {
	match3On(t, "use swap 0 1\nhelp\n", "1 1 2 1").says("No boosters are left.").omits("use NAME")
	match3On(t, "help\nuse\nuse wand 0\nuse swap\nuse swap 0 3\nuse SWAP 0 1\nuse swap 0 1\n", "1 2 / 3 4", `"boosters":{"swap":1}`, `"hammers":1`).says(
		"You have: 1 swap booster, 1 hammer", "Stuck", "Type hammer or use to continue", "use NAME CELLS",
		"a booster (swap)", "a booster (swap)", "a booster (swap)", "0 and 3 are not neighbours",
		"[0:2] [1:1]", "Moves 0", "The swap mechanic moves 2 tiles.", "Type hammer or undo", "No boosters are left.")
}

func TestMatch3Mechanics(t *testing.T) {
	match3On(t, "2 3\n2 3\nundo\n", "1 1 2 1 / 2 3 4 3", `"tags":[". . . .","1 . . ."]`, `"mechanics":[{"name":"countdown"}]`).says(
		"before it reaches 0", "You lose. Score 30 in 1 move.\nType undo to continue", "> 2 3\nYou lose.", "Undone.")
	match3On(t, "2 3\n", "1 1 2 1 / 2 3 4 3 / 4 2 3 moss", `"pieces":[{"name":"moss"}]`, `"mechanics":[{"name":"spread","params":{"piece":"moss"}}]`).says(
		"removes no moss, it spreads", "The spread mechanic changes cell ")
}

// The rounds that are drawn follow from the reports alone.
func TestNarrationEndsOnTheNewBoard(t *testing.T) {
	for _, l := range levels.Match3() {
		g, err := match3.NewGame(l.Config)
		tiletest.OK(t, err)
		var v output
		for moves := g.AppendMoves(nil); len(moves) > 0 && g.MovesPlayed() < 8; moves = g.AppendMoves(nil) {
			cells := g.Cells()
			res, err := g.Play(moves[len(moves)-1])
			tiletest.OK(t, err)
			if (match3Game{g}).describeResult(cells, res, &v); len(res.Shuffled)+len(res.Recolored) == 0 {
				tiletest.SameBoard(t, l.Name, g.Cells(), cells)
			}
		}
		for text := range strings.Lines(v.notes.String()) {
			tiletest.Equal(t, text+" fits", true, utf8.RuneCountInString(text) <= screenWidth+1)
		}
	}
}

func TestMatch3ExplainsPieces(t *testing.T) {
	tr := match3On(t, "", "safe safe box egg mail / safe safe 1 1 2 / 1 2 2 3 2", `"pieces":[
		{"name":"safe","rows":2,"cols":2,"layers":3,"hit_by":["blast"],"stops_blasts":true},
		{"name":"box","color":2,"hit_by":["match","blast"]},
		{"name":"egg","hit_by":["match"],"becomes":["?","?","*","box"]},
		{"name":"mail","endless":true,"hit_by":["match"]}]`)
	tr.text = strings.ReplaceAll(tr.text, "\n", " ")
	tr.says("safe: it is one piece of 2x2 cells", "stops row and column blasts", "box:", "a match of colour 2 beside it or a blast breaks it",
		"egg:", "becomes a tile or a bomb or box.", "mail:", "never breaks, but a match beside it collects one.")
}

func TestMatch3GoalsForLocksAndClear(t *testing.T) {
	match3On(t, "", "1 1 2 1 / moss 3 4 3", `"locks":["2 . . .",". . . ."]`, `"pieces":[{"name":"moss","hit_by":["blast"]}]`,
		`"hammers":1`, `"goals":{"locks":2,"clear":["moss"]}`).says("Goals left: 2 lock layers, clear all moss (1)")
}

func TestMatch3ExplainsPowerUpsAndSpawners(t *testing.T) {
	match3On(t, "help\n", "1 1 2 1 / 2 3 4 well", `"power_ups":true`, `"flyers":true`, `"pieces":[{"name":"moss","hit_by":["match"]},{"name":"well"}]`, `"mechanics":[
		{"name":"spread","params":{"piece":"moss","from":"well"}},
		{"name":"spawn","params":{"cells":[{"row":0,"col":0},{"row":0,"col":1}],"first":["1"]}}]`).says(
		"!^ clears", "fires when you swap it", "type tap", "New moss also grows next to well.", "decides some of the new tiles", "tap CELL").omits(">1")
}

func TestMatch3PlaysLargeAndEndlessPieces(t *testing.T) {
	match3On(t, "10 11\n", "safe safe mail 3 / safe safe # 4 / 1 1 2 1", `"pieces":[
		{"name":"safe","rows":2,"cols":2,"hit_by":["match"],"becomes":["dented"]},
		{"name":"dented","rows":2,"cols":2,"hit_by":["blast"]},
		{"name":"mail","endless":true,"hit_by":["match"]}]`).says("damages 1 safe, makes 1 dented.")
	match3On(t, "6 7\n", "2 mail 3 4 / 1 1 2 1", `"pieces":[{"name":"mail","endless":true,"hit_by":["match"]}]`,
		`"goals":{"counts":[{"name":"mail","count":1}]}`).says("Cell 1 gives 1 mail.", "You win!")
}

func TestMatch3PlaysPowerUpsOnCarpet(t *testing.T) {
	match3On(t, "0 1\n", "!- 1 2 3 / 2 3 4 1", `"power_ups":true`, `"floors":[". x . .",". . . ."]`, `"mechanics":[{"name":"carpet"}]`,
		`"goals":{"counts":[{"name":"carpet","count":4}]}`).says(
		"[0:!-]", "Goals left: 3 carpet", "F1 is carpet", "clears 4 tiles", "The floor changes on 3 cells.", "You win!")
}
