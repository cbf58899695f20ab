package match3

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/internal/layout"
)

// A layerFormat describes a layer: a key of a level that gives each cell a number, as
// board text. An "x" is 1 and a "." is 0.
type layerFormat struct {
	key   string
	most  uint8
	marks bool // if no number is above 1, it is written with "x"
}

var (
	jellyLayer  = layerFormat{"jelly", maxLayers, true}
	lockLayer   = layerFormat{"locks", maxLayers, false}
	tagLayer    = layerFormat{"tags", 255, false}
	floorLayer  = layerFormat{"floors", 255, false}
	exitLayer   = layerFormat{"exits", 1, true}
	sourceLayer = layerFormat{"sources", 1, true}
)

func (f layerFormat) parse(token string) (uint8, error) {
	switch token {
	case "x", "X":
		return 1, nil
	case "", ".", "0":
		return 0, nil
	}
	if n, err := strconv.ParseUint(token, 10, 8); err == nil && token[0] != '0' && n <= uint64(f.most) {
		return uint8(n), nil
	}
	if f.most == 1 {
		return 0, errors.New(`want "x" or "."`)
	}
	return 0, fmt.Errorf(`want "x", "." or a number up to %d`, f.most)
}

// read returns the number of each cell. Without any text, they are all 0.
func (f layerFormat) read(text []string, rows, cols int) (*grid.Grid[uint8], error) {
	if len(text) == 0 {
		return grid.New[uint8](rows, cols), nil
	}
	g, err := layout.Grid(maxSide, text, f.parse)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", f.key, err)
	case g.Rows() != rows || g.Cols() != cols:
		return nil, fmt.Errorf("the size of the %s is %dx%d, but that of the board is %dx%d", f.key, g.Rows(), g.Cols(), rows, cols)
	}
	return g, nil
}

// write returns a layer as rows, with one space between cells.
func (f layerFormat) write(g *grid.Grid[uint8]) []string {
	marks := f.marks && slices.Max(g.Cells()) <= 1
	tokens := grid.New[string](g.Rows(), g.Cols())
	for p, n := range g.All() {
		switch {
		case n == 0:
			tokens.Set(p, ".")
		case marks:
			tokens.Set(p, "x")
		default:
			tokens.Set(p, strconv.Itoa(int(n)))
		}
	}
	return layout.Layout[string]{Board: tokens}.Rows()
}

// save returns one part of a board's cells as a layer, or nil if it is 0 everywhere.
func (f layerFormat) save(b *workingBoard, part func(Cell) uint8) []string {
	g := gridOf(b, part)
	if slices.Max(g.Cells()) == 0 {
		return nil
	}
	return f.write(g)
}

// resolveLayer reads a layer of the config, and replaces its text with what write gives.
func (l *boardRules) resolveLayer(f layerFormat, text *[]string) (*grid.Grid[uint8], error) {
	g, err := f.read(*text, l.Rows, l.Cols)
	if err != nil {
		return nil, engine.Invalid("%w", err)
	}
	if len(*text) > 0 {
		*text = f.write(g)
	}
	return g, nil
}

// resolveLayers returns the cells before the deal. Colour 1 stands in for a tile
// that is yet to be dealt.
func (l *boardRules) resolveLayers() (*grid.Grid[Cell], error) {
	jelly, jellyErr := l.resolveLayer(jellyLayer, &l.Jelly)
	locks, locksErr := l.resolveLayer(lockLayer, &l.Locks)
	tags, tagsErr := l.resolveLayer(tagLayer, &l.Tags)
	floors, floorsErr := l.resolveLayer(floorLayer, &l.Floors)
	if err := cmp.Or(jellyErr, locksErr, tagsErr, floorsErr); err != nil {
		return nil, err
	}
	tiles := l.frame.Board.Clone()
	for _, i := range l.frame.Open {
		tiles.Cells()[i] = 1
	}
	cells := combineLayers(tiles, jelly, locks, tags, floors)
	for p, c := range cells.All() {
		if err := l.checkCell(p, c); err != nil {
			return nil, engine.Invalid("%w", err)
		}
	}
	return cells, nil
}

// combineLayers returns the cells that a board and its layers describe.
func combineLayers(tiles *Board, jelly, locks, tags, floors *grid.Grid[uint8]) *grid.Grid[Cell] {
	cells := grid.New[Cell](tiles.Rows(), tiles.Cols())
	for p, t := range tiles.All() {
		cells.Set(p, Cell{Tile: t, Jelly: jelly.At(p), Lock: locks.At(p), Tag: tags.At(p), Floor: floors.At(p)})
	}
	return cells
}

// checkCell refuses jelly, a lock, a tag or a floor that the cell's tile cannot have.
func (l *boardRules) checkCell(p grid.Pos, c Cell) error {
	switch tidy := c.normalized(); {
	case c.Jelly != tidy.Jelly:
		return fmt.Errorf("jelly: the jelly at %v is under a %v", p, c.Tile.Kind())
	case c.Lock != tidy.Lock:
		return fmt.Errorf("locks: the lock at %v is on %q, which is no coloured tile", p, l.tileText(c.Tile))
	case c.Tag != tidy.Tag:
		return fmt.Errorf("tags: the tag at %v is on %q, which is no tile, crate or piece", p, c.Tile)
	case c.Floor != tidy.Floor:
		return fmt.Errorf("floors: the floor at %v is under a hole", p)
	}
	return nil
}
