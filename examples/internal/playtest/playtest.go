// Package playtest is the playtest command: flags, files and printing around the
// library's package of the same name.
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

	"github.com/tilekit/tilekit/internal/files"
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

type command struct {
	options
	stdout, stderr io.Writer
	interruptible  func() (context.Context, context.CancelFunc)
	begun          bool // before that, an error is a fault of the flags or the level
}

// An interrupted error says what Ctrl-C has left undone.
type interrupted string

func (i interrupted) Error() string { return "interrupted" + string(i) }

func run(interruptible func() (context.Context, context.CancelFunc), args []string, stdout, stderr io.Writer) int {
	c := command{stdout: stdout, stderr: stderr, interruptible: interruptible}
	err := c.do(args)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	c.note("%v", err)
	switch {
	case errors.As(err, new(interrupted)):
		return exitInterrupted
	case c.begun:
		return exitFailed
	}
	return exitUsage
}

func (c *command) do(args []string) (err error) {
	if c.options, err = parseOptions(args, c.stdout); err != nil {
		return fmt.Errorf("%w; see -h", err)
	}
	list, folder, err := c.load()
	switch {
	case err != nil:
		return err
	case folder && (c.rates != nil || c.csv != ""):
		return fmt.Errorf("%s is a directory, but -tune, -campaign and -csv take one level", c.level)
	case folder:
		return c.rateAll(list)
	case c.campaign > 0:
		return c.makeCampaign(list[0])
	case c.rates != nil:
		return c.tune(list[0])
	}
	return c.rate(list[0])
}

func (c *command) note(format string, args ...any) {
	fmt.Fprintf(c.stderr, "playtest: "+format+"\n", args...)
}

// play runs games, with their progress showing, until Ctrl-C. It is called once the
// files are open, since a pipe can keep the command waiting until then. total is
// the number of games, or 0 if that is not known.
func (c *command) play(total int64, games func(context.Context, *progress) error) error {
	c.begun = true
	ctx, stop := c.interruptible()
	defer stop()
	meter := newProgress(c.stderr, files.IsTerminal(c.stderr), total)
	defer meter.finish(c.run.Workers)
	return games(ctx, meter)
}
