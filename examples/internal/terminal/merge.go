package terminal

import (
	"errors"
	"flag"
	"fmt"
	"reflect"
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
)

// Merge runs the merge demo with a command line's arguments, and returns its exit code.
func Merge(c *Console, args []string) int {
	r := new(records)
	d := &demo{
		name:     "merge",
		notation: pairNotation,
		flags: func(fs *flag.FlagSet, opts *options) {
			boardFlags(fs, opts)
			fs.BoolVar(&opts.unlock, "unlock", false, "unlock every level permanently")
		},
		deal:      r.deal,
		emptyGame: func() game { return mergeGame{Game: new(merge.Game)} },
		commands: []command{
			{name: "next", about: "play the next level", run: next},
			{name: "unlock", about: "unlock every level", run: func(s *session, _ string) error {
				r.unlock(s)
				r.list(s)
				return nil
			}},
		},
		levels: r.list,
		won:    r.won,
		next:   nextLevel,
	}
	return d.run(c, args)
}

// deal starts the game that opts asks for. If opts names no level, board or size, deal
// lists the levels and starts the first one that has not been won.
func (r *records) deal(s *session, opts options) (game, error) {
	if opts.unlock {
		r.unlock(s)
	}
	if opts.level == "" && opts.board == "" && opts.rows == 0 && opts.cols == 0 && !opts.auto {
		p := r.progress(s)
		opts.level = strconv.Itoa(firstToWin(p))
		s.picture(levelTable(p) + "\n")
	}
	_, notNumber := strconv.Atoi(opts.level)
	d := dealer[merge.Config]{find: levels.FindMerge, parse: merge.ParseConfig, warnings: merge.Config.Warnings}
	d.adjust = func(cfg *merge.Config, _ options) commonFields {
		return commonFields{&cfg.Seed, &cfg.Rows, &cfg.Cols, &cfg.Layout, &cfg.Legend}
	}
	d.start = func(cfg merge.Config) (game, error) {
		g, err := newMerge(cfg, opts.level != "" && notNumber != nil)
		if err != nil || opts.auto {
			return g, err
		}
		if n := g.level(); n > 0 && !r.progress(s).Unlocked(n) {
			err = playerErrorf("Level %d is locked. Win level %d, type unlock, or start with -unlock.", n, n-1)
		}
		return g, err
	}
	return d.deal(s, opts)
}

// nextLevel returns the number of the next level if g is won, and otherwise 0.
func nextLevel(g game) int {
	if n := g.(mergeGame).level(); n > 0 && n < merge.Levels && g.Status() == tilekit.Won {
		return n + 1
	}
	return 0
}

func next(s *session, _ string) error {
	n := s.game.(mergeGame).level()
	if n == 0 || n == merge.Levels {
		return playerErrorf("No level follows this one. Type levels to see them all.")
	}
	return s.level(strconv.Itoa(n + 1))
}

type mergeGame struct {
	*merge.Game
	fromFile bool
}

func newMerge(cfg merge.Config, fromFile bool) (mergeGame, error) {
	g, err := merge.NewGame(cfg)
	return mergeGame{g, fromFile}, err
}

// level returns the number of the standard level that g plays. It returns 0 if g comes
// from a level file, or differs from the standard level in more than the seed.
func (g mergeGame) level() int {
	cfg := g.Config()
	standard, err := merge.NewGame(merge.Config{Level: cfg.Level, Seed: cfg.Seed})
	if g.fromFile || err != nil || !reflect.DeepEqual(cfg, standard.Config()) {
		return 0
	}
	return cfg.Level
}

func (g mergeGame) redeal(seed uint64) (game, error) {
	cfg := g.Config()
	cfg.Seed = seed
	return newMerge(cfg, g.fromFile)
}

func (g mergeGame) boardSize() boardSize { return g.Board() }

func (g mergeGame) title() string {
	if n := g.level(); n > 0 {
		return fmt.Sprintf("merge, level %d (%s), seed %d", n, merge.Tier(n), g.Config().Seed)
	}
	return titleLine(g.Config().Title, "merge, custom level (no records)", g.Config().Seed)
}

func (g mergeGame) bot() func() (grid.Move, bool) {
	return bindBot(bot.Merge(bot.Greedy, g.Config().Seed), g.Game)
}

func (g mergeGame) validMove() (grid.Move, bool) { return g.Config().Rules.Hint(g.Board()) }

func (g mergeGame) rules() string {
	cfg, where := g.Config(), "anywhere"
	if cfg.Rules.Adjacent {
		where = "beside it"
	}
	text := fmt.Sprintf("Each cell is [index:number]. Add a number to an equal number %s.", where)
	if cfg.ChainBonus > 0 {
		text += fmt.Sprintf("\nUsing the tile that you have just made earns %d more points.", cfg.ChainBonus)
	}
	return text
}

func (g mergeGame) commonKeys() commonKeys {
	cfg := g.Config()
	return commonKeys{stars: cfg.Stars, timePerMove: cfg.TimePerMove}
}

func (g mergeGame) draw(p painter) string {
	return drawCells(p, g.Board(), func(pos grid.Pos, tile merge.Tile) cellStyle {
		f := cellStyle{text: tile.String(), color: numberColor(tile), brackets: plainBrackets}
		if isHinted(g, pos) {
			f.brackets = markedBrackets
		}
		return f
	})
}

func (g mergeGame) apply(a tilekit.Action, out *output) error {
	b := g.Board()
	res, err := g.Apply(a)
	from, to := b.Index(a.Move.From), b.Index(a.Move.To)
	switch {
	case errors.Is(err, merge.ErrMismatch):
		return playerErrorf("Cells %d and %d are not two tiles with the same number.", from, to)
	case errors.Is(err, merge.ErrNotAdjacent):
		return playerErrorf("Cells %d and %d are not neighbours.", from, to)
	case errors.Is(err, merge.ErrOverflow):
		return playerErrorf("Cells %d and %d are too large to combine.", from, to)
	case err == nil && res.Tile != 0:
		out.say("Made %v in cell %d for %d points. Cell %d has a new %v.",
			res.Tile, b.Index(res.Move.To), res.Score, b.Index(res.Spawn.Pos), res.Spawn.Tile)
	}
	return err
}
