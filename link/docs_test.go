package link_test

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/playtest"
)

func page(t *testing.T, name string) string {
	text, err := os.ReadFile("../docs/" + name)
	tiletest.OK(t, err)
	return string(text)
}

func TestEveryKeyIsDocumented(t *testing.T) {
	text := page(t, "link.md") + page(t, "formats.md")
	for _, config := range []reflect.Type{reflect.TypeFor[link.Config](), reflect.TypeFor[link.Rules](), reflect.TypeFor[link.NewPairs]()} {
		for _, f := range reflect.VisibleFields(config) {
			key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
			tiletest.Equal(t, "has the key "+key, true, strings.Contains(text, "`"+key+"`"))
		}
	}
}

func TestRecipes(t *testing.T) {
	// Each function gets a new game, and reports whether the recipe does what its title says.
	checks := map[string]func(g *link.Game) bool{
		"A collect goal": func(g *link.Game) bool {
			return followHints(t, g, func() {}) == tilekit.Won && g.MovesPlayed() < 30
		},
		"Time bombs": func(g *link.Game) bool {
			idle := g.Clone()
			idle.Advance(time.Hour)
			return idle.Status() == tilekit.Lost && idle.Elapsed() == 30*time.Second && followHints(t, g, func() {}) == tilekit.Won
		},
		"Waves of new pairs": func(g *link.Game) bool {
			return followHints(t, g, func() {}) == tilekit.Won && g.MovesPlayed() == 24+2*int(g.Elapsed()/(10*time.Second))
		},
		"Time won by each pair": func(g *link.Game) bool {
			return followHints(t, g, func() {}) == tilekit.Won && g.Elapsed() == 48*time.Second
		},
		"Three stars, for speed": func(g *link.Game) bool {
			slow := g.Clone()
			slow.Advance(50 * time.Second)
			followHints(t, slow, func() {})
			followHints(t, g, func() {})
			return slow.Stars() == 1 && g.Stars() == 3
		},
		"A limited Shuffle button, with free automatic shuffles": func(g *link.Game) bool {
			_, err := g.Shuffle()
			return err == nil && g.Left().Shuffles == tilekit.None && g.Left().AutoShuffles == tilekit.Unlimited
		},
		"A board without the outer ring": func(g *link.Game) bool {
			moves, _ := g.Solution()
			for _, m := range moves {
				r, _ := g.Play(m)
				for _, p := range r.Path {
					if !g.Board().Contains(p) {
						return false
					}
				}
			}
			return g.Status() == tilekit.Won
		},
		"Boosters": func(g *link.Game) bool {
			r, err := g.Use("kind", grid.Tap(grid.Pos{}))
			return err == nil && len(r.Removed) == 8 && g.BoosterLeft("pair") == 3
		},
	}
	recipes := regexp.MustCompile("(?m)^\\| (.*) \\| `(\\{.*)` \\|$").FindAllStringSubmatch(page(t, "link.md"), -1)
	tiletest.Equal(t, "recipes", len(checks), len(recipes))
	for _, recipe := range recipes {
		cfg, err := link.ParseConfig([]byte(recipe[2]))
		tiletest.OK(t, err)
		tiletest.Equal(t, "warnings of "+recipe[1], nil, cfg.Warnings())
		tiletest.Equal(t, recipe[1], true, checks[recipe[1]](newGame(t, cfg)))

		deal := func(seed uint64) (*link.Game, error) {
			cfg := cfg
			cfg.Seed = seed
			return link.NewGame(cfg)
		}
		greedy := func(seed uint64) bot.Bot[*link.Game] { return bot.Link(bot.Greedy, seed) }
		report, err := playtest.Run(t.Context(), deal, greedy, playtest.Options{Games: 20, Pace: 2500 * time.Millisecond})
		tiletest.OK(t, err)
		tiletest.Equal(t, "most games of "+recipe[1]+" are won at a person's pace", true, report.WinRate() > 0.5)
	}
}
