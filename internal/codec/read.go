package codec

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unmarshal reads what [Marshal] writes into *v. After an error *v is unchanged.
// Unlike [json.Unmarshal], it skips a byte order mark, and refuses unknown, repeated
// and missing keys. Its errors name the line and the key.
func Unmarshal[T any](data []byte, v *T) error {
	doc, err := Open(data)
	if err != nil {
		return err
	}
	return Decode(doc, v)
}

// Decode is [Unmarshal] for a document that is open.
func Decode[T any](doc Document, v *T) error {
	var read T
	d, top := decoder{Document: doc}, reflect.ValueOf(&read).Elem()
	if err := d.value(d.token(), top, topForm(top), ""); err != nil {
		return err
	}
	*v = read
	return nil
}

type decoder struct {
	Document
	items int
}

// value reads the value that begins with token into v.
func (d *decoder) value(token []byte, v reflect.Value, f form, path string) (err error) {
	if v.Kind() == reflect.Pointer && f != foreign {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	switch {
	case f == scalar:
		err = readScalar(token, v)
	case f == verbatim && v.Type() == reflect.TypeFor[Raw]():
		v.SetBytes(d.wholeValue(token))
	case f == verbatim:
		v.SetBytes(bytes.Clone(d.wholeValue(token)))
	case f == foreign:
		return d.foreign(token, v, path)
	case (f == list || f == rows) && token[0] == '[':
		return d.list(v, f, path)
	case f == list || f == rows:
		err = errors.New("want an array, in [ ]")
	case token[0] != '{':
		err = errors.New("want an object, in { }")
	case f == table:
		return d.table(v, path)
	default:
		return d.record(v, path)
	}
	if err != nil {
		return d.errorAt(path, err)
	}
	return nil
}

func readScalar(token []byte, v reflect.Value) error {
	text, hasText := v.Addr().Interface().(encoding.TextUnmarshaler)
	switch {
	case token[0] == '[' || token[0] == '{' || token[0] == 'n':
		return errors.New("want a single value, not an array, an object or null")
	case len(token) > maxToken && v.Kind() != reflect.String && v.Kind() != reflect.Struct: // a struct, such as an action, limits its own text
		return fmt.Errorf("%.40s... is too long", token)
	case hasText:
		return Scalar(token, text)
	case json.Unmarshal(token, v.Addr().Interface()) == nil:
		return nil
	case v.Kind() == reflect.String:
		return errNotString
	case v.Kind() == reflect.Bool:
		return fmt.Errorf("%s is not true or false", token)
	case len(bytes.Trim(token, "-0123456789")) > 0:
		return fmt.Errorf("%s is not a whole number: write digits only, without quotes", token)
	}
	return fmt.Errorf("%s is too large", token)
}

// item reads one item of a list or a table into v.
func (d *decoder) item(token []byte, v reflect.Value, path string) error {
	if d.items++; d.items > maxItems {
		return d.errorAt(path, errItems)
	}
	v, f := classify(v)
	return d.value(token, v, f, path)
}

func (d *decoder) list(v reflect.Value, f form, path string) error {
	for token := d.token(); token[0] != ']'; token = d.token() {
		n := v.Len()
		v.Grow(1)
		v.SetLen(n + 1)
		read := d.item
		switch {
		case f == rows && token[0] != '"':
			read = d.row
		case token[0] == '[' && v.Type() == reflect.TypeFor[[]string]():
			read = d.wrappedString
		}
		if err := read(token, v.Index(n), fmt.Sprintf("%s[%d]", path, n)); err != nil {
			return err
		}
	}
	return nil
}

// wrappedString reads an item such as ["match"] in a list of strings that is not board
// text. Released level files and saves may have that form, so it must stay readable.
func (d *decoder) wrappedString(open []byte, v reflect.Value, path string) error {
	if d.row(open, v, path) != nil {
		return d.errorAt(path, errNotString)
	}
	return nil
}

var errNotString = errors.New("want a string, in quotes")

// row reads a row of board text that is written as an array of cells, so that a
// layout or a layer can be [[1,2],[2,1]]. Null and "" are empty cells.
func (d *decoder) row(open []byte, v reflect.Value, path string) error {
	if open[0] != '[' {
		return d.errorAt(path, errors.New(`want a string, in quotes: a row of a board is "1 2" or [1, 2]`))
	}
	var row []byte
	for n, token := 0, d.token(); token[0] != ']'; n, token = n+1, d.token() {
		cell := string(token[:min(len(token), maxToken)])
		if token[0] == '"' || cell == "null" {
			cell = ""
			_ = json.Unmarshal(token[:min(len(token), maxToken)], &cell) // fails only for a long token, which is refused below
		}
		cell = strings.TrimSpace(cell)
		if len(token) > maxToken || token[0] == '[' || token[0] == '{' || strings.ContainsAny(cell, ",;") ||
			strings.ContainsFunc(cell, unicode.IsSpace) || strings.Contains(cell, "//") {
			return d.errorAt(fmt.Sprintf("%s[%d]", path, n), errors.New("want one cell: a number, or a token in quotes"))
		}
		row = append(append(row, ' '), cmp.Or(cell, ".")...)
	}
	if d.items++; d.items > maxItems {
		return d.errorAt(path, errItems)
	}
	if len(row) == 0 {
		return d.errorAt(path, errors.New("the row has no cells"))
	}
	v.SetString(string(row[1:]))
	return nil
}

func (d *decoder) table(v reflect.Value, path string) error {
	v.Set(reflect.MakeMap(v.Type()))
	for name, ok := d.key(); ok; name, ok = d.key() {
		key, item := reflect.ValueOf(name).Convert(v.Type().Key()), reflect.New(v.Type().Elem()).Elem()
		if !utf8.Valid(d.data[d.at:d.end]) {
			return d.errorAt(path, errNotUTF8)
		}
		if v.MapIndex(key).IsValid() {
			return d.errorAt(path, repeatedKey(name))
		}
		if err := d.item(d.token(), item, fmt.Sprintf("%s.%.40s", path, name)); err != nil {
			return err
		}
		v.SetMapIndex(key, item)
	}
	return nil
}

func (d *decoder) record(v reflect.Value, path string) error {
	all := fields(v)
	seen := make([]bool, len(all))
	for key, ok := d.key(); ok; key, ok = d.key() {
		i := slices.IndexFunc(all, func(f field) bool { return strings.EqualFold(f.key, key) })
		if i < 0 {
			return d.errorAt(path, unknownKey(key, all))
		}
		if seen[i] {
			return d.errorAt(path, repeatedKey(key))
		}
		seen[i] = true
		f, token := all[i], d.token()
		if string(token) == "null" && !f.required {
			continue
		}
		if f.value.Kind() == reflect.String && !utf8.Valid(token) {
			return d.errorAt(path+"."+f.key, errNotUTF8)
		}
		if err := d.value(token, f.value, f.form, path+"."+f.key); err != nil {
			return err
		}
	}
	for i, f := range all {
		if f.required && !seen[i] {
			return d.errorAt(path, fmt.Errorf("key %q is missing", f.key))
		}
	}
	return nil
}

// errNotUTF8 is for names and titles, in which package json would silently replace
// bad bytes. Rows of board text may have such bytes in their comments.
var errNotUTF8 = errors.New("it is not UTF-8: save the file as that")

func repeatedKey(key string) error { return fmt.Errorf("key %.40q is there twice", key) }

func unknownKey(key string, all []field) error {
	keys := make([]string, len(all))
	for i, f := range all {
		for inner := range exportedFields(f.value) {
			if strings.EqualFold(inner, key) {
				return fmt.Errorf(`unknown key %q: it goes under %q, as in {%[2]q: {%[1]q: ...}}`, inner, f.key)
			}
		}
		keys[i] = f.key
	}
	return fmt.Errorf("unknown key %.40q: the keys are %s", key, strings.Join(keys, ", "))
}
