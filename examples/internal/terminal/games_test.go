package terminal

import (
	"strings"
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
)

func TestMatch3ShowsEachRound(t *testing.T) {
	play(t, Match3, "6 9\n", "-level", level(t, "6 7 8 / 9 8 7 / 1 6 9 / 7 1 1 / 6 9 9"), "-seed", "1").says(
		"[ 9:7] [10:1] [11:1]\n", "Round 1\n", "  6:7    7:6    8:9\n< 9:1> <10:1> <11:1>\n", "Round 1 clears 3 tiles for 30 points.")
	play(t, Match3, "4 5\n", "-level", level(t, "9 7 / 6 8 / 7 6 / 6 8 / 9 7 / 9 8"), "-seed", "1").says(
		"Round 1\n", "< 2:6>", "Round 2\n", "< 6:9>", "< 8:9>", "<10:9>", "Round 2 clears")
}

func TestMatch3Terrain(t *testing.T) {
	board := level(t, "1 2 1 1 / _ # c2 3*", `"jelly":["x . . .",". . . ."],"hammers":1`)
	play(t, Match3, "0 2\n2 6\n1 2\n2 3\n", "-level", board).says("{0:1 } [1:2 ]", "\n       ###### [6:c2] [7:3*]\n", "Goals left: 1 jelly",
		"0 and 2 are not neighbours", "2 and 6 are not both tiles", "Swapping 1 and 2 does not")
	play(t, Match3, "hammer\nhammer 5\nhammer 6\nhammer 0\n", "-level", board).says(
		"one cell index", "Cell 5 holds nothing", "<6:c2>", "[6:c1]", "Round 1 damages 1 crate.", "No hammers are left.")
}

func TestLinkPaths(t *testing.T) {
	for _, c := range []struct {
		board    string
		from, to int
		want     string
	}{
		{"1 2 1", 2, 0, `
   ┌─────────┐
  (A)  1:B  (A)

`},
		{"1 2 / 2 # / 1 #", 0, 4, `
┌─(A)  1:B
│ 2:B  ###
└─(A)  ###

`},
		{"# 1 / 1 .", 1, 2, `
  ###  (A)
  (A)───┘

`},
		{"1 . . 27" + strings.Repeat(" .", 12) + " / # 2 1" + strings.Repeat(" .", 13), 0, 18, `
               3
  (A)──────┐  AA` + strings.Repeat("   .", 12) + `
      17   │
  ##   B  (A)  .` + strings.Repeat("   .", 12) + "\n\n"},
	} {
		b := tiletest.Board(t, link.Parse, c.board)
		path, err := link.FindPath(b, b.Pos(c.from), b.Pos(c.to))
		tiletest.OK(t, err)
		tiletest.Equal(t, c.board, c.want[1:], strings.TrimPrefix(drawLink(false, b, nil, path, func(grid.Pos) bool { return false }), "\n"))
	}
}

func TestLetters(t *testing.T) {
	for tile, want := range map[link.Tile]string{1: "A", 26: "Z", 27: "AA", 52: "AZ", 53: "BA", link.MaxKinds: "IT"} {
		tiletest.Equal(t, tile.String(), want, letters(tile))
	}
}

func TestLinkRefusals(t *testing.T) {
	play(t, Link, "0 1\n0 3\n0 0\n", "-level", level(t, "1 2 / 2 1 / 3 3")).says(
		"0:A and 1:B do not match", "No path with at most two turns joins 0 and 3", "0 and 0 are not two tiles")
}

func TestLinkAnnouncesShuffles(t *testing.T) {
	play(t, Link, "2 3\nshuffle\n", "-level", level(t, "1 2 / 3 3 / 2 1"), "-shift", "down").says(
		"(C)──(C)", "   .    .\n  2:", "Joined 2 and 3", "reshuffled", "> shuffle")
	play(t, Link, "shuffle\n", "-seed", "1").says("The tiles were shuffled.")
}

func TestSolve(t *testing.T) {
	play(t, Link, "solve\n0 3\nsolve\n", "-level", level(t, "1 1 2 / 1 2 1", `"shuffles":"none"`)).says("Yes:", "> 0 3", "No:")
	board := level(t, "1 2 / 3 3 / 2 1")
	play(t, Link, "solve\n", "-level", board).says("Yes:")
	play(t, Link, "solve\n", "-level", board, "-shift", "down").says("No:")
	play(t, Link, "solve\n", "-level", level(t, "1 1 2 2", `"move_limit":1`)).says("No: there are more pairs")
	play(t, Link, "solve\n", "-level", level(t, "1 1 2 2", `"move_limit":1,"extra_moves":1`)).says("Yes:")
	// Only the real clock moves while the solver runs.
	playOn(t, &Console{In: strings.NewReader("solve 1ns\n")}, Link, "-rows", "20", "-cols", "30", "-kinds", "150").says("Not known within 1ns")
}

func TestMergeMoves(t *testing.T) {
	board := level(t, "8 16 8 8", `"rules":{"adjacent":true,"spawns":[32]},"target":16`)
	play(t, Merge, "0 1\n0 2\n3 2\nnext\n", "-level", board).says(
		"Goals left: 16 points", "0 and 1 are not two tiles with the same number", "0 and 2 are not neighbours",
		"[2:16] [3:32]", "Made 16 in cell 2 for 16 points. Cell 3 has a new 32.", "You win!", "No level follows")
}

func TestSlideMoves(t *testing.T) {
	row := file(t, `{"seed":"1","rules":{"rows":1,"cols":4,"target":8},"hints":1}`)
	play(t, Slide, "up\n0 1\nhint\nhint\nLEFT\nhint\nundo\nredo\nhelp\n", "-level", row).says(
		"[   2] [   2] [   .] [   .]\n", "Goals left: a tile of 8", "Nothing slides up.", "type up, down, left or right", "Hint: ", "Hint: ",
		"[   4] <   2> [   .] [   .]\n", "Merged 1 pair for 4 points.", "No hints are left.", "Score 0", "Score 4", "slide the tiles")

	board := func(key string) string {
		_, text, _ := strings.Cut(play(t, Slide, key, "-seed", "2").omits("Nothing").omits("no command").text, prompt)
		_, text, _ = strings.Cut(text, "\n")
		return text
	}
	for word, keys := range map[string][2]string{"up": {"w", "\x1b[A"}, "down": {"s", "\x1b[B"}, "left": {"a", "\x1b[D"}, "right": {"D", "\x1b[C"}} {
		tiletest.Equal(t, word, [2]string{board(word), board(word)}, [2]string{board(keys[0]), board(keys[1])})
	}
}

func TestSlideEnds(t *testing.T) {
	play(t, Slide, "").says("a tile of 2048")
	play(t, Slide, "", "-auto", "-seed", "1", "-target", "64").exits(0).says("> left\n", "You win!")
	play(t, Slide, "", "-auto", "-seed", "1", "-target", "0", "-rows", "2", "-cols", "3").exits(0).says("Stuck").omits("no end").omits("Goals left")
	play(t, Slide, "", "-target", "-1").exits(2).says("-target")
	play(t, Slide, "", "-target", "2").exits(1).says("target is 2")
}
