// Window plays match-3, link, merge, 2048 and drop merge in a real window, with Gio.
// Copy this folder to start a game of your own; docs/screen.md in tilekit says how.
// The folder 2248 has a much shorter program.
//
//	go run .
//	go run . -game link -level my-level.json -seed 7
//
// Package anim does all the animation and input, so this program only draws.
// Read loop.go first. It has the one frame loop that serves all the games.
// Each game has a file of its own, which deals the game and draws its tiles.
package main

import (
	"cmp"
	"embed"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"

	"gioui.org/app"

	"github.com/tilekit/tilekit/examples/dropmerge"
)

//go:embed levels
var levels embed.FS

// games lists the games by the names of their level folders, with the labels of their tabs.
var games = []struct{ name, label string }{{"match3", "Match-3"}, {"link", "Link"}, {"merge", "Merge"}, {"slide", "2048"}, {"drop", "Drop"}}

var (
	gameFlag  = flag.String("game", "match3", "the game to start with: match3, link, merge, slide (2048) or drop")
	levelFlag = flag.String("level", "", "a level `file` for that game, in place of those in the folder levels")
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
		w.Option(app.Title("tilekit"), app.Size(screenWidth, screenHeight))
		for next := (level{game: *gameFlag}); next.game != ""; {
			var err error
			if next, err = play(w, next); err != nil {
				log.Fatal(err)
			}
		}
		os.Exit(0)
	}()
	app.Main()
}

// A level is one level of one game. The first level has the index 0.
type level struct {
	game  string
	index int
}

// read returns the name and the content of the level's file.
func (l level) read() (file string, data []byte, err error) {
	file = fmt.Sprintf("levels/%s/%02d.json", l.game, l.index+1)
	switch fromFlag := l.game == *gameFlag && *levelFlag != ""; {
	case fromFlag && l.index > 0:
		err = fs.ErrNotExist
	case fromFlag:
		file = *levelFlag
		data, err = os.ReadFile(file)
	case l == level{game: "drop"}:
		file, data = "dropmerge.Level", dropmerge.Level
	default:
		data, err = levels.ReadFile(file)
	}
	return file, data, err
}

func (l level) exists() bool {
	_, _, err := l.read()
	return err == nil
}

// play deals and shows one level. It returns the level that the player wants next,
// or the zero level when the window is closed.
func play(w *app.Window, l level) (next level, err error) {
	switch l.game {
	case "match3":
		return dealAndRun(w, l, newMatch3)
	case "link":
		return dealAndRun(w, l, newLink)
	case "merge":
		return dealAndRun(w, l, newMerge)
	case "slide":
		return dealAndRun(w, l, newSlide)
	case "drop":
		return dealAndRun(w, l, newDrop)
	}
	return level{}, fmt.Errorf("-game is %q, but must be match3, link, merge, slide or drop", l.game)
}

// seed returns the seed for a deal, given the one in the level file.
func seed(ofLevel uint64) uint64 { return cmp.Or(*seedFlag, ofLevel, rand.Uint64()) }

func dealAndRun[T comparable](w *app.Window, l level, deal func(data []byte) (*screen[T], error)) (level, error) {
	file, data, err := l.read()
	if err != nil {
		return level{}, err
	}
	s, err := deal(data)
	if err != nil {
		return level{}, fmt.Errorf("%s: %w", file, err)
	}
	s.start(l)
	return s.run(w)
}
