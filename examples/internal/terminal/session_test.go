package terminal

import (
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// typist returns input that types each line, and waits instead for one that is a
// duration. It belongs in a synctest bubble.
func typist(t *testing.T, lines ...string) io.Reader {
	r, w := io.Pipe()
	done := make(chan struct{})
	t.Cleanup(func() { r.Close(); <-done })
	go func() {
		defer close(done)
		defer w.Close()
		for _, text := range lines {
			if d, err := time.ParseDuration(text); err == nil {
				time.Sleep(d)
			} else {
				_, _ = io.WriteString(w, text+"\n") // the demo may have ended
			}
		}
	}()
	return r
}

func TestMistypedLines(t *testing.T) {
	const howTo = "To move, type two cell indexes, like 0 1."
	board := level(t, "1 1 2 2")
	for text, want := range map[string]string{
		"7":                      "no cell 7: the indexes go from 0 to 3",
		"0 -1":                   "no cell -1",
		"0 99999999999999999999": "no cell 99999999999999999999",
		"1":                      howTo,
		"0 1 2":                  howTo,
		"0 1 x":                  howTo,
		"hnit":                   howTo,
		"hammer 1":               howTo,
		"undo 2":                 "nothing after it",
		"undo":                   "nothing to undo",
		"redo":                   "nothing to redo",
		"add-time":               "no extra time",
		"add-moves":              "no extra moves",
		"solve soon":             `"soon" is not a time`,
		"level nowhere":          "nowhere",
	} {
		play(t, Link, text+"\n0,1\n", "-level", board).exits(0).says("> "+text+"\n", want, "> 0,1", "Score 10 ")
	}
}

func TestHintUndoRedo(t *testing.T) {
	play(t, Link, "hint\n0 1\nhint\nundo\nredo\nundo\n", "-level", level(t, "1 1 2 2", `"hints":1,"undos":1`)).says(
		"You have: 1 hint, 1 undo", "<0:A><1:A> 2:B", "Hint: 0 1", "Score 10", "No hints are left.",
		"0:A  1:A", "Score 0", "Joined 0 and 1", "No undos are left.")
}

func TestRevival(t *testing.T) {
	short := level(t, "1 1 2 2 3 3", `"move_limit":1,"extra_moves":2`)
	play(t, Link, "0 1\n2 3\nundo\n0 1\nadd-moves 3\nadd-moves 1\n2 3\nadd-moves\n4 5\nundo\n", "-level", short).says(
		"Out of moves.", "add-moves or undo to continue", "> 2 3\nOut of moves.", "Undone.",
		"from 1 to 2", "(1 left)", "Out of moves.", "You win! Score 30", "> undo\nYou win!")
	play(t, Merge, "0 1\nundo\n", "-level", level(t, "8 8")).says("Stuck", "Type undo to continue", "[0:8] [1:8]")
}

func TestHelpListsWhatTheLevelHas(t *testing.T) {
	play(t, Match3, "help\n").says("hint", "shuffle").omits("hammer").omits("add-").omits("solve")
	play(t, Match3, "?\n", "-level", file(t, `{"hammers":1,"extra_moves":1}`)).says("hammer CELL", "add-moves [N]")
	play(t, Merge, "help\n").says("next", "unlock").omits("shuffle")
}

func TestLevelCommands(t *testing.T) {
	last := levels.Link()[len(levels.Link())-1].Name
	play(t, Link, "levels\nlevel "+last+"\n").says("  1  ", last, "> level", "link, seed").omits("Error")
	play(t, Match3, "level "+level(t, "1 2 1 1", `"seed":"9"`)).says("seed 9\n", "[0:1] [1:2] [2:1] [3:1]\n")
}

func TestCountdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		playOn(t, &Console{In: typist(t, "10.5s", "", "1h", "hint")}, Link).exits(0).
			says("Time left 01:30", "Time left 01:20", "Time is up.").omits("hint").omits("\x1b")
		tiletest.Equal(t, "length of the game", 90*time.Second, time.Since(start))
	})
}

func TestExtraTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in := typist(t, "1h", "0 1", "add-time 1m", "add-time 5", "add-time", "0 1")
		playOn(t, &Console{In: in}, Link, "-level", level(t, "1 1", `"extra_time":"40s"`)).says(
			"Time is up.", "Type add-time to continue", "> 0 1\nTime is up.", "Only 40s",
			"Time left 00:05", "Time left 00:35", "You win!")
	})
}

func TestCountdownLeavesTheTypedLineAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := &Console{In: typist(t, "1h", "new"), Typed: true, Screen: true}
		tr := playOn(t, c, Link, "-level", level(t, "1 1", `"time_limit":"3s"`)).
			says("00:03", "00:02", "00:01", "00:00", "Time is up.", clearScreen, "00:03")
		rewrite := regexp.MustCompile(regexp.QuoteMeta(saveCursor+topRow) + "[^\n]*?" + restoreCursor)
		tr.text = rewrite.ReplaceAllString(tr.text, "")
		tr.says(prompt + "\nTime is up.").omits("Time left")
	})
}

func TestColourAddsOnlyColour(t *testing.T) {
	for name, run := range demos {
		text := func(color bool) transcript {
			return playOn(t, &Console{Color: color}, run, "-auto", "-auto-moves", "5", "-seed", "1")
		}
		stripped := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(text(true).says("48;5;").text, "")
		trim := regexp.MustCompile(" +\n")
		tiletest.Equal(t, name, text(false).omits("\x1b").text, trim.ReplaceAllString(stripped, "\n"))
	}
}

func TestFitsTheScreen(t *testing.T) {
	runs := [][]string{{"match3", "-specials"}, {"link"}, {"link", "-rows=8", "-cols=18", "-kinds=36"}, {"merge"}, {"slide"}, {"merge", "-unlock", "-level=20"}}
	for _, l := range levels.Match3() {
		runs = append(runs, []string{"match3", "-level", l.Name})
	}
	for _, l := range levels.Link() {
		runs = append(runs, []string{"link", "-level", l.Name})
	}
	for _, args := range runs {
		for text := range strings.SplitSeq(play(t, menu, "hint\nhelp\nlevels\n", args...).exits(0).text, "\n") {
			if utf8.RuneCountInString(text) > screenWidth {
				t.Errorf("%v: too wide: %s", args, text)
			}
		}
	}
}
