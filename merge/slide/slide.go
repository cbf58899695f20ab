// Package slide is 2048: every tile slides one way, equal neighbours merge into
// their sum, and a new tile appears.
//
//	g, err := slide.NewGame(slide.Config{Seed: 7})
//	result, err := g.Play(slide.Move(grid.Left))
//	fmt.Println(g.State().Board, g.Score(), g.Status())
//
// A [Game] has score, clock, limits, undo and saves. Its methods are those of
// [puzzle.Game]. [Rules] sets the size, the target and the starting board, and can
// let play go on after the target is made.
//
// A game starts with two tiles or with its layout, and each move adds one tile.
// New tiles are chosen by [merge.Rules.Refill]. A move is a [merge.Slide], and scores
// the sum of the tiles that it makes. A move that would change nothing is refused, so
// it spends no move and adds no tile.
//
// The game is built on the public API of [puzzle] and [merge], so its source is a model
// for a game of your own.
package slide

import (
	"context"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
)

// A Game is a whole game of 2048. Use the zero Game only to call UnmarshalJSON, or as
// the dst of ForkInto.
type Game = puzzle.Game[Rules, State, Result]

// A Config describes a game, and as JSON it is a level file. The zero Config is
// the classic game without a target.
type Config = puzzle.Config[Rules]

// NewGame deals the game that cfg describes, as [puzzle.New] does.
func NewGame(cfg Config) (*Game, error) { return puzzle.New(cfg) }

// ParseConfig reads a level file, as [puzzle.ParseConfig] does.
func ParseConfig(data []byte) (Config, error) { return puzzle.ParseConfig[Rules](data) }

// Verify replays a save of the game that cfg describes, as [puzzle.Verify] does.
func Verify(ctx context.Context, cfg Config, save []byte) (*Game, error) {
	return puzzle.Verify(ctx, cfg, save)
}

// Move returns the move that slides toward d. Its From is (0,0), and its To is the next
// cell toward d, which may be off the board. A move from a cell to its neighbour is
// called a swipe. Only its direction matters, so it may start at any cell of the board.
// Move panics if d is not one of the four directions.
func Move(d grid.Dir) grid.Move { return grid.Move{To: grid.Pos{}.Step(d)} }

// Dir returns the direction of m, and whether m is a swipe at all.
func Dir(m grid.Move) (grid.Dir, bool) { return m.Dir() }
