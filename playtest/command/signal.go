package command

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"
)

// Package syscall does not name these signals on every platform.
const sigHangUp, sigPipe = syscall.Signal(1), syscall.Signal(13)

// A signalCatcher catches the signals that ask the command to stop.
type signalCatcher struct {
	caught  os.Signal      // the first such signal, or nil
	dropped chan os.Signal // receives the signals that must not cut the clean-up short
}

// untilSignal returns a context that ends at Ctrl-C, SIGTERM or a hang-up. After the first
// such signal, every later context has already ended. Call stop exactly once.
func (s *signalCatcher) untilSignal() (_ context.Context, stop context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.Background())
	if s.caught != nil {
		cancel()
		return ctx, cancel
	}
	signals, done := make(chan os.Signal, 1), make(chan struct{})
	for _, sig := range []os.Signal{os.Interrupt, syscall.SIGTERM, sigHangUp} {
		// nohup, for example, has turned the hang-up off. Ignored panics on wasm, which has no signals.
		if runtime.GOARCH != "wasm" && !signal.Ignored(sig) {
			signal.Notify(signals, sig)
		}
	}
	go func() {
		defer close(done)
		defer cancel()
		if s.caught = <-signals; s.caught != nil {
			// A closed terminal can send two hang-ups, and can end the reader of a pipe.
			s.dropped = make(chan os.Signal, 1)
			signal.Notify(s.dropped, sigHangUp, sigPipe)
			signal.Stop(signals) // a second Ctrl-C ends the program at once
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		close(signals)
		<-done
	}
}

// release gives all signals their usual effect again.
func (s *signalCatcher) release() { signal.Stop(s.dropped) }

// raise ends the program by sig. It returns on a system that cannot do so, such as Windows.
func raise(sig os.Signal) {
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(sig) == nil {
		time.Sleep(time.Second) // another thread may receive the signal
	}
}
