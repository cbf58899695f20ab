// Code generated from internal/tools/gen/verbs.go.tmpl; DO NOT EDIT.

package puzzle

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
// unknown or repeated key or a value of the wrong kind. [New] checks that
// the values make a game.
func ParseConfig[L any](data []byte) (Config[L], error) {
	var cfg Config[L]
	err := engine.ReadConfig(data, &cfg)
	return cfg, err
}

// MarshalJSON writes the config as a level file, without its zero fields. To
// store a Config in a struct of yours, give it a named field: embedded, it would
// write only itself.
func (c Config[L]) MarshalJSON() ([]byte, error) { return codec.Marshal(c) }

// UnmarshalJSON replaces c with what [ParseConfig] reads. Null has no effect.
func (c *Config[L]) UnmarshalJSON(data []byte) error {
	return codec.UnlessNull(data, c, engine.ReadConfig)
}

// New deals the game that cfg describes; the same cfg always gives the same
// game. It returns [tilekit.ErrConfig] if a value is impossible or the board
// cannot be dealt. The game keeps no reference to cfg.
func New[L Rules[S, R], S, R any](cfg Config[L]) (*Game[L, S, R], error) {
	g := new(Game[L, S, R])
	if err := g.core.Start(&level[L, S, R]{Config: cfg.clone()}); err != nil {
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
func Verify[L Rules[S, R], S, R any](ctx context.Context, cfg Config[L], save []byte) (*Game[L, S, R], error) {
	g := new(Game[L, S, R])
	if err := g.core.Verify(ctx, &level[L, S, R]{Config: cfg.clone()}, new(level[L, S, R]), save); err != nil {
		return nil, err
	}
	return g, nil
}

// Config returns a copy of the game's config, with its defaults filled in.
func (g *Game[L, S, R]) Config() Config[L] { return g.core.Level().clone() }

// Score returns the points scored so far.
func (g *Game[L, S, R]) Score() int64 { return g.core.Position().Score }

// Status says whether the game goes on, and if not, why.
func (g *Game[L, S, R]) Status() tilekit.Status { return g.core.Status() }

// MovesPlayed returns the number of moves played and not undone.
func (g *Game[L, S, R]) MovesPlayed() int { return g.core.Position().Moves() }

// Left returns what is left of the time, the moves and each other limit.
func (g *Game[L, S, R]) Left() tilekit.Allowance { return g.core.Left() }

// Spent returns what has been used of each limit. To let a player buy boosters
// during a level, allow plenty in the config, and take these from the inventory.
func (g *Game[L, S, R]) Spent() tilekit.Spent { return g.core.Spent() }

// Elapsed returns the time that has passed in the game.
func (g *Game[L, S, R]) Elapsed() time.Duration { return g.core.Elapsed() }

// Advance lets d pass on the game's clock, which nothing else moves but
// [Game.Apply]. Call it every frame, and not while the game is paused. It
// ignores a negative d, and the clock stops at the time limit and whenever the
// game is over. It is not an action.
func (g *Game[L, S, R]) Advance(d time.Duration) { g.core.Advance(d) }

// AppendMoves appends the valid moves to dst. A game that is over has none.
func (g *Game[L, S, R]) AppendMoves(dst []grid.Move) []grid.Move { return g.core.AppendMoves(dst) }

// Play makes a move and reports all that follows from it. It returns
// [tilekit.ErrOver] if the game is over, or the rules' reason for refusing m.
func (g *Game[L, S, R]) Play(m grid.Move) (R, error) {
	return g.core.Do(tilekit.Action{Verb: tilekit.Play, Move: m})
}

// CheckMove returns the error that [Game.Play] would return for m, or nil if Play
// would accept m. It changes nothing, and costs about as much as playing the move.
func (g *Game[L, S, R]) CheckMove(m grid.Move) error { return g.core.CheckMove(m) }

// Simulate is [Game.Play] for bots. It leaves the position, score, generator and
// status that Play would, but its report has no lists, and it drops the history:
// the game can no longer be undone or verified. So use it on a fork. Once the game
// has simulated a move, it allocates only what the rules do.
func (g *Game[L, S, R]) Simulate(m grid.Move) (R, error) { return g.core.Simulate(m) }

// UseHint spends a hint and returns the first valid move. While a hint is showing
// it returns that one, for free. It returns [tilekit.ErrLimit] if no hint is left,
// or [tilekit.ErrOver].
func (g *Game[L, S, R]) UseHint() (grid.Move, error) {
	if _, err := g.core.Do(tilekit.Action{Verb: tilekit.UseHint}); err != nil {
		return grid.Move{}, err
	}
	m, _ := g.Hinted()
	return m, nil
}

// UseHintAt spends a hint on a move of your choice, such as a bot's. It is free if
// that very move is showing. Its errors are those of [Game.UseHint], and the rules'
// reason for refusing m.
func (g *Game[L, S, R]) UseHintAt(m grid.Move) error {
	_, err := g.core.Do(tilekit.Action{Verb: tilekit.UseHintAt, Move: m})
	return err
}

// Hinted returns the hint that is showing: the move of [Game.UseHint] or
// [Game.UseHintAt], until the board changes or the game is over.
func (g *Game[L, S, R]) Hinted() (grid.Move, bool) { return g.core.Hinted() }

// Use spends one of the config's Boosters on the cells of m; pass a [grid.Tap] for
// one cell, and the zero Move for none. It is not a move, but Undo takes it back.
// It works on a Stuck game that has moves left.
//
// It returns [tilekit.ErrAction] for a name that the config lacks, [tilekit.ErrLimit]
// if none is left, [tilekit.ErrOver], or the booster's reason for refusing m.
func (g *Game[L, S, R]) Use(name string, m grid.Move) (R, error) {
	return g.core.Do(tilekit.Action{Verb: tilekit.Use, Name: name, Move: m})
}

// BoosterLeft returns how often [Game.Use] can still spend the named booster.
func (g *Game[L, S, R]) BoosterLeft(name string) tilekit.Limit { return g.core.BoosterLeft(name) }

// Undo takes back the last change of the board, up to [tilekit.MaxUndo] in a
// row. It reports nothing: make the sprites anew from [Game.State]. It gives back
// what that change spent and restores the generator, so the same move has the
// same outcome. It gives back no time and no hint.
//
// A player who can undo can try every move and keep the luckiest, so allow no
// undos in a contest.
//
// Undo revives a game that is Stuck, OutOfMoves or Lost. After a win or a time-out
// it returns [tilekit.ErrOver]. It returns [tilekit.ErrLimit] if no undo is left,
// and [tilekit.ErrAction] if there is nothing to undo.
func (g *Game[L, S, R]) Undo() error {
	_, err := g.core.Do(tilekit.Action{Verb: tilekit.Undo})
	return err
}

// Redo does again what Undo last took back, as of the time at which it was first
// done, and reports it as the first time. Any other change of the board leaves
// nothing to redo, which is [tilekit.ErrAction].
func (g *Game[L, S, R]) Redo() (R, error) { return g.core.Do(tilekit.Action{Verb: tilekit.Redo}) }

// CanUndo reports whether [Game.Undo] would succeed.
func (g *Game[L, S, R]) CanUndo() bool { return g.core.CanUndo() }

// CanRedo reports whether [Game.Redo] would succeed.
func (g *Game[L, S, R]) CanRedo() bool { return g.core.CanRedo() }

// AddTime is a booster: it moves d from the config's ExtraTime to the time
// limit, which revives a game that is OutOfTime. It returns [tilekit.ErrLimit]
// if less than d is left, [tilekit.ErrAction] if d is not positive or there is
// no time limit, and [tilekit.ErrOver] if the game ended in another way.
func (g *Game[L, S, R]) AddTime(d time.Duration) error {
	_, err := g.core.Do(tilekit.Action{Verb: tilekit.AddTime, Time: d})
	return err
}

// AddMoves is a booster: it moves n from the config's ExtraMoves to the move
// limit, which revives a game that is OutOfMoves. Its errors are like those of
// [Game.AddTime].
func (g *Game[L, S, R]) AddMoves(n int) error {
	_, err := g.core.Do(tilekit.Action{Verb: tilekit.AddMoves, Moves: n})
	return err
}

// Actions returns a copy of what the player has done, undos included, up to
// [tilekit.MaxActions]. Refused calls and free hints are not in it, and clicks
// are only as the moves that they made.
func (g *Game[L, S, R]) Actions() []tilekit.Action { return g.core.Actions() }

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
func (g *Game[L, S, R]) Apply(a tilekit.Action) (R, error) { return g.core.Apply(a) }

// Clone returns an independent copy of the game, with its generator and history.
func (g *Game[L, S, R]) Clone() *Game[L, S, R] { return &Game[L, S, R]{g.core.Clone()} }

// Fork is for bots. It returns a copy of the game with a new generator, so that
// trying moves on it tells nothing of what the real game will draw. The copy has
// no history, and cannot be verified. Its Config and its save still hold the real
// seed: to send a game to a player, use [Game.Redacted].
func (g *Game[L, S, R]) Fork(seed uint64) *Game[L, S, R] {
	fork := new(Game[L, S, R])
	g.ForkInto(fork, seed)
	return fork
}

// ForkInto is [Game.Fork] in the memory of dst, which may be the zero Game. Once
// dst has held a fork of this level and simulated a move, it allocates only what
// the rules do.
func (g *Game[L, S, R]) ForkInto(dst *Game[L, S, R], seed uint64) { g.core.ForkInto(&dst.core, seed) }

// Redacted returns a fork from which the seed and the generator cannot be learnt,
// so its save is safe to send to a player. Like any fork it has no history, so send
// CanUndo beside it. It keeps the config's Meta. It hides
// what a state holds face down only if the rules are a [Redrawer].
func (g *Game[L, S, R]) Redacted() *Game[L, S, R] {
	fork, seedless := new(Game[L, S, R]), *g.core.Level()
	seedless.Seed = 0
	g.core.Redact(&fork.core, &seedless)
	return fork
}

// MarshalJSON returns a save: the config, the present state, the history and
// the actions. The save holds the generator, so its reader can foresee the game.
func (g Game[L, S, R]) MarshalJSON() ([]byte, error) { return g.core.Save() }

// UnmarshalJSON makes g a saved game, which goes on exactly as the one that was
// saved; g may be the zero Game. It checks that the game can be played on, but not
// how it got there: use [Verify] for a save that you do not trust. It returns
// [tilekit.ErrVersion] for a save from a newer tilekit and [tilekit.ErrSave] for
// anything else that is wrong, and then g is as it was. Call it directly, because
// [encoding/json.Unmarshal] refuses a cut-off save first, with an error of its own.
func (g *Game[L, S, R]) UnmarshalJSON(data []byte) error { return g.load(data) }
