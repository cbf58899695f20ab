package page

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/tilekit/tilekit"
)

// A Store keeps text between visits, as localStorage does. A key that was never
// set holds "".
type Store interface {
	Get(key string) (string, error)
	Set(key, value string) error
}

// A shelf guards a Store. It never writes over a value that it cannot read,
// and what it may not or cannot write it holds in memory, so play goes on.
type shelf struct {
	store      Store
	seen       map[string]string // what the store last held, as far as this tab knows
	unsaved    map[string]string // what this tab could not put there
	unreadable map[string]string // for each bad value, what to tell the player
	failed     bool              // the last write did not work
}

func newShelf(store Store) *shelf {
	return &shelf{store: store, seen: map[string]string{}, unsaved: map[string]string{}, unreadable: map[string]string{}}
}

func (s *shelf) problems() []Problem {
	var all []Problem
	if s.failed {
		all = append(all, Problem{Text: "This browser is not storing data for the page. You can play, but a reload will lose your game."})
	}
	for _, key := range slices.Sorted(maps.Keys(s.unreadable)) {
		all = append(all, Problem{key, s.unreadable[key]})
	}
	return all
}

// setAside copies an unreadable value to the first free key of key/unreadable/1,
// key/unreadable/2 and so on, and then puts this tab's value in its place.
func (s *shelf) setAside(key string) {
	if s.unreadable[key] == "" {
		return
	}
	value, err := s.store.Get(key)
	var aside string
	for n, taken := 1, "?"; taken != "" && err == nil; n++ {
		aside = fmt.Sprintf("%s/unreadable/%d", key, n)
		taken, err = s.store.Get(aside)
	}
	if s.failed = err != nil || s.store.Set(aside, value) != nil; !s.failed {
		delete(s.unreadable, key)
		s.write(key, s.unsaved[key])
	}
}

func (s *shelf) write(key, value string) {
	if s.failed = s.store.Set(key, value) != nil; s.failed {
		s.unsaved[key] = value
		return
	}
	s.seen[key] = value
	delete(s.unsaved, key)
}

// A slot is one key of a shelf, and how to read its value.
type slot[T json.Marshaler] struct {
	shelf *shelf
	key   string
	what  string // its name, to begin a sentence with
	parse func([]byte) (T, error)
}

// load returns the slot's value, or the zero T and false.
func (s slot[T]) load() (T, bool) {
	value, ok := s.read()
	if text := s.shelf.unsaved[s.key]; text != "" {
		value, err := s.parse([]byte(text))
		return value, err == nil
	}
	return value, ok
}

// read returns what the store holds, and notes whether it is unreadable.
func (s slot[T]) read() (none T, ok bool) {
	text, err := s.shelf.store.Get(s.key)
	if err != nil {
		return none, false
	}
	s.shelf.seen[s.key] = text
	delete(s.shelf.unreadable, s.key)
	if text == "" {
		return none, false
	}
	value, err := s.parse([]byte(text))
	if err == nil {
		return value, true
	}
	why := "is damaged"
	if errors.Is(err, tilekit.ErrVersion) {
		why = "comes from a newer tilekit"
	}
	s.shelf.unreadable[s.key] = fmt.Sprintf("%s %s. It is kept as it is, and nothing is saved in its place until you set it aside.", s.what, why)
	return none, false
}

// changed reports whether something else has written to the slot since this tab looked.
func (s slot[T]) changed() bool {
	text, err := s.shelf.store.Get(s.key)
	return err == nil && text != s.shelf.seen[s.key]
}

func (s slot[T]) store(value T) {
	data, err := value.MarshalJSON()
	if err != nil {
		s.shelf.failed = true
		return
	}
	text, err := s.shelf.store.Get(s.key)
	if err != nil {
		s.shelf.failed = true
	} else if text != s.shelf.seen[s.key] {
		s.read()
	}
	if err != nil || s.shelf.unreadable[s.key] != "" {
		s.shelf.unsaved[s.key] = string(data)
		return
	}
	s.shelf.write(s.key, string(data))
}

// version is that of the page's own formats.
const version = 1

// A header begins every stored value.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// decode reads a stored value, after checking its header.
func decode[T any](data []byte, format string) (value T, err error) {
	var h header
	switch err := json.Unmarshal(data, &h); {
	case err != nil:
		return value, err
	case h.Format != format || h.Version < 1:
		return value, fmt.Errorf("format %.40q, version %d", h.Format, h.Version)
	case h.Version > version:
		return value, tilekit.ErrVersion
	}
	err = json.Unmarshal(data, &value)
	return value, err
}
