package match3ref

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// A round gathers what is to be cleared, in step.Cleared, before any of it goes.
type round struct {
	board   *match3.Board
	step    match3.Step
	reached map[grid.Pos]bool // tiles and crates
	swapped []grid.Pos        // To and From, in the first round of a swap
}

func newRound(b *match3.Board) *round { return &round{board: b, reached: map[grid.Pos]bool{}} }

func (r *round) hit(p grid.Pos, cause match3.Cause, by grid.Pos) {
	t := at(r.board, p)
	if t.Movable() && !r.reached[p] {
		r.step.Cleared = append(r.step.Cleared, match3.Hit{Pos: p, Tile: t, Cause: cause, By: by})
	}
	r.reached[p] = true
}

// blast hits the cells that are at most so many rows and columns from center.
func (r *round) blast(center grid.Pos, rows, cols int, cause match3.Cause) {
	for row := center.Row - rows; row <= center.Row+rows; row++ {
		for col := center.Col - cols; col <= center.Col+cols; col++ {
			r.hit(pos(row, col), cause, center)
		}
	}
}

// take hits the tiles of a colour, or all of them for colour 0.
func (r *round) take(rainbow grid.Pos, color int) {
	for p, t := range r.board.All() {
		if t.Movable() && (color == 0 || t.Color() == color) {
			r.hit(p, match3.CauseRainbow, rainbow)
		}
	}
}

func commonest(b *match3.Board) int {
	var count [match3.MaxColors + 1]int
	for _, t := range b.All() {
		count[t.Color()]++
	}
	best := 1
	for color := 2; color <= match3.MaxColors; color++ {
		if count[color] > count[best] {
			best = color
		}
	}
	return best
}

// combine hits what the swapped pair takes.
func (r *round) combine() {
	b, to := r.board, r.swapped[0]
	weak, strong := b.At(to), b.At(r.swapped[1])
	if weak.Kind() > strong.Kind() {
		weak, strong = strong, weak
	}
	switch {
	case strong == match3.Rainbow && (weak == match3.Rainbow || !special(weak)):
		r.take(to, weak.Color())
	case strong == match3.Rainbow:
		r.transform(weak)
	case weak.Kind() == match3.KindBomb:
		r.blast(to, 2, 2, match3.CauseBomb)
	case strong.Kind() == match3.KindBomb:
		r.blast(to, 1, b.Cols(), match3.CauseRow)
		r.blast(to, b.Rows(), 1, match3.CauseColumn)
	default:
		r.blast(to, 0, b.Cols(), match3.CauseRow)
		r.blast(to, b.Rows(), 0, match3.CauseColumn)
	}
}

func (r *round) transform(model match3.Tile) {
	color := model.Color()
	for p, t := range r.board.All() {
		if t != match3.Tile(color) {
			continue
		}
		switch {
		case model.Kind() == match3.KindBomb:
			t = match3.Bomb(color)
		case len(r.step.Transformed)%2 == 0:
			t = match3.RowStripe(color)
		default:
			t = match3.ColumnStripe(color)
		}
		r.board.Set(p, t)
		r.step.Transformed = append(r.step.Transformed, match3.Spawn{Pos: p, Tile: t})
		r.hit(p, match3.CauseRainbow, r.swapped[0])
	}
	for i, h := range r.step.Cleared { // some were matched before they changed
		r.step.Cleared[i].Tile = r.board.At(h.Pos)
	}
}

// fire follows the chain of specials.
func (r *round) fire() {
	for i := 0; i < len(r.step.Cleared); i++ {
		h := r.step.Cleared[i]
		if h.Cause == match3.CauseCombo {
			continue
		}
		switch h.Tile.Kind() {
		case match3.KindRowStripe:
			r.blast(h.Pos, 0, r.board.Cols(), match3.CauseRow)
		case match3.KindColumnStripe:
			r.blast(h.Pos, r.board.Rows(), 0, match3.CauseColumn)
		case match3.KindBomb:
			r.blast(h.Pos, 1, 1, match3.CauseBomb)
		case match3.KindRainbow:
			r.take(h.Pos, commonest(r.board))
		}
	}
}

// clear plays the clearing phase of round number n.
func (r *round) clear(rules match3.Rules, n int) match3.Step {
	b, s := r.board, &r.step
	combo := r.swapped != nil && combines(b.At(r.swapped[0]), b.At(r.swapped[1]))
	if combo {
		r.hit(r.swapped[0], match3.CauseCombo, r.swapped[0])
		r.hit(r.swapped[1], match3.CauseCombo, r.swapped[0])
	}
	s.Matches = Matches(b)
	for _, p := range slices.Concat(groups(b)...).cells() {
		r.hit(p, match3.CauseMatch, p)
		for q, t := range b.Neighbors(p) {
			if t.Layers() > 0 {
				r.hit(q, match3.CauseMatch, q)
			}
		}
	}
	if combo {
		r.combine()
	}
	r.fire()
	for _, g := range groups(b) {
		if created, ok := g.creates(b, r.swapped); ok && rules.Specials {
			s.Created = append(s.Created, created)
		}
	}
	slices.SortFunc(s.Created, func(a, b match3.Spawn) int { return readingOrder(a.Pos, b.Pos) })

	for p, t := range b.All() {
		if t.Layers() > 0 && r.reached[p] {
			b.Set(p, thinner(t))
			s.Cracked = append(s.Cracked, match3.Spawn{Pos: p, Tile: thinner(t)})
		}
	}
	for _, h := range s.Cleared {
		b.Set(h.Pos, match3.Empty)
	}
	for _, created := range s.Created {
		b.Set(created.Pos, created.Tile)
	}
	s.Round, s.Score = n, int64(10*len(s.Cleared)*n)
	return *s
}

func thinner(crate match3.Tile) match3.Tile {
	if crate.Layers() == 1 {
		return match3.Empty
	}
	return match3.Crate(crate.Layers() - 1)
}
