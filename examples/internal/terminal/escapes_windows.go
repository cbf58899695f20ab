package terminal

import (
	"os"
	"syscall"
)

// enableEscapes asks the console of f to interpret escape codes, and reports whether it
// will. By default, the classic Windows console prints them as text.
func enableEscapes(f *os.File) (restore func(), ok bool) {
	const virtualTerminalProcessing = 0x4
	var mode uint32
	if syscall.GetConsoleMode(syscall.Handle(f.Fd()), &mode) != nil {
		return func() {}, false
	}
	setMode := syscall.NewLazyDLL("kernel32.dll").NewProc("SetConsoleMode")
	return switchMode(mode, mode|virtualTerminalProcessing, func(mode uint32) bool {
		ok, _, _ := setMode.Call(f.Fd(), uintptr(mode))
		return ok != 0
	}, os.Exit)
}
