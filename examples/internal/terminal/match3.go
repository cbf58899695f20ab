package terminal

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// Match3 runs the match3 demo with a command line's arguments, and returns its exit code.
func Match3(c *Console, args []string) int {
	d := &demo{
		name:     "match3",
		notation: pairs,
		flags: func(fs *flag.FlagSet, u *setup) {
			boardFlags(fs, u)
			fs.BoolFunc("specials", "let long matches create stripes, bombs and rainbows", func(text string) error {
				on, err := strconv.ParseBool(text)
				u.specials = &on
				return err
			})
		},
		deal: dealer[match3.Config]{
			find: levels.FindMatch3, parse: match3.ParseConfig, warnings: match3.Config.Warnings, start: newMatch3,
			adjust: func(cfg *match3.Config, u setup) common {
				cfg.Rules.Specials = *cmp.Or(u.specials, &cfg.Rules.Specials)
				return common{&cfg.Seed, &cfg.Rows, &cfg.Cols, &cfg.Layout, &cfg.Legend}
			},
		}.deal,
		blank: func() table { return match3Table{new(match3.Game)} },
		commands: []command{
			shuffleCommand,
			{"hammer", "CELL", "break one cell", hammer, func(t table) bool { return t.Left().Hammers > 0 }},
			{"tap", "CELL", "fire a special", tap, func(t table) bool { return t.(match3Table).Config().Taps }},
			{"use", "NAME CELLS", "use a booster", use, func(t table) bool { return len(t.(match3Table).boosters()) > 0 }},
		},
		levels: listLevels(levels.Match3),
	}
	return d.run(c, args)
}

func hammer(s *session, arg string) error {
	m, err := s.cells(arg, 1, 1, "Type hammer and one cell index.")
	if err != nil {
		return err
	}
	return s.act(tilekit.Action{Verb: tilekit.Hammer, Pos: m.From})
}

func tap(s *session, arg string) error {
	m, err := s.cells(arg, 1, 1, "Type tap and one cell index.")
	if err != nil {
		return err
	}
	return s.act(tilekit.Action{Verb: tilekit.Play, Move: m})
}

func use(s *session, arg string) error {
	names := s.table.(match3Table).boosters()
	if len(names) == 0 {
		return refusal("No boosters are left.")
	}
	advice := fmt.Sprintf("Type use, a booster (%s), and one or two cell indexes.", strings.Join(names, ", "))
	name, rest := firstWord(arg)
	if name = strings.ToLower(name); !slices.Contains(names, name) {
		return refused(advice)
	}
	m, err := s.cells(rest, 1, 2, advice)
	if err != nil {
		return err
	}
	return s.act(tilekit.Action{Verb: tilekit.Use, Name: name, Move: m})
}

type match3Table struct{ *match3.Game }

func newMatch3(cfg match3.Config) (table, error) {
	g, err := match3.NewGame(cfg)
	return match3Table{g}, err
}

func (t match3Table) redeal(seed uint64) (table, error) {
	cfg := t.Config()
	cfg.Seed = seed
	return newMatch3(cfg)
}

func (t match3Table) shape() shape { return t.Board() }

func (t match3Table) title() string { return titled(t.Config().Title, "match3", t.Config().Seed) }

func (t match3Table) bot() func() (grid.Move, bool) {
	return bind(bot.Match3(bot.Lookahead, t.Config().Seed), t.Game)
}

func (t match3Table) validMove() (grid.Move, bool) {
	for _, m := range t.AppendMoves(nil) {
		if m.From != m.To {
			return m, true
		}
	}
	return grid.Move{}, false
}

func (t match3Table) goals() []string {
	var list []string
	add := func(n int64, text string) {
		if n > 0 {
			list = append(list, text)
		}
	}
	g := t.Goals()
	add(g.Score, count(g.Score, "point"))
	for _, q := range g.Tiles {
		add(int64(q.Count), fmt.Sprintf("%d of colour %d", q.Count, q.Color))
	}
	add(int64(g.Crates), count(g.Crates, "crate"))
	add(int64(g.Jelly), fmt.Sprint(g.Jelly, " jelly"))
	for _, tally := range g.Counts {
		add(int64(tally.Count), fmt.Sprint(tally.Count, " ", tally.Name))
	}
	return list
}

// boosters returns the names of the level's boosters that are left.
func (t match3Table) boosters() []string {
	names := slices.Sorted(maps.Keys(t.Config().Boosters))
	return slices.DeleteFunc(names, func(name string) bool { return t.BoosterLeft(name) <= 0 })
}

func (t match3Table) stock() (list []string) {
	for _, name := range t.boosters() {
		if left := t.BoosterLeft(name); left != tilekit.Unlimited {
			list = append(list, count(left.Count(), name+" booster"))
		}
	}
	return list
}

func (t match3Table) rescues() (commands []string) {
	if t.Status() != tilekit.Stuck || t.Left().Moves <= 0 {
		return nil
	}
	if t.Left().Hammers > 0 {
		commands = append(commands, "hammer")
	}
	if len(t.boosters()) > 0 {
		commands = append(commands, "use")
	}
	return commands
}

func (t match3Table) rating() string {
	scores, earned := t.Config().Stars, t.Stars()
	if len(scores) == 0 {
		return ""
	}
	text := fmt.Sprintf("Stars %d of %d", earned, len(scores))
	if earned < len(scores) && t.Status() == tilekit.Playing {
		text += fmt.Sprint(", the next at ", scores[earned])
	}
	return text
}

func (t match3Table) apply(a tilekit.Action, v *view) error {
	cells := t.Cells()
	res, err := t.Apply(a)
	if err != nil {
		return t.refuse(a, err)
	}
	t.narrate(cells, res, v)
	switch {
	case len(res.Recolored) > 0:
		v.say("No move was left and no shuffle helped, so the tiles were recoloured.")
	case len(res.Shuffled) > 0:
		v.shuffled(len(res.Steps) > 0)
	}
	return nil
}

// refuse puts the rules' reason for refusing a into the player's terms.
func (t match3Table) refuse(a tilekit.Action, err error) error {
	b := t.shape()
	from, to := b.Index(a.Move.From), b.Index(a.Move.To)
	is := func(reasons ...error) bool {
		return slices.ContainsFunc(reasons, func(reason error) bool { return errors.Is(err, reason) })
	}
	switch tap := a.Verb == tilekit.Play && from == to; {
	case is(match3.ErrLocked) && t.Cell(a.Move.From).Lock > 0:
		return refusal("Cell %d is locked.", from)
	case is(match3.ErrLocked):
		return refusal("Cell %d is locked.", to)
	case tap && is(match3.ErrNotAdjacent):
		return refusal("This level has no taps. A move is two different cells.")
	case tap && is(match3.ErrNoTile, match3.ErrNoMatch):
		return refusal("Cell %d holds no special to fire.", from)
	case is(match3.ErrNotAdjacent):
		return refusal("Cells %d and %d are not neighbours.", from, to)
	case is(match3.ErrNoTile) && a.Verb == tilekit.Hammer:
		return refusal("Cell %d holds nothing to break.", b.Index(a.Pos))
	case is(match3.ErrNoTile):
		return refusal("Cells %d and %d are not both tiles that can move.", from, to)
	case is(match3.ErrNoMatch):
		return refusal("Swapping %d and %d does not line up three.", from, to)
	case is(match3.ErrNoMove):
		return refusal("No shuffle of these tiles has a move and no run.")
	}
	return err
}
