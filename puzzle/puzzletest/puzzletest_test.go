package puzzletest_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/puzzle/puzzletest"
	"github.com/tilekit/tilekit/rng"
)

func townWith(fault string) puzzle.Config[town] {
	deck := []int{1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2}
	return puzzle.Config[town]{Rules: town{Fault: fault, Deck: deck, Worth: map[int]int64{1: 10, 2: 50}}}
}

// says checks that the first line of err has each of words.
func says(t *testing.T, err error, words ...string) {
	t.Helper()
	if err == nil {
		t.Fatal("no fault was found")
	}
	first, _, _ := strings.Cut(err.Error(), "\n")
	t.Log(first)
	for _, w := range words {
		if !strings.Contains(first, w) {
			t.Errorf("%q does not say %q", first, w)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for fault, words := range map[string][]string{
		"shares the board":      {"shallow Copy", "State.Board"},
		"shares the cells":      {"shallow Copy", "State.Board.cells"},
		"shares a map":          {"shallow Copy", "State.Made"},
		"shares a pointer":      {"shallow Copy", "State.Last"},
		"shares an inner slice": {"shallow Copy", "State.Spots[1]"},
		"shares spare room":     {"shallow Copy", "State.Room"},
		"misses a field":        {"Copy misses", "State.At is 0"},
		"keeps old keys":        {"what dst held", "State.Made"},
		"trusts its room":       {"what dst held before Copy", "Score"},
		"writes to src":         {"writes to src", "State.Big"},

		"unexported":                 {"JSON loses", "State.secret is 0, not 1"},
		"interface":                  {"JSON loses", "State.Any is float64 1, not int 1"},
		"infinity":                   {"JSON cannot hold State.Odds[1]"},
		"scores by an unsaved field": {"JSON loses", "State.Streak", "Score"},
		"lists by an unsaved field":  {"JSON loses", "State.Streak", "moves"},
		"large":                      {"JavaScript loses", "State.Big is 9007199254740992"},
		"largest":                    {"JavaScript loses", "Huge"},

		"deals in map order":  {"Start varies", "map order", "State.Deck[12]"},
		"lists in map order":  {"AppendMoves varies", "map order", "moves["},
		"scores in map order": {"Play of", "varies", "map order", "Score"},

		"quiet draws less":   {"Play of", "depends on Quiet", "Rand"},
		"quiet scores less":  {"depends on Quiet", "Score is 0, not 1"},
		"quiet stores less":  {"depends on Quiet", "State.Big"},
		"quiet tallies less": {"depends on Quiet", "Report.Size"},
		"quiet booster":      {`Use of "bomb"`, "depends on Quiet", "State.Board"},

		"lists a full cell":      {"AppendMoves lists (", "Play refuses it: no room"},
		"drops dst":              {"does not append"},
		"lists in the state":     {"writes to the state", "State.Room"},
		"trusts the move":        {"Play of", "panics", "outside"},
		"reports its room":       {"Report.Group shares memory"},
		"writes to the rules":    {"rules were written to", "Rules.Worth[1]"},
		"borrows from the rules": {"memory of the rules in State.Deck"},
		"sets another status":    {"Game refuses", "stuck"},
		"checks too much":        {"Check", "no such town"},
		"always has a move":      {"HasValidMove is true"},
		"redraws nothing":        {"Redraw", "changed no state"},
		"shuffles unsorted":      {"Redraw", "State.Deck"},
	} {
		t.Run(fault, func(t *testing.T) { says(t, puzzletest.Test(townWith(fault)), words...) })
	}
}

func count[F, G any](r counter[F, G]) error {
	return puzzletest.Test(puzzle.Config[counter[F, G]]{Rules: r})
}

type ring struct{ Next *ring }

func TestFieldsThatDoNotTravel(t *testing.T) {
	type skipped struct {
		Bonus int `json:"-"`
	}
	loop := new(ring)
	loop.Next = loop
	says(t, count(counter[int, int]{hue: 3}), "JSON loses", "Rules.hue is 0, not 3")
	says(t, count(counter[skipped, int]{Field: skipped{1}}), "JSON loses", "Rules.Field.Bonus")
	says(t, count(counter[map[string]string, int]{Field: map[string]string{"\xff": ""}}), "JSON loses", `Rules.Field is keyed`)
	says(t, count(counter[[]int64, int]{Field: []int64{1, -1<<53 - 1}}), "JavaScript loses", "Rules.Field[1]")
	says(t, count(counter[*ring, int]{Field: loop}), "JSON cannot hold Rules.Field.Next")
	says(t, count(counter[int, func()]{}), "JSON cannot hold State.Field")
	says(t, count(counter[map[grid.Pos]int, int]{Field: map[grid.Pos]int{{}: 1}}), "JSON cannot hold Rules.Field")
}

type (
	plain       = counter[int, int]
	badRedraw   struct{ plain }
	badCheck    struct{ plain }
	badFinder   struct{ plain }
	halfBooster struct{ plain }
	badWinner   struct{ plain }
	badVersion  struct{ plain }
)

func (badRedraw) Redraw(*counterState[int], *rng.Rand) {}
func (*badCheck) Check(*counterState[int]) bool        { return true }
func (badFinder) HasValidMove(counterState[int]) bool  { return true }
func (halfBooster) Boosters() []string                 { return nil }
func (badWinner) WinsAtEnd(counterState[int]) bool     { return true }
func (badVersion) SaveVersion() uint                   { return 3 }

func TestNearMissesOfOptionalInterfaces(t *testing.T) {
	says(t, puzzletest.Test(puzzle.Config[badRedraw]{}), "do not implement puzzle.Redrawer", "*rng.Rand), but must be a func(", "rng.Source)")
	says(t, puzzletest.Test(puzzle.Config[badCheck]{}), "do not implement puzzle.Checker", "their Check", ") error")
	says(t, puzzletest.Test(puzzle.Config[badFinder]{}), "do not implement puzzle.MoveFinder", "their HasValidMove")
	says(t, puzzletest.Test(puzzle.Config[halfBooster]{}), "do not implement puzzle.Booster", "they lack Use, a func(")
	says(t, puzzletest.Test(puzzle.Config[badWinner]{}), "do not implement puzzle.LateWinner", "their WinsAtEnd")
	says(t, puzzletest.Test(puzzle.Config[badVersion]{}), "do not implement puzzle.Versioner", "their SaveVersion")
}

// lateTown is a town that is a LateWinner, a GoalCounter and a Versioner.
type lateTown struct {
	town
	Mistake string
}

var calls int

func (r lateTown) WinsAtEnd(s *townState) bool {
	switch calls++; r.Mistake {
	case "writes":
		s.Big++
	case "varies":
		return calls%2 == 0
	case "reads an unsaved field":
		return len(s.Room) > 0
	}
	return len(s.Made) > 0
}

func (r lateTown) GoalsLeft(s *townState) []int64 {
	switch r.Mistake {
	case "goals write":
		s.Big++
	case "goals shrink":
		return make([]int64, len(s.Deck))
	}
	return []int64{int64(len(s.Deck))}
}

func (r lateTown) SaveVersion() int {
	if calls++; r.Mistake == "version varies" {
		return 2 + calls%2
	}
	return 3
}

func TestGoalsAndVersionAreChecked(t *testing.T) {
	test := func(mistake string) error {
		return puzzletest.Test(puzzle.Config[lateTown]{MoveLimit: 4, Rules: lateTown{townWith("").Rules, mistake}})
	}
	tiletest.OK(t, test(""))
	says(t, test("writes"), "WinsAtEnd writes to the state", "State.Big")
	says(t, test("varies"), "WinsAtEnd varies")
	says(t, test("reads an unsaved field"), "JSON loses", "State.Room", "WinsAtEnd")
	says(t, test("goals write"), "GoalsLeft writes to the state")
	says(t, test("goals shrink"), "GoalsLeft lists 11 goals, but at the start it listed 12")
	says(t, test("version varies"), "SaveVersion varies")
}

func TestOtherSeedsAreTried(t *testing.T) {
	err := puzzletest.Test(townWith("refuses a rare deal"))
	says(t, err, "Check")
	tiletest.Equal(t, "found with the first seed", false, strings.Contains(err.Error(), "with seed 0,"))
}

func TestBadConfig(t *testing.T) {
	tiletest.Refused(t, puzzletest.Test(puzzle.Config[town]{}), tilekit.ErrConfig, "the deck is empty")
}

// A stamp is written differently each time.
type stamp struct{}

var stamps int

func (stamp) MarshalJSON() ([]byte, error) { stamps++; return json.Marshal(stamps) }

func (*stamp) UnmarshalJSON([]byte) error { return nil }

func TestSaveThatDoesNotVerify(t *testing.T) {
	says(t, count(counter[int, stamp]{}), "does not save, load and verify")
}

func TestRightRulesPass(t *testing.T) {
	limited := townWith("refuses some seeds")
	limited.Seed, limited.MoveLimit, limited.TimeLimit, limited.Undos = 1<<64-1, 5, time.Second, tilekit.None
	limited.Boosters = map[string]tilekit.Limit{"bomb": tilekit.None}
	for _, cfg := range []puzzle.Config[town]{townWith(""), limited} {
		tiletest.OK(t, puzzletest.Test(cfg))
	}
	tiletest.Equal(t, "the caller's boosters", tilekit.None, limited.Boosters["bomb"])
	tiletest.OK(t, count(counter[square, struct{}]{Field: square{side: 3}}))
	tiletest.OK(t, count(counter[[]int64, *int]{Field: []int64{1 << 53, -1 << 53}}))
	tiletest.OK(t, count(counter[map[int][]byte, any]{Field: map[int][]byte{1: {}, 2: nil, 10: {1}}}))
}
