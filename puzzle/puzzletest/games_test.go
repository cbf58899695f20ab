package puzzletest_test

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// town is a game of placing tiles from a hidden deck, in which three that touch
// become one of the next kind. It has all that rules can have, and is right unless
// Fault names a mistake to make.
type town struct {
	Fault string
	Deck  []int
	Worth map[int]int64
}

type townState struct {
	Board *grid.Grid[int]
	Deck  []int
	Made  map[int]int
	Last  *grid.Pos
	Spots [2][]grid.Pos // the cells of the last two groups
	Hash  uint64        `json:",string"`
	At    time.Duration
	Luck  rng.Rand
	Day   time.Time
	Room  []grid.Pos `json:"-"`

	// Only faults set these.
	Streak int `json:"-"`
	secret int
	Big    int64
	Huge   uint64
	Any    any
	Odds   []float64
}

type townReport struct {
	Group []grid.Pos
	Size  int
}

func (town) Format() string { return "test/town/1" }

func (r town) Start(src rng.Source) (townState, error) {
	if len(r.Deck) == 0 {
		return townState{}, errors.New("the deck is empty")
	}
	s := townState{Board: grid.New[int](3, 3), Deck: slices.Clone(r.Deck), Made: map[int]int{}, Day: time.Unix(1e9, 0).UTC()}
	rng.Shuffle(s.Deck, src)
	switch r.Fault {
	case "deals in map order":
		s.Deck = append(s.Deck, slices.Collect(maps.Keys(r.Worth))...)
	case "refuses some seeds":
		if s.Deck[0] == 2 {
			return s, errors.New("a bad deal")
		}
	}
	return s, nil
}

func (r town) Check(s *townState) error {
	if s.Board == nil || r.Fault == "checks too much" && s.Last != nil || r.Fault == "refuses a rare deal" && len(s.Deck) == len(r.Deck) && s.Deck[1] == 2 {
		return errors.New("no such town")
	}
	return nil
}

func (r town) HasValidMove(s *townState) bool {
	return slices.Contains(s.Board.Cells(), 0) && len(s.Deck) > 0 || r.Fault == "always has a move"
}

func (r town) AppendMoves(dst []grid.Move, s *townState) []grid.Move {
	first := len(dst)
	for p, t := range s.Board.All() {
		if (t == 0 || r.Fault == "lists a full cell") && len(s.Deck) > 0 {
			dst = append(dst, grid.Move{From: p, To: p})
		}
	}
	switch r.Fault {
	case "lists in map order":
		set := map[grid.Move]bool{}
		for _, m := range dst[first:] {
			set[m] = true
		}
		return slices.AppendSeq(dst[:first], maps.Keys(set))
	case "drops dst":
		return dst[first:]
	case "lists in the state":
		s.Room = append(s.Room, grid.Pos{})
	case "lists by an unsaved field":
		return dst[:max(len(dst)-s.Streak, min(len(dst), first+1))]
	}
	return dst
}

func (r town) Play(s *townState, m grid.Move, t *puzzle.Turn, report *townReport) error {
	p := m.From
	if err := s.Board.Check(p); err != nil && r.Fault != "trusts the move" {
		return err
	}
	if s.Board.At(p) != 0 || len(s.Deck) == 0 {
		return errors.New("no room")
	}
	kind := s.Deck[0]
	s.Deck, s.Last, s.At, s.Hash = s.Deck[1:], &p, t.Elapsed, s.Luck.Uint64()
	s.Board.Set(p, kind)
	if s.Room = grid.AppendRegion(s.Room[:0], s.Board, p); len(s.Room) >= 3 {
		for _, q := range s.Room {
			s.Board.Set(q, 0)
		}
		s.Board.Set(p, kind+1)
		s.Made[kind+1]++
		s.Spots = [2][]grid.Pos{slices.Clone(s.Room), s.Spots[0]}
		t.Score += r.Worth[kind] + int64(t.Rand.IntN(3))
	}
	if report.Size = len(s.Room); !t.Quiet {
		report.Group = slices.Clone(s.Room)
	}
	if s.Made[3] > 0 {
		t.Status = tilekit.Won
	}
	r.playWrongly(s, t, report)
	return nil
}

func (r town) playWrongly(s *townState, t *puzzle.Turn, report *townReport) {
	switch r.Fault {
	case "unexported":
		s.secret++
	case "interface":
		s.Any = 1
	case "infinity":
		s.Odds = []float64{1, 1 / float64(s.secret)}
	case "large":
		s.Big = 1<<53 + 1
	case "largest":
		s.Huge = 1<<64 - 1
	case "scores by an unsaved field":
		t.Score += int64(s.Streak)
		s.Streak++
	case "lists by an unsaved field":
		s.Streak = 1
	case "trusts its room":
		t.Score += int64(cap(s.Room) / 4)
	case "scores in map order":
		for _, points := range r.Worth {
			t.Score = points
		}
	case "quiet draws less":
		if !t.Quiet {
			t.Rand.IntN(2)
		}
	case "quiet scores less":
		t.Score += int64(len(report.Group))
	case "quiet tallies less":
		report.Size = len(report.Group)
	case "quiet stores less":
		s.Big = int64(len(report.Group))
	case "reports its room":
		report.Group = s.Room
	case "writes to the rules":
		r.Worth[1] = 0
	case "borrows from the rules":
		s.Deck = r.Deck[:len(s.Deck)]
	case "sets another status":
		t.Status = tilekit.Stuck
	}
}

func (town) Boosters() []string { return []string{"bomb"} }

func (r town) Use(s *townState, _ string, m grid.Move, t *puzzle.Turn, _ *townReport) error {
	if err := s.Board.Check(m.From); err != nil {
		return err
	}
	if !t.Quiet || r.Fault != "quiet booster" {
		s.Board.Set(m.From, 0)
	}
	return nil
}

func (r town) Redraw(s *townState, src rng.Source) {
	if r.Fault == "redraws nothing" {
		return
	}
	if r.Fault != "shuffles unsorted" {
		slices.Sort(s.Deck)
	}
	rng.Shuffle(s.Deck, src)
}

func (r town) Copy(dst, src *townState) {
	old := *dst
	*dst = *src
	dst.Board, dst.Room, dst.Odds = src.Board.Clone(), old.Room, slices.Clone(src.Odds)
	dst.Deck, dst.Made = old.Deck[:0], maps.Clone(src.Made)
	dst.Deck = append(dst.Deck, src.Deck...)
	dst.Spots = [2][]grid.Pos{slices.Clone(src.Spots[0]), slices.Clone(src.Spots[1])}
	if src.Last != nil {
		last := *src.Last
		dst.Last = &last
	}
	switch r.Fault {
	case "shares the board":
		dst.Board = src.Board
	case "shares the cells":
		*dst.Board = *src.Board
	case "shares a map":
		dst.Made = src.Made
	case "shares a pointer":
		dst.Last = src.Last
	case "shares an inner slice":
		dst.Spots[1] = src.Spots[1]
	case "shares spare room":
		if cap(src.Room) > 1 {
			dst.Room = src.Room[1:1]
		}
	case "misses a field":
		dst.At = 0
	case "keeps old keys":
		if old.Made != nil {
			maps.Copy(old.Made, src.Made)
			dst.Made = old.Made
		}
	case "writes to src":
		src.Big++
	}
}

// counter is the least of games, with a field of any type in its rules and another
// in its state.
type counter[F, G any] struct {
	Field F
	hue   int
}

type counterState[G any] struct {
	Left  int
	Field G
}

func (counter[F, G]) Format() string { return "test/counter/1" }

func (counter[F, G]) Start(rng.Source) (counterState[G], error) { return counterState[G]{Left: 2}, nil }

func (counter[F, G]) AppendMoves(dst []grid.Move, s *counterState[G]) []grid.Move {
	return append(dst, make([]grid.Move, min(s.Left, 1))...)
}

func (counter[F, G]) Play(s *counterState[G], _ grid.Move, _ *puzzle.Turn, _ *struct{}) error {
	s.Left--
	return nil
}

func (counter[F, G]) Copy(dst, src *counterState[G]) { *dst = *src }

// A square works out a field that is not saved.
type square struct{ side, area int }

func (s square) MarshalJSON() ([]byte, error) { return json.Marshal(s.side) }

func (s *square) UnmarshalJSON(data []byte) error {
	err := json.Unmarshal(data, &s.side)
	s.area = s.side * s.side
	return err
}
