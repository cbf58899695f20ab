package terminal

import (
	"cmp"
	"errors"
	"flag"
	"slices"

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
		notation: pairNotation,
		flags: func(fs *flag.FlagSet, opts *options) {
			boardFlags(fs, opts)
			fs.BoolFunc("specials", "let long matches create stripes, bombs and rainbows", optionalBool(&opts.specials))
		},
		deal: dealer[match3.Config]{
			find: levels.FindMatch3, parse: match3.ParseConfig, warnings: match3.Config.Warnings, start: newMatch3,
			adjust: func(cfg *match3.Config, opts options) commonFields {
				cfg.Rules.Specials = *cmp.Or(opts.specials, &cfg.Rules.Specials)
				return commonFields{&cfg.Seed, &cfg.Rows, &cfg.Cols, &cfg.Layout, &cfg.Legend}
			},
		}.deal,
		emptyGame: func() game { return match3Game{new(match3.Game)} },
		commands: []command{
			shuffleCommand,
			{"hammer", "CELL", "break one cell", hammer, func(g game) bool { return g.Left().Hammers > 0 }},
			{"tap", "CELL", "fire a special", tap, func(g game) bool { cfg := g.(match3Game).Config(); return cfg.Taps || cfg.PowerUps }},
			useCommand,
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

type match3Game struct{ *match3.Game }

func newMatch3(cfg match3.Config) (game, error) {
	g, err := match3.NewGame(cfg)
	return match3Game{g}, err
}

func (g match3Game) redeal(seed uint64) (game, error) {
	cfg := g.Config()
	cfg.Seed = seed
	return newMatch3(cfg)
}

func (g match3Game) boardSize() boardSize { return g.Board() }

func (g match3Game) title() string { return titleLine(g.Config().Title, "match3", g.Config().Seed) }

func (g match3Game) bot() func() (grid.Move, bool) {
	return bindBot(bot.Match3(bot.Lookahead, g.Config().Seed), g.Game)
}

func (g match3Game) validMove() (grid.Move, bool) {
	for _, m := range g.AppendMoves(nil) {
		if m.From != m.To {
			return m, true
		}
	}
	return grid.Move{}, false
}

func (g match3Game) commonKeys() commonKeys {
	cfg := g.Config()
	return commonKeys{stars: cfg.Stars, boosters: cfg.Boosters, timePerMove: cfg.TimePerMove}
}

func (match3Game) tileName(number string) string { return "colour " + number }

func (g match3Game) apply(a tilekit.Action, out *output) error {
	cells := g.Cells()
	res, err := g.Apply(a)
	if err != nil {
		return g.explainError(a, err)
	}
	g.describeResult(cells, res, out)
	switch {
	case len(res.Recolored) > 0:
		out.say("No move was left and no shuffle helped, so the tiles were recoloured.")
	case len(res.Shuffled) > 0:
		out.shuffled(len(res.Steps) > 0)
	}
	return nil
}

// explainError rewords for the player the error with which the rules refused a.
func (g match3Game) explainError(a tilekit.Action, err error) error {
	b := g.boardSize()
	from, to := b.Index(a.Move.From), b.Index(a.Move.To)
	is := func(reasons ...error) bool {
		return slices.ContainsFunc(reasons, func(reason error) bool { return errors.Is(err, reason) })
	}
	switch tap := a.Verb == tilekit.Play && from == to; {
	case is(match3.ErrLocked) && g.Cell(a.Move.From).Lock > 0:
		return playerErrorf("Cell %d is locked.", from)
	case is(match3.ErrLocked):
		return playerErrorf("Cell %d is locked.", to)
	case tap && is(match3.ErrNotAdjacent):
		return playerErrorf("This level has no taps. A move is two different cells.")
	case tap && is(match3.ErrNoTile, match3.ErrNoMatch):
		return playerErrorf("Cell %d holds no special to fire.", from)
	case is(match3.ErrNotAdjacent):
		return playerErrorf("Cells %d and %d are not neighbours.", from, to)
	case is(match3.ErrNoTile) && a.Verb == tilekit.Hammer:
		return playerErrorf("Cell %d holds nothing to break.", b.Index(a.Pos))
	case is(match3.ErrNoTile):
		return playerErrorf("Cells %d and %d are not both tiles that can move.", from, to)
	case is(match3.ErrNoMatch):
		return playerErrorf("Swapping %d and %d does not line up three.", from, to)
	case is(match3.ErrNoMove):
		return playerErrorf("No shuffle of these tiles has a valid move and no line of three.")
	}
	return err
}
