package match3

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// savedExtra is what a save holds of a position besides its tiles.
type savedExtra struct {
	Tiles     []int            `json:"tiles,omitempty"`     // left to clear, for each quota
	Crates    int              `json:"crates,omitzero"`     // left to break
	LocksLeft int              `json:"locks_left,omitzero"` // layers left to remove
	Jelly     string           `json:"jelly,omitzero"`      // one of jellyDigits for each cell in reading order
	Locks     []string         `json:"locks,omitempty" codec:"rows"`
	Tags      []string         `json:"tags,omitempty" codec:"rows"`
	Floors    []string         `json:"floors,omitempty" codec:"rows"`
	Counts    map[string]int32 `json:"counts,omitempty"`
	Replaced  []string         `json:"replaced,omitempty"` // the standard mechanics that a Kit replaces
}

// jellyDigits has the character for each number of layers.
const jellyDigits = ".x23456789"

func (l *level) Save(s *state) (engine.Saved, error) {
	b := &s.board
	e := savedExtra{Crates: s.crates, LocksLeft: s.locks, Replaced: l.replaced}
	for _, q := range l.Goals.Tiles {
		e.Tiles = append(e.Tiles, int(s.quotas[q.Color]))
	}
	if len(l.Jelly) > 0 || b.jellyLayers > 0 {
		e.Jelly = string(gridOf(b, func(c Cell) byte { return jellyDigits[c.Jelly] }).Cells())
	}
	if len(l.Floors) > 0 {
		e.Floors = floorLayer.save(b, func(c Cell) uint8 { return c.Floor })
	}
	if l.graph == nil {
		return engine.SaveBoard(b.Clone(), e)
	}
	e.Locks = lockLayer.save(b, func(c Cell) uint8 { return c.Lock })
	e.Tags = tagLayer.save(b, func(c Cell) uint8 { return c.Tag })
	e.Counts = map[string]int32{}
	for name, n := range l.counts.all(s) {
		e.Counts[name] = int32(n)
	}
	return engine.SaveBoard(b.Clone(), e)
}

var errProgress = errors.New("its progress does not fit the goals")

// Load refuses a position that the level cannot hold. It also refuses one that
// leaves more of a goal to do than there was at the start.
func (l *level) Load(p *position, saved engine.Saved) error {
	var (
		tiles Board
		e     savedExtra
	)
	if err := engine.LoadBoard(l.frame, saved, &tiles, &e); err != nil {
		return err
	}
	if len(e.Replaced) > 0 && !slices.Equal(e.Replaced, l.replaced) {
		return fmt.Errorf("a Kit replaced the standard mechanics %.200s in this game: open the save with that Kit", engine.List(e.Replaced))
	}
	if l.graph == nil && len(e.Locks)+len(e.Tags)+len(e.Counts) > 0 {
		return errors.New("it has locks, tags or counts, and its level has none")
	}
	if len(l.Floors) == 0 && len(e.Floors) > 0 {
		return errors.New("it has floors, and its level has none")
	}
	cells, err := l.loadCells(&tiles, e)
	if err != nil {
		return err
	}
	s := &p.State
	s.board, s.crates, s.locks = l.workingBoardOf(cells), e.Crates, e.LocksLeft
	if e.Crates < 0 || e.Crates > l.Goals.Crates || e.LocksLeft < 0 || e.LocksLeft > l.Goals.Locks || len(e.Tiles) != len(l.Goals.Tiles) {
		return errProgress
	}
	for i, q := range l.Goals.Tiles {
		if e.Tiles[i] < 0 || e.Tiles[i] > q.Count {
			return errProgress
		}
		s.quotas[q.Color] = int32(e.Tiles[i])
	}
	s.standardCounts = make([]int32, len(l.counts.standard))
	for _, name := range slices.Sorted(maps.Keys(e.Counts)) {
		if !l.counts.add(s, name, int(e.Counts[name])) {
			return fmt.Errorf("a game cannot hold the count %.70q", name)
		}
	}
	return nil
}

func (l *level) loadCells(tiles *Board, e savedExtra) (*grid.Grid[Cell], error) {
	jelly, jellyErr := l.loadJelly(e.Jelly)
	locks, locksErr := lockLayer.read(e.Locks, l.Rows, l.Cols)
	tags, tagsErr := tagLayer.read(e.Tags, l.Rows, l.Cols)
	floors, floorsErr := floorLayer.read(e.Floors, l.Rows, l.Cols)
	if err := cmp.Or(jellyErr, locksErr, tagsErr, floorsErr, l.checkLargePieces(tiles)); err != nil {
		return nil, err
	}
	cells := combineLayers(tiles, jelly, locks, tags, floors)
	for p, c := range cells.All() {
		switch {
		case l.version == 1 && !c.Tile.isClassic():
			return nil, fmt.Errorf("the level has no %q, as at %v", c.Tile, p)
		case l.graph == nil && len(l.Floors) == 0:
		case (c.Tile == Hole) != (l.frame.Board.At(p) == Hole):
			return nil, fmt.Errorf("the holes differ from the layout's at %v", p)
		case c != c.normalized():
			return nil, l.checkCell(p, c)
		}
	}
	return cells, nil
}

func (l *level) loadJelly(text string) (*grid.Grid[uint8], error) {
	jelly, start := grid.New[uint8](l.Rows, l.Cols), &l.opening.board
	if text == "" && len(l.Jelly) == 0 {
		return jelly, nil
	}
	if len(text) != l.Rows*l.Cols || len(start.jelly) == 0 {
		return nil, errProgress
	}
	for p := range jelly.All() {
		layers := strings.IndexByte(jellyDigits, text[jelly.Index(p)])
		if layers < 0 || layers > int(start.cellAt(p).Jelly) && !l.hasMechanics() {
			return nil, errProgress
		}
		jelly.Set(p, uint8(layers))
	}
	return jelly, nil
}
