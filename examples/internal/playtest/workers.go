package playtest

import (
	"context"
	"sync"
	"time"
)

// A batch is consecutive games, played by one worker.
type batch struct {
	first, end int64
	games      []result
	err        error // why games stops short of end
	done       chan struct{}
}

const (
	batchTime = 5 * time.Millisecond // long enough to make handing it over cheap
	maxBatch  = 1024
	backlog   = 64 // batches for each worker that may wait behind a slow one
)

// playAll plays the games of o on o.workers goroutines, and hands the results to
// collect in order, without a gap, on the caller's goroutine. It stops at the first
// error from a game or from collect. If ctx ends, it stops without an error.
func playAll(ctx context.Context, o options, play player, collect func([]result) error) error {
	working, stop := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop()

	s := schedule{next: o.from, end: o.from + o.games, queue: make(chan *batch, backlog*o.workers)}
	for range o.workers {
		workers.Go(func() { s.work(working, play) })
	}
	for next := o.from; next < s.end; {
		var b *batch
		select {
		case b = <-s.queue:
		case <-ctx.Done():
			if len(s.queue) == 0 {
				return nil
			}
			continue
		}
		<-b.done
		if err := collect(b.games); err != nil {
			return err
		}
		if b.err != nil {
			if ctx.Err() != nil {
				return nil
			}
			return b.err
		}
		next = b.end
	}
	return nil
}

// A schedule shares out the games. A batch joins the queue when it is begun, so the
// queue is in order, and its length bounds how far the workers can run ahead.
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
	b := &batch{first: s.next, end: min(s.next+size, s.end), done: make(chan struct{})}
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
		// A game takes from microseconds to seconds, so the size has to be found.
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
	for i := b.first; i < b.end; i++ {
		var r result
		if r, b.err = play(ctx, i); b.err != nil {
			return
		}
		b.games = append(b.games, r)
	}
}
