package match3

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// newDrop makes the mechanic that sends a piece onto the board every few moves.
func newDrop(l mechanicSetup, params []byte) (Mechanic, mechanicEffects, error) {
	var p struct {
		Piece string `json:"piece"`
		Every int32  `json:"every,omitzero"`
		Total int32  `json:"total,omitzero"`
	}
	if err := codec.Unmarshal(params, &p); err != nil {
		return badParams(err)
	}
	piece, err := l.pieceParam("piece", p.Piece)
	switch {
	case err != nil:
		return badParams(err)
	case !l.pieceOf(piece).Falls:
		return badParams(fmt.Errorf("piece: %q does not fall", p.Piece))
	case p.Every < 0 || p.Total < 0:
		return badParams(fmt.Errorf("every is %d and total is %d, but neither can be negative", p.Every, p.Total))
	}
	every, total := int(cmp.Or(p.Every, 1)), int(cmp.Or(p.Total, unbounded))
	// Saves hold these two counts, so their names must never change. Drops with the same
	// params share lastMove, so each begins when the one before has reached its total.
	name := fmt.Sprintf("drop %s %d %d", p.Piece, every, p.Total)
	entered, lastMove, before := name, name+" move", int32(0)
	for n := 2; slices.Contains(l.counts.standard, entered); n++ {
		entered, before = fmt.Sprintf("%s #%d", name, n), saturatingAdd(before, total)
	}
	effects := mechanicEffects{
		additions: []addition{{token: token{tile: piece}, total: total, every: every, after: int(before)}},
		counts:    []string{entered, lastMove},
		replaces:  dropReplaces,
	}
	return Mechanic{Enter: func(t *Turn, _ grid.Pos, drawn Cell) Cell {
		_, isMove := t.Move()
		move := t.MovesPlayed()
		if !isMove || move%every != 0 || !dropReplaces(drawn) || t.Count(lastMove) == move || t.Count(entered) >= total {
			return drawn
		}
		t.Add(entered, 1)
		t.Add(lastMove, move-t.Count(lastMove))
		return Cell{Tile: piece}
	}}, effects, nil
}

// dropReplaces and spawnReplaces report whether the mechanic may replace a new tile.
func dropReplaces(c Cell) bool  { return c.Tile.Movable() }
func spawnReplaces(c Cell) bool { return c.isUnlockedPlain() && c.Tag == 0 }

// A spawner is the mechanic "spawn", which chooses the new tiles of some sources.
type spawner struct {
	sources   []grid.Pos // nil for all
	first     []token
	firstSent string // the name of the count of first's tokens that have entered
	table     []spawnEntry
}

// A spawnEntry is an entry of a spawner's table.
type spawnEntry struct {
	token
	tag                uint8
	weight, max, total int
	sent               string // with a total, the name of the count of those that have entered
}

type spawnEntryParams struct {
	Tile   string `json:"tile"`
	Weight *int32 `json:"weight,omitzero"`
	Tag    int32  `json:"tag,omitzero"`
	Max    int32  `json:"max,omitzero"`
	Total  int32  `json:"total,omitzero"`
}

// maxWeight keeps the sum of a table's weights within an int32.
const maxWeight = 1_000_000

func newSpawn(l mechanicSetup, params []byte) (Mechanic, mechanicEffects, error) {
	var p struct {
		Cells []grid.Pos         `json:"cells,omitempty"`
		First []string           `json:"first,omitempty"`
		Table []spawnEntryParams `json:"table,omitempty"`
	}
	if err := codec.Unmarshal(params, &p); err != nil {
		return badParams(err)
	}
	switch {
	case len(p.First)+len(p.Table) == 0:
		return badParams(errors.New(`it needs "first" or "table"`))
	case len(p.Table) > maxTokens:
		return badParams(fmt.Errorf("table has %d items, but at most %d are allowed", len(p.Table), maxTokens))
	}
	sources := l.fallGraph().Sources()
	if err := checkCellsParam(p.Cells, func(cell grid.Pos) error {
		if !slices.Contains(sources, cell) {
			return fmt.Errorf(`%v is no source: mark it in the layer "sources"`, cell)
		}
		return nil
	}); err != nil {
		return badParams(err)
	}

	// Saves hold the counts, so their names must never change.
	prefix := fmt.Sprint("spawn ", l.index)
	s := &spawner{sources: append([]grid.Pos(nil), p.Cells...), firstSent: prefix + " first"}
	effects := mechanicEffects{counts: []string{s.firstSent}, needsVersion3: true, replaces: spawnReplaces}
	for i, text := range p.First {
		k, err := l.parseFallingToken(text)
		if err != nil {
			return badParams(fmt.Errorf("first[%d]: %w", i, err))
		}
		s.first = append(s.first, k)
		effects.additions = append(effects.additions, addition{token: k, total: 1, sources: s.sources})
	}
	for i, entry := range p.Table {
		e, err := l.resolveSpawnEntry(entry)
		if err != nil {
			return badParams(fmt.Errorf("table[%d].%w", i, err))
		}
		if e.total > 0 {
			e.sent = fmt.Sprint(prefix, " table ", i)
			effects.counts = append(effects.counts, e.sent)
		}
		s.table = append(s.table, e)
		effects.additions = append(effects.additions, addition{token: e.token, tag: e.tag, total: cmp.Or(e.total, unbounded), sources: s.sources})
	}
	return Mechanic{Enter: s.enter}, effects, nil
}

// parseFallingToken reads a token that can enter at a source.
func (l mechanicSetup) parseFallingToken(text string) (token, error) {
	k, err := l.parseToken(text)
	if err == nil && !k.tile.Movable() && !l.pieceOf(k.tile).Falls {
		err = fmt.Errorf("%q cannot fall, so it cannot enter at a source", text)
	}
	return k, err
}

func (l mechanicSetup) resolveSpawnEntry(p spawnEntryParams) (spawnEntry, error) {
	k, err := l.parseFallingToken(p.Tile)
	e := spawnEntry{token: k, tag: uint8(p.Tag), weight: 1, max: int(p.Max), total: int(p.Total)}
	if p.Weight != nil {
		e.weight = int(*p.Weight)
	}
	switch {
	case err != nil:
		return e, fmt.Errorf("tile: %w", err)
	case e.weight < 1 || e.weight > maxWeight:
		return e, fmt.Errorf("weight is %d, but must be from 1 to %d", e.weight, maxWeight)
	case int32(e.tag) != p.Tag:
		return e, fmt.Errorf("tag is %d, but must be from 0 to 255", p.Tag)
	case e.max < 0:
		return e, fmt.Errorf("max is %d, but cannot be negative", e.max)
	case e.total < 0:
		return e, fmt.Errorf("total is %d, but cannot be negative", e.total)
	}
	return e, nil
}

func (s *spawner) enter(t *Turn, source grid.Pos, drawn Cell) Cell {
	if !spawnReplaces(drawn) || s.sources != nil && !slices.Contains(s.sources, source) {
		return drawn
	}
	color := drawn.Tile.Color()
	if len(s.first) > 0 {
		if n := t.Count(s.firstSent); n >= 0 && n < len(s.first) {
			t.Add(s.firstSent, 1)
			return Cell{Tile: s.first[n].withColor(color)}
		}
	}
	// If the first draw picks an entry that is at its max, a second draw leaves out all such
	// entries. The chances are the same as in one draw that leaves them out.
	e := s.draw(t, func(*spawnEntry) bool { return true })
	if e != nil && e.max > 0 {
		onBoard := t.countTiles(source)
		hasRoom := func(e *spawnEntry) bool { return e.max == 0 || onBoard.countLike(e.cell(color)) < e.max }
		if !hasRoom(e) {
			e = s.draw(t, hasRoom)
		}
	}
	if e == nil {
		return drawn
	}
	if e.total > 0 {
		t.Add(e.sent, 1)
	}
	return e.cell(color)
}

func (e *spawnEntry) cell(color int) Cell { return Cell{Tile: e.withColor(color), Tag: e.tag} }

// draw picks, by weight, one of the allowed entries that have not reached their total.
// It returns nil if there is none.
func (s *spawner) draw(t *Turn, allowed func(*spawnEntry) bool) *spawnEntry {
	var sums [maxTokens]int32 // the weights up to and including each entry
	sum := int32(0)
	for i := range s.table {
		if e := &s.table[i]; (e.total == 0 || t.Count(e.sent) < e.total) && allowed(e) {
			sum += int32(e.weight)
		}
		sums[i] = sum
	}
	if sum == 0 {
		return nil
	}
	i, _ := slices.BinarySearch(sums[:len(s.table)], int32(t.Rand().IntN(int(sum)))+1)
	return &s.table[i]
}
