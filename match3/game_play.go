package match3

import (
	"fmt"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/buffer"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/match3/internal/arrange"
)

// beginAction returns a workspace that plays on p's own board, and reports to res.
func (l *level) beginAction(p *position, t engine.Turn, res *Result) *workspace {
	w := getWorkspace()
	w.workingBoard = p.State.board
	w.reset(&l.Rules)
	play := &w.context
	play.gameRules, play.position, play.res, play.hooks = &l.gameRules, p, res, nil
	play.movesLeft, play.move, play.isMove, play.hasMakeHook = t.MovesLeft, grid.Move{}, false, l.hasMakeHook
	w.play, w.gravity.Graph = play, l.graph
	if len(l.Portals) > 0 {
		w.spare.passed = buffer.Resized(w.spare.passed, w.End)
		w.gravity.Passed = w.spare.passed
	}
	if len(l.mechanics) > 0 {
		play.hooks = &w.caller
		w.caller.open(&w.cascade, l.mechanics, l.hasHitHook)
	}
	switch {
	case !t.Quiet:
		w.recordSteps()
	case w.hitOrderMatters:
		w.keepHitOrder()
	}
	return w
}

// endAction ends the use of a workspace from beginAction.
func (w *workspace) endAction() {
	s, res := &w.play.position.State, w.play.res
	s.board = w.workingBoard
	s.roundsAndCollections = w.roundsAndCollections
	res.Steps = w.release(res.Steps)
}

func (l *level) Act(p *position, a *tilekit.Action, t engine.Turn, res *Result) error {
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
	w := l.beginAction(p, t, res)
	var err error
	switch a.Verb {
	case tilekit.Use:
		err = w.caller.callUse(a.Name, m)
	case tilekit.Hammer:
		if !w.hammer(m.To) {
			err = fmt.Errorf("%w: %q at %v", ErrNoTile, l.tileText(b.At(m.To)), m.To)
			break
		}
		w.playRounds(&p.Rand, res)
	default:
		from, to := b.tile(b.Index(m.From)), b.tile(b.Index(m.To))
		err = w.playMove(m)
		if err != nil {
			err = refusal(err, m, l.tileText(from), l.tileText(to))
		}
	}
	if len(l.mechanics) > 0 && err == nil {
		w.caller.callSettled()
	}
	w.endAction()
	return err
}

// shuffle shuffles the board. If no shuffle helps, it recolours the board. If that does
// not help either, it changes no cell and returns an error.
func (l *level) shuffle(p *position) ([]grid.Move, []Spawn, error) {
	if moves, ok := arrange.Shuffle(&p.State.board.Board, &p.Rand); ok {
		return moves, nil, nil
	}
	recolored, err := l.Rules.recolor(&p.State.board, &p.Rand)
	return nil, recolored, err
}

// playMove plays a swap or a tap, and then calls the Rest hooks.
func (w *workspace) playMove(m grid.Move) (err error) {
	tapped := w.Taps && m.From == m.To
	if tapped {
		err = w.tap(m.To)
	} else {
		err = w.swap(m)
	}
	if err != nil {
		return err
	}
	play := w.play
	play.res.Move, play.res.Tapped = m, tapped
	play.move, play.isMove = m, true
	w.playRounds(&play.position.Rand, play.res)
	if play.hooks != nil {
		w.caller.callRest()
	}
	return nil
}
