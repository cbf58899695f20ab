package page

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// memory is a Store. A nil one fails, as a browser's may.
type memory map[string]string

func (m memory) Get(key string) (string, error) { return m[key], nil }

func (m memory) Set(key, value string) error {
	if m == nil {
		return tilekit.ErrLimit
	}
	m[key] = value
	return nil
}

func do(t *testing.T, p *Page, req Request) Reply {
	t.Helper()
	reply := p.Handle(req)
	tiletest.Equal(t, "error of "+req.Op, "", reply.Error)
	return reply
}

func open(t *testing.T, store Store, game, level, seed string) (*Page, *View) {
	t.Helper()
	p := New(store)
	return p, do(t, p, Request{Op: "open", Game: game, Level: level, Seed: seed}).View
}

// playHint clicks the two cells of a hint, after so many milliseconds.
func playHint(t *testing.T, p *Page, passed int64) Reply {
	t.Helper()
	hint := do(t, p, Request{Op: "hint", Passed: passed}).View.Hint
	do(t, p, Request{Op: "select", Pos: hint.From})
	return do(t, p, Request{Op: "select", Pos: hint.To})
}

func text(t *testing.T, v *View) string {
	t.Helper()
	data, err := json.Marshal(v)
	tiletest.OK(t, err)
	return string(data)
}

func TestEveryLevelPlaysAndSurvivesAReload(t *testing.T) {
	for name, g := range New(nil).games {
		for _, l := range g.levels {
			store := memory{}
			p, _ := open(t, store, name, l.name, "18446744073709551615")
			reply := playHint(t, p, 1500)
			if reply.Match3 == nil && reply.Link == nil && reply.Merge == nil {
				t.Fatalf("%s %s: nothing to animate", name, l.name)
			}
			_, again := open(t, store, name, l.name, "")
			again.Record = reply.View.Record
			tiletest.Equal(t, name+" "+l.name, text(t, reply.View), text(t, again))
			tiletest.Equal(t, "elapsed", 1500, again.Elapsed)
		}
	}
}

func TestBadRequests(t *testing.T) {
	for request, says := range map[string]string{
		`{`:                              "JSON",
		`{"op":"hint"}`:                  "no game is open",
		`{"op":"levels","game":"chess"}`: "no game",
		`{"op":"open","game":"link","level":"x"}`:                   "no level",
		`{"op":"open","game":"link","level":"daily"}`:               "from the server",
		`{"op":"open","game":"link","level":"classic","seed":"-1"}`: "not a whole number",
		`{"op":"open","game":"merge","level":"2"}`:                  "locked",
	} {
		if got := New(memory{}).HandleJSON(request); !strings.HasPrefix(got, `{"error"`) || !strings.Contains(got, says) {
			t.Errorf("%s: got %s, want an error with %q", request, got, says)
		}
	}
}

func TestOnlyABetterTimeIsARecord(t *testing.T) {
	p := New(memory{})
	for _, c := range []struct {
		passed, best int64
		record       bool
	}{{5050, 5000, true}, {5010, 5000, false}, {4900, 4900, true}} {
		v := do(t, p, Request{Op: "open", Game: "merge", Level: "1", Seed: "1", Fresh: true}).View
		for passed := c.passed; v.Status == tilekit.Playing; passed = 0 {
			v = playHint(t, p, passed).View
		}
		if v.Record != c.record || *v.Best != c.best || v.Next != "2" {
			t.Errorf("%+v: got %s", c, text(t, v))
		}
	}
}

func TestAutoplayWinsAndSetsNoRecord(t *testing.T) {
	p, v := open(t, memory{}, "link", "garden", "1")
	for v.Status == tilekit.Playing {
		v = do(t, p, Request{Op: "auto"}).View
	}
	if v.Status != tilekit.Won || !v.Assisted || v.Best != nil {
		t.Errorf("got %s", text(t, v))
	}
}

func TestARefusedClickSaysWhy(t *testing.T) {
	p := New(memory{})
	puzzle := &Daily{"2030-03-10", json.RawMessage(`{"layout":["1 2 3 3","2 1 4 4"]}`)}
	do(t, p, Request{Op: "open", Game: "link", Level: "daily", Daily: puzzle})
	do(t, p, Request{Op: "select"})
	got := do(t, p, Request{Op: "select", Pos: grid.Pos{Row: 1, Col: 1}}).Refusal
	tiletest.Equal(t, "refusal", &Refusal{tiletest.Move(0, 0, 1, 1), "no-path"}, got)
}

func TestADailyGameOutlastsOneMidnight(t *testing.T) {
	p := New(memory{})
	on := func(date string) string {
		return do(t, p, Request{Op: "open", Game: "merge", Level: "daily", Daily: &Daily{date, json.RawMessage(`{}`)}}).View.Date
	}
	on("2030-03-31")
	playHint(t, p, 0)
	tiletest.Equal(t, "next day", "2030-03-31", on("2030-04-01"))
	tiletest.Equal(t, "two days on", "2030-04-02", on("2030-04-02"))
}

func TestASharedDealReplacesAGameOnlyOnceItIsPlayed(t *testing.T) {
	store := memory{}
	p, _ := open(t, store, "link", "classic", "1")
	playHint(t, p, 0)
	p, _ = open(t, store, "link", "classic", "2")
	do(t, p, Request{Op: "pause", Passed: 100})
	_, v := open(t, store, "link", "classic", "")
	tiletest.Equal(t, "seed before a move", "1", v.Seed)
	playHint(t, p, 0)
	_, v = open(t, store, "link", "classic", "")
	tiletest.Equal(t, "seed after a move", "2", v.Seed)
}

func TestATabCatchesUpWithAnother(t *testing.T) {
	store := memory{}
	first, _ := open(t, store, "merge", "1", "1")
	second, _ := open(t, store, "merge", "1", "1")
	want := playHint(t, second, 0).View
	tiletest.Equal(t, "view", text(t, want), text(t, do(t, first, Request{Op: "resume"}).View))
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
		playHint(t, p, 0)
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

func TestPlayGoesOnWithoutAStore(t *testing.T) {
	p, _ := open(t, memory(nil), "merge", "1", "1")
	playHint(t, p, 0)
	reply := do(t, p, Request{Op: "open", Game: "merge", Level: "1"})
	tiletest.Equal(t, "moves and problems", []int{1, 1}, []int{reply.View.Moves, len(reply.Problems)})
}
