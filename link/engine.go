package link

import (
	"cmp"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A level is a Config as the engine plays it.
type level struct {
	Config
	frame engine.Frame[Tile]
}

type state struct {
	board Board
}

type position = engine.Position[state]

const (
	classicKinds = 12
	classicTime  = 90 * time.Second
	pairPoints   = 10
)

var boards = engine.Boards[Tile]{Rows: 8, Cols: 12, MaxSide: 64, ParseTile: parseTile}

func (l *level) Settings() engine.Settings {
	return engine.Settings{
		Format: "tilekit/link", Reselect: true,
		Seed: l.Seed, Schema: &l.Schema, Title: &l.Title, Meta: &l.Meta,
		TimeLimit: &l.TimeLimit, MoveLimit: &l.MoveLimit, Hints: &l.Hints, Undos: &l.Undos,
		ExtraTime: &l.ExtraTime, ExtraMoves: &l.ExtraMoves, Shuffles: &l.Shuffles,
	}
}

func (l *level) Resolve() (err error) {
	l.Kinds, l.TimeLimit = cmp.Or(l.Kinds, classicKinds), cmp.Or(l.TimeLimit, classicTime)
	l.Rules.Groups = slices.DeleteFunc(l.Rules.Groups, func(group []Tile) bool { return len(group) == 0 })
	if err := cmp.Or(l.Rules.Validate(), engine.InRange("kinds", l.Kinds, 1, MaxKinds),
		engine.CheckBonus("turn_bonus", l.TurnBonus), engine.CheckBonus("time_bonus", l.TimeBonus)); err != nil {
		return err
	}
	l.frame, err = boards.Resolve(&l.Rows, &l.Cols, &l.Layout, &l.Legend)
	return err
}

func (*level) Version() int { return 1 }

func (l *level) Start(p *position, _ engine.Turn) error {
	b, _, err := l.Rules.deal(l.frame.Into(&p.State.board), l.Kinds, &p.Rand)
	if err == nil {
		p.State.board = *b
	}
	return err
}

func (l *level) Act(p *position, a tilekit.Action, t engine.Turn, r *Result) (err error) {
	b := &p.State.board
	if a.Verb == tilekit.Shuffle {
		shuffle, err := l.Rules.Shuffle(b, &p.Rand)
		r.Shuffled = shuffle.Moved
		return err
	}
	if *r, err = l.Rules.Remove(b, a.Move); err != nil {
		return err
	}
	r.Score = pairPoints + int64(r.Path.Turns())*l.TurnBonus
	if l.TimeLimit != tilekit.Forever && l.Progress(p) == engine.Won {
		r.Score += int64(t.TimeLeft/time.Second) * l.TimeBonus
	}
	p.Score += r.Score
	return nil
}

func (*level) Progress(p *position) engine.Progress {
	return engine.WonIf(!slices.ContainsFunc(p.State.board.Cells(), Tile.isKind))
}

func (l *level) HasMove(p *position) bool { return l.Rules.HasValidMove(&p.State.board) }

func (l *level) Hint(p *position) (grid.Move, bool) { return l.Rules.Hint(&p.State.board) }

func (l *level) AppendMoves(dst []grid.Move, p *position) []grid.Move {
	return l.Rules.AppendMoves(dst, &p.State.board)
}

func (*level) Selectable(p *position, cell grid.Pos) (bool, error) {
	return engine.Selectable(&p.State.board, cell, Tile.isKind)
}

func (*level) Win(*position, engine.Turn, *Result) {}

func (*level) Forked(*position, bool) bool { return false }

func (*level) Copy(dst, src *state) { dst.board.CopyFrom(&src.board) }

// extra is what a save has beside the board.
type extra struct{}

func (*level) Save(s *state) (engine.Saved, error) { return engine.SaveBoard(&s.board, extra{}) }

func (l *level) Load(p *position, saved engine.Saved) error {
	return engine.LoadBoard(l.frame, saved, &p.State.board, &extra{})
}
