package playtest

import (
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

func TestProgressIsTheMeanOverTheGoals(t *testing.T) {
	for name, c := range map[string]struct {
		start, end []int64
		want       int
	}{
		"one goal":             {[]int64{100}, []int64{71}, 29},
		"two goals":            {[]int64{10, 0, 1000}, []int64{0, 0, 500}, 75},
		"rounded down":         {[]int64{1000}, []int64{1}, 99},
		"more than was needed": {[]int64{10, 10}, []int64{-5, 10}, 50},
		"a goal that grew":     {[]int64{10, 10}, []int64{15, 0}, 50},
		"a list that shrank":   {[]int64{10, 10}, []int64{5}, 50},
	} {
		got, _ := progress(c.start, c.end)
		tiletest.Equal(t, name, c.want, got)
	}
	_, ok := progress([]int64{0, -4}, []int64{0, -8})
	tiletest.Equal(t, "has goals", false, ok)
}

// ownRace reuses its list, as a game that avoids allocations would.
type ownRace struct {
	race
	left []int64
}

func (r *ownRace) GoalsLeft() []int64 {
	r.left = append(r.left[:0], r.goal-r.score)
	return r.left
}

func TestNearMissesDescribeTheLostGames(t *testing.T) {
	var lost []int64
	r, err := Run(t.Context(), func(uint64) (*ownRace, error) { return &ownRace{race: race{goal: 20, limit: 5}}, nil },
		func(seed uint64) bot.Bot[*ownRace] {
			return func(r *ownRace) (grid.Move, bool) { return runner(5)(seed)(&r.race) }
		}, Options{Games: 50, OnGame: func(o Outcome) error {
			tiletest.Equal(t, "progress", min(5*o.Score, 100), int64(o.Progress))
			if o.Status != tilekit.Won {
				lost = append(lost, 5*o.Score)
			}
			return nil
		}})
	tiletest.OK(t, err)
	tiletest.Equal(t, "near misses", plainDistribution(lost), r.NearMisses)
}

// nearMiss plays one game at random. Each level of these tests can go only one way.
func nearMiss[C any, G interface {
	Game[R]
	bot.Game[G, R]
}, R any](t *testing.T, parse func([]byte) (C, error), newGame func(C) (G, error), level string) Distribution {
	t.Helper()
	cfg, err := parse([]byte(level))
	tiletest.OK(t, err)
	r, err := Run(t.Context(), func(uint64) (G, error) { return newGame(cfg) }, bot.NewRandom[G], Options{Games: 1})
	tiletest.OK(t, err)
	return r.NearMisses
}

func TestProgressInEachGame(t *testing.T) {
	match3s := func(keys string) Distribution {
		// No tile enters, so the only move clears three tiles for 30 points.
		return nearMiss(t, match3.ParseConfig, match3.NewGame, `{"layout": ["# # # #", "1 1 2 1", "c1 it # c1"], "move_limit": 1,
			"pieces": [{"name": "it", "hit_by": ["match"]}], `+keys+`}`)
	}
	for want, got := range map[int64]Distribution{
		10: match3s(`"goals": {"score": 300}`),
		50: match3s(`"goals": {"crates": 2}`),
		75: match3s(`"jelly": ["....", "xxxx", "...."]`),
		30: match3s(`"goals": {"tiles": [{"color": 1, "count": 10}]}`),
		55: match3s(`"goals": {"score": 300, "counts": [{"name": "it", "count": 1}]}`),
		25: match3s(`"locks": ["....", "4...", "...."], "goals": {"locks": 4}`),
		60: match3s(`"goals": {"score": 150, "clear": ["it"]}`),
		33: nearMiss(t, link.ParseConfig, link.NewGame, `{"layout": ["1 1 # 2 2 . 3 3"], "move_limit": 1}`),
		40: nearMiss(t, link.ParseConfig, link.NewGame, `{"layout": ["1 1 # 2 3"], "goals": {"tiles": [{"kind": 1, "count": 5}]}}`),
		8:  nearMiss(t, merge.ParseConfig, merge.NewGame, `{"layout": ["2 2"], "target": 50, "move_limit": 1}`),
		20: nearMiss(t, slide.ParseConfig, slide.NewGame, `{"rules": {"rows": 1, "cols": 2, "spawns": [2], "target": 12}, "move_limit": 1}`),
	} {
		tiletest.Equal(t, "progress", want, got.Max)
	}
	tiletest.Equal(t, "without goals", Distribution{}, match3s(`"goals": {}`))
}

func TestNoNearMissBucketEndsAbove100(t *testing.T) {
	var games tally
	games.add(result{Outcome{Status: tilekit.Lost, Progress: 10}, true})
	games.add(result{Outcome{Status: tilekit.Lost, Progress: 100}, true})
	buckets := games.report().NearMisses.Histogram
	tiletest.Equal(t, "the last bucket", Bucket{100, 100, 1}, buckets[len(buckets)-1])
}

// A shortcut is a race that is won while some of its goal is left.
type shortcut struct{ race }

func (s *shortcut) GoalsLeft() []int64 { return []int64{10 - s.score} }

func TestAWinIsFullProgress(t *testing.T) {
	var got Outcome
	_, err := Run(t.Context(), func(uint64) (*shortcut, error) { return &shortcut{race{goal: 2}}, nil },
		func(uint64) bot.Bot[*shortcut] {
			return func(*shortcut) (grid.Move, bool) { return tiletest.Move(0, 0, 1, 0), true }
		}, Options{Games: 1, OnGame: func(o Outcome) error { got = o; return nil }})
	tiletest.OK(t, err)
	tiletest.Equal(t, "progress", 100, got.Progress)
}
