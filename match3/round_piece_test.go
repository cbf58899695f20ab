package match3_test

import (
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

const richPieces = `"pieces": [
	{"name": "safe", "rows": 2, "cols": 2, "layers": 2, "hit_by": ["match", "blast"], "becomes": ["vault"]},
	{"name": "vault", "rows": 2, "cols": 2, "hit_by": ["blast"], "becomes": ["3*"]},
	{"name": "box", "color": 2, "hit_by": ["match"]},
	{"name": "mail", "endless": true, "hit_by": ["match", "blast"]},
	{"name": "shield", "stops_blasts": true},
	{"name": "egg", "falls": true, "exits": true, "hit_by": ["blast"], "becomes": ["1*"]}]`

func TestALargePieceTakesOneHitInARound(t *testing.T) {
	var hits []match3.Hit
	kit := kitOf("own", match3.Mechanic{Hit: func(_ *match3.Turn, h match3.Hit) { hits = append(hits, h) }})
	g := startDry(t, kit, "safe safe safe safe / safe safe safe safe / # # 1* #", richPieces, own, hammers)
	first, last := g.Extent(cellAt(1, 2))
	tiletest.Equal(t, "extent", pathOf(0, 2, 1, 3), []grid.Pos{first, last})
	tiletest.Panics(t, "outside", func() { g.Extent(cellAt(3, 0)) })

	tiletest.Equal(t, "cracked", 8, len(hammered(t, g, 2, 2).Steps[0].Cracked))
	hit := func(col int) match3.Hit {
		return match3.Hit{Pos: cellAt(0, col), Tile: match3.PieceTile(1, 2), Cause: match3.CauseBomb, By: cellAt(2, 2), Stays: true}
	}
	tiletest.Equal(t, "hits", []match3.Hit{hit(0), hit(2)}, hits[1:])

	step := hammered(t, g, 1, 1).Steps[0]
	tiletest.Equal(t, "counts", []match3.CountChange{{Name: "safe", N: 1}}, step.Counts)
	wantBoard(t, g, "p2 p2 p1 p1 / p2 p2 p1 p1 / # # . #")
	tiletest.Equal(t, "created", 4, len(hammered(t, g, 1, 0).Steps[0].Created))
	wantBoard(t, g, "3* . p1 p1 / 3* 3* p1 p1 / # # 3* #")
}

func TestMechanicsChangeALargePieceAsAWhole(t *testing.T) {
	for want, use := range map[string]func(*match3.Turn){
		"p1x5 p1x5 1 / p1x5 p1x5 2": func(t *match3.Turn) { t.Set(cellAt(1, 1), match3.Cell{Tile: match3.PieceTile(1, 5)}) },
		". . 1 / . # 2":             func(t *match3.Turn) { t.Set(cellAt(1, 1), match3.Cell{Tile: match3.Wall}) },
		"p1x2 p1x2 1 / p1x2 p1x2 2": func(t *match3.Turn) {
			t.Set(cellAt(0, 2), t.Cell(cellAt(0, 0)))
			t.Set(cellAt(0, 0), match3.Cell{Tile: match3.PieceTile(2, 1)})
			t.Relocate([]grid.Move{tiletest.Move(0, 1, 0, 2)})
			t.Relocate([]grid.Move{tiletest.Move(0, 2, 0, 1)})
		},
	} {
		kit := kitOf("own", match3.Mechanic{Settled: use})
		g := startDry(t, kit, "safe safe 1 / safe safe 2 / # # # / # # 1", richPieces, own, hammers, `"locks": ["... / ..1 / ... / ..."]`)
		hammered(t, g, 3, 2)
		wantBoard(t, g, want+" / # # # / # # .")
	}
}

func TestAColouredPieceNeedsAMatchOfItsColour(t *testing.T) {
	g := startDry(t, nil, "box 1 1 1 5 2 2 2 box", richPieces, hammers)
	hammered(t, g, 0, 4)
	wantBoard(t, g, "p3 . . . . . . . .")
}

func TestWhatAPieceBecomesSurvivesTheRound(t *testing.T) {
	g := startDry(t, nil, "1- egg 2- / # # egg", richPieces, hammers, `"exits": ["... / ..x"]`)
	step := hammered(t, g, 0, 0).Steps[0]
	tiletest.Equal(t, "created", []match3.Spawn{{Pos: cellAt(0, 1), Tile: match3.Bomb(1)}}, step.Created)
	tiletest.Equal(t, "counts", []match3.CountChange{{Name: "egg", N: 2}}, step.Counts)
}

func TestAnEndlessPieceCountsItsHits(t *testing.T) {
	g := startDry(t, nil, "mail 1 1 1", richPieces, hammers)
	res := hammered(t, g, 0, 0)
	tiletest.Equal(t, "events", []match3.Event{{Name: "mail", Pos: cellAt(0, 0), N: 1}}, res.Steps[0].Events)
	hammered(t, g, 0, 0)
	tiletest.Equal(t, "count and removed pieces", []int{2, 0}, []int{g.Count("mail"), res.Pieces[4]})
	wantBoard(t, g, "p4 . . .")
}

func TestEachLineOfABlastStopsByItself(t *testing.T) {
	g := startDry(t, nil, "1 shield 2 3 4 / 2 1- 1* 5 1 / 3 4 shield 2 3 / # # # # #", richPieces)
	step := played(t, g, 1, 1, 1, 2).Steps[0]
	tiletest.Equal(t, "blasts", []match3.Blast{
		blastOf(match3.CauseRow, 0, 2, 0, 1, 0, 4), blastOf(match3.CauseRow, 1, 2, 1, 0, 1, 4), blastOf(match3.CauseRow, 2, 2, 2, 0, 2, 4),
		blastOf(match3.CauseColumn, 1, 1, 0, 1, 3, 1), blastOf(match3.CauseColumn, 1, 2, 0, 2, 2, 2), blastOf(match3.CauseColumn, 1, 3, 0, 3, 3, 3),
	}, step.Blasts(4, 5))
	wantBoard(t, g, ". p5 . . . / . . . . . / 1 . p5 . . / # # # # #")
}

func TestFlyersAimAtLocksAndAtPiecesToClear(t *testing.T) {
	for goal, target := range map[string]grid.Pos{`{"locks": 1}`: cellAt(0, 6), `{"clear": ["moss"]}`: cellAt(0, 8)} {
		g := startDry(t, nil, "1^ # 1 2 3 4 1 2 moss", pieces, hammers, `"locks": [". . . . . . 1 . ."], "goals": `+goal)
		tiletest.Equal(t, goal, target, hammered(t, g, 0, 0).Steps[0].Flights[0].To)
	}
}

func TestASetOnAnyCellOfALargePieceCancelsItsHit(t *testing.T) {
	var isHit bool
	kit := kitOf("own", match3.Mechanic{Hit: func(t *match3.Turn, _ match3.Hit) {
		isHit = t.IsHit(cellAt(1, 1))
		t.Set(cellAt(1, 1), t.Cell(cellAt(1, 1)))
	}})
	g := startDry(t, kit, "safe safe / safe safe", richPieces, own, hammers)
	hammered(t, g, 0, 1)
	wantBoard(t, g, "p1x2 p1x2 / p1x2 p1x2")
	tiletest.Equal(t, "IsHit", true, isHit)
}

func TestAPieceOnTheEdgeShortensNoBlast(t *testing.T) {
	step := played(t, startDry(t, nil, "1 2 shield / 1- 1* 3 / 2 3 4", richPieces), 1, 0, 1, 1).Steps[0]
	want := []match3.Blast{blastOf(match3.CauseRow, 1, 1, 0, 0, 2, 2), blastOf(match3.CauseColumn, 1, 1, 0, 0, 2, 2)}
	tiletest.Equal(t, "blasts", want, step.Blasts(3, 3))
}

func TestPieceName(t *testing.T) {
	cfg := match3.Config{Pieces: []match3.Piece{{Name: "stone", Layers: 3}}}
	for tile, want := range map[match3.Tile]string{match3.PieceTile(1, 2): "stone", match3.PieceTile(2, 1): "", 1: "", match3.Crate(1): ""} {
		tiletest.Equal(t, tile.String(), want, cfg.PieceName(tile))
	}
}
