package page

import (
	"encoding/json"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func readJSON[T any](t *testing.T, name string) (value T) {
	t.Helper()
	data, err := os.ReadFile(name)
	tiletest.OK(t, err)
	tiletest.OK(t, json.Unmarshal(data, &value))
	return value
}

// In each directory, storage.json is the localStorage that a release wrote, and
// shown.json is what that release showed of each game. Never make them again.
func TestWhatTheReleasesStoredOpens(t *testing.T) {
	type shown struct {
		Seed, Date, Title    string
		Status               tilekit.Status
		Score, Elapsed, Best int64
		Moves                int
		Won, Assisted, Sent  bool
		Board                []string
	}
	for _, dir := range []string{"testdata/release-1/", "testdata/release-2/", "testdata/release-3/"} {
		released := readJSON[memory](t, dir+"storage.json")
		store := maps.Clone(released)
		p := New(store)
		for name, want := range readJSON[map[string]shown](t, dir+"shown.json") {
			game, level, _ := strings.Cut(name, "/")
			reply := do(t, p, Request{Op: "open", Game: game, Level: level, Seed: want.Seed})
			tiletest.Equal(t, "problems", nil, reply.Problems)
			v := reply.View
			got := shown{Seed: v.Seed, Date: v.Date, Status: v.Status, Score: v.Score, Elapsed: v.Elapsed, Moves: v.Moves, Won: v.Won, Assisted: v.Assisted, Sent: v.Sent}
			if level == fileName {
				got.Title = v.Title
			}
			for _, best := range []*int64{v.Best, v.BestTime} {
				if best != nil {
					got.Best = *best
				}
			}
			for _, row := range v.Board {
				got.Board = append(got.Board, strings.Join(row, " "))
			}
			tiletest.Equal(t, dir+name, want, got)
			do(t, p, Request{Op: "pause"})
		}
		if released["tilekit/unsent"] == "" {
			delete(store, "tilekit/unsent") // opening a finished daily puzzle adds this key
		}
		tiletest.Equal(t, dir+" stored again", released, store)
	}
}

func TestStoredUnsentResultsAreListed(t *testing.T) {
	var got []string
	for _, r := range unsentAfterReload(t, readJSON[memory](t, "testdata/release-3/storage.json")) {
		got = append(got, r.Game+" "+r.Date)
	}
	tiletest.Equal(t, "results", []string{"merge 2026-12-31", "match3 2027-01-01"}, got)
}

func TestARecordWithoutATimeCanBeImproved(t *testing.T) {
	store := readJSON[memory](t, "testdata/release-1/storage.json")
	tiletest.Equal(t, "last level locked", false, do(t, New(store), Request{Op: "levels", Game: "merge"}).Levels[19].Locked)
	p, _ := open(t, store, "link", "classic", "")
	if v := finish(t, p); !v.Record || v.BestTime == nil || *v.Best != 480 {
		t.Errorf("a first time beside the stored score: got %s", text(t, v))
	}
}

func TestUnreadableValuesAreKept(t *testing.T) {
	for _, c := range []struct{ key, value, says string }{
		{"tilekit/save/match3/classic", `{"format":"tilekit/web-save","version":1,"game":{}}`, "damaged"},
		{"tilekit/save/match3/classic", `{"format":"tilekit/web-save","version":2,"date":7}`, "newer"},
		{"tilekit/progress/match3", `null`, "damaged"},
		{"tilekit/progress/match3", `{"format":"tilekit/web-progress","version":2}`, "newer"},
		{"tilekit/progress/merge", `{"format":"tilekit/merge-progress","version":99}`, "newer"},
	} {
		store := memory{c.key + "/unreadable/1": "older"}
		p, _ := open(t, store, "match3", "classic", "1")
		store[c.key] = c.value // as another tab might
		playFirst(t, p)
		problems := do(t, p, Request{Op: "unlock-all", Game: "merge"}).Problems
		if len(problems) != 1 || problems[0].Key != c.key || !strings.Contains(problems[0].Text, c.says) {
			t.Fatalf("%+v: got problems %v", c, problems)
		}
		tiletest.Equal(t, "stored", c.value, store[c.key])

		tiletest.Equal(t, "problems", nil, do(t, p, Request{Op: "set-aside", Key: c.key}).Problems)
		tiletest.Equal(t, "set aside", []string{"older", c.value}, []string{store[c.key+"/unreadable/1"], store[c.key+"/unreadable/2"]})
		p, v := open(t, store, "match3", "classic", "")
		if v.Moves != 1 || v.Best == nil || do(t, p, Request{Op: "levels", Game: "merge"}).Levels[19].Locked {
			t.Errorf("%+v: what was played meanwhile is lost", c)
		}
	}
}

func TestAWinWaitsForRoomInTheStore(t *testing.T) {
	store := memory{full: "yes"}
	p, _ := open(t, store, "merge", "1", "1")
	want := finish(t, p)
	reply := do(t, p, Request{Op: "open", Game: "merge", Level: "2"})
	tiletest.Equal(t, "problems while it is full", 1, len(reply.Problems))

	delete(store, full)
	tiletest.Equal(t, "problems", nil, do(t, p, Request{Op: "flush"}).Problems)
	_, v := open(t, store, "merge", "1", "1")
	want.Record = false
	tiletest.Equal(t, "after a reload", text(t, want), text(t, v))
}

func TestUnsavedRecordsAreCombinedWithAnotherTabs(t *testing.T) {
	for _, c := range []struct{ game, ours, theirs string }{{"merge", "1", "3"}, {"link", "classic", "garden"}} {
		store := memory{full: "yes"}
		waiting, _ := open(t, store, c.game, c.ours, "1")
		finish(t, waiting)

		delete(store, full)
		other, _ := open(t, store, c.game, c.theirs, "1")
		do(t, other, Request{Op: "unlock-all", Game: c.game})
		finish(t, other)
		do(t, other, Request{Op: "open", Game: c.game, Level: c.ours, Seed: "2"})
		playFirst(t, other)

		do(t, waiting, Request{Op: "flush"})
		_, ours := open(t, store, c.game, c.ours, "")
		_, theirs := open(t, store, c.game, c.theirs, "")
		if !ours.Won || !theirs.Won || ours.Seed != "2" || ours.Moves != 1 {
			t.Errorf("%s: got %s and %s", c.game, text(t, ours), text(t, theirs))
		}
	}
}
