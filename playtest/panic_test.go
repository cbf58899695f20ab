package playtest

import (
	"context"
	"fmt"
	"runtime"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/rng"
)

// crashes are the ways in which a function can fail to return, with what the error says.
var crashes = []struct {
	crash func()
	says  string
	wraps error
}{
	{runtime.Goexit, "runtime.Goexit was called", nil},
	{func() { panic("oops") }, "panic: oops", nil},
	{func() { panic(errTest) }, "panic: test", errTest},
}

// crashed checks that err says these words, and has the stack of this file.
func crashed(t *testing.T, err, wraps error, words ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want %q", words)
	}
	if wraps == nil {
		wraps = err
	}
	tiletest.Refused(t, err, wraps, append(words, "panic_test.go")...)
}

func TestRunReportsAPanicOrGoexit(t *testing.T) {
	want, _ := results(t, Options{Games: 177})
	unlucky := nthSeed(0, 177)
	for _, c := range crashes {
		for _, place := range []string{"deal", "newBot", "bot"} {
			reach := func(here string, seed uint64) {
				if here == place && seed == unlucky {
					c.crash()
				}
			}
			deal := func(seed uint64) (*race, error) { reach("deal", seed); return mixed(seed) }
			newBot := func(seed uint64) bot.Bot[*race] {
				reach("newBot", seed)
				return func(r *race) (grid.Move, bool) { reach("bot", seed); return runner(3)(seed)(r) }
			}
			for _, workers := range []int{1, 4} {
				got, err := Run(t.Context(), deal, newBot, Options{Games: 200, Workers: workers})
				crashed(t, err, c.wraps, fmt.Sprintf("game 177 with seed %d: %s", unlucky, c.says))
				tiletest.Equal(t, "the report of the earlier games", want, got)
			}
		}
	}
}

func TestTunersReportAPanicOrGoexit(t *testing.T) {
	game := fmt.Sprintf("game 0 with seed %d: ", nthSeed(0, 0))
	deal := fmt.Sprintf("deal with seed %d: ", nthSeed(rng.Derive(0, "deals"), 0))
	for _, c := range crashes {
		badBot := func(uint64) bot.Bot[*race] { c.crash(); return nil }
		badDeal := func(seed uint64) (*race, error) { c.crash(); return mixed(seed) }

		_, err := TuneLimit(t.Context(), limited(race{goal: 9}), badBot, Options{}, 0.5)
		crashed(t, err, c.wraps, game+c.says)
		_, err = TuneLimit(t.Context(), func(seed uint64, _ tilekit.Limit) (*race, error) { return badDeal(seed) }, runner(1), Options{}, 0.5)
		crashed(t, err, c.wraps, game+c.says)
		_, err = TuneDeal(t.Context(), mixed, badBot, Options{}, 0.5)
		crashed(t, err, c.wraps, deal, game+c.says)
		_, err = TuneDeal(t.Context(), badDeal, runner(1), Options{}, 0.5)
		crashed(t, err, c.wraps, deal+c.says)
	}
}

func TestAGameThatABotLeavesWhenTheContextEndsDoesNotCount(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	got, err := Run(ctx, mixed, func(uint64) bot.Bot[*race] {
		return func(*race) (grid.Move, bool) { cancel(); return grid.Move{}, false }
	}, Options{Games: 1})
	tiletest.Refused(t, err, context.Canceled)
	tiletest.Equal(t, "games", 0, got.Games)
}
