// Playtest measures how hard a level is by letting a bot play it many times, and
// tunes levels to a win rate.
//
//	go run ./examples/playtest -game match3 -level jelly-pond -games 10000
//	go run ./examples/playtest -game match3 -level fortress -tune 60 -out mine.json
//
// Run it with -h for the flags. To rate levels that use your own mechanics, copy this
// file, and set Kit in place of Levels.
package main

import (
	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/playtest/command"
)

func main() {
	command.Playtest{Levels: levels.Files}.Main()
}
