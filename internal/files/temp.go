package files

import (
	"crypto/rand"
	"os"
	"regexp"
	"time"
)

// A program that is killed in the middle of Write leaves its temporary file behind,
// and a later Write in that directory removes the file. Only the modification time
// tells such a file from one that is in use. File locks are not used, because they
// work differently on each network file system.
const (
	// touchInterval is how often Write updates the modification time of its temporary file.
	touchInterval = time.Hour
	// staleAge is the age at which a temporary file is removed. It is long enough for
	// a computer that sleeps overnight, and for a file server whose clock is wrong.
	staleAge = 24 * time.Hour
)

func tempName() string { return "tilekit-" + rand.Text()[:20] + ".tmp" }

// isTempName reports whether tempName can return a name.
var isTempName = regexp.MustCompile(`^tilekit-[A-Z2-7]{20}\.tmp$`).MatchString

// keepFresh updates the modification time of the file at path until stop is called.
func keepFresh(path string) (stop func()) {
	done := make(chan struct{})
	go func() {
		for tick := time.Tick(touchInterval); ; {
			select {
			case <-tick:
				_ = os.Chtimes(path, time.Time{}, time.Now()) // if the file is gone, the rename reports it
			case <-done:
				return
			}
		}
	}()
	return func() { close(done) }
}

// removeStaleTemps removes the temporary files that killed programs have left in dir.
// dir is "" or ends in a separator. Errors are ignored: a file that stays does no harm.
func removeStaleTemps(dir string) {
	entries, _ := os.ReadDir(dir + ".")
	for _, e := range entries {
		if !isTempName(e.Name()) || !e.Type().IsRegular() {
			continue
		}
		if info, err := e.Info(); err == nil && time.Since(info.ModTime()) > staleAge {
			_ = os.Remove(dir + e.Name())
		}
	}
}
