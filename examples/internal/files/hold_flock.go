//go:build unix && !aix && !solaris

package files

import (
	"io/fs"
	"os"
	"syscall"
)

// hold marks a draft as in use, with a lock that ends when its program does.
func hold(path string) (release func()) {
	f, err := os.Open(path)
	if err != nil {
		return func() {}
	}
	_ = syscall.Flock(int(f.Fd()), syscall.LOCK_EX) // where there are no locks, nothing is abandoned
	return func() { _ = f.Close() }
}

// abandoned reports whether no program holds a draft, or is about to.
func abandoned(path string, info fs.FileInfo) bool {
	if info.Size() == 0 && recent(info) {
		return false
	}
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	return syscall.Flock(int(f.Fd()), syscall.LOCK_SH|syscall.LOCK_NB) == nil
}
