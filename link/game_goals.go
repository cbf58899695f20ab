package link

import (
	"fmt"
	"math"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/engine"
)

// Goals win a game before its board is cleared. A cleared board wins too, even if a goal is
// not met.
type Goals struct {
	// Tiles lists how many tiles of each kind to remove. A kind may be listed once.
	Tiles []Quota `json:"tiles,omitempty"`
}

// A Quota is a number of tiles of one kind. A pair counts as two tiles. Other kinds of the
// same group do not count.
type Quota struct {
	Kind  Tile `json:"kind"`
	Count int  `json:"count"`
}

func (l *level) resolveGoals() error {
	for i, q := range l.Goals.Tiles {
		key := fmt.Sprintf("goals.tiles[%d]", i)
		switch {
		case !q.Kind.Movable():
			return engine.Invalid("%s.kind is %q, but must be from 1 to %d", key, q.Kind, MaxKinds)
		case slices.Contains(l.goalNames, q.Kind.String()):
			return engine.Invalid("%s: kind %v has a goal already", key, q.Kind)
		}
		if err := engine.InRange(key+".count", q.Count, 1, math.MaxInt32); err != nil {
			return err
		}
		l.goalNames = append(l.goalNames, q.Kind.String())
	}
	return nil
}

func (l *level) AppendGoals(dst []tilekit.Goal, p *position) []tilekit.Goal {
	for i, q := range l.Goals.Tiles {
		dst = append(dst, tilekit.Goal{Kind: "tiles", Name: l.goalNames[i], Left: int64(p.State.quotas[i]), Total: int64(q.Count)})
	}
	if len(l.Goals.Tiles) > 0 {
		return dst
	}
	return append(dst, tilekit.Goal{Kind: "pairs", Left: int64(countMovable(&p.State.board)+1) / 2, Total: int64(len(l.shape)+1) / 2})
}

func (*level) Progress(p *position) engine.Progress { return engine.WonIf(p.State.won()) }

func (s *state) won() bool {
	return len(s.quotas) > 0 && slices.Max(s.quotas) == 0 || cleared(&s.board)
}

// unmetGoal returns the index of the goal that still asks for tiles of t's kind, or -1.
func (l *level) unmetGoal(s *state, t Tile) int {
	for i, q := range l.Goals.Tiles {
		if q.Kind == t && s.quotas[i] > 0 {
			return i
		}
	}
	return -1
}

// checkQuotas returns an error unless a save's quotas suit the level's goals.
func (l *level) checkQuotas(quotas []int) error {
	if !slices.EqualFunc(quotas, l.Goals.Tiles, func(left int, q Quota) bool { return 0 <= left && left <= q.Count }) {
		return fmt.Errorf("tiles must have a number for each of the %d goals, from 0 to its count", len(l.Goals.Tiles))
	}
	return nil
}

func cleared(b *Board) bool { return !slices.ContainsFunc(b.Cells(), Tile.Movable) }

func countMovable(b *Board) (n int) {
	for _, t := range b.Cells() {
		if t.Movable() {
			n++
		}
	}
	return n
}
