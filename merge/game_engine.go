package merge

import (
	"cmp"
	"fmt"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A level is a checked Config with its defaults filled in. It implements [engine.Level].
type level struct {
	Config
	frame engine.Frame[Tile]
}

// state is merge's part of a position: what undo restores, besides the engine's own data.
type state struct {
	board       Board
	lastMade    grid.Pos // the cell of the tile that the last move made
	hasLastMade bool     // false before the first move
}

type position = engine.Position[state]

var boards = engine.Boards[Tile]{Rows: 3, Cols: 3, MaxSide: 64, ParseTile: parseTile}

func (l *level) Settings() engine.Settings {
	return engine.Settings{
		Format: "tilekit/merge",
		Seed:   l.Seed, Schema: &l.Schema, Title: &l.Title, Meta: &l.Meta,
		TimeLimit: &l.TimeLimit, MoveLimit: &l.MoveLimit, Hints: &l.Hints, Undos: &l.Undos,
		ExtraTime: &l.ExtraTime, ExtraMoves: &l.ExtraMoves, TimePerMove: l.TimePerMove, Stars: l.Stars,
	}
}

func (l *level) Resolve() error {
	if l.Level == 0 && l.Rows == 0 && l.Cols == 0 && len(l.Layout) == 0 && l.Target == 0 {
		l.Level = 1
	}
	standard, err := Level(cmp.Or(l.Level, 1))
	if len(l.Layout) == 0 {
		l.Rows, l.Cols = cmp.Or(l.Rows, standard.Rows), cmp.Or(l.Cols, standard.Cols)
	}
	l.Target = cmp.Or(l.Target, standard.Target)
	if err := cmp.Or(err, l.Rules.Validate(),
		engine.InRange("target", l.Target, 1, engine.MaxScore), engine.CheckBonus("chain_bonus", l.ChainBonus)); err != nil {
		return err
	}
	l.frame, err = boards.Resolve(&l.Rows, &l.Cols, &l.Layout, &l.Legend)
	return err
}

func (*level) Version() int { return 1 }

// maxDeals limits the search for an opening board that has a move.
const maxDeals = 64

func (l *level) Start(p *position, _ engine.Turn) error {
	open := l.frame.Into(&p.State.board)
	for range maxDeals {
		if _, err := l.Rules.deal(open, &p.Rand); err != nil || l.HasMove(p) {
			return err
		}
	}
	return nil
}

func (l *level) Act(p *position, a *tilekit.Action, _ engine.Turn, r *Result) error {
	s := &p.State
	tile, err := l.Rules.Combine(&s.board, a.Move)
	if err != nil {
		return err
	}
	spawn, _ := l.Rules.Refill(&s.board, &p.Rand)
	*r = Result{a.Move, tile, spawn, int64(tile)}
	if s.hasLastMade && (s.lastMade == a.Move.From || s.lastMade == a.Move.To) {
		r.Score += l.ChainBonus
	}
	s.lastMade, s.hasLastMade = a.Move.To, true
	p.Score += r.Score
	return nil
}

func (l *level) Progress(p *position) engine.Progress { return engine.WonIf(p.Score >= l.Target) }

func (l *level) AppendGoals(dst []tilekit.Goal, p *position) []tilekit.Goal {
	return append(dst, tilekit.Goal{Kind: "score", Left: max(l.Target-p.Score, 0), Total: l.Target})
}

func (l *level) HasMove(p *position) bool { return l.Rules.HasValidMove(&p.State.board) }

func (l *level) Hint(p *position, _ bool) (grid.Move, bool) { return l.Rules.Hint(&p.State.board) }

func (l *level) AppendMoves(dst []grid.Move, p *position) []grid.Move {
	return l.Rules.AppendMoves(dst, &p.State.board)
}

func (*level) Selectable(p *position, cell grid.Pos) (bool, error) {
	return engine.Selectable(&p.State.board, cell, func(t Tile) bool { return t != Empty })
}

func (*level) Win(*position, engine.Turn, *Result) {}

func (*level) Forked(*position, bool) bool { return false }

func (*level) Copy(dst, src *state) {
	dst.board.CopyFrom(&src.board)
	dst.lastMade, dst.hasLastMade = src.lastMade, src.hasLastMade
}

// savedExtra is the part of a state that a save holds beside the board.
type savedExtra struct {
	Made *grid.Pos `json:"made,omitzero"`
}

func (*level) Save(s *state) (engine.Saved, error) {
	var e savedExtra
	if s.hasLastMade {
		e.Made = &s.lastMade
	}
	return engine.SaveBoard(&s.board, e)
}

func (l *level) Load(p *position, saved engine.Saved) error {
	s, e := &p.State, savedExtra{}
	if err := engine.LoadBoard(l.frame, saved, &s.board, &e); err != nil || e.Made == nil {
		return err
	}
	if !s.board.Contains(*e.Made) {
		return fmt.Errorf("the tile last made, %v, is outside the board", *e.Made)
	}
	s.lastMade, s.hasLastMade = *e.Made, true
	return nil
}
