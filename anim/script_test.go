package anim_test

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/puzzle"
)

// scripted shows a game of Dots with the given script. Its colour 3 may be larger than a cell.
func scripted(t tiletest.TB, size int, script func(*anim.Script[int], Report)) table[int] {
	t.Helper()
	g, err := puzzle.New(puzzle.Config[Dots]{Seed: 1, Rules: Dots{Rows: 3, Cols: 5, Colors: 2}})
	tiletest.OK(t, err)
	board := func() *Board { b := g.State(); return &b }
	v := anim.New(g, anim.Adapter[int, Report]{Board: board, Animate: script, TileSize: func(tile int) (rows, cols int) {
		if tile == 3 {
			return size, size
		}
		return 1, 1
	}})
	return plainTable(v, g, board, g.Play)
}

func TestAnyScriptIsContinuousAndEndsOnTheBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cell := rapid.Custom(func(t *rapid.T) grid.Pos {
			return at(rapid.IntRange(-1, 3).Draw(t, "row"), rapid.IntRange(-1, 5).Draw(t, "col"))
		})
		tile := rapid.IntRange(0, 3)
		move := rapid.Custom(func(t *rapid.T) grid.Move { return grid.Move{From: cell.Draw(t, "from"), To: cell.Draw(t, "to")} })
		path := rapid.Custom(func(t *rapid.T) anim.Path[int] {
			return anim.Path[int]{
				Cells: rapid.SliceOfN(cell, 0, 3).Draw(t, "cells"), Jumps: rapid.SliceOfN(rapid.IntRange(-1, 3), 0, 2).Draw(t, "jumps"),
				Start: rapid.IntRange(-1, 3).Draw(t, "start"), New: tile.Draw(t, "new"),
			}
		})
		tb := scripted(t, rapid.IntRange(0, 2).Draw(t, "size"), func(s *anim.Script[int], _ Report) {
			for range rapid.IntRange(0, 8).Draw(t, "calls") {
				[]func(){
					s.Then,
					func() { s.Remove(cell.Draw(t, "cell")) },
					func() { s.Add(cell.Draw(t, "cell"), tile.Draw(t, "tile")) },
					func() { s.Set(cell.Draw(t, "cell"), tile.Draw(t, "tile")) },
					func() { s.Move(rapid.SliceOfN(move, 0, 4).Draw(t, "moves")...) },
					func() { s.Fall(rapid.SliceOfN(move, 0, 4).Draw(t, "falls")...) },
					func() { s.FallAlong(rapid.SliceOfN(path, 0, 4).Draw(t, "paths")...) },
					func() {
						s.Refill(nil, []grid.Spawn[int]{{Pos: cell.Draw(t, "pos"), From: cell.Draw(t, "from"), Tile: tile.Draw(t, "tile")}})
					},
					func() { s.AddScore(7, cell.Draw(t, "cell")) },
				}[rapid.IntRange(0, 8).Draw(t, "call")]()
			}
		})
		tb.portals = true
		w := &watcher[int]{t: t, table: tb}
		w.look(true)
		tiletest.OK(t, tb.Do(play(tb.game.AppendMoves(nil)[0])))
		tb.finish(longestFrame, func() { w.look(false) })
		checkAtRest(t, tb)
	})
}

func TestWithoutAScriptTilesShrinkAndGrow(t *testing.T) {
	session(t, 1, 50, func() table[int] { return scripted(t, 1, nil) })
}

func TestStages(t *testing.T) {
	var shown []string
	cells := []grid.Pos{at(0, 0)}
	tb := scripted(t, 1, func(s *anim.Script[int], _ Report) {
		s.Await(anim.Effect{Name: "first", Cells: cells})
		s.Effect(anim.Effect{Name: "long"})
		s.After(func() { shown = append(shown, "one") })
		cells[0] = at(9, 9) // the view has a copy
		s.Then()
		s.AddScore(0, at(0, 0))
		s.Await(anim.Effect{Name: "second"})
		s.After(func() { shown = append(shown, "two") })
	})
	tb.Timing = anim.Timing{Await: time.Second, Effect: time.Minute}
	tiletest.OK(t, tb.Do(play(tb.game.AppendMoves(nil)[0])))
	for range 4 {
		tb.Update(time.Second / 2)
		shown = append(appendStarted(shown, tb.View), "|")
	}
	tiletest.Equal(t, "what was shown", []string{"first[(0,0)] 0", "long[] 0", "|", "one", "second[] 0", "|", "|", "two", "|"}, shown)
	checkAtRest(t, tb)
}

func TestDrawingOrder(t *testing.T) {
	tb := scripted(t, 1, func(s *anim.Script[int], _ Report) {
		s.Move(tiletest.Move(0, 0, 0, 1))
		s.Fall(tiletest.Move(1, 0, 2, 0))
		s.Remove(at(2, 4))
	})
	moving, falling, leaving := idAt(tb, at(0, 0)), idAt(tb, at(1, 0)), idAt(tb, at(2, 4))
	tiletest.OK(t, tb.Do(play(tb.game.AppendMoves(nil)[0])))
	tb.Update(time.Second / 20)
	s := slices.Collect(tb.Sprites())
	tiletest.Equal(t, "the first and the last sprites", []int{leaving, moving, falling}, []int{s[0].ID, s[len(s)-2].ID, s[len(s)-1].ID})
}

func TestNewNeedsABoard(t *testing.T) {
	tiletest.Panics(t, "New", func() { anim.New(new(puzzle.Game[Dots, Board, Report]), anim.Adapter[int, Report]{}) })
}

func TestASpriteDoesOneThingAfterAnother(t *testing.T) {
	tb := scripted(t, 1, func(s *anim.Script[int], _ Report) {
		s.Move(tiletest.Move(0, 0, 0, 1))
		s.Move(tiletest.Move(0, 1, 0, 2))
		s.Fall(tiletest.Move(0, 2, 1, 2))
		s.Remove(at(1, 2))
		s.Move(tiletest.Move(0, 0, 2, 4)) // from an empty cell
	})
	tb.Timing = anim.Timing{Move: time.Second, Fall: time.Second, Grow: time.Second}
	id := idAt(tb, at(0, 0))
	tiletest.OK(t, tb.Do(play(tb.game.AppendMoves(nil)[0])))
	var got [][3]float64
	for range 4 {
		tb.Update(time.Second / 2)
		for s := range tb.Sprites() {
			if s.ID == id {
				got = append(got, [3]float64{s.X, s.Y, s.Scale})
			}
		}
		tb.Update(time.Second / 2)
		tiletest.Equal(t, "the sprite that the empty cell replaced", 0, idAt(tb, at(2, 4)))
	}
	tiletest.Equal(t, "x, y and scale", [][3]float64{{1, 0.5, 1}, {2, 0.5, 1}, {2.5, 1, 1}, {2.5, 1.5, 0.5}}, got)
}

func TestTheViewIsBusyUntilACoveredSpriteHasGone(t *testing.T) {
	g, err := slide.NewGame(slide.Config{Rules: slide.Rules{Layout: []string{"2 2"}}})
	tiletest.OK(t, err)
	board := tiletest.Board(t, merge.Parse, "2 2")
	v := anim.New(g, anim.Adapter[merge.Tile, slide.Result]{
		Board:   func() *merge.Board { return board },
		Animate: func(s *anim.Script[merge.Tile], r slide.Result) { s.Move(r.Moved...) },
	})
	board = tiletest.Board(t, merge.Parse, "2 .")
	tiletest.OK(t, v.Do(play(slide.Move(grid.Left))))
	v.Update(v.Timing.Move + v.Timing.Grow - 1)
	tiletest.Equal(t, "busy", true, v.Busy())
	v.Update(1)
	tiletest.Equal(t, "busy at the end", false, v.Busy())
	tiletest.Equal(t, "sprites", 1, len(slices.Collect(v.Sprites())))
}
