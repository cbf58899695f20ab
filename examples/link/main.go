// Link plays the pair-linking puzzle in a terminal.
//
//	go run ./examples/link -shift down
//
// Run it with -h for the flags, and type help for the commands.
package main

import (
	"os"

	"github.com/tilekit/tilekit/examples/internal/terminal"
)

func main() { os.Exit(terminal.Main(terminal.Link)) }
