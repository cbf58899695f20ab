package match3_test

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/match3gen"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

func page(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../docs/" + name)
	tiletest.OK(t, err)
	return string(text)
}

func TestDocumentedLevels(t *testing.T) {
	text := page(t, "match3-levels.md")
	levels := regexp.MustCompile("(?s)```jsonc?\n(.*?)```|\\| `(\\{.*?)` \\|\n").FindAllStringSubmatch(text, -1)
	tiletest.Equal(t, "has the example and the recipes", true, len(levels) > 20)
	for _, found := range levels {
		g, err := newLevel(nil, found[1]+found[2])
		tiletest.OK(t, err)
		tiletest.Equal(t, "warnings of "+found[0], nil, g.Config().Warnings())
	}
	text += page(t, "formats.md")
	for _, fields := range []reflect.Type{reflect.TypeFor[match3.Config](), reflect.TypeFor[match3.Goals](), reflect.TypeFor[match3.Piece]()} {
		for _, f := range reflect.VisibleFields(fields) {
			key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
			tiletest.Equal(t, "has the key "+key, true, strings.Contains(text, "`"+key+"`"))
		}
	}
}

// recipe starts the level of the recipe whose title holds a word, with hammers added.
func recipe(t *testing.T, word string, seed uint64) *match3.Game {
	t.Helper()
	found := regexp.MustCompile("(?m)^\\|[^|]*" + word + "[^|]*\\| `(\\{.*)` \\|$").FindStringSubmatch(page(t, "match3-levels.md"))
	cfg, err := match3.ParseConfig([]byte(found[1]))
	tiletest.OK(t, err)
	cfg.Seed, cfg.Hammers = seed, tilekit.Unlimited
	g, err := match3.NewGame(cfg)
	tiletest.OK(t, err)
	return g
}

// playAtRandom plays until the game ends or has had that many moves, and shows each step to see.
func playAtRandom(t *testing.T, g *match3.Game, moves int, see func(match3.Step)) {
	t.Helper()
	d := match3gen.Dice{Source: rng.New(1)}
	for ; moves > 0 && g.Status() == tilekit.Playing; moves-- {
		res, err := g.Play(match3gen.OneOf(d, g.AppendMoves(nil)...))
		tiletest.OK(t, err)
		for _, step := range res.Steps {
			see(step)
		}
	}
}

func countCells(g *match3.Game, test func(match3.Cell) bool) int {
	return len(slices.DeleteFunc(g.Cells().Cells(), func(c match3.Cell) bool { return !test(c) }))
}

func TestRecipeMailbox(t *testing.T) {
	g, letters := recipe(t, "mailbox", 1), 0
	playAtRandom(t, g, 200, func(s match3.Step) { letters += len(s.Events) })
	tiletest.Equal(t, "status", tilekit.Won, g.Status())
	tiletest.Equal(t, "letters", g.Count("mail"), letters)
	tiletest.Equal(t, "mailbox", match3.PieceTile(1, 1), g.Cell(cellAt(3, 1)).Tile)
}

func TestRecipeSafe(t *testing.T) {
	g, hits := recipe(t, "safe", 1), 0
	for ; g.Status() != tilekit.Won; hits++ {
		hammered(t, g, 3+hits%2, 1+hits/2%2)
	}
	tiletest.Equal(t, "hits", 8, hits)
}

func TestRecipeColorBox(t *testing.T) {
	for seed := range uint64(5) {
		g := recipe(t, "one colour", seed)
		playAtRandom(t, g, 500, func(s match3.Step) {
			byColor := slices.ContainsFunc(s.Cleared, func(h match3.Hit) bool { return h.Tile == 2 && h.Pos.Adjacent(cellAt(3, 1)) })
			if len(s.Cracked) > 0 && !byColor {
				t.Errorf("the box was opened by %v", s.Matches)
			}
		})
		tiletest.Equal(t, "status", tilekit.Won, g.Status())
	}
}

func TestRecipeHoney(t *testing.T) {
	g := recipe(t, "Honey", 1)
	hammered(t, g, 3, 1)
	tiletest.Equal(t, "pieces to clear", []string{"honey"}, g.Goals().Clear)
	tiletest.Equal(t, "freed", []match3.Spawn{{Pos: cellAt(3, 1), Tile: 3}}, hammered(t, g, 3, 1).Steps[0].Created)
	tiletest.Equal(t, "goals", match3.Goals{}, g.Goals())
	tiletest.Equal(t, "status", tilekit.Won, g.Status())
}

func TestRecipeMysteryEgg(t *testing.T) {
	kinds, colors := map[string]bool{}, map[int]bool{}
	for seed := range uint64(40) {
		hatched := hammered(t, recipe(t, "egg", seed), 0, 1).Steps[0].Created[0].Tile
		kinds[hatched.Kind().String()], colors[hatched.Color()] = true, true
	}
	tiletest.Equal(t, "kinds", map[string]bool{"plain": true, "row-stripe": true, "bomb": true, "rainbow": true}, kinds)
	tiletest.Equal(t, "colours, with the rainbow's 0", 6, len(colors))
}

func TestRecipeLicorice(t *testing.T) {
	g := recipe(t, "Licorice", 1)
	step := hammered(t, g, 3, 0).Steps[0]
	tiletest.Equal(t, "tiles cleared, and licorice", []int{2, 1}, []int{len(step.Cleared), g.Count("licorice")})
}

func TestRecipeChocolateFountain(t *testing.T) {
	g := recipe(t, "fountain", 1)
	playAtRandom(t, g, 1, func(match3.Step) {})
	chocolate := match3.PieceTile(2, 1)
	tiletest.Equal(t, "next to the fountain", true, (g.Cell(cellAt(2, 3)).Tile == chocolate) != (g.Cell(cellAt(3, 2)).Tile == chocolate))
}

func TestRecipeCannon(t *testing.T) {
	most := 0
	for seed := range uint64(10) {
		g := recipe(t, "cannon", seed)
		playAtRandom(t, g, 500, func(s match3.Step) {
			most = max(most, countCells(g, func(c match3.Cell) bool { return c.Tag > 0 }))
			for _, spawn := range s.Spawned {
				if spawn.Tag > 0 && spawn.Pos.Col != 3 {
					t.Errorf("a bomb entered at %v", spawn.Pos)
				}
			}
		})
		tiletest.Equal(t, "status", tilekit.Lost, g.Status())
	}
	tiletest.Equal(t, "most bombs at once", 2, most)
}

func TestRecipeCarpet(t *testing.T) {
	g := recipe(t, "Carpet", 1)
	playAtRandom(t, g, 500, func(match3.Step) {
		tiletest.Equal(t, "count", countCells(g, func(c match3.Cell) bool { return c.Floor == 1 }), g.Count("carpet"))
	})
	tiletest.Equal(t, "status", tilekit.Won, g.Status())
}

func TestRecipeTutorial(t *testing.T) {
	for seed := range uint64(3) {
		g := recipe(t, "tutorial", seed)
		played(t, g, 0, 2, 0, 3)
		wantBoard(t, g, "2 2 3 2 / 3 4 5 2")
		played(t, g, 0, 2, 0, 3)
		wantBoard(t, g, "4 5 1 3 / 3 4 5 2")
		tiletest.Equal(t, "status", tilekit.Won, g.Status())
	}
}
