package match3

import (
	"iter"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// A game keeps three groups of counts. The level fixes the names in the first two:
// one count for each piece, and the counts of its standard mechanics. A mechanic
// from a Kit may use any other name, and those custom counts are limited in number.

// Count returns how many pieces of that name have been removed, or the value of a
// mechanic's count of that name. It returns 0 for a name that nothing has counted.
func (g *Game) Count(name string) int { return g.core.Level().count(g.state(), name) }

// Counts yields the name and the value of every count that is not 0. The pieces come
// first and the standard mechanics' counts next, both in the level's order. All
// other counts follow, sorted by name.
func (g *Game) Counts() iter.Seq2[string, int] { return g.core.Level().counts(g.state()) }

func (l *level) counts(s *state) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for i := range l.Pieces {
			if n := s.pieces[i+1]; n != 0 && !yield(l.Pieces[i].Name, int(n)) {
				return
			}
		}
		for i, n := range s.standardCounts {
			if n != 0 && !yield(l.standardCountNames[i], int(n)) {
				return
			}
		}
		for _, c := range s.customCounts {
			if !yield(c.name, int(c.n)) {
				return
			}
		}
	}
}

// A customCount is a count that a mechanic from a Kit has made. It is never 0.
type customCount struct {
	name string
	n    int32
}

const (
	maxCustomCounts = 128
	maxCountName    = 128 // in bytes
)

func validCountName(name string) bool {
	return name != "" && len(name) <= maxCountName && utf8.ValidString(name)
}

// added returns a + b, limited to ±(2³¹-1), which an int holds on every platform.
func added(a int32, b int) int32 {
	const most = math.MaxInt32
	return int32(min(max(int64(a)+int64(min(max(b, -most), most)), -most), most))
}

// reserveCounts makes room for a standard mechanic's counts in every state of the level.
func (l *level) reserveCounts(names []string) {
	if l.standardCountIndex == nil {
		l.standardCountIndex = map[string]int{}
	}
	for _, name := range names {
		if _, ok := l.standardCountIndex[name]; ok {
			continue
		}
		l.standardCountIndex[name] = len(l.standardCountNames)
		l.standardCountNames = append(l.standardCountNames, name)
		l.opening.standardCounts = append(l.opening.standardCounts, 0)
	}
}

// fixedCount returns the count of a piece or a standard mechanic, or nil for another name.
func (l *level) fixedCount(s *state, name string) *int32 {
	if kind := l.kindOf(name); kind != 0 {
		return &s.pieces[kind]
	}
	if i, ok := l.standardCountIndex[name]; ok {
		return &s.standardCounts[i]
	}
	return nil
}

func (s *state) findCustomCount(name string) (int, bool) {
	return slices.BinarySearchFunc(s.customCounts, name, func(c customCount, name string) int { return strings.Compare(c.name, name) })
}

func (l *level) count(s *state, name string) int {
	if n := l.fixedCount(s, name); n != nil {
		return int(*n)
	}
	if i, ok := s.findCustomCount(name); ok {
		return int(s.customCounts[i].n)
	}
	return 0
}

// add adds n to a count. It returns false if s cannot hold a count of that name.
func (l *level) add(s *state, name string, n int) bool {
	if count := l.fixedCount(s, name); count != nil {
		*count = added(*count, n)
		return true
	}
	i, ok := s.findCustomCount(name)
	if !ok {
		if !validCountName(name) || len(s.customCounts) == maxCustomCounts {
			return false
		}
		s.customCounts = slices.Insert(s.customCounts, i, customCount{name: name})
	}
	s.customCounts[i].n = added(s.customCounts[i].n, n)
	if s.customCounts[i].n == 0 {
		s.customCounts = slices.Delete(s.customCounts, i, i+1)
	}
	return true
}
