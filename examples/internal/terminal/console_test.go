package terminal

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// menu has a stand-in for the browser demo, which prints its arguments.
var menu = Menu(func(args []string, stdout, _ io.Writer) int {
	fmt.Fprintln(stdout, "serving", args)
	return 0
})

var (
	demos = map[string]Program{"match3": Match3, "link": Link, "merge": Merge, "slide": Slide}
	// The demos whose boards can be written as text, and whose cells have indexes.
	boardDemos = map[string]Program{"match3": Match3, "link": Link, "merge": Merge}
)

// A transcript is all that a run printed, and its exit code.
type transcript struct {
	t    *testing.T
	text string
	code int
}

// play runs a program on piped input, with a config directory of its own.
func play(t *testing.T, run Program, input string, args ...string) transcript {
	t.Helper()
	return playIn(t, t.TempDir(), run, input, args...)
}

// playIn is like play, with the given config directory. It uses a fake clock, so that
// the times in the output and in a save are the same in every run.
func playIn(t *testing.T, dir string, run Program, input string, args ...string) (tr transcript) {
	synctest.Test(t, func(*testing.T) { tr = playOn(t, &Console{In: strings.NewReader(input), Dir: dir}, run, args...) })
	return tr
}

func playOn(t *testing.T, c *Console, run Program, args ...string) transcript {
	var out strings.Builder
	c.Out, c.Err = &out, &out
	code := run(c, args)
	return transcript{t, out.String(), code}
}

// says checks that each of parts was printed, in this order.
func (tr transcript) says(parts ...string) transcript {
	tr.t.Helper()
	rest := tr.text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			tr.t.Fatalf("no %q, or not in order, in:\n%s", part, tr.text)
		}
	}
	return tr
}

func (tr transcript) omits(part string) transcript {
	tr.t.Helper()
	if strings.Contains(tr.text, part) {
		tr.t.Fatalf("unwanted %q in:\n%s", part, tr.text)
	}
	return tr
}

func (tr transcript) exits(code int) transcript {
	tr.t.Helper()
	if tr.code != code {
		tr.t.Fatalf("exit code %d, want %d, after:\n%s", tr.code, code, tr.text)
	}
	return tr
}

// file writes text to a new file, and returns its path.
func file(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	tiletest.OK(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// level writes a level file with this layout, in which "/" ends a row, and more keys.
func level(t *testing.T, layout string, keys ...string) string {
	t.Helper()
	keys = append(keys, `"layout":["`+strings.Join(tiletest.Rows(layout), `","`)+`"]`)
	return file(t, "{"+strings.Join(keys, ",")+"}")
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	tiletest.OK(t, err)
	return string(data)
}

func TestInput(t *testing.T) {
	for name, run := range demos {
		t.Run(name, func(t *testing.T) {
			play(t, run, "").exits(0).says("seed ", "> \n")
			play(t, run, "hint").exits(0).says("Hint: ")
			play(t, run, "\ufeff HINT \r\n").exits(0).says("Hint: ")
			play(t, run, "q\nhint\n").exits(0).omits("Hint: ")
			play(t, run, "\x1b[H\n").exits(0).says("no command").omits("\x1b")
			long := strings.Repeat("hint ", 1<<18)
			play(t, run, long+"\nundo\n"+long).exits(0).says("longer than", "nothing to undo", "longer than").omits("Hint: ")

			broken := io.MultiReader(strings.NewReader("hint\n"), iotest.ErrReader(errors.New("unplugged")))
			playOn(t, &Console{In: broken}, run).exits(1).says("Hint: ", "unplugged")
		})
	}
}

func TestNothingIsReadAfterQuit(t *testing.T) {
	in := strings.NewReader("q\nls\n")
	playOn(t, &Console{In: iotest.OneByteReader(in)}, Link).exits(0)
	tiletest.Equal(t, "bytes left for the shell", len("ls\n"), in.Len())
}

func TestMenu(t *testing.T) {
	play(t, menu, "").exits(0).says("match3", "link", "merge", "2048", "examples/tiny", "./examples/playtest")
	play(t, menu, "q\n1\n").exits(0).omits("seed")
	play(t, menu, "1\nhint\nq\n", "-seed", "5").exits(0).says("match3, seed 5", "Hint: ")
	play(t, menu, "5\n\nLink -seed 6\nhint").exits(0).says("> 5\nType 0 to 4", "link, seed 6", "Hint: ")
	play(t, menu, "4\n").exits(0).says("slide, seed")
	play(t, menu, "hint", "merge", "-seed", "7").exits(0).says("seed 7", "Hint: ").omits("tilekit demos")
	play(t, menu, "1\n", "-h").exits(0).says("-h").omits("seed")

	play(t, menu, "0\n").exits(0).says("0  web", "1  match3", "serving []")
	play(t, menu, "web -addr :0\n").exits(0).says("serving [-addr :0]")
	play(t, menu, "", "web", "-h").exits(0).says("serving [-h]").omits("tilekit demos")

	const mistake = "link -shift sideways\n3\n"
	play(t, menu, mistake).exits(2).omits("merge, level")
	playOn(t, &Console{In: strings.NewReader(mistake), Typed: true}, menu).exits(0).says("sideways", "merge, level 1")
}
