package link_test

import (
	"encoding/json"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

func TestBadRulesAllowNoMove(t *testing.T) {
	for says, r := range map[string]link.Rules{
		"Shift(13)":            {Shift: 13},
		`group 0 holds "."`:    {Groups: [][]link.Tile{{1, 0}}},
		`group 1 holds "#"`:    {Groups: [][]link.Tile{{}, {link.Wall}}},
		"group 1 lists kind 2": {Groups: [][]link.Tile{{1, 2}, {2, 3}}},
		"group 0 lists kind 1": {Groups: [][]link.Tile{{1, 1}}},
		`shift is "none"`:      {Split: 1},
		`shift is "left"`:      {Shift: link.ShiftLeft, Split: 1},
		`shift is "inward"`:    {Shift: link.ShiftInward, Split: 1},
		"split is -1":          {Shift: link.ShiftApartHorizontal, Split: -1},
		"split is 4096":        {Shift: link.ShiftApartHorizontal, Split: grid.MaxSide},
	} {
		tiletest.Refused(t, r.Validate(), tilekit.ErrConfig, "link: ", says)
		checkNoMove(t, r, says)
	}
}

func TestSplitThatDoesNotFitAllowsNoMove(t *testing.T) {
	for says, r := range map[string]link.Rules{
		"needs a row":    {Shift: link.ShiftShearHorizontal, Split: 2},
		"needs a column": {Shift: link.ShiftTogetherHorizontal, Split: 4},
	} {
		tiletest.OK(t, r.Validate())
		checkNoMove(t, r, says)
	}
}

// checkNoMove checks that every rule function refuses r on a board of 2 rows and 4 columns.
func checkNoMove(t *testing.T, r link.Rules, says string) {
	t.Helper()
	const text = ". 1 1 . / . . . ."
	b, m := boardOf(t, text), tiletest.Move(0, 1, 0, 2)
	_, path := r.FindPath(b, m.From, m.To)
	_, remove := r.Remove(b, m)
	_, _, deal := r.Deal(2, 4, 1, rng.New(1))
	_, shuffle := r.Shuffle(b, rng.New(1))
	_, solve := r.Solve(t.Context(), b)
	for _, err := range []error{path, remove, deal, shuffle, solve} {
		tiletest.Refused(t, err, tilekit.ErrConfig, "link: ", says)
	}
	_, hinted := r.Hint(b)
	if hinted || r.HasValidMove(b) || r.CanConnect(b, m.From, m.To) || r.AppendMoves(nil, b) != nil || r.Settle(b) != nil {
		t.Errorf("%+v allow a move", r)
	}
	tiletest.SameBoard(t, says, boardOf(t, text), b)
}

func TestRulesJSON(t *testing.T) {
	for text, r := range map[string]link.Rules{
		`{}`: {},
		`{"shift":"apart-vertical","groups":[["1","254"]]}`: {Shift: link.ShiftApartVertical, Groups: [][]link.Tile{{1, 254}}},
	} {
		data, err := json.Marshal(r)
		tiletest.OK(t, err)
		tiletest.Equal(t, "JSON", text, string(data))
		var got link.Rules
		tiletest.OK(t, json.Unmarshal(data, &got))
		tiletest.Equal(t, text, r, got)
	}
	var r link.Rules
	tiletest.OK(t, json.Unmarshal([]byte(`{"shift":"Down","groups":[[3,"4"]]}`), &r))
	tiletest.Equal(t, "rules", link.Rules{Shift: link.ShiftDown, Groups: [][]link.Tile{{3, 4}}}, r)
	tiletest.Refused(t, json.Unmarshal([]byte(`{"shift":"sideways"}`), &r), tilekit.ErrConfig, `"sideways"`, "none, down, up")
	tiletest.Refused(t, json.Unmarshal([]byte(`{"groups":[[256]]}`), &r), grid.ErrSyntax, `link: `, `"256"`)
	_, err := json.Marshal(link.Shift(13))
	tiletest.Refused(t, err, tilekit.ErrConfig, "Shift(13)")
}

func TestBoardText(t *testing.T) {
	b := grid.New[link.Tile](16, 16)
	for i := range b.Cells() {
		b.Cells()[i] = link.Tile(i)
	}
	got, err := link.Parse(b.String())
	tiletest.OK(t, err)
	tiletest.SameBoard(t, "every tile", b, got)
	tiletest.SameBoard(t, "empty cells", boardOf(t, "1 . . #"), boardOf(t, "1,,0,#"))
	for _, token := range []string{"255", "-1", "+1", "1.5", "x", "?"} {
		_, err := link.Parse("1 1\n1 " + token)
		tiletest.Refused(t, err, grid.ErrSyntax, "link: ", "line 2, column 2", token)
	}
}

func TestReplayRefusesACellOffTheBoard(t *testing.T) {
	outside, first := tiletest.Move(0, 0, 0, 2), []grid.Pos{{}}
	for _, r := range []link.Result{
		{Move: outside, Path: link.Path{outside.From, outside.To}},
		{Removed: []grid.Pos{outside.From, outside.To}},
		{Removed: first, Added: []link.Spawn{{Pos: outside.To, Tile: 1}}},
		{Removed: first, Moved: []grid.Move{outside}},
		{Removed: first, Shuffled: []grid.Move{{From: outside.To}}},
	} {
		b := tiletest.Board(t, link.Parse, "1 1")
		tiletest.Refused(t, r.Replay(b), grid.ErrOutside)
		tiletest.SameBoard(t, "board", tiletest.Board(t, link.Parse, "1 1"), b)
	}
}
