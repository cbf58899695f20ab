package grid_test

import (
	"encoding/json"
	"maps"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// numbered returns a grid in which each cell holds its index plus one.
func numbered(rows, cols int) *grid.Grid[int] {
	g := grid.New[int](rows, cols)
	for i := range g.Cells() {
		g.Cells()[i] = i + 1
	}
	return g
}

func TestPositions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, cols := rapid.IntRange(1, 70).Draw(t, "rows"), rapid.IntRange(1, 70).Draw(t, "cols")
		g := numbered(rows, cols)
		p := grid.Pos{Row: rapid.IntRange(-2, rows+1).Draw(t, "row"), Col: rapid.IntRange(-2, cols+1).Draw(t, "col")}
		inside := p.Row >= 0 && p.Row < rows && p.Col >= 0 && p.Col < cols
		tiletest.Equal(t, "Contains", inside, g.Contains(p))
		if inside {
			tiletest.OK(t, g.Check(p))
			tiletest.Equal(t, "At", p.Row*cols+p.Col+1, g.At(p))
			tiletest.Equal(t, "Pos of Index", p, g.Pos(g.Index(p)))
		} else {
			tiletest.Refused(t, g.Check(grid.Pos{}, p), grid.ErrOutside, p.String())
			tiletest.Equal(t, "Index", -1, g.Index(p))
			tiletest.Panics(t, "At", func() { g.At(p) })
			tiletest.Panics(t, "Set", func() { g.Set(p, 0) })
			tiletest.Panics(t, "Swap", func() { g.Swap(grid.Pos{}, p) })
			tiletest.SameBoard(t, "after the panics", numbered(rows, cols), g)
		}
		want := map[grid.Pos]int{}
		for q, v := range g.All() {
			if dr, dc := q.Row-p.Row, q.Col-p.Col; dr*dr+dc*dc == 1 {
				want[q] = v
			}
			if _, near := want[q]; near != p.Adjacent(q) {
				t.Fatalf("%v.Adjacent(%v) is not %v", p, q, near)
			}
		}
		tiletest.Equal(t, "Neighbors", want, maps.Collect(g.Neighbors(p)))
	})
}

func TestExtremes(t *testing.T) {
	g := numbered(2, 3)
	for _, i := range []int{-1, 6, math.MinInt, math.MaxInt} {
		tiletest.Equal(t, "Pos", grid.Pos{Row: -1, Col: -1}, g.Pos(i))
	}
	tiletest.Equal(t, "far apart", false, grid.Pos{Col: math.MaxInt}.Adjacent(grid.Pos{Col: math.MinInt}))
	for _, size := range [][2]int{{0, 1}, {1, 0}, {-1, -1}, {grid.MaxSide + 1, 1}, {1, grid.MaxSide + 1}} {
		tiletest.Panics(t, "New", func() { grid.New[bool](size[0], size[1]) })
	}
	tiletest.Equal(t, "cells", grid.MaxSide, len(grid.New[bool](1, grid.MaxSide).Cells()))
}

func TestIteratorsStop(t *testing.T) {
	g := numbered(3, 3)
	var got []int
	for _, v := range g.All() {
		if got = append(got, v); v == 2 {
			break
		}
	}
	for _, v := range g.Neighbors(grid.Pos{Row: 1, Col: 1}) {
		if got = append(got, v); v == 4 {
			break
		}
	}
	tiletest.Equal(t, "cells", []int{1, 2, 2, 8, 4}, got)
}

func TestFromRows(t *testing.T) {
	rows := [][]int{{1, 2}, {3, 4}}
	g, err := grid.FromRows(rows)
	tiletest.OK(t, err)
	rows[0][0] = 9
	tiletest.SameBoard(t, "grid", numbered(2, 2), g)
	for _, bad := range [][][]int{nil, {{}}, {{1}, {2, 3}}, {{1, 2}, {3}}, {make([]int, grid.MaxSide+1)}} {
		_, err := grid.FromRows(bad)
		tiletest.Refused(t, err, grid.ErrSize)
	}
}

func TestCopies(t *testing.T) {
	g := numbered(2, 3)
	clone, into := g.Clone(), new(grid.Grid[int])
	into.CopyFrom(g)
	g.Swap(grid.Pos{}, grid.Pos{Row: 1, Col: 2})
	tiletest.Equal(t, "swapped", []int{6, 2, 3, 4, 5, 1}, g.Cells())
	tiletest.SameBoard(t, "Clone", numbered(2, 3), clone)
	tiletest.SameBoard(t, "CopyFrom", numbered(2, 3), into)
	tiletest.Equal(t, "allocations", 0, tiletest.Allocations(func() { into.CopyFrom(g) }))
	tiletest.Equal(t, "Equal", []bool{false, false, false, true},
		[]bool{grid.Equal(g, clone), grid.Equal(clone, numbered(3, 2)), grid.Equal(g, nil), grid.Equal[int](nil, nil)})
}

func TestRelocate(t *testing.T) {
	g := numbered(1, 5)
	g.Relocate([]grid.Move{tiletest.Move(0, 0, 0, 1), tiletest.Move(0, 1, 0, 0), tiletest.Move(0, 3, 0, 4), tiletest.Move(0, 2, 0, 3)})
	tiletest.Equal(t, "cells", []int{2, 1, 0, 3, 4}, g.Cells())
}

func TestDirText(t *testing.T) {
	data, err := json.Marshal([]grid.Dir{grid.Up, grid.Down, grid.Left, grid.Right})
	tiletest.OK(t, err)
	tiletest.Equal(t, "JSON", `["up","down","left","right"]`, string(data))
	var dirs []grid.Dir
	tiletest.OK(t, json.Unmarshal([]byte(`["UP","right"]`), &dirs))
	tiletest.Equal(t, "read", []grid.Dir{grid.Up, grid.Right}, dirs)
	tiletest.Refused(t, dirs[0].UnmarshalText([]byte("north")), grid.ErrSyntax, "north")
	_, err = grid.Dir(4).MarshalText()
	tiletest.Fails(t, err, "Dir(4)")
}

func TestJSON(t *testing.T) {
	g, _ := grid.FromRows([][]uint8{{1, 2}, {3, 4}})
	data, err := json.Marshal(struct {
		Pointer     *grid.Grid[uint8]
		Value, Zero grid.Grid[uint8]
		Move        grid.Move
	}{Pointer: g, Value: *g})
	tiletest.OK(t, err)
	tiletest.Equal(t, "JSON", `{"Pointer":[[1,2],[3,4]],"Value":[[1,2],[3,4]],"Zero":null,`+
		`"Move":{"from":{"row":0,"col":0},"to":{"row":0,"col":0}}}`, string(data))

	var read grid.Grid[uint8]
	tiletest.OK(t, json.Unmarshal([]byte(" [ [1, 2],\n [3, 4] ]"), &read))
	tiletest.OK(t, json.Unmarshal([]byte("null"), &read))
	for text, want := range map[string]error{
		`[]`: grid.ErrSize, `[[1],[2,3]]`: grid.ErrSize, `[[1],"AQ=="]`: grid.ErrSyntax, `{}`: grid.ErrSyntax,
		`[[256]]`: grid.ErrSyntax, `[[1]`: grid.ErrSyntax,
		"[[" + strings.Repeat("1,", grid.MaxSide) + "1]]": grid.ErrSize,
		"[[1]]" + strings.Repeat(" ", grid.MaxText):       grid.ErrSize,
	} {
		tiletest.Refused(t, read.UnmarshalJSON([]byte(text)), want)
	}
	tiletest.SameBoard(t, "read", g, &read)
}
