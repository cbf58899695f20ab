package page

import (
	"fmt"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestAutoplayWinsAHardDealAndSetsNoRecord(t *testing.T) {
	p, _ := open(t, memory{}, "link", "whirlpool", "2054")
	reply := do(t, p, Request{Op: "auto"})
	if reply.Notice != "searching" || reply.View.Moves != 0 || reply.View.Assisted {
		t.Fatalf("before the search: got %q and %s", reply.Notice, text(t, reply.View))
	}
	v := do(t, p, Request{Op: "auto", LongSearch: true}).View
	for range v.Goals[0].Left {
		v = do(t, p, Request{Op: "auto"}).View
	}
	if v.Status != tilekit.Won || !v.Assisted || v.Best != nil {
		t.Errorf("got %s", text(t, v))
	}
}

func TestAutoplayPlaysNothingWithoutASolution(t *testing.T) {
	p, _ := openFile(t, "link", `{"layout":["1 2 # 3 3","2 1 # # #"]}`)
	reply := do(t, p, Request{Op: "auto"})
	if reply.Notice != "unsolvable" || reply.View.Moves != 0 || reply.View.Assisted {
		t.Errorf("got %q and %s", reply.Notice, text(t, reply.View))
	}
	reply = do(t, p, Request{Op: "hint"})
	tiletest.Equal(t, "notice with a hint", "unsolvable", reply.Notice)
	tiletest.Equal(t, "hint", ptr(tiletest.Move(0, 3, 0, 4)), reply.View.Hint)
}

func TestHintsKeepLinkWinnable(t *testing.T) {
	stuck := 0
	for seed := range 12 {
		p, _ := openFile(t, "link", fmt.Sprintf(`{"seed":"%d","rows":6,"cols":8,"kinds":24,"rules":{"shift":"inward"},"shuffles":"none"}`, seed+1))
		if finish(t, p).Status == tilekit.Won {
			continue
		}
		stuck++
		v := do(t, p, Request{Op: "restart"}).View
		for v.Status == tilekit.Playing {
			v = playHint(t, p, 0).View
		}
		tiletest.Equal(t, "by hints", tilekit.Won, v.Status)
	}
	if stuck == 0 {
		t.Error("first moves win every deal")
	}
}
