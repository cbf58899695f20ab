package puzzletest

import (
	"cmp"
	"fmt"
	"reflect"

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
		checkInterface[L, puzzle.GoalCounter[S]]("GoalCounter"))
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
		return fmt.Errorf("the rules are no puzzle.%s, so a Game ignores them as one: %s", name, fault)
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

// checkGoals checks WinsAtEnd and GoalsLeft, if the rules have them.
func (t *tester[L, S, R]) checkGoals(now, loaded *S) error {
	if w, ok := any(&t.rules).(puzzle.LateWinner[S]); ok {
		t.calling = "WinsAtEnd"
		if err := checkQuery(t.calling, w.WinsAtEnd, now, loaded); err != nil {
			return err
		}
	}
	g, ok := any(&t.rules).(puzzle.GoalCounter[S])
	if !ok {
		return nil
	}
	t.calling = "GoalsLeft"
	if err := checkQuery(t.calling, g.GoalsLeft, now, loaded); err != nil {
		return err
	}
	n := len(g.GoalsLeft(now))
	if len(t.game.Actions()) == 0 {
		t.goals = n
	}
	if n != t.goals {
		return fmt.Errorf("GoalsLeft lists %d goals, but at the start it listed %d", n, t.goals)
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
