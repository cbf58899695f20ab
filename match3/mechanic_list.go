package match3

// A mechanic is one entry of a level's list, once it has been built.
type mechanic struct {
	Mechanic
	mechanicEffects
	name string
}

// A mechanicList holds a level's mechanics, in the order in which they run.
type mechanicList []mechanic

// find returns the first of the level's mechanics that passes a test, or nil.
func (ms mechanicList) find(test func(*mechanic) bool) *mechanic {
	for i := range ms {
		if m := &ms[i]; test(m) {
			return m
		}
	}
	return nil
}

// has reports whether one of the level's mechanics passes a test.
func (ms mechanicList) has(test func(*mechanic) bool) bool { return ms.find(test) != nil }

// booster returns the first mechanic of that name that has a Use, or nil.
func (ms mechanicList) booster(name string) *mechanic {
	return ms.find(func(m *mechanic) bool { return m.name == name && m.Use != nil })
}

// hasCustom reports whether a mechanic comes from a Kit. Nothing is known of
// what such a mechanic supplies, so the level's goals may then ask for anything.
func (ms mechanicList) hasCustom() bool {
	return ms.has(func(m *mechanic) bool { return m.custom })
}

// additions returns the additions of all the level's mechanics.
func (ms mechanicList) additions() (all []addition) {
	for i := range ms {
		all = append(all, ms[i].additions...)
	}
	return all
}
