// Package puzzletest tests rules written for package [puzzle].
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
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// How much Test plays.
const (
	mostGames   = 20
	mostActions = 1000 // in all games together
	mostInAGame = 400
)

// Test plays cfg at random, with its own seed and those after it, and returns an
// error for the first fault that it finds in the rules:
//
//   - a Copy that shares memory, misses a field or keeps what dst held;
//   - a field of the state or the rules that is lost in JSON, or rounded when the
//     JSON passes through JavaScript;
//   - a result that varies from call to call, as with the order of a map;
//   - a result, or a tally of a report, that depends on [puzzle.Turn.Quiet];
//   - a listed move that Play refuses, and a panic at any move;
//   - a write to the rules, a write to the state by a method that only reads it,
//     and a report that shares memory with the state;
//   - a method of an optional interface that has the wrong signature, or lacks its
//     partner;
//   - a Check that refuses a real state, a HasValidMove that disagrees with
//     AppendMoves, and a Redraw that changes nothing or depends on what it is to hide;
//   - a game that does not save, load and verify.
//
// The error names the fault, the field, and the seed and actions that lead to it.
// Every booster is tried, even one that cfg lacks. A field of the state that is
// only room to work in may be tagged `json:"-"`: it need not be copied or saved,
// as long as no result depends on it.
//
// Two things are left to tests of your own. Play may accept moves that are not
// listed, so Test cannot tell whether it refuses all that it should. And Test does
// not know what is secret, so it passes a Redraw that hides only a part.
//
// Test plays up to 20 games and 1,000 actions. It cannot find a fault that random
// play does not reach, so call it with small levels and for each kind of level:
//
//	if err := puzzletest.Test(cfg); err != nil {
//		t.Fatal(err)
//	}
func Test[L puzzle.Rules[S, R], S, R any](cfg puzzle.Config[L]) (err error) {
	t := &tester[L, S, R]{dice: rng.New(cfg.Seed)}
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

// A tester calls the rules itself, so that it can tell which call is at fault, and
// keeps a Game in step.
type tester[L puzzle.Rules[S, R], S, R any] struct {
	rules    L
	boosters []string
	dice     *rng.Rand
	spare    S    // memory for Copy to reuse
	redrawn  bool // Redraw has been seen to change a state

	// For the error.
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
	if t.rules, err = travel("Rules", &cfg.Rules, unset); err != nil {
		return err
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

	left := mostActions
	for n := 0; n < mostGames && left > 0; n, cfg.Seed = n+1, cfg.Seed+1 {
		t.calling = "New"
		if t.game, err = puzzle.New(cfg); err != nil && n > 0 {
			continue // rules may refuse a seed
		}
		if err == nil {
			err = t.playGame(cfg, min(left, mostInAGame))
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
		// Whatever else has gone wrong may have come of this.
		if d := rules.diff("Rules", snap(&t.rules), nothing); d != nil {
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
		return t.blame(fmt.Errorf("the game does not save, load and verify: %w", err))
	}
	return nil
}

// step checks a position, and does one action if it may and can. It returns the
// position after that, or nil.
func (t *tester[L, S, R]) step(now *outcome[S, R], goOn bool) (*outcome[S, R], error) {
	if err := t.checkCopy(&now.State); err != nil {
		return nil, err
	}
	loaded, err := t.checkSave(now)
	if err != nil {
		return nil, err
	}
	if err := t.checkWinsAtEnd(&now.State, &loaded.State); err != nil {
		return nil, err
	}
	if err := t.checkRedraw(&now.State); err != nil || now.Status != tilekit.Playing {
		return nil, err
	}
	moves, err := t.checkMoves(now, loaded)
	if err != nil {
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
	t.calling = "the Game's " + method(a)
	if _, err := t.game.Apply(a); err != nil {
		return nil, t.blame(fmt.Errorf("the Game refuses %v: %w", a, err))
	}
	t.game.Advance(min(time.Duration(t.dice.IntN(3000))*time.Millisecond, t.game.Left().Time/50))
	return next, nil
}

// choose returns a listed move, or now and then a booster that works. On the way
// it tries moves that a client might send by mistake.
func (t *tester[L, S, R]) choose(now *outcome[S, R], moves []grid.Move) (tilekit.Action, bool) {
	a := tilekit.Action{Verb: tilekit.Play, At: t.game.Elapsed(), Move: t.anyMove(moves)}
	t.try(now, a, false, new(S))

	status := t.game.Status()
	boost := status == tilekit.Playing && t.dice.IntN(4) == 0 || status == tilekit.Stuck && t.game.Left().Moves > 0
	for n := 0; n < 20 && boost && len(t.boosters) > 0; n++ {
		use := tilekit.Action{Verb: tilekit.Use, At: a.At, Name: pick(t.boosters, t.dice), Move: t.anyMove(moves)}
		if t.try(now, use, false, new(S)).refusal == nil && t.game.BoosterLeft(use.Name) > 0 {
			return use, true
		}
	}
	if status != tilekit.Playing || len(moves) == 0 {
		return a, false
	}
	a.Move = pick(moves, t.dice)
	return a, true
}

// anyMove returns a tap, a swipe or a pair of cells: near the listed moves, near
// (0,0), or far outside any board.
func (t *tester[L, S, R]) anyMove(listed []grid.Move) grid.Move {
	cell := func() grid.Pos {
		if len(listed) > 0 && t.dice.IntN(2) == 0 {
			return pick(listed, t.dice).From
		}
		numbers := []int{-1 << 30, -1, 0, 0, 0, 1, 1, 2, 3, 5, 8, grid.MaxSide, 1 << 30}
		return grid.Pos{Row: pick(numbers, t.dice), Col: pick(numbers, t.dice)}
	}
	from := cell()
	return grid.Move{From: from, To: pick([]grid.Pos{from, from.Step(grid.Dir(t.dice.IntN(4))), cell()}, t.dice)}
}

func pick[T any](from []T, src rng.Source) T { return from[src.IntN(len(from))] }
