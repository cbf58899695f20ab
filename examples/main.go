// Examples shows a menu that starts the browser demo or one of the terminal demos.
//
//	go run ./examples/...
//
// For programs to copy, see examples/tiny.
package main

import (
	"os"

	"github.com/tilekit/tilekit/examples/internal/terminal"
	"github.com/tilekit/tilekit/examples/internal/web"
)

func main() { os.Exit(terminal.Main(terminal.Menu(web.Main))) }
