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
		allOrNone[L, puzzle.MoveFinder[S]]("MoveFinder"), allOrNone[L, puzzle.Redrawer[S]]("Redrawer"))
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
