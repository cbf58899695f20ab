package match3_test

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/match3ref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// playable reports whether b has a move, and none of the open cells is in a run.
func playable(b *match3.Board, open []int) bool {
	return match3.HasValidMove(b) && !slices.ContainsFunc(open, func(i int) bool { return match3ref.InRun(b, b.Pos(i)) })
}

func cellsWith(b *match3.Board, wanted func(match3.Tile) bool) (cells []int) {
	for i, t := range b.Cells() {
		if wanted(t) {
			cells = append(cells, i)
		}
	}
	return cells
}

// canColor tries every way to colour open[k:] with so many colours.
func canColor(b *match3.Board, open []int, k, colors int) bool {
	if k == len(open) {
		return playable(b, open)
	}
	for color := range match3.Tile(colors) {
		if b.Cells()[open[k]] = 1 + color; canColor(b, open, k+1, colors) {
			return true
		}
	}
	return false
}

// canShuffle tries every order of the tiles in open[k:].
func canShuffle(b *match3.Board, open []int, k int) bool {
	if k == len(open) {
		return playable(b, open)
	}
	var tried []match3.Tile
	for _, i := range open[k:] {
		if tile := b.Cells()[i]; !slices.Contains(tried, tile) {
			tried = append(tried, tile)
			b.Swap(b.Pos(open[k]), b.Pos(i))
			if canShuffle(b, open, k+1) {
				return true
			}
			b.Swap(b.Pos(open[k]), b.Pos(i))
		}
	}
	return false
}

func TestDeal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.OneOf(rapid.IntRange(1, 5), rapid.IntRange(1, 70))
		r, rows, cols := anyRules(t, 3), side.Draw(t, "rows"), side.Draw(t, "cols")
		b, err := r.Deal(rows, cols, tiletest.Sources(t)())
		if rows*cols < 4 || rows == 2 && cols == 2 {
			tiletest.Refused(t, err, match3.ErrNoMove, fmt.Sprintf("%dx%d", rows, cols))
			return
		}
		tiletest.OK(t, err)
		dealt := cellsWith(b, func(t match3.Tile) bool { return t >= 1 && int(t) <= r.Colors })
		if b.Rows() != rows || len(dealt) != rows*cols || !playable(b, dealt) {
			t.Fatalf("dealt\n%v", b)
		}
	})
	for _, size := range [][2]int{{0, 8}, {8, -1}, {grid.MaxSide + 1, 1}} {
		tiletest.Refused(t, errorOf(match3.Deal(size[0], size[1], 5, nil)), tilekit.ErrConfig, "match3: ")
	}
}

func TestDealEqualsThePlainDeal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg := match3.Config{Seed: rapid.Uint64().Draw(t, "seed"), Rows: rapid.IntRange(3, 12).Draw(t, "rows"), Cols: rapid.IntRange(3, 12).Draw(t, "cols")}
		r := &cfg.Rules
		r.Colors = rapid.IntRange(3, match3.MaxColors).Draw(t, "colours")
		if rapid.Bool().Draw(t, "weighted") {
			r.Weights = append(rapid.SliceOfN(rapid.IntRange(0, 3), r.Colors-1, r.Colors-1).Draw(t, "weights"), 1)
		}
		src, plainSrc := rng.New(cfg.Seed), rng.New(cfg.Seed)
		if want := match3ref.Deal(cfg, plainSrc); want != nil {
			got, err := r.Deal(cfg.Rows, cfg.Cols, src)
			tiletest.OK(t, err)
			tiletest.Equal(t, "board", want.String(), got.String())
			tiletest.Equal(t, "next draw", plainSrc.Uint64(), src.Uint64())
		}
		cfg.Flyers = true // squares match too
		if want := match3ref.Deal(cfg, rng.New(cfg.Seed)); want != nil {
			g, err := match3.NewGame(cfg)
			tiletest.OK(t, err)
			tiletest.Equal(t, "board with flyers", want.String(), g.Board().String())
		}
	})
}

func TestDealsFavourNoCell(t *testing.T) {
	// Nine colours on 2x4 seldom leave a move, so many of these are planted.
	const deals = 1800
	var colors [8][10]int
	moves, src := map[grid.Move]int{}, rng.New(1)
	for range deals {
		b, err := match3.Deal(2, 4, 9, src)
		tiletest.OK(t, err)
		for i, tile := range b.Cells() {
			colors[i][tile]++
		}
		for _, m := range match3.AppendMoves(nil, b) {
			moves[m]++
		}
	}
	for i, count := range colors {
		if slices.Min(count[1:]) < deals/9*3/4 || slices.Max(count[1:]) > deals/9*5/4 {
			t.Errorf("cell %d has its colours %v times", i, count[1:])
		}
	}
	for m, n := range moves {
		mirror := tiletest.Move(m.From.Row, 3-m.To.Col, m.To.Row, 3-m.From.Col)
		if n > moves[mirror]*3/2 {
			t.Errorf("%v is a move %d times, and its mirror image %d times", m, n, moves[mirror])
		}
	}
}

func TestDealFollowsTheWeights(t *testing.T) {
	b, err := match3.Rules{Weights: []int{0, 9, 1, 0, 1}}.Deal(20, 20, rng.New(1))
	tiletest.OK(t, err)
	var count [6]int
	for _, tile := range b.Cells() {
		count[tile]++
	}
	if count[1]+count[4] > 0 || count[2] < 2*max(count[3], count[5]) {
		t.Errorf("the colours come %v times", count[1:])
	}
}

func TestDealLayoutSucceedsIfItCan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		written, r := anyBoard(t, 5), match3.Rules{Colors: rapid.IntRange(3, 4).Draw(t, "colours")}
		open := rapid.SliceOfNDistinct(rapid.IntRange(0, len(written.Cells())-1), 1, 5, rapid.ID).Draw(t, "open")
		tokens := strings.Fields(written.String())
		for _, i := range open {
			tokens[i] = "?"
		}
		var rows []string
		for row := range slices.Chunk(tokens, written.Cols()) {
			rows = append(rows, strings.Join(row, " "))
		}
		b, err := r.DealLayout(rows, tiletest.Sources(t)())
		if !canColor(written, open, 0, r.Colors) {
			tiletest.Refused(t, err, match3.ErrNoMove)
			return
		}
		tiletest.OK(t, err)
		for _, i := range open {
			written.Cells()[i] = min(max(b.Cells()[i], 1), match3.Tile(r.Colors))
		}
		tiletest.SameBoard(t, "board", written, b)
		tiletest.Equal(t, "playable", true, playable(b, open))
	})
}

func TestDealLayout(t *testing.T) {
	r := match3.Rules{Colors: 3, Weights: []int{1, 0, 0}}
	for layout, want := range map[string]string{
		"1 2 / 2 1":     "1 2 / 2 1",
		"1 1 1 / . @ #": "1 1 1 / . @ #",
		"3 3 2 ?":       "3 3 2 3",
		"9 9 ? 9":       "9 9 1 9",
		"1 1 ? 2 2 @":   "1 1 3 2 2 @",
	} {
		b, err := r.DealLayout(tiletest.Rows(layout), rng.Script())
		tiletest.OK(t, err)
		tiletest.SameBoard(t, layout, parsed(t, want), b)
	}
	for layout, want := range map[string]error{
		"? x":                               tilekit.ErrConfig,
		"? ? / ?":                           tilekit.ErrConfig,
		"? ? # ? ?":                         match3.ErrNoMove,
		"9 9 2 ?":                           match3.ErrNoMove,
		"# # 3 # # / 1 1 ? 2 2 / @ 4 3 # #": match3.ErrNoMove,
	} {
		tiletest.Refused(t, errorOf(r.DealLayout(tiletest.Rows(layout), rng.Script())), want, "match3: ")
	}
}

// Only one corner of this large board has room for a move.
func TestTheOnlySiteIsFound(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat("? # ", 20), strings.Repeat("# ? ", 20)}, 20)
	rows[39] = strings.Repeat("# ", 36) + "? ? ? ?"
	rows[38] = strings.Repeat("# ", 40)
	for seed := range uint64(5) {
		b, err := match3.Rules{Colors: 9}.DealLayout(rows, rng.New(seed))
		tiletest.OK(t, err)
		tiletest.Equal(t, "a move", true, match3.HasValidMove(b))
		tiletest.OK(t, checkedShuffle(t, b, rng.New(seed)))
	}
}

// checkedShuffle shuffles b, and checks the outcome whether or not it succeeds.
func checkedShuffle(t tiletest.TB, b *match3.Board, src rng.Source) error {
	t.Helper()
	before := b.Clone()
	open := cellsWith(b, match3.Tile.Movable)
	moves, err := match3.Shuffle(b, src)
	tiletest.OK(t, match3ref.Replay(before, match3.Result{Shuffled: moves}))
	tiletest.SameBoard(t, "replayed board", b, before)
	if err != nil {
		tiletest.Refused(t, err, match3.ErrNoMove)
		return err
	}
	sorted := slices.IsSortedFunc(moves, func(m, n grid.Move) int { return b.Index(m.From) - b.Index(n.From) })
	if !sorted || !playable(b, open) || !slices.Equal(open, cellsWith(b, match3.Tile.Movable)) {
		t.Fatalf("shuffled by %v to\n%v", moves, b)
	}
	return nil
}

func TestShuffleSucceedsIfItCan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, side := range []int{3, 4, 12} {
			b := anyBoard(t, side)
			open := cellsWith(b, match3.Tile.Movable)
			if checkedShuffle(t, b, tiletest.Sources(t)()) != nil && len(open) <= 9 && canShuffle(b, open, 0) {
				t.Fatalf("no shuffle found, but there is\n%v", b)
			}
		}
	})
}

func TestShuffle(t *testing.T) {
	lopsided := func(side, ones, others int) string {
		b := grid.New[match3.Tile](side, side)
		for i := range b.Cells() {
			if b.Cells()[i] = 1; i >= ones {
				b.Cells()[i] = match3.Tile(2 + i%others)
			}
		}
		return b.String()
	}
	for text, possible := range map[string]bool{
		"1 2 3 / 2 3 1 / 3 1 2":                            true,
		"1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 1":            true,
		"1- # 7* # " + strings.Repeat("2 # ", 200) + "8 9": true,
		"@ # " + strings.Repeat("2 # ", 200) + "8 9":       true,
		lopsided(8, 32, 1):                                 true,
		lopsided(8, 43, 4):                                 true, // the most that fit
		lopsided(8, 42, 1):                                 true,
		lopsided(30, 450, 1):                               true,
		lopsided(66, 2500, 3):                              true,
		lopsided(8, 44, 4):                                 false,
		"1 1 1 1":                                          false,
		"1 2 3 / 1 2 3":                                    false,
		"1 1 / 1 2":                                        false,
		"# .":                                              false,
	} {
		for _, src := range []rng.Source{rng.Script(), rng.New(1)} {
			tiletest.Equal(t, "success on\n"+text, possible, checkedShuffle(t, parsed(t, text), src) == nil)
		}
	}
}

func TestRecolor(t *testing.T) {
	small := parsed(t, "1 2 / 3 4")
	tiletest.Refused(t, errorOf(match3.Recolor(match3.Rules{}, small, rng.New(1))), match3.ErrNoMove, "4 tiles")
	tiletest.SameBoard(t, "board", parsed(t, "1 2 / 3 4"), small)

	rapid.Check(t, func(t *rapid.T) {
		before, r := anyBoard(t, 6), anyRules(t, 3)
		b, open := before.Clone(), cellsWith(before, func(t match3.Tile) bool { return t.Color() != 0 })
		changed, err := match3.Recolor(r, b, tiletest.Sources(t)())
		replayed := before.Clone()
		tiletest.OK(t, match3ref.Replay(replayed, match3.Result{Recolored: changed}))
		tiletest.SameBoard(t, "replayed board", b, replayed)
		if err != nil {
			tiletest.Refused(t, err, match3.ErrNoMove)
			tiletest.Equal(t, "could be done", false, len(open) < 8 && canColor(b, open, 0, 3))
			return
		}
		tiletest.Equal(t, "playable", true, playable(b, open))
		for _, s := range changed {
			if was := before.At(s.Pos); was == s.Tile || was.Kind() != s.Tile.Kind() || s.Tile.Color() > r.Colors {
				t.Fatalf("%v became %v", was, s.Tile)
			}
		}
	})
}

// Seeded results are kept for good, on every platform. If this test fails, a
// change has broken players' saves.
func TestGoldenGames(t *testing.T) {
	for _, tc := range []struct {
		rules  match3.Rules
		layout string
		want   uint64
	}{
		{match3.Rules{}, strings.Repeat("? ? ? ? ? ? ? ? /", 8), 0xd6d0b51fdb57b773},
		{match3.Rules{Colors: 9}, "? ? ? / ? ? ?", 0x3d3ce6870172b4e4},
		{match3.Rules{Colors: 3, Weights: []int{1 << 30, 1 << 20, 1}}, strings.Repeat("? ? ? ? ? /", 4), 0xb454184edcc5efea},
		{match3.Rules{Colors: 3, Weights: []int{1, 0, 0}}, "2 # ? ? / # ? # ? / ? 1 ? ?", 0x39cbeacd8ab84f85}, // takes many tries
		{match3.Rules{Colors: 4, Specials: true}, "_ ? ? ? ? _ / ? ? # ? ? ? / ? ? ? ? c3 ? / ? _ ? ? ? ? / ? ? ? ? ? ?", 0xb49a5b1b9ab89fcc},
	} {
		sum, src := fnv.New64a(), rng.New(2024)
		for range 10 {
			b, err := tc.rules.DealLayout(tiletest.Rows(tc.layout), src)
			tiletest.OK(t, err)
			fmt.Fprintln(sum, b)
			m, _ := match3.Hint(b)
			res, err := tc.rules.Swap(b, m, src)
			tiletest.OK(t, err)
			moves, _ := match3.Shuffle(b, src)
			fmt.Fprintln(sum, res.Score, moves, b)
			_, err = match3.Recolor(tc.rules, b, src)
			tiletest.OK(t, err)
			fmt.Fprintln(sum, b)
		}
		if got := sum.Sum64(); got != tc.want {
			t.Errorf("%+v: got %#x, want %#x", tc.rules, got, tc.want)
		}
	}
}
