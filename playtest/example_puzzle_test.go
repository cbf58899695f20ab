package playtest_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/playtest"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// Pop is a custom game. A tap pops a group of one colour, and the tiles above it fall.
// The game is won once at most Few tiles are left.
type Pop struct{ Side, Colors, Few int }

type (
	Board = grid.Grid[int]
	Game  = puzzle.Game[Pop, Board, struct{}]
)

func (Pop) Format() string       { return "example/pop/1" }
func (Pop) Copy(dst, src *Board) { dst.CopyFrom(src) }

func (r Pop) Start(src rng.Source) (Board, error) {
	b := grid.New[int](r.Side, r.Side)
	for p := range b.All() {
		b.Set(p, 1+src.IntN(r.Colors))
	}
	return *b, nil
}

func (Pop) AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	for p := range b.All() {
		if len(group(b, p)) > 1 {
			dst = append(dst, grid.Move{From: p, To: p})
		}
	}
	return dst
}

func (r Pop) Play(b *Board, m grid.Move, t *puzzle.Turn, _ *struct{}) error {
	popped := group(b, m.From)
	if len(popped) < 2 || m.From != m.To {
		return errors.New("tap a group")
	}
	for _, p := range popped {
		b.Set(p, 0)
	}
	grid.Pack(b, grid.Down, nil)
	if t.Score += int64(len(popped)); t.Score >= int64(r.Side*r.Side-r.Few) {
		t.Status = tilekit.Won
	}
	return nil
}

func group(b *Board, p grid.Pos) []grid.Pos {
	if !b.Contains(p) || b.At(p) == 0 {
		return nil
	}
	return grid.AppendRegion(make([]grid.Pos, 0, 8), b, p)
}

// GoalsLeft returns how many more tiles must be popped. It gives the report its near misses.
func (r Pop) GoalsLeft(b *Board) []int64 {
	tiles := 0
	for _, color := range b.Cells() {
		tiles += min(color, 1)
	}
	return []int64{int64(max(tiles-r.Few, 0))}
}

// value is higher the fewer tiles are left without a partner.
func value(g *Game) int64 { return g.Score() + int64(len(g.AppendMoves(nil))) }

// Your own game, played at random, by a bot that makes mistakes, and by a greedy bot.
func Example_puzzle() {
	deal := func(seed uint64) (*Game, error) {
		return puzzle.New(puzzle.Config[Pop]{Seed: seed, Rules: Pop{Side: 5, Colors: 3, Few: 2}})
	}
	g, _ := deal(1)
	board := g.State()
	fmt.Println(board.String())
	for _, skill := range []int{0, 60, 100} {
		newBot := func(seed uint64) bot.Bot[*Game] { return bot.Skilled(bot.NewGreedy(value, seed), skill, seed) }
		r, err := playtest.Run(context.Background(), deal, newBot, playtest.Options{Games: 100})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("skill %d: %.0f%% won; the lost games got %.0f%% of the way\n", skill, 100*r.WinRate(), r.NearMisses.Mean)
	}
	// Output:
	// 3 3 1 2 1
	// 2 1 1 2 3
	// 3 3 1 2 3
	// 1 2 1 3 1
	// 1 3 2 1 1
	// skill 0: 45% won; the lost games got 87% of the way
	// skill 60: 61% won; the lost games got 89% of the way
	// skill 100: 69% won; the lost games got 91% of the way
}
