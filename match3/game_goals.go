package match3

import "slices"

// Goals are what a player has to do to win. A field that is zero is no goal, except for Jelly.
type Goals struct {
	// Score is the score to reach. It must be below 2⁵³.
	Score int64 `json:"score,omitzero"`
	// Tiles lists how many tiles of each colour to clear. A colour may be listed once.
	Tiles []Quota `json:"tiles,omitempty"`
	// Crates is how many crates to break completely.
	Crates int `json:"crates,omitzero"`
	// Jelly is how many layers of jelly to clear. In a Config that has Jelly, 0 means
	// all layers. While jelly is a goal, each layer that a mechanic adds to the board
	// is one more layer to clear.
	Jelly int `json:"jelly,omitzero"`
	// Counts lists things to collect, such as 10 of the piece "mail"; see Game.Count.
	// A name may be listed once.
	Counts []Tally `json:"counts,omitempty"`
	// Locks is how many layers of locks to remove by hits.
	Locks int `json:"locks,omitzero"`
	// Clear lists pieces that the player must remove completely. Each must be in the
	// layout. If such a piece comes back before the game is won, the goal is unmet again.
	Clear []string `json:"clear,omitempty"`
	// IgnoreJelly says that the level's jelly is not a goal. Jelly must then be 0.
	IgnoreJelly bool `json:"ignore_jelly,omitzero"`
}

// A Quota is a number of tiles of one colour. Specials of that colour count too.
type Quota struct {
	Color int `json:"color"`
	Count int `json:"count"`
}

// A Tally is a number of pieces of one name, or the value of a mechanic's count.
type Tally struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Goals returns what is left to do. It lists the config's goals in the same order.
// The number of a goal that is met is 0. Clear lists only the pieces that are still
// on the board, and IgnoreJelly is always false.
func (g *Game) Goals() Goals { return g.core.Level().goalsLeft(g.core.Position()) }

func (l *level) goalsLeft(p *position) Goals {
	s := &p.State
	left := Goals{Score: max(l.Goals.Score-p.Score, 0), Crates: s.crates, Locks: s.locks, Jelly: l.jellyLeft(s.board.jellyLayers)}
	for _, q := range l.Goals.Tiles {
		left.Tiles = append(left.Tiles, Quota{q.Color, int(s.quotas[q.Color])})
	}
	for _, t := range l.Goals.Counts {
		left.Counts = append(left.Counts, Tally{t.Name, max(t.Count-max(l.count(s, t.Name), 0), 0)})
	}
	uncleared := l.unclearedPieces(s)
	for _, name := range l.Goals.Clear {
		if piece, _ := l.Piece(name); uncleared.has(piece) {
			left.Clear = append(left.Clear, name)
		}
	}
	return left
}

// Stars returns how many of the config's Stars the score has reached, whether or
// not the game is won.
func (g *Game) Stars() int {
	n, _ := slices.BinarySearch(g.core.Level().Stars, g.Score()+1)
	return n
}

// jellyLeft returns what is left of the jelly goal while the board has that many layers.
func (l *level) jellyLeft(layers int) int {
	if l.Goals.Jelly == 0 {
		return 0
	}
	return max(l.Goals.Jelly-l.opening.board.jellyLayers+layers, 0)
}

// goalsMet reports whether the level has goals, and they are all met.
func (l *level) goalsMet(p *position) bool {
	s, goals := &p.State, &l.Goals
	if p.Score < goals.Score || s.crates > 0 || s.locks > 0 || l.jellyLeft(s.board.jellyLayers) > 0 {
		return false
	}
	for _, q := range goals.Tiles {
		if s.quotas[q.Color] > 0 {
			return false
		}
	}
	for _, t := range goals.Counts {
		if l.count(s, t.Name) < t.Count {
			return false
		}
	}
	return (goals.Score > 0 || goals.moreThanScore()) && l.unclearedPieces(s) == 0
}

// unclearedPieces returns the kinds in goals.clear that are on the board.
func (l *level) unclearedPieces(s *state) (found pieceSet) {
	if l.toClear == 0 {
		return 0
	}
	b := &s.board
	for i := b.First; i < b.End && found != l.toClear; i++ {
		if b.Codes[i].IsPiece() {
			kind, _ := b.tile(i).Piece()
			found |= l.toClear & (1 << kind)
		}
	}
	return found
}

// moreThanScore reports whether there is a goal other than the score.
func (g *Goals) moreThanScore() bool {
	return g.Crates > 0 || g.Jelly > 0 || g.Locks > 0 || len(g.Tiles)+len(g.Counts)+len(g.Clear) > 0
}

// wantedPieces returns the kinds of pieces that an unmet goal asks for.
func (g *action) wantedPieces() (wanted pieceSet) {
	for _, t := range g.Goals.Counts {
		if g.count(&g.at.State, t.Name) < t.Count {
			wanted |= 1 << g.kindOf(t.Name) // bit 0 is no kind
		}
	}
	return wanted | g.toClear
}
