package codec

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Marshal is [json.Marshal] for people and for JavaScript: it writes durations
// like "90s", and 64-bit seeds as strings. It does not call a struct's own
// MarshalJSON, so that method can be a call to Marshal.
func Marshal[T any](v T) ([]byte, error) {
	return appendValue(nil, reflect.ValueOf(&v).Elem())
}

func appendValue(out []byte, v reflect.Value) (_ []byte, err error) {
	if v.Kind() == reflect.Pointer && !v.IsNil() {
		v = v.Elem()
	}
	switch v = asText(v); {
	case v.Kind() == reflect.Slice:
		out = append(out, '[')
		for i := 0; i < v.Len() && err == nil; i++ {
			out, err = appendValue(appendComma(out), v.Index(i))
		}
		return append(out, ']'), err
	case v.Kind() == reflect.Struct && !isText(v):
		out = append(out, '{')
		for _, f := range fields(v) {
			if err == nil && (f.required || !isEmpty(f.value)) {
				out, err = appendValue(append(strconv.AppendQuote(appendComma(out), f.key), ':'), f.value)
			}
		}
		return append(out, '}'), err
	}
	leaf, err := json.Marshal(v.Interface())
	return append(out, leaf...), err
}

func appendComma(out []byte) []byte {
	if last := out[len(out)-1]; last == '[' || last == '{' {
		return out
	}
	return append(out, ',')
}

// A field is a field of a struct, with what its json tag says.
type field struct {
	key      string
	required bool // the tag has neither omitzero nor omitempty
	value    reflect.Value
}

func fields(v reflect.Value) []field {
	all := make([]field, v.NumField())
	for i := range all {
		key, options, _ := strings.Cut(v.Type().Field(i).Tag.Get("json"), ",")
		all[i] = field{key, !strings.Contains(options, "omit"), v.Field(i)}
	}
	return all
}

// isEmpty is IsZero, except that it does not tell an empty slice from nil: two
// values that mean the same are written the same.
func isEmpty(v reflect.Value) bool {
	switch {
	case v.Kind() == reflect.Slice:
		return v.Len() == 0
	case v.Kind() == reflect.Struct && !isText(v):
		return !slices.ContainsFunc(fields(v), func(f field) bool { return !isEmpty(f.value) })
	}
	return v.IsZero()
}

// asText returns v as a type that is a JSON string, if it is a duration or a
// seed. Both results share their memory with v.
func asText(v reflect.Value) reflect.Value {
	switch p := v.Addr().Interface().(type) {
	case *time.Duration:
		return reflect.ValueOf((*duration)(p)).Elem()
	case *uint64:
		return reflect.ValueOf((*seed)(p)).Elem()
	}
	return v
}

func isText(v reflect.Value) bool {
	_, ok := v.Addr().Interface().(encoding.TextUnmarshaler)
	return ok
}

// A seed is a uint64 in JSON: a string, because JavaScript rounds large numbers.
type seed uint64

func (s seed) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(s), 10), nil }

func (s *seed) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil {
		return fmt.Errorf("%.40q is not a whole number from 0 to 18446744073709551615", text)
	}
	*s = seed(n)
	return nil
}
