package match3

import (
	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

func (l *level) Settings() engine.Settings {
	return engine.Settings{
		Format: "tilekit/match3", WritesVersion4: len(l.replaced) > 0, Reselect: true, SlowMoves: true, StarsVersion: 2,
		Seed: l.Seed, Schema: &l.Schema, Title: &l.Title, Meta: &l.Meta,
		TimeLimit: &l.TimeLimit, MoveLimit: &l.MoveLimit, Hints: &l.Hints, Undos: &l.Undos,
		ExtraTime: &l.ExtraTime, ExtraMoves: &l.ExtraMoves, Shuffles: &l.Shuffles, Hammers: &l.Hammers,
		Boosters: l.Boosters, AutoShuffles: l.AutoShuffles, TimePerMove: l.TimePerMove, Stars: l.Stars,
	}
}

func (l *level) Version() int { return l.version }

func (l *level) Start(p *position, t engine.Turn) error {
	l.Copy(&p.State, &l.opening)
	if err := l.Rules.fill(&p.State.board, l.frame.Open, &p.Rand); err != nil {
		return err
	}
	if len(l.mechanics) > 0 {
		t.Quiet = true
		w := l.beginAction(p, t, new(Result))
		w.caller.callStart()
		w.endAction()
	}
	return nil
}

func (l *level) Win(p *position, t engine.Turn, res *Result) {
	if l.mechanics.has(func(m *mechanic) bool { return m.Win != nil }) {
		p.Status = tilekit.Won // whatever the mechanics do to the goals
		w := l.beginAction(p, t, res)
		w.roundsAndCollections = p.State.roundsAndCollections
		w.caller.callWin()
		w.endAction()
	}
}

func (l *level) AppendGoals(dst []tilekit.Goal, p *position) []tilekit.Goal {
	return l.appendGoals(dst, p, &p.State.board)
}

func (*level) HasMove(p *position) bool { return p.State.board.HasMove() }

func (*level) Hint(p *position, _ bool) (grid.Move, bool) { return p.State.board.Hint() }

func (*level) AppendMoves(dst []grid.Move, p *position) []grid.Move {
	return p.State.board.AppendMoves(dst)
}

func (*level) Selectable(p *position, cell grid.Pos) (bool, error) {
	b := &p.State.board
	err := b.check(cell)
	return err == nil && b.Codes[b.Index(cell)].CanMove(), err
}

func (*level) Forked(*position, bool) bool { return false }

func (*level) Copy(dst, src *state) { dst.copyFrom(src) }
