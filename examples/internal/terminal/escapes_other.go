//go:build !windows

package terminal

import "os"

// enableEscapes has nothing to do outside Windows.
func enableEscapes(*os.File) (restore func(), ok bool) { return func() {}, true }
