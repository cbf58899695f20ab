// Code generated from internal/tools/gen/verbs.go.tmpl; DO NOT EDIT.

package link

import (
	"context"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/engine"
)

// ParseConfig reads a level file: a [Config] as JSON, with or without a byte
// order mark. It returns [tilekit.ErrConfig], with the line and the key, for an
// unknown or repeated key or a value of the wrong kind. [NewGame] checks that
// the values make a game.
func ParseConfig(data []byte) (Config, error) {
	var cfg Config
	err := engine.ReadConfig(data, &cfg)
	return cfg, err
}

// MarshalJSON writes the config as a level file, without its zero fields. To
// store a Config in a struct of yours, give it a named field: embedded, it would
// write only itself.
func (c Config) MarshalJSON() ([]byte, error) { return codec.Marshal(c) }

// UnmarshalJSON replaces c with what [ParseConfig] reads. Null has no effect.
func (c *Config) UnmarshalJSON(data []byte) error {
	return codec.UnlessNull(data, c, engine.ReadConfig)
}

// NewGame deals the game that cfg describes; the same cfg always gives the same
// game. It returns [tilekit.ErrConfig] if a value is impossible or the board
// cannot be dealt. The game keeps no reference to cfg.
func NewGame(cfg Config) (*Game, error) {
	g := new(Game)
	if err := g.core.Start(&level{Config: cfg.clone()}); err != nil {
		return nil, err
	}
	return g, nil
}

// Verify is for a server that issued cfg and got a save back. It checks that
// the save has that config, replays its actions and refuses any difference,
// with [tilekit.ErrSave] or [tilekit.ErrVersion]. It returns the replayed game,
// finished or not: read the result from its Status and Score. A bad cfg is
// [tilekit.ErrConfig], and if ctx ends first, the error is ctx's.
//
// Verify proves that the moves were legal and that the score is theirs. It does
// not prove that a person played them, that the player did not rehearse or look
// ahead with the seed, or that the clock was honest. To trust a time, measure
// it on the server.
func Verify(ctx context.Context, cfg Config, save []byte) (*Game, error) {
	g := new(Game)
	if err := g.core.Verify(ctx, &level{Config: cfg.clone()}, new(level), save); err != nil {
		return nil, err
	}
	return g, nil
}

// Config returns a copy of the game's config, with its defaults filled in.
func (g *Game) Config() Config { return g.core.Level().clone() }

// Board returns a copy of the board.
func (g *Game) Board() *Board { return g.core.Position().State.board.Clone() }

// At returns the tile at p, without copying the board. It panics if p is outside.
func (g *Game) At(p grid.Pos) Tile { return g.core.Position().State.board.At(p) }

// Score returns the points scored so far.
func (g *Game) Score() int64 { return g.core.Position().Score }

// Status says whether the game goes on, and if not, why.
func (g *Game) Status() tilekit.Status { return g.core.Status() }

// MovesPlayed returns the number of moves played and not undone.
func (g *Game) MovesPlayed() int { return g.core.Position().Moves() }

// Left returns what is left of the time, the moves and each other limit.
func (g *Game) Left() tilekit.Allowance { return g.core.Left() }

// Spent returns what has been used of each limit. To let a player buy boosters
// during a level, allow plenty in the config, and take these from the inventory.
// A dead board spends a shuffle by itself, if the config has one left.
func (g *Game) Spent() tilekit.Spent { return g.core.Spent() }

// Elapsed returns the time that has passed in the game.
func (g *Game) Elapsed() time.Duration { return g.core.Elapsed() }

// Advance lets d pass on the game's clock, which nothing else moves but
// [Game.Apply]. Call it every frame, and not while the game is paused. It
// ignores a negative d, and the clock stops at the time limit and whenever the
// game is over. It is not an action.
func (g *Game) Advance(d time.Duration) { g.core.Advance(d) }

// AppendMoves appends the valid moves to dst, as the function [AppendMoves]
// does but under the game's rules and without copying the board. A game that is
// over has none.
func (g *Game) AppendMoves(dst []grid.Move) []grid.Move { return g.core.AppendMoves(dst) }

// Play makes a move and reports all that follows from it. It returns
// [tilekit.ErrOver] if the game is over, or the rules' reason for refusing m.
func (g *Game) Play(m grid.Move) (Result, error) {
	return g.core.Do(tilekit.Action{Verb: tilekit.Play, Move: m})
}

// CheckMove returns the error that [Game.Play] would return for m, or nil if Play
// would accept m. It changes nothing, and costs about as much as playing the move.
func (g *Game) CheckMove(m grid.Move) error { return g.core.CheckMove(m) }

// Simulate is [Game.Play] for bots. It leaves the position, score, generator and
// status that Play would, but its report has no lists, and it drops the history:
// the game can no longer be undone or verified. So use it on a fork. An accepted
// move allocates nothing once the game has simulated one, unless the board has to
// be shuffled.
func (g *Game) Simulate(m grid.Move) (Result, error) { return g.core.Simulate(m) }

// Select turns clicks into moves. The first click selects a tile, and a second
// on another tile plays from the first to it; the Result is then that of
// [Game.Play]. A second click that makes no move is [tilekit.Refused] and
// becomes the new selection. A click on the selected tile deselects it.
// A click on a cell without a tile to pick is ignored.
//
// The Result is zero unless the click is [tilekit.Played]. The only errors are
// [tilekit.ErrOver] and [grid.ErrOutside]. To learn why a click was refused, ask
// [Game.CheckMove]:
//
//	first, _ := g.Selection()
//	if click, _, _ := g.Select(p); click == tilekit.Refused {
//		fmt.Println(g.CheckMove(grid.Move{From: first, To: p}))
//	}
func (g *Game) Select(p grid.Pos) (tilekit.Click, Result, error) { return g.core.Select(p) }

// Selection returns the selected cell, if there is one. Any change of the board
// clears it, and so does the end of the game.
func (g *Game) Selection() (grid.Pos, bool) { return g.core.Selection() }

// Deselect clears the selection, if there is one.
func (g *Game) Deselect() { g.core.Deselect() }

// UseHint spends a hint and returns the first valid move. While a hint is showing
// it returns that one, for free. It returns [tilekit.ErrLimit] if no hint is left,
// or [tilekit.ErrOver].
func (g *Game) UseHint() (grid.Move, error) {
	if _, err := g.core.Do(tilekit.Action{Verb: tilekit.UseHint}); err != nil {
		return grid.Move{}, err
	}
	m, _ := g.Hinted()
	return m, nil
}

// UseHintAt spends a hint on a move of your choice, such as a bot's. It is free if
// that pair is showing. Its errors are those of [Game.UseHint], and the rules'
// reason for refusing m.
func (g *Game) UseHintAt(m grid.Move) error {
	_, err := g.core.Do(tilekit.Action{Verb: tilekit.UseHintAt, Move: m})
	return err
}

// Hinted returns the hint that is showing: the move of [Game.UseHint] or
// [Game.UseHintAt], until the board changes or the game is over.
func (g *Game) Hinted() (grid.Move, bool) { return g.core.Hinted() }

// Shuffle spends a shuffle at the player's request; it is not a move. It returns
// [tilekit.ErrLimit] if none is left, [tilekit.ErrOver], or [ErrNoMove].
// In a level that is Solvable, it can also return [ErrUnsolvable].
func (g *Game) Shuffle() (Result, error) { return g.core.Do(tilekit.Action{Verb: tilekit.Shuffle}) }

// Undo takes back the last change of the board, up to [tilekit.MaxUndo] in a
// row. It reports nothing: make the sprites anew from [Game.Board]. It gives back
// what that change spent and restores the generator, so the same move has the
// same outcome. It gives back no time and no hint.
//
// A player who can undo can try every move and keep the luckiest, so allow no
// undos in a contest.
//
// Undo revives a game that is Stuck, OutOfMoves or Lost. After a win or a time-out
// it returns [tilekit.ErrOver]. It returns [tilekit.ErrLimit] if no undo is left,
// and [tilekit.ErrAction] if there is nothing to undo.
func (g *Game) Undo() error {
	_, err := g.core.Do(tilekit.Action{Verb: tilekit.Undo})
	return err
}

// Redo does again what Undo last took back, as of the time at which it was first
// done, and reports it as the first time. Any other change of the board leaves
// nothing to redo, which is [tilekit.ErrAction].
func (g *Game) Redo() (Result, error) { return g.core.Do(tilekit.Action{Verb: tilekit.Redo}) }

// CanUndo reports whether [Game.Undo] would succeed.
func (g *Game) CanUndo() bool { return g.core.CanUndo() }

// CanRedo reports whether [Game.Redo] would succeed.
func (g *Game) CanRedo() bool { return g.core.CanRedo() }

// AddTime is a booster: it moves d from the config's ExtraTime to the time
// limit, which revives a game that is OutOfTime. It returns [tilekit.ErrLimit]
// if less than d is left, [tilekit.ErrAction] if d is not positive or there is
// no time limit, and [tilekit.ErrOver] if the game ended in another way.
func (g *Game) AddTime(d time.Duration) error {
	_, err := g.core.Do(tilekit.Action{Verb: tilekit.AddTime, Time: d})
	return err
}

// AddMoves is a booster: it moves n from the config's ExtraMoves to the move
// limit, which revives a game that is OutOfMoves. Its errors are like those of
// [Game.AddTime].
func (g *Game) AddMoves(n int) error {
	_, err := g.core.Do(tilekit.Action{Verb: tilekit.AddMoves, Moves: n})
	return err
}

// Actions returns a copy of what the player has done, undos included, up to
// [tilekit.MaxActions]. Refused calls and free hints are not in it, and clicks
// are only as the moves that they made.
func (g *Game) Actions() []tilekit.Action { return g.core.Actions() }

// Apply advances the clock to a.At and does a, as the method that its verb
// names would. Applying a game's Actions to a new game with the same config
// rebuilds it, up to the time of its last action. A time before [Game.Elapsed] is
// [tilekit.ErrAction].
//
// After an error the clock has not moved either, so a move that comes too late is
// [tilekit.ErrOver] while the game is still Playing. And a.At is game time, which
// stands still while the game is over. So a server that keeps the clock calls
// [Game.Advance] with the wall time since its last call, and then Apply with Elapsed.
//
// The report is zero for a verb whose method has none. After a hint, ask
// [Game.Hinted]; after an undo, redraw.
func (g *Game) Apply(a tilekit.Action) (Result, error) { return g.core.Apply(a) }

// Clone returns an independent copy of the game, with its generator and history.
func (g *Game) Clone() *Game { return &Game{g.core.Clone()} }

// Fork is for bots. It returns a copy of the game with a new generator, so that
// trying moves on it tells nothing of what the real game will draw. The copy has
// no history, and cannot be verified. Its Config and its save still hold the real
// seed: to send a game to a player, use [Game.Redacted].
func (g *Game) Fork(seed uint64) *Game {
	fork := new(Game)
	g.ForkInto(fork, seed)
	return fork
}

// ForkInto is [Game.Fork] in the memory of dst, which may be the zero Game. Once
// dst has held a fork of this level and simulated a move, it allocates nothing.
func (g *Game) ForkInto(dst *Game, seed uint64) { g.core.ForkInto(&dst.core, seed) }

// Redacted returns a fork from which the seed and the generator cannot be learnt,
// so its save is safe to send to a player. Like any fork it has no history, so send
// CanUndo beside it. It keeps the config's Meta. It has
// no [Game.Solution].
func (g *Game) Redacted() *Game {
	fork, seedless := new(Game), *g.core.Level()
	seedless.Seed = 0
	g.core.Redact(&fork.core, &seedless)
	return fork
}

// MarshalJSON returns a save: the config, the present state, the history and
// the actions. The save holds the generator, so its reader can foresee the game.
func (g Game) MarshalJSON() ([]byte, error) { return g.core.Save() }

// UnmarshalJSON makes g a saved game, which goes on exactly as the one that was
// saved; g may be the zero Game. It checks that the game can be played on, but not
// how it got there: use [Verify] for a save that you do not trust. It returns
// [tilekit.ErrVersion] for a save from a newer tilekit and [tilekit.ErrSave] for
// anything else that is wrong, and then g is as it was. Call it directly, because
// [encoding/json.Unmarshal] refuses a cut-off save first, with an error of its own.
func (g *Game) UnmarshalJSON(data []byte) error { return g.core.Load(new(level), data) }
