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
	d := decoder{data: data}
	if err := d.value(d.token(), reflect.ValueOf(&read).Elem(), ""); err != nil {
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
		err = errors.New(`want an object with a "format" in quotes and a "version" without`)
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
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, errors.New("it is empty")
	}
	var syntax *json.SyntaxError
	if errors.As(json.Unmarshal(data, &struct{}{}), &syntax) {
		return nil, fmt.Errorf("line %d: not JSON: %w", line(data, int(syntax.Offset)-1), syntax)
	}
	return data, nil
}

func line(data []byte, offset int) int {
	return 1 + bytes.Count(data[:max(offset, 0)], []byte("\n"))
}

// A decoder walks well-formed JSON in place. A [json.Decoder] would copy a long
// string several times before anything could refuse it.
type decoder struct {
	data []byte
	at   int // where the last token began
	end  int // and where it ended
}

// token returns the next bracket, string, number or word.
func (d *decoder) token() []byte {
	rest := bytes.TrimLeft(d.data[d.end:], " \t\r\n,:")
	n := 1
	switch rest[0] {
	case '{', '}', '[', ']':
	case '"':
		for ; rest[n] != '"'; n++ {
			if rest[n] == '\\' {
				n++
			}
		}
		n++
	default:
		if n = bytes.IndexAny(rest, " \t\r\n,]}"); n < 0 {
			n = len(rest)
		}
	}
	d.at = len(d.data) - len(rest)
	d.end = d.at + n
	return rest[:n]
}

// fault returns an error about the last token, in the value at path.
func (d *decoder) fault(path string, err error) error {
	if path != "" {
		err = fmt.Errorf("%s: %w", strings.TrimPrefix(path, "."), err)
	}
	return fmt.Errorf("line %d: %w", line(d.data, d.at), err)
}

// value reads the value that begins with token into v.
func (d *decoder) value(token []byte, v reflect.Value, path string) error {
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	switch v = asText(v); {
	case isText(v) || v.Kind() != reflect.Slice && v.Kind() != reflect.Struct:
		if err := leaf(token, v); err != nil {
			return d.fault(path, err)
		}
		return nil
	case v.Kind() == reflect.Slice && token[0] == '[':
		return d.array(v, path)
	case v.Kind() == reflect.Slice:
		return d.fault(path, errors.New("want an array, in [ ]"))
	case token[0] == '{':
		return d.object(v, path)
	}
	return d.fault(path, errors.New("want an object, in { }"))
}

func leaf(token []byte, v reflect.Value) error {
	text, hasText := v.Addr().Interface().(encoding.TextUnmarshaler)
	switch {
	case token[0] == '[' || token[0] == '{' || token[0] == 'n':
		return errors.New("want a single value, not an array, an object or null")
	case len(token) > maxToken && v.Kind() != reflect.String:
		return fmt.Errorf("%.40s... is too long", token)
	case hasText:
		return Scalar(token, text)
	case json.Unmarshal(token, v.Addr().Interface()) == nil:
		return nil
	case v.Kind() == reflect.String:
		return errors.New("want a string, in quotes")
	case v.Kind() == reflect.Bool:
		return fmt.Errorf("%s is not true or false", token)
	case len(bytes.Trim(token, "-0123456789")) > 0:
		return fmt.Errorf("%s is not a whole number: write digits only, without quotes", token)
	}
	return fmt.Errorf("%s is too large", token)
}

func (d *decoder) array(v reflect.Value, path string) error {
	for token := d.token(); token[0] != ']'; token = d.token() {
		n := v.Len()
		if n == maxItems {
			return d.fault(path, fmt.Errorf("more than %d items", maxItems))
		}
		v.Grow(1)
		v.SetLen(n + 1)
		if err := d.value(token, v.Index(n), fmt.Sprintf("%s[%d]", path, n)); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) object(v reflect.Value, path string) error {
	all := fields(v)
	seen := make([]bool, len(all))
	for token := d.token(); token[0] != '}'; token = d.token() {
		var key string
		_ = json.Unmarshal(token, &key) // in well-formed JSON, it is a string
		i := slices.IndexFunc(all, func(f field) bool { return strings.EqualFold(f.key, key) })
		if i < 0 {
			return d.fault(path, unknownKey(key, all))
		}
		if seen[i] {
			return d.fault(path, fmt.Errorf("key %q is there twice", key))
		}
		seen[i] = true
		if token = d.token(); string(token) == "null" && !all[i].required {
			continue
		}
		if err := d.value(token, all[i].value, path+"."+all[i].key); err != nil {
			return err
		}
	}
	for i, f := range all {
		if f.required && !seen[i] {
			return d.fault(path, fmt.Errorf("key %q is missing", f.key))
		}
	}
	return nil
}

func unknownKey(key string, all []field) error {
	keys := make([]string, len(all))
	for i, f := range all {
		keys[i] = f.key
	}
	return fmt.Errorf("unknown key %.40q: the keys are %s", key, strings.Join(keys, ", "))
}
