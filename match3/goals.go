package match3

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/internal/layout"
)

// Goals are what a player has to do to win. A zero field asks for nothing.
type Goals struct {
	// Score is the points to reach, below 2⁵³.
	Score int64 `json:"score,omitzero"`
	// Tiles lists the tiles to clear, each colour once.
	Tiles []Quota `json:"tiles,omitempty"`
	// Crates is how many of the layout's crates to break altogether.
	Crates int `json:"crates,omitzero"`
	// Jelly is how many cells of jelly to clear. In a [Config] that has Jelly,
	// 0 means all of them.
	Jelly int `json:"jelly,omitzero"`
}

// A Quota is a number of tiles of one colour. Stripes and bombs count too.
type Quota struct {
	Color int `json:"color"`
	Count int `json:"count"`
}

// Goals returns what is left to do: the config's goals, in the same order, each
// counted down to 0 at the least.
func (g *Game) Goals() Goals { return g.core.Level().goalsLeft(g.core.Position()) }

// Jelly returns a grid of the board's size that is true where jelly is left.
func (g *Game) Jelly() *grid.Grid[bool] {
	p := g.core.Position()
	cells := grid.New[bool](p.State.board.Rows(), p.State.board.Cols())
	for i, c := range []byte(p.State.extra.Jelly) {
		cells.Cells()[i] = c == hasJelly
	}
	return cells
}

// extra is a position's progress toward the goals.
type extra struct {
	Tiles  []int  `json:"tiles,omitempty"` // left to clear, for each quota
	Crates int    `json:"crates,omitzero"` // left to break
	Jelly  string `json:"jelly,omitzero"`  // a jelly for each cell in reading order, or ""
}

// A jelly is a cell of a Config's Jelly.
type jelly byte

const hasJelly, noJelly = 'x', '.'

func (j jelly) String() string { return string(rune(j)) }

func parseJelly(token string) (jelly, error) {
	switch token {
	case "x", "X", "1":
		return hasJelly, nil
	case "", ".", "0":
		return noJelly, nil
	}
	return 0, errors.New(`want "x" or "."`)
}

func countJelly(rows ...string) (n int) {
	for _, row := range rows {
		n += strings.Count(row, string(hasJelly))
	}
	return n
}

// resolveJelly checks the jelly against the written board, and rewrites it plainly.
func (l *level) resolveJelly(b *Board) error {
	if len(l.Jelly) == 0 {
		return nil
	}
	cells, err := layout.Grid(boards.MaxSide, l.Jelly, parseJelly)
	if err != nil {
		return engine.Invalid("jelly: %w", err)
	}
	if cells.Rows() != b.Rows() || cells.Cols() != b.Cols() {
		return engine.Invalid("the jelly is %dx%d, but the board is %dx%d", cells.Rows(), cells.Cols(), b.Rows(), b.Cols())
	}
	for p, j := range cells.All() {
		if t := b.At(p); j == hasJelly && (t == Wall || t == Hole) {
			return engine.Invalid("the jelly at %v is under a %v", p, t.Kind())
		}
	}
	l.Jelly = layout.Layout[jelly]{Board: cells}.Rows()
	l.Goals.Jelly = cmp.Or(l.Goals.Jelly, countJelly(l.Jelly...))
	return nil
}

// checkGoals refuses goals that ask for more than the written board can give.
func (l *level) checkGoals(b *Board) error {
	var supply [MaxColors + 1]int // by colour
	crates := 0
	for _, t := range b.Cells() {
		supply[t.Color()]++
		crates += min(t.Layers(), 1)
	}
	for color := 1; color <= l.Rules.Colors; color++ {
		supply[color] = math.MaxInt32
	}
	for i, q := range l.Goals.Tiles {
		key := fmt.Sprintf("goals.tiles[%d]", i)
		if err := engine.InRange(key+".color", q.Color, 1, MaxColors); err != nil {
			return err
		}
		if supply[q.Color] == 0 {
			return engine.Invalid("%s: colour %d is not in the game, or has a quota already", key, q.Color)
		}
		if err := engine.InRange(key+".count", q.Count, 1, supply[q.Color]); err != nil {
			return err
		}
		supply[q.Color] = 0
	}
	return cmp.Or(engine.InRange("goals.score", l.Goals.Score, 0, engine.MaxScore),
		engine.InRange("goals.crates", l.Goals.Crates, 0, crates),
		engine.InRange("goals.jelly", l.Goals.Jelly, 0, countJelly(l.Jelly...)))
}

// noProgress returns the progress at the start of a game.
func (l *level) noProgress() extra {
	e := extra{Crates: l.Goals.Crates, Jelly: strings.ReplaceAll(strings.Join(l.Jelly, ""), " ", "")}
	for _, q := range l.Goals.Tiles {
		e.Tiles = append(e.Tiles, q.Count)
	}
	return e
}

// advance counts a move's result toward the goals, and adds the jelly to it.
func (l *level) advance(p *position, r *Result) {
	e := &p.State.extra
	e.Crates, e.Tiles = max(e.Crates-r.Crates, 0), slices.Clone(e.Tiles)
	for i, q := range l.Goals.Tiles {
		e.Tiles[i] = max(e.Tiles[i]-r.ByColor[q.Color], 0)
	}
	if e.Jelly != "" {
		cells := []byte(e.Jelly)
		for i, step := range r.Steps {
			for _, hit := range step.Cleared {
				if cell := &cells[p.State.board.Index(hit.Pos)]; *cell == hasJelly {
					*cell, r.Steps[i].Jelly = noJelly, append(r.Steps[i].Jelly, hit.Pos)
				}
			}
		}
		e.Jelly = string(cells)
	}
}

func (l *level) goalsLeft(p *position) Goals {
	left := Goals{
		Score:  max(l.Goals.Score-p.Score, 0),
		Crates: p.State.extra.Crates,
		Jelly:  max(l.Goals.Jelly-countJelly(l.Jelly...)+countJelly(p.State.extra.Jelly), 0),
	}
	for i, q := range l.Goals.Tiles {
		left.Tiles = append(left.Tiles, Quota{q.Color, p.State.extra.Tiles[i]})
	}
	return left
}

func (g Goals) none() bool {
	return g.Score == 0 && g.Crates == 0 && g.Jelly == 0 && !slices.ContainsFunc(g.Tiles, func(q Quota) bool { return q.Count > 0 })
}

func (l *level) won(p *position) bool { return !l.Goals.none() && l.goalsLeft(p).none() }

// check refuses progress that leaves more to do than there was at the start.
func (l *level) check(p *position) error {
	now, start := p.State.extra, l.noProgress()
	within := func(left, most int) bool { return 0 <= left && left <= most }
	if !within(now.Crates, start.Crates) || !slices.EqualFunc(now.Tiles, start.Tiles, within) ||
		!slices.EqualFunc([]byte(now.Jelly), []byte(start.Jelly), func(now, start byte) bool { return now == start || now == noJelly }) {
		return errors.New("its progress does not fit the goals")
	}
	return nil
}
