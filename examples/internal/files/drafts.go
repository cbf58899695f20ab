package files

import (
	"crypto/rand"
	"io/fs"
	"os"
	"regexp"
	"time"
)

func draftName() string { return "tilekit-" + rand.Text()[:16] + ".tmp" }

var isDraft = regexp.MustCompile(`^tilekit-[A-Z2-7]{16}\.tmp$`).MatchString

// sweep removes the drafts that killed programs have left in dir, which is "" or
// ends in a separator. What it cannot remove does no harm.
func sweep(dir string) {
	entries, _ := os.ReadDir(dir + ".")
	for _, e := range entries {
		if !isDraft(e.Name()) || !e.Type().IsRegular() {
			continue
		}
		if info, err := e.Info(); err == nil && abandoned(dir+e.Name(), info) {
			_ = os.Remove(dir + e.Name())
		}
	}
}

// recent reports whether a draft may belong to a program that is between two steps.
func recent(draft fs.FileInfo) bool { return time.Since(draft.ModTime()) < 5*patience }
