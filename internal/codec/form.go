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

// Raw is JSON that is decoded later. A Raw that has been read points into the
// document, and is not a copy.
type Raw []byte

// A form is the way a value is written in JSON. The writer and the reader both ask
// formOf, so they always agree.
type form uint8

const (
	scalar   form = iota // a string, a number, a bool, or a type with a text
	list                 // a slice
	rows                 // a []string of board text, whose rows may be written as arrays of cells
	table                // a map with strings for keys
	record               // a struct with json tags
	verbatim             // Raw or json.RawMessage
	foreign              // anything else, which is left to package json
)

func formOf(v reflect.Value) form {
	switch v.Addr().Interface().(type) {
	case *Raw, *json.RawMessage:
		return verbatim
	case encoding.TextUnmarshaler:
		return scalar
	case json.Unmarshaler:
		return foreign
	}
	switch kind := v.Kind(); {
	case kind == reflect.Slice:
		return list
	case kind == reflect.Struct:
		return record
	case kind == reflect.Map && v.Type().Key().Kind() == reflect.String:
		return table
	case kind == reflect.String || kind <= reflect.Uint64:
		return scalar
	}
	return foreign
}

// topForm is formOf for a whole document. A struct is a record even if it has
// JSON methods, so those methods can call this package.
func topForm(v reflect.Value) form {
	if v.Kind() == reflect.Struct {
		return record
	}
	return formOf(v)
}

// A field is a field of a struct, with what its tags say. The tag codec:"foreign"
// leaves a user's type to package json. The tag codec:"rows" marks a layout or a
// layer.
type field struct {
	key      string
	required bool // the tag has neither omitzero nor omitempty
	value    reflect.Value
	form     form
}

func fields(v reflect.Value) []field {
	all := make([]field, v.NumField())
	for i := range all {
		tag, value := v.Type().Field(i).Tag, v.Field(i)
		key, options, _ := strings.Cut(tag.Get("json"), ",")
		all[i] = field{key, !strings.Contains(options, "omit"), value, foreign}
		switch tag.Get("codec") {
		case "foreign":
		case "rows":
			all[i].form = rows
		default:
			all[i].value, all[i].form = classify(value)
		}
	}
	return all
}

// classify returns v as the type that is written, and its form. The form of a pointer
// is the form of the value that it points to.
func classify(v reflect.Value) (reflect.Value, form) {
	if v.Kind() == reflect.Pointer {
		return v, formOf(reflect.New(v.Type().Elem()).Elem())
	}
	v = asText(v)
	return v, formOf(v)
}

// empty is like IsZero, but also true for an empty slice or map. So two values that
// mean the same are written the same.
func (f field) empty() bool {
	switch kind := f.value.Kind(); {
	case kind == reflect.Slice || kind == reflect.Map:
		return f.value.Len() == 0
	case kind == reflect.Struct && f.form == record:
		return !slices.ContainsFunc(fields(f.value), func(f field) bool { return !f.empty() })
	}
	return f.value.IsZero()
}

// asText returns a duration or a seed as a type that is a string in JSON, and any
// other value as it is. The result shares its memory with v.
func asText(v reflect.Value) reflect.Value {
	switch p := v.Addr().Interface().(type) {
	case *time.Duration:
		return reflect.ValueOf((*duration)(p)).Elem()
	case *uint64:
		return reflect.ValueOf((*seed)(p)).Elem()
	}
	return v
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
