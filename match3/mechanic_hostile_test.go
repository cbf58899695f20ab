package match3_test

import (
	"fmt"
	"hash/crc32"
	"math"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/match3gen"
	"github.com/tilekit/tilekit/internal/test/match3ref"
	"github.com/tilekit/tilekit/match3"
)

// A vandal is a mechanic that calls every method of Turn in every hook, with any
// arguments, and counts a checksum of all that it is told.
type vandal struct {
	rarity int  // it does something in one call of so many
	walls  bool // it may remove them, which the reference cannot follow round a portal
}

const checksum = "what the vandal was told"

func (v vandal) anyCell(d match3gen.Dice) match3.Cell {
	tile := match3gen.OneOf(d, 1, 1, 2, match3.Empty, match3.Bomb(1), match3.Flyer(2), match3.RowStripe(1), match3.Rainbow, match3.Wall, match3.Hole,
		match3.Crate(2), match3.PieceTile(1, 1), match3.PieceTile(2, 2), match3.PieceTile(3, 1), match3.PieceTile(4, 1),
		match3.PieceTile(5, 2), match3.PieceTile(6, 1), match3.PieceTile(7, 3), match3.PieceTile(8, 1), match3.PowerUp(match3.KindBomb), 0x60, 0x91)
	return match3.Cell{Tile: tile, Jelly: match3gen.OneOf[uint8](d, 0, 1, 200), Lock: match3gen.OneOf[uint8](d, 0, 0, 0, 1, 10), Tag: match3gen.OneOf[uint8](d, 0, 255), Floor: match3gen.OneOf[uint8](d, 0, 7)}
}

// meddle reports whether it has done anything.
func (v vandal) meddle(t match3ref.Turn, near grid.Pos, told ...any) bool {
	m, isMove := t.Move()
	res := t.Result()
	sum := crc32.ChecksumIEEE(fmt.Append(nil, t.Count(checksum), told, m, isMove, t.MovesPlayed(), t.MovesLeft(), t.Score(),
		res.Rounds, res.Cleared, res.Crates, res.Score, res.Pieces[1], t.Cell(near), t.CanMove(near), t.IsHit(near), t.IsHit(near.Step(grid.Right)), t.Goals()))
	t.Add(checksum, int(sum>>2)-t.Count(checksum))

	d := match3gen.Dice{Source: t.Rand()}
	if !d.OneIn(v.rarity) {
		return false
	}
	place := func() grid.Pos { return match3gen.OneOf(d, near, cellAt(d.IntN(t.Rows()+2)-1, d.IntN(t.Cols()+2)-1)) }
	for range 1 + d.IntN(3) {
		switch p, q := place(), place(); d.IntN(11) {
		case 0, 1:
			if v.walls || t.Cell(p).Tile != match3.Wall {
				c := t.Cell(p)
				c.Jelly += match3gen.OneOf[uint8](d, 0, 1)
				t.Set(p, match3gen.OneOf(d, c, v.anyCell(d)))
			}
		case 2, 3:
			t.Strike(p)
		case 4:
			t.Relocate([]grid.Move{{From: p, To: q}, {From: match3gen.OneOf(d, q, place()), To: match3gen.OneOf(d, p, place())}}[:d.IntN(3)])
		case 5:
			t.AddScore(match3gen.OneOf[int64](d, 7, 7, -50, -50, math.MinInt64, math.MaxInt64*int64(d.IntN(9)/8)))
		case 6:
			t.Add(match3gen.OneOf(d, "moss", "cherry"), match3gen.OneOf(d, 1, -1, -math.MaxInt32))
		case 7:
			if d.OneIn(20) {
				t.Lose()
			}
		case 8:
			t.SetFloor(p, match3gen.OneOf[uint8](d, 0, 1, 255))
		case 9:
			t.Emit("event", p, d.IntN(3))
		case 10: // other layers, for a piece
			c := t.Cell(p)
			if kind, _ := c.Tile.Piece(); kind != 0 {
				c.Tile = match3.PieceTile(kind, 1+d.IntN(3))
				t.Set(p, c)
			}
		}
	}
	return true
}

func (v vandal) reference() match3ref.Mechanic {
	answer := func(t match3ref.Turn, meddled bool, given match3.Cell) match3.Cell {
		if meddled {
			return v.anyCell(match3gen.Dice{Source: t.Rand()})
		}
		return given
	}
	return match3ref.Mechanic{
		Make: func(t match3ref.Turn, m match3.Match, made match3.Cell) match3.Cell {
			return answer(t, v.meddle(t, m.Cells[1], m, made), made)
		},
		Hit: func(t match3ref.Turn, h match3.Hit) { v.meddle(t, h.Pos, h) },
		Score: func(t match3ref.Turn, round, cleared int, points int64) int64 {
			if v.meddle(t, grid.Pos{}, round, cleared, points) {
				return -3 * points
			}
			return points
		},
		Enter: func(t match3ref.Turn, source grid.Pos, drawn match3.Cell) match3.Cell {
			return answer(t, v.meddle(t, source, source, drawn), drawn)
		},
		Rest:    func(t match3ref.Turn) { v.meddle(t, cellAt(1, 1), "rest") },
		Settled: func(t match3ref.Turn) { v.meddle(t, cellAt(2, 1), "settled") },
		Win:     func(t match3ref.Turn) { v.meddle(t, cellAt(1, 1), "win") },
		Use: func(t match3ref.Turn, m grid.Move) error {
			v.meddle(t, m.To, m)
			return nil
		},
	}
}

// kit returns the same mechanic for the package, under the name "vandal".
func (v vandal) kit() match3.Kit {
	m := v.reference()
	return kitOf("vandal", match3.Mechanic{
		Start: func(t *match3.Turn) { m.Rest(t) },
		Make:  func(t *match3.Turn, match match3.Match, made match3.Cell) match3.Cell { return m.Make(t, match, made) },
		Hit:   func(t *match3.Turn, h match3.Hit) { m.Hit(t, h) },
		Score: func(t *match3.Turn, round, cleared int, points int64) int64 {
			return m.Score(t, round, cleared, points)
		},
		Enter:   func(t *match3.Turn, source grid.Pos, drawn match3.Cell) match3.Cell { return m.Enter(t, source, drawn) },
		Rest:    func(t *match3.Turn) { m.Rest(t) },
		Settled: func(t *match3.Turn) { m.Settled(t) },
		Win:     func(t *match3.Turn) { m.Win(t) },
		Use:     func(t *match3.Turn, move grid.Move) error { return m.Use(t, move) },
	})
}

func kitOf(name string, m match3.Mechanic) match3.Kit {
	return match3.Kit{name: func(match3.Config, []byte) (match3.Mechanic, error) { return m, nil }}
}
