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

// An overlay is a key of a level that gives each cell a number, as board text.
// An "x" is 1 and a "." is 0.
type overlay struct {
	key   string
	most  uint8
	marks bool // if no number is above 1, it is written with "x"
}

var (
	jellyLayer  = overlay{"jelly", maxLayers, true}
	lockLayer   = overlay{"locks", maxLayers, false}
	tagLayer    = overlay{"tags", 255, false}
	exitLayer   = overlay{"exits", 1, true}
	sourceLayer = overlay{"sources", 1, true}
)

func (o overlay) parse(token string) (uint8, error) {
	switch token {
	case "x", "X":
		return 1, nil
	case "", ".", "0":
		return 0, nil
	}
	if n, err := strconv.ParseUint(token, 10, 8); err == nil && token[0] != '0' && n <= uint64(o.most) {
		return uint8(n), nil
	}
	if o.most == 1 {
		return 0, errors.New(`want "x" or "."`)
	}
	return 0, fmt.Errorf(`want "x", "." or a number up to %d`, o.most)
}

// read returns the numbers of a board's cells, which are all 0 if there is no text.
func (o overlay) read(text []string, rows, cols int) (*grid.Grid[uint8], error) {
	if len(text) == 0 {
		return grid.New[uint8](rows, cols), nil
	}
	g, err := layout.Grid(maxSide, text, o.parse)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", o.key, err)
	case g.Rows() != rows || g.Cols() != cols:
		return nil, fmt.Errorf("the size of the %s is %dx%d, but that of the board is %dx%d", o.key, g.Rows(), g.Cols(), rows, cols)
	}
	return g, nil
}

// write returns the plain text of a layer.
func (o overlay) write(g *grid.Grid[uint8]) []string {
	marks := o.marks && slices.Max(g.Cells()) <= 1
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

// resolveLayer reads a layer of the config, and rewrites it plainly.
func (l *level) resolveLayer(o overlay, text *[]string) (*grid.Grid[uint8], error) {
	g, err := o.read(*text, l.Rows, l.Cols)
	if err != nil {
		return nil, engine.Invalid("%w", err)
	}
	if len(*text) > 0 {
		*text = o.write(g)
	}
	return g, nil
}

// resolveLayers returns the cells before the deal. Colour 1 stands in for a tile
// that is yet to be dealt.
func (l *level) resolveLayers() (*grid.Grid[Cell], error) {
	jelly, jellyErr := l.resolveLayer(jellyLayer, &l.Jelly)
	locks, locksErr := l.resolveLayer(lockLayer, &l.Locks)
	tags, tagsErr := l.resolveLayer(tagLayer, &l.Tags)
	if err := cmp.Or(jellyErr, locksErr, tagsErr); err != nil {
		return nil, err
	}
	tiles := l.frame.Board.Clone()
	for _, i := range l.frame.Open {
		tiles.Cells()[i] = 1
	}
	cells := stack(tiles, jelly, locks, tags)
	for p, c := range cells.All() {
		if err := l.checkCell(p, c); err != nil {
			return nil, engine.Invalid("%w", err)
		}
	}
	return cells, nil
}

// stack joins a board and its layers.
func stack(tiles *Board, jelly, locks, tags *grid.Grid[uint8]) *grid.Grid[Cell] {
	cells := grid.New[Cell](tiles.Rows(), tiles.Cols())
	for p, t := range tiles.All() {
		cells.Set(p, Cell{t, jelly.At(p), locks.At(p), tags.At(p)})
	}
	return cells
}

// checkCell refuses a cell that has what its tile cannot.
func (l *level) checkCell(p grid.Pos, c Cell) error {
	switch tidy := c.tidy(); {
	case c.Jelly != tidy.Jelly:
		return fmt.Errorf("jelly: the jelly at %v is under a %v", p, c.Tile.Kind())
	case c.Lock != tidy.Lock:
		return fmt.Errorf("locks: the lock at %v is on %q, which is no coloured tile", p, l.text(c.Tile))
	case c.Tag != tidy.Tag:
		return fmt.Errorf("tags: the tag at %v is on %q, which is no tile, crate or piece", p, c.Tile)
	}
	return nil
}
