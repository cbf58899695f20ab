package playtest

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/tilekit/tilekit/playtest/internal/guard"
)

// A player plays game i of a run, or returns ctx's error. Any number of goroutines
// may call it at once.
type player func(ctx context.Context, i int64) (result, error)

// A batch is a range of consecutive games that one worker plays.
type batch struct {
	first, end int64
	games      []result
	err        error // if a game failed, its error; games has the games before it
	done       chan struct{}
}

const (
	batchTime  = 5 * time.Millisecond // long enough that passing a batch on costs little
	maxBatch   = 1024
	backlog    = 64 // how many batches per worker may wait behind a slow batch
	maxWorkers = 4096
)

// playAll plays the games of o on o.Workers goroutines, and hands the results to
// collect in order, without a gap, on the caller's goroutine. It stops at the first
// error from a game or from collect. If ctx ends, the error is ctx's.
func playAll(ctx context.Context, o Options, play player, collect func(result) error) error {
	working, stop := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop()

	s := schedule{next: o.From, end: o.From + o.Games, queue: make(chan *batch, backlog*o.Workers)}
	for range o.Workers {
		workers.Go(func() { s.work(working, play) })
	}
	for next := o.From; next < s.end; {
		var b *batch
		select {
		case b = <-s.queue:
		case <-ctx.Done():
			if len(s.queue) == 0 {
				return ctx.Err()
			}
			continue
		}
		<-b.done
		for _, r := range b.games {
			if err := collect(r); err != nil {
				return err
			}
		}
		if b.err != nil {
			i := b.first + int64(len(b.games))
			return cmp.Or(ctx.Err(), fmt.Errorf("playtest: game %d with seed %d: %w", i, nthSeed(o.Seed, i), b.err))
		}
		next = b.end
	}
	return nil
}

// A schedule hands out the games to the workers. A batch joins the queue when a worker
// starts it, so the queue is in order. The queue's capacity limits how far the workers
// can run ahead of the collector.
type schedule struct {
	mu        sync.Mutex
	next, end int64
	queue     chan *batch
}

// claim returns a batch of up to size games, or nil if there is no more to do.
func (s *schedule) claim(ctx context.Context, size int64) *batch {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.next == s.end {
		return nil
	}
	b := &batch{first: s.next, end: s.next + min(size, s.end-s.next), done: make(chan struct{})}
	select {
	case s.queue <- b:
		s.next = b.end
		return b
	case <-ctx.Done():
		return nil
	}
}

func (s *schedule) work(ctx context.Context, play player) {
	size := int64(1)
	for b := s.claim(ctx, size); b != nil; b = s.claim(ctx, size) {
		start := time.Now()
		if b.play(ctx, play); b.err != nil {
			return
		}
		// A game takes from microseconds to seconds, so adapt the size of the batches.
		if time.Since(start) < batchTime {
			size = min(2*size, maxBatch)
		} else {
			size = max(size/2, 1)
		}
	}
}

func (b *batch) play(ctx context.Context, play player) {
	defer close(b.done)
	b.games = make([]result, 0, b.end-b.first)
	b.err = <-guard.Go(func() error {
		for i := b.first; i < b.end; i++ {
			r, err := play(ctx, i)
			if err != nil {
				return err
			}
			b.games = append(b.games, r)
		}
		return nil
	})
}
