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

// A shelf guards a Store. It never writes over a value that it cannot read, and
// what it may not or cannot write it holds in memory until it can, so play goes on.
type shelf struct {
	store   Store
	drawers map[string]*drawer
}

// A drawer is what a tab knows of one key.
type drawer struct {
	store      Store
	key        string
	seen       string // what the store last held
	unsaved    string // what this tab has yet to put there
	unreadable string // if seen is a bad value, what to tell the player
	failed     bool   // the last write did not work

	// inspect sets unreadable for a new seen, and reconciles unsaved with it.
	inspect func()
}

func (s *shelf) problems() []Problem {
	var all []Problem
	failed := false
	for _, key := range slices.Sorted(maps.Keys(s.drawers)) {
		d := s.drawers[key]
		if failed = failed || d.failed; d.unreadable != "" {
			all = append(all, Problem{key, d.unreadable})
		}
	}
	if failed {
		all = slices.Insert(all, 0, Problem{Text: "This browser is not storing data for the page. You can play, but a reload will lose your game."})
	}
	return all
}

// flush tries again to store all that is unsaved.
func (s *shelf) flush() {
	for _, key := range slices.Sorted(maps.Keys(s.drawers)) {
		if d := s.drawers[key]; d.unsaved != "" {
			d.sync()
		}
	}
}

// setAside copies an unreadable value to the first free key of key/unreadable/1,
// key/unreadable/2 and so on, and then puts this tab's value in its place.
func (s *shelf) setAside(key string) {
	d := s.drawers[key]
	if d == nil {
		return
	}
	if d.sync(); d.unreadable == "" {
		return
	}
	var aside string
	var err error
	for n, taken := 1, "?"; taken != "" && err == nil; n++ {
		aside = fmt.Sprintf("%s/unreadable/%d", key, n)
		taken, err = s.store.Get(aside)
	}
	if d.failed = err != nil || s.store.Set(aside, d.seen) != nil || s.store.Set(key, "") != nil; !d.failed {
		d.sync()
	}
}

// sync takes in what other tabs have written, stores what is unsaved if it may,
// and returns the value, or "".
func (d *drawer) sync() string {
	text, err := d.store.Get(d.key)
	if err == nil && text != d.seen {
		d.seen, d.unreadable, d.failed = text, "", false
		if text != "" {
			d.inspect()
		}
	}
	switch {
	case d.unreadable != "":
		return d.unsaved
	case d.unsaved == "":
		return d.seen
	}
	if d.failed = err != nil || d.store.Set(d.key, d.unsaved) != nil; d.failed {
		return d.unsaved
	}
	d.seen, d.unsaved = d.unsaved, ""
	return d.seen
}

// A slot is a drawer with values of one type.
type slot[T json.Marshaler] struct {
	*drawer
	parse func([]byte) (T, error)
}

// newSlot returns the slot of a key, where what is its name to begin a sentence
// with. If another tab writes while this one has an unsaved value, join says
// what to keep.
func newSlot[T json.Marshaler](sh *shelf, key, what string, parse func([]byte) (T, error), join func(ours, theirs T) T) slot[T] {
	if d, ok := sh.drawers[key]; ok {
		return slot[T]{d, parse}
	}
	s := slot[T]{&drawer{store: sh.store, key: key}, parse}
	s.inspect = func() {
		theirs, err := parse([]byte(s.seen))
		if err != nil {
			why := "is damaged"
			if errors.Is(err, tilekit.ErrVersion) {
				why = "comes from a newer tilekit"
			}
			s.unreadable = fmt.Sprintf("%s %s. It is kept as it is, and nothing is saved in its place until you set it aside.", what, why)
		} else if ours, err := parse([]byte(s.unsaved)); err == nil {
			s.hold(join(ours, theirs))
		}
	}
	sh.drawers[key] = s.drawer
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

// put replaces the slot's value, and returns the text of what it then has.
func (s slot[T]) put(value T) string {
	s.sync()
	s.hold(value)
	return s.sync()
}

func (s slot[T]) hold(value T) {
	data, err := value.MarshalJSON()
	if s.failed = err != nil; !s.failed {
		s.unsaved = string(data)
	}
}
