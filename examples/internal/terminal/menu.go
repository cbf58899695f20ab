package terminal

import (
	"slices"
	"strconv"
	"strings"
)

const menuText = `tilekit demos

  1  match3   swap neighbours to line up three of a colour
  2  link     join pairs with at most two turns, against the clock
  3  merge    combine equal numbers, in twenty time trials
  4  slide    2048: slide the tiles together until they add up to it

In a browser:       go run ./examples/web
To rate a level:    go run ./examples/playtest

`

const menuHelp = "Type 1 to 4 or a name, with flags if you like (link -shift down), or q to quit.\n"

// Menu asks which demo to run, runs it with args, and returns its exit code. It
// does not ask if the first of args names one.
func Menu(c *Console, args []string) int {
	if run := chosen(args); run != nil {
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
		if !c.accept(l) {
			return c.exit("examples", l.err)
		}
		if isQuit(l.text) {
			return c.exit("examples", nil)
		}
		words := strings.Fields(l.text)
		if run := chosen(words); run != nil {
			// Only a typist can mend a mistake in the flags. A script's next
			// lines are meant for the game.
			if code := run(c, slices.Concat(args, words[1:])); code == 0 || !c.Typed || c.writeErr != nil {
				return code
			}
		}
	}
}

// chosen returns the demo that the first of words names, or nil.
func chosen(words []string) func(*Console, []string) int {
	for i, entry := range []struct {
		name string
		run  func(*Console, []string) int
	}{{"match3", Match3}, {"link", Link}, {"merge", Merge}, {"slide", Slide}} {
		if len(words) > 0 && (words[0] == strconv.Itoa(i+1) || strings.EqualFold(words[0], entry.name)) {
			return entry.run
		}
	}
	return nil
}
