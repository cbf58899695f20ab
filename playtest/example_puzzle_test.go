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

// Pop is a game of one's own: a tap pops a group of one colour and the tiles above it
// fall. It is won once all but a few are gone.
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

// careful is a bot of one's own. It tries each tap on a fork, and takes the one that
// leaves fewest tiles without a partner.
func careful(seed uint64) bot.Bot[*Game] {
	var trial Game
	return func(g *Game) (best grid.Move, ok bool) {
		var most int
		for _, m := range g.AppendMoves(nil) {
			g.ForkInto(&trial, seed)
			_, _ = trial.Simulate(m)
			if n := int(trial.Score()) + len(trial.AppendMoves(nil)); n > most {
				best, most = m, n
			}
		}
		return best, most > 0
	}
}

// A game and a bot of your own, measured beside random play.
func Example_puzzle() {
	deal := func(seed uint64) (*Game, error) {
		return puzzle.New(puzzle.Config[Pop]{Seed: seed, Rules: Pop{Side: 5, Colors: 3, Few: 2}})
	}
	g, _ := deal(1)
	board := g.State()
	fmt.Println(board.String())
	for _, newBot := range []func(uint64) bot.Bot[*Game]{bot.NewRandom[*Game], careful} {
		r, err := playtest.Run(context.Background(), deal, newBot, playtest.Options{Games: 100})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%.0f%% won, %.1f tiles popped\n", 100*r.WinRate(), r.Score.Mean)
	}
	// Output:
	// 3 3 1 2 1
	// 2 1 1 2 3
	// 3 3 1 2 3
	// 1 2 1 3 1
	// 1 3 2 1 1
	// 49% won, 21.7 tiles popped
	// 72% won, 23.0 tiles popped
}
