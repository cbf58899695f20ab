package match3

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

// moreThanScore reports whether there is a goal other than the score.
func (g *Goals) moreThanScore() bool {
	return g.Crates > 0 || g.Jelly > 0 || g.Locks > 0 || len(g.Tiles)+len(g.Counts)+len(g.Clear) > 0
}

// countGoal returns the value that the goals ask of a count, or 0.
func (g *Goals) countGoal(name string) int {
	for _, t := range g.Counts {
		if t.Name == name {
			return t.Count
		}
	}
	return 0
}
