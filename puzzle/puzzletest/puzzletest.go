// Package puzzletest tests rules that are written for package [puzzle].
//
//	func TestRules(t *testing.T) {
//		cfg := puzzle.Config[MyRules]{Rules: MyRules{Rows: 3, Cols: 3}}
//		if err := puzzletest.Test(cfg); err != nil {
//			t.Fatal(err)
//		}
//	}
package puzzletest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// How much Test plays.
const (
	maxGames          = 20
	maxActions        = 1000 // in all games together
	maxActionsPerGame = 400
)

// Test plays random games of cfg, with the seeds cfg.Seed, cfg.Seed+1 and so on. It
// returns an error for the first fault that it finds in the rules. It looks for:
//
//   - a Copy that shares memory, misses a field or keeps what dst held before;
//   - a field of the state or the rules that is lost in JSON, or that is rounded when
//     the JSON passes through JavaScript;
//   - a result that varies from call to call, for example with the order of a map;
//   - a result, or a number in a report, that depends on [puzzle.Turn.Quiet];
//   - a listed move that Play refuses, and a panic at any move;
//   - a method that changes the rules, or changes a state that it should only read;
//   - a report that shares memory with the state;
//   - an optional interface whose method has the wrong signature or is missing;
//   - a Check that refuses a state that was reached by valid moves;
//   - a HasValidMove that disagrees with AppendMoves;
//   - a Redraw that changes nothing, or whose result depends on the old hidden part of
//     the state;
//   - a WinsAtEnd, NextTick or list of goals that changes when the state is saved and loaded;
//   - a list of goals in which more than Left changes, or in which Left is negative;
//   - a SaveVersion that varies;
//   - a Tick that does not move the time of NextTick forward;
//   - a chain from AppendChain that CanExtend refuses, or that gives another result than
//     Play gives for its move;
//   - a game that does not save, load and verify.
//
// The error names the fault, the field, and the seed and actions that lead to it.
// Test tries ticks, random chains, and every booster of the rules, even one that cfg does
// not allow. If a field of the state is only a temporary buffer, you may tag it `json:"-"`.
// Such a field need not be copied or saved, as long as no result depends on it.
//
// Two things need tests of your own. Play may accept moves that are not listed, so Test
// cannot tell whether Play refuses every move that it should. And Test does not know
// what is secret, so it accepts a Redraw that hides only a part of the secret.
//
// Test plays up to 20 games and 1,000 actions. It cannot find a fault that random
// play does not reach, so call it with small levels, and once for each kind of level.
func Test[L puzzle.Rules[S, R], S, R any](cfg puzzle.Config[L]) (err error) {
	t := &tester[L, S, R]{random: rng.New(cfg.Seed)}
	defer func() {
		switch fault := recover(); {
		case fault != nil:
			err = fmt.Errorf("puzzletest: %s panics: %v%s\n%s", t.calling, fault, t.where(), debug.Stack())
		case err != nil:
			err = fmt.Errorf("puzzletest: %w%s", err, t.where())
		}
	}()
	return t.run(cfg)
}

// A tester calls the rules directly, so that it can tell which call is at fault. It
// also plays the same actions in a Game.
type tester[L puzzle.Rules[S, R], S, R any] struct {
	rules     L
	boosters  []string
	random    *rng.Rand
	spare     S              // memory for Copy to reuse
	goals     []tilekit.Goal // at the start of this game, without their Left
	lateTicks int            // how many ticks in a row have had a time that had passed
	redrawn   bool           // Redraw has been seen to change a state

	// These describe what is going on, for the error message.
	calling string
	calls   []call // the deal and the actions of this game
	game    *puzzle.Game[L, S, R]
}

func (t *tester[L, S, R]) where() string {
	if t.game == nil {
		return ""
	}
	return fmt.Sprintf("\nwith seed %d, after the actions %q", t.game.Config().Seed, t.game.Actions())
}

func (t *tester[L, S, R]) run(cfg puzzle.Config[L]) (err error) {
	t.calling = "the JSON of the rules"
	codec.RowsToUTF8(&cfg.Rules) // as New does
	if t.rules, err = throughJSON("Rules", &cfg.Rules, skipUnset); err != nil {
		return err
	}
	if p, ok := any(&t.rules).(puzzle.Preparer[L]); ok {
		t.calling = "Prepared"
		t.rules = p.Prepared()
	}
	t.calling = "New"
	if _, err := puzzle.New(cfg); err != nil {
		return err
	}
	if err := checkOptional[L, S, R](); err != nil {
		return err
	}
	if err := t.checkSaveVersion(); err != nil {
		return err
	}
	if b, ok := any(&t.rules).(puzzle.Booster[S, R]); ok {
		t.boosters = b.Boosters()
	}
	limits := map[string]tilekit.Limit{}
	maps.Copy(limits, cfg.Boosters)
	for _, name := range t.boosters {
		limits[name] = max(limits[name], 2)
	}
	cfg.Boosters = limits

	left := maxActions
	for n := 0; n < maxGames && left > 0; n, cfg.Seed = n+1, cfg.Seed+1 {
		t.calling = "New"
		if t.game, err = puzzle.New(cfg); err != nil && n > 0 {
			continue // rules may refuse a seed
		}
		if err == nil {
			err = t.playGame(cfg, min(left, maxActionsPerGame))
		}
		if err != nil {
			return err
		}
		left -= len(t.game.Actions())
	}
	if _, ok := any(&t.rules).(puzzle.Redrawer[S]); ok && !t.redrawn {
		t.game = nil
		return errors.New("the Redraw method has changed no state, so it hides nothing, or this level has nothing to hide")
	}
	return nil
}

func (t *tester[L, S, R]) playGame(cfg puzzle.Config[L], actions int) error {
	rules := snap(&t.rules)
	now, err := t.start(cfg.Seed)
	for ; err == nil && now != nil; actions-- {
		now, err = t.step(now, actions > 0)
		// Check this first, because it may be the cause of err.
		if d := rules.diff("Rules", snap(&t.rules), skipNothing); d != nil {
			return fmt.Errorf("the rules were written to, perhaps through a state that shares their memory: %v", d)
		}
	}
	if err != nil {
		return err
	}
	t.calling = "saving or verifying the game"
	save, err := t.game.MarshalJSON()
	if err == nil {
		_, err = puzzle.Load[L](save)
	}
	if err == nil {
		_, err = puzzle.Verify(context.Background(), cfg, save)
	}
	if err != nil {
		return t.unlessVarying(fmt.Errorf("the game does not save, load and verify: %w", err))
	}
	return nil
}

// step checks a position. If goOn is true and an action is possible, it does one and
// returns the next position. Otherwise it returns nil.
func (t *tester[L, S, R]) step(now *outcome[S, R], goOn bool) (*outcome[S, R], error) {
	if err := t.checkCopy(&now.State); err != nil {
		return nil, err
	}
	loaded, err := t.checkSave(now)
	if err != nil {
		return nil, err
	}
	if err := t.checkQueries(&now.State, &loaded.State); err != nil {
		return nil, err
	}
	if err := t.checkRedraw(&now.State); err != nil || now.Status != tilekit.Playing {
		return nil, err
	}
	moves, err := t.checkMoves(now, loaded)
	if err != nil {
		return nil, err
	}
	if err := t.checkChains(now, moves); err != nil {
		return nil, err
	}
	a, ok := t.choose(now, moves)
	if !ok || !goOn {
		return nil, nil
	}
	next, err := t.checkAction(now, loaded, a)
	if err != nil {
		return nil, err
	}
	if err := t.checkTickMovesOn(a, &next.State); err != nil {
		return nil, err
	}
	t.calling = "the Game's " + method(a)
	if _, err := t.game.Apply(a); err != nil {
		return nil, t.unlessVarying(fmt.Errorf("the Game refuses %v: %w", a, err))
	}
	wait := min(time.Duration(t.random.IntN(3000))*time.Millisecond, t.game.Left().Time/50)
	if at, ok := t.game.NextTick(); ok {
		wait = min(wait, at-1-t.game.Elapsed()) // stop just before the tick, which choose then returns
	}
	t.game.Advance(wait)
	return next, nil
}

// choose returns the tick that is due, or a listed move, or sometimes a booster or a chain
// that works. It also tries moves that a client might send by mistake.
func (t *tester[L, S, R]) choose(now *outcome[S, R], moves []grid.Move) (tilekit.Action, bool) {
	a := tilekit.Action{Verb: tilekit.Play, At: t.game.Elapsed(), Move: t.anyMove(moves)}
	t.try(now, a, false, new(S))

	if at, ok := t.game.NextTick(); ok && (at-1 == a.At || len(moves) == 0) {
		return tilekit.Action{Verb: tilekit.Tick, At: at}, at-a.At < t.game.Left().Time
	}
	status := t.game.Status()
	boost := status == tilekit.Playing && t.random.IntN(4) == 0 || status == tilekit.Stuck && t.game.Left().Moves > 0
	for n := 0; n < 20 && boost && len(t.boosters) > 0; n++ {
		use := tilekit.Action{Verb: tilekit.Use, At: a.At, Name: pick(t.boosters, t.random), Move: t.anyMove(moves)}
		if t.try(now, use, false, new(S)).refusal == nil && t.game.BoosterLeft(use.Name) > 0 {
			return use, true
		}
	}
	if status != tilekit.Playing || len(moves) == 0 {
		return a, false
	}
	a.Move = pick(moves, t.random)
	if chain := t.anyChain(&now.State, moves); chain.Len() > 0 {
		if trace := (tilekit.Action{Verb: tilekit.PlayChain, At: a.At, Chain: chain}); !t.try(now, trace, false, new(S)).Refused {
			return trace, true
		}
	}
	return a, true
}

// anyMove returns a tap, a swipe or a pair of cells: near the listed moves, near
// (0,0), or far outside any board.
func (t *tester[L, S, R]) anyMove(listed []grid.Move) grid.Move {
	cell := func() grid.Pos {
		if len(listed) > 0 && t.random.IntN(2) == 0 {
			return pick(listed, t.random).From
		}
		numbers := []int{-1 << 30, -1, 0, 0, 0, 1, 1, 2, 3, 5, 8, grid.MaxSide, 1 << 30}
		return grid.Pos{Row: pick(numbers, t.random), Col: pick(numbers, t.random)}
	}
	from := cell()
	return grid.Move{From: from, To: pick([]grid.Pos{from, from.Step(grid.Dir(t.random.IntN(4))), cell()}, t.random)}
}

func pick[T any](from []T, src rng.Source) T { return from[src.IntN(len(from))] }
