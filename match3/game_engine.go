package match3

import (
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A state is the part of a position that belongs to match3.
type state struct {
	board  field
	quotas [colorBits + 1]int32 // by colour: the tiles left to clear
	crates int                  // left to break
	locks  int                  // layers left to remove
	pieces [MaxPieces + 1]int32 // by kind: how many have been removed

	standardCounts []int32       // in the order of level.standardCountNames
	customCounts   []customCount // sorted by name

	// clears is the number of rounds and collections in the last action. That action's
	// Win goes on counting from there. It is neither copied nor saved.
	clears int
}

type position = engine.Position[state]

func (l *level) Settings() engine.Settings {
	return engine.Settings{
		Format: "tilekit/match3", Reselect: true, SlowMoves: true,
		Seed: l.Seed, Schema: &l.Schema, Title: &l.Title, Meta: &l.Meta,
		TimeLimit: &l.TimeLimit, MoveLimit: &l.MoveLimit, Hints: &l.Hints, Undos: &l.Undos,
		ExtraTime: &l.ExtraTime, ExtraMoves: &l.ExtraMoves, Shuffles: &l.Shuffles, Hammers: &l.Hammers,
		Boosters: l.Boosters,
	}
}

func (l *level) Version() int {
	switch {
	case l.needsVersion3():
		return 3
	case l.extended:
		return 2
	}
	return 1
}

func (l *level) Start(p *position, t engine.Turn) error {
	l.Copy(&p.State, &l.opening)
	if err := l.Rules.fill(&p.State.board, l.frame.Open, &p.Rand); err != nil {
		return err
	}
	if len(l.mechanics) > 0 {
		t.Quiet = true
		w := l.begin(p, t, new(Result))
		w.turn.callStart()
		w.end()
	}
	return nil
}

func (l *level) Win(p *position, t engine.Turn, res *Result) {
	if slices.ContainsFunc(l.mechanics, func(m mechanic) bool { return m.Win != nil }) {
		p.Status = tilekit.Won // whatever the mechanics do to the goals
		w := l.begin(p, t, res)
		w.clears = p.State.clears
		w.turn.callWin()
		w.end()
	}
}

func (l *level) Progress(p *position) engine.Progress {
	switch {
	case !l.goalsMet(p):
		return engine.Open
	case l.PlayOut:
		return engine.Passed
	}
	return engine.Won
}

func (*level) HasMove(p *position) bool { return p.State.board.HasMove() }

func (*level) Hint(p *position) (grid.Move, bool) { return p.State.board.Hint() }

func (*level) AppendMoves(dst []grid.Move, p *position) []grid.Move {
	return p.State.board.AppendMoves(dst)
}

func (*level) Selectable(p *position, cell grid.Pos) (bool, error) {
	b := &p.State.board
	err := b.check(cell)
	return err == nil && b.Codes[b.Index(cell)].CanMove(), err
}

func (*level) Forked(*position, bool) bool { return false }

func (*level) Copy(dst, src *state) {
	dst.board.copyFrom(&src.board)
	dst.quotas, dst.crates, dst.locks, dst.pieces = src.quotas, src.crates, src.locks, src.pieces
	dst.standardCounts = append(dst.standardCounts[:0], src.standardCounts...)
	dst.customCounts = append(dst.customCounts[:0], src.customCounts...)
}
