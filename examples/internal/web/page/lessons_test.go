package page

import (
	"regexp"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestALevelTeachesWhatIsNew(t *testing.T) {
	for level, want := range map[[2]string][]string{
		{"match3", "warehouse"}:  {"Crates"},
		{"match3", "jelly-pond"}: {"Jelly"},
		{"link", "classic"}:      {"Pairs", "Paths"},
		{"link", "courtyard"}:    {"Walls", "Groups", "No shuffles"},
	} {
		var got []string
		for _, l := range do(t, New(memory{}), Request{Op: "open", Game: level[0], Level: level[1]}).Lessons {
			if l.New {
				got = append(got, l.Title)
			}
		}
		tiletest.Equal(t, level[1], want, got)
	}
}

// newRules returns the text of the lessons that are marked as new.
func newRules(lessons []Lesson) string {
	var all strings.Builder
	for _, l := range lessons {
		if l.New {
			all.WriteString(l.Title + ". " + l.Text + "\n")
		}
	}
	return all.String()
}

func TestAStartCardIsTrueAndComplete(t *testing.T) {
	for level, says := range map[string]string{
		"treasury": "Each of its 9 cells then becomes a coin.",
		"beehive":  "Sometimes a flyer falls in",
	} {
		if got := newRules(do(t, New(memory{}), Request{Op: "open", Game: "match3", Level: level}).Lessons); !strings.Contains(got, says) {
			t.Errorf("%s: got %q, want %q", level, got, says)
		}
	}
}

func TestNoLessonShowsCode(t *testing.T) {
	code := regexp.MustCompile(`[a-z][A-Z]|[_%{}]|  `)
	p := New(memory{})
	for _, g := range p.gameTypes {
		for _, level := range do(t, p, Request{Op: "levels", Game: g.name}).Levels {
			for _, l := range level.Lessons {
				tiletest.Equal(t, level.Name+": "+l.Text, "", code.FindString(l.Title+" "+l.Text))
			}
		}
	}
}

func TestALinkFileExplainsItsKeys(t *testing.T) {
	for keys, says := range map[string]string{
		`"boosters":{"pair":1}`:                        "Press Pair",
		`"boosters":{"kind":1}`:                        "Press Sweep",
		`"goals":{"tiles":[{"kind":2,"count":4}]}`:     "The other tiles may stay",
		`"stars":[100]`:                                "more stars",
		`"bombs":["30s"]`:                              "until it explodes",
		`"new_pairs":{"every":"90s","count":2}`:        "Every 90 seconds, up to 4 new tiles",
		`"shuffles":"none","auto_shuffles":2`:          "automatically. The limit for that is 2.\n",
		`"shuffles":1,"auto_shuffles":"none"`:          "never shuffled automatically. The Shuffle button",
		`"rules":{"shift":"shear-vertical","split":3}`: "divided after column 3",
		`"rules":{"shift":"apart-vertical","split":3}`: "divided after row 3",
	} {
		_, reply := openFile(t, "link", "{"+keys+"}")
		if got := newRules(reply.Lessons); !strings.Contains(got, says) || strings.Contains(got, "No shuffles") {
			t.Errorf("%s: got %q, want %q", keys, got, says)
		}
	}
}
