package match3_test

import (
	"os"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// scoringCountdown replaces the standard countdown with a mechanic that gives points.
var scoringCountdown = kitOf("countdown", match3.Mechanic{Rest: func(t *match3.Turn) { t.AddScore(7) }})

var countdownLevel = match3.Config{Seed: 3, Rows: 5, Cols: 5, Mechanics: []match3.MechanicConfig{{Name: "countdown"}}}

// playAndSave plays the game's first move, and returns the save.
func playAndSave(t *testing.T, g *match3.Game) []byte {
	t.Helper()
	tiletest.OK(t, errorOf(g.Play(g.AppendMoves(nil)[0])))
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	return save
}

func TestAGameKeepsItsKitWhenItLoads(t *testing.T) {
	g, err := scoringCountdown.NewGame(countdownLevel)
	tiletest.OK(t, err)
	for range 2 {
		revision := g.Revision()
		tiletest.OK(t, g.UnmarshalJSON(playAndSave(t, g)))
		tiletest.Equal(t, "revision", revision+2, g.Revision())
	}
	tiletest.OK(t, errorOf(scoringCountdown.Verify(t.Context(), countdownLevel, playAndSave(t, g))))
	tiletest.Equal(t, "the last digit of the score, after three times 7 points", 1, g.Score()%10)
}

func TestASaveRecordsAReplacedMechanic(t *testing.T) {
	booster := match3.Config{Boosters: map[string]tilekit.Limit{"swap": 1}}
	for name, cfg := range map[string]match3.Config{"countdown": countdownLevel, "swap": booster} {
		kit := match3.Kit{name: idleBooster}
		g, err := kit.NewGame(cfg)
		tiletest.OK(t, err)
		save := playAndSave(t, g)
		tiletest.Equal(t, "version 4", true, strings.Contains(string(save), `"version":4`))
		tiletest.OK(t, errorOf(kit.Load(save)))
		tiletest.Refused(t, new(match3.Game).UnmarshalJSON(save), tilekit.ErrSave, name, "Kit")
		tiletest.Refused(t, errorOf(match3.Kit{"gift": idleBooster}.Load(save)), tilekit.ErrSave, name, "Kit")
		tiletest.Refused(t, errorOf(match3.Verify(t.Context(), cfg, save)), tilekit.ErrSave, name, "Kit")
	}

	g, err := scoringCountdown.NewGame(match3.Config{})
	tiletest.OK(t, err)
	tiletest.Equal(t, "a level without the mechanic has version 1", true, strings.Contains(string(playAndSave(t, g)), `"version":1`))
}

func TestAKitOpensASaveWithoutTheRecord(t *testing.T) {
	save, err := os.ReadFile("testdata/kit/replaced-countdown-v2.json")
	tiletest.OK(t, err)
	verified, err := scoringCountdown.Verify(t.Context(), countdownLevel, save)
	tiletest.OK(t, err)
	loaded, err := scoringCountdown.Load(save)
	tiletest.OK(t, err)
	next := playAndSave(t, loaded)
	tiletest.Equal(t, "the next save", string(playAndSave(t, verified)), string(next))
	tiletest.Refused(t, new(match3.Game).UnmarshalJSON(next), tilekit.ErrSave, "countdown")
}
