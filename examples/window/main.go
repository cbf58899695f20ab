// Window plays match-3, link, merge and 2048 in a real window, with Gio. Copy this
// folder to start a game of your own; docs/screen.md in tilekit says how.
//
//	go run .
//	go run . -game link -level my-level.json -seed 7
//
// Package anim does all the animation and input, so this program only draws.
// Read loop.go first. It has the one frame loop that serves all four games.
// Each game has a file of its own, which deals the game and draws its tiles.
package main

import (
	"cmp"
	"embed"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"

	"gioui.org/app"
)

//go:embed levels
var levels embed.FS

// games lists the games by the names of their packages, with the labels of their tabs.
var games = []struct{ name, label string }{{"match3", "Match-3"}, {"link", "Link"}, {"merge", "Merge"}, {"slide", "2048"}}

var (
	gameFlag  = flag.String("game", "match3", "the game to start with: match3, link, merge or slide (2048)")
	levelFlag = flag.String("level", "", "a level `file` for that game, in place of the one in the folder levels")
	seedFlag  = flag.Uint64("seed", 0, "the seed of every deal (default: the level's seed, or else a random one)")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q; see -help", flag.Arg(0))
	}
	go func() {
		w := new(app.Window)
		w.Option(app.Size(screenWidth, screenHeight))
		for name := *gameFlag; name != ""; {
			var err error
			if name, err = play(w, name); err != nil {
				log.Fatal(err)
			}
		}
		os.Exit(0)
	}()
	app.Main()
}

// play deals and shows one game. It returns the name of the game that the player
// wants next, or "" when the window is closed.
func play(w *app.Window, name string) (next string, err error) {
	switch name {
	case "match3":
		return dealAndRun(w, name, newMatch3)
	case "link":
		return dealAndRun(w, name, newLink)
	case "merge":
		return dealAndRun(w, name, newMerge)
	case "slide":
		return dealAndRun(w, name, newSlide)
	}
	return "", fmt.Errorf("-game is %q, but must be match3, link, merge or slide", name)
}

// seed returns the seed for a deal, given the one in the level file.
func seed(ofLevel uint64) uint64 { return cmp.Or(*seedFlag, ofLevel, rand.Uint64()) }

func dealAndRun[T comparable](w *app.Window, name string, deal func(level []byte) (*screen[T], error)) (string, error) {
	file, read := "levels/"+name+".json", levels.ReadFile
	if name == *gameFlag && *levelFlag != "" {
		file, read = *levelFlag, os.ReadFile
	}
	level, err := read(file)
	if err != nil {
		return "", err
	}
	s, err := deal(level)
	if err != nil {
		return "", fmt.Errorf("%s: %w", file, err)
	}
	s.name = name
	return s.run(w)
}
