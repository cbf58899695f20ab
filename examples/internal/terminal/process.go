package terminal

import (
	"os"
	"os/signal"
	"path/filepath"

	"github.com/tilekit/tilekit/internal/files"
)

// Main runs a demo on the console of this process, and returns its exit code.
func Main(run Program) int {
	c := &Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Typed: files.IsTerminal(os.Stdin)}
	c.findDir()
	if files.IsTerminal(os.Stdout) && os.Getenv("TERM") != "dumb" {
		var restore func()
		restore, c.Screen = enableEscapes(os.Stdout)
		defer restore()
	}
	c.Color = c.Screen && os.Getenv("NO_COLOR") == ""
	return run(c, os.Args[1:])
}

func (c *Console) findDir() {
	var dir string
	if dir, c.noDir = os.UserConfigDir(); c.noDir == nil {
		c.Dir = filepath.Join(dir, "tilekit")
	}
}

// switchMode changes a console's mode from was to want, and reports whether that
// worked. The mode would outlast the program, so the caller must call restore. On
// Ctrl-C, switchMode restores the mode itself and calls exit.
func switchMode(was, want uint32, set func(uint32) bool, exit func(int)) (restore func(), ok bool) {
	interrupt := make(chan os.Signal, 1)
	signal.Notify(interrupt, os.Interrupt)
	ok = set(want)
	go func() {
		if _, interrupted := <-interrupt; interrupted {
			set(was)
			exit(130)
		}
	}()
	return func() {
		set(was)
		signal.Stop(interrupt)
		close(interrupt)
	}, ok
}
