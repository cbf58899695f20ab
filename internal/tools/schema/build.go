package main

import (
	"encoding/json"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
)

// A schema has the keywords of JSON Schema that the level files need.
type schema struct {
	Schema      string `json:"$schema,omitzero"`
	Title       string `json:"title,omitzero"`
	Description string `json:"description,omitzero"`

	Type     types             `json:"type,omitzero"` // nil allows every type
	Enum     []json.RawMessage `json:"enum,omitzero"`
	Examples []string          `json:"examples,omitzero"`
	Pattern  string            `json:"pattern,omitzero"`
	Minimum  *uint64           `json:"minimum,omitzero"`
	Maximum  *uint64           `json:"maximum,omitzero"`

	Items    *schema `json:"items,omitzero"`
	MinItems int     `json:"minItems,omitzero"`
	MaxItems int     `json:"maxItems,omitzero"`

	Properties map[string]*schema `json:"properties,omitzero"`
	Names      *schema            `json:"propertyNames,omitzero"`
	Required   []string           `json:"required,omitzero"`
	Others     json.Marshaler     `json:"additionalProperties,omitzero"`

	AllOf []*schema `json:"allOf,omitzero"`
	If    *schema   `json:"if,omitzero"`
	Then  *schema   `json:"then,omitzero"`
	Not   *schema   `json:"not,omitzero"`

	quotable bool     // the number may also be written as a string
	words    []string // the strings that such a number can be, besides digits
}

// types is the value of the keyword "type".
type types []string

func (t types) MarshalJSON() ([]byte, error) {
	if len(t) == 1 {
		return json.Marshal(t[0])
	}
	return json.Marshal([]string(t))
}

// A key has what a Go type does not tell about a key of a level file.
type key struct {
	description string
	rules       []rule
}

// keys maps paths, such as "goals.tiles.color", to keys. A path skips arrays and maps.
type keys map[string]key

func is(description string, rules ...rule) key { return key{description, rules} }

// A builder makes the schema of one game.
type builder struct {
	keys, unused keys
	missing      []string
}

// build returns the schema of the values of type t at a path.
func (b *builder) build(t reflect.Type, path string) *schema {
	if s := textSchema(t); s != nil {
		return s
	}
	s := new(schema)
	switch t.Kind() {
	case reflect.Bool:
		s.Type = types{"boolean"}
	case reflect.String:
		s.Type = types{"string"}
	case reflect.Slice:
		s.Type, s.Items = types{"array"}, b.build(t.Elem(), path)
	case reflect.Map:
		values, _ := json.Marshal(b.build(t.Elem(), path)) // a schema always marshals
		s.Type, s.Others = types{"object"}, json.RawMessage(values)
	case reflect.Struct:
		b.addFields(s, t, path)
	default:
		s.Type = types{"integer"}
		between(0, math.MaxInt32)(s)
	}
	if t == reflect.TypeFor[match3.MechanicConfig]() {
		b.addParams(s)
	}
	return s
}

// textSchema returns the schema of a type that has its own form in JSON, or else nil.
func textSchema(t reflect.Type) *schema {
	number := func(most uint64, words ...string) *schema {
		s := &schema{Type: types{"integer", "string"}, quotable: true, words: words}
		between(0, most)(s)
		return s
	}
	switch t {
	case reflect.TypeFor[json.RawMessage]():
		return new(schema)
	case reflect.TypeFor[uint64]():
		return number(math.MaxUint64)
	case reflect.TypeFor[link.Tile]():
		return number(link.MaxKinds)
	case reflect.TypeFor[merge.Tile]():
		return number(math.MaxUint32)
	case reflect.TypeFor[tilekit.Limit]():
		s := number(math.MaxInt32, "none", "unlimited", "default")
		s.Examples = []string{"none", "unlimited"}
		return s
	case reflect.TypeFor[time.Duration]():
		return &schema{
			Type: types{"integer", "string"}, Minimum: new(uint64), Maximum: new(uint64), // only 0 needs no unit
			Pattern:  `^(0|unlimited|(([0-9]+\.?[0-9]*|\.[0-9]+)(ns|us|µs|ms|s|m|h))+)$`,
			Examples: []string{"90s", "1m30s", "unlimited"},
		}
	case reflect.TypeFor[link.Shift]():
		s := &schema{Type: types{"string"}}
		for shift := link.Shift(0); ; shift++ {
			name, err := shift.MarshalText()
			if err != nil {
				return s
			}
			s.Enum = append(s.Enum, strconv.AppendQuote(nil, string(name)))
		}
	}
	return nil
}

// addFields makes s an object with the fields of the struct type t, and no other keys.
func (b *builder) addFields(s *schema, t reflect.Type, path string) {
	s.Type, s.Properties, s.Others = types{"object"}, map[string]*schema{}, json.RawMessage("false")
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		fieldPath := path + "." + name
		if path == "" || strings.HasSuffix(path, ":") {
			fieldPath = path + name
		}
		property := b.build(field.Type, fieldPath)
		b.describe(property, fieldPath, name)
		switch s.Properties[name] = property; {
		case !strings.Contains(options, "omit"):
			s.Required = append(s.Required, name)
		case property.Type != nil: // null means the same as leaving the key out
			property.Type = append(property.Type, "null")
			if property.Enum != nil {
				property.Enum = append(property.Enum, json.RawMessage("null"))
			}
		}
	}
}

// describe applies the description and the rules of the key at a path.
func (b *builder) describe(s *schema, path, name string) {
	k, ok := b.keys[path]
	if !ok {
		k, ok = commonKeys[path]
	}
	if !ok {
		k, ok = cellKeys[name]
	}
	if !ok {
		b.missing = append(b.missing, path)
	}
	delete(b.unused, path)
	s.Description = k.description
	for _, r := range k.rules {
		r(s)
	}
}

// addParams makes the schema of a mechanic's params depend on its name. The paths of the
// params start with the mechanic's name and a colon.
func (b *builder) addParams(mechanic *schema) {
	for _, name := range slices.Sorted(maps.Keys(standardParams)) {
		params := b.build(standardParams[name], name+":")
		b.describe(params, name+":", "")
		hasName := new(schema)
		oneOf(name)(hasName)
		then := &schema{Properties: map[string]*schema{"params": params}}
		if len(params.Required) > 0 {
			then.Required = []string{"params"}
		} else {
			params.Type = append(params.Type, "null")
		}
		mechanic.AllOf = append(mechanic.AllOf, &schema{
			If:   &schema{Properties: map[string]*schema{"name": hasName}, Required: []string{"name"}},
			Then: then,
		})
	}
}
