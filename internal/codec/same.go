package codec

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"slices"
)

// Same reports whether two JSON texts hold the same value. The order of keys and
// the spelling of numbers make no difference, and an empty array, an empty object,
// null and a key that is left out are all alike. So are all values of the
// outermost object's ignored keys.
func Same(a, b []byte, ignored ...string) bool {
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
		if object, ok := values[i].(map[string]any); ok {
			maps.DeleteFunc(object, func(key string, _ any) bool { return slices.Contains(ignored, key) })
		}
	}
	return same(values[0], values[1])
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
