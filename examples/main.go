// Examples is a menu of the terminal demos.
//
//	go run ./examples/...
package main

import (
	"os"

	"github.com/tilekit/tilekit/examples/internal/terminal"
)

func main() { os.Exit(terminal.Main(terminal.Menu)) }
