package terminal

import (
	"io"
	"slices"
	"strconv"
	"strings"
)

const menuText = `tilekit demos

  0  web      all the games in your browser, with a mouse and animation

In this terminal:
  1  match3   swap neighbours to line up three of a colour
  2  link     join equal tiles by a path with at most two turns
  3  merge    add up equal numbers, in twenty timed levels
  4  slide    2048: slide and merge the tiles until one of them is 2048

Small programs to copy:  examples/tiny
To rate a level:         go run ./examples/playtest

`

const menuHelp = "Type 0 to 4 or a name, with flags if you like (link -shift down), or q to quit.\n"

// A Program runs on a console with a command line's arguments, and returns an exit code.
type Program func(c *Console, args []string) int

// Menu returns a program that asks which demo to run, and runs that demo with the
// program's arguments. It does not ask if the first argument names a demo.
//
// web runs the browser demo. It is a parameter so that the other demos can be built
// without the web server.
func Menu(web func(args []string, stdout, stderr io.Writer) int) Program {
	browser := func(c *Console, args []string) int { return web(args, c.Out, c.Err) }
	return func(c *Console, args []string) int {
		if run := findProgram(args, browser, Link); run != nil {
			return run(c, args[1:])
		}
		c.printf(menuText)
		if len(args) > 0 && slices.Contains([]string{"-h", "-help", "--help"}, args[0]) {
			c.printf("For a game's flags: go run ./examples/link -h\n")
			return c.exit("examples", nil)
		}
		for {
			c.printf(menuHelp + prompt)
			l := <-c.input()
			if !c.finishLine(l) {
				return c.exit("examples", l.err)
			}
			if isQuit(l.text) {
				return c.exit("examples", nil)
			}
			words := strings.Fields(l.text)
			if run := findProgram(words, browser, linkFromMenu); run != nil {
				// After a mistake in the flags, ask a person again. Do not ask a
				// script, because its next lines are commands for the game.
				if code := run(c, slices.Concat(args, words[1:])); code == 0 || !c.Typed || c.writeErr != nil {
					return code
				}
			}
		}
	}
}

// findProgram returns the demo whose name or number is the first word, or nil.
func findProgram(words []string, web, link Program) Program {
	for number, entry := range []struct {
		name string
		run  Program
	}{{"web", web}, {"match3", Match3}, {"link", link}, {"merge", Merge}, {"slide", Slide}} {
		if len(words) > 0 && (words[0] == strconv.Itoa(number) || strings.EqualFold(words[0], entry.name)) {
			return entry.run
		}
	}
	return nil
}
