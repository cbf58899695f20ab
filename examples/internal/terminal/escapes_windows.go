package terminal

import (
	"os"
	"syscall"
)

// enableEscapes asks the console behind f to obey escape codes, which the classic
// one prints as text unless asked, and reports whether it will.
func enableEscapes(f *os.File) bool {
	const virtualTerminalProcessing = 0x4
	var mode uint32
	if syscall.GetConsoleMode(syscall.Handle(f.Fd()), &mode) != nil {
		return false
	}
	setMode := syscall.NewLazyDLL("kernel32.dll").NewProc("SetConsoleMode")
	ok, _, _ := setMode.Call(f.Fd(), uintptr(mode|virtualTerminalProcessing))
	return ok != 0
}
