package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"unicode"
)

const (
	module      = "github.com/tilekit/tilekit"
	wasmPackage = "examples/internal/web/wasm"
)

// buildEnv makes the build depend on nothing but the module's own directory.
var buildEnv = []string{
	"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0",
	"GO111MODULE=on", "GOWORK=off", "GOPROXY=off",
	"GOFLAGS=-mod=readonly", // an empty value would not override "go env -w"
}

// A program is the compiled WebAssembly, and the wasm_exec.js of the Go version that built it.
type program struct{ wasm, loader []byte }

// build compiles package wasm with the go command on PATH.
func build(ctx context.Context) (program, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return program{}, fmt.Errorf("the page is built with Go, from https://go.dev/dl: %w", err)
	}
	root, err := findSource(ctx)
	if err != nil {
		return program{}, err
	}
	tmp, err := os.MkdirTemp("", "tilekit-web-")
	if err != nil {
		return program{}, err
	}
	defer os.RemoveAll(tmp)
	out, err := filepath.Abs(filepath.Join(tmp, "tilekit.wasm"))
	if err != nil {
		return program{}, err
	}

	if _, err := goCommand(ctx, root, buildEnv, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s", "-o", out, "./"+wasmPackage); err != nil {
		return program{}, err
	}
	goroot, err := goCommand(ctx, root, buildEnv, "env", "GOROOT")
	if err != nil {
		return program{}, err
	}
	wasm, wasmErr := os.ReadFile(out)
	loader, loaderErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	return program{wasm, loader}, errors.Join(wasmErr, loaderErr)
}

// findSource returns the directory of the module that this program was built from.
func findSource(ctx context.Context) (string, error) {
	// Try the path of this file at compile time. The flag -trimpath removes that path.
	if _, file, _, ok := runtime.Caller(0); ok && filepath.IsAbs(file) {
		if root, ok := sourceAbove(file); ok {
			return root, nil
		}
	}
	// "go run ...@version" and "go install" leave the source in the module cache.
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Path == module && info.Main.Replace == nil {
		if cache, err := goCommand(ctx, os.TempDir(), buildEnv, "env", "GOMODCACHE"); err == nil {
			if root := filepath.Join(cache, cacheName(module+"@"+info.Main.Version)); isSource(root) {
				return root, nil
			}
		}
	}
	// The working directory may be in a checkout, or in a module or workspace that uses one.
	if root, err := goCommand(ctx, "", []string{"GOPROXY=off"}, "list", "-m", "-f", "{{.Dir}}", module); err == nil && isSource(root) {
		return root, nil
	}
	if exe, err := os.Executable(); err == nil {
		if root, ok := sourceAbove(exe); ok {
			return root, nil
		}
	}
	return "", fmt.Errorf("cannot find tilekit's source to build the page from: run this in a checkout, or as \"go run %s/examples/web@latest\"", module)
}

// sourceAbove returns the nearest directory above path that holds the module.
func sourceAbove(path string) (string, bool) {
	for dir := filepath.Dir(path); dir != path; path, dir = dir, filepath.Dir(dir) {
		if isSource(dir) {
			return dir, true
		}
	}
	return "", false
}

func isSource(dir string) bool {
	_, noModule := os.Stat(filepath.Join(dir, "go.mod"))
	_, noPackage := os.Stat(filepath.Join(dir, wasmPackage))
	return noModule == nil && noPackage == nil
}

// cacheName escapes a path as the module cache does: "X" becomes "!x".
func cacheName(path string) string {
	var name strings.Builder
	for _, r := range path {
		if unicode.IsUpper(r) {
			name.WriteByte('!')
		}
		name.WriteRune(unicode.ToLower(r))
	}
	return name.String()
}

// goCommand runs go in dir, with env added to the environment, and returns its output.
func goCommand(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
