package match3_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/match3ref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

func checkMoves(t tiletest.TB, b *match3.Board, want []grid.Move) {
	t.Helper()
	before := b.Clone()
	got := match3.AppendMoves([]grid.Move{{}}, b)
	if !slices.Equal(want, got[1:]) {
		tiletest.Equal(t, "moves on\n"+b.String(), want, got[1:])
	}
	hint, ok := match3.Hint(b)
	if some := len(want) > 0; ok != some || match3.HasValidMove(b) != some || some && hint != want[0] {
		t.Fatalf("Hint = %v, %v on\n%v", hint, ok, b)
	}
	tiletest.SameBoard(t, "board after the queries", before, b)
}

func TestMovesEqualTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, side := range []int{4, 9, 18} {
			b := anyBoard(t, side)
			checkMoves(t, b, match3ref.Moves(b))
			tiletest.Equal(t, "matches", match3ref.Matches(b), match3.Matches(b))
		}
	})
}

func TestMovesOnEveryWidth(t *testing.T) {
	src := rng.New(1)
	for cols := 1; cols <= 135; cols++ {
		b := scattered(src, 1+src.IntN(7), cols)
		checkMoves(t, b, match3ref.Moves(b))
	}
	for _, size := range [][2]int{{70, 67}, {1, grid.MaxSide}, {grid.MaxSide, 1}, {5, grid.MaxSide}} {
		b := scattered(src, size[0], size[1])
		checkMoves(t, b, match3ref.Moves(b))
	}
}

// Each of the sixteen shapes of a move, alone on a dead board, in every place.
func TestTheOnlyMoveIsFound(t *testing.T) {
	for _, size := range [][2]int{{8, 8}, {4, 66}} {
		dead := deadBoard(size[0], size[1])
		checkMoves(t, dead, nil)
		for from := range dead.All() {
			for to := range dead.Neighbors(from) {
				dr, dc := to.Row-from.Row, to.Col-from.Col
				for _, d := range [][4]int{{dr, dc, 2 * dr, 2 * dc}, {dc, dr, -dc, -dr}, {dc, dr, 2 * dc, 2 * dr}, {-dc, -dr, -2 * dc, -2 * dr}} {
					p, q := cellAt(to.Row+d[0], to.Col+d[1]), cellAt(to.Row+d[2], to.Col+d[3])
					if dead.Check(p, q) != nil {
						continue
					}
					b, m := dead.Clone(), grid.Move{From: from, To: to}
					for _, cell := range []grid.Pos{from, p, q} {
						b.Set(cell, 9)
					}
					if dr+dc < 0 {
						m.From, m.To = to, from
					}
					checkMoves(t, b, []grid.Move{m})
				}
			}
		}
	}
}

func TestMoves(t *testing.T) {
	for text, want := range map[string][]grid.Move{
		"1":                     nil,
		"1 2 3 / 2 3 1 / 3 1 2": nil,
		"2 1 1 / 3 4 5 / 1 2 3": nil, // no run wraps round to the next row
		"1 1 . 1":               nil,
		"1 1 # 1":               nil,
		"1 1 2 _ 1":             nil,
		"# # 1 #":               nil,
		"1- 2":                  nil,
		"@ # / . 1":             nil,
		"1 1- 2 1*":             {tiletest.Move(0, 2, 0, 3)},
		"1- 2* / 3| 4":          {tiletest.Move(0, 0, 0, 1), tiletest.Move(0, 0, 1, 0)},
		"1 @ / c1 @":            {tiletest.Move(0, 0, 0, 1), tiletest.Move(0, 1, 1, 1)},
		"1 1 1":                 {tiletest.Move(0, 0, 0, 1), tiletest.Move(0, 1, 0, 2)},
	} {
		checkMoves(t, parsed(t, text), want)
	}
}

func TestZeroBoard(t *testing.T) {
	var b match3.Board
	checkMoves(t, &b, nil)
	res, err := match3.Cascade(&b, 5, nil)
	tiletest.OK(t, err)
	tiletest.Equal(t, "result", match3.Result{}, res)
	tiletest.Refused(t, errorOf(match3.Shuffle(&b, rng.New(1))), match3.ErrNoMove)
}

// The benchmarks' baseline plays the same game.
func TestTextbookAgrees(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		b, err := match3.Deal(rapid.IntRange(3, 10).Draw(t, "rows"), rapid.IntRange(3, 10).Draw(t, "cols"), 6, rng.New(seed))
		tiletest.OK(t, err)
		moves := match3ref.TextbookMoves(nil, b)
		checkMoves(t, b, moves)
		m, want := rapid.SampledFrom(moves).Draw(t, "move"), b.Clone()
		cleared := match3ref.TextbookSwap(want, m, 6, rng.New(seed), make([]bool, len(b.Cells())))
		res, err := match3.Swap(b, m, 6, rng.New(seed))
		tiletest.OK(t, err)
		tiletest.Equal(t, "cleared", cleared, res.Cleared)
		tiletest.SameBoard(t, "board", want, b)
	})
}

func TestRulesMethodsEqualTheFunctions(t *testing.T) {
	r, b := match3.Rules{Colors: 3, Specials: true}, parsed(t, "1 1 2 1 / 3 4 5 3")
	hint, ok := r.Hint(b)
	tiletest.Equal(t, "hint", []grid.Move{hint}, r.AppendMoves(nil, b))
	tiletest.Equal(t, "has a move", true, ok && r.HasValidMove(b))
	want, err := match3.Shuffle(b.Clone(), rng.New(1))
	tiletest.OK(t, err)
	got, err := r.Shuffle(b, rng.New(1))
	tiletest.OK(t, err)
	tiletest.Equal(t, "shuffle", want, got)
}
