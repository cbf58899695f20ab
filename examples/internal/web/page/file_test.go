package page

import (
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func fileRequest(game, name, text string) Request {
	return Request{Op: "open", Game: game, Level: "file", File: &File{name, []byte(text)}}
}

func TestALevelFileIsKeptLikeALevel(t *testing.T) {
	const level = `{"title":"Mine","seed":"3","rows":4,"cols":4,"kinds":3}`
	store := memory{}
	p := New(store)
	dealt := do(t, p, fileRequest("link", "a.json", level)).View
	tiletest.Equal(t, "title and seed", "Mine 3", dealt.Title+" "+dealt.Seed)
	want := playFirst(t, p).View

	p, v := open(t, store, "link", "file", "")
	tiletest.Equal(t, "after a reload", text(t, want), text(t, v))
	levels := do(t, p, Request{Op: "levels", Game: "link"}).Levels
	tiletest.Equal(t, "listed", "Mine", levels[len(levels)-1].Title)

	tiletest.Equal(t, "restarted", text(t, dealt), text(t, do(t, p, Request{Op: "restart"}).View))
	playFirst(t, p)
	tiletest.Equal(t, "the same file again", text(t, dealt), text(t, do(t, p, fileRequest("link", "a.json", level)).View))
	finish(t, p)
	tiletest.Equal(t, "records", "", store["tilekit/progress/link"])
}

func TestTheFileThatWasOpenedLastIsKeptWithItsWarnings(t *testing.T) {
	store := memory{}
	old := New(store)
	do(t, old, fileRequest("link", "a.json", `{"seed":"3"}`))
	playFirst(t, old)

	want := do(t, New(store), fileRequest("link", "a.json", `{"seed":"3","move_limit":30}`)).View
	if len(want.Warnings) != 1 || !strings.Contains(want.Warnings[0], "move_limit") || want.Temporary {
		t.Fatalf("got %s", text(t, want))
	}
	tiletest.Equal(t, "notice in the old tab", "other-tab", do(t, old, Request{Op: "pause"}).Notice)
	old.Handle(fileRequest("link", "bad.json", `{"rows":99}`))

	p, v := open(t, store, "link", "file", "")
	tiletest.Equal(t, "after a reload", text(t, want), text(t, v))
	tiletest.Equal(t, "after a new deal", want.Warnings, do(t, p, Request{Op: "deal"}).View.Warnings)
}

func TestZeroIsASeed(t *testing.T) {
	for level, zero := range map[string]bool{
		`{"seed":"0"}`: true, `{"seed":0}`: true, "\ufeff" + `{"seed":"0"}`: true,
		`{}`: false, `{"seed":null}`: false, `{"meta":{"seed":0}}`: false,
	} {
		_, reply := openFile(t, "merge", level)
		tiletest.Equal(t, level, zero, reply.View.Seed == "0")
	}
}

// utf16 returns ASCII text as a spreadsheet saves "Unicode text".
func utf16(text string) string {
	return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
}

func TestABoardFileIsALayout(t *testing.T) {
	for name, text := range map[string]string{
		"board.csv": "1,2\r\n1,2\r\n", "utf16.csv": utf16("1,2\r\n1,2\r\n"),
		"board.json": "[[1,2],[1,2]]", "board.c": "{{1,2},{1,2}}", "comment.txt": "// {size: 2}\n1 2\n1 2",
	} {
		v := do(t, New(memory{}), fileRequest("link", name, text)).View
		tiletest.Equal(t, "board", [][]string{{"1", "2"}, {"1", "2"}}, v.Board)
		tiletest.Equal(t, "title", name, v.Title)
	}
}

func TestKeysThatBelongUnderRulesAreNotTakenForAnotherGames(t *testing.T) {
	if got := New(memory{}).Handle(fileRequest("slide", "a.json", `{"rows": 3, "cols": 3}`)).Error; !strings.Contains(got, `under "rules"`) || strings.Contains(got, "match3") {
		t.Errorf("got %q", got)
	}
}

func TestABadFileIsRefusedWithItsFault(t *testing.T) {
	for text, says := range map[string]string{
		"{\n\"colours\": 4}":           "line 2",
		`{"rows": 99}`:                 "rows",
		`{"kinds": 4}`:                 "a level of link",
		`{"layout": ["1 2 q"]`:         "invalid config",
		"\n\"rows\": 4,\n\"cols\": 4}": "line 2",
		"{\n\"rows\" 4}":               "line 2",
		`{{"c1","q"}}`:                 `"q"`,
		`{rows: 4}`:                    "not JSON",
		utf16(`{"rows": 4}`):           "save it as UTF-8",
		`{{1,2},{2,q}}`:                `"q"`,
		``:                             "invalid config",
	} {
		store := memory{}
		if reply := New(store).Handle(fileRequest("match3", "a.json", text)); !strings.Contains(reply.Error, says) || len(store) > 0 {
			t.Errorf("%q: got the error %q and the store %v, want %q", text, reply.Error, store, says)
		}
	}
}
