package match3

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// warnOfDrought warns of cells that no new tile reaches. fresh is the survey
// without the tiles that stand on the board.
func (s *survey) warnOfDrought(w *engine.Warnings, fresh *survey) {
	cells := engine.Where(s.cells, func(p grid.Pos, c Cell) bool {
		return !fresh.reached.At(p) && (c.Tile == Empty || c.Tile.Movable() && c.Lock == 0)
	})
	if len(cells) == 0 {
		return
	}
	until := ""
	if s.flood(s.sources, s.appendFalls).At(cells[0]) {
		until = ", unless the tiles that stand there break a way in"
	}
	w.Addf(`no new tile reaches %s%s: leave a way down to them, write "_" for the edge of the board, or set "sources"`, engine.List(cells), until)
}

// warnOfGoals warns of goals that ask for more than play can give.
func (s *survey) warnOfGoals(w *engine.Warnings) {
	for _, q := range s.Goals.Tiles {
		tiles := engine.Where(s.cells, func(_ grid.Pos, c Cell) bool { return c.Tile.Color() == q.Color })
		if weights := s.Rules.Weights; q.Color <= len(weights) && weights[q.Color-1] == 0 && len(tiles) < q.Count {
			w.Addf("goals.tiles asks for %d of colour %d, which never comes: give it a weight above 0", q.Count, q.Color)
		}
	}

	var crates, jelly stock
	for p, c := range s.cells.All() {
		if c.Tile.Kind() == KindCrate {
			crates.add(p, 1, s.canGo(p, c.Tile))
		}
		jelly.add(p, int(c.Jelly), s.reached.At(p) && (s.blasts || s.matched.At(p)))
	}
	s.warnOfStock(w, crates, s.Goals.Crates, "goals.crates", "crates")
	s.warnOfStock(w, jelly, s.Goals.Jelly, "goals.jelly", "jelly")
	for i, p := range s.Pieces {
		s.warnOfPiece(w, p, PieceTile(i+1, 1))
	}
}

// A stock is what the board holds toward a goal.
type stock struct {
	within int        // how much of it play can get
	beyond []grid.Pos // where the rest is
}

func (st *stock) add(p grid.Pos, n int, canGo bool) {
	if canGo {
		st.within += n
	} else if n > 0 {
		st.beyond = append(st.beyond, p)
	}
}

// warnOfStock lets a level be that leaves the rest of a goal to its hammers.
func (s *survey) warnOfStock(w *engine.Warnings, st stock, goal int, key, what string) {
	if goal-st.within > s.Hammers.Count() {
		w.Addf("%s cannot be met: no match or blast can hit the %s at %s: make room for a run there, or lower the goal", key, what, engine.List(st.beyond))
	}
}

func (s *survey) warnOfPiece(w *engine.Warnings, piece Piece, t Tile) {
	kind, _ := t.Piece()
	var written, entering stock
	var leaving []grid.Pos
	for _, p := range s.pieces(kind) {
		written.add(p, 1, s.canGo(p, t))
		if piece.Exits && slices.Contains(s.exits, p) {
			leaving = append(leaving, p)
		}
	}
	dropped := s.dropped(piece.Name, s.MoveLimit.Count())
	for _, p := range s.sources {
		if dropped > 0 && s.reached.At(p) {
			entering.add(p, 1, s.canGo(p, t))
		}
	}
	if len(leaving) > 0 {
		w.Addf("the %s at %s begins on an exit, and leaves without the player's doing: move it, or change the layer \"exits\"", piece.Name, engine.List(leaving))
	}
	stranded := slices.Concat(written.beyond, entering.beyond)
	if piece.Exits && len(stranded) > 0 {
		w.Addf(`the %s at %s has no way to an exit: give it "falls" and a way down, or mark a cell on its way in the layer "exits"`, piece.Name, engine.List(stranded))
		return
	}

	i := slices.IndexFunc(s.Goals.Counts, func(goal Tally) bool { return goal.Name == piece.Name })
	if i < 0 || s.spreads(piece.Name) && (len(stranded) == 0 || slices.Contains(piece.HitBy, "match")) {
		return
	}
	short := s.Goals.Counts[i].Count - written.within
	if len(entering.beyond) == 0 || entering.within > 0 {
		short -= dropped
	}
	switch {
	case short <= 0 || short <= s.Hammers.Count() && len(stranded) > 0 && slices.Contains(piece.HitBy, "blast"):
	case len(stranded) > 0:
		w.Addf("goals.counts cannot be met: nothing can hit the %s at %s: add to its hit_by, make room for a run, or allow specials", piece.Name, engine.List(stranded))
	default:
		w.Addf("goals.counts cannot be met: the moves drop only %d of %q, which is %d too few: drop it more often, or raise move_limit", dropped, piece.Name, short)
	}
}

// dropped returns how many of a piece can enter in so many moves.
func (l *level) dropped(piece string, moves int) int {
	var n int32
	for _, a := range l.additions() {
		if a.nextTo == 0 && l.pieceOf(a.tile).Name == piece {
			n = added(n, a.mostWithin(moves))
		}
	}
	return int(n)
}

func (l *level) spreads(piece string) bool {
	return slices.ContainsFunc(l.additions(), func(a addition) bool { return a.nextTo != 0 && l.pieceOf(a.tile).Name == piece })
}
