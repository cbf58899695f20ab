package codec

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"
)

// Same reports whether two JSON texts hold the same value. The order of keys and
// the spelling of numbers make no difference, and an empty array, an empty object,
// null and a key that is left out are all alike.
func Same(a, b []byte) bool {
	if bytes.Equal(a, b) {
		return true
	}
	var values [2]any
	for i, data := range [...][]byte{a, b} {
		d := json.NewDecoder(bytes.NewReader(data))
		d.UseNumber()
		if d.Decode(&values[i]) != nil {
			return false
		}
	}
	return same(values[0], values[1])
}

// Differences returns the keys, sorted, whose values in two JSON objects are not
// the [Same].
func Differences(a, b []byte) (keys []string, err error) {
	var x, y map[string]json.RawMessage
	if err := errors.Join(json.Unmarshal(a, &x), json.Unmarshal(b, &y)); err != nil {
		return nil, err
	}
	for _, key := range slices.AppendSeq(slices.Collect(maps.Keys(x)), maps.Keys(y)) {
		left, _ := x[key].MarshalJSON() // which makes null of nothing
		right, _ := y[key].MarshalJSON()
		if !Same(left, right) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys), nil
}

func same(a, b any) bool {
	switch a := a.(type) {
	case nil:
		return b == nil || same(b, nil)
	case []any:
		items, ok := b.([]any)
		return (ok || b == nil) && slices.EqualFunc(a, items, same)
	case map[string]any:
		object, ok := b.(map[string]any)
		return (ok || b == nil) && sameKeys(a, object)
	case json.Number:
		n, ok := b.(json.Number)
		return ok && (a == n || sameNumber(a, n))
	}
	return a == b
}

func sameKeys(a, b map[string]any) bool {
	for key, value := range a {
		if !same(value, b[key]) {
			return false
		}
	}
	for key, value := range b {
		if _, compared := a[key]; !compared && !same(value, nil) {
			return false
		}
	}
	return true
}

// sameNumber takes 1.0 for 1, but no two integers that only a float64 confuses.
func sameNumber(a, b json.Number) bool {
	x, errX := a.Float64()
	y, errY := b.Float64()
	return errX == nil && errY == nil && x == y && math.Abs(x) < 1<<53
}
