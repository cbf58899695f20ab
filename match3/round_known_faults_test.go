package match3_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// Faults that games of this kind are known for.

const pieces = `"pieces": [{"name": "cherry", "falls": true, "exits": true}, {"name": "moss", "hit_by": ["match", "blast"]},
	{"name": "stone", "layers": 2, "hit_by": ["blast"]}]`

// level returns a level file. In its layout and its keys, " / " ends a row.
func level(layout string, keys ...string) string {
	return strings.ReplaceAll("{"+strings.Join(append(keys, `"layout": ["`+layout+`"]`), ", ")+"}", " / ", `\n`)
}

func newLevel(kit match3.Kit, text string) (*match3.Game, error) {
	cfg, err := match3.ParseConfig([]byte(text))
	if err != nil {
		return nil, err
	}
	return kit.NewGame(cfg)
}

func startLevel(t *testing.T, kit match3.Kit, layout string, keys ...string) *match3.Game {
	t.Helper()
	g, err := newLevel(kit, level(layout, keys...))
	tiletest.OK(t, err)
	return g
}

// startDry starts a level in which no tile enters and none is shuffled.
func startDry(t *testing.T, kit match3.Kit, layout string, keys ...string) *match3.Game {
	t.Helper()
	rows := tiletest.Rows(layout)
	nowhere := slices.Repeat([]string{strings.Repeat(". ", len(strings.Fields(rows[0])))}, len(rows))
	return startLevel(t, kit, layout, append(keys, `"shuffles": "none", "sources": ["`+strings.Join(nowhere, " / ")+`"]`)...)
}

func portal(r1, c1, r2, c2 int) string {
	text, _ := json.Marshal(tiletest.Move(r1, c1, r2, c2))
	return string(text)
}

func wantBoard(t *testing.T, g *match3.Game, text string) {
	t.Helper()
	tiletest.SameBoard(t, "board", parsed(t, text), g.Board())
}

func TestABlastCollectsNoPieceInMidAir(t *testing.T) {
	g := startDry(t, nil, "1- 1 2 1 cherry / 3 4 5 3 4", pieces)
	played(t, g, 0, 2, 0, 3)
	wantBoard(t, g, ". . . . p1 / 3 4 5 3 4")
	tiletest.Equal(t, "count", 0, g.Count("cherry"))
}

func TestAConveyorDeliversAPiece(t *testing.T) {
	g := startDry(t, nil, "1 1 2 1 cherry / 3 4 5 3 4", pieces,
		`"mechanics": [{"name": "conveyor", "params": {"cells": [{"row": 0, "col": 4}, {"row": 1, "col": 4}]}}]`)
	res := played(t, g, 0, 2, 0, 3)
	wantBoard(t, g, ". . . 2 . / 3 4 5 3 4")
	tiletest.Equal(t, "count, pieces and rounds", []int{1, 1, 1}, []int{g.Count("cherry"), res.Pieces[1], res.Rounds})
}

func TestACircleOfPortalsIsRefused(t *testing.T) {
	portals := `"portals": [` + portal(2, 0, 0, 0) + `]`
	for _, between := range []string{"?", "_", "c1"} {
		_, err := newLevel(nil, level("? ? ? ? / "+between+" ? ? ? / ? ? ? ?", portals))
		tiletest.Refused(t, err, tilekit.ErrConfig, "portals[0]", "circle", "(2,0)", "(0,0)")
	}
	startLevel(t, nil, "? ? ? ? / # ? ? ? / ? ? ? ?", portals)
}

func TestChippingALockClearsNoNeighbour(t *testing.T) {
	g := startDry(t, nil, "moss 1 1 2 1", pieces, `"locks": [". 1 . . ."]`)
	res := played(t, g, 0, 3, 0, 4)
	wantBoard(t, g, "p2 1 . . 2")
	tiletest.Equal(t, "score and lock", []int{20, 0}, []int{int(res.Score), int(g.Cell(cellAt(0, 1)).Lock)})
}

func TestALockedTileDoesNotSwap(t *testing.T) {
	g := startDry(t, nil, "1 1 2 1 / 3 3 4 3", `"locks": [". . . 1 / . . . ."]`)
	tiletest.Refused(t, errorOf(g.Play(tiletest.Move(0, 3, 0, 2))), match3.ErrLocked, "(0,3)")
	hint, err := g.UseHint()
	tiletest.OK(t, err)
	tiletest.Equal(t, "the hint, and the moves", slices.Repeat([]grid.Move{tiletest.Move(1, 2, 1, 3)}, 2), g.AppendMoves([]grid.Move{hint}))
	click, _, _ := g.Select(cellAt(0, 3))
	tiletest.Equal(t, "click", tilekit.Ignored, click)
}

func TestARunOfLockedTilesScoresOnce(t *testing.T) {
	g := startDry(t, nil, "1 1 1 # c1", `"locks": ["1 1 1 . ."], "hammers": 1`)
	res, err := g.Hammer(cellAt(0, 4))
	tiletest.OK(t, err)
	tiletest.Equal(t, "freed", pathOf(0, 0, 0, 1, 0, 2), res.Steps[0].Peeled)
	tiletest.Equal(t, "scores", []int64{0, 60, 60}, []int64{res.Steps[0].Score, res.Steps[1].Score, res.Score})
}

func TestAFuseDoesNotTickInTheMoveThatMadeIt(t *testing.T) {
	kit := kitOf("light", match3.Mechanic{Rest: func(t *match3.Turn) { t.Set(cellAt(0, 3), match3.Cell{Tile: 2, Tag: 10}) }})
	g := startDry(t, kit, "1 1 2 1", `"mechanics": [{"name": "countdown"}, {"name": "light"}]`)
	played(t, g, 0, 2, 0, 3)
	tiletest.Equal(t, "tag", 10, g.Cell(cellAt(0, 3)).Tag)
}

func TestAFuseOnTheLastMove(t *testing.T) {
	for goals, want := range map[string]tilekit.Status{`{}`: tilekit.Lost, `{"score": 30}`: tilekit.Won} {
		g := startDry(t, nil, "1 1 2 1", `"mechanics": [{"name": "countdown"}], "tags": [". . 1 ."], "move_limit": 1, "goals": `+goals)
		played(t, g, 0, 2, 0, 3)
		tiletest.Equal(t, "status", want, g.Status())
		tiletest.Equal(t, "Undo revives it", want == tilekit.Lost, g.Undo() == nil && g.Status() == tilekit.Playing)
	}
}

func TestASquareIsAMove(t *testing.T) {
	const layout = "1 1 / 1 2 / # 1"
	const locks = `"locks": [". . / 1 . / . ."]` // without which there is a run to make, too
	g := startLevel(t, nil, layout, locks, `"flyers": true`)
	wantBoard(t, g, layout)
	hint, err := g.UseHint()
	tiletest.OK(t, err)
	tiletest.Equal(t, "hint", tiletest.Move(1, 1, 2, 1), hint)
	tiletest.Equal(t, "shuffles without flyers", 1, startLevel(t, nil, layout, locks).Spent().Shuffles)
}

func TestABlockIsOneMatch(t *testing.T) {
	g := startDry(t, nil, "1 1 1 2 / 1 1 2 1", `"flyers": true, "rules": {"specials": true}`)
	step := played(t, g, 1, 3, 1, 2).Steps[0]
	tiletest.Equal(t, "matches", []match3.Match{{Color: 1, Cells: pathOf(0, 0, 0, 1, 0, 2, 1, 0, 1, 1, 1, 2), Longest: 3}}, step.Matches)
	tiletest.Equal(t, "created", []match3.Spawn{{Pos: cellAt(1, 2), Tile: match3.Flyer(1)}}, step.Created)
}

func TestATapCascades(t *testing.T) {
	g := startDry(t, nil, "3 2 # # / 4 5 # # / 1* 4 2 2", `"taps": true`)
	_, _, _ = g.Select(cellAt(2, 0))
	click, res, err := g.Select(cellAt(2, 0))
	tiletest.OK(t, err)
	wantBoard(t, g, ". . # # / . . # # / 3 . . .")
	tiletest.Equal(t, "click, rounds and moves", "played 2 1", fmt.Sprint(click, res.Rounds, g.MovesPlayed()))
}

func TestATapOnTheFirstCellIsReported(t *testing.T) {
	g := startDry(t, nil, "1- 2 3* 4-", `"taps": true, "locks": [". . 1 ."]`)
	tiletest.Equal(t, "moves", []grid.Move{{}, grid.Tap(cellAt(0, 3))}, g.AppendMoves(nil))
	tiletest.Refused(t, errorOf(g.Play(grid.Tap(cellAt(0, 1)))), match3.ErrNoMatch)
	tiletest.Refused(t, errorOf(g.Play(grid.Tap(cellAt(0, 2)))), match3.ErrLocked)
	data, err := json.Marshal(played(t, g, 0, 0, 0, 0))
	tiletest.OK(t, err)
	tiletest.Equal(t, string(data), true, strings.HasPrefix(string(data), `{"tapped":true,`))
	wantBoard(t, g, ". . 3* .") // a special under a lock does not fire
}

func TestTheHammerWinsAStuckGame(t *testing.T) {
	g := startLevel(t, nil, "c1 c1 c1 c1 c1 / ? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ?", `"seed": "78", "goals": {"crates": 1}, "hammers": 1`)
	played(t, g, 1, 1, 2, 1)
	played(t, g, 3, 2, 3, 3)
	tiletest.Equal(t, "status", tilekit.Stuck, g.Status())
	tiletest.OK(t, errorOf(g.Hammer(cellAt(0, 2))))
	tiletest.Equal(t, "status", tilekit.Won, g.Status())
}

// No hit removes an endless piece, so a hit there cannot clear the jelly under it.
func TestAFlyerAvoidsAnEndlessPieceOnJelly(t *testing.T) {
	g := startLevel(t, nil, "1^ # mail mail # 2 # 3", `"taps": true, "jelly": [". . x x . x . ."], "goals": {"jelly": 1}`,
		piecesOf(`{"name": "mail", "endless": true, "hit_by": ["blast"]}`))
	for seed := range uint64(20) {
		res := played(t, g.Fork(seed), 0, 0, 0, 0)
		tiletest.Equal(t, "target", cellAt(0, 5), res.Steps[0].Flights[0].To)
	}
}

func TestAGoalOfSomethingThatTheLevelLacks(t *testing.T) {
	for says, goals := range map[string]match3.Goals{"layout has no crates": {Crates: 3}, "no jelly": {Jelly: 1}, "no locks": {Locks: 1}} {
		tiletest.Refused(t, errorOf(match3.NewGame(match3.Config{Goals: goals})), tilekit.ErrConfig, says)
	}
}

// Simulate skips the sorting of hits if nothing can notice their order. A flyer can.
func TestSimulateEqualsPlayWithFlyers(t *testing.T) {
	written := slices.Repeat([]string{"1^ ? 2^ ? 3^ ? 4^", "? ? ? ? ? ? ?"}, 3)
	for _, cfg := range []match3.Config{{Flyers: true}, {Layout: written}} {
		cfg.Rules.Colors = 3
		for cfg.Seed = range uint64(20) {
			g, err := match3.NewGame(cfg)
			tiletest.OK(t, err)
			twin := g.Clone()
			for range 40 {
				moves := g.AppendMoves(nil)
				tiletest.OK(t, errorOf(g.Play(moves[len(moves)-1])))
				tiletest.OK(t, errorOf(twin.Simulate(moves[len(moves)-1])))
				tiletest.SameBoard(t, "board", g.Board(), twin.Board())
			}
		}
	}
}
