package bot

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// exitDistances returns how many cells a piece has to fall from each cell to reach an
// exit. It walks backward from the exits, up the columns and through the portals. A cell
// that the walk does not reach gets a larger distance than all the others.
func exitDistances(rows, cols int, exits []grid.Pos, portals []grid.Move) *grid.Grid[int] {
	distances, reached := grid.New[int](rows, cols), grid.New[bool](rows, cols)
	steps := 0
	for cells := exits; len(cells) > 0; steps++ {
		var previous []grid.Pos
		for _, p := range cells {
			if !reached.Contains(p) || reached.At(p) {
				continue
			}
			reached.Set(p, true)
			distances.Set(p, steps)
			if i := slices.IndexFunc(portals, func(m grid.Move) bool { return m.To == p }); i >= 0 {
				previous = append(previous, portals[i].From)
			} else {
				previous = append(previous, p.Step(grid.Up))
			}
		}
		cells = previous
	}
	for p, ok := range reached.All() {
		if !ok {
			distances.Set(p, steps)
		}
	}
	return distances
}
