package match3ref

import (
	"encoding/json"
	"fmt"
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
	drops := map[string]*[]int{} // for each set of params, the moves in which a piece has entered
	for _, e := range entries {
		m, ok := own[e.Name]
		if !ok {
			m = standard(cfg, e, drops)
		}
		m.Name = e.Name
		all = append(all, m)
	}
	return all
}

// standard returns a standard mechanic. That of a gift has done its work.
func standard(cfg match3.Config, e match3.MechanicConfig, drops map[string]*[]int) Mechanic {
	var params struct {
		Piece, From  string
		First        []string
		Table        []entry
		Every, Total int
		Cells        []grid.Pos
	}
	_ = json.Unmarshal(e.Params, &params) // which may be empty
	piece, _ := cfg.Piece(params.Piece)
	from, _ := cfg.Piece(params.From)
	same := fmt.Sprint(piece, max(params.Every, 1), params.Total)
	if drops[same] == nil {
		drops[same] = new([]int)
	}
	return map[string]Mechanic{
		"spread":    {Rest: func(t Turn) { spread(t, piece, from) }},
		"spawn":     spawn(cfg, params.Cells, params.First, params.Table),
		"carpet":    {Make: carpetMatch, Hit: carpetBlast},
		"drop":      drop(piece, max(params.Every, 1), params.Total, drops[same]),
		"conveyor":  {Rest: func(t Turn) { convey(t, params.Cells) }},
		"countdown": {Rest: countdown},
		"finale":    {Win: func(t Turn) { finale(t, cfg) }},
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

func spread(t Turn, piece, from match3.Tile) {
	kind, _ := piece.Piece()
	fromKind, _ := from.Piece()
	cells := where(t, func(p grid.Pos, c match3.Cell) bool {
		return plain(p, c) && slices.ContainsFunc([]grid.Dir{grid.Up, grid.Down, grid.Left, grid.Right}, func(d grid.Dir) bool {
			k, _ := t.Cell(p.Step(d)).Tile.Piece()
			return k == kind || k != 0 && k == fromKind
		})
	})
	if t.Result().Pieces[kind] == 0 && len(cells) > 0 {
		p := cells[t.Rand().IntN(len(cells))]
		t.Set(p, match3.Cell{Tile: piece, Jelly: t.Cell(p).Jelly})
	}
}

func drop(piece match3.Tile, every, total int, moves *[]int) Mechanic {
	sent := 0
	return Mechanic{Enter: func(t Turn, _ grid.Pos, drawn match3.Cell) match3.Cell {
		_, isMove := t.Move()
		n := t.MovesPlayed()
		if isMove && n%every == 0 && drawn.Tile.Movable() && !slices.Contains(*moves, n) && (total == 0 || sent < total) {
			*moves, sent = append(*moves, n), sent+1
			return match3.Cell{Tile: piece}
		}
		return drawn
	}}
}

// An entry is an entry of a spawn's table.
type entry struct {
	Tile               string
	Weight, Max, Total int
	Tag                uint8
}

func spawn(cfg match3.Config, cells []grid.Pos, first []string, table []entry) Mechanic {
	sent := make([]int, len(table))
	return Mechanic{Enter: func(t Turn, source grid.Pos, drawn match3.Cell) match3.Cell {
		if !plain(source, drawn) || drawn.Tag > 0 || len(cells) > 0 && !slices.Contains(cells, source) {
			return drawn
		}
		if len(first) > 0 {
			token := first[0]
			first = first[1:]
			return match3.Cell{Tile: TokenTile(cfg, token, drawn.Tile.Color)}
		}
		cellOf := func(e entry) match3.Cell {
			return match3.Cell{Tile: TokenTile(cfg, e.Tile, drawn.Tile.Color), Tag: e.Tag}
		}
		atMax := func(e entry) bool {
			return e.Max > 0 && len(where(t, func(p grid.Pos, c match3.Cell) bool { return p != source && alike(cellOf(e), c) })) >= e.Max
		}
		for _, second := range []bool{false, true} {
			var tickets []int // each entry, as often as its weight says
			for i, e := range table {
				if (e.Total == 0 || sent[i] < e.Total) && (!second || !atMax(e)) {
					tickets = append(tickets, slices.Repeat([]int{i}, max(e.Weight, 1))...)
				}
			}
			if len(tickets) == 0 {
				break
			}
			if i := tickets[t.Rand().IntN(len(tickets))]; !atMax(table[i]) {
				sent[i]++
				return cellOf(table[i])
			}
		}
		return drawn
	}}
}

// alike reports whether c counts toward the max of an entry that gives the cell sent.
func alike(sent, c match3.Cell) bool {
	sentKind, _ := sent.Tile.Piece()
	kind, _ := c.Tile.Piece()
	switch {
	case sent.Tag > 0:
		return c.Tag > 0
	case sent.Tile.Kind() == match3.KindPlain:
		return c.Tile.Color() == sent.Tile.Color()
	}
	return c.Tile.Kind() == sent.Tile.Kind() && kind == sentKind
}

func cover(t Turn, p grid.Pos) {
	if t.Cell(p).Floor != 1 {
		t.SetFloor(p, 1)
		t.Add("carpet", 1)
	}
}

func carpetMatch(t Turn, m match3.Match, made match3.Cell) match3.Cell {
	if slices.ContainsFunc(m.Cells, func(p grid.Pos) bool { return t.Cell(p).Floor == 1 }) {
		for _, p := range m.Cells {
			cover(t, p)
		}
	}
	return made
}

func carpetBlast(t Turn, h match3.Hit) {
	bySpecial := slices.Contains([]match3.Cause{
		match3.CauseRow, match3.CauseColumn, match3.CauseBomb, match3.CauseRainbow, match3.CauseCombo, match3.CauseFlyer,
	}, h.Cause)
	if c := t.Cell(h.Pos); bySpecial && t.Cell(h.By).Floor == 1 && h.Tile.Movable() && c.Lock == 0 {
		cover(t, h.Pos)
	}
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

func finale(t Turn, cfg match3.Config) {
	for n := 0; n < t.MovesLeft().Count() && t.MovesLeft() != tilekit.Unlimited && where(t, plain) != nil; n++ {
		cells := where(t, plain)
		p := cells[t.Rand().IntN(len(cells))]
		c := t.Cell(p)
		c.Tile = TokenTile(cfg, []string{"-", "|"}[n%2], c.Tile.Color)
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
