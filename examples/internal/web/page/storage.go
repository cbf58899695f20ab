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

// storage wraps a Store, so that play goes on when the Store fails. It never
// overwrites a value that it cannot read. A value that cannot be written yet stays
// in memory until it can.
type storage struct {
	store Store
	keys  map[string]*storageKey
}

// A storageKey is what one tab knows about one key of the Store.
type storageKey struct {
	store      Store
	key        string
	seen       string // the value that the Store held at the last read or write
	unsaved    string // the value that this tab still has to write
	unreadable string // the message for the player, if seen cannot be read
	failed     bool   // the last write failed

	// onChange is called when seen has changed. It sets unreadable, or combines
	// unsaved with the new value.
	onChange func()
}

func (s *storage) problems() []Problem {
	var all []Problem
	failed := false
	for _, key := range slices.Sorted(maps.Keys(s.keys)) {
		k := s.keys[key]
		if failed = failed || k.failed; k.unreadable != "" {
			all = append(all, Problem{key, k.unreadable})
		}
	}
	if failed {
		all = slices.Insert(all, 0, Problem{Text: "This browser is not storing data for the page. You can play, but a reload will lose your game."})
	}
	return all
}

// flush tries again to store all that is unsaved.
func (s *storage) flush() {
	for _, key := range slices.Sorted(maps.Keys(s.keys)) {
		if k := s.keys[key]; k.unsaved != "" {
			k.sync()
		}
	}
}

// setAside copies an unreadable value to the first free key of key/unreadable/1,
// key/unreadable/2 and so on, and then puts this tab's value in its place.
func (s *storage) setAside(key string) {
	k := s.keys[key]
	if k == nil {
		return
	}
	if k.sync(); k.unreadable == "" {
		return
	}
	var aside string
	var err error
	for n, taken := 1, "?"; taken != "" && err == nil; n++ {
		aside = fmt.Sprintf("%s/unreadable/%d", key, n)
		taken, err = s.store.Get(aside)
	}
	if k.failed = err != nil || s.store.Set(aside, k.seen) != nil || s.store.Set(key, "") != nil; !k.failed {
		k.sync()
	}
}

// sync reads what other tabs have written, and writes the unsaved value if it may.
// It returns the key's value, or "" if there is none.
func (k *storageKey) sync() string {
	text, err := k.store.Get(k.key)
	if err == nil && text != k.seen {
		k.seen, k.unreadable, k.failed = text, "", false
		if text != "" {
			k.onChange()
		}
	}
	switch {
	case k.unreadable != "":
		return k.unsaved
	case k.unsaved == "":
		return k.seen
	}
	if k.failed = err != nil || k.store.Set(k.key, k.unsaved) != nil; k.failed {
		return k.unsaved
	}
	k.seen, k.unsaved = k.unsaved, ""
	return k.seen
}

// A slot is a storageKey whose values have the type T.
type slot[T json.Marshaler] struct {
	*storageKey
	parse func([]byte) (T, error)
}

// newSlot returns the slot of a key. what names the value in messages, as in "Your
// progress in link". If another tab writes while this tab has an unsaved value,
// combine returns the value to keep.
func newSlot[T json.Marshaler](sh *storage, key, what string, parse func([]byte) (T, error), combine func(ours, theirs T) T) slot[T] {
	if k, ok := sh.keys[key]; ok {
		return slot[T]{k, parse}
	}
	s := slot[T]{&storageKey{store: sh.store, key: key}, parse}
	s.onChange = func() {
		theirs, err := parse([]byte(s.seen))
		if err != nil {
			why := "is damaged"
			if errors.Is(err, tilekit.ErrVersion) {
				why = "comes from a newer tilekit"
			}
			s.unreadable = fmt.Sprintf("%s %s. It is kept as it is, and nothing is saved in its place until you set it aside.", what, why)
		} else if ours, err := parse([]byte(s.unsaved)); err == nil {
			s.setUnsaved(combine(ours, theirs))
		}
	}
	sh.keys[key] = s.storageKey
	return s
}

// load returns the slot's value, or the zero T and false.
func (s slot[T]) load() (none T, ok bool) {
	value, err := s.parse([]byte(s.sync()))
	if err != nil {
		return none, false
	}
	return value, true
}

// put replaces the slot's value, and returns the text that the slot then holds.
func (s slot[T]) put(value T) string {
	s.sync()
	s.setUnsaved(value)
	return s.sync()
}

func (s slot[T]) setUnsaved(value T) {
	data, err := value.MarshalJSON()
	if s.failed = err != nil; !s.failed {
		s.unsaved = string(data)
	}
}
