package grid_test

import (
	"encoding/json"
	"fmt"
	"log"
	"strconv"

	"github.com/google/go-cmp/cmp"

	"github.com/tilekit/tilekit/grid"
)

func Example() {
	g := grid.New[int](2, 3)
	centre := grid.Pos{Row: 0, Col: 1}
	g.Set(centre, 100)
	for p := range g.Neighbors(centre) {
		g.Set(p, 1)
	}
	fmt.Println(g)
	// Output:
	// 1 100 1
	// 0   1 0
}

func ExampleParse() {
	g, err := grid.Parse("1, 2, 3 // commas, tabs or spaces\n4, 5, 60", strconv.Atoi)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g)

	_, err = grid.Parse("1 2\n3 4 5", strconv.Atoi)
	fmt.Println(err)
	// Output:
	// 1 2  3
	// 4 5 60
	// bad board text: line 2, column 3: "5" is one cell too many: line 1 has 2
}

// A Grid has unexported fields, so go-cmp has to be told how to compare it.
// To see which cells differ, give cmp.Diff the String of each grid.
func ExampleEqual_goCmp() {
	type level struct {
		Name  string
		Board *grid.Grid[int]
	}
	a := level{"first", grid.New[int](2, 2)}
	b := level{"first", grid.New[int](2, 2)}
	byCells := cmp.Comparer(grid.Equal[int])
	fmt.Println(cmp.Equal(a, b, byCells))

	b.Board.Set(grid.Pos{Row: 1, Col: 1}, 7)
	fmt.Println(cmp.Equal(a, b, byCells))
	// Output:
	// true
	// false
}

// A client keeps its sprites in a grid beside the board, and moves them as a
// report says.
func ExampleGrid_Relocate() {
	sprites, _ := grid.FromRows([][]string{{"cat", "dog", "owl"}})
	left, right := grid.Pos{Col: 0}, grid.Pos{Col: 2}
	sprites.Relocate([]grid.Move{{From: left, To: right}, {From: right, To: left}})
	fmt.Println(sprites)
	// Output: owl dog cat
}

func ExampleGrid_MarshalJSON() {
	g, _ := grid.FromRows([][]byte{{1, 2}, {3, 4}})
	data, _ := json.Marshal(g)
	fmt.Println(string(data))
	// Output: [[1,2],[3,4]]
}

func ExampleTap() {
	fmt.Println(grid.Tap(grid.Pos{Row: 1, Col: 2}))
	// Output: (1,2)-(1,2)
}

func ExampleInts() {
	g := grid.New[uint8](2, 3)
	g.Set(grid.Pos{Row: 1, Col: 2}, 7)
	fmt.Println(grid.Ints(g))
	// Output: [[0 0 0] [0 0 7]]
}
