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

	if v := do(t, p, fileRequest("link", "a.json", strings.Replace(level, `"kinds":3`, `"kinds":4`, 1))).View; v.Moves != 0 || !v.Guest {
		t.Errorf("once edited: got %s", text(t, v))
	}
	tiletest.Equal(t, "the same file again", 1, do(t, p, fileRequest("link", "a.json", level)).View.Moves)
	tiletest.Equal(t, "restarted", text(t, dealt), text(t, do(t, p, Request{Op: "restart"}).View))
	finish(t, p)
	tiletest.Equal(t, "records", "", store["tilekit/progress/link"])
}

func TestABoardFileIsALayout(t *testing.T) {
	for name, text := range map[string]string{"board.csv": "1,2\r\n1,2\r\n", "board.json": "[[1,2],[1,2]]"} {
		v := do(t, New(memory{}), fileRequest("link", name, text)).View
		tiletest.Equal(t, "board", [][]string{{"1", "2"}, {"1", "2"}}, v.Board)
		tiletest.Equal(t, "title", name, v.Title)
	}
}

func TestABadFileIsRefusedWithItsFault(t *testing.T) {
	for text, says := range map[string]string{
		"{\n\"colours\": 4}":   "line 2",
		`{"rows": 99}`:         "rows",
		`{"kinds": 4}`:         "a level of link",
		`{"layout": ["1 2 q"]`: "invalid config",
		``:                     "invalid config",
	} {
		store := memory{}
		if reply := New(store).Handle(fileRequest("match3", "a.json", text)); !strings.Contains(reply.Error, says) || len(store) > 0 {
			t.Errorf("%q: got the error %q and the store %v, want %q", text, reply.Error, store, says)
		}
	}
}

func TestADoubtfulFilePlaysWithItsWarnings(t *testing.T) {
	_, reply := openFile(t, "link", `{"move_limit":30}`)
	if len(reply.Warnings) != 1 || !strings.Contains(reply.Warnings[0], "move_limit") || *reply.View.MovesLeft != 30 {
		t.Errorf("got %q and %s", reply.Warnings, text(t, reply.View))
	}
}
