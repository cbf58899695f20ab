package link

import (
	"cmp"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A level is a checked Config with its defaults filled in. It implements [engine.Level].
type level struct {
	Config
	frame engine.Frame[Tile]
}

// state is link's part of a position: what undo restores, besides the engine's own data.
type state struct {
	board    Board
	solution solution
	combo    combo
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
		Format: "tilekit/link", Reselect: true, Unordered: true,
		Seed: l.Seed, Schema: &l.Schema, Title: &l.Title, Meta: &l.Meta,
		TimeLimit: &l.TimeLimit, MoveLimit: &l.MoveLimit, Hints: &l.Hints, Undos: &l.Undos,
		ExtraTime: &l.ExtraTime, ExtraMoves: &l.ExtraMoves, Shuffles: &l.Shuffles,
	}
}

func (l *level) Resolve() (err error) {
	l.Kinds, l.TimeLimit = cmp.Or(l.Kinds, classicKinds), cmp.Or(l.TimeLimit, classicTime)
	l.Rules.Groups = slices.DeleteFunc(l.Rules.Groups, func(group []Tile) bool { return len(group) == 0 })
	if err := cmp.Or(l.Rules.Validate(), engine.InRange("kinds", l.Kinds, 1, MaxKinds),
		engine.CheckBonus("turn_bonus", l.TurnBonus), engine.CheckBonus("time_bonus", l.TimeBonus),
		l.checkCombos()); err != nil {
		return err
	}
	l.frame, err = boards.Resolve(&l.Rows, &l.Cols, &l.Layout, &l.Legend)
	return err
}

func (l *level) Version() int {
	if l.Solvable || l.ComboWindow != 0 || l.ComboBonus != 0 {
		return 2
	}
	return 1
}

func (l *level) Start(p *position, _ engine.Turn) error {
	s, written := &p.State, l.frame.Into(&p.State.board)
	if len(written.Open) == 0 {
		return l.solveWrittenLayout(s)
	}
	_, deal, err := l.Rules.deal(written, l.Kinds, &p.Rand, l.Solvable)
	return l.keepSolution(s, deal, err)
}

func (l *level) Act(p *position, a tilekit.Action, t engine.Turn, r *Result) error {
	s := &p.State
	if a.Verb == tilekit.Shuffle {
		shuffle, err := l.Rules.shuffle(&s.board, &p.Rand, l.Solvable)
		if !t.Quiet {
			r.Shuffled = shuffle.Moved
		}
		return l.keepSolution(s, shuffle, err)
	}
	turns, err := l.Rules.remove(&s.board, a.Move, t.Quiet, r)
	if err != nil {
		return err
	}
	s.solution = s.solution.after(a.Move)
	if l.ComboWindow > 0 {
		s.combo = s.combo.after(t.Elapsed, l.ComboWindow)
		r.Combo = s.combo.Pairs - 1
	}
	r.Score = pairPoints + int64(turns)*l.TurnBonus + int64(r.Combo)*l.ComboBonus
	if l.TimeBonus > 0 && l.TimeLimit != tilekit.Forever && cleared(&s.board) {
		r.Score += int64(t.TimeLeft/time.Second) * l.TimeBonus
	}
	p.Score += r.Score
	return nil
}

func cleared(b *Board) bool { return !slices.ContainsFunc(b.Cells(), Tile.Movable) }

func (*level) Progress(p *position) engine.Progress { return engine.WonIf(cleared(&p.State.board)) }

func (l *level) HasMove(p *position) bool { return l.Rules.HasValidMove(&p.State.board) }

func (l *level) Hint(p *position) (grid.Move, bool) { return l.Rules.Hint(&p.State.board) }

func (l *level) AppendMoves(dst []grid.Move, p *position) []grid.Move {
	return l.Rules.AppendMoves(dst, &p.State.board)
}

func (*level) Selectable(p *position, cell grid.Pos) (bool, error) {
	return engine.Selectable(&p.State.board, cell, Tile.Movable)
}

func (*level) Win(*position, engine.Turn, *Result) {}

func (*level) Forked(p *position, redacted bool) bool {
	if redacted {
		p.State.solution = nil
	}
	return false
}

func (*level) Copy(dst, src *state) {
	dst.board.CopyFrom(&src.board)
	dst.solution, dst.combo = src.solution, src.combo
}

// savedExtra is the part of a state that a save holds beside the board.
type savedExtra struct {
	Solution []int `json:"solution,omitempty"`
	Combo    combo `json:"combo,omitzero"`
}

func (*level) Save(s *state) (engine.Saved, error) {
	return engine.SaveBoard(&s.board, savedExtra{s.solution.cells(&s.board), s.combo})
}

func (l *level) Load(p *position, saved engine.Saved) (err error) {
	s := &p.State
	var x savedExtra
	if err := engine.LoadBoard(l.frame, saved, &s.board, &x); err != nil {
		return err
	}
	if s.solution, err = l.readSolution(&s.board, x.Solution); err != nil {
		return err
	}
	s.combo = x.Combo
	return s.combo.check(l.ComboWindow, &s.board)
}
