package merge

import (
	"cmp"
	"fmt"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/internal/layout"
	"github.com/tilekit/tilekit/rng"
)

// A Game is a whole game of merge, with score, clock, limits, undo and saves.
// A move is [Combine] and then [Refill], and scores the new number. The game is
// won when the score reaches the config's Target, and Stuck when no two tiles
// can combine. A deal without a move is dealt again, up to 64 deals in all.
//
// Get a Game from [NewGame], [Verify] or [Game.UnmarshalJSON], and copy it only
// with [Game.Clone]. The zero Game is only for loading into; its other methods
// may panic. Any number of goroutines may call a Game's getters at once, as long
// as none changes it.
type Game struct {
	core engine.Game[*level, Tile, extra, Result]
}

// A Result reports a move in a [Game], in the order in which to animate it.
type Result struct {
	Move  grid.Move `json:"move,omitzero"`  // the tile at From has joined the one at To
	Tile  Tile      `json:"tile,omitzero"`  // the number that To holds now
	Spawn Spawn     `json:"spawn,omitzero"` // the refill, which may be in From
	Score int64     `json:"score"`          // Tile, and the ChainBonus if the move earned it
}

// Chain returns the cell of the tile that the last move made, with which the
// next one can earn the config's ChainBonus. There is none before the first move.
func (g *Game) Chain() (grid.Pos, bool) {
	if made := g.core.Position().Extra.Made; made != nil {
		return *made, true
	}
	return grid.Pos{}, false
}

type (
	// A level is a Config as an [engine.Level].
	level    Config
	position = engine.Position[Tile, extra]
	extra    struct {
		Made *grid.Pos `json:"made,omitzero"`
	}
)

func (*level) Kind() engine.Kind[Tile] {
	return engine.Kind[Tile]{
		Name: "merge", Rows: 3, Cols: 3, MaxSide: 64,
		ParseTile: parseTile, Selectable: func(t Tile) bool { return t != 0 },
	}
}

func (l *level) Settings() engine.Settings {
	return engine.Settings{
		Seed: l.Seed, Rows: &l.Rows, Cols: &l.Cols, Layout: &l.Layout,
		TimeLimit: &l.TimeLimit, MoveLimit: &l.MoveLimit, Hints: &l.Hints, Undos: &l.Undos,
		ExtraTime: &l.ExtraTime, ExtraMoves: &l.ExtraMoves,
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
	return cmp.Or(err, l.Rules.Validate(),
		engine.InRange("target", l.Target, 1, engine.MaxScore), engine.CheckBonus("chain_bonus", l.ChainBonus))
}

// mostDeals bounds the search for an opening board that has a move.
const mostDeals = 64

func (l *level) Start(open layout.Layout[Tile], src rng.Source) (*Board, extra, error) {
	b, err := l.Rules.deal(open, src)
	for n := 1; n < mostDeals && err == nil && !l.Rules.HasValidMove(b); n++ {
		b, err = l.Rules.deal(open, src)
	}
	return b, extra{}, err
}

func (l *level) Act(p *position, a tilekit.Action, _ time.Duration, r *Result) (int64, error) {
	tile, err := l.Rules.Combine(p.Board, a.Move)
	if err != nil {
		return 0, err
	}
	spawn, _ := l.Rules.Refill(p.Board, &p.Rand)
	*r = Result{a.Move, tile, spawn, int64(tile)}
	if made := p.Extra.Made; made != nil && (*made == a.Move.From || *made == a.Move.To) {
		r.Score += l.ChainBonus
	}
	p.Extra.Made = &a.Move.To
	return r.Score, nil
}

func (l *level) Won(p *position) bool { return p.Score >= l.Target }

func (*level) Check(p *position) error {
	if made := p.Extra.Made; made != nil && !p.Board.Contains(*made) {
		return fmt.Errorf("the tile last made, %v, is outside the board", *made)
	}
	return nil
}

func (l *level) Moves() engine.Moves[Tile] { return &l.Rules }
