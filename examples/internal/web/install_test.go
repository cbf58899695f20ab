//go:build install

// These tests compile much of the standard library, so they run only with
// "-tags install".

package web

import (
	"archive/zip"
	"bufio"
	"bytes"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

const release = "v0.1.0-RC1" // has capitals, which the module cache escapes

func writeFile(t *testing.T, name string, data []byte) {
	t.Helper()
	tiletest.OK(t, os.MkdirAll(filepath.Dir(name), 0o755))
	tiletest.OK(t, os.WriteFile(name, data, 0o644))
}

// publish makes a module proxy that has this module and no other, and returns its URL.
func publish(t *testing.T, root string) string {
	var zipped bytes.Buffer
	w, source := zip.NewWriter(&zipped), os.DirFS(root)
	tiletest.OK(t, fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		_, noModule := fs.Stat(source, name+"/go.mod")
		switch {
		case err == nil && entry.IsDir() && name != "." && (name[0] == '.' || noModule == nil): // a module's zip file has no other module
			return fs.SkipDir
		case err != nil || !entry.Type().IsRegular():
			return err
		}
		data, err := fs.ReadFile(source, name)
		tiletest.OK(t, err)
		file, err := w.Create(module + "@" + release + "/" + name)
		tiletest.OK(t, err)
		_, err = file.Write(data)
		return err
	}))
	tiletest.OK(t, w.Close())
	goMod, err := fs.ReadFile(source, "go.mod")
	tiletest.OK(t, err)

	proxy := t.TempDir()
	base := filepath.Join(proxy, module, "@v", cacheName(release))
	writeFile(t, base+".zip", zipped.Bytes())
	writeFile(t, base+".mod", goMod)
	writeFile(t, base+".info", []byte(`{"Version":"`+release+`"}`))
	writeFile(t, filepath.Join(filepath.Dir(base), "list"), []byte(release+"\n"))
	return "file://" + filepath.ToSlash(proxy)
}

// checkServes runs a program in dir, and checks that it serves WebAssembly and its loader.
func checkServes(t *testing.T, dir, exe string) {
	cmd := exec.Command(exe, "-addr", "127.0.0.1:0")
	cmd.Dir, cmd.Stderr = dir, t.Output()
	stdout, err := cmd.StdoutPipe()
	tiletest.OK(t, err)
	tiletest.OK(t, cmd.Start())
	defer func() {
		_ = cmd.Process.Signal(os.Interrupt)
		tiletest.OK(t, cmd.Wait())
	}()
	url, err := bufio.NewReader(stdout).ReadString('\n')
	tiletest.OK(t, err)
	for file, want := range map[string]string{"tilekit.wasm": "\x00asm", "wasm_exec.js": "globalThis.Go"} {
		resp, err := http.Get(strings.TrimSpace(url) + file)
		tiletest.OK(t, err)
		body, err := io.ReadAll(resp.Body)
		resp.Body.Close()
		if err != nil || !bytes.Contains(body, []byte(want)) {
			t.Errorf("%s: %s, %v, and no %q", file, resp.Status, err, want)
		}
	}
}

func TestInstall(t *testing.T) {
	root, err := findSource(t.Context())
	tiletest.OK(t, err)
	bin, elsewhere := t.TempDir(), t.TempDir()
	for name, value := range map[string]string{
		"GOPROXY": publish(t, root), "GOSUMDB": "off", "GOPRIVATE": "", "GONOPROXY": "",
		"GOMODCACHE": t.TempDir(), "GOBIN": bin, "GOFLAGS": "-trimpath",
	} {
		t.Setenv(name, value)
	}
	goOK := func(t *testing.T, dir string, args ...string) {
		_, err := goCommand(t.Context(), dir, nil, args...)
		tiletest.OK(t, err)
	}
	defer goOK(t, elsewhere, "clean", "-modcache") // it is read-only

	t.Run("a version, under the user's own settings", func(t *testing.T) {
		goOK(t, elsewhere, "install", module+"/examples/web@"+release)
		work := filepath.Join(elsewhere, "go.work")
		writeFile(t, work, []byte("go 1.25\nuse ./missing\n"))
		t.Setenv("GOWORK", work)
		t.Setenv("GOFLAGS", "-mod=vendor -race")
		t.Setenv("GOPROXY", "off")
		checkServes(t, elsewhere, filepath.Join(bin, "web"))
	})
	t.Run("a checkout", func(t *testing.T) {
		exe := filepath.Join(bin, "checkout")
		goOK(t, root, "build", "-buildvcs=false", "-o", exe, "./examples/web")
		checkServes(t, filepath.Join(root, "docs"), exe)
	})
}
