package codec

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// UnmarshalForeign is [json.Unmarshal], except that it refuses unknown keys.
func UnmarshalForeign[T any](data []byte, v *T) error {
	return unmarshalForeign(data, reflect.ValueOf(v).Elem())
}

func unmarshalForeign(data []byte, v reflect.Value) error {
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	return d.Decode(v.Addr().Interface())
}

// foreign lets package json read a value of a user's type. That package accepts a
// repeated key, and seldom says where an error is. So for an object, foreign then
// looks at each member by itself.
func (d *decoder) foreign(token []byte, v reflect.Value, path string) (err error) {
	_, hasUnmarshaler := v.Addr().Interface().(json.Unmarshaler)
	plainObject := token[0] == '{' && !hasUnmarshaler
	var arrayRows map[*[]string][]string
	if plainObject {
		if arrayRows, err = d.takeArrayRows(v, path); err != nil {
			return err
		}
	}
	members := d.Document
	err = unmarshalForeign(d.wholeValue(token), v)
	for field, text := range arrayRows {
		*field = text
	}
	seen := map[string]bool{}
	for plainObject && len(seen) < maxItems {
		key, ok := members.key()
		if !ok {
			break
		}
		if seen[key] {
			return members.errorAt(path, repeatedKey(key))
		}
		seen[key] = true
		start := members.at
		if members.wholeValue(members.token()); err == nil {
			continue
		}
		alone := slices.Concat([]byte("{"), d.data[start:members.end], []byte("}"))
		if err := unmarshalForeign(alone, reflect.New(v.Type()).Elem()); err != nil {
			return members.errorAt(fmt.Sprintf("%s.%.40s", path, key), rewordError(err))
		}
	}
	if err != nil {
		return d.errorAt(path, rewordError(err))
	}
	return nil
}

// rewordError rewords an error of package json for the author of a file.
func rewordError(err error) error {
	var wrong *json.UnmarshalTypeError
	if errors.As(err, &wrong) {
		return fmt.Errorf("want %v, not %.40s", wrong.Type, wrong.Value)
	}
	if key, found := strings.CutPrefix(err.Error(), "json: unknown field "); found {
		return fmt.Errorf("unknown key %.42s", key)
	}
	return err
}

// Tidy checks a user's own JSON, and rewrites it as package json does. That is the
// longest spelling in which it can come back from a save. Tidy returns nil for null.
func Tidy(raw json.RawMessage) (json.RawMessage, error) {
	if len(raw) == 0 {
		return nil, nil
	}
	tidy, err := json.Marshal(raw)
	switch {
	case err != nil || !utf8.Valid(tidy):
		return nil, errors.New("it is not JSON in UTF-8")
	case !json.Valid(slices.Concat([]byte("[[[["), tidy, []byte("]]]]"))): // as deep as in a save
		return nil, errors.New("it is nested too deeply")
	case string(tidy) == "null":
		return nil, nil
	}
	return tidy, nil
}

// CheckStrict returns an error if well-formed JSON has one of the two things that
// package json accepts and encoding/json/v2 refuses: a repeated key, or half a
// surrogate pair. raw may be empty.
func CheckStrict(raw json.RawMessage) error {
	d := Document{data: raw}
	var open []map[string]bool // for each open object or array, the keys seen in it
	for d.end < len(raw) && (d.end == 0 || len(open) > 0) {
		switch token := d.token(); token[0] {
		case '{', '[':
			open = append(open, map[string]bool{})
		case '}', ']':
			open = open[:len(open)-1]
		case '"':
			if hasLoneSurrogate(token) {
				return fmt.Errorf("%.40s has half a surrogate pair", token)
			}
			if !bytes.HasPrefix(bytes.TrimSpace(raw[d.end:]), []byte(":")) {
				continue
			}
			var key string
			_ = json.Unmarshal(token, &key) // the token is a valid string
			if open[len(open)-1][key] {
				return repeatedKey(key)
			}
			open[len(open)-1][key] = true
		}
	}
	return nil
}

// hasLoneSurrogate reports whether a quoted JSON string has an escape like \ud800
// without its other half.
func hasLoneSurrogate(quoted []byte) bool {
	var first rune // a surrogate that waits for its other half, or 0
	for i := 0; i < len(quoted); i++ {
		var r rune
		if quoted[i] == '\\' {
			if i++; quoted[i] == 'u' {
				n, _ := strconv.ParseUint(string(quoted[i+1:i+5]), 16, 16) // valid JSON has four digits
				r, i = rune(n), i+4
			}
		}
		switch {
		case first != 0 && utf16.DecodeRune(first, r) == unicode.ReplacementChar:
			return true
		case first == 0 && utf16.IsSurrogate(r):
			first = r
		default:
			first = 0
		}
	}
	return false
}
