package link_test

import (
	"cmp"
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

func TestShifts(t *testing.T) {
	const before = "9 9 . 1 . / . 2 . . . / . . 3 . . / 4 . # . . / . . . 5 ."
	for name, want := range map[string]string{
		"none":                ". . . 1 . / . 2 . . . / . . 3 . . / 4 . # . . / . . . 5 .",
		"down":                ". . . . . / . . . . . / . . 3 . . / . . # 1 . / 4 2 . 5 .",
		"up":                  "4 2 3 1 . / . . . 5 . / . . . . . / . . # . . / . . . . .",
		"left":                "1 . . . . / 2 . . . . / 3 . . . . / 4 . # . . / 5 . . . .",
		"right":               ". . . . 1 / . . . . 2 / . . . . 3 / . 4 # . . / . . . . 5",
		"apart-vertical":      ". 2 . 1 . / . . . . . / . . 3 . . / . . # . . / 4 . . 5 .",
		"together-vertical":   ". . . . . / . 2 . 1 . / 4 . 3 5 . / . . # . . / . . . . .",
		"apart-horizontal":    ". . . . 1 / 2 . . . . / . . . . 3 / 4 . # . . / . . . . 5",
		"together-horizontal": ". . 1 . . / . 2 . . . / . . 3 . . / . 4 # . . / . . 5 . .",
		"shear-horizontal":    "1 . . . . / 2 . . . . / . . . . 3 / . 4 # . . / . . . . 5",
		"shear-vertical":      ". . 3 1 . / . . . 5 . / . . . . . / . . # . . / 4 2 . . .",
		"outward":             "2 . . . 1 / . . . . . / . . . . 3 / . . # . . / 4 . . . 5",
		"inward":              ". . . . . / . 2 1 . . / . 4 3 5 . / . . # . . / . . . . .",
	} {
		var r link.Rules
		tiletest.OK(t, r.Shift.UnmarshalText([]byte(name)))
		b := boardOf(t, before)
		_, err := r.Remove(b, tiletest.Move(0, 0, 0, 1))
		tiletest.OK(t, err)
		tiletest.SameBoard(t, name, boardOf(t, want), b)
	}
}

// Each half of a shift is played one cell at a time, with all tiles moving together.
func TestTilesThatGoByTheirCornersNeverCollide(t *testing.T) {
	checkShifts(t, func(t *rapid.T, r link.Rules) {
		b := drawBoard(t, 10)
		r = drawSplit(t, r, b)
		m, ok := r.Hint(b)
		if !ok {
			return
		}
		shown := b.Clone()
		shown.Set(m.From, link.Empty)
		shown.Set(m.To, link.Empty)
		result, err := r.Remove(b, m)
		tiletest.OK(t, err)
		var toCorners, fromCorners []grid.Move
		for i, m := range result.Moved {
			toCorners = append(toCorners, grid.Move{From: m.From, To: result.Corner(i)})
			fromCorners = append(fromCorners, grid.Move{From: result.Corner(i), To: m.To})
		}
		slideCellByCell(t, shown, toCorners)
		slideCellByCell(t, shown, fromCorners)
		tiletest.SameBoard(t, "board", b, shown)
	})
}

// slideCellByCell plays straight moves on b, and fails if a tile enters an occupied cell.
func slideCellByCell(t *rapid.T, b *link.Board, moves []grid.Move) {
	for range max(b.Rows(), b.Cols()) {
		tiles := make([]link.Tile, len(moves))
		for i, m := range moves {
			tiles[i] = b.At(m.From)
			b.Set(m.From, link.Empty)
		}
		for i := range moves {
			m := &moves[i]
			m.From.Row += cmp.Compare(m.To.Row, m.From.Row)
			m.From.Col += cmp.Compare(m.To.Col, m.From.Col)
			tiletest.Equal(t, "the cell that a tile enters", link.Empty, b.At(m.From))
			b.Set(m.From, tiles[i])
		}
	}
}

func TestRemoveEqualsTheReference(t *testing.T) {
	checkShifts(t, func(t *rapid.T, r link.Rules) {
		b := drawBoard(t, 10)
		r = drawSplit(t, r, b)
		moves := r.AppendMoves(nil, b)
		if len(moves) == 0 {
			return
		}
		m := rapid.SampledFrom(moves).Draw(t, "move")
		path, _ := r.FindPath(b, m.From, m.To)
		after, origins := linkref.Remove(r, b, m)
		want := link.Result{Move: m, Path: path, Moved: movesTo(after, origins)}
		replay := b.Clone()
		got, err := r.Remove(b, m)
		tiletest.OK(t, err)
		tiletest.SameBoard(t, "board", after, b)
		tiletest.Equal(t, "result", want, got)
		replay.Set(got.Move.From, 0)
		replay.Set(got.Move.To, 0)
		replay.Relocate(got.Moved)
		tiletest.SameBoard(t, "replay", b, replay)
	})
}

// movesTo lists the moves that brought the tiles of b from their origins.
func movesTo(b *link.Board, origins *grid.Grid[grid.Pos]) (moves []grid.Move) {
	for to, from := range origins.All() {
		if from != to && linkref.IsTile(b.At(to)) {
			moves = append(moves, grid.Move{From: from, To: to})
		}
	}
	return moves
}

// The later rounds change a few cells of a packed board, so that most lines are skipped.
func TestSettleEqualsTheReference(t *testing.T) {
	checkShifts(t, func(t *rapid.T, r link.Rules) {
		src := rng.New(rapid.Uint64().Draw(t, "changes"))
		b := drawBoard(t, 18)
		if long := 60 + src.IntN(80); src.IntN(20) == 0 {
			rows := []int{3, long}[src.IntN(2)]
			b = linkref.Uniform(rows, long+3-rows, 9, long/2, src)
		}
		r = drawSplit(t, r, b)
		for range 3 {
			want, origins := linkref.Settle(r, b)
			tiletest.Equal(t, "moves", movesTo(want, origins), r.Settle(b))
			tiletest.SameBoard(t, "board", want, b)
			for range src.IntN(4) {
				b.Cells()[src.IntN(len(b.Cells()))] = link.Tile(src.IntN(2))
			}
		}
	})
}

func TestSplit(t *testing.T) {
	b := boardOf(t, ". 1 . . 2 . / 3 . . 4 . .")
	link.Rules{Shift: link.ShiftTogetherHorizontal, Split: 1}.Settle(b)
	tiletest.SameBoard(t, "board", boardOf(t, ". 1 2 . . . / 3 4 . . . ."), b)
}

func TestSolutionsOfDealsAndShufflesFollowTheSplit(t *testing.T) {
	checkShifts(t, func(t *rapid.T, r link.Rules) {
		b, src := drawPairs(t, 7, 8, false), tiletest.Sources(t)()
		r = drawSplit(t, r, b)
		shuffle, err := r.Shuffle(b, src)
		tiletest.OK(t, err)
		checkClears(t, r, b, shuffle.Solution)
		b, deal, err := r.Deal(b.Rows(), b.Cols()+b.Cols()%2, 9, src)
		tiletest.OK(t, err)
		checkClears(t, r, b, deal.Solution)
	})
}

func TestLevelWithSplit(t *testing.T) {
	cfg := link.Config{Rows: 4, Cols: 6, Solvable: true, Rules: link.Rules{Shift: link.ShiftApartVertical, Split: 3}}
	g, err := link.NewGame(cfg)
	tiletest.OK(t, err)
	save, err := json.Marshal(g)
	tiletest.OK(t, err)
	tiletest.Equal(t, "the save has version 4", true, strings.Contains(string(save), `"version":4`))
	var loaded link.Game
	tiletest.OK(t, json.Unmarshal(save, &loaded))
	solution, _ := loaded.Solution()
	checkClears(t, cfg.Rules, g.Board(), solution)

	cfg.Rules.Split = 4
	_, err = link.NewGame(cfg)
	tiletest.Refused(t, err, tilekit.ErrConfig, "split is 4", "less than 4")
	cfg.Rows, cfg.Cols, cfg.Layout, cfg.Solvable = 0, 0, []string{"1 1"}, false
	_, err = link.NewGame(cfg)
	tiletest.Refused(t, err, tilekit.ErrConfig, "split is 4", "less than 1")
}
