package link

import (
	"cmp"
	"slices"
	"time"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/rng"
)

// A level is a checked Config with its defaults filled in. It implements [engine.Level].
type level struct {
	Config
	frame     engine.Frame[Tile]
	shape     []int // the cells for which the layout has a tile or a "?", in reading order
	goalNames []string
}

// state is link's part of a position: what undo restores, besides the engine's own data.
type state struct {
	board     Board
	solution  solution
	combo     combo
	quotas    []int // for each goal: the tiles left to remove
	bombs     bombs
	nextPairs time.Duration // when new pairs arrive next, or Forever
	changedAt time.Duration // the game time of the last action, in a level with bombs or goals; hints judge the pace by it
}

type position = engine.Position[state]

const (
	classicKinds = 12
	classicTime  = 90 * time.Second
)

var boards = engine.Boards[Tile]{Rows: 8, Cols: 12, MaxSide: 64, ParseTile: parseTile}

func (l *level) Settings() engine.Settings {
	return engine.Settings{
		Format: "tilekit/link", Reselect: true, Unordered: true, SecretHints: true, Ticks: l.hasTicks(),
		Seed: l.Seed, Schema: &l.Schema, Title: &l.Title, Meta: &l.Meta,
		TimeLimit: &l.TimeLimit, MoveLimit: &l.MoveLimit, Hints: &l.Hints, Undos: &l.Undos,
		ExtraTime: &l.ExtraTime, ExtraMoves: &l.ExtraMoves, Shuffles: &l.Shuffles,
		AutoShuffles: l.AutoShuffles, TimePerMove: l.TimePerMove, Stars: l.Stars, Boosters: l.Boosters,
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
	if l.frame, err = boards.Resolve(&l.Rows, &l.Cols, &l.Layout, &l.Legend); err != nil {
		return err
	}
	l.shape = slices.Concat(l.frame.Open, tileCells(l.frame.Board))
	slices.Sort(l.shape)
	return cmp.Or(l.Rules.checkSplit(l.Rows, l.Cols), l.resolveGoals(), l.resolveBombs(), l.NewPairs.check(), l.checkBoosters())
}

func (l *level) hasTicks() bool { return len(l.Bombs) > 0 || l.NewPairs.Every != 0 }

func (l *level) Start(p *position, _ engine.Turn) error {
	s := &p.State
	if err := l.deal(s, &p.Rand); err != nil {
		return err
	}
	for _, q := range l.Goals.Tiles {
		s.quotas = append(s.quotas, q.Count)
	}
	s.nextPairs = l.NewPairs.after(0)
	l.placeBombs(s, &p.Rand)
	return nil
}

func (l *level) deal(s *state, src rng.Source) error {
	written := l.frame.Into(&s.board)
	if len(written.Open) == 0 {
		return l.solveWrittenLayout(s)
	}
	_, deal, err := l.Rules.deal(written, l.Kinds, src, l.proof())
	return l.keepSolution(s, deal, err)
}

func (l *level) HasMove(p *position) bool { return l.Rules.HasValidMove(&p.State.board) }

func (l *level) AppendMoves(dst []grid.Move, p *position) []grid.Move {
	return l.Rules.AppendMoves(dst, &p.State.board)
}

func (*level) Selectable(p *position, cell grid.Pos) (bool, error) {
	return engine.Selectable(&p.State.board, cell, Tile.Movable)
}

func (*level) Win(*position, engine.Turn, *Result) {}

func (*level) Forked(p *position, redacted bool) bool {
	if !redacted || p.State.solution == nil {
		return false
	}
	p.State.solution = nil
	return true
}

func (*level) Copy(dst, src *state) {
	dst.board.CopyFrom(&src.board)
	dst.solution, dst.combo, dst.nextPairs, dst.changedAt = src.solution, src.combo, src.nextPairs, src.changedAt
	dst.quotas = append(dst.quotas[:0], src.quotas...)
	dst.bombs = bombs{append(dst.bombs.byCell[:0], src.bombs.byCell...), src.bombs.onBoard}
}
