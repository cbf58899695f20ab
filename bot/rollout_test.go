package bot

import (
	"errors"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// A door is the first move of a hall. After it come more moves, without a choice, and
// the last brings its end and its score.
type door struct {
	moves  int
	end    tilekit.Status
	score  int64
	faulty bool // it is listed, but refused
}

type hall struct {
	doors     []door
	taken     door
	moves     int
	simulated *int
}

func (h *hall) Fork(uint64) *hall            { c := *h; return &c }
func (h *hall) ForkInto(dst *hall, _ uint64) { *dst = *h }

func (h *hall) Status() tilekit.Status {
	if h.moves != h.taken.moves {
		return tilekit.Playing
	}
	return h.taken.end
}

func (h *hall) Score() int64 {
	if h.moves != h.taken.moves {
		return 0
	}
	return h.taken.score
}

func (h *hall) AppendMoves(dst []grid.Move) []grid.Move {
	for i := range h.doors {
		if h.Status() == tilekit.Playing && (h.moves == 0 || i == 0) {
			dst = append(dst, tiletest.Move(i, 0, i, 0))
		}
	}
	return dst
}

func (h *hall) Simulate(m grid.Move) (struct{}, error) {
	if *h.simulated++; h.moves == 0 {
		if h.doors[m.From.Row].faulty {
			return struct{}{}, errors.New("refused")
		}
		h.taken = h.doors[m.From.Row]
	}
	h.moves++
	return struct{}{}, nil
}

func TestRolloutRanksWinsThenSpeedThenScore(t *testing.T) {
	const won, lost = tilekit.Won, tilekit.Lost
	for name, doors := range map[string][]door{ // the first is the best
		"a win":            {{5, won, -5, false}, {1, lost, 100, false}},
		"the sooner win":   {{2, won, 1, false}, {3, won, 100, false}},
		"the higher score": {{3, lost, -1, false}, {3, lost, -2, false}},
		"what is in sight": {{10, lost, 1, false}, {11, won, 100, false}},
		"no refused move":  {{3, lost, 1, false}, {1, won, 100, true}},
		"the only move":    {{3, lost, 1, false}},
	} {
		for seed := range uint64(8) {
			m, _ := NewRollout[*hall](3, 10, seed)(&hall{doors: doors, simulated: new(int)})
			tiletest.Equal(t, name, 0, m.From.Row)
		}
	}
}

func TestRolloutIsBoundedInAGameWithoutEnd(t *testing.T) {
	for _, c := range []struct{ playouts, depth, want int }{{7, 5, 2 * 7 * 5}, {0, -1, 2}} {
		h := &hall{doors: []door{{moves: -1}, {moves: -1}}, simulated: new(int)}
		NewRollout[*hall](c.playouts, c.depth, 1)(h)
		tiletest.Equal(t, "moves simulated", c.want, *h.simulated)
	}
}

func TestEqualMovesHaveEqualChances(t *testing.T) {
	h := &hall{doors: make([]door, 4), simulated: new(int)}
	for name, bot := range map[string]Bot[*hall]{"random": NewRandom[*hall](1), "rollout": NewRollout[*hall](1, 1, 1)} {
		var taken [4]int
		for range 1000 {
			m, _ := bot(h)
			taken[m.From.Row]++
		}
		if min(taken[0], taken[1], taken[2], taken[3]) < 200 {
			t.Errorf("%s took the doors %v times", name, taken)
		}
	}
}
