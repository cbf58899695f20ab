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
		notation: pairs,
		flags: func(fs *flag.FlagSet, u *setup) {
			boardFlags(fs, u)
			fs.BoolVar(&u.unlock, "unlock", false, "open every level, for good")
		},
		deal:  r.deal,
		blank: func() table { return mergeTable{Game: new(merge.Game)} },
		commands: []command{
			{name: "next", about: "play the next level", run: next},
			{name: "unlock", about: "open every level", run: func(s *session, _ string) error {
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

// deal deals what u asks for. If that is nothing in particular, it lists the
// levels and deals the first that is still to be won.
func (r *records) deal(s *session, u setup) (table, error) {
	if u.unlock {
		r.unlock(s)
	}
	if u.level == "" && u.board == "" && u.rows == 0 && u.cols == 0 && !u.auto {
		p := r.progress(s)
		u.level = strconv.Itoa(firstToWin(p))
		s.picture(levelTable(p) + "\n")
	}
	_, notNumber := strconv.Atoi(u.level)
	d := dealer[merge.Config]{find: levels.FindMerge, parse: merge.ParseConfig, warnings: merge.Config.Warnings}
	d.adjust = func(cfg *merge.Config, _ setup) common {
		return common{&cfg.Seed, &cfg.Rows, &cfg.Cols, &cfg.Layout, &cfg.Legend}
	}
	d.start = func(cfg merge.Config) (table, error) {
		t, err := newMerge(cfg, u.level != "" && notNumber != nil)
		if err != nil || u.auto {
			return t, err
		}
		if n := t.level(); n > 0 && !r.progress(s).Unlocked(n) {
			err = refusal("Level %d is locked. Win level %d, type unlock, or start with -unlock.", n, n-1)
		}
		return t, err
	}
	return d.deal(s, u)
}

// nextLevel returns the level that follows a win, or 0.
func nextLevel(t table) int {
	if n := t.(mergeTable).level(); n > 0 && n < merge.Levels && t.Status() == tilekit.Won {
		return n + 1
	}
	return 0
}

func next(s *session, _ string) error {
	n := s.table.(mergeTable).level()
	if n == 0 || n == merge.Levels {
		return refusal("No level follows this one. Type levels to see them all.")
	}
	return s.level(strconv.Itoa(n + 1))
}

type mergeTable struct {
	*merge.Game
	fromFile bool
}

func newMerge(cfg merge.Config, fromFile bool) (mergeTable, error) {
	g, err := merge.NewGame(cfg)
	return mergeTable{g, fromFile}, err
}

// level returns the number of the standard level that t is, or 0 if t differs
// from it in more than the seed.
func (t mergeTable) level() int {
	cfg := t.Config()
	standard, err := merge.NewGame(merge.Config{Level: cfg.Level, Seed: cfg.Seed})
	if t.fromFile || err != nil || !reflect.DeepEqual(cfg, standard.Config()) {
		return 0
	}
	return cfg.Level
}

func (t mergeTable) redeal(seed uint64) (table, error) {
	cfg := t.Config()
	cfg.Seed = seed
	return newMerge(cfg, t.fromFile)
}

func (t mergeTable) shape() shape { return t.Board() }

func (t mergeTable) title() string {
	if n := t.level(); n > 0 {
		return fmt.Sprintf("merge, level %d (%s), seed %d", n, merge.Tier(n), t.Config().Seed)
	}
	return titled(t.Config().Title, "merge, custom level (no records)", t.Config().Seed)
}

func (t mergeTable) bot() func() (grid.Move, bool) {
	return bind(bot.Merge(bot.Greedy, t.Config().Seed), t.Game)
}

func (t mergeTable) validMove() (grid.Move, bool) { return t.Config().Rules.Hint(t.Board()) }

func (t mergeTable) rules() string {
	cfg, where := t.Config(), "anywhere"
	if cfg.Rules.Adjacent {
		where = "beside it"
	}
	text := fmt.Sprintf("Each cell is [index:number]. Add a number to an equal number %s.", where)
	if cfg.ChainBonus > 0 {
		text += fmt.Sprintf("\nUsing the tile that you have just made earns %d more.", cfg.ChainBonus)
	}
	return text
}

func (t mergeTable) goals() []string {
	return []string{count(t.Config().Target-t.Score(), "point")}
}

func (t mergeTable) draw(p painter) string {
	return drawCells(p, t.Board(), func(pos grid.Pos, tile merge.Tile) face {
		f := face{text: tile.String(), color: doublings(tile), brackets: plain}
		if isHinted(t, pos) {
			f.brackets = marked
		}
		return f
	})
}

func (t mergeTable) apply(a tilekit.Action, v *view) error {
	b := t.Board()
	res, err := t.Apply(a)
	from, to := b.Index(a.Move.From), b.Index(a.Move.To)
	switch {
	case errors.Is(err, merge.ErrMismatch):
		return refusal("Cells %d and %d are not two tiles with the same number.", from, to)
	case errors.Is(err, merge.ErrNotAdjacent):
		return refusal("Cells %d and %d are not neighbours.", from, to)
	case errors.Is(err, merge.ErrOverflow):
		return refusal("Cells %d and %d are too large to combine.", from, to)
	case err == nil && res.Tile != 0:
		v.say("Made %v in cell %d for %d points. Cell %d has a new %v.",
			res.Tile, b.Index(res.Move.To), res.Score, b.Index(res.Spawn.Pos), res.Spawn.Tile)
	}
	return err
}
