package match3

import (
	"math"
	"slices"
	"unicode/utf8"
)

// Count returns how many pieces of a name have gone, or the value of a mechanic's
// counter. It is 0 for a name that nothing has counted.
func (g *Game) Count(name string) int { return g.core.Level().count(g.situation(), name) }

// A counter is a number that a mechanic keeps. One that is 0 is not stored.
type counter struct {
	name string
	n    int32
}

const (
	maxCounters    = 128
	maxCounterName = 128
)

func validCounter(name string) bool {
	return name != "" && len(name) <= maxCounterName && utf8.ValidString(name)
}

// added returns a + b, held within what every platform's int can count.
func added(a int32, b int) int32 {
	const most = math.MaxInt32
	return int32(min(max(int64(a)+int64(min(max(b, -most), most)), -most), most))
}

func (s *situation) counter(name string) int {
	return slices.IndexFunc(s.counters, func(c counter) bool { return c.name == name })
}

func (l *level) count(s *situation, name string) int {
	if kind := l.kindOf(name); kind != 0 {
		return int(s.pieces[kind])
	}
	if i := s.counter(name); i >= 0 {
		return int(s.counters[i].n)
	}
	return 0
}

// add adds n to a count, and reports whether the situation can hold that count.
func (l *level) add(s *situation, name string, n int) bool {
	if kind := l.kindOf(name); kind != 0 {
		s.pieces[kind] = added(s.pieces[kind], n)
		return true
	}
	i := s.counter(name)
	if i < 0 {
		if !validCounter(name) || len(s.counters) == maxCounters {
			return false
		}
		i, s.counters = len(s.counters), append(s.counters, counter{name: name})
	}
	s.counters[i].n = added(s.counters[i].n, n)
	if s.counters[i].n == 0 {
		s.counters = slices.Delete(s.counters, i, i+1)
	}
	return true
}
