// Package web serves the games to a browser.
//
// It compiles package wasm with the user's own Go, and serves the result with the
// files under static. The JavaScript draws the games and handles input. For
// everything else it calls package page, which runs inside the WebAssembly. The
// server uses the same rules to issue a daily puzzle and to verify finished games.
package web

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// A browser keeps its saves by address, so the default port is a fixed one.
const defaultAddr = "127.0.0.1:8453"

// Main runs the command until it is interrupted, and returns its exit code.
func Main(args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("web", flag.ContinueOnError)
	flags.SetOutput(stderr)
	addr := flags.String("addr", defaultAddr, "listen on this `host:port`; port 0 takes any free port")
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case flags.NArg() > 0:
		fmt.Fprintf(stderr, "web: unexpected argument %q\n", flags.Arg(0))
		flags.Usage()
		return 2
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := run(ctx, *addr, stdout, stderr); err != nil && ctx.Err() == nil {
		fmt.Fprintln(stderr, "web:", err)
		return 1
	}
	return 0
}

// run builds the page and serves it on addr until ctx ends.
func run(ctx context.Context, addr string, stdout, stderr io.Writer) error {
	// Check the address first: net.Listen would take an empty one to mean every interface.
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return fmt.Errorf("-addr %q is not a host and a port, like %s", addr, defaultAddr)
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w\nChoose another address with -addr; -addr 127.0.0.1:0 takes any free port", err)
	}
	defer listener.Close()

	fmt.Fprintln(stderr, "Building the WebAssembly...")
	built, err := build(ctx)
	if err != nil {
		return err
	}
	server := newServer(built, time.Now)
	defer context.AfterFunc(ctx, func() { server.Close() })()

	fmt.Fprintln(stderr, "Open this address in a browser. Ctrl-C stops the server.")
	fmt.Fprintln(stdout, address(listener.Addr().(*net.TCPAddr)))
	return server.Serve(listener)
}

// address returns a URL by which a browser on this computer reaches a.
func address(a *net.TCPAddr) string {
	if a.IP.IsUnspecified() {
		return fmt.Sprintf("http://127.0.0.1:%d/", a.Port)
	}
	return fmt.Sprintf("http://%s/", a)
}
