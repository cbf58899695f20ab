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

// A snapshot is a deep copy of a value at one moment, including its unexported
// fields. It treats a nil slice or map like an empty one.
type snapshot struct {
	name    string // of a field or a map's key; an element has none
	text    string // the value, or its length or type if it has parts
	parts   []snapshot
	kind    reflect.Kind
	scratch bool // a field tagged `json:"-"`
	badKeys bool // a map whose keys are not text or numbers
	unset   bool // an unexported field that is zero
}

func snap[T any](v *T) snapshot { return snapValue(reflect.ValueOf(v).Elem(), nil) }

// locationType is skipped. A state that holds a time.Time holds such a pointer, but
// nothing writes through it.
var locationType = reflect.TypeFor[*time.Location]()

// A reference is a pointer, a slice or a map that a walk has gone through.
type reference struct {
	address uintptr
	of      reflect.Type
}

const cycle = "a circle of references"

// enter adds v to the references that lead to it. It reports whether v was already
// among them, which means a cycle.
func enter(visited []reference, v reflect.Value) (_ []reference, again bool) {
	if k := v.Kind(); k != reflect.Pointer && k != reflect.Slice && k != reflect.Map {
		return visited, false
	}
	r := reference{v.Pointer(), v.Type()}
	return append(visited, r), !v.IsNil() && slices.Contains(visited, r)
}

func snapValue(v reflect.Value, visited []reference) snapshot {
	s := snapshot{kind: v.Kind()}
	visited, again := enter(visited, v)
	switch {
	case again:
		s.text = cycle
	case v.Type() == locationType:
	case v.CanInt():
		s.text = strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		s.text = strconv.FormatUint(v.Uint(), 10)
	case s.kind == reflect.String:
		s.text = strconv.Quote(v.String())
	case s.kind == reflect.Struct:
		for i := range v.NumField() {
			field, part := v.Type().Field(i), snapValue(v.Field(i), visited)
			part.name, part.scratch = "."+field.Name, field.Tag.Get("json") == "-"
			part.unset = !field.IsExported() && v.Field(i).IsZero()
			s.parts = append(s.parts, part)
		}
	case s.kind == reflect.Slice, s.kind == reflect.Array:
		s.text, s.parts = "of length "+strconv.Itoa(v.Len()), make([]snapshot, v.Len())
		for i := range s.parts {
			s.parts[i] = snapValue(v.Index(i), visited)
		}
	case s.kind == reflect.Map:
		s.text = "of length " + strconv.Itoa(v.Len())
		key := reflect.Zero(v.Type().Key())
		s.badKeys = !key.CanInt() && !key.CanUint() && key.Kind() != reflect.String && !key.Type().Implements(reflect.TypeFor[encoding.TextMarshaler]())
		for key, value := range v.Seq2() {
			part := snapValue(value, visited)
			part.name = keyName(key)
			s.parts = append(s.parts, part)
		}
		slices.SortFunc(s.parts, func(a, b snapshot) int { return strings.Compare(a.name, b.name) })
	case s.kind != reflect.Pointer && s.kind != reflect.Interface:
		s.text = fmt.Sprint(v)
	case v.IsNil():
		s.text = "nil"
	default:
		to := snapValue(v.Elem(), visited)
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
		unwritable := slices.Contains([]reflect.Kind{reflect.Func, reflect.Chan, reflect.Complex64, reflect.Complex128}, part.kind) ||
			slices.Contains([]string{"NaN", "+Inf", "-Inf", cycle}, part.text) || part.badKeys
		if (path != "" || unwritable) && !part.scratch {
			return part.label(i) + path
		}
	}
	return ""
}

// label returns the step of a path that leads to s, which is part i of its parent.
func (s snapshot) label(i int) string { return cmp.Or(s.name, fmt.Sprintf("[%d]", i)) }

// The parts that a diff can skip.

func skipNothing(snapshot) bool { return false }

func skipScratch(s snapshot) bool { return s.scratch }

// skipUnset skips an unexported field that is zero. JSON cannot lose it, and an
// UnmarshalJSON method may compute it.
func skipUnset(s snapshot) bool { return s.unset }

// skipLists skips the parts of a report that Quiet may leave out.
func skipLists(s snapshot) bool {
	return slices.Contains([]reflect.Kind{reflect.Slice, reflect.Array, reflect.Map, reflect.Pointer, reflect.Interface, reflect.String}, s.kind)
}
