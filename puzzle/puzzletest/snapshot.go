package puzzletest

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A snapshot is a value as it was at one moment, with its unexported fields and
// all that it points to. It does not tell a nil slice or map from an empty one.
type snapshot struct {
	name    string // of a field or a map's key; an element has none
	text    string // the value, or what there is to say of it besides its parts
	parts   []snapshot
	kind    reflect.Kind
	scratch bool // a field tagged `json:"-"`
	oddKeys bool // a map whose keys are not text or numbers
	unset   bool // an unexported field that is zero
}

func snap[T any](v *T) snapshot { return snapValue(reflect.ValueOf(v).Elem(), nil) }

// constant is the one kind of pointer in the standard library that a state is
// likely to hold, and that nothing writes through.
var constant = reflect.TypeFor[*time.Location]()

// A reference is a pointer, a slice or a map that a walk has gone through.
type reference struct {
	address uintptr
	of      reflect.Type
}

const circle = "a circle of references"

// enter adds v to the references on the way to it, and reports whether it was there.
func enter(way []reference, v reflect.Value) (_ []reference, again bool) {
	if k := v.Kind(); k != reflect.Pointer && k != reflect.Slice && k != reflect.Map {
		return way, false
	}
	r := reference{v.Pointer(), v.Type()}
	return append(way, r), !v.IsNil() && slices.Contains(way, r)
}

func snapValue(v reflect.Value, way []reference) snapshot {
	s := snapshot{kind: v.Kind()}
	way, again := enter(way, v)
	switch {
	case again:
		s.text = circle
	case v.Type() == constant:
	case v.CanInt():
		s.text = strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		s.text = strconv.FormatUint(v.Uint(), 10)
	case s.kind == reflect.String:
		s.text = strconv.Quote(v.String())
	case s.kind == reflect.Struct:
		for i := range v.NumField() {
			field, part := v.Type().Field(i), snapValue(v.Field(i), way)
			part.name, part.scratch = "."+field.Name, field.Tag.Get("json") == "-"
			part.unset = !field.IsExported() && v.Field(i).IsZero()
			s.parts = append(s.parts, part)
		}
	case s.kind == reflect.Slice, s.kind == reflect.Array:
		s.text, s.parts = "of length "+strconv.Itoa(v.Len()), make([]snapshot, v.Len())
		for i := range s.parts {
			s.parts[i] = snapValue(v.Index(i), way)
		}
	case s.kind == reflect.Map:
		s.text = "of length " + strconv.Itoa(v.Len())
		key := reflect.Zero(v.Type().Key())
		s.oddKeys = !key.CanInt() && !key.CanUint() && key.Kind() != reflect.String && !key.Type().Implements(reflect.TypeFor[encoding.TextMarshaler]())
		for key, value := range v.Seq2() {
			part := snapValue(value, way)
			part.name = keyName(key)
			s.parts = append(s.parts, part)
		}
		slices.SortFunc(s.parts, func(a, b snapshot) int { return strings.Compare(a.name, b.name) })
	case s.kind != reflect.Pointer && s.kind != reflect.Interface:
		s.text = fmt.Sprint(v)
	case v.IsNil():
		s.text = "nil"
	default:
		to := snapValue(v.Elem(), way)
		s.text, s.parts = strings.TrimSpace(v.Elem().Type().String()+" "+to.text), to.parts
	}
	return s
}

func keyName(key reflect.Value) string { return fmt.Sprintf("[%#v]", key) }

// A difference is the first place at which two snapshots differ.
type difference struct{ path, want, got string }

func (d *difference) String() string {
	return fmt.Sprintf("%s is %.60s, not %.60s", strings.TrimPrefix(d.path, "."), d.got, d.want)
}

// diff compares got with s, whose path is given, and returns nil if they differ
// only in the parts to skip.
func (s snapshot) diff(path string, got snapshot, skip func(snapshot) bool) *difference {
	switch {
	case skip(s):
		return nil
	case s.text != got.text || len(s.parts) != len(got.parts):
		return &difference{path, s.text, got.text}
	}
	for i, part := range s.parts {
		if part.name != got.parts[i].name {
			return &difference{path, "keyed " + part.name, "keyed " + got.parts[i].name}
		}
		if d := part.diff("", got.parts[i], skip); d != nil {
			d.path = path + part.label(i) + d.path
			return d
		}
	}
	return nil
}

// unwritable returns the path of the first part that JSON has no form for, or "".
func (s snapshot) unwritable() string {
	for i, part := range s.parts {
		path := part.unwritable()
		odd := slices.Contains([]reflect.Kind{reflect.Func, reflect.Chan, reflect.Complex64, reflect.Complex128}, part.kind) ||
			slices.Contains([]string{"NaN", "+Inf", "-Inf", circle}, part.text) || part.oddKeys
		if (path != "" || odd) && !part.scratch {
			return part.label(i) + path
		}
	}
	return ""
}

// label returns the step in a path that leads to s, which is part i of its whole.
func (s snapshot) label(i int) string { return cmp.Or(s.name, fmt.Sprintf("[%d]", i)) }

// The parts that a diff can skip.

func nothing(snapshot) bool { return false }

func scratch(s snapshot) bool { return s.scratch }

// An unset field has nothing to lose, and UnmarshalJSON may work it out.
func unset(s snapshot) bool { return s.unset }

// lists are whatever in a report is not a tally.
func lists(s snapshot) bool {
	return slices.Contains([]reflect.Kind{reflect.Slice, reflect.Array, reflect.Map, reflect.Pointer, reflect.Interface, reflect.String}, s.kind)
}
