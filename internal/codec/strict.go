package codec

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

const (
	// MaxSize is the most bytes in a document.
	MaxSize = 16 << 20
	// maxItems is the most items in an array. It keeps a small document from
	// becoming a large value.
	maxItems = 256
	// maxToken is the most bytes in a number, a name or other short text.
	maxToken = 128
)

// Unmarshal reads what [Marshal] writes into *v, which an error leaves as it
// was. Unlike [json.Unmarshal], it skips a byte order mark; refuses unknown,
// repeated and missing keys, and arrays of more than 256 items; and names the
// line and the key of each fault.
func Unmarshal[T any](data []byte, v *T) error {
	data, err := document(data)
	if err != nil {
		return err
	}
	var read T
	d := decoder{json.NewDecoder(bytes.NewReader(data)), data}
	if err := d.value(reflect.ValueOf(&read).Elem(), ""); err != nil {
		return err
	}
	*v = read
	return nil
}

// A Header says what a document holds. It is read before the rest, which a
// later version may have changed.
type Header struct {
	Format  string `json:"format"`
	Version int64  `json:"version"`
}

// ReadHeader returns the header of a document.
func ReadHeader(data []byte) (Header, error) {
	var h Header
	data, err := document(data)
	if err == nil && json.Unmarshal(data, &h) != nil {
		err = errors.New(`want an object with a "format" and a "version"`)
	}
	return h, err
}

// document returns data without a byte order mark, if it is well-formed JSON.
func document(data []byte) ([]byte, error) {
	if len(data) > MaxSize {
		return nil, fmt.Errorf("it is longer than %d MiB", MaxSize>>20)
	}
	if bytes.IndexByte(data[:min(len(data), 4)], 0) >= 0 && len(bytes.Trim(data, "\x00")) > 0 {
		return nil, errors.New("it is UTF-16 or not text: save it as UTF-8")
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var syntax *json.SyntaxError
	if errors.As(json.Unmarshal(data, &struct{}{}), &syntax) {
		return nil, fmt.Errorf("line %d: not JSON: %w", line(data, syntax.Offset-1), syntax)
	}
	return data, nil
}

func line(data []byte, offset int64) int {
	return 1 + bytes.Count(data[:max(offset, 0)], []byte("\n"))
}

// A decoder reads well-formed JSON, so reading a token cannot fail.
type decoder struct {
	*json.Decoder
	data []byte
}

// next returns the input from the next value on.
func (d decoder) next() []byte { return bytes.TrimLeft(d.data[d.InputOffset():], " \t\r\n,:") }

// fault returns an error about the value that begins at, and has the given path.
func (d decoder) fault(at []byte, path string, err error) error {
	if path != "" {
		err = fmt.Errorf("%s: %w", strings.TrimPrefix(path, "."), err)
	}
	return fmt.Errorf("line %d: %w", line(d.data, int64(len(d.data)-len(at))), err)
}

func (d decoder) value(v reflect.Value, path string) error {
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	at := d.next()
	switch v = asText(v); {
	case isText(v) || v.Kind() != reflect.Slice && v.Kind() != reflect.Struct:
		if err := d.leaf(v); err != nil {
			return d.fault(at, path, err)
		}
		return nil
	case v.Kind() == reflect.Slice && at[0] == '[':
		return d.array(v, path)
	case v.Kind() == reflect.Slice:
		return d.fault(at, path, errors.New("want an array, in [ ]"))
	case at[0] == '{':
		return d.object(v, path)
	}
	return d.fault(at, path, errors.New("want an object, in { }"))
}

func (d decoder) leaf(v reflect.Value) error {
	at := d.next()
	if at[0] == '[' || at[0] == '{' || at[0] == 'n' {
		return errors.New("want a single value, not an array, an object or null")
	}
	if v.Kind() == reflect.String {
		if at[0] != '"' {
			return errors.New("want a string, in quotes")
		}
		return d.Decode(v.Addr().Interface())
	}
	token, err := d.shortToken()
	if err != nil {
		return err
	}
	if text, ok := v.Addr().Interface().(encoding.TextUnmarshaler); ok {
		return Scalar(token, text)
	}
	if json.Unmarshal(token, v.Addr().Interface()) == nil {
		return nil
	}
	if v.Kind() == reflect.Bool {
		return fmt.Errorf("%s is not true or false", token)
	}
	return fmt.Errorf("%s is not a whole number, or is too large", token)
}

// shortToken reads a number, a Boolean or a short string.
func (d decoder) shortToken() (token json.RawMessage, err error) {
	at := d.next()
	if len(at) > maxToken && json.NewDecoder(bytes.NewReader(at[:maxToken])).Decode(&token) != nil || len(token) == maxToken {
		return nil, fmt.Errorf("%.40s... is too long", at)
	}
	err = d.Decode(&token)
	return token, err
}

func (d decoder) array(v reflect.Value, path string) error {
	for _, _ = d.Token(); d.More(); {
		n := v.Len()
		if n == maxItems {
			return d.fault(d.next(), path, fmt.Errorf("more than %d items", maxItems))
		}
		v.Grow(1)
		v.SetLen(n + 1)
		if err := d.value(v.Index(n), fmt.Sprintf("%s[%d]", path, n)); err != nil {
			return err
		}
	}
	_, err := d.Token()
	return err
}

func (d decoder) object(v reflect.Value, path string) error {
	start, all := d.next(), fields(v)
	seen := make([]bool, len(all))
	for _, _ = d.Token(); d.More(); {
		at := d.next()
		token, _ := d.Token()
		key, _ := token.(string)
		i := slices.IndexFunc(all, func(f field) bool { return strings.EqualFold(f.key, key) })
		if i < 0 {
			return d.fault(at, path, unknownKey(key, all))
		}
		if seen[i] {
			return d.fault(at, path, fmt.Errorf("key %q is there twice", key))
		}
		if seen[i] = true; !all[i].required && d.next()[0] == 'n' {
			_, _ = d.Token() // null says the same as no key
		} else if err := d.value(all[i].value, path+"."+all[i].key); err != nil {
			return err
		}
	}
	for i, f := range all {
		if f.required && !seen[i] {
			return d.fault(start, path, fmt.Errorf("key %q is missing", f.key))
		}
	}
	_, err := d.Token()
	return err
}

func unknownKey(key string, all []field) error {
	keys := make([]string, len(all))
	for i, f := range all {
		keys[i] = f.key
	}
	return fmt.Errorf("unknown key %.40q: the keys are %s", key, strings.Join(keys, ", "))
}
