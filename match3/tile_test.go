package match3_test

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

func TestTiles(t *testing.T) {
	type facts struct {
		Value         uint8
		Text, Kind    string
		Color, Layers int
		Movable       bool
	}
	for tile, want := range map[match3.Tile]facts{
		match3.Empty:            {0, ".", "empty", 0, 0, false},
		9:                       {9, "9", "plain", 9, 0, true},
		match3.RowStripe(3):     {0x13, "3-", "row-stripe", 3, 0, true},
		match3.ColumnStripe(1):  {0x21, "1|", "column-stripe", 1, 0, true},
		match3.Bomb(9):          {0x39, "9*", "bomb", 9, 0, true},
		match3.Rainbow:          {0x40, "@", "rainbow", 0, 0, true},
		match3.Hole:             {0x80, "_", "hole", 0, 0, false},
		match3.Wall:             {0x90, "#", "wall", 0, 0, false},
		match3.Crate(1):         {0xa0, "c1", "crate", 0, 1, false},
		match3.Crate(3):         {0xc0, "c3", "crate", 0, 3, false},
		match3.Flyer(3):         {0x53, "3^", "flyer", 3, 0, true},
		match3.PieceTile(2, 1):  {0xb2, "p2", "piece", 0, 0, false},
		match3.PieceTile(12, 5): {0xfc, "p12x5", "piece", 0, 0, false},
		10:                      {10, "Tile(10)", "wall", 0, 0, false},
	} {
		got := facts{uint8(tile), tile.String(), tile.Kind().String(), tile.Color(), tile.Layers(), tile.Movable()}
		tiletest.Equal(t, want.Text, want, got)
	}
	for tile, want := range map[match3.Tile]match3.Tile{2: 7, match3.Flyer(2): match3.Flyer(7), match3.Rainbow: match3.Rainbow, 0xb2: 0xb2} {
		tiletest.Equal(t, "in colour 7", want, tile.WithColor(7))
	}
	tiletest.Panics(t, "colour 0", func() { match3.Bomb(0) })
	tiletest.Panics(t, "colour 10", func() { match3.RowStripe(10) })
	tiletest.Panics(t, "no layers", func() { match3.Crate(0) })
	tiletest.Panics(t, "kind 13", func() { match3.PieceTile(13, 1) })
	tiletest.Panics(t, "six layers", func() { match3.PieceTile(1, 6) })
	tiletest.Panics(t, "four layers", func() { match3.Crate(4) })
}

func TestEveryByteIsATileOrAWall(t *testing.T) {
	tiles := 0
	for value := range 256 {
		tile, back := match3.Tile(value), match3.Tile(0)
		if data, err := json.Marshal(tile); err == nil {
			tiles++
			tiletest.OK(t, json.Unmarshal(data, &back))
			tiletest.Equal(t, string(data), tile, back)
			if kind, layers := tile.Piece(); kind != 0 {
				tiletest.Equal(t, "piece", tile, match3.PieceTile(kind, layers))
			} else if tile.Kind() != match3.KindFlyer && tile.String()[0] != '!' {
				continue
			}
		}
		b, walled := parsed(t, "1 # 2 / 3 . 4 / 2 1 3"), parsed(t, "1 # 2 / 3 . 4 / 2 1 3")
		b.Set(cellAt(0, 1), tile)
		tiletest.Equal(t, "moves", match3.AppendMoves(nil, walled), match3.AppendMoves(nil, b))
		tiletest.Equal(t, "falls", match3.Fall(walled), match3.Fall(b))
		walled.Set(cellAt(0, 1), tile)
		tiletest.SameBoard(t, tile.String(), walled, b)

		full := deadBoard(3, 3) // plain tiles but for one, in each lane in turn
		full.Cells()[value%9] = tile
		p := full.Pos(value % 9)
		_, err := match3.Swap(full, grid.Move{From: p, To: cellAt(1+p.Row%2, p.Col)}, 5, nil)
		tiletest.Refused(t, err, match3.ErrNoTile)
	}
	tiletest.Equal(t, "tiles", 1+5*9+4+1+2+3+12*5, tiles)
}

func TestTileText(t *testing.T) {
	var tiles []match3.Tile
	tiletest.OK(t, json.Unmarshal([]byte(`[3, "3", "C2", 0, ""]`), &tiles))
	tiletest.Equal(t, "tiles", []match3.Tile{3, 3, match3.Crate(2), 0, 0}, tiles)
	for _, token := range []string{"10", "0-", "3-|", "3+", "c0", "c4", "c", "?", "-", "@1", "p", "p0", "p13", "p1x0", "p1x6", "p1x", "p+1", "é"} {
		tile := match3.Wall
		tiletest.Refused(t, tile.UnmarshalText([]byte(token)), grid.ErrSyntax, "match3: ", token)
		tiletest.Equal(t, "tile", match3.Wall, tile)
	}
	_, err := match3.Parse("1 2\n3 x")
	tiletest.Refused(t, err, grid.ErrSyntax, "match3: ", "line 2", "column 2", `"x"`)
}

func TestFromInts(t *testing.T) {
	rows := [][]int{{1, 0, 9}, {int(match3.Wall), int(match3.Bomb(2)), int(match3.Crate(1))}}
	b, err := match3.FromInts(rows)
	tiletest.OK(t, err)
	tiletest.SameBoard(t, "board", parsed(t, "1 . 9 / # 2* c1"), b)
	tiletest.Equal(t, "numbers", rows, grid.Ints(b))
	for _, n := range []int{-1, 10, 0x60, 257} {
		tiletest.Refused(t, errorOf(match3.FromInts([][]int{{1, 2}, {3, n}})), tilekit.ErrConfig, "match3: ", "(1,1)")
	}
	tiletest.Refused(t, errorOf(match3.FromInts([][]int{{1, 2}, {3}})), grid.ErrSize, "row 1")
}

func TestBoardsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := anyBoard(t, 9)
		tiletest.SameBoard(t, "board", b, parsed(t, b.String()))
	})
}

func TestEnumerationsAreText(t *testing.T) {
	type both struct {
		Kind  match3.Kind
		Cause match3.Cause
	}
	data, err := json.Marshal(both{match3.KindRowStripe, match3.CauseHammer})
	tiletest.OK(t, err)
	tiletest.Equal(t, "JSON", `{"Kind":"row-stripe","Cause":"hammer"}`, string(data))
	var got both
	tiletest.OK(t, json.Unmarshal([]byte(`{"Kind":"Crate","Cause":"COMBO"}`), &got))
	tiletest.Equal(t, "read", "{crate combo}", fmt.Sprint(got))

	_, kindErr := match3.Kind(99).MarshalText()
	_, causeErr := match3.Cause(99).MarshalText()
	for _, err := range []error{kindErr, causeErr, got.Kind.UnmarshalText([]byte("99")), got.Cause.UnmarshalText([]byte("99"))} {
		tiletest.Fails(t, err, "match3: ", "99")
	}
}

func TestBadRulesAreRefusedEverywhere(t *testing.T) {
	for word, r := range map[string]match3.Rules{
		"2 colours":         {Colors: 2},
		"10 colours":        {Colors: 10},
		"-1 colours":        {Colors: -1},
		"3 weights for 5":   {Weights: []int{1, 1, 1}},
		"negative weight":   {Colors: 3, Weights: []int{1, -1, 1}},
		"weights are 0":     {Colors: 3, Weights: []int{0, 0, 0}},
		"colour 3's weight": {Colors: 3, Weights: []int{math.MaxInt32, 0, 1}},
	} {
		const text = "1 1 2 1 / . 3 3 3"
		b, m, src := parsed(t, text), tiletest.Move(0, 2, 0, 3), &tiletest.Counter{Source: rng.New(1)}
		for _, err := range []error{
			r.Validate(), errorOf(r.Deal(8, 8, src)), errorOf(r.DealLayout([]string{"1"}, src)),
			errorOf(r.Swap(b, m, src)), errorOf(r.Simulate(b, m, src)), errorOf(r.Cascade(b, src)), errorOf(r.Refill(b, src)),
			errorOf(match3.HammerBlow(r, b, m.To, src)), errorOf(match3.Recolor(r, b, src)),
		} {
			tiletest.Refused(t, err, tilekit.ErrConfig, "match3: ", word)
		}
		tiletest.SameBoard(t, word, parsed(t, text), b)
		tiletest.Equal(t, "draws", nil, src.Draws)
	}
	tiletest.OK(t, match3.Rules{Colors: 3, Weights: []int{math.MaxInt32 - 1, 0, 1}}.Validate())
}

func errorOf[T any](_ T, err error) error { return err }
