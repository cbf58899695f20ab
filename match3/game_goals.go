package match3

import "slices"

// Goals are what a player has to do to win. A zero field asks for nothing.
type Goals struct {
	// Score is the points to reach, below 2⁵³.
	Score int64 `json:"score,omitzero"`
	// Tiles lists the tiles to clear, each colour once.
	Tiles []Quota `json:"tiles,omitempty"`
	// Crates is how many of the layout's crates to break altogether.
	Crates int `json:"crates,omitzero"`
	// Jelly is how many layers of jelly to clear. In a Config that has Jelly,
	// 0 means all of them. It counts down from the Config's layers, so while it is
	// a goal, a layer that a mechanic adds is one more to clear.
	Jelly int `json:"jelly,omitzero"`
	// Counts lists what Game.Count has to reach, each name once.
	Counts []Tally `json:"counts,omitempty"`
}

// A Quota is a number of tiles of one colour. Its specials count too.
type Quota struct {
	Color int `json:"color"`
	Count int `json:"count"`
}

// A Tally is a number of pieces of one name, or the value of a mechanic's counter.
type Tally struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Goals returns what is left to do: the config's goals, in the same order, each
// counted down to 0 at the least.
func (g *Game) Goals() Goals {
	l, s := g.core.Level(), g.situation()
	left := Goals{Score: max(l.Goals.Score-g.Score(), 0), Crates: s.crates, Jelly: l.jellyLeft(s.board.jellyLayers)}
	for _, q := range l.Goals.Tiles {
		left.Tiles = append(left.Tiles, Quota{q.Color, int(s.quotas[q.Color])})
	}
	for _, t := range l.Goals.Counts {
		left.Counts = append(left.Counts, Tally{t.Name, max(t.Count-max(l.count(s, t.Name), 0), 0)})
	}
	return left
}

// Stars returns how many of the config's Stars the score has reached, whether or
// not the game is won.
func (g *Game) Stars() int {
	n, _ := slices.BinarySearch(g.core.Level().Stars, g.Score()+1)
	return n
}

// jellyLeft returns what is left of the goal while the board has so many layers.
func (l *level) jellyLeft(layers int) int {
	if l.Goals.Jelly == 0 {
		return 0
	}
	return max(l.Goals.Jelly-l.opening.board.jellyLayers+layers, 0)
}

// goalsMet is never true of a level without goals.
func (l *level) goalsMet(p *position) bool {
	s, goals := &p.State, &l.Goals
	if p.Score < goals.Score || s.crates > 0 || l.jellyLeft(s.board.jellyLayers) > 0 {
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
	return goals.Score > 0 || goals.Crates > 0 || goals.Jelly > 0 || len(goals.Tiles)+len(goals.Counts) > 0
}

// wantedPieces returns the kinds of which a goal asks for more.
func (g *play) wantedPieces() (wanted pieceSet) {
	for _, t := range g.Goals.Counts {
		if g.count(&g.at.State, t.Name) < t.Count {
			wanted |= 1 << g.kindOf(t.Name) // bit 0 is no kind
		}
	}
	return wanted
}
