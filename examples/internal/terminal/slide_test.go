package terminal

import (
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// almostWon writes a level, with more keys, in which sliding left makes 2048.
func almostWon(t *testing.T, keys string) string {
	return file(t, `{"seed":"1",`+keys+`"rules":{"target":2048,"layout":["1024 1024 . .",". . . ."]}}`)
}

func TestSlideWarnings(t *testing.T) {
	play(t, Slide, "", "-rows", "2", "-cols", "2").exits(0).says("slide: warning: ", "2048")
	play(t, Slide, "").omits("warning")
}

func TestSlidePlayOut(t *testing.T) {
	tr := play(t, Slide, "left\nright\n", "-play-out", "-level", almostWon(t, `"move_limit":2,`)).says(
		"[1024] [1024]", "Goals left: a tile of 2048", "then continues", "You made 2048", "> right", "You win!", "in 2 moves").omits("keep-going")
	tiletest.Equal(t, "times that the goal is shown", 1, strings.Count(tr.text, "Goals left"))

	synctest.Test(t, func(t *testing.T) {
		in := typist(t, "left", "1h", "help")
		playOn(t, &Console{In: in}, Slide, "-play-out", "-level", almostWon(t, `"time_limit":"10s",`)).says("You made 2048", "You win!").omits("> help")
	})
}

func TestKeepGoing(t *testing.T) {
	const before, after = "down\nundo\ndown\nhint\nleft\n", "right\nup\n"
	path, save := almostWon(t, ""), filepath.Join(t.TempDir(), "save")
	lastBoard := func(tr transcript) string { return tr.text[strings.LastIndex(tr.text, prompt+"up"):] }
	want := lastBoard(play(t, Slide, before+after, "-level", path, "-play-out").says("Moves 4"))

	tr := play(t, Slide, "keep-going\n"+before+"save "+save+"\nkeep-going\n"+after, "-level", path).says(
		"keep-going is for", "You win!", "Type keep-going to continue")
	tiletest.Equal(t, "game", want, lastBoard(tr))
	tiletest.Equal(t, "loaded game", want, lastBoard(play(t, Slide, "load "+save+"\nkeep-going\n"+after)))

	edited := file(t, strings.Replace(contents(t, save), `["2048"`, `["4096"`, 1))
	play(t, Slide, "load "+edited+"\nkeep-going\n\n").says("Loaded", "cannot continue", "[4096]", "You win!")
}
