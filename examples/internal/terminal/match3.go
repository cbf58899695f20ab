package terminal

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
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
		},
		levels: listLevels(levels.Match3),
	}
	return d.run(c, args)
}

func hammer(s *session, arg string) error {
	m, err := s.cells(arg, 1, 1, "Type one cell index after the command, like hammer 0.")
	if err != nil {
		return err
	}
	return s.act(tilekit.Action{Verb: tilekit.Hammer, Pos: m.From})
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

func (t match3Table) rules() string {
	text := "Each cell is [index:colour]. Swap two neighbours to line up three: type 12 13."
	specials, crates := t.Config().Rules.Specials, false
	for _, tile := range t.Board().Cells() {
		specials = specials || tile.Movable() && tile.Kind() != match3.KindPlain
		crates = crates || tile.Kind() == match3.KindCrate
	}
	if specials {
		text += "\n3- clears its row, 3| its column, 3* the cells around it, and @ a colour."
	}
	if crates {
		text += "\nc2 is a crate of two layers: match beside it."
	}
	if len(t.Config().Jelly) > 0 {
		text += "\nA cell in {braces} has jelly: clear a tile there."
	}
	return text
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
	return list
}

func (t match3Table) draw(p painter) string {
	jelly := t.Jelly()
	return drawCells(p, t.Board(), func(pos grid.Pos, tile match3.Tile) face {
		switch {
		case isHinted(t, pos):
			return match3Face(tile, marked)
		case jelly.At(pos):
			return match3Face(tile, "{}")
		}
		return match3Face(tile, plain)
	})
}

func match3Face(tile match3.Tile, brackets string) face {
	if tile == match3.Hole {
		return face{}
	}
	return face{tile.String(), tile.Color(), brackets}
}

func (t match3Table) apply(a tilekit.Action, v *view) error {
	b := t.Board()
	res, err := t.Apply(a)
	from, to := b.Index(a.Move.From), b.Index(a.Move.To)
	switch {
	case errors.Is(err, match3.ErrNotAdjacent):
		return refusal("Cells %d and %d are not neighbours.", from, to)
	case errors.Is(err, match3.ErrNoTile) && a.Verb == tilekit.Hammer:
		return refusal("Cell %d holds nothing to break.", b.Index(a.Pos))
	case errors.Is(err, match3.ErrNoTile):
		return refusal("Cells %d and %d are not both tiles that can move.", from, to)
	case errors.Is(err, match3.ErrNoMatch):
		return refusal("Swapping %d and %d does not line up three.", from, to)
	case errors.Is(err, match3.ErrNoMove):
		return refusal("No shuffle of these tiles has a move and no run.")
	case err != nil:
		return err
	}

	if res.Move != (grid.Move{}) {
		b.Swap(res.Move.From, res.Move.To)
	}
	for _, step := range res.Steps {
		playStep(b, step, v)
	}
	switch {
	case len(res.Recolored) > 0:
		v.say("No move was left and no shuffle helped, so the tiles were recoloured.")
	case len(res.Shuffled) > 0:
		v.shuffled(len(res.Steps) > 0)
	}
	return nil
}

// playStep shows one round of a cascade, and brings b to where the round ends. A
// client with sprites goes through a Step in the same way.
func playStep(b *match3.Board, step match3.Step, v *view) {
	put := func(list []match3.Spawn) {
		for _, s := range list {
			b.Set(s.Pos, s.Tile)
		}
	}
	put(step.Transformed)
	if step.Round > 0 {
		showRound(b, step, v)
	}
	for _, hit := range step.Cleared {
		b.Set(hit.Pos, match3.Empty)
	}
	put(step.Cracked)
	put(step.Created)
	falls := make([]grid.Move, len(step.Moved))
	for i, drop := range step.Moved {
		falls[i] = grid.Move{From: drop.From, To: drop.To}
	}
	b.Relocate(falls)
	put(step.Spawned)
}

func showRound(b *match3.Board, step match3.Step, v *view) {
	hit := map[grid.Pos]bool{}
	for _, h := range step.Cleared {
		hit[h.Pos] = true
	}
	for _, crate := range step.Cracked {
		hit[crate.Pos] = true
	}
	var deeds []string
	if n := len(step.Cleared); n > 0 {
		deeds = append(deeds, fmt.Sprintf("clears %s for %d points", count(n, "tile"), step.Score))
	}
	if n := len(step.Cracked); n > 0 {
		deeds = append(deeds, "cracks "+count(n, "crate"))
	}
	for _, s := range step.Created {
		deeds = append(deeds, "makes "+s.Tile.String())
	}
	v.say("Round %d %s.", step.Round, strings.Join(deeds, ", "))
	v.picture(fmt.Sprint("\nRound ", step.Round) + drawCells(v.painter, b, func(pos grid.Pos, tile match3.Tile) face {
		if hit[pos] {
			return match3Face(tile, marked)
		}
		f := match3Face(tile, bare)
		f.color = 0 // so that what clears stands out
		return f
	}))
}
