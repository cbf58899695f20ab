package tilekit_test

import (
	"sync"
	"testing"

	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/link"
)

// BenchmarkDeadBoard times link.HasValidMove beside the textbook pair-by-pair search.
//
// A processor that sees a few boards again and again learns their branches, and then
// looks several times faster than it is. So each row cycles through many boards. A live
// board takes the fewest branches, so that row needs the most boards.
func BenchmarkDeadBoard(b *testing.B) {
	for _, c := range []struct {
		size       linkref.Size
		dead, live int // how many boards
	}{
		{linkref.Large, 1024, 8192},
		{linkref.Classic, 8192, 8192},
		{linkref.Size{Rows: 63, Cols: 95, Kinds: 36}, 64, 512},
	} {
		run := func(state string, makeBoards func(n int) []*link.Board, n int, live bool) {
			boards := sync.OnceValue(func() []*link.Board { return makeBoards(n) })
			name := c.size.String() + "/" + state
			b.Run(name+"/tilekit", func(b *testing.B) { linkref.Time(b, boards(), link.HasValidMove, live) })
			b.Run(name+"/pairwise", func(b *testing.B) {
				linkref.Time(b, linkref.Textbooks(boards()), linkref.Textbook.HasValidMove, live)
			})
		}
		run("full-dead", c.size.FullDead, c.dead, false)
		run("half-dead", c.size.HalfDead, c.dead, false)
		run("half-live", c.size.HalfLive, c.live, true)
	}
}
