// Match3 plays match-3 in a terminal.
//
//	go run ./examples/match3 -specials
//
// Run it with -h for the flags, and type help for the commands.
package main

import (
	"os"

	"github.com/tilekit/tilekit/examples/internal/terminal"
)

func main() { os.Exit(terminal.Main(terminal.Match3)) }
