// Package command is the playtest command, as a package. Build it with your own
// [match3.Kit] to rate and tune levels that use your own mechanics:
//
//	func main() {
//		command.Playtest{Kit: mygame.Kit}.Main()
//	}
//
// Then run your program on a level file:
//
//	go run . -level kitchen.json                        # rate the level
//	go run . -level kitchen.json -bot all               # compare the bots
//	go run . -level kitchen.json -tune 60 -out new.json # find a move limit
//
// The flag -h lists all flags. The file docs/playtest.md in this module describes them
// and the output.
package command

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"github.com/tilekit/tilekit/internal/files"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/playtest/internal/guard"
)

// A Playtest is the command. Its zero value plays level files that use only the
// standard mechanics.
type Playtest struct {
	// Kit has the mechanics that match3 levels may use, besides the standard ones.
	// With a Kit, the flag -game is match3 by default.
	Kit match3.Kit
	// Levels has the built-in levels, if any, in the directories match3, link and
	// slide. The flag -level finds match3/4-jelly-pond.json as 4 or as jelly-pond.
	// The built-in levels of merge are always its standard levels.
	Levels fs.FS
}

// The exit statuses, other than 0.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// Main runs the command with the program's arguments, and then ends the program. The exit
// status is that of [Playtest.Run]. If a signal stopped the games, Main ends the program by
// that signal, so a shell also stops the loop or the script that started the command.
func (p Playtest) Main() {
	status, caught := p.runUntilSignal(os.Args[1:], os.Stdout, os.Stderr)
	if caught != nil {
		raise(caught)
	}
	os.Exit(status)
}

// Run is [Playtest.Main] for a program that continues after the command. args do not
// include the program's name. Run writes the report to stdout, and errors, warnings and
// progress to stderr.
//
// It returns the exit status: 0 for success, 2 for a bad flag or level, 1 for a failure
// during the run, and 130 after Ctrl-C. Run catches Ctrl-C, SIGTERM and SIGHUP while games
// are being played. It then returns at once, and a slow bot may still be finishing one move
// on another goroutine.
func (p Playtest) Run(args []string, stdout, stderr io.Writer) int {
	status, _ := p.runUntilSignal(args, stdout, stderr)
	return status
}

func (p Playtest) runUntilSignal(args []string, stdout, stderr io.Writer) (status int, caught os.Signal) {
	// The games keep so little memory that the garbage collector would run hundreds of
	// times a second, on a core that a worker needs. This unused block makes it run less
	// often. A higher GOGC would do that too, but would also multiply link's large heap
	// while its solver runs.
	ballast := make([]byte, 32<<20)
	defer runtime.KeepAlive(ballast)

	var signals signalCatcher
	defer signals.release()
	c := command{Playtest: p, stdout: stdout, stderr: stderr, untilInterrupt: signals.untilSignal}
	status = c.main(args)
	return status, signals.caught
}

// A command is one call of [Playtest.Run].
type command struct {
	Playtest
	options
	stdout, stderr io.Writer
	untilInterrupt func() (context.Context, context.CancelFunc)
	started        bool // games have started; before that, an error is in the flags or the level
}

// An interrupted error says what was left undone after Ctrl-C.
type interrupted string

func (i interrupted) Error() string { return "interrupted" + string(i) }

// main returns the exit status.
func (c *command) main(args []string) int {
	err := c.do(args)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	c.noteError(err)
	switch {
	case errors.As(err, new(interrupted)):
		return exitInterrupted
	case c.started:
		return exitFailed
	}
	return exitUsage
}

func (c *command) do(args []string) (err error) {
	defaultGame := ""
	if c.Kit != nil {
		defaultGame = "match3"
	}
	if c.options, err = parseFlags(args, defaultGame, c.stdout); err != nil {
		return fmt.Errorf("%w; see -h", err)
	}
	list, isDir, err := c.load()
	switch {
	case err != nil:
		return err
	case isDir && (c.rates != nil || c.csv != ""):
		return fmt.Errorf("%s is a directory, but -tune, -campaign and -csv take one level", c.level)
	case isDir || c.allBots:
		return c.rateTable(list, isDir)
	case c.campaign > 0:
		return c.makeCampaign(list[0])
	case c.rates != nil:
		return c.tune(list[0])
	}
	return c.rate(list[0])
}

// note writes one line to stderr.
func (c *command) note(format string, args ...any) {
	fmt.Fprintf(c.stderr, "playtest: %s\n", printable(fmt.Sprintf(format, args...)))
}

// noteError writes err as one line. The stack of a panic follows on lines of its own.
func (c *command) noteError(err error) {
	var crash *guard.Error
	if !errors.As(err, &crash) {
		c.note("%v", err)
		return
	}
	c.note("%s", strings.Replace(err.Error(), "\n\n"+crash.Stack, "", 1))
	fmt.Fprint(c.stderr, "\n", crash.Stack)
}

// play calls games, shows their progress, and ends their context at Ctrl-C. total is
// the number of games, or 0 if it is unknown.
//
// Open the output files before calling play. Opening a pipe can block, and Ctrl-C must
// still end the program then.
func (c *command) play(total int64, games func(context.Context, *progress) error) error {
	c.started = true
	ctx, stop := c.untilInterrupt()
	defer stop()
	meter := newProgress(c.stderr, files.IsTerminal(c.stderr), total)
	defer meter.finish(c.run.Workers)
	return games(ctx, meter)
}
