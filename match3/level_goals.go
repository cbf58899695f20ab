package match3

import (
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/engine"
)

// gameRules is a level without its mechanics: the board, the counts and the goals. The rounds
// of a Game need no more than that.
type gameRules struct {
	boardRules
	opening state // before the deal
	counts  countNames
	toClear pieceSet // the pieces in goals.clear
}

// goalsLeft returns what is left to do, as [Game.Goals] does.
func (l *gameRules) goalsLeft(p *position) Goals {
	s := &p.State
	left := Goals{Score: max(l.Goals.Score-p.Score, 0), Crates: s.crates, Locks: s.locks, Jelly: l.jellyLeft(s.board.jellyLayers)}
	for _, q := range l.Goals.Tiles {
		left.Tiles = append(left.Tiles, Quota{q.Color, int(s.quotas[q.Color])})
	}
	for _, t := range l.Goals.Counts {
		left.Counts = append(left.Counts, Tally{t.Name, l.countLeft(s, t)})
	}
	uncleared := l.unclearedPieces(s)
	for _, name := range l.Goals.Clear {
		if piece, _ := l.Piece(name); uncleared.has(piece) {
			left.Clear = append(left.Clear, name)
		}
	}
	return left
}

// jellyLeft returns what is left of the jelly goal while the board has that many layers.
func (l *gameRules) jellyLeft(layers int) int {
	if l.Goals.Jelly == 0 {
		return 0
	}
	return max(l.Goals.Jelly-l.opening.board.jellyLayers+layers, 0)
}

// countLeft returns what is left of a goal of goals.counts. A negative count is no progress.
func (l *gameRules) countLeft(s *state, goal Tally) int {
	return max(goal.Count-max(l.counts.get(s, goal.Name), 0), 0)
}

// goalsMet reports whether the level has goals, and they are all met.
func (l *gameRules) goalsMet(p *position) bool {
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
		if l.countLeft(s, t) > 0 {
			return false
		}
	}
	return (goals.Score > 0 || goals.moreThanScore()) && l.unclearedPieces(s) == 0
}

// unclearedPieces returns the kinds in goals.clear that are on the board.
func (l *gameRules) unclearedPieces(s *state) (found pieceSet) {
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

func (l *gameRules) Progress(p *position) engine.Progress {
	switch {
	case !l.goalsMet(p):
		return engine.Open
	case l.PlayOut:
		return engine.GoalMet
	}
	return engine.Won
}

// wantedPieces returns the kinds of pieces that an unmet goal asks for.
func (l *gameRules) wantedPieces(s *state) (wanted pieceSet) {
	for _, t := range l.Goals.Counts {
		if l.countLeft(s, t) > 0 {
			wanted |= 1 << l.kindOf(t.Name) // bit 0 is no kind
		}
	}
	return wanted | l.toClear
}

// appendGoals lists the goals in p. b is p's board, or its working copy during an action.
func (l *gameRules) appendGoals(dst []tilekit.Goal, p *position, b *workingBoard) []tilekit.Goal {
	s, goals := &p.State, &l.Goals
	add := func(kind, name string, left, total int) {
		if total > 0 {
			dst = append(dst, tilekit.Goal{Kind: kind, Name: name, Left: int64(left), Total: int64(total)})
		}
	}
	if goals.Score > 0 {
		dst = append(dst, tilekit.Goal{Kind: "score", Left: max(goals.Score-p.Score, 0), Total: goals.Score})
	}
	for _, q := range goals.Tiles {
		add("tiles", strconv.Itoa(q.Color), int(s.quotas[q.Color]), q.Count)
	}
	add("crates", "", s.crates, goals.Crates)
	add("jelly", "", l.jellyLeft(b.jellyLayers), goals.Jelly)
	add("locks", "", s.locks, goals.Locks)
	for _, t := range goals.Counts {
		add("count", t.Name, l.countLeft(s, t), t.Count)
	}
	for _, name := range goals.Clear {
		add("clear", name, l.countPieces(b, name), l.countPieces(&l.opening.board, name))
	}
	return dst
}

// countPieces returns how many pieces of that name are on b. A large piece counts once.
func (l *gameRules) countPieces(b *workingBoard, name string) int {
	wanted, cells := l.kindOf(name), 0
	for i := b.First; i < b.End; i++ {
		if b.Codes[i].IsPiece() {
			if kind, _ := b.tile(i).Piece(); kind == wanted {
				cells++
			}
		}
	}
	return cells / l.Pieces[wanted-1].area()
}
