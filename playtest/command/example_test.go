package command_test

import (
	"io"
	"os"

	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/playtest/command"
)

// kit has one mechanic: it counts the moves that clear six tiles or more.
var kit = match3.Kit{"big-moves": func(match3.Config, []byte) (match3.Mechanic, error) {
	return match3.Mechanic{Rest: func(t *match3.Turn) {
		if t.Result().Cleared >= 6 {
			t.Add("big moves", 1)
		}
	}}, nil
}}

// The command with your own Kit. In your main function, pass os.Args[1:] and
// os.Stderr, and give the result to os.Exit. The level of this example is:
//
//	{
//	  "rows": 6, "cols": 6, "move_limit": 6,
//	  "mechanics": [{"name": "big-moves"}],
//	  "goals": {"counts": [{"name": "big moves", "count": 4}]}
//	}
func ExamplePlaytest() {
	args := []string{"-level", "testdata/big-moves.json", "-bot", "all", "-games", "20"}
	command.Playtest{Kit: kit}.Run(args, os.Stdout, io.Discard)
	// Output:
	// match3 level testdata/big-moves.json, all bots, seed 1, 1.5s a move, games 0 to 19
	//
	//   bot        lost at     score   moves     won  95% confidence
	//   random         64%       648     5.8   20.0%    8.1 to  41.6  ######
	//   greedy         69%       770     4.8   80.0%   58.4 to  91.9  ########################
	//   lookahead      75%       784     4.8   80.0%   58.4 to  91.9  ########################
	//
	// "lost at" is how much of the goals the lost games had done, on average.
}
