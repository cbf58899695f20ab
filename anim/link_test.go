package anim_test

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

func use(booster string) tilekit.Action { return tilekit.Action{Verb: tilekit.Use, Name: booster} }

func TestLinkLevelsEndOnTheBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg, _ := linkref.DrawLevel(t)
		tb, g := linkTable(t, cfg)
		src, bombIDs := rng.New(rapid.Uint64().Draw(t, "play")), map[int]time.Duration{}
		cell := func() grid.Pos { return g.Board().Pos(src.IntN(len(g.Board().Cells()))) }
		for range 20 {
			checkAtRest(t, tb)
			for s := range tb.Sprites() { // a bomb stays with its sprite
				if at, seen := bombIDs[s.ID]; seen {
					tiletest.Equal(t, "the bomb of a sprite", at, s.Bomb)
				}
				bombIDs[s.ID] = s.Bomb
			}
			switch moves, n := g.AppendMoves(nil), src.IntN(10); {
			case n == 0:
				tb.Arm(use("kind"), anim.Tap)
				tb.click(cell())
			case n == 1:
				tb.Arm(use("pair"), anim.Pair)
				tb.drag(grid.Move{From: cell(), To: cell()})
			case n == 2:
				_ = tb.Do(tilekit.Action{Verb: tilekit.Shuffle})
			case n == 3:
				_ = tb.Do(undo)
				clear(bombIDs) // an undo keeps a sprite wherever the kind is the same
			case len(moves) > 0:
				tb.drag(moves[src.IntN(len(moves))])
			}
			tb.Cancel()
			for tb.Update(time.Second); tb.Busy(); {
				tb.Update(time.Second / 4)
			}
		}
	})
}

func TestLinkBoostersAndBombs(t *testing.T) {
	tb, g := startLink(t, `"layout": ["1 1 2 3 3 2 4 4 4 4"], "boosters": {"pair": 1, "kind": 1}, "bombs": ["3s"]`)
	started := func(dt time.Duration) []string {
		tb.Update(dt)
		return appendStarted(nil, tb.View)
	}
	tb.Arm(use("pair"), anim.Pair)
	tb.click(at(0, 2))
	tb.click(at(0, 5))
	tiletest.Equal(t, "pair", []string{"booster[(0,2) (0,5)] 0", "clear[(0,2)] 2", "clear[(0,5)] 2", "points[(0,5)] 10"}, started(0))
	tb.Arm(use("kind"), anim.Tap)
	tb.click(at(0, 3))
	tiletest.Equal(t, "kind", []string{"booster[(0,3) (0,3)] 0", "clear[(0,3)] 3", "clear[(0,4)] 3", "points[(0,4)] 10"}, started(0))

	tb.Arm(use("kind"), anim.Tap)
	bomb := g.Bombs()[0]
	tiletest.Equal(t, "explosion", []string{"explode[" + bomb.Pos.String() + "] 0"}, started(3*time.Second))
	tiletest.Equal(t, "the status during the explosion", tilekit.Playing, tb.Status())
	tb.Update(time.Second)
	tiletest.Equal(t, "the status after it", tilekit.Lost, tb.Status())
	_, armed := tb.Armed()
	tiletest.Equal(t, "armed", false, armed)
}

func TestSlideBoostersMoveOnlyTheirTiles(t *testing.T) {
	tb, _ := startSlide(t, `"rules": {"layout": ["2 4 8"]}, "boosters": {"hammer": 1, "swap": 1}`)
	first := slices.Collect(tb.Sprites())
	tb.Arm(use("swap"), anim.Pair)
	tb.drag(tiletest.Move(0, 1, 0, 2))
	tb.Update(time.Second)
	tb.Arm(use("hammer"), anim.Tap)
	tb.click(at(0, 1))
	tb.Update(time.Second)
	first[1].X++
	tiletest.Equal(t, "sprites", first[:2], slices.Collect(tb.Sprites()))
}

// withBombs makes a table of link expect the game's bombs on its sprites.
func withBombs(tb table[link.Tile], g *link.Game) table[link.Tile] {
	plain := tb.sprites
	tb.sprites = func() []anim.Sprite[link.Tile] {
		sprites := plain()
		for _, b := range g.Bombs() {
			sprites[slices.IndexFunc(sprites, func(s anim.Sprite[link.Tile]) bool { return at(int(s.Y), int(s.X)) == b.Pos })].Bomb = b.At
		}
		return sprites
	}
	return tb
}
