package puzzletest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// An outcome is the whole result of a deal or an action. Error messages name its
// fields.
type outcome[S, R any] struct {
	Refused bool
	State   S
	Score   int64
	Status  tilekit.Status
	Rand    rng.Rand
	Report  R

	refusal error `json:"-"` // so that its wording is not compared
}

// A call is one call of the rules, which can be made again.
type call struct {
	method string
	path   string // of the result
	run    func() snapshot
}

// checkRepeatable makes the call n more times, and returns an error if its result varies.
func (c call) checkRepeatable(want snapshot, n int) error {
	for range n {
		if d := want.diff(c.path, c.run(), skipScratch); d != nil {
			return fmt.Errorf("the result of %s varies, as with map order, a clock or a global: called again, %v", c.method, d)
		}
	}
	return nil
}

// unlessVarying returns fault, unless the call's result varies by itself, which would
// explain the fault. It repeats the call often, because a loop over a small map has
// its usual order seven times in eight.
func (c call) unlessVarying(fault error) error { return cmp.Or(c.checkRepeatable(c.run(), 200), fault) }

// unlessVarying returns a fault of the Game, unless one of the calls so far varies by
// itself. The Game has made each call once more, and may have been the only caller to
// get another result.
func (t *tester[L, S, R]) unlessVarying(fault error) error {
	for _, c := range t.calls {
		if err := c.unlessVarying(nil); err != nil {
			return err
		}
	}
	return fault
}

func (t *tester[L, S, R]) start(seed uint64) (*outcome[S, R], error) {
	var last *outcome[S, R]
	deal := call{"Start", "", func() snapshot {
		last = &outcome[S, R]{Rand: *rng.New(seed)}
		t.calling = "Start"
		last.State, last.refusal = t.rules.Start(&last.Rand)
		last.Refused = last.refusal != nil
		return snap(last)
	}}
	t.calls = []call{deal}
	err := deal.checkRepeatable(deal.run(), 10)
	return last, cmp.Or(err, last.refusal)
}

func method(a tilekit.Action) string {
	switch a.Verb {
	case tilekit.Use:
		return fmt.Sprintf("Use of %q on %v", a.Name, a.Move)
	case tilekit.PlayChain:
		return fmt.Sprintf("PlayChain of %.200s", fmt.Sprint(a.Chain.Cells()))
	case tilekit.Tick:
		return fmt.Sprint("Tick at ", a.At)
	}
	return fmt.Sprint("Play of ", a.Move)
}

// try copies the state of from into dst, and does a there.
func (t *tester[L, S, R]) try(from *outcome[S, R], a tilekit.Action, quiet bool, dst *S) *outcome[S, R] {
	t.calling = "Copy"
	t.rules.Copy(dst, &from.State)
	to := &outcome[S, R]{Rand: from.Rand}
	turn := puzzle.Turn{Rand: &to.Rand, Elapsed: a.At, Quiet: quiet, Score: from.Score}
	var err error
	switch t.calling = method(a); a.Verb {
	case tilekit.Use:
		err = any(&t.rules).(puzzle.Booster[S, R]).Use(dst, a.Name, a.Move, &turn, &to.Report)
	case tilekit.PlayChain:
		err = any(&t.rules).(puzzle.Chainer[S, R]).PlayChain(dst, a.Chain.Cells(), &turn, &to.Report)
	case tilekit.Tick:
		any(&t.rules).(puzzle.Ticker[S, R]).Tick(dst, &turn, &to.Report)
	default:
		err = t.rules.Play(dst, a.Move, &turn, &to.Report)
	}
	if err != nil {
		return &outcome[S, R]{Refused: true, refusal: err}
	}
	const maxScore = 1<<53 - 1
	to.State, to.Score, to.Status = *dst, min(max(turn.Score, -maxScore), maxScore), turn.Status
	return to
}

// maxMovesTried is how many of a position's moves are passed to Play.
const maxMovesTried = 128

// checkMoves checks AppendMoves and HasValidMove at now, and returns the moves.
func (t *tester[L, S, R]) checkMoves(now, loaded *outcome[S, R]) ([]grid.Move, error) {
	list := func(dst []grid.Move, s *S) *[]grid.Move {
		t.calling = "AppendMoves"
		dst = t.rules.AppendMoves(dst, s)
		return &dst
	}
	before := snap(&now.State)
	moves := *list(nil, &now.State)
	if f, ok := any(&t.rules).(puzzle.MoveFinder[S]); ok {
		if t.calling = "HasValidMove"; f.HasValidMove(&now.State) != (len(moves) > 0) {
			return nil, fmt.Errorf("HasValidMove is %v, but AppendMoves lists %d", len(moves) == 0, len(moves))
		}
	}
	if d := before.diff("State", snap(&now.State), skipNothing); d != nil {
		return nil, fmt.Errorf("AppendMoves or HasValidMove writes to the state: %v", d)
	}

	again := call{"AppendMoves", "moves", func() snapshot { return snap(list(nil, &now.State)) }}
	kept := grid.Move{From: grid.Pos{Row: grid.MaxSide, Col: grid.MaxSide}}
	if got := *list([]grid.Move{kept}, &now.State); len(got) == 0 || got[0] != kept || !slices.Equal(got[1:], moves) {
		return nil, again.unlessVarying(fmt.Errorf("AppendMoves does not append to dst: given %v, it returns %.200s", kept, fmt.Sprint(got)))
	}
	if got := list(nil, &loaded.State); !slices.Equal(*got, moves) {
		return nil, again.unlessVarying(jsonLossError(&now.State, &loaded.State, snap(&moves).diff("moves", snap(got), skipNothing)))
	}

	tried := slices.Clone(moves)
	rng.Shuffle(tried, t.random)
	for _, m := range tried[:min(len(tried), maxMovesTried)] {
		a := tilekit.Action{Verb: tilekit.Play, At: t.game.Elapsed(), Move: m}
		if err := t.try(now, a, false, new(S)).refusal; err != nil {
			return nil, t.actionCall(now, a).unlessVarying(fmt.Errorf("AppendMoves lists %v, but Play refuses it: %w", m, err))
		}
	}
	return moves, nil
}

func (t *tester[L, S, R]) actionCall(now *outcome[S, R], a tilekit.Action) call {
	return call{method(a), "", func() snapshot { return snap(t.try(now, a, false, new(S))) }}
}

// jsonLossError returns the error for a state that plays differently once it is loaded.
func jsonLossError[S any](saved, loaded *S, effect *difference) error {
	var causes []string
	want, got := snap(saved), snap(loaded)
	for i, part := range want.parts[:min(len(want.parts), len(got.parts))] {
		if d := part.diff("State"+part.label(i), got.parts[i], skipNothing); d != nil {
			causes = append(causes, d.path)
		}
	}
	if len(causes) > 0 {
		return fmt.Errorf("JSON loses a field that matters: without %s, %v", strings.Join(causes, " and "), effect)
	}
	return fmt.Errorf("JSON loses something that matters, such as two pointers being the same, or nil being not empty: once loaded, %v", effect)
}

// checkAction does a in every way that a game may do it, and returns the outcome if
// all agree.
func (t *tester[L, S, R]) checkAction(now, loaded *outcome[S, R], a tilekit.Action) (*outcome[S, R], error) {
	next, again := t.try(now, a, false, new(S)), t.actionCall(now, a)
	t.calls = append(t.calls, again)
	want := snap(next)
	if err := again.checkRepeatable(want, 2); err != nil {
		return nil, err
	}
	if next.Refused {
		return nil, again.unlessVarying(fmt.Errorf("%s is refused: %w", method(a), next.refusal))
	}
	if path, ok := sharedMemory(&next.State, &next.Report); ok {
		return nil, fmt.Errorf("after %s, Report%s shares memory with the state", method(a), path)
	}
	if d := want.diff("", snap(t.try(loaded, a, false, new(S))), skipScratch); d != nil {
		return nil, again.unlessVarying(jsonLossError(&now.State, &loaded.State, d))
	}
	if d := want.diff("", snap(t.try(now, a, false, &t.spare)), skipScratch); d != nil {
		return nil, again.unlessVarying(fmt.Errorf("the result of %s depends on what dst held before Copy: in used memory, %v", method(a), d))
	}

	quiet := t.try(now, a, true, new(S))
	tallies := snap(&next.Report).diff("Report", snap(&quiet.Report), skipLists)
	quiet.Report = next.Report
	if d := cmp.Or(want.diff("", snap(quiet), skipScratch), tallies); d != nil {
		return nil, again.unlessVarying(fmt.Errorf("the result of %s depends on Quiet: with it, %v", method(a), d))
	}
	return next, nil
}
