package page

import (
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestAWonGameOf2048KeepsGoing(t *testing.T) {
	store := readJSON[memory](t, "testdata/release-2/storage.json")
	p, won := open(t, store, "slide", "file", "")
	tiletest.Equal(t, "last tool", Tool{Op: "keep-going", Enabled: true}, won.Tools[len(won.Tools)-1])

	v := do(t, p, Request{Op: "keep-going"}).View
	if v.Status != tilekit.Playing || v.Score != won.Score || v.Elapsed != won.Elapsed {
		t.Errorf("got %s", text(t, v))
	}
	tiletest.Equal(t, "board", won.Board, v.Board)

	p, _ = open(t, store, "slide", "file", "")
	if v := finish(t, p); v.Status != tilekit.Won || v.Score <= won.Score || v.InPlay {
		t.Errorf("at the end: got %s", text(t, v))
	}
}

func TestKeepGoingIsNotOfferedIfNothingCanBePlayed(t *testing.T) {
	for _, level := range []string{
		`{"rules":{"layout":["2 2"],"spawns":[2],"target":4}}`,
		`{"rules":{"layout":["2 2 . ."],"spawns":[2],"target":4},"move_limit":1}`,
	} {
		p, _ := openFile(t, "slide", level)
		v := playFirst(t, p).View
		if v.Status != tilekit.Won || v.InPlay || p.Handle(Request{Op: "keep-going"}).Error == "" {
			t.Errorf("%s: got %s", level, text(t, v))
		}
	}
}

func TestABoardFileAndItsWarningsWorkIn2048(t *testing.T) {
	_, reply := openFile(t, "slide", "2,4\n0,2\n")
	tiletest.Equal(t, "board", [][]string{{"2", "4"}, {".", "2"}}, reply.View.Board)
	_, reply = openFile(t, "slide", `{"rules":{"rows":2,"cols":2,"target":2048}}`)
	tiletest.Equal(t, "warnings", 1, len(reply.View.Warnings))
}
