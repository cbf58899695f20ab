//go:build unix

package command

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// TestMain runs the command in place of the tests if PLAYTEST_MAIN is set.
func TestMain(m *testing.M) {
	if os.Getenv("PLAYTEST_MAIN") != "" {
		testPlaytest.Main()
	}
	m.Run()
}

// awaitRows waits until rows have reached a temporary file in the current directory.
func awaitRows(t *testing.T) {
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(time.Millisecond) {
		if names, _ := filepath.Glob("*.tmp"); len(names) > 0 {
			if info, err := os.Stat(names[0]); err == nil && info.Size() > 0 {
				return
			}
		}
	}
	t.Fatal("no rows were written")
}

func TestMainKeepsItsRowsAndEndsByItsSignal(t *testing.T) {
	self, err := os.Executable()
	tiletest.OK(t, err)
	for _, sig := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(sig.String(), func(t *testing.T) {
			if signal.Ignored(sig) {
				t.Skip("the command would inherit the ignored signal")
			}
			inFolder(t, map[string]string{"one.json": `{"layout": ["1 1"]}`})
			var out strings.Builder
			cmd := exec.CommandContext(t.Context(), self, strings.Fields("-game link -level one.json -games 1000000000 -json -csv rows.csv")...)
			cmd.Env, cmd.Stdout = append(os.Environ(), "PLAYTEST_MAIN=1"), &out
			tiletest.OK(t, cmd.Start())
			awaitRows(t)
			tiletest.OK(t, cmd.Process.Signal(sig))
			_ = cmd.Wait() // the state below says how the command ended
			tiletest.Equal(t, "signal", sig, cmd.ProcessState.Sys().(syscall.WaitStatus).Signal())
			tiletest.Equal(t, "rows", int(decode[report](t, out.String()).Games)+1, strings.Count(read(t, "rows.csv"), "\n"))
		})
	}
}

func TestOneSignalEndsEveryLaterContext(t *testing.T) {
	var s signalCatcher
	defer s.release()
	ctx, stop := s.untilSignal()
	raise(syscall.SIGTERM)
	<-ctx.Done()
	stop()
	tiletest.OK(t, syscall.Kill(os.Getpid(), syscall.SIGHUP)) // must not end the test
	<-s.dropped
	ctx, stop = s.untilSignal()
	defer stop()
	tiletest.Equal(t, "ended", true, ctx.Err() != nil)
}
