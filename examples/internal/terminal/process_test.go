package terminal

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestMissingConfigDirectoryGivesItsReason(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", "relative")
	_, reason := os.UserConfigDir()
	if reason == nil {
		t.Skip("this system has no use for XDG_CONFIG_HOME")
	}
	c := &Console{In: strings.NewReader("save\nload\nunlock\n")}
	c.findDir()
	why := reason.Error()
	playOn(t, c, Merge).exits(0).says("cannot be read", why, "Not saved", why, "Not loaded", why, "not saved", why)
}

func TestConsoleModeIsRestored(t *testing.T) {
	modes, exits := make(chan uint32, 3), make(chan int, 1)
	set := func(mode uint32) bool { modes <- mode; return true }
	restore, ok := switchMode(3, 7, set, os.Exit)
	tiletest.Equal(t, "switched", true, ok)
	restore()
	tiletest.Equal(t, "modes", []uint32{7, 3}, []uint32{<-modes, <-modes})

	if runtime.GOOS == "windows" || runtime.GOOS == "js" {
		return // where a process cannot interrupt itself
	}
	restore, _ = switchMode(3, 7, set, func(code int) { exits <- code })
	defer restore()
	self, err := os.FindProcess(os.Getpid())
	tiletest.OK(t, err)
	tiletest.OK(t, self.Signal(os.Interrupt))
	tiletest.Equal(t, "exit code after Ctrl-C", 130, <-exits)
	tiletest.Equal(t, "modes by then", 2, len(modes))
	tiletest.Equal(t, "modes", []uint32{7, 3}, []uint32{<-modes, <-modes})
}

// A disk takes so many writes, and then is full.
type disk struct{ room, playerError int }

func (d *disk) Write(p []byte) (int, error) {
	if d.room--; d.room < 0 {
		d.playerError++
		return 0, errors.New("no space left")
	}
	return len(p), nil
}

func TestFailedOutputEndsWithAnError(t *testing.T) {
	for _, args := range []string{"", "-h", "link", "link -h", "link -auto -auto-moves 2"} {
		for room := 0; ; room++ {
			var said strings.Builder
			out := &disk{room: room}
			code := menu(&Console{In: strings.NewReader("2\nhint\n"), Out: out, Err: &said, Typed: true}, strings.Fields(args))
			tr := transcript{t, said.String(), code}
			if out.playerError == 0 {
				tr.exits(0)
				break
			}
			tr.exits(1).says("no space left")
			tiletest.Equal(t, "failed writes and messages", [2]int{1, 1}, [2]int{out.playerError, strings.Count(tr.text, "\n")})
		}
	}
	in := strings.NewReader("save\n")
	Link(&Console{In: in, Out: new(disk), Err: new(disk)}, nil)
	tiletest.Equal(t, "bytes not read, with nothing shown", len("save\n"), in.Len())
}
