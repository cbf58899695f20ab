// Code generated from internal/tools/gen/game.go.tmpl; DO NOT EDIT.

package merge

import (
	"context"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/engine"
)

// ParseConfig reads a level file, which is a [Config] as JSON. A byte order mark is
// allowed. An unknown key, a repeated key or a value of the wrong type gives
// [tilekit.ErrConfig], with the line and the key. ParseConfig does not check that
// the values make a playable game; [NewGame] does.
func ParseConfig(data []byte) (Config, error) {
	var cfg Config
	err := engine.ReadConfig(data, &cfg)
	return cfg, err
}

// MarshalJSON writes the config as a level file, and leaves out the zero fields.
//
// To store a Config in a struct of your own, put the Config in a named field. If you
// embed the Config, your struct inherits this method and writes only the Config.
func (c Config) MarshalJSON() ([]byte, error) { return codec.Marshal(c) }

// UnmarshalJSON replaces c with what [ParseConfig] reads. The JSON value null changes
// nothing.
func (c *Config) UnmarshalJSON(data []byte) error {
	return codec.UnlessNull(data, c, engine.ReadConfig)
}

// NewGame deals the game that cfg describes. The same cfg always gives the same
// game. It returns [tilekit.ErrConfig] if a value is invalid or the board cannot be
// dealt. The game keeps no reference to cfg.
func NewGame(cfg Config) (*Game, error) {
	g := new(Game)
	if err := g.core.Start(&level{Config: cfg.clone()}); err != nil {
		return nil, err
	}
	return g, nil
}

// Verify checks a save that you do not trust. A server passes the cfg that it issued,
// and the save that the player sent back:
//
//	g, err := merge.Verify(ctx, issued, save)
//	if err == nil && g.Status() == tilekit.Won {
//		record(g.Score())
//	}
//
// Verify checks that the save has that config, replays the save's actions, and
// compares the outcome with the save. It returns the replayed game, which may be
// unfinished. Any difference gives [tilekit.ErrSave], and a save from a newer tilekit
// gives [tilekit.ErrVersion]. An invalid cfg gives [tilekit.ErrConfig].
//
// Replaying takes about as long as playing did, so give ctx a deadline. If ctx ends
// first, Verify returns ctx's error. docs/server.md lists how much time and memory a
// save can take.
//
// Verify proves that the moves were legal and that they give the score. It does not
// prove that a person played them, or that the clock was honest. A player who has the
// seed can also practise the game or look ahead. To trust a time, measure it on the
// server.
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

// At returns the tile at p, without copying the board. It panics if p is outside
// the board.
func (g *Game) At(p grid.Pos) Tile { return g.core.Position().State.board.At(p) }

// Score returns the points scored so far.
func (g *Game) Score() int64 { return g.core.Position().Score }

// Status says whether the game is still being played, and if not, why it ended.
func (g *Game) Status() tilekit.Status { return g.core.Status() }

// AppendGoals appends the game's goals to dst, with what is left of each. The list has
// the same length and order for the whole game. [tilekit.Goal] lists the kinds.
// AppendGoals allocates only to grow dst.
func (g *Game) AppendGoals(dst []tilekit.Goal) []tilekit.Goal { return g.core.AppendGoals(dst) }

// Stars returns how many of the config's Stars the score has reached, whether or
// not the game is won.
func (g *Game) Stars() int { return g.core.Stars() }

// Revision returns a number that grows with each move, undo and redo.
// It also grows when UnmarshalJSON or ForkInto overwrites g. Compare it with the last
// frame's number to learn whether to redraw. Time that passes, hints, the selection and
// refused calls do not change it. It is not saved.
func (g *Game) Revision() uint64 { return g.core.Revision() }

// MovesPlayed returns the number of moves played and not undone.
func (g *Game) MovesPlayed() int { return g.core.Position().Moves() }

// Left returns what is left of the time, the moves and each other limit.
func (g *Game) Left() tilekit.Allowance { return g.core.Left() }

// Spent returns how much of each limit has been used.
//
// To let a player buy boosters during a level, set high limits in the config. Then
// subtract the amounts that Spent reports from the player's inventory.
func (g *Game) Spent() tilekit.Spent { return g.core.Spent() }

// Elapsed returns the time that has passed in the game.
func (g *Game) Elapsed() time.Duration { return g.core.Elapsed() }

// Advance moves the game's clock forward by d. Call it in every frame, except while
// the game is paused. Only Advance and [Game.Apply] move the clock.
//
// A negative d is ignored. The clock stops at the time limit, and while the game is
// over. Advance is not recorded as an action.
func (g *Game) Advance(d time.Duration) { g.core.Advance(d) }

// AppendMoves appends the valid moves to dst. It is like the function [AppendMoves],
// but uses the game's rules and does not copy the board. A game that is over has no
// moves.
func (g *Game) AppendMoves(dst []grid.Move) []grid.Move { return g.core.AppendMoves(dst) }

// Play makes a move, and reports everything that happens as a result. It returns
// [tilekit.ErrOver] if the game is over. If the rules refuse m, the error says why.
// After an error the game is unchanged.
func (g *Game) Play(m grid.Move) (Result, error) {
	return g.core.Do(tilekit.Action{Verb: tilekit.Play, Move: m})
}

// CheckMove returns the error that [Game.Play] would return for m, or nil if Play
// would accept m. It changes nothing, and costs about as much as playing the move.
func (g *Game) CheckMove(m grid.Move) error { return g.core.CheckMove(m) }

// Simulate is a faster [Game.Play] for bots. It gives the same position, score,
// generator and status as Play, but the report that it returns leaves out the slices,
// which are for animation.
//
// Simulate drops the history, so the game can no longer be undone or verified. Call
// it on a fork:
//
//	fork := g.Fork(seed)
//	report, err := fork.Simulate(m)
//
// Once a game has simulated one move, an accepted move does not allocate, unless the
// board has to be shuffled.
func (g *Game) Simulate(m grid.Move) (Result, error) {
	report, err := g.core.Simulate(m)
	return *report, err
}

// Select turns clicks into moves. Call it with each cell that the player clicks.
//
//   - The first click on a tile selects it.
//   - A click on another tile plays the move from the selected tile to that one. The
//     Result is then the same as from [Game.Play].
//   - If that move is not valid, the click is [tilekit.Refused], and the selection is
//     cleared.
//   - A click on the selected tile deselects it.
//   - A click on a cell without a tile that can be picked is ignored.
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
// clears the selection, and so does the end of the game.
func (g *Game) Selection() (grid.Pos, bool) { return g.core.Selection() }

// Deselect clears the selection, if there is one.
func (g *Game) Deselect() { g.core.Deselect() }

// UseHint spends a hint and returns the first valid move.
//
// If there is a current hint (see [Game.Hinted]), UseHint returns that hint and spends
// nothing. It returns [tilekit.ErrLimit] if no hint is left, and [tilekit.ErrOver] if
// the game is over.
func (g *Game) UseHint() (grid.Move, error) {
	if _, err := g.core.Do(tilekit.Action{Verb: tilekit.UseHint}); err != nil {
		return grid.Move{}, err
	}
	m, _ := g.Hinted()
	return m, nil
}

// UseHintAt spends a hint on a move that you choose, such as a bot's move. It spends
// nothing if the same move is the current hint. It returns the
// errors of [Game.UseHint], and the error of [Game.Play] if m is not a valid move.
func (g *Game) UseHintAt(m grid.Move) error {
	_, err := g.core.Do(tilekit.Action{Verb: tilekit.UseHintAt, Move: m})
	return err
}

// Hinted returns the current hint for you to display, and whether there is one. A hint
// from [Game.UseHint] or [Game.UseHintAt] stays current until the board changes or the
// game is over.
func (g *Game) Hinted() (grid.Move, bool) { return g.core.Hinted() }

// Undo takes back the last change of the board. A game can undo up to
// [tilekit.MaxUndo] changes in a row. Undo returns no report, so redraw from
// [Game.Board].
//
// Undo gives back the move that the change spent. It does not give
// back hints, or the time that has passed. The player loses any time that the change earned.
//
// Undo also restores the generator, so playing the same move again has the same outcome. A
// player can therefore try every move and keep the luckiest one. In a contest, set the
// config's Undos to [tilekit.None].
//
// Undo also works in a game that is Stuck, OutOfMoves or Lost, and play then goes on.
//
// Undo returns [tilekit.ErrOver] if the game is Won or OutOfTime, [tilekit.ErrLimit] if
// no undo is left, and [tilekit.ErrAction] if there is nothing to undo. It also returns
// [tilekit.ErrLimit] if the time would be up without the move.
func (g *Game) Undo() error {
	_, err := g.core.Do(tilekit.Action{Verb: tilekit.Undo})
	return err
}

// Redo repeats the change that Undo last took back, and returns the same report as
// the first time.
//
// Any other change of the board empties the list of changes to redo. Redo returns
// [tilekit.ErrAction] if that list is empty.
func (g *Game) Redo() (Result, error) { return g.core.Do(tilekit.Action{Verb: tilekit.Redo}) }

// CanUndo reports whether [Game.Undo] would succeed.
func (g *Game) CanUndo() bool { return g.core.CanUndo() }

// CanRedo reports whether [Game.Redo] would succeed. It costs about as much as a move,
// because it tries the redo on a copy. So call it again only when [Game.Revision] or
// [Game.Status] has changed.
func (g *Game) CanRedo() bool { return g.core.CanRedo() }

// AddTime raises the time limit by d. The config's ExtraTime is the most that all calls
// together can add. A game that is OutOfTime then goes on.
//
// It returns [tilekit.ErrLimit] if less than d of the ExtraTime is left,
// [tilekit.ErrAction] if d is not positive or there is no time limit, and
// [tilekit.ErrOver] if the game ended in another way.
func (g *Game) AddTime(d time.Duration) error {
	_, err := g.core.Do(tilekit.Action{Verb: tilekit.AddTime, Time: d})
	return err
}

// AddMoves raises the move limit by n. The config's ExtraMoves is the most that all
// calls together can add. A game that is OutOfMoves then goes on. Its errors are like
// those of [Game.AddTime].
func (g *Game) AddMoves(n int) error {
	_, err := g.core.Do(tilekit.Action{Verb: tilekit.AddMoves, Moves: n})
	return err
}

// Actions returns a copy of the list of what the player has done, including undos. A
// game records up to [tilekit.MaxActions] actions. A call that returns an error is not
// recorded, nor is a hint that costs nothing. Clicks are recorded only as the moves
// that they made.
func (g *Game) Actions() []tilekit.Action { return g.core.Actions() }

// Apply advances the clock to a.At, and then calls the method that a.Verb names, such
// as Play or Undo. To rebuild a game up to its last action, apply its Actions to a new
// game with the same config. An a.At before [Game.Elapsed] gives [tilekit.ErrAction].
//
// After an error nothing has changed, not even the clock. So if a.At is after the time
// limit, Apply returns [tilekit.ErrOver], but Status stays Playing. Also, a.At is game
// time, which stands still while the game is over. For both reasons, a server that keeps
// the clock should advance it first:
//
//	g.Advance(time.Since(lastRequest))
//	a.At = g.Elapsed()
//	report, err := g.Apply(a)
//
// The report is zero for a verb whose method returns no report. After a hint, call
// [Game.Hinted]. After an undo, redraw the board.
func (g *Game) Apply(a tilekit.Action) (Result, error) { return g.core.Apply(a) }

// Clone returns an independent copy of the game, with its generator and history.
func (g *Game) Clone() *Game { return &Game{g.core.Clone()} }

// Fork returns a copy of the game for a bot to try moves on. The copy has a new random
// number generator, so it does not reveal the real game's future tiles. It has no
// history: its earlier moves cannot be undone, and it cannot be verified.
//
// The copy's Config and its save still hold the real seed. To send a game to a player,
// use [Game.Redacted].
func (g *Game) Fork(seed uint64) *Game {
	fork := new(Game)
	g.ForkInto(fork, seed)
	return fork
}

// ForkInto is like [Game.Fork], but reuses the memory of dst. dst may be the zero Game.
// After one ForkInto from this level and one Simulate on dst, later calls
// do not allocate.
func (g *Game) ForkInto(dst *Game, seed uint64) { g.core.ForkInto(&dst.core, seed) }

// Redacted returns a fork that reveals neither the seed nor the generator, so its save
// is safe to send to a player. It keeps the config's Meta. Like any fork it has no
// history, so send the result of CanUndo separately.
func (g *Game) Redacted() *Game {
	fork, seedless := new(Game), *g.core.Level()
	seedless.Seed = 0
	g.core.Redact(&fork.core, &seedless)
	return fork
}

// MarshalJSON returns a save, which holds the config, the present position, the history
// and the actions. It also holds the generator, so whoever reads it can predict the game.
//
// The save holds the config's Meta as you wrote it. If Meta has a repeated key, or an
// invalid Unicode escape such as "\ud800", then encoding/json/v2 refuses to marshal the Game
// or the Config. Calling this method directly, or through encoding/json, always works.
func (g Game) MarshalJSON() ([]byte, error) { return g.core.Save() }

// UnmarshalJSON replaces g with a saved game, which continues exactly like the game that
// was saved. g may be the zero Game.
//
// It checks that play can go on from the save, but not how the game got there. It also
// accepts whatever config the save holds. For a save that you do not trust, call
// [Verify] instead.
//
// It returns [tilekit.ErrVersion] for a save from a newer tilekit, and
// [tilekit.ErrSave] for any other fault. After an error g is unchanged. To get these
// errors, call this method directly. For an incomplete save, [encoding/json.Unmarshal]
// returns its own error instead.
//
// The JSON value null changes nothing, so a zero Game stays the zero Game.
func (g *Game) UnmarshalJSON(data []byte) error {
	return codec.UnlessNull(data, g, func(data []byte, g *Game) error {
		return g.core.Load(new(level), data)
	})
}
