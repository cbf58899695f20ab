package link

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/internal/layout"
	"github.com/tilekit/tilekit/rng"
)

// A Game is a whole game of link, with score, clock, limits, undo and saves.
// A move is [Rules.Remove], and the game is won when no tile is left.
//
// If the board is dead once the tiles have shifted, the game shuffles it and
// says so in the move's [Result]. It does the same for a layout that is written
// dead. With no shuffle left, or none that helps, the game is Stuck.
//
// Get a Game from [NewGame], [Verify] or [Game.UnmarshalJSON], and copy it only
// with [Game.Clone]. The zero Game is only for loading into; its other methods
// may panic. Any number of goroutines may call a Game's getters at once, as long
// as none changes it.
type Game struct {
	core engine.Game[*level, Tile, extra, Result]
}

// Solve is [Rules.Solve] on the game's board, under its rules: it returns moves
// that win from here, or [ErrUnsolvable] if there are none. It takes no notice of
// the limits, and counts on no shuffle, so a game that has shuffles left may be
// won all the same. To solve while the player goes on, call it on a [Game.Clone].
func (g *Game) Solve(ctx context.Context) ([]grid.Move, error) {
	return g.core.Level().Rules.Solve(ctx, g.core.Position().Board)
}

type (
	// A level is a Config as an [engine.Level].
	level    Config
	position = engine.Position[Tile, extra]
	extra    struct{}
)

const (
	classicKinds = 12
	classicTime  = 90 * time.Second
	pairPoints   = 10
)

func (*level) Kind() engine.Kind[Tile] {
	return engine.Kind[Tile]{
		Name: "link", Rows: 8, Cols: 12, MaxSide: 64,
		ParseTile: parseTile, Selectable: Tile.isKind, Reselect: true,
	}
}

func (l *level) Settings() engine.Settings {
	return engine.Settings{
		Seed: l.Seed, Rows: &l.Rows, Cols: &l.Cols, Layout: &l.Layout,
		TimeLimit: &l.TimeLimit, MoveLimit: &l.MoveLimit, Hints: &l.Hints, Undos: &l.Undos, Shuffles: &l.Shuffles,
		ExtraTime: &l.ExtraTime, ExtraMoves: &l.ExtraMoves,
	}
}

func (l *level) Resolve() error {
	l.Kinds, l.TimeLimit = cmp.Or(l.Kinds, classicKinds), cmp.Or(l.TimeLimit, classicTime)
	l.Rules.Groups = slices.DeleteFunc(l.Rules.Groups, func(group []Tile) bool { return len(group) == 0 })
	return cmp.Or(l.Rules.Validate(), engine.InRange("kinds", l.Kinds, 1, MaxKinds),
		engine.CheckBonus("turn_bonus", l.TurnBonus), engine.CheckBonus("time_bonus", l.TimeBonus))
}

func (l *level) Start(open layout.Layout[Tile], src rng.Source) (*Board, extra, error) {
	b, _, err := l.Rules.deal(open, l.Kinds, src)
	return b, extra{}, err
}

func (l *level) Act(p *position, a tilekit.Action, timeLeft time.Duration, r *Result) (_ int64, err error) {
	if a.Verb == tilekit.Shuffle {
		shuffle, err := l.Rules.Shuffle(p.Board, &p.Rand)
		r.Shuffled = shuffle.Moved
		return 0, err
	}
	if *r, err = l.Rules.Remove(p.Board, a.Move); err != nil {
		return 0, err
	}
	r.Score = pairPoints + int64(r.Path.Turns())*l.TurnBonus
	if l.TimeLimit != tilekit.Forever && l.Won(p) {
		r.Score += int64(timeLeft/time.Second) * l.TimeBonus
	}
	return r.Score, nil
}

func (*level) Won(p *position) bool { return !slices.ContainsFunc(p.Board.Cells(), Tile.isKind) }

func (*level) Check(*position) error { return nil }

func (l *level) Moves() engine.Moves[Tile] { return &l.Rules }
