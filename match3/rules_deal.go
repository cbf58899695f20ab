package match3

import (
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/layout"
	"github.com/tilekit/tilekit/rng"
)

// Deal deals a classic board with so many colours; see [Rules.Deal].
func Deal(rows, cols, colors int, src rng.Source) (*Board, error) {
	return Rules{Colors: colors}.Deal(rows, cols, src)
}

// Deal returns a board of plain tiles with no run and at least one valid move.
//
// It draws src.IntN(1<<30) twice, for the high and the low half of the seed of
// an [rng.Rand], which makes every other choice. Each cell in reading order
// takes, by r.Weights, one of the colours that complete no run. A board without
// a move is dealt again, and after eight such boards a move is planted at random.
//
// Every error wraps [tilekit.ErrConfig]. For a board that is too small for a
// move, such as 2x2 or 1x3, it wraps [ErrNoMove] too.
func (r Rules) Deal(rows, cols int, src rng.Source) (*Board, error) {
	l, err := layout.Blank[Tile](rows, cols)
	if err != nil {
		return nil, prefixed(err)
	}
	return r.deal(l, src)
}

// DealLayout deals into rows of board text. Each "?" becomes a plain tile, as in
// [Rules.Deal], such that no dealt tile lies in a run and the board has a valid
// move. Everything else stays as it is written, gaps and runs included. A layout
// with no "?" comes back as written, with a move or without, and draws nothing.
//
// Every error wraps [tilekit.ErrConfig]. If the layout leaves no way to deal, or
// a bounded search finds none, it wraps [ErrNoMove] too.
func (r Rules) DealLayout(rows []string, src rng.Source) (*Board, error) {
	l, err := layout.Parse(rows, parseTile)
	if err != nil {
		return nil, prefixed(err)
	}
	return r.deal(l, src)
}

// deal fills the open cells of l.Board, and returns it.
func (r Rules) deal(l layout.Layout[Tile], src rng.Source) (*Board, error) {
	if err := r.Validate(); err != nil {
		return nil, err
	}
	f := newField(l.Board)
	if err := r.fill(f, l.Open, src); err != nil {
		return nil, err
	}
	f.store(l.Board)
	return l.Board, nil
}

// fill deals the cells of f that have these indexes on a board.
func (r Rules) fill(f *field, indexes []int, src rng.Source) error {
	if len(indexes) == 0 {
		return nil
	}
	open := make([]int, len(indexes))
	for k, i := range indexes {
		open[k] = f.index(grid.Pos{Row: i / f.cols, Col: i % f.cols})
	}
	if s := newSearch(f, open, src); !s.run(&palette{s, r}) {
		return fmt.Errorf("%w (%w): dealing %d cells of a %dx%d board in %d colours",
			ErrNoMove, tilekit.ErrConfig, len(open), f.rows, f.cols, r.colors())
	}
	return nil
}

// recolor deals new colours to the unlocked tiles of f that have one, so that it
// has a move and no match, and returns the tiles that changed. It leaves the
// faces in disorder after an error.
func (r Rules) recolor(f *field, src rng.Source) ([]Spawn, error) {
	before, open := slices.Clone(f.tiles), f.cells(func(t Tile) bool { return t.free() && t != Rainbow })
	if s := newSearch(f, open, src); !s.run(&palette{s, r}) {
		return nil, fmt.Errorf("%w: recolouring %d tiles in %d colours", ErrNoMove, len(open), r.colors())
	}
	var changed []Spawn
	for _, i := range open {
		if before[i] != f.tiles[i] {
			changed = append(changed, Spawn{Pos: f.pos(i), Tile: f.tiles[i]})
		}
	}
	return changed, nil
}

// A palette supplies any colour of the rules, as often as it is wanted.
type palette struct {
	*search
	rules Rules
}

func (p *palette) paint(i int, color Tile) { p.tiles[i] = p.tiles[i].sort() | color }

func (p *palette) scatter(n int) {
	if n == blindTries+4 { // the weights may be what stands in the way
		p.rules.Weights = nil
	}
	for _, i := range p.open {
		p.paint(i, 0)
	}
	for _, i := range p.open {
		p.mend(i)
	}
}

func (p *palette) mend(i int) {
	color := p.rules.drawExcept(p.completing(i), p.rand)
	if color == Empty { // pass the trouble on to a neighbour
		color = Tile(1 + p.rand.IntN(p.rules.colors()))
	}
	p.paint(i, color)
}

func (p *palette) suits(at site) bool { return !at.combination() && ^p.banned(at) != 0 }

// banned returns the colours in which there can be no run at a site.
func (p *palette) banned(at site) colorSet {
	allowed := ^colorSet(1)
	for _, i := range at.trio() {
		if p.isOpen[i] {
			allowed &= 2<<p.rules.colors() - 1
		} else {
			allowed &= 1 << p.color(i)
		}
	}
	return ^allowed
}

func (p *palette) plant(at site) {
	color := p.rules.drawExcept(p.banned(at), p.rand)
	for _, i := range at.trio() {
		if p.isOpen[i] {
			p.paint(i, color)
			p.pinned = append(p.pinned, i)
		}
	}
}
