package puzzletest

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/tilekit/tilekit/puzzle"
)

// checkOptional returns an error if L has a method by the name of one of an optional
// interface, but is not that interface. A Game would never call the method.
func checkOptional[L, S, R any]() error {
	return cmp.Or(
		allOrNone[L, puzzle.Checker[S]]("Checker"), allOrNone[L, puzzle.Booster[S, R]]("Booster"),
		allOrNone[L, puzzle.MoveFinder[S]]("MoveFinder"), allOrNone[L, puzzle.Redrawer[S]]("Redrawer"),
		allOrNone[L, puzzle.LateWinner[S]]("LateWinner"), allOrNone[L, puzzle.Versioner]("Versioner"))
}

func allOrNone[L, I any](name string) error {
	rules, optional := reflect.ValueOf(new(L)), reflect.TypeFor[I]()
	var meant bool
	var fault string
	for i := range optional.NumMethod() {
		want := optional.Method(i)
		switch got := rules.MethodByName(want.Name); {
		case !got.IsValid():
			fault = fmt.Sprintf("they lack %s, a %v", want.Name, want.Type)
		case got.Type() != want.Type:
			meant, fault = true, fmt.Sprintf("their %s is a %v, but must be a %v", want.Name, got.Type(), want.Type)
		default:
			meant = true
		}
	}
	if meant && fault != "" {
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
	}}.blame(nil)
}

// checkWinsAtEnd checks that WinsAtEnd only reads the state, and that its answer is
// the same on every call and after a save and a load.
func (t *tester[L, S, R]) checkWinsAtEnd(now, loaded *S) error {
	w, ok := any(&t.rules).(puzzle.LateWinner[S])
	if !ok {
		return nil
	}
	t.calling = "WinsAtEnd"
	ask := func(s *S) snapshot {
		wins := w.WinsAtEnd(s)
		return snap(&wins)
	}
	before, want := snap(now), ask(now)
	if d := before.diff("State", snap(now), nothing); d != nil {
		return fmt.Errorf("WinsAtEnd writes to the state: %v", d)
	}
	again := call{t.calling, "WinsAtEnd", func() snapshot { return ask(now) }}
	if d := want.diff(again.path, ask(loaded), nothing); d != nil {
		return again.blame(lost(now, loaded, d))
	}
	return again.steady(want, 2)
}
