package match3_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// sevenEightNine refills with 7, 8, 9, 7, ... in a game of nine colours.
func sevenEightNine() rng.Source { return rng.Script(6, 7, 8) }

func TestSwap(t *testing.T) {
	for _, tc := range []struct {
		name, before    string
		move            grid.Move
		after           string
		rounds, cleared int
		score           int64
	}{
		{"the partner stays", "1 2 / 3 1 / 1 2", tiletest.Move(1, 0, 1, 1), "9 2 / 8 3 / 7 2", 1, 3, 30},
		{"both arms of a corner", "1 2 1 1 / 3 1 4 5 / 4 1 5 3", tiletest.Move(0, 0, 0, 1), "2 9 7 8 / 3 8 4 5 / 4 7 5 3", 1, 5, 50},
		{"the last cells", "2 3 1 / 1 1 4", tiletest.Move(0, 2, 1, 2), "7 8 9 / 2 3 4", 1, 3, 30},
		{"both tiles match", "1 1 2 / 2 2 1", tiletest.Move(1, 2, 0, 2), "8 7 9 / 7 9 8", 1, 6, 60},
		{"a run elsewhere clears too", "1 1 2 1 # 3 3 3", tiletest.Move(0, 2, 0, 3), "7 8 9 2 # 7 8 9", 1, 6, 60},
		{"round 2 scores double", "2 3 4 5 / 1 1 3 1 / 4 2 2 5 / . 4 5 3", tiletest.Move(1, 2, 1, 3), "8 9 7 5 / 8 9 7 3 / 7 3 4 5 / 4 4 5 3", 2, 6, 90},
		{"round 1 comes before the fall", "1 1 2 1 / . 3 4 5", tiletest.Move(0, 2, 0, 3), "8 9 7 2 / 7 3 4 5", 1, 3, 30},
	} {
		t.Run(tc.name, func(t *testing.T) {
			b := parsed(t, tc.before)
			res, err := match3.Swap(b, tc.move, 9, sevenEightNine())
			tiletest.OK(t, err)
			tiletest.SameBoard(t, "board", parsed(t, tc.after), b)
			tiletest.Equal(t, "rounds, cleared and score",
				[]int64{int64(tc.rounds), int64(tc.cleared), tc.score}, []int64{int64(res.Rounds), int64(res.Cleared), res.Score})
		})
	}
}

func TestMatches(t *testing.T) {
	for text, want := range map[string][]match3.Match{
		"2 1 1 1 / 3 1 4 5 / 4 1 5 3": {{Color: 1, Cells: pathOf(0, 1, 0, 2, 0, 3, 1, 1, 2, 1), Longest: 3}},
		"1 1- 1* 1| 2":                {{Color: 1, Cells: pathOf(0, 0, 0, 1, 0, 2, 0, 3), Longest: 4}},
		"1 1 1 / 1 1 1": { // runs that only touch
			{Color: 1, Cells: pathOf(0, 0, 0, 1, 0, 2), Longest: 3},
			{Color: 1, Cells: pathOf(1, 0, 1, 1, 1, 2), Longest: 3},
		},
		"@ @ @ / . . . / # # # / _ _ _ / c1 c1 c1": nil,
		"1 / 1 / _ / 1": nil,
	} {
		tiletest.Equal(t, text, want, match3.Matches(parsed(t, text)))
	}
}

func TestRefusedSwapsChangeNothing(t *testing.T) {
	square := deadBoard(8, 8)
	for _, tc := range []struct {
		board *match3.Board
		move  grid.Move
		want  error
		word  string
	}{
		{parsed(t, "1 1 2 3 1"), tiletest.Move(0, 2, 0, 4), match3.ErrNotAdjacent, "(0,4)"},
		{square, grid.Move{From: square.Pos(7), To: square.Pos(8)}, match3.ErrNotAdjacent, "(1,0)"},
		{square, tiletest.Move(0, 0, 1, 1), match3.ErrNotAdjacent, "(1,1)"},
		{square, tiletest.Move(2, 2, 2, 2), match3.ErrNotAdjacent, "(2,2)"},
		{square, tiletest.Move(0, 7, 0, 8), grid.ErrOutside, "(0,8)"},
		{square, tiletest.Move(-1, 0, 0, 0), grid.ErrOutside, "(-1,0)"},
		{square, tiletest.Move(0, 0, 0, 1), match3.ErrNoMatch, "(0,1)"},
		{parsed(t, "1 2 3 3 3"), tiletest.Move(0, 0, 0, 1), match3.ErrNoMatch, "(0,0)"},
		{parsed(t, "1- 2"), tiletest.Move(0, 0, 0, 1), match3.ErrNoMatch, `"1-"`},
		{parsed(t, "1 1 . 1"), tiletest.Move(0, 3, 0, 2), match3.ErrNoTile, `"." at (0,2)`},
		{parsed(t, "1 1 _ 1"), tiletest.Move(0, 2, 0, 3), match3.ErrNoTile, `"_" at (0,2)`},
		{parsed(t, "@ c1"), tiletest.Move(0, 0, 0, 1), match3.ErrNoTile, `"c1" at (0,1)`},
	} {
		b := tc.board.Clone() // and a nil Source, which panics if it is drawn from
		res, err := withSpecials.Swap(b, tc.move, nil)
		tiletest.Refused(t, err, tc.want, "match3: ", tc.word)
		tiletest.Equal(t, "result", match3.Result{}, res)
		tiletest.Refused(t, errorOf(withSpecials.Simulate(b, tc.move, nil)), tc.want, "match3: ")
		tiletest.SameBoard(t, "board", tc.board, b)
	}
}

func TestHammer(t *testing.T) {
	r := match3.Rules{Colors: 9}
	for _, tc := range []struct {
		before, after   string
		cleared, crates int
	}{
		{"2 3 / 1 c1", "7 3 / 2 c1", 1, 0}, // and cracks no neighbour
		{"2 3 / 1- c1", "7 8 / 2 3", 1, 1},
		{"2 3 / @ 3", "7 9 / 2 8", 3, 0},
		{"2 3 / c2 4", "2 3 / c1 4", 0, 0},
		{"2 3 / c1 4", "7 3 / 2 4", 0, 1},
		{"2 3 4 / 1 2 2", "8 9 7 / 7 3 4", 4, 0},
	} {
		b := parsed(t, tc.before)
		res, err := match3.HammerBlow(r, b, cellAt(1, 0), sevenEightNine())
		tiletest.OK(t, err)
		tiletest.SameBoard(t, tc.before, parsed(t, tc.after), b)
		tiletest.Equal(t, "cleared and crates", []int{tc.cleared, tc.crates}, []int{res.Cleared, res.Crates})
		if tc.cleared > 0 {
			tiletest.Equal(t, "cause", match3.CauseHammer, res.Steps[0].Cleared[0].Cause)
		}
	}
	b := parsed(t, ". # _")
	for p := range b.All() {
		tiletest.Refused(t, errorOf(match3.HammerBlow(r, b, p, nil)), match3.ErrNoTile)
	}
	tiletest.Refused(t, errorOf(match3.HammerBlow(r, b, cellAt(1, 0), nil)), grid.ErrOutside, "match3: ")
}

func TestResultJSON(t *testing.T) {
	res, err := match3.Rules{Colors: 9}.Swap(parsed(t, "3 c2 / @ 1"), tiletest.Move(1, 0, 1, 1), sevenEightNine())
	tiletest.OK(t, err)
	data, err := json.Marshal(res)
	tiletest.OK(t, err)
	const want = `{"move":{"from":{"row":1,"col":0},"to":{"row":1,"col":1}},"rounds":1,"cleared":2,"score":20,` +
		`"by_color":[1,1,0,0,0,0,0,0,0,0],"crates":0,"steps":[{"round":1,"score":20,"cleared":[` +
		`{"pos":{"row":1,"col":1},"tile":"@","cause":"combo","by":{"row":1,"col":1}},` +
		`{"pos":{"row":1,"col":0},"tile":"1","cause":"combo","by":{"row":1,"col":1}}],"moved":[` +
		`{"from":{"row":0,"col":0},"to":{"row":1,"col":0},"path":[{"row":0,"col":0},{"row":1,"col":0}]}],"spawned":[` +
		`{"pos":{"row":1,"col":1},"tile":"7","path":[{"row":-1,"col":0},{"row":0,"col":0},{"row":1,"col":1}]},` +
		`{"pos":{"row":0,"col":0},"tile":"8","path":[{"row":-2,"col":0},{"row":0,"col":0}]}]}]}`
	tiletest.Equal(t, "JSON", want, string(data))
	var back match3.Result
	tiletest.OK(t, json.Unmarshal(data, &back))
	tiletest.Equal(t, "result read back", res, back)
}

func TestBotsDoNotAllocate(t *testing.T) {
	src, moves := rng.New(1), make([]grid.Move, 0, 2048)
	rules := match3.Rules{Specials: true, Weights: []int{3, 1, 2, 2, 2}}
	for _, side := range []int{3, 8, 9, 16, 32} {
		for range 10 {
			start := scattered(src, side, side)
			b, first := start.Clone(), *src
			allocs := tiletest.Allocations(func() {
				b.CopyFrom(start)
				*src = first // every call plays the same moves
				for range 5 {
					moves = append(match3.AppendMoves(moves[:0], b), tiletest.Move(0, 0, 0, 1))
					m := moves[src.IntN(len(moves))]
					if _, err := rules.Simulate(b, m, src); errors.Is(err, grid.ErrOutside) {
						t.Fatal(err)
					}
					match3.HasValidMove(b)
				}
			})
			tiletest.Equal(t, "allocations on\n"+start.String(), 0, allocs)
		}
	}
}
