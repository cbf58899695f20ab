package page

import (
	"encoding/json"
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

func TestAViewHasAllThatIsDrawnBesideTheTiles(t *testing.T) {
	_, reply := openFile(t, "match3", `{"layout":["1 nut 2","3 4 5"],"pieces":[{"name":"nut","falls":true,"exits":true}],
		"jelly":["2 . .",". . ."],"locks":["3 . .",". . ."],"tags":["7 . .",". . ."],"boosters":{"swap":1},"shuffles":"none",
		"exits":[". . .",". x ."],"sources":["x x .",". . ."],"portals":[{"from":{"row":1,"col":0},"to":{"row":0,"col":2}}],
		"mechanics":[{"name":"countdown"},{"name":"conveyor","params":{"cells":[{"row":1,"col":1},{"row":1,"col":2}]}}]}`)
	got := reply.View.Layers
	tiletest.Equal(t, "first cell", match3.Cell{Tile: 1, Jelly: 2, Lock: 3, Tag: 7}, got.Cells.Cells()[0])
	tiletest.Equal(t, "pieces", []match3.Piece{{Name: "nut", Layers: 1, Falls: true, Exits: true}}, got.Pieces)
	tiletest.Equal(t, "exits", []grid.Pos{{Row: 1, Col: 1}}, got.Exits)
	tiletest.Equal(t, "sources", []grid.Pos{{}, {Col: 1}}, got.Sources)
	tiletest.Equal(t, "portals", []grid.Move{tiletest.Move(1, 0, 0, 2)}, got.Portals)
	tiletest.Equal(t, "conveyors", [][]grid.Pos{{{Row: 1, Col: 1}, {Row: 1, Col: 2}}}, got.Conveyors)
	tiletest.Equal(t, "countdown", true, got.Countdown)
}

func TestTheUsualSourcesAreNotDrawn(t *testing.T) {
	_, reply := openFile(t, "match3", `{"layout":["1 1 2 1","3 3 4 3"]}`)
	tiletest.Equal(t, "sources", 0, len(reply.View.Sources))
}

func TestAReportCarriesBlastsAndStartTimes(t *testing.T) {
	p, _ := openFile(t, "match3", `{"layout":["1 2 3","4- 5 1","2 3 4"],"taps":true,"rules":{"colors":6,"specials":true}}`)
	data, err := json.Marshal(do(t, p, Request{Op: "play", Move: tiletest.Move(1, 0, 1, 0)}).Match3)
	tiletest.Equal(t, "error", nil, err)
	var got Match3Result
	tiletest.Equal(t, "error", nil, json.Unmarshal(data, &got))

	step, stripe := got.Steps[0], grid.Pos{Row: 1}
	tiletest.Equal(t, "tapped", true, got.Tapped)
	tiletest.Equal(t, "blasts", []match3.Blast{{Center: stripe, Cause: match3.CauseRow, First: stripe, Last: grid.Pos{Row: 1, Col: 2}}}, step.Blasts)
	tiletest.Equal(t, "starts of three old tiles and three new", make([]int, 6), step.Starts)
}
