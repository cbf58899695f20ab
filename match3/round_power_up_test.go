package match3_test

import (
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

const powerUps = `"power_ups": true`

func TestPowerUpTiles(t *testing.T) {
	for text, kind := range map[string]match3.Kind{
		"!-": match3.KindRowStripe, "!|": match3.KindColumnStripe, "!*": match3.KindBomb, "!^": match3.KindFlyer,
	} {
		tile := match3.PowerUp(kind)
		tiletest.Equal(t, text, []any{text, kind, 0, true, tile}, []any{tile.String(), tile.Kind(), tile.Color(), tile.Movable(), tile.WithColor(3)})
		tiletest.Equal(t, "parsed", tile, parsed(t, "1 "+text).At(cellAt(0, 1)))
	}
	tiletest.Panics(t, "rainbow", func() { match3.PowerUp(match3.KindRainbow) })
}

func TestMatchesCreatePowerUpsThatNeverMatch(t *testing.T) {
	g := startDry(t, nil, "1 1 2 1 !| !| / 3 4 1 3 5 4", powerUps, `"rules": {"specials": true}`)
	tiletest.Equal(t, "rounds", 1, played(t, g, 1, 2, 0, 2).Rounds)
	wantBoard(t, g, ". . !| . !| !| / 3 4 2 3 5 4")
}

func TestASwappedSpecialFiresWhereItLands(t *testing.T) {
	for _, move := range []grid.Move{tiletest.Move(0, 0, 1, 0), tiletest.Move(1, 0, 0, 0)} {
		g := startDry(t, nil, "!- 1 1 / 1 3 4 / 5 2 5", powerUps)
		res, err := g.Play(move)
		tiletest.OK(t, err)
		fired := match3.Hit{Pos: cellAt(1, 0), Tile: match3.PowerUp(match3.KindRowStripe), Cause: match3.CauseSwap, By: cellAt(1, 0)}
		tiletest.Equal(t, "first hit", fired, res.Steps[0].Cleared[0])
		tiletest.Equal(t, "rounds and tiles", []int{1, 6}, []int{res.Rounds, res.Cleared})
	}
	g := startDry(t, nil, "cherry @ 2 / 1 2 3", powerUps, pieces, `"exits": [". . . / . . ."]`)
	played(t, g, 0, 0, 0, 1)
	wantBoard(t, g, ". . . / 1 p1 3")
}

func TestARainbowTurnsTheCommonestColourIntoAPowerUp(t *testing.T) {
	res := played(t, startDry(t, nil, "@ !* 1 # 3 # 3", powerUps), 0, 0, 0, 1)
	want := []match3.Spawn{{Pos: cellAt(0, 4), Tile: match3.Bomb(3)}, {Pos: cellAt(0, 6), Tile: match3.Bomb(3)}}
	tiletest.Equal(t, "transformed", want, res.Steps[0].Transformed)
	tiletest.Equal(t, "by colour", []int{2, 0, 0, 2}, res.ByColor[:4])
}

func TestAHintPrefersAMatchToSpendingASpecial(t *testing.T) {
	for layout, want := range map[string]grid.Move{"!- 2 3 1 1 2 1": tiletest.Move(0, 5, 0, 6), "1 2 !- 3": tiletest.Move(0, 1, 0, 2), "1 # !-": tiletest.Move(0, 2, 0, 2)} {
		hint, err := startDry(t, nil, layout, powerUps).UseHint()
		tiletest.OK(t, err)
		tiletest.Equal(t, layout, want, hint)
	}
}

// Every arrangement of these tiles has a run, so no shuffle helps.
func TestRecolouringSparesPowerUps(t *testing.T) {
	g := startLevel(t, nil, "1 1 1 1 1 1 1 !*", powerUps)
	res, err := g.Shuffle()
	tiletest.OK(t, err)
	tiletest.Equal(t, "recoloured", true, len(res.Recolored) > 0)
	tiletest.Equal(t, "power-up", match3.PowerUp(match3.KindBomb), g.At(cellAt(0, 7)))
}
