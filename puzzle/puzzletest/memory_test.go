package puzzletest

import (
	"testing"
	"time"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestShared(t *testing.T) {
	type value struct {
		List  []int
		One   *int
		Lists map[string][]int
		Any   any
		Day   time.Time
	}
	ints, now := make([]int, 8), time.Now()
	for name, c := range map[string]struct {
		a, b value
		want string
	}{
		"side by side":       {value{List: ints[:4:4]}, value{List: ints[4:]}, ""},
		"the other way":      {value{List: ints[4:]}, value{List: ints[:4:4]}, ""},
		"no room":            {value{List: ints}, value{List: ints[:0:0]}, ""},
		"a time zone":        {value{Day: now}, value{Day: now}, ""},
		"room to append":     {value{List: ints[:0]}, value{List: ints[4:]}, ".List"},
		"past an inner one":  {value{List: ints, One: &ints[1]}, value{One: &ints[6]}, ".One"},
		"a value of a map":   {value{List: ints}, value{Lists: map[string][]int{"a": ints}}, `.Lists["a"]`},
		"under an interface": {value{List: ints}, value{Any: &ints[7]}, ".Any"},
	} {
		path, _ := sharedMemory(&c.a, &c.b)
		tiletest.Equal(t, name, c.want, path)
	}
}
