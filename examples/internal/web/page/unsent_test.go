package page

import (
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// unsentAfterReload returns the unsent results that a new tab finds in store.
func unsentAfterReload(t *testing.T, store Store) []DailyResult {
	t.Helper()
	return do(t, New(store), Request{Op: "unsent"}).Unsent
}

func TestAnUnsentResultOutlastsEveryOtherGame(t *testing.T) {
	store := memory{}
	p := New(store)
	openDaily(t, p, "10", "")
	first := *finish(t, p).Unsent
	do(t, p, Request{Op: "restart"})
	playFirst(t, p)
	tiletest.Equal(t, "after Play again and a move", []DailyResult{first}, unsentAfterReload(t, store))

	openDaily(t, p, "12", "")
	second := *finish(t, p).Unsent
	tiletest.Equal(t, "after a later puzzle", []DailyResult{first, second}, unsentAfterReload(t, store))

	first.Verdict = &Verdict{Score: 20, Moves: 4}
	do(t, p, Request{Op: "sent", Game: "merge", Save: first.Save, Verdict: *first.Verdict})
	tiletest.Equal(t, "after the first is sent", []DailyResult{first, second}, unsentAfterReload(t, store))
	do(t, p, Request{Op: "dismiss", Game: "merge", Save: first.Save})
	tiletest.Equal(t, "after its verdict is seen", []DailyResult{second}, unsentAfterReload(t, store))
	tiletest.Equal(t, "the game on the screen is sent", false, do(t, p, Request{Op: "refresh"}).View.Sent)
}

func TestASentOrDiscardedResultDoesNotComeBack(t *testing.T) {
	for _, op := range []string{"sent", "dismiss"} {
		store := memory{}
		p := New(store)
		openDaily(t, p, "10", "")
		result := finish(t, p).Unsent
		do(t, p, Request{Op: op, Game: "merge", Save: result.Save})
		do(t, p, Request{Op: "dismiss", Game: "merge", Save: result.Save})
		for _, v := range []*View{do(t, p, Request{Op: "pause"}).View, openDaily(t, New(store), "10", "")} {
			if v.Sent != (op == "sent") || v.Unsent != nil {
				t.Errorf("after %s: got %s", op, text(t, v))
			}
		}
		tiletest.Equal(t, "results after "+op, 0, len(unsentAfterReload(t, store)))
	}
}

func TestUnsentResultsOfTwoTabsAreBothKept(t *testing.T) {
	store := memory{full: "yes"}
	waiting := New(store)
	openDaily(t, waiting, "10", "")
	finish(t, waiting)

	delete(store, full)
	other := New(store)
	openDaily(t, other, "11", "")
	finish(t, other)
	do(t, waiting, Request{Op: "flush"})
	tiletest.Equal(t, "results", 2, len(unsentAfterReload(t, store)))
}

func TestTheSecondReleasesUnsentResultOutlastsALaterPuzzle(t *testing.T) {
	store := readJSON[memory](t, "testdata/release-2/storage.json")
	p := New(store)
	openDaily(t, p, "10", "")
	playFirst(t, p)
	if got := unsentAfterReload(t, store); len(got) != 1 || got[0].Game != "merge" || got[0].Date != "2026-12-30" {
		t.Errorf("got %v", got)
	}
}
