package grid

// Ints returns a copy of g as rows of numbers, for a program that keeps its board
// as a [][]int. It is the reverse of FromInts in match3, link and merge.
func Ints[T ~uint8 | ~uint32 | ~int](g *Grid[T]) [][]int {
	rows := make([][]int, g.rows)
	for r := range rows {
		rows[r] = make([]int, g.cols)
		for c := range rows[r] {
			rows[r][c] = int(g.cells[r*g.cols+c])
		}
	}
	return rows
}
