package codec

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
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

// foreign leaves a value to package json, which takes a repeated key and seldom
// says where a fault is. So an object's members are then looked at one by one.
func (d *decoder) foreign(token []byte, v reflect.Value, path string) error {
	members := d.Document
	err := unmarshalForeign(d.whole(token), v)
	_, ownWay := v.Addr().Interface().(json.Unmarshaler)
	seen := map[string]bool{}
	for token[0] == '{' && !ownWay && len(seen) < maxItems {
		key, ok := members.key()
		if !ok {
			break
		}
		if seen[key] {
			return members.fault(path, twice(key))
		}
		seen[key] = true
		start := members.at
		if members.whole(members.token()); err == nil {
			continue
		}
		alone := slices.Concat([]byte("{"), d.data[start:members.end], []byte("}"))
		if err := unmarshalForeign(alone, reflect.New(v.Type()).Elem()); err != nil {
			return members.fault(fmt.Sprintf("%s.%.40s", path, key), plainly(err))
		}
	}
	if err != nil {
		return d.fault(path, plainly(err))
	}
	return nil
}

// plainly rewords an error of package json for the author of a file.
func plainly(err error) error {
	var wrong *json.UnmarshalTypeError
	if errors.As(err, &wrong) {
		return fmt.Errorf("want %v, not %.40s", wrong.Type, wrong.Value)
	}
	if key, found := strings.CutPrefix(err.Error(), "json: unknown field "); found {
		return fmt.Errorf("unknown key %.42s", key)
	}
	return err
}

// Tidy checks a user's own JSON, and rewrites it as package json does, which is
// the longest that it can come back from a save. Null becomes nothing.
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
