package match3

import (
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A play is one action in a Game: what its cascade knows beyond the board.
type play struct {
	*level
	at   *position
	res  *Result
	turn *Turn // nil if the level has no mechanics

	useful, others []int // a flyer's possible targets
}

// begin returns a workspace that plays on p's own board, and reports to res.
func (l *level) begin(p *position, t engine.Turn, res *Result) *workspace {
	w := borrow(l.Rows, l.Cols)
	w.field, w.rules, w.game = p.State.board, &l.Rules, &w.play
	w.play.level, w.play.at, w.play.res, w.play.turn = l, p, res, nil
	w.clears = 0
	w.start()
	if len(l.Portals) > 0 {
		w.spare.passed = sized(w.spare.passed, len(w.marks))
		w.passed = w.spare.passed
	}
	if len(l.mechanics) > 0 {
		w.play.turn = &w.turn
		w.turn.open(&w.cascade, t.MovesLeft)
	}
	switch {
	case !t.Quiet:
		w.keepJournal()
	case l.extended:
		w.keepOrder()
	}
	return w
}

// conclude ends the use of a workspace from begin.
func (w *workspace) conclude() {
	res := w.play.res
	w.play.at.State.board, w.play.at.State.clears = w.field, w.clears
	res.Steps = w.giveBack(res.Steps)
}

func (l *level) Act(p *position, a tilekit.Action, t engine.Turn, res *Result) error {
	if a.Verb == tilekit.Shuffle {
		shuffled, recolored, err := l.shuffle(p)
		if !t.Quiet {
			res.Shuffled, res.Recolored = shuffled, recolored
		}
		return err
	}
	m := a.Move
	if a.Verb == tilekit.Hammer {
		m.From, m.To = a.Pos, a.Pos
	}
	b := &p.State.board
	if !b.contains(m.From) || !b.contains(m.To) {
		return prefixed(l.frame.Board.Check(m.From, m.To))
	}
	w := l.begin(p, t, res)
	var err error
	switch a.Verb {
	case tilekit.Use:
		err = w.turn.use(a.Name, m)
	case tilekit.Hammer:
		if !w.hammer(m.To) {
			err = fmt.Errorf("%w: %q at %v", ErrNoTile, l.text(b.At(m.To)), m.To)
		}
		w.finish(&p.Rand, res)
	default:
		from, to := b.tile(b.index(m.From)), b.tile(b.index(m.To))
		err = w.playMove(m)
		if err != nil {
			err = refusal(err, m, l.text(from), l.text(to))
		}
	}
	w.conclude()
	return err
}

// shuffle shuffles the board, or else recolours it, or else changes nothing.
func (l *level) shuffle(p *position) ([]grid.Move, []Spawn, error) {
	b := &p.State.board
	faces := slices.Clone(b.tiles)
	if moves, err := b.shuffle(&p.Rand); err == nil {
		return moves, nil, nil
	}
	copy(b.tiles, faces)
	recolored, err := l.Rules.recolor(b, &p.Rand)
	if err != nil {
		copy(b.tiles, faces)
	}
	return nil, recolored, err
}

// playMove plays a swap or a tap, and then lets the mechanics answer.
func (c *cascade) playMove(m grid.Move) (err error) {
	g := c.game
	tapped := c.taps && m.From == m.To
	if tapped {
		err = c.tap(m.To)
	} else {
		err = c.swap(m)
	}
	if err != nil {
		return err
	}
	g.res.Move, g.res.Tapped = m, tapped
	if g.turn != nil {
		g.turn.move, g.turn.isMove = m, true
	}
	c.finish(&g.at.Rand, g.res)
	if g.turn != nil {
		g.turn.rest()
	}
	return nil
}

// tally counts the struck tiles toward the goals, and takes their jelly and tags.
func (c *cascade) tally() {
	quotas := &c.game.at.State.quotas
	for _, i := range c.hits[:c.struck] {
		left := &quotas[c.color(int(i))]
		*left = max(*left-1, 0)
		if c.course != nil {
			c.riders[i] = rider{}
		}
		if c.jellyLayers == 0 {
			continue
		}
		layer := min(c.jelly[i], 1)
		c.setJelly(int(i), c.jelly[i]-layer)
		if c.log != nil && layer > 0 {
			c.log.step.Jelly = append(c.log.step.Jelly, c.pos(int(i)))
		}
	}
}

// removed counts a piece of a kind that has gone, or a crate for kind 0.
func (g *play) removed(kind int) {
	s := &g.at.State
	if kind == 0 {
		s.crates = max(s.crates-1, 0)
	} else {
		s.pieces[kind] = added(s.pieces[kind], 1)
	}
}

// scoreRound adds what a round scores to the game, and returns that.
func (g *play) scoreRound(cleared int, points int64) int64 {
	if g.turn != nil {
		points = g.bounded(g.turn.score(cleared, points))
	}
	g.at.Score += points
	return points
}

// bounded returns as much of points as the game's score can take.
func (g *play) bounded(points int64) int64 {
	return min(max(points, -g.at.Score), engine.MaxScore-g.at.Score)
}
