package playtest

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

var errTest = errors.New("test")

func TestTheEarliestErrorEndsARun(t *testing.T) {
	var next int64
	err := playAll(t.Context(), Options{Games: 1e9, Workers: 5}, func(_ context.Context, i int64) (result, error) {
		if i >= 5000 {
			return result{}, errTest
		}
		return result{Outcome: Outcome{Game: i}}, nil
	}, func(r result) error {
		if r.Game != next {
			t.Fatalf("got game %d, want %d", r.Game, next)
		}
		next++
		return nil
	})
	tiletest.Refused(t, err, errTest)
	tiletest.Equal(t, "games collected", 5000, next)
}

func TestWorkersWaitBehindASlowGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var played atomic.Int64
		err := playAll(t.Context(), Options{Games: 1e7, Workers: 2}, func(_ context.Context, i int64) (result, error) {
			if i == 0 {
				time.Sleep(time.Hour) // passes once the other worker is blocked
			}
			played.Add(1)
			return result{}, nil
		}, func(result) error { return errTest })
		tiletest.Refused(t, err, errTest)
		if n := played.Load(); n < maxBatch || n > 2*(backlog+2)*maxBatch {
			t.Errorf("played %d games", n)
		}
	})
}
