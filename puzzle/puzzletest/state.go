package puzzletest

import (
	"encoding/json"
	"fmt"

	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// copy returns a copy of s in memory of its own.
func (t *tester[L, S, R]) copy(s *S) *S {
	dst := new(S)
	t.calling = "Copy"
	t.rules.Copy(dst, s)
	return dst
}

// checkCopy copies s into a zero state, and into memory that earlier positions have
// used.
func (t *tester[L, S, R]) checkCopy(s *S) error {
	t.calling = "Copy"
	want := snap(s)
	for _, c := range []struct {
		dst   *S
		fault string
	}{{new(S), "Copy misses a field"}, {&t.spare, "Copy keeps some of what dst held"}} {
		t.rules.Copy(c.dst, s)
		if d := want.diff("State", snap(s), skipNothing); d != nil {
			return fmt.Errorf("the Copy method writes to src: %v", d)
		}
		if path, ok := sharedMemory(&t.rules, c.dst); ok && c.dst == &t.spare {
			return fmt.Errorf("an action leaves memory of the rules in State%s, which Copy then writes over", path)
		}
		if path, ok := sharedMemory(s, c.dst); ok {
			return fmt.Errorf("shallow Copy: dst and src share the memory of State%s", path)
		}
		if d := want.diff("State", snap(c.dst), skipScratch); d != nil {
			return fmt.Errorf("%s: %v", c.fault, d)
		}
	}
	return nil
}

// checkSave returns now as it would be after a save and a load.
func (t *tester[L, S, R]) checkSave(now *outcome[S, R]) (_ *outcome[S, R], err error) {
	t.calling = "the JSON of the state"
	loaded := *now
	if loaded.State, err = throughJSON("State", &now.State, func(s snapshot) bool { return skipScratch(s) || skipUnset(s) }); err != nil {
		return nil, err
	}
	if c, ok := any(&t.rules).(puzzle.Checker[S]); ok {
		t.calling = "Check"
		if err := c.Check(&loaded.State); err != nil {
			return nil, fmt.Errorf("the Check method refuses a state of real play: %w", err)
		}
	}
	return &loaded, nil
}

// throughJSON returns *v as read back from its JSON. It returns an error if that
// differs from *v, apart from the parts to skip. It also does so if the value would
// differ after passing through JavaScript.
func throughJSON[V any](name string, v *V, skip func(snapshot) bool) (read V, err error) {
	want := snap(v)
	data, err := json.Marshal(v)
	if err == nil {
		err = json.Unmarshal(data, &read)
	}
	if err != nil {
		return read, fmt.Errorf("JSON cannot hold %s%s: %w", name, want.unwritable(), err)
	}
	if d := want.diff(name, snap(&read), skip); d != nil {
		return read, fmt.Errorf("JSON loses a field: once loaded, %v; it must be exported, with a key of its own and no interface type", d)
	}

	const advice = "a number beyond 2⁵³ must be a string, as with the tag `json:\",string\"`"
	var (
		held    any // with every number a float64
		rounded V
	)
	if err = json.Unmarshal(data, &held); err == nil {
		data, _ = json.Marshal(held) // what was read can be written
		err = json.Unmarshal(data, &rounded)
	}
	if err != nil {
		return read, fmt.Errorf("JavaScript loses a field of %s: %w; %s", name, err, advice)
	}
	if d := want.diff(name, snap(&rounded), skip); d != nil {
		return read, fmt.Errorf("JavaScript loses a field: once loaded, %v; %s", d, advice)
	}
	return read, nil
}

// checkRedraw checks that Redraw gives the same result for s and for a state that
// differs from s only in its hidden part.
func (t *tester[L, S, R]) checkRedraw(s *S) error {
	r, ok := any(&t.rules).(puzzle.Redrawer[S])
	if !ok {
		return nil
	}
	redraw := func(s *S, seed uint64) *S {
		s = t.copy(s)
		t.calling = "Redraw"
		r.Redraw(s, rng.New(seed))
		return s
	}
	seed := t.random.Uint64()
	again := call{"Redraw", "State", func() snapshot { return snap(redraw(s, seed)) }}
	want := again.run()
	t.redrawn = t.redrawn || want.diff("", snap(s), skipScratch) != nil
	if d := want.diff("State", snap(redraw(redraw(s, seed+1), seed)), skipScratch); d != nil {
		return again.unlessVarying(fmt.Errorf("the result of Redraw depends on what it is to hide: %v", d))
	}
	return nil
}
