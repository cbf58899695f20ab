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
		checkInterface[L, puzzle.LateWinner[S]]("LateWinner"), checkInterface[L, puzzle.Versioner]("Versioner"))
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
	if d := before.diff("State", snap(now), skipNothing); d != nil {
		return fmt.Errorf("WinsAtEnd writes to the state: %v", d)
	}
	again := call{t.calling, "WinsAtEnd", func() snapshot { return ask(now) }}
	if d := want.diff(again.path, ask(loaded), skipNothing); d != nil {
		return again.unlessVarying(jsonLossError(now, loaded, d))
	}
	return again.checkRepeatable(want, 2)
}
