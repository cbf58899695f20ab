package playtest

import (
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tilekit/tilekit/examples/internal/bots"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

var errTest = errors.New("test")

func TestTheEarliestErrorEndsARun(t *testing.T) {
	var next int64
	err := playAll(t.Context(), options{games: 1e9, workers: 5}, func(_ context.Context, i int64) (result, error) {
		if i >= 5000 {
			return result{}, errTest
		}
		return result{game: i}, nil
	}, func(games []result) error {
		for _, g := range games {
			tiletest.Equal(t, "game", next, g.game)
			next++
		}
		return nil
	})
	tiletest.Refused(t, err, errTest)
	tiletest.Equal(t, "games collected", 5000, next)
}

func TestWorkersWaitBehindASlowGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var played atomic.Int64
		err := playAll(t.Context(), options{games: 1e7, workers: 2}, func(_ context.Context, i int64) (result, error) {
			if i == 0 {
				time.Sleep(time.Hour) // passes once the other worker is blocked
			}
			played.Add(1)
			return result{}, nil
		}, func([]result) error { return errTest })
		tiletest.Refused(t, err, errTest)
		if n := played.Load(); n < maxBatch || n > 2*(backlog+2)*maxBatch {
			t.Errorf("played %d games", n)
		}
	})
}

func TestProgressShowsOnlyOnATerminal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const line, speed = "1 of 4 games, 0.0% won, 3s left", "1 games in 1.00 s with -workers 2: 1 games/s\n"
		for live, want := range map[bool]string{false: speed, true: "\r" + line + "\r" + strings.Repeat(" ", len(line)+2) + "\r" + speed} {
			var out strings.Builder
			p := newProgress(&out, live, 4)
			time.Sleep(time.Second)
			p.show(&tally{games: 1})
			p.show(&tally{games: 1})
			p.finish(1, 2)
			tiletest.Equal(t, "output", want, out.String())
		}
	})
}

// BenchmarkPlaytest plays level 1 with a worker for each of -cpu.
func BenchmarkPlaytest(b *testing.B) {
	for _, game := range []string{"match3", "link", "merge"} {
		for bot := range bots.Solver + 1 {
			o, err := parseOptions([]string{"-game", game, "-bot", bot.String()}, io.Discard)
			if err != nil {
				continue // only link has a solver
			}
			b.Run(game+"/"+bot.String(), func(b *testing.B) {
				b.ReportAllocs()
				o.games, o.workers = int64(b.N), runtime.GOMAXPROCS(0)
				play, err := loadLevel(o, io.Discard)
				tiletest.OK(b, err)
				var t tally
				b.ResetTimer()
				tiletest.OK(b, playAll(b.Context(), o, play, func(games []result) error { t.add(games); return nil }))
				b.ReportMetric(t.moves.distribution().Mean, "moves/op")
			})
		}
	}
}
