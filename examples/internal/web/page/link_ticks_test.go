package page

import (
	"slices"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestAGameLostToABombIsStored(t *testing.T) {
	for _, op := range []string{"advance", "pause", "refresh", "select", "hint", "kind"} {
		p, opened := openFile(t, "link", `{"rows":4,"cols":4,"bombs":["5s"],"time_limit":"unlimited","boosters":{"kind":1}}`)
		bomb := opened.View.Bombs[0].Pos
		v := do(t, p, Request{Op: "advance", Passed: 4000}).View
		tiletest.Equal(t, "bombs", []Bomb{{bomb, 1000}}, v.Bombs)
		tiletest.Equal(t, "a pause hides the board", true, v.Timed)

		reply := p.Handle(Request{Op: op, Passed: 1500, Move: grid.Tap(bomb)})
		tiletest.Equal(t, "exploded in "+op, []grid.Pos{bomb}, reply.Ticks[0].Exploded)
		_, v = open(t, p.storage.store, "link", "file", "")
		tiletest.Equal(t, "status after "+op, tilekit.Lost, v.Status)
		tiletest.Equal(t, "bombs after "+op, []Bomb{{bomb, 0}}, v.Bombs)
	}
}

func TestPickedTilesAreFollowedThroughATick(t *testing.T) {
	// The 2s and the 4s go first. Then a new tile blocks each corridor, so the tick shuffles the board.
	const level = `{"seed":7,"kinds":30,"new_pairs":{"every":"2s","count":1},"boosters":{"pair":1},
		"layout":["# # # # # # # # # # #","# 1 2 2 1 # 3 4 4 3 #","# # # # # # # # # # #"]}`
	ones := tiletest.Move(1, 1, 1, 4)
	for _, op := range []string{"advance", "select", "pair"} {
		p, _ := openFile(t, "link", level)
		playFirst(t, p)
		do(t, p, Request{Op: "play", Move: tiletest.Move(1, 7, 1, 8)})
		click(t, p, ones.From.Row, ones.From.Col)
		reply := do(t, p, Request{Op: op, Pos: ones.To, Move: ones, Passed: 2000})
		if v := reply.View; op == "advance" {
			tiletest.Equal(t, "the old cell has another tile", true, v.Board[1][1] != "1")
			tiletest.Equal(t, "selected tile", "1", v.Board[v.Selection.Row][v.Selection.Col])
		} else {
			tiletest.Equal(t, "a 1 is left after "+op, false, slices.Contains(v.Board[1], "1"))
		}
	}
}

func TestEveryTickIsReportedAndStored(t *testing.T) {
	p, _ := openFile(t, "link", `{"rows":4,"cols":4,"new_pairs":{"every":"1s","count":1},"time_limit":"3s"}`)
	for range 3 {
		playFirst(t, p)
	}
	reply := do(t, p, Request{Op: "advance", Passed: 2400})
	if len(reply.Ticks) != 2 || len(reply.Ticks[1].Added) != 2 || reply.View.Elapsed != 2400 || reply.View.PairsIn != nil {
		t.Fatalf("got the ticks %v and %s", reply.Ticks, text(t, reply.View))
	}
	_, v := open(t, p.storage.store, "link", "file", "")
	tiletest.Equal(t, "after a reload", text(t, reply.View), text(t, v))

	reply = do(t, p, Request{Op: "advance", Passed: 2000})
	tiletest.Equal(t, "ticks at the time limit", 0, len(reply.Ticks))
	tiletest.Equal(t, "status", tilekit.OutOfTime, reply.View.Status)
}

func TestAGameWithoutAMoveWaitsForNewPairs(t *testing.T) {
	p, _ := openFile(t, "link", `{"layout":["1 2 # 3 3","2 1 # # #"],"shuffles":"none","undos":"none","new_pairs":{"every":"5s","count":1}}`)
	playFirst(t, p)
	v := do(t, p, Request{Op: "auto", Passed: 1000}).View
	if !v.Waiting || v.Status != tilekit.Playing || *v.PairsIn != 4000 || v.Assisted {
		t.Errorf("got %s", text(t, v))
	}
	tiletest.Equal(t, "hint", Tool{Op: "hint"}, v.Tools[0])
	tiletest.Equal(t, "waiting after the tick", false, do(t, p, Request{Op: "advance", Passed: 4000}).View.Waiting)
}

func TestTicksAloneDoNotPutAGameInPlay(t *testing.T) {
	p, _ := openFile(t, "link", `{"new_pairs":{"every":"1s","count":1}}`)
	tiletest.Equal(t, "in play", false, do(t, p, Request{Op: "advance", Passed: 1500}).View.InPlay)
}
