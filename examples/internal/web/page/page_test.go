package page

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// memory is a Store. While it has the key full, every write fails.
type memory map[string]string

const full = "full"

func (m memory) Get(key string) (string, error) { return m[key], nil }

func (m memory) Set(key, value string) error {
	if m[full] != "" {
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

// openFile opens a level file in a tab with an empty store.
func openFile(t *testing.T, game, text string) (*Page, Reply) {
	t.Helper()
	p := New(memory{})
	return p, do(t, p, Request{Op: "open", Game: game, Level: "file", File: &File{"mine.json", []byte(text)}})
}

func click(t *testing.T, p *Page, row, col int) Reply {
	t.Helper()
	return do(t, p, Request{Op: "select", Pos: grid.Pos{Row: row, Col: col}})
}

// playHint plays a hint, after the given number of milliseconds.
func playHint(t *testing.T, p *Page, passed int64) Reply {
	t.Helper()
	return do(t, p, Request{Op: "play", Move: *do(t, p, Request{Op: "hint", Passed: passed}).View.Hint})
}

// firstMove is a request for the first valid move, which is seldom a good one.
func firstMove(g game) Request {
	return Request{Op: "play", Move: g.(interface{ AppendMoves([]grid.Move) []grid.Move }).AppendMoves(nil)[0]}
}

func playFirst(t *testing.T, p *Page) Reply {
	t.Helper()
	return do(t, p, firstMove(p.current.game))
}

// finish plays first moves until the game is over. To save time, only the last move
// goes through the page. A copy of the game plays one move ahead to find that move.
func finish(t *testing.T, p *Page) *View {
	t.Helper()
	g, ahead := p.current.game, p.current.gameType.blank()
	data, err := g.MarshalJSON()
	tiletest.OK(t, err)
	tiletest.OK(t, ahead.UnmarshalJSON(data))
	for {
		req := firstMove(ahead)
		if tiletest.OK(t, ahead.move(req, new(Reply))); ahead.Status() != tilekit.Playing {
			return do(t, p, req).View
		}
		tiletest.OK(t, g.move(req, new(Reply)))
	}
}

func text(t *testing.T, v *View) string {
	t.Helper()
	data, err := json.Marshal(v)
	tiletest.OK(t, err)
	return string(data)
}

func TestEveryLevelPlaysAndSurvivesAReload(t *testing.T) {
	for _, g := range New(nil).gameTypes {
		store := memory{}
		p, reloaded := New(store), New(store)
		for _, l := range g.levels {
			req := Request{Op: "open", Game: g.name, Level: l.name, Seed: "18446744073709551615"}
			do(t, p, req)
			reply := playHint(t, p, 1500)
			if reply.Match3 == nil && reply.Link == nil && reply.Merge == nil && reply.Slide == nil {
				t.Fatalf("%s %s: nothing to animate", g.name, l.name)
			}
			req.Seed = ""
			again := do(t, reloaded, req).View
			again.Record = reply.View.Record
			tiletest.Equal(t, g.name+" "+l.name, text(t, reply.View), text(t, again))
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
		`{"op":"open","game":"link","level":"file"}`:                "no level file",
		`{"op":"open","game":"link","level":"classic","seed":"-1"}`: "not a whole number",
		`{"op":"open","game":"merge","level":"2"}`:                  "locked",
	} {
		if got := New(memory{}).HandleJSON(request); !strings.HasPrefix(got, `{"error"`) || !strings.Contains(got, says) {
			t.Errorf("%s: got %s, want an error with %q", request, got, says)
		}
	}
}

func TestOnlyABetterTimeIsARecord(t *testing.T) {
	for game, level := range map[string]string{"merge": "1", "link": "classic"} {
		p, _ := open(t, memory{}, game, level, "1")
		for _, c := range []struct {
			passed, best int64
			record       bool
		}{{5050, 5000, true}, {5010, 5000, false}, {4900, 4900, true}} {
			do(t, p, Request{Op: "restart"})
			do(t, p, Request{Op: "advance", Passed: c.passed})
			if v := finish(t, p); v.Record != c.record || *v.BestTime != c.best || v.Next == "" || v.Seed != "1" {
				t.Errorf("%+v: got %s", c, text(t, v))
			}
		}
	}
}

func TestARefusedClickSaysWhy(t *testing.T) {
	const links, gems = `{"layout":["1 2 3 3","2 1 4 4"]}`, `{"layout":["1 1 2 1","3 4 5 2","c1 2 3 4"]}`
	for _, c := range []struct {
		game, level string
		move        grid.Move
		why         string
		selected    bool
	}{
		{"link", links, tiletest.Move(0, 0, 1, 1), "no-path", true},
		{"link", links, tiletest.Move(0, 0, 0, 1), "mismatch", true},
		{"match3", gems, tiletest.Move(1, 0, 1, 1), "no-match", false},
		{"match3", gems, tiletest.Move(1, 0, 1, 3), "other", true},
		{"match3", `{"layout":["1 1 2 1","3 4* 5 2"],"taps":true}`, tiletest.Move(1, 0, 1, 1), "no-match", false},
		{"merge", `{"layout":["2 4 2"]}`, tiletest.Move(0, 0, 0, 1), "unequal", false},
		{"merge", `{"layout":["2 4 4 2"],"rules":{"adjacent":true}}`, tiletest.Move(0, 0, 0, 3), "not-adjacent", false},
	} {
		p, _ := openFile(t, c.game, c.level)
		click(t, p, c.move.From.Row, c.move.From.Col)
		reply := click(t, p, c.move.To.Row, c.move.To.Col)
		tiletest.Equal(t, "refusal", &Refusal{c.move, c.why}, reply.Refusal)
		tiletest.Equal(t, "a selection after "+c.why, c.selected, reply.View.Selection != nil)
		tiletest.Equal(t, "moves", 0, reply.View.Moves)
	}
}

func TestAHintClearsTheSelection(t *testing.T) {
	for game, level := range map[string]string{"match3": "classic", "link": "classic", "merge": "1"} {
		p, _ := open(t, memory{}, game, level, "1")
		for range 2 { // the second time, the hint is already showing
			if click(t, p, 0, 0).View.Selection == nil {
				t.Fatalf("%s: the click selects nothing", game)
			}
			tiletest.Equal(t, game+": selection", nil, do(t, p, Request{Op: "hint"}).View.Selection)
		}
	}
}

func TestHintsAreGoodMoves(t *testing.T) {
	for _, c := range []struct{ game, level string }{
		{"match3", `{"seed":"1","rules":{"specials":true},"move_limit":10}`},
		{"merge", `{"seed":"1","move_limit":10}`},
		{"slide", `{"seed":"1","rules":{"rows":3,"cols":3},"move_limit":80}`},
	} {
		p, _ := openFile(t, c.game, c.level)
		plain := finish(t, p).Score
		v := do(t, p, Request{Op: "restart"}).View
		for v.Status == tilekit.Playing {
			v = playHint(t, p, 0).View
		}
		if v.Score <= plain {
			t.Errorf("%s: hints score %d, and first moves %d", c.game, v.Score, plain)
		}
	}
}

func TestALostGameOf2048SetsARecord(t *testing.T) {
	p, _ := open(t, memory{}, "slide", "classic", "1")
	if v := finish(t, p); v.Status != tilekit.Stuck || v.Won || !v.Record || *v.Best != v.Score {
		t.Errorf("got %s", text(t, v))
	}
}

func TestEveryGameReportsAndExplainsEarnedTime(t *testing.T) {
	for _, game := range []string{"match3", "link", "merge", "slide"} {
		p, opened := openFile(t, game, `{"time_limit":"9s","time_per_move":"1500ms"}`)
		tiletest.Equal(t, game, 1500, playHint(t, p, 300).EarnedTime)
		tiletest.Equal(t, game+": lesson", true, strings.Contains(newRules(opened.Lessons), "Each move adds 1.5 seconds"))
	}
}
