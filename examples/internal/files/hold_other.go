//go:build !unix || aix || solaris

package files

import (
	"io/fs"
	"runtime"
)

// hold has nothing to do: Windows removes no file that is open.
func hold(string) (release func()) { return func() {} }

// abandoned reports whether a draft is past being renamed. Other systems that
// lack locks cannot tell.
func abandoned(_ string, info fs.FileInfo) bool { return runtime.GOOS == "windows" && !recent(info) }
