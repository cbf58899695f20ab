package match3

import (
	"cmp"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/internal/layout"
	"github.com/tilekit/tilekit/rng"
)

// A Game is a whole game of match-3, with score, clock, limits, undo and saves.
// A move is [Rules.Swap], and the game is won when the config's [Goals] are met.
//
// If a move leaves the board dead, the game shuffles it, or recolours it if no
// shuffle helps, and says so in the move's [Result]. It does the same for a
// layout that is written dead. With no shuffle left, or if recolouring does not
// help either, the game is Stuck.
//
// Get a Game from [NewGame], [Verify] or [Game.UnmarshalJSON], and copy it only
// with [Game.Clone]. The zero Game is only for loading into; its other methods
// may panic. Any number of goroutines may call a Game's getters at once, as long
// as none changes it.
type Game struct {
	core engine.Game[*level, Tile, extra, Result]
}

// Hammer is a booster: it spends one of the config's Hammers on the cell at p.
// A tile there is cleared, a special fires and a crate loses a layer, and then
// the cascade follows as after a swap. It is not a move, but Undo takes it back.
//
// It returns [tilekit.ErrLimit] if no hammer is left, [tilekit.ErrOver],
// [grid.ErrOutside], or [ErrNoTile] for an empty cell, a wall or a hole.
func (g *Game) Hammer(p grid.Pos) (Result, error) {
	return g.core.Do(tilekit.Action{Verb: tilekit.Hammer, Pos: p})
}

type (
	// A level is a Config as an [engine.Level].
	level    Config
	position = engine.Position[Tile, extra]
)

func (*level) Kind() engine.Kind[Tile] {
	return engine.Kind[Tile]{
		Name: "match3", Rows: 8, Cols: 8, MaxSide: 32,
		ParseTile: parseTile, Selectable: Tile.Movable, Reselect: true,
	}
}

func (l *level) Settings() engine.Settings {
	return engine.Settings{
		Seed: l.Seed, Rows: &l.Rows, Cols: &l.Cols, Layout: &l.Layout,
		TimeLimit: &l.TimeLimit, MoveLimit: &l.MoveLimit, Hints: &l.Hints, Undos: &l.Undos, Shuffles: &l.Shuffles,
		ExtraTime: &l.ExtraTime, ExtraMoves: &l.ExtraMoves, Hammers: &l.Hammers,
	}
}

func (l *level) Resolve() error {
	written, err := engine.Layout(l.Kind(), l.Settings())
	if err := cmp.Or(err, l.Rules.Validate()); err != nil {
		return err
	}
	l.Rules.Colors = l.Rules.colors()
	if err := l.resolveJelly(written.Board); err != nil {
		return err
	}
	return l.checkGoals(written.Board)
}

func (l *level) Start(open layout.Layout[Tile], src rng.Source) (*Board, extra, error) {
	b, err := l.Rules.deal(open, src)
	return b, l.noProgress(), err
}

func (l *level) Act(p *position, a tilekit.Action, _ time.Duration, r *Result) (_ int64, err error) {
	switch a.Verb {
	case tilekit.Shuffle:
		if r.Shuffled, err = l.Rules.Shuffle(p.Board, &p.Rand); err != nil {
			r.Recolored, err = l.Rules.recolor(p.Board, &p.Rand)
		}
		return 0, err
	case tilekit.Hammer:
		*r, err = l.Rules.hammer(p.Board, a.Pos, &p.Rand)
	default:
		*r, err = l.Rules.Swap(p.Board, a.Move, &p.Rand)
	}
	l.advance(p, r)
	return r.Score, err
}

func (l *level) Moves() engine.Moves[Tile] { return &l.Rules }
