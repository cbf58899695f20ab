package grid_test

import (
	"fmt"

	"github.com/tilekit/tilekit/grid"
)

func ExampleParseWarnings() {
	cell := func(token string) (string, error) { return token, nil }
	fmt.Println(grid.ParseWarnings("a,b\nb,a", cell))
	fmt.Println(grid.ParseWarnings("a,b,\nb,a,", cell))
	// Output:
	// []
	// [a separator ends every row, and is read as a column of empty cells: delete it, or write "." in those cells]
}
