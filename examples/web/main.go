// Command web builds tilekit to WebAssembly and serves the three games to a browser.
package main

import (
	"os"

	"github.com/tilekit/tilekit/examples/internal/web"
)

func main() { os.Exit(web.Main(os.Args[1:], os.Stdout, os.Stderr)) }
