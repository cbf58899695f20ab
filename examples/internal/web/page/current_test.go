package page

import (
	"encoding/json"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

const mergeKey = "tilekit/save/merge/1"

func TestAGameWorthKeepingIsResumedAndListed(t *testing.T) {
	for name, play := range map[string]func(*Page){
		"a move":       func(p *Page) { playFirst(t, p) },
		"a hint":       func(p *Page) { do(t, p, Request{Op: "hint"}) },
		"the hammer":   func(p *Page) { do(t, p, Request{Op: "hammer", Move: tiletest.Move(3, 3, 3, 3)}) },
		"undone":       func(p *Page) { playFirst(t, p); do(t, p, Request{Op: "undo"}) },
		"out of moves": func(p *Page) { tiletest.Equal(t, "status", tilekit.OutOfMoves, finish(t, p).Status) },
	} {
		store := memory{}
		p, _ := open(t, store, "match3", "jelly-pond", "5")
		play(p)
		want := text(t, do(t, p, Request{Op: "pause"}).View)

		p, v := open(t, store, "match3", "jelly-pond", "6")
		tiletest.Equal(t, name+": another deal is temporary", true, v.Temporary)
		do(t, p, Request{Op: "pause"})
		_, v = open(t, store, "match3", "jelly-pond", "")
		tiletest.Equal(t, name, want, text(t, v))
		tiletest.Equal(t, name+": in play", true, do(t, p, Request{Op: "levels", Game: "match3"}).Levels[4].InPlay)
	}
}

func TestAFinishedGameIsReplacedByANewDeal(t *testing.T) {
	store := memory{}
	p, _ := open(t, store, "merge", "1", "1")
	finish(t, p)
	_, v := open(t, store, "merge", "1", "")
	if v.Moves != 0 || v.Temporary {
		t.Errorf("got %s", text(t, v))
	}
}

func TestOnlyAMoveLetsATemporaryGameReplaceAStoredOne(t *testing.T) {
	store := memory{}
	p, _ := open(t, store, "merge", "1", "1")
	playFirst(t, p)
	kept := store[mergeKey]

	p, _ = open(t, store, "merge", "1", "7")
	for _, op := range []string{"pause", "restart", "hint", "deal", "select", "refresh"} {
		tiletest.Equal(t, "temporary after "+op, true, do(t, p, Request{Op: op, Passed: 100}).View.Temporary)
		tiletest.Equal(t, "stored after "+op, kept, store[mergeKey])
	}
	want := playFirst(t, p).View
	_, v := open(t, store, "merge", "1", "")
	tiletest.Equal(t, "after a move", text(t, want), text(t, v))
}

func TestRestartGivesUpTheGameOnTheScreen(t *testing.T) {
	store := memory{}
	p, dealt := open(t, store, "merge", "1", "1")
	playFirst(t, p)
	do(t, p, Request{Op: "restart"})
	_, v := open(t, store, "merge", "1", "")
	tiletest.Equal(t, "view", text(t, dealt), text(t, v))
}

func TestAnOldTabReplacesNoNewerGame(t *testing.T) {
	for _, seed := range []string{"1", "2"} {
		for _, op := range []string{"restart", "deal", "pause", "advance", "hint", "play"} {
			store := memory{}
			old, v := open(t, store, "merge", "1", "1")
			var move grid.Move
			if op == "hint" || op == "play" {
				move = *do(t, old, Request{Op: "hint"}).View.Hint
			} else {
				v = finish(t, old)
			}
			newer, _ := open(t, store, "merge", "1", seed)
			do(t, newer, Request{Op: "restart"})
			playFirst(t, newer)
			kept := store[mergeKey]

			reply := do(t, old, Request{Op: op, Move: move})
			tiletest.Equal(t, "stored after "+op, kept, store[mergeKey])
			tiletest.Equal(t, "notice", "other-tab", reply.Notice)
			tiletest.Equal(t, "temporary", seed != v.Seed, reply.View.Temporary)
		}
	}
}

func TestATabFollowsAnother(t *testing.T) {
	store := memory{}
	first, _ := open(t, store, "merge", "1", "1")
	second, _ := open(t, store, "merge", "1", "1")
	do(t, second, Request{Op: "pause", Passed: 300})
	reply := do(t, first, Request{Op: "hint"})
	if reply.Notice != "" || reply.View.Hint == nil || reply.View.Elapsed != 300 {
		t.Errorf("after a pause in the other tab: got %q and %s", reply.Notice, text(t, reply.View))
	}

	do(t, second, Request{Op: "refresh"})
	want := finish(t, second)
	want.Record = false
	tiletest.Equal(t, "view", text(t, want), text(t, do(t, first, Request{Op: "refresh"}).View))
}

// openDaily opens the merge puzzle of the given day of March. The day is also the seed.
// asked is the date in the page's address, if any.
func openDaily(t *testing.T, p *Page, day, asked string) *View {
	t.Helper()
	daily := &Daily{"2030-03-" + day, json.RawMessage(`{"target":20,"seed":"` + day + `"}`)}
	return do(t, p, Request{Op: "open", Game: "merge", Level: "daily", Daily: daily, Date: asked}).View
}

func TestADailyGameOutlastsOneMidnight(t *testing.T) {
	p := New(memory{})
	dealt := openDaily(t, p, "10", "")
	playFirst(t, p)
	tiletest.Equal(t, "next day", "10", openDaily(t, p, "11", "").Seed)

	for _, v := range []*View{openDaily(t, p, "11", "2030-03-11"), openDaily(t, p, "12", "")} {
		if v.Moves != 0 || !v.Temporary {
			t.Errorf("a later puzzle: got %s", text(t, v))
		}
	}
	tiletest.Equal(t, "stored", "2030-03-10", do(t, p, Request{Op: "stored", Game: "merge"}).Stored)
	tiletest.Equal(t, "without the server", 1, do(t, p, Request{Op: "open", Game: "merge", Level: "daily"}).View.Moves)
	tiletest.Equal(t, "restarted", text(t, dealt), text(t, do(t, p, Request{Op: "restart"}).View))
}

func TestALossOnTimeIsStoredWhateverRequestMeetsIt(t *testing.T) {
	for _, game := range []string{"match3", "link", "merge", "slide"} {
		for _, op := range []string{"advance", "pause", "refresh", "select", "play", "hint", "undo", "shuffle", "hammer", "auto"} {
			p, _ := openFile(t, game, `{"time_limit":"5s"}`)
			p.Handle(Request{Op: op, Passed: 5001})
			_, v := open(t, p.storage.store, game, "file", "")
			tiletest.Equal(t, game+" after "+op, tilekit.OutOfTime, v.Status)
		}
	}
}

func TestARefreshThatChangesNothingStoresNothing(t *testing.T) {
	store := memory{}
	p, _ := open(t, store, "merge", "1", "1")
	kept := store[mergeKey]
	do(t, p, Request{Op: "refresh", Passed: 100})
	tiletest.Equal(t, "stored", kept, store[mergeKey])
}

func TestATabKnowsThatItHasTheOnlyCopy(t *testing.T) {
	for _, otherMoves := range []bool{false, true} {
		store := memory{}
		p, _ := open(t, store, "merge", "1", "1")
		tiletest.Equal(t, "while it is stored", false, playFirst(t, p).View.OnlyCopy)
		other, _ := open(t, store, "merge", "1", "1")
		if do(t, other, Request{Op: "deal"}); otherMoves {
			playFirst(t, other)
		}
		tiletest.Equal(t, "after it is replaced", true, do(t, p, Request{Op: "refresh"}).View.OnlyCopy)
		tiletest.Equal(t, "after its next move", false, playFirst(t, p).View.OnlyCopy)
	}
}
