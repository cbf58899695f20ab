package codec

import (
	"bytes"
	"cmp"
	"encoding/json"
	"iter"
	"reflect"
	"strings"

	"github.com/tilekit/tilekit/internal/boardtext"
)

// A user's struct is left to package json, which reads rows of board text only as strings
// of UTF-8. This file adds the other forms, for the fields with the tag codec:"rows".

// exportedFields yields the exported fields of v with their JSON keys, if v is a struct.
func exportedFields(v reflect.Value) iter.Seq2[string, reflect.StructField] {
	return func(yield func(string, reflect.StructField) bool) {
		for i := 0; v.Kind() == reflect.Struct && i < v.NumField(); i++ {
			f := v.Type().Field(i)
			key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
			if f.IsExported() && key != "-" && !yield(cmp.Or(key, f.Name), f) {
				return
			}
		}
	}
}

// rowFields returns the fields of v that hold board text, by their keys in lowercase.
func rowFields(v reflect.Value) map[string]*[]string {
	found := map[string]*[]string{}
	for key, f := range exportedFields(v) {
		if rows, ok := v.FieldByIndex(f.Index).Addr().Interface().(*[]string); ok && f.Tag.Get("codec") == "rows" {
			found[strings.ToLower(key)] = rows
		}
	}
	return found
}

// RowsToUTF8 converts the board text in *v that starts with a UTF-16 byte order mark.
// Package json would damage such text. RowsToUTF8 does not write to the old slices.
func RowsToUTF8[T any](v *T) {
	for _, rows := range rowFields(reflect.ValueOf(v).Elem()) {
		if text := *rows; len(text) > 0 && (strings.HasPrefix(text[0], "\xff\xfe") || strings.HasPrefix(text[0], "\xfe\xff")) {
			*rows = strings.Split(boardtext.Decode(strings.Join(text, "\n")), "\n")
		}
	}
}

// takeArrayRows reads the board texts of v that have a row written as an array. d must be
// just inside v's object. It returns the texts by their fields. In d it replaces each with
// an empty array of the same size, so that package json accepts it and no line number changes.
func (d *decoder) takeArrayRows(v reflect.Value, path string) (map[*[]string][]string, error) {
	fields, taken := rowFields(v), map[*[]string][]string{}
	for members := *d; len(fields) > 0; {
		key, ok := members.key()
		if !ok {
			break
		}
		token := members.token()
		inside := members
		value, field := members.wholeValue(token), fields[strings.ToLower(key)]
		if field == nil || token[0] != '[' {
			continue
		}
		delete(fields, strings.ToLower(key))
		if json.Unmarshal(value, new([]string)) == nil {
			continue
		}
		var text []string
		if err := inside.list(reflect.ValueOf(&text).Elem(), rows, path+"."+key); err != nil {
			return nil, err
		}
		taken[field], d.data = text, bytes.Clone(d.data)
		for i := members.at + 1; i < members.end-1; i++ {
			if d.data[i] != '\n' {
				d.data[i] = ' '
			}
		}
	}
	return taken, nil
}
