package codec

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
)

// Marshal is [json.Marshal] for people and for JavaScript: it writes durations like
// "90s", and 64-bit seeds as strings. It does not call v's own MarshalJSON, so that
// method can call Marshal. A value that is too large for [Unmarshal] is an error.
func Marshal[T any](v T) ([]byte, error) {
	var e encoder
	top := reflect.ValueOf(&v).Elem()
	e.value(top, topForm(top))
	if e.fail(checkSize(e.Len())); e.err != nil {
		return nil, e.err
	}
	return e.Bytes(), nil
}

// An encoder keeps its first error, and writes no more after it.
type encoder struct {
	bytes.Buffer
	items int
	err   error
}

func (e *encoder) fail(err error) { e.err = cmp.Or(e.err, err) }

func (e *encoder) value(v reflect.Value, f form) {
	if v.Kind() == reflect.Pointer && !v.IsNil() {
		v = v.Elem()
	}
	switch {
	case e.err != nil:
	case v.Kind() == reflect.Pointer || f == verbatim && v.Len() == 0:
		e.WriteString("null")
	case f == verbatim:
		e.fail(json.Compact(&e.Buffer, v.Bytes()))
	case f == list || f == rows:
		e.list(v)
	case f == table:
		e.table(v)
	case f == record:
		e.record(v)
	default:
		data, err := json.Marshal(v.Addr().Interface())
		e.Write(data)
		e.fail(err)
	}
}

func (e *encoder) list(v reflect.Value) {
	e.count(v.Len())
	e.WriteByte('[')
	for i := range v.Len() {
		e.comma()
		e.value(classify(v.Index(i)))
	}
	e.WriteByte(']')
}

func (e *encoder) table(v reflect.Value) {
	e.count(v.Len())
	e.WriteByte('{')
	keys, item := v.MapKeys(), reflect.New(v.Type().Elem()).Elem()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })
	for _, key := range keys {
		e.key(key.String())
		item.Set(v.MapIndex(key))
		e.value(classify(item))
	}
	e.WriteByte('}')
}

func (e *encoder) record(v reflect.Value) {
	e.WriteByte('{')
	for _, f := range fields(v) {
		if f.required || !f.empty() {
			e.key(f.key)
			e.value(f.value, f.form)
		}
	}
	e.WriteByte('}')
}

func (e *encoder) count(items int) {
	if e.items += items; e.items > maxItems {
		e.fail(errItems)
	}
}

func (e *encoder) key(key string) {
	quoted, _ := json.Marshal(key) // a string always marshals
	e.comma()
	e.Write(quoted)
	e.WriteByte(':')
}

func (e *encoder) comma() {
	if last := e.Bytes()[e.Len()-1]; last != '[' && last != '{' {
		e.WriteByte(',')
	}
}
