package match3

import (
	"cmp"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A level is a Config as the engine plays it.
type level struct {
	Config
	frame engine.Frame[Tile]
}

type situation struct {
	board Board
	extra extra
}

type position = engine.Position[situation]

var boards = engine.Boards[Tile]{Rows: 8, Cols: 8, MaxSide: 32, ParseTile: parseTile}

func (l *level) Settings() engine.Settings {
	return engine.Settings{
		Format: "tilekit/match3", Reselect: true,
		Seed: l.Seed, Schema: &l.Schema, Title: &l.Title, Meta: &l.Meta,
		TimeLimit: &l.TimeLimit, MoveLimit: &l.MoveLimit, Hints: &l.Hints, Undos: &l.Undos,
		ExtraTime: &l.ExtraTime, ExtraMoves: &l.ExtraMoves, Shuffles: &l.Shuffles, Hammers: &l.Hammers,
	}
}

func (l *level) Resolve() (err error) {
	l.frame, err = boards.Resolve(&l.Rows, &l.Cols, &l.Layout, &l.Legend)
	if err := cmp.Or(err, l.Rules.Validate()); err != nil {
		return err
	}
	l.Rules.Colors = l.Rules.colors()
	if err := l.resolveJelly(l.frame.Board); err != nil {
		return err
	}
	return l.checkGoals(l.frame.Board)
}

func (*level) Version() int { return 1 }

func (l *level) Start(p *position, _ engine.Turn) error {
	p.State.extra = l.noProgress()
	_, err := l.Rules.deal(l.frame.Into(&p.State.board), &p.Rand)
	return err
}

func (l *level) Act(p *position, a tilekit.Action, _ engine.Turn, r *Result) (err error) {
	b := &p.State.board
	switch a.Verb {
	case tilekit.Shuffle:
		if r.Shuffled, err = l.Rules.Shuffle(b, &p.Rand); err != nil {
			r.Recolored, err = l.Rules.recolor(b, &p.Rand)
		}
		return err
	case tilekit.Hammer:
		*r, err = l.Rules.hammer(b, a.Pos, &p.Rand)
	default:
		*r, err = l.Rules.Swap(b, a.Move, &p.Rand)
	}
	l.advance(p, r)
	p.Score += r.Score
	return err
}

func (l *level) Progress(p *position) engine.Progress { return engine.WonIf(l.won(p)) }

func (l *level) HasMove(p *position) bool { return l.Rules.HasValidMove(&p.State.board) }

func (l *level) Hint(p *position) (grid.Move, bool) { return l.Rules.Hint(&p.State.board) }

func (l *level) AppendMoves(dst []grid.Move, p *position) []grid.Move {
	return l.Rules.AppendMoves(dst, &p.State.board)
}

func (*level) Selectable(p *position, cell grid.Pos) (bool, error) {
	return engine.Selectable(&p.State.board, cell, Tile.Movable)
}

func (*level) Win(*position, engine.Turn, *Result) {}

func (*level) Forked(*position, bool) bool { return false }

func (*level) Copy(dst, src *situation) {
	dst.board.CopyFrom(&src.board)
	dst.extra = src.extra
}

func (*level) Save(s *situation) (engine.Saved, error) { return engine.SaveBoard(&s.board, s.extra) }

func (l *level) Load(p *position, saved engine.Saved) error {
	if err := engine.LoadBoard(l.frame, saved, &p.State.board, &p.State.extra); err != nil {
		return err
	}
	return l.check(p)
}
