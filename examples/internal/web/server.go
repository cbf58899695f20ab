package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"
)

//go:embed static
var static embed.FS

// contentPolicy lets the page run only its own scripts and styles. It also forbids
// turning a string into HTML.
const contentPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
	"img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'; trusted-types 'none'"

// contentTypes replaces package mime, which asks the operating system. Some systems
// say that a script is plain text.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
	".ts":   "text/plain; charset=utf-8",
	".wasm": "application/wasm",
}

// newServer returns the server of the page and of the daily puzzles.
func newServer(p program, now func() time.Time) *http.Server {
	mux := http.NewServeMux()
	handleFile(mux, "/tilekit.wasm", p.wasm)
	handleFile(mux, "/wasm_exec.js", p.loader)
	err := fs.WalkDir(static, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := static.ReadFile(name)
		handleFile(mux, strings.TrimPrefix(name, "static"), data)
		return err
	})
	if err != nil {
		panic(err) // embedded files are always readable
	}
	daily := dailyHandler{now}
	mux.HandleFunc("GET /api/daily/{game}", daily.servePuzzle)
	mux.HandleFunc("GET /api/daily/{game}/{date}", daily.servePuzzle)
	mux.HandleFunc("POST /api/daily/{game}/{date}", daily.verify)

	return &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Security-Policy", contentPolicy)
			w.Header().Set("X-Content-Type-Options", "nosniff")
			w.Header().Set("Referrer-Policy", "no-referrer")
			w.Header().Set("Cache-Control", "no-cache")
			mux.ServeHTTP(w, r)
		}),
		MaxHeaderBytes: 64 << 10,
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   time.Minute,
		IdleTimeout:    time.Minute,
	}
}

// handleFile serves data at the path name. The file index.html is served at "/".
func handleFile(mux *http.ServeMux, name string, data []byte) {
	tag := fmt.Sprintf(`"%x"`, sha256.Sum256(data))
	mux.HandleFunc("GET "+strings.Replace(name, "index.html", "{$}", 1), func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
		w.Header().Set("ETag", tag)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	})
}
