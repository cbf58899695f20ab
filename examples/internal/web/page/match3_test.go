package page

import (
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestAFreeSwapRevivesAStuckGameAndCollectsAPiece(t *testing.T) {
	p, reply := openFile(t, "match3", `{"layout":["1 cherry","2 3"],"pieces":[{"name":"cherry","falls":true,"exits":true}],
		"goals":{"counts":[{"name":"cherry","count":1}]},"boosters":{"swap":1},"shuffles":"none","undos":"none","hints":"none"}`)
	tiletest.Equal(t, "status", tilekit.Stuck, reply.View.Status)
	tiletest.Equal(t, "tools", []Tool{{"swap", ptr(1), true}}, reply.View.Tools)
	tiletest.Equal(t, "goals", []Goal{goal("exit", "cherry", "p1", 1, 1)}, reply.View.Goals)

	v := do(t, p, Request{Op: "swap", Move: tiletest.Move(0, 1, 1, 1)}).View
	tiletest.Equal(t, "status", tilekit.Won, v.Status)
	tiletest.Equal(t, "tools", []Tool{{"swap", ptr(0), false}}, v.Tools)
}

func TestALevelsOwnPiecesAreExplained(t *testing.T) {
	_, reply := openFile(t, "match3", `{"layout":["? ? ? ?","? ? ice ?","? ? ? ?"],"hammers":1,
		"pieces":[{"name":"nut","falls":true,"exits":true},{"name":"ice","layers":2,"hit_by":["match","blast"]}],
		"mechanics":[{"name":"drop","params":{"piece":"nut","every":3,"total":2}}]}`)
	got := map[string]string{}
	for _, l := range reply.Lessons {
		got[l.Title] = l.Art + ": " + l.Text
	}
	tiletest.Equal(t, "nut", "p1: It falls, and can be swapped. It leaves by an exit. Nothing breaks it.", got["Nut"])
	tiletest.Equal(t, "ice", "p2x2: A match next to it or a blast removes one of its 2 layers.", got["Ice"])
	tiletest.Equal(t, "drops", "p1: Every 3 moves, another nut falls in, 2 in all.", got["Drops"])
	tiletest.Equal(t, "hammer", "hammer: It hits one cell, and costs no move. It cannot hit walls, empty cells or the nut.", got["Hammer"])
}

func TestEveryKeyOfAPieceIsExplained(t *testing.T) {
	_, reply := openFile(t, "match3", `{"layout":["? ? ? ?","? urn well ?","? ? ? ?"],"pieces":[
		{"name":"urn","color":2,"hit_by":["match"],"stops_blasts":true,"becomes":["urn","-","|","?","c2"]},
		{"name":"well","endless":true,"hit_by":["blast"]}]}`)
	tiletest.Equal(t, "urn", "A match of diamonds next to it removes it. Blasts and the hammer do nothing to it. "+
		"It stops the blast of a stripe. It leaves an urn, a stripe, a tile or a crate behind.", reply.Lessons[1].Text)
	tiletest.Equal(t, "well", "A blast counts as one hit. It never breaks.", reply.Lessons[2].Text)
}

func TestMovingALockedTileIsRefusedAsLocked(t *testing.T) {
	p, _ := openFile(t, "match3", `{"layout":["1 1 2 1","3 3 4 3"],"locks":[". . . 1",". . . ."]}`)
	drag := tiletest.Move(0, 2, 0, 3)
	tiletest.Equal(t, "a drag", &Refusal{drag, "locked"}, do(t, p, Request{Op: "play", Move: drag}).Refusal)
	tiletest.Equal(t, "a click", &Refusal{tiletest.Move(0, 3, 0, 3), "locked"}, click(t, p, 0, 3).Refusal)
}

func TestAFreeSwapIsNotSpentOnIdenticalTiles(t *testing.T) {
	p, before := openFile(t, "match3", `{"layout":["1 1 2 1","3 3 4 3"],"tags":[". . . .","5 . . ."],"boosters":{"swap":1}}`)
	same := tiletest.Move(0, 0, 0, 1)
	reply := do(t, p, Request{Op: "swap", Move: same})
	tiletest.Equal(t, "refusal", &Refusal{same, "same"}, reply.Refusal)
	tiletest.Equal(t, "view", text(t, before.View), text(t, reply.View))
	tiletest.Equal(t, "refusal if the tags differ", nil, do(t, p, Request{Op: "swap", Move: tiletest.Move(1, 0, 1, 1)}).Refusal)
}

func TestTheCountdownThatRanOutIsMarked(t *testing.T) {
	// The tagged tile runs out in the last cell of its row. Then the conveyor moves it left.
	p, _ := openFile(t, "match3", `{"seed":"1","layout":["1 1 2 1 5","3 4 5 6 7","4 5 6 7 8"],"rules":{"colors":9},
		"tags":[". . . . .",". . . . .","5 . . . 1"],
		"mechanics":[{"name":"countdown"},{"name":"conveyor","params":{"cells":[{"row":2,"col":4},{"row":2,"col":3}]}}]}`)
	v := do(t, p, Request{Op: "play", Move: tiletest.Move(0, 2, 0, 3)}).View
	want := []grid.Pos{{Row: 2, Col: 3}}
	tiletest.Equal(t, "status", tilekit.Lost, v.Status)
	tiletest.Equal(t, "expired", want, v.Expired)

	p, v = open(t, p.storage.store, "match3", "file", "")
	tiletest.Equal(t, "after a reload", want, v.Expired)
	tiletest.Equal(t, "after undo", nil, do(t, p, Request{Op: "undo"}).View.Expired)
	tiletest.Equal(t, "after redo", want, do(t, p, Request{Op: "redo"}).View.Expired)
}
