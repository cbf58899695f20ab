package codec

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"slices"
)

// Same reports whether two JSON texts hold the same value. The order of keys and the
// spelling of numbers make no difference. An empty array, an empty object, null and a
// missing key all count as equal. The ignored keys of the outermost object are not
// compared.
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

// sameNumber treats 1.0 and 1 as equal. Two large integers that round to the same
// float64 are not equal.
func sameNumber(a, b json.Number) bool {
	x, errX := a.Float64()
	y, errY := b.Float64()
	return errX == nil && errY == nil && x == y && math.Abs(x) < 1<<53
}

// TooLongToEqual reports whether the JSON text got is too long to be another spelling of
// want. It reads got only up to that length and decodes nothing, so call it before
// decoding text that is not trusted. got must be well-formed or empty. White space
// does not count, and neither do the ignored keys of the outermost object.
func TooLongToEqual(got, want []byte, ignored ...string) bool {
	const (
		escapeFactor = len(`\u0041`) // any character can be written as such an escape
		slack        = 16 << 10      // for keys with empty values, and numbers in longer forms
	)
	room := escapeFactor*len(want) + slack
	if len(got) <= room {
		return false
	}
	d := Document{data: got}
	for depth := 0; d.end == 0 || depth > 0; {
		token := d.token()
		if room -= len(token); room < 0 {
			return true
		}
		switch token[0] {
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		case '"':
			isKey := bytes.HasPrefix(bytes.TrimLeft(got[d.end:], " \t\r\n"), []byte(":"))
			if depth == 1 && isKey && slices.Contains(ignored, string(token[1:len(token)-1])) {
				d.wholeValue(d.token())
			}
		}
	}
	return false
}
