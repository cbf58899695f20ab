// Package playtest measures how hard a level is by letting a bot play it many times.
package playtest

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/tilekit/tilekit/examples/internal/terminal"
)

// The exit statuses, other than 0.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// Main runs the command and returns its exit status.
func Main(args []string, stdout, stderr io.Writer) int {
	// The games keep so little memory that the collector would run hundreds of times
	// a second, on a core that a worker needs. This block, never touched, spaces it
	// out; a higher GOGC would also multiply the heap of a solver that needs a large one.
	ballast := make([]byte, 32<<20)
	defer runtime.KeepAlive(ballast)

	return run(func() (context.Context, context.CancelFunc) {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
		return ctx, stop
	}, args, stdout, stderr)
}

// run calls interruptible once it has opened its files, since a pipe can keep it
// waiting until then.
func run(interruptible func() (context.Context, context.CancelFunc), args []string, stdout, stderr io.Writer) int {
	fail := func(status int, err error) int {
		fmt.Fprintln(stderr, "playtest:", err)
		return status
	}
	o, err := parseOptions(args, stdout)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	}
	if err != nil {
		return fail(exitUsage, fmt.Errorf("%w; see -h", err))
	}
	play, err := loadLevel(o, stderr)
	if err != nil {
		return fail(exitUsage, err)
	}
	var rows *csvFile
	if o.csv != "" {
		if rows, err = createCSV(o.csv, o.level); err != nil {
			return fail(exitUsage, fmt.Errorf("-csv %s: %w", o.csv, err))
		}
		defer rows.discard()
	}

	ctx, stop := interruptible()
	defer stop()
	var t tally
	meter := newProgress(stderr, terminal.IsTerminal(stderr), o.games)
	err = playAll(ctx, o, play, func(games []result) error {
		t.add(games)
		meter.show(&t)
		if rows != nil {
			return rows.write(games)
		}
		return nil
	})
	meter.finish(t.games, o.workers)
	if err == nil && rows != nil && t.games > 0 {
		err = rows.commit()
	}
	if err != nil {
		return fail(exitFailed, err)
	}
	if t.games == 0 {
		return fail(exitInterrupted, errors.New("interrupted before the first game ended"))
	}

	r := newReport(o, &t)
	if err := r.write(stdout, o.json); err != nil {
		return fail(exitFailed, err)
	}
	if r.Interrupted {
		return fail(exitInterrupted, fmt.Errorf("interrupted; for the rest, run it with -from %d -games %d", o.from+t.games, o.games-t.games))
	}
	return 0
}
