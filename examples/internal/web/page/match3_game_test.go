package page

import (
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestAFreeSwapRevivesAStuckGameAndCollectsAPiece(t *testing.T) {
	p, reply := openFile(t, "match3", `{"layout":["1 cherry","2 3"],"pieces":[{"name":"cherry","falls":true,"exits":true}],
		"goals":{"counts":[{"name":"cherry","count":1}]},"boosters":{"swap":1},"shuffles":"none","undos":"none","hints":"none"}`)
	tiletest.Equal(t, "status", tilekit.Stuck, reply.View.Status)
	tiletest.Equal(t, "tools", []Tool{{"swap", ptr(1), true}}, reply.View.Tools)
	tiletest.Equal(t, "goals", []Goal{{"count", "p1", "cherry", 1, 1}}, reply.View.Goals)

	v := do(t, p, Request{Op: "swap", Move: tiletest.Move(0, 1, 1, 1)}).View
	tiletest.Equal(t, "status", tilekit.Won, v.Status)
	tiletest.Equal(t, "tools", []Tool{{"swap", ptr(0), false}}, v.Tools)
}

func TestALevelsOwnPiecesAreExplained(t *testing.T) {
	_, reply := openFile(t, "match3", `{"layout":["? ? ? ?","? ? ice ?","? ? ? ?"],
		"pieces":[{"name":"nut","falls":true,"exits":true},{"name":"ice","layers":2,"hit_by":["match","blast"]}],
		"mechanics":[{"name":"drop","params":{"piece":"nut","every":3,"total":2}}]}`)
	got := map[string]string{}
	for _, l := range reply.Lessons {
		got[l.Title] = l.Art + ": " + l.Text
	}
	tiletest.Equal(t, "nut", "p1: It falls, and swaps with a tile that then matches. It leaves by an exit. Nothing breaks it.", got["Nut"])
	tiletest.Equal(t, "ice", "p2x2: It stands in the way. A match beside it or a blast takes one of its 2 layers.", got["Ice"])
	tiletest.Equal(t, "drops", "p1: Another nut falls in every 3 moves, 2 in all.", got["Drops"])
}

func TestALockSaysThatItHolds(t *testing.T) {
	p, _ := openFile(t, "match3", `{"layout":["1 1 2 1","3 3 4 3"],"locks":[". . . 1",". . . ."]}`)
	drag := tiletest.Move(0, 2, 0, 3)
	tiletest.Equal(t, "a drag", &Refusal{drag, "locked"}, do(t, p, Request{Op: "play", Move: drag}).Refusal)
	tiletest.Equal(t, "a click", &Refusal{tiletest.Move(0, 3, 0, 3), "locked"}, click(t, p, 0, 3).Refusal)
}
