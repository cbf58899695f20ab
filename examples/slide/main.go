// Slide plays 2048 in a terminal.
//
//	go run ./examples/slide
//
// Run it with -h for the flags, and type help for the commands.
package main

import (
	"os"

	"github.com/tilekit/tilekit/examples/internal/terminal"
)

func main() { os.Exit(terminal.Main(terminal.Slide)) }
