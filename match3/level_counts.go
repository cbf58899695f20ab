package match3

import (
	"iter"
	"math"
	"slices"
	"unicode/utf8"
)

// countNames finds a game's counts by name. A state keeps three groups of counts. The level
// fixes the names in the first two groups: one count for each piece, and the counts of the
// standard mechanics. A mechanic from a Kit may use any other name, for up to maxCustomCounts
// custom counts.
type countNames struct {
	pieces   []Piece
	standard []string       // the counts that the standard mechanics keep
	index    map[string]int // where each name is in standard
}

// all yields the counts that are not 0, as [Game.Counts] does.
func (cn *countNames) all(s *state) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for i := range cn.pieces {
			if n := s.pieces[i+1]; n != 0 && !yield(cn.pieces[i].Name, int(n)) {
				return
			}
		}
		for i, n := range s.standardCounts {
			if n != 0 && !yield(cn.standard[i], int(n)) {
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

const (
	maxCustomCounts = 128
	maxCountName    = 128 // in bytes
)

func validCountName(name string) bool {
	return name != "" && len(name) <= maxCountName && utf8.ValidString(name)
}

// unbounded stands for "no limit" in a number of tiles or moves.
const unbounded = math.MaxInt32

// saturatingAdd returns a + b, limited to ±(2³¹-1), which an int holds on every platform.
func saturatingAdd(a int32, b int) int32 {
	const most = math.MaxInt32
	return int32(min(max(int64(a)+int64(min(max(b, -most), most)), -most), most))
}

// reserve makes room for a standard mechanic's counts in every state of the level.
func (cn *countNames) reserve(names []string) {
	if cn.index == nil {
		cn.index = map[string]int{}
	}
	for _, name := range names {
		if _, ok := cn.index[name]; ok {
			continue
		}
		cn.index[name] = len(cn.standard)
		cn.standard = append(cn.standard, name)
	}
}

// fixedCount returns the count of a piece or a standard mechanic, or nil for another name.
func (cn *countNames) fixedCount(s *state, name string) *int32 {
	for i := range cn.pieces {
		if cn.pieces[i].Name == name {
			return &s.pieces[i+1]
		}
	}
	if i, ok := cn.index[name]; ok {
		return &s.standardCounts[i]
	}
	return nil
}

func (cn *countNames) get(s *state, name string) int {
	if n := cn.fixedCount(s, name); n != nil {
		return int(*n)
	}
	if i, ok := s.findCustomCount(name); ok {
		return int(s.customCounts[i].n)
	}
	return 0
}

// add adds n to a count. It returns false if s cannot hold a count of that name.
func (cn *countNames) add(s *state, name string, n int) bool {
	if count := cn.fixedCount(s, name); count != nil {
		*count = saturatingAdd(*count, n)
		return true
	}
	i, ok := s.findCustomCount(name)
	if !ok {
		if !validCountName(name) || len(s.customCounts) == maxCustomCounts {
			return false
		}
		s.customCounts = slices.Insert(s.customCounts, i, customCount{name: name})
	}
	s.customCounts[i].n = saturatingAdd(s.customCounts[i].n, n)
	if s.customCounts[i].n == 0 {
		s.customCounts = slices.Delete(s.customCounts, i, i+1)
	}
	return true
}
