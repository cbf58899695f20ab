package link_test

import (
	"cmp"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
)

func TestFindPath(t *testing.T) {
	for _, c := range []struct{ name, board, path string }{
		{"neighbours", "1 1", "[(0,0) (0,1)]"},
		{"straight", "1 / . / 1", "[(0,0) (2,0)]"},
		{"over the ring", "1 2 1", "[(0,0) (-1,0) (-1,2) (0,2)]"},
		{"over the ring, interleaved", "1 2 1 2", "[(0,0) (-1,0) (-1,2) (0,2)]"},
		{"left before right", "1 / # / 1", "[(0,0) (0,-1) (2,-1) (2,0)]"},
		{"high before low", "1 . / . 1", "[(0,0) (0,1) (1,1)]"},
		{"the shorter way round", ". . . / . # . / 1 # 1", "[(2,0) (3,0) (3,2) (2,2)]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := boardOf(t, c.board)
			m, ok := link.Hint(b)
			tiletest.Equal(t, "live", true, ok && link.HasValidMove(b) && link.CanConnect(b, m.From, m.To))
			path, err := link.FindPath(b, m.From, m.To)
			tiletest.OK(t, err)
			tiletest.Equal(t, "path", c.path, fmt.Sprint(path))
		})
	}
	tiletest.Equal(t, "turns of no path", 0, link.Path(nil).Turns())
}

func TestRefusedMoves(t *testing.T) {
	for _, c := range []struct {
		board string
		move  grid.Move
		want  error
		says  string
	}{
		{"1 2 / 3 1", tiletest.Move(0, 0, 1, 1), link.ErrNoPath, "(0,0) and (1,1)"},
		{"1 # / # 1", tiletest.Move(0, 0, 1, 1), link.ErrNoPath, "two turns"},
		{"1 2", tiletest.Move(0, 0, 0, 1), link.ErrMismatch, "2 at (0,1)"},
		{"1 1", tiletest.Move(0, 1, 0, 1), link.ErrNoTile, "(0,1) is picked twice"},
		{". .", tiletest.Move(0, 0, 0, 1), link.ErrNoTile, "(0,0) is empty"},
		{"# #", tiletest.Move(0, 0, 0, 1), link.ErrNoTile, "(0,0) is a wall"},
		{"1 2 / 1 2", tiletest.Move(0, 0, 0, 2), grid.ErrOutside, "(0,2)"},
		{"1 1", tiletest.Move(-1, 0, 0, 0), grid.ErrOutside, "(-1,0)"},
	} {
		b := boardOf(t, c.board)
		_, err := link.Remove(b, c.move)
		tiletest.Refused(t, err, c.want, "link: ", c.says)
		tiletest.SameBoard(t, "after a refusal", boardOf(t, c.board), b)
		tiletest.Equal(t, "CanConnect", false, link.CanConnect(b, c.move.From, c.move.To))
	}
}

func TestPathsAreTheBestThatThereAre(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, b := link.Rules{Groups: drawGroups(t)}, drawBoard(t, 9)
		for p := range b.All() {
			reach := linkref.Reach(b, p)
			for q := range b.All() {
				cost, want := reach[q]
				want = want && linkref.Match(r, b.At(p), b.At(q))
				path, err := r.FindPath(b, p, q)
				if got := r.CanConnect(b, p, q); got != want || (err == nil) != want {
					t.Fatalf("%v to %v: CanConnect is %v and FindPath says %v, want %v", p, q, got, err, want)
				}
				if want && (path[0] != p || path[len(path)-1] != q || walkPath(t, b, path) != cost) {
					t.Fatalf("%v to %v: got %v, want a path of %+v", p, q, path, cost)
				}
			}
		}
	})
}

// walkPath checks that a path is straight between corners and open, and measures it.
func walkPath(t *rapid.T, b *link.Board, path link.Path) linkref.Cost {
	cost, p := linkref.Cost{Turns: path.Turns()}, path[0]
	for _, corner := range path[1:] {
		if p.Row != corner.Row && p.Col != corner.Col {
			t.Fatalf("%v has a diagonal", path)
		}
		for ; p != corner; cost.Length++ {
			if cost.Length > 0 && b.Contains(p) && b.At(p) != 0 {
				t.Fatalf("%v crosses %v", path, p)
			}
			p = grid.Pos{Row: p.Row + cmp.Compare(corner.Row, p.Row), Col: p.Col + cmp.Compare(corner.Col, p.Col)}
		}
	}
	return cost
}
