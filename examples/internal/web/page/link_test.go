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

func TestLinksBoostersReviveAStuckGame(t *testing.T) {
	p, reply := openFile(t, "link", `{"layout":["1 2","2 1"],"shuffles":"none","hints":"none","undos":"none","boosters":{"pair":1,"kind":1}}`)
	tiletest.Equal(t, "tools", []Tool{{"pair", ptr(1), true}, {"kind", ptr(1), true}, {Op: "auto"}}, reply.View.Tools)
	unequal := tiletest.Move(0, 0, 0, 1)
	tiletest.Equal(t, "refusal", &Refusal{unequal, "mismatch"}, do(t, p, Request{Op: "pair", Move: unequal}).Refusal)
	tiletest.Equal(t, "removed", 2, len(do(t, p, Request{Op: "pair", Move: tiletest.Move(0, 0, 1, 1)}).Link.Removed))
	tiletest.Equal(t, "status", tilekit.Won, do(t, p, Request{Op: "kind", Move: tiletest.Move(0, 1, 0, 1)}).View.Status)
}

func TestShuffleWorksInAStuckGameIfItHasItsOwnCount(t *testing.T) {
	p, reply := openFile(t, "link", `{"layout":["1 2","2 1"],"shuffles":1,"auto_shuffles":"none","hints":"none","undos":"none"}`)
	tiletest.Equal(t, "status", tilekit.Stuck, reply.View.Status)
	tiletest.Equal(t, "tool", Tool{"shuffle", ptr(1), true}, reply.View.Tools[0])
	tiletest.Equal(t, "after the shuffle", tilekit.Playing, do(t, p, Request{Op: "shuffle"}).View.Status)
}

func TestAutoplayWinsWithBombsGoalsAndNewPairs(t *testing.T) {
	for _, level := range []string{"picnic", "powder-keg", "high-tide", "tempest"} {
		p, v := open(t, memory{}, "link", level, "1")
		for v.Status == tilekit.Playing {
			v = do(t, p, Request{Op: "auto", Passed: 900}).View
		}
		tiletest.Equal(t, level, tilekit.Won, v.Status)
	}
}
