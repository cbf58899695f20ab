package match3

import (
	"fmt"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/buffer"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/match3/internal/arrange"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// An action holds what a cascade needs to know about its Game, besides the board.
type action struct {
	*level
	at   *position
	res  *Result
	turn *Turn // nil if the level has no mechanics

	usefulTargets, otherTargets []int // memory for drawFlyerTarget
}

// begin returns a workspace that plays on p's own board, and reports to res.
func (l *level) begin(p *position, t engine.Turn, res *Result) *workspace {
	w := borrow()
	w.field = p.State.board
	w.reset(&l.Rules)
	w.game, w.gravity.Graph = &w.action, l.graph
	w.action.level, w.action.at, w.action.res, w.action.turn = l, p, res, nil
	if len(l.Portals) > 0 {
		w.spare.passed = buffer.Resized(w.spare.passed, w.End)
		w.gravity.Passed = w.spare.passed
	}
	if len(l.mechanics) > 0 {
		w.action.turn = &w.turn
		w.turn.open(&w.cascade, t.MovesLeft)
	}
	switch {
	case !t.Quiet:
		w.recordSteps()
	case l.extended:
		w.keepHitOrder()
	}
	return w
}

// end ends the use of a workspace from begin.
func (w *workspace) end() {
	s, res := &w.action.at.State, w.action.res
	s.board, s.clears = w.field, w.clears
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
	if !b.Contains(m.From) || !b.Contains(m.To) {
		return prefixed(l.frame.Board.Check(m.From, m.To))
	}
	w := l.begin(p, t, res)
	var err error
	switch a.Verb {
	case tilekit.Use:
		err = w.turn.callUse(a.Name, m)
	case tilekit.Hammer:
		if !w.hammer(m.To) {
			err = fmt.Errorf("%w: %q at %v", ErrNoTile, l.text(b.At(m.To)), m.To)
			break
		}
		w.finish(&p.Rand, res)
	default:
		from, to := b.tile(b.Index(m.From)), b.tile(b.Index(m.To))
		err = w.playMove(m)
		if err != nil {
			err = refusal(err, m, l.text(from), l.text(to))
		}
	}
	if turn := w.action.turn; turn != nil && err == nil {
		turn.callSettled()
	}
	w.end()
	return err
}

// shuffle shuffles the board. If no shuffle helps, it recolours the board. If that does
// not help either, it changes no cell and returns an error.
func (l *level) shuffle(p *position) ([]grid.Move, []Spawn, error) {
	if moves, ok := arrange.Shuffle(&p.State.board.Field, &p.Rand); ok {
		return moves, nil, nil
	}
	recolored, err := l.Rules.recolor(&p.State.board, &p.Rand)
	return nil, recolored, err
}

// playMove plays a swap or a tap, and then calls the Rest hooks.
func (c *cascade) playMove(m grid.Move) (err error) {
	g := c.game
	tapped := c.Taps && m.From == m.To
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
		g.turn.callRest()
	}
	return nil
}

// countTowardGoals counts the struck tiles toward the goals. It also removes their tags,
// and one layer of the jelly under each.
func (c *cascade) countTowardGoals() {
	quotas := &c.game.at.State.quotas
	for _, i := range c.hits[:c.struck] {
		left := &quotas[c.Color(int(i))]
		*left = max(*left-1, 0)
		if c.Extras != nil {
			c.Extras[i] = board.Extras{}
		}
		if c.jellyLayers == 0 {
			continue
		}
		layer := min(c.jelly[i], 1)
		c.setJelly(int(i), c.jelly[i]-layer)
		if c.log != nil && layer > 0 {
			c.log.step.Jelly = append(c.log.step.Jelly, c.Pos(int(i)))
		}
	}
}

// scoreRound adds the points of a round to the game's score, and returns what it added.
func (g *action) scoreRound(cleared int, points int64) int64 {
	if g.turn != nil {
		points = g.bounded(g.turn.callScore(cleared, points))
	}
	g.at.Score += points
	return points
}

// bounded limits points so that adding them leaves the game's score from 0 to MaxScore.
func (g *action) bounded(points int64) int64 {
	return min(max(points, -g.at.Score), engine.MaxScore-g.at.Score)
}
