package match3ref

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// mechanicsOf returns the mechanics of a valid config.
func mechanicsOf(cfg match3.Config, own map[string]Mechanic) (all []Mechanic) {
	entries := cfg.Mechanics
	for _, name := range slices.Sorted(maps.Keys(cfg.Boosters)) {
		if !slices.ContainsFunc(entries, func(e match3.MechanicConfig) bool { return e.Name == name }) {
			entries = append(entries, match3.MechanicConfig{Name: name})
		}
	}
	for _, e := range entries {
		m, ok := own[e.Name]
		if !ok {
			m = standard(cfg, e)
		}
		m.Name = e.Name
		all = append(all, m)
	}
	return all
}

// standard returns a standard mechanic. That of a gift has done its work.
func standard(cfg match3.Config, e match3.MechanicConfig) Mechanic {
	var params struct {
		Piece        string
		Every, Total int
		Cells        []grid.Pos
	}
	_ = json.Unmarshal(e.Params, &params) // which may be empty
	piece, _ := cfg.Piece(params.Piece)
	return map[string]Mechanic{
		"spread":    {Rest: func(t Turn) { spread(t, piece) }},
		"drop":      drop(piece, max(params.Every, 1), params.Total),
		"conveyor":  {Rest: func(t Turn) { convey(t, params.Cells) }},
		"countdown": {Rest: countdown},
		"finale":    {Win: finale},
		"swap":      {Use: swap},
	}[e.Name]
}

// where returns the cells that pass a test, in reading order.
func where(t Turn, test func(grid.Pos, match3.Cell) bool) (cells []grid.Pos) {
	for i := range t.Rows() * t.Cols() {
		if p := pos(i/t.Cols(), i%t.Cols()); test(p, t.Cell(p)) {
			cells = append(cells, p)
		}
	}
	return cells
}

func plain(_ grid.Pos, c match3.Cell) bool { return c.Tile.Kind() == match3.KindPlain && c.Lock == 0 }

func spread(t Turn, piece match3.Tile) {
	kind, _ := piece.Piece()
	cells := where(t, func(p grid.Pos, c match3.Cell) bool {
		return plain(p, c) && slices.ContainsFunc([]grid.Dir{grid.Up, grid.Down, grid.Left, grid.Right}, func(d grid.Dir) bool {
			k, _ := t.Cell(p.Step(d)).Tile.Piece()
			return k == kind
		})
	})
	if t.Result().Pieces[kind] == 0 && len(cells) > 0 {
		p := cells[t.Rand().IntN(len(cells))]
		t.Set(p, match3.Cell{Tile: piece, Jelly: t.Cell(p).Jelly})
	}
}

func drop(piece match3.Tile, every, total int) Mechanic {
	var moves []int // in which one has entered
	return Mechanic{Enter: func(t Turn, _ grid.Pos, drawn match3.Cell) match3.Cell {
		_, isMove := t.Move()
		n := t.MovesPlayed()
		if isMove && n%every == 0 && drawn.Tile.Movable() && !slices.Contains(moves, n) && (total == 0 || len(moves) < total) {
			moves = append(moves, n)
			return match3.Cell{Tile: piece}
		}
		return drawn
	}}
}

func convey(t Turn, loop []grid.Pos) {
	var moves []grid.Move
	for i, p := range loop {
		moves = append(moves, grid.Move{From: p, To: loop[(i+1)%len(loop)]})
	}
	t.Relocate(moves)
}

func countdown(t Turn) {
	for _, p := range where(t, func(_ grid.Pos, c match3.Cell) bool { return c.Tag > 0 }) {
		c := t.Cell(p)
		c.Tag--
		t.Set(p, c)
		if c.Tag == 0 {
			t.Lose()
		}
	}
}

func finale(t Turn) {
	for n := 0; n < t.MovesLeft().Count() && t.MovesLeft() != tilekit.Unlimited && where(t, plain) != nil; n++ {
		cells := where(t, plain)
		p := cells[t.Rand().IntN(len(cells))]
		c := t.Cell(p)
		c.Tile = []match3.Tile{match3.RowStripe(int(c.Tile)), match3.ColumnStripe(int(c.Tile))}[n%2]
		t.Set(p, c)
		t.Strike(p)
	}
}

func swap(t Turn, m grid.Move) error {
	switch {
	case !m.From.Adjacent(m.To):
		return match3.ErrNotAdjacent
	case t.Cell(m.From).Lock > 0 || t.Cell(m.To).Lock > 0:
		return match3.ErrLocked
	case !t.CanMove(m.From) || !t.CanMove(m.To):
		return match3.ErrNoTile
	}
	t.Relocate([]grid.Move{m, {From: m.To, To: m.From}})
	return nil
}
