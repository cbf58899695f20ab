package terminal

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

// Slide runs the 2048 demo with a command line's arguments, and returns its exit code.
func Slide(c *Console, args []string) int {
	d := &demo{
		name:     "slide",
		notation: directionNotation,
		flags: func(fs *flag.FlagSet, opts *options) {
			fs.Func("target", "the `tile` that wins, or 0 for none (default: the level's own, or 2048)", func(text string) error {
				n, err := strconv.ParseUint(text, 10, 32)
				if err != nil {
					return fmt.Errorf("want a number from 0 to %d", uint32(math.MaxUint32))
				}
				tile := merge.Tile(n)
				opts.target = &tile
				return nil
			})
		},
		deal: dealer[slide.Config]{
			classic: slide.Config{Rules: slide.Rules{Target: 2048}},
			find:    levels.FindSlide,
			adjust: func(cfg *slide.Config, opts options) commonFields {
				cfg.Rules.Target = *cmp.Or(opts.target, &cfg.Rules.Target)
				return commonFields{seed: &cfg.Seed, rows: &cfg.Rules.Rows, cols: &cfg.Rules.Cols}
			},
			start: newSlide,
		}.deal,
		emptyGame:  func() game { return slideGame{new(slide.Game)} },
		levels:     listLevels(levels.Slide),
		botHints:   true,
		alwaysEnds: true,
	}
	return d.run(c, args)
}

// directionNotation is the notation in which a move is a direction. A line can hold
// several moves.
var directionNotation = notation{
	usage: "w, a, s, d",
	about: "slide the tiles",
	howTo: func(game) string {
		return "To move, type up, down, left or right, or w, s, a or d, or press arrow keys.\nThen press Enter. A line can hold several moves."
	},
	read:  func(_ *session, text string) ([]grid.Move, error) { return readDirections(text) },
	write: func(_ boardSize, m grid.Move) string { return direction(m) },
}

// directionKeys lists the ways to type each direction, in lower case. An arrow key
// sends one of two escape codes, depending on the terminal's mode. "down" comes before
// "d" because the first match is taken.
var directionKeys = [...][]string{
	grid.Up:    {"up", "w", "\x1b[a", "\x1boa"},
	grid.Down:  {"down", "s", "\x1b[b", "\x1bob"},
	grid.Left:  {"left", "a", "\x1b[d", "\x1bod"},
	grid.Right: {"right", "d", "\x1b[c", "\x1boc"},
}

// readDirections returns the moves in text, or errNoMove if text holds anything else.
func readDirections(text string) (moves []grid.Move, err error) {
next:
	for text = strings.ToLower(text); text != ""; {
		for dir, keys := range directionKeys {
			for _, key := range keys {
				if rest, ok := strings.CutPrefix(text, key); ok {
					moves, text = append(moves, slide.Move(grid.Dir(dir))), strings.TrimSpace(rest)
					continue next
				}
			}
		}
		return nil, errNoMove
	}
	return moves, nil
}

func direction(m grid.Move) string {
	d, _ := slide.Dir(m)
	return d.String()
}

type slideGame struct{ *slide.Game }

func newSlide(cfg slide.Config) (game, error) {
	g, err := slide.NewGame(cfg)
	return slideGame{g}, err
}

func (g slideGame) redeal(seed uint64) (game, error) {
	cfg := g.Config()
	cfg.Seed = seed
	return newSlide(cfg)
}

func (g slideGame) boardSize() boardSize { return g.State().Board }

func (g slideGame) title() string { return titleLine(g.Config().Title, "slide", g.Config().Seed) }

func (g slideGame) bot() func() (grid.Move, bool) {
	return bindBot(bot.Slide(bot.Lookahead, g.Config().Seed), g.Game)
}

func (slideGame) rules() string {
	return "Slide all the tiles in one direction. Equal tiles that meet are added up."
}

func (g slideGame) goals() []string {
	if target := g.Config().Rules.Target; target != 0 {
		return []string{fmt.Sprint("a tile of ", target)}
	}
	return nil
}

func (g slideGame) draw(p painter) string { return drawSlide(p, g.State().Board, nil) }

// drawSlide draws a blank line and then b. It shows no indexes, because moves do not
// need them. If spawned is not nil, that cell is highlighted.
func drawSlide(p painter, b *merge.Board, spawned *grid.Pos) string {
	width := max(4, len(slices.Max(b.Cells()).String()))
	var out strings.Builder
	for pos, tile := range b.All() {
		text, color := fmt.Sprintf("%*v", width, tile), numberColor(tile)
		gap, cell := " ", p.tile(color, "["+text+"]")
		if pos.Col == 0 {
			gap = "\n"
		}
		if spawned != nil && pos == *spawned {
			cell = p.marked(color, text)
		}
		out.WriteString(gap + cell)
	}
	return out.String() + "\n"
}

// numberColor returns a different colour number for each power of two.
func numberColor(tile merge.Tile) int { return bits.Len32(uint32(tile)) }

func (g slideGame) apply(a tilekit.Action, out *output) error {
	res, err := g.Apply(a)
	if errors.Is(err, slide.ErrBlocked) {
		return playerErrorf("Nothing slides %s.", direction(a.Move))
	}
	if res.Spawn.Tile != merge.Empty {
		out.board = drawSlide(out.painter, g.State().Board, &res.Spawn.Pos)
	}
	if len(res.Merged) > 0 {
		out.say("Merged %s for %d points.", count(len(res.Merged), "pair"), res.Score)
	}
	return err
}
