package grid_test

import (
	"fmt"

	"github.com/tilekit/tilekit/grid"
)

// A move of SameGame: a group goes, the tiles fall, and the columns close up.
func ExamplePack() {
	g, _ := grid.FromRows([][]int{
		{2, 1, 3},
		{1, 1, 2},
	})
	for _, p := range grid.AppendRegion(nil, g, grid.Pos{Row: 1, Col: 1}) {
		g.Set(p, 0)
	}
	var fell, closed []grid.Move
	grid.Pack(g, grid.Down, &fell)
	grid.PackLines(g, grid.Left, &closed)
	fmt.Println(g)
	fmt.Println(fell, closed)
	// Output:
	// 0 3 0
	// 2 2 0
	// [(0,0)-(1,0)] [(0,2)-(0,1) (1,2)-(1,1)]
}

func ExamplePackAround() {
	g, _ := grid.FromRows([][]int{{0, 1, -1, 0, 2, 3}})
	grid.PackAround(g, grid.Left, -1, nil)
	fmt.Println(g)
	// Output: 1 0 -1 2 3 0
}

func ExampleAppendRegion() {
	g, _ := grid.FromRows([][]string{
		{"grass", "grass", "bush"},
		{"bush", "grass", "tree"},
		{"grass", "tree", "tree"},
	})
	fmt.Println(grid.AppendRegion(nil, g, grid.Pos{}))
	// Output: [(0,0) (0,1) (1,1)]
}

// Would a bush in the empty cell make a group of three?
func ExampleAppendRegionFunc() {
	g, _ := grid.FromRows([][]string{{"bush", "", "bush", "tree"}})
	fmt.Println(grid.AppendRegionFunc(nil, g, grid.Pos{Col: 1}, func(t string) bool { return t == "bush" }))
	// Output: [(0,1) (0,0) (0,2)]
}
