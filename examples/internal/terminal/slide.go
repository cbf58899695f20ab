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
			fs.BoolFunc("play-out", "continue the game after the target is made", optionalBool(&opts.playOut))
		},
		deal: dealer[slide.Config]{
			classic: slide.Config{Rules: slide.Rules{Target: 2048}},
			find:    levels.FindSlide,
			adjust: func(cfg *slide.Config, opts options) commonFields {
				cfg.Rules.Target = *cmp.Or(opts.target, &cfg.Rules.Target)
				cfg.Rules.PlayOut = *cmp.Or(opts.playOut, &cfg.Rules.PlayOut)
				return commonFields{seed: &cfg.Seed, rows: &cfg.Rules.Rows, cols: &cfg.Rules.Cols}
			},
			start:    newSlide,
			warnings: slide.Warnings,
		}.deal,
		emptyGame: func() game { return slideGame{new(slide.Game)} },
		levels:    listLevels(levels.Slide),
		commands: []command{useCommand, {
			name: "keep-going", about: "play on after a win", run: keepGoing,
			offered: func(g game) bool { return g.(slideGame).endsAtTarget() },
		}},
		botHints:   true,
		alwaysEnds: true,
	}
	return d.run(c, args)
}

// keepGoing continues a game that ended when its target was made. The rules of a game
// cannot change, so keepGoing repeats the game's actions in a new one that has PlayOut.
// The seed is the same, and therefore so are the tiles.
func keepGoing(s *session, _ string) error {
	old := s.game.(slideGame)
	if len(old.resumeCommands()) == 0 {
		return playerErrorf("keep-going is for a game that has ended by making its target tile.")
	}
	cfg := old.Config()
	cfg.Rules.PlayOut = true
	g, err := slide.NewGame(cfg)
	for _, a := range old.Actions() {
		if err == nil {
			_, err = g.Apply(a)
		}
	}
	// A very long game does not keep all its actions, and a save may have been edited.
	if err != nil || g.Score() != old.Score() || !grid.Equal(g.Peek().Board, old.Peek().Board) {
		return playerErrorf("This game cannot continue, because its recorded moves do not lead to its board.")
	}
	s.game, s.changed = slideGame{g}, true
	return nil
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

func (g slideGame) rules() string {
	text := "Slide all the tiles in one direction. Equal tiles that meet are added up."
	if rules := g.Config().Rules; rules.PlayOut && rules.Target != 0 {
		text += fmt.Sprintf("\nA tile of %v wins, and the game then continues for a higher score.", rules.Target)
	}
	if g.BoosterLeft("hammer") > 0 {
		text += "\nTo remove a tile, type use hammer and its index."
	}
	if g.BoosterLeft("swap") > 0 {
		text += "\nTo exchange two tiles, type use swap and their indexes."
	}
	return text
}

func (g slideGame) commonKeys() commonKeys {
	cfg := g.Config()
	return commonKeys{stars: cfg.Stars, boosters: cfg.Boosters, timePerMove: cfg.TimePerMove}
}

// endsAtTarget reports whether making the target tile ends the game.
func (g slideGame) endsAtTarget() bool {
	rules := g.Config().Rules
	return rules.Target != 0 && !rules.PlayOut
}

func (g slideGame) resumeCommands() []string {
	if g.Status() == tilekit.Won && g.endsAtTarget() {
		return []string{"keep-going"}
	}
	return nil
}

func (g slideGame) draw(p painter) string { return g.drawBoard(p, nil) }

// drawBoard draws a blank line and then the board. It shows indexes only while a booster is
// left, because moves do not need them. If spawned is not nil, that cell is highlighted.
func (g slideGame) drawBoard(p painter, spawned *grid.Pos) string {
	b, showIndexes := g.Peek().Board, len(boosters(g)) > 0
	width := max(4, len(slices.Max(b.Cells()).String()))
	var out strings.Builder
	for pos, tile := range b.All() {
		text, color := fmt.Sprintf("%*v", width, tile), numberColor(tile)
		if showIndexes {
			text = fmt.Sprintf("%*d:%s", len(strconv.Itoa(len(b.Cells())-1)), b.Index(pos), text)
		}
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
	switch {
	case errors.Is(err, slide.ErrBlocked):
		return playerErrorf("Nothing slides %s.", direction(a.Move))
	case errors.Is(err, slide.ErrBooster) && a.Name == "hammer":
		return playerErrorf("The hammer takes one tile, but not the only tile or the target tile.")
	case errors.Is(err, slide.ErrBooster):
		return playerErrorf("The swap takes two tiles with different numbers.")
	}
	if res.Spawn.Tile != merge.Empty {
		out.board = g.drawBoard(out.painter, &res.Spawn.Pos)
	}
	if len(res.Merged) > 0 {
		out.say("Merged %s for %d points.", count(len(res.Merged), "pair"), res.Score)
	}
	if res.Reached && g.Status() == tilekit.Playing {
		out.say("You made %v, so this game is won. Keep going for a higher score.", g.Config().Rules.Target)
	}
	return err
}
