package puzzletest

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/puzzle"
)

// checkOptional returns an error if L has a method with the name of an optional
// interface's method, but does not implement that interface. A Game would never call
// such a method.
func checkOptional[L, S, R any]() error {
	return cmp.Or(
		checkInterface[L, puzzle.Checker[S]]("Checker"), checkInterface[L, puzzle.Booster[S, R]]("Booster"),
		checkInterface[L, puzzle.MoveFinder[S]]("MoveFinder"), checkInterface[L, puzzle.Redrawer[S]]("Redrawer"),
		checkInterface[L, puzzle.LateWinner[S]]("LateWinner"), checkInterface[L, puzzle.Versioner]("Versioner"),
		checkInterface[L, puzzle.GoalCounter[S]]("GoalCounter"), checkInterface[L, puzzle.GoalLister[S]]("GoalLister"),
		checkInterface[L, puzzle.Ticker[S, R]]("Ticker"), checkInterface[L, puzzle.Chainer[S, R]]("Chainer"),
		checkInterface[L, puzzle.ConfigVersioner[L]]("ConfigVersioner"), checkInterface[L, puzzle.Preparer[L]]("Preparer"))
}

func checkInterface[L, I any](name string) error {
	rules, optional := reflect.ValueOf(new(L)), reflect.TypeFor[I]()
	var intended bool
	var fault string
	for i := range optional.NumMethod() {
		want := optional.Method(i)
		switch got := rules.MethodByName(want.Name); {
		case !got.IsValid():
			fault = fmt.Sprintf("they lack %s, a %v", want.Name, want.Type)
		case got.Type() != want.Type:
			intended, fault = true, fmt.Sprintf("their %s is a %v, but must be a %v", want.Name, got.Type(), want.Type)
		default:
			intended = true
		}
	}
	if intended && fault != "" {
		return fmt.Errorf("the rules do not implement puzzle.%s, so a Game does not call those methods: %s", name, fault)
	}
	return nil
}

// checkSaveVersion returns an error if SaveVersion varies from call to call.
func (t *tester[L, S, R]) checkSaveVersion() error {
	v, ok := any(&t.rules).(puzzle.Versioner)
	if !ok {
		return nil
	}
	t.calling = "SaveVersion"
	return call{t.calling, "the version", func() snapshot {
		version := v.SaveVersion()
		return snap(&version)
	}}.unlessVarying(nil)
}

// checkQueries checks the optional methods that only read a state.
func (t *tester[L, S, R]) checkQueries(now, loaded *S) (err error) {
	rules := any(&t.rules)
	if w, ok := rules.(puzzle.LateWinner[S]); ok {
		t.calling = "WinsAtEnd"
		err = checkQuery(t.calling, w.WinsAtEnd, now, loaded)
	}
	if ticker, ok := rules.(puzzle.Ticker[S, R]); ok && err == nil {
		t.calling = "NextTick"
		err = checkQuery(t.calling, func(s *S) (next struct {
			At time.Duration
			OK bool
		}) {
			next.At, next.OK = ticker.NextTick(s)
			return next
		}, now, loaded)
	}
	if c, ok := rules.(puzzle.GoalCounter[S]); ok && err == nil {
		t.calling = "GoalsLeft"
		err = checkQuery(t.calling, c.GoalsLeft, now, loaded)
	}
	if l, ok := rules.(puzzle.GoalLister[S]); ok && err == nil {
		t.calling = "AppendGoals"
		if err = checkQuery(t.calling, func(s *S) []tilekit.Goal { return l.AppendGoals(nil, s) }, now, loaded); err == nil {
			err = checkGoalList(l, now)
		}
	}
	if err != nil {
		return err
	}
	return t.checkGoalsStay()
}

// checkTickMovesOn checks that many ticks in a row do not leave the next tick in the past. A few
// may, if several things fall due at once. s is the state after a.
func (t *tester[L, S, R]) checkTickMovesOn(a tilekit.Action, s *S) error {
	const most = 50
	if a.Verb != tilekit.Tick {
		return nil
	}
	t.calling = "NextTick"
	at, ok := any(&t.rules).(puzzle.Ticker[S, R]).NextTick(s)
	if t.lateTicks++; !ok || at > a.At {
		t.lateTicks = 0
	}
	if t.lateTicks == most {
		return fmt.Errorf("after the tick at %v, NextTick is still %v, so the game ticks in every millisecond", a.At, at)
	}
	return nil
}

// checkGoalList checks that AppendGoals keeps what dst holds, and that no Left is negative.
func checkGoalList[S any](l puzzle.GoalLister[S], s *S) error {
	goals, kept := l.AppendGoals(nil, s), tilekit.Goal{Kind: "kept"}
	if got := l.AppendGoals([]tilekit.Goal{kept}, s); !slices.Equal(got, append([]tilekit.Goal{kept}, goals...)) {
		return fmt.Errorf("AppendGoals does not append to dst: given %v, it returns %v", kept, got)
	}
	if slices.ContainsFunc(goals, func(g tilekit.Goal) bool { return g.Left < 0 }) {
		return fmt.Errorf("AppendGoals lists %v, but Left is 0 when a goal is met: use max(left, 0)", goals)
	}
	return nil
}

// checkGoalsStay checks that the game lists the same goals as at its start.
func (t *tester[L, S, R]) checkGoalsStay() error {
	goals := t.game.AppendGoals(nil)
	for i := range goals {
		goals[i].Left = 0
	}
	if len(t.game.Actions()) == 0 {
		t.goals = goals
	}
	switch {
	case len(goals) != len(t.goals):
		return fmt.Errorf("%s lists %d goals, but at the start it listed %d", t.calling, len(goals), len(t.goals))
	case !slices.Equal(goals, t.goals):
		return fmt.Errorf("%s changes more than Left: it lists %v, but at the start it listed %v", t.calling, goals, t.goals)
	}
	return nil
}

// checkQuery checks that a method only reads the state, and that its answer is the same
// on every call and after a save and a load.
func checkQuery[S, A any](name string, method func(*S) A, now, loaded *S) error {
	ask := func(s *S) snapshot {
		answer := method(s)
		return snap(&answer)
	}
	before, want := snap(now), ask(now)
	if d := before.diff("State", snap(now), skipNothing); d != nil {
		return fmt.Errorf("%s writes to the state: %v", name, d)
	}
	again := call{name, name, func() snapshot { return ask(now) }}
	if d := want.diff(name, ask(loaded), skipNothing); d != nil {
		return again.unlessVarying(jsonLossError(now, loaded, d))
	}
	return again.checkRepeatable(want, 2)
}
