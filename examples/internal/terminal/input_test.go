package terminal

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"unicode"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
)

func TestEverySampleMoveIsValid(t *testing.T) {
	runs := [][]string{
		{"link", "-level", level(t, "1 2 3 4", `"rules":{"groups":[[1,3],[2,4]]}`, `"hints":"none"`)},
		{"merge", "-level", level(t, "2 4 2 8 8", `"rules":{"adjacent":true}`)},
		{"match3", "-level", level(t, "1* 2 3 3 4 3", `"taps":true`)},
		{"match3"}, {"link"}, {"merge"},
	}
	for _, l := range levels.Match3() {
		runs = append(runs, []string{"match3", "-level", l.Name})
	}
	for _, l := range levels.Link() {
		runs = append(runs, []string{"link", "-level", l.Name})
	}
	sample := regexp.MustCompile(`(?:like|[Tt]ype) ((?:[a-z]+ )*\d+ \d+)`)
	for _, args := range runs {
		args = append(args, "-seed", "1")
		found := sample.FindAllStringSubmatch(play(t, menu, "help\nnonsense\n1\n", args...).text, -1)
		tiletest.Equal(t, fmt.Sprint(args, ": samples"), 4, len(found))
		for _, m := range found {
			tiletest.Equal(t, fmt.Sprint(args, ": sample"), found[0][1], m[1])
		}
		_, after, _ := strings.Cut(play(t, menu, found[0][1]+"\nhelp\n", args...).says("Moves 1").text, "> help")
		tiletest.Equal(t, "free hint after the first move", "", sample.FindString(after))
	}
}

func TestLinkFromTheMenuCanBeWonByTyping(t *testing.T) {
	g, err := link.NewGame(link.Config{Seed: 1})
	tiletest.OK(t, err)
	lines := []string{"link -seed 1"}
	for g.Status() == tilekit.Playing {
		m := g.AppendMoves(nil)[0]
		_, err := g.Play(m)
		tiletest.OK(t, err)
		lines = append(lines, "14s", moveText(g.Board(), m))
	}
	synctest.Test(t, func(t *testing.T) {
		playOn(t, &Console{In: typist(t, lines...)}, menu).exits(0).says("Time left 12:00", "You win!")
	})
}

func TestTimePerPair(t *testing.T) {
	play(t, menu, "2 -rows 4 -cols 4 -shift down\nnew\nlevel garden\n").says("left 02:00", "> new", "left 02:00", "> level", "left 04:30")
	play(t, menu, "2 -level garden\nlevel garden\n").says("left 02:00", "> level", "left 02:00")
	play(t, menu, "2 -time-per-pair 0\n").says("left 01:30")
	play(t, menu, "2 -auto -auto-moves 1\n").says("left 01:30")
	play(t, menu, "", "link").says("left 01:30")
	play(t, Link, "", "-time-per-pair", "1s").says("left 01:30")
	play(t, Link, "", "-time-per-pair", "10s", "-level", "garden").says("left 03:00")
	play(t, Link, "", "-time-per-pair", "10s", "-rows", "100").exits(1).says("100")
	for _, bad := range []string{"-1s", "2h", "soon"} {
		play(t, Link, "", "-time-per-pair", bad).exits(2).says("from 0 to 1h")
	}
}

func TestSeveralSlidesOnOneLine(t *testing.T) {
	lastBoard := func(input string) string {
		text := play(t, Slide, input+"\n\n", "-seed", "2").text
		return text[strings.LastIndex(text, "\n> \n\n"):]
	}
	want := lastBoard("up\nleft\ndown\nright")
	for _, line := range []string{"\x1b[A\x1b[D\x1b[B\x1b[C", "\x1bOA\x1bOD\x1bOB\x1bOC", "up left down right", "wasd", "W \x1b[D down d"} {
		tiletest.Equal(t, strconv.Quote(line), want, lastBoard(line))
	}
	play(t, Slide, "up sideways\n\x1b[A\x1b[\nwasd?\n\n", "-seed", "2").says("no command", "no command", "no command").omits("Moves 1")

	row := file(t, `{"seed":"1","rules":{"rows":1,"cols":4,"spawns":[2],"target":4}}`)
	tr := play(t, Slide, "up left right left\n", "-level", row).says("Nothing slides up.", "You win! Score 4 in 1 move.")
	tiletest.Equal(t, "messages about the win", 1, strings.Count(tr.text, "You win!"))
}

func TestNoControlCharacterFromAFileIsPrinted(t *testing.T) {
	const raw, inJSON = "a\x1b[2J\a\u009b\u202e\rb", `a\u001b[2J\u0007\u009b\u202e\rb`
	check := func(tr transcript) {
		t.Helper()
		if strings.ContainsFunc(tr.text, func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
			t.Errorf("printed a control character: %q", tr.text)
		}
	}
	paths := []string{file(t, raw)}
	for _, text := range []string{
		`{"title":"X"}`, `{"X":1}`, `{"rows":"X"}`, `{"rules":{"shift":"X"}}`, `{"boosters":{"X":"x"}}`, `{"boosters":{"X":1}}`,
		`{"layout":["X"]}`, `{"layout":["2 2"],"legend":{"X":"X"}}`, `{"pieces":[{"name":"X"}]}`, `{"mechanics":[{"name":"X"}]}`,
		`{"goals":{"counts":[{"name":"X","count":1}]}}`, `{"format":"X","version":1}`,
	} {
		paths = append(paths, file(t, strings.ReplaceAll(text, "X", inJSON)))
	}
	// A level with a warning, under a name that not every system allows.
	named := filepath.Join(t.TempDir(), raw)
	_ = os.WriteFile(named, []byte(`{"layout":["2 4"]}`), 0o644)
	for _, run := range demos {
		for _, path := range append(paths, named) {
			check(play(t, run, "", "-level", path))
			check(play(t, run, "", "-board", path))
			check(play(t, run, fmt.Sprintf("level %s\nhelp\nload %[1]s\nsave %[1]s\n", path)))
		}
		check(play(t, run, "save "+named+".json\nload "+named+".json\n"+raw))
		check(play(t, run, "", "-"+raw))
	}
	tiletest.Equal(t, "an error with a line break", "a b\n", safeSprintf("%v\n", playerError("a\nb")))
}
