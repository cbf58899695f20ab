package page

import (
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func goal(kind, name, art string, left, total int64) Goal {
	return Goal{tilekit.Goal{Kind: kind, Name: name, Left: left, Total: total}, art}
}

func TestEveryGameShowsItsGoalsAndStars(t *testing.T) {
	for _, c := range []struct {
		game, keys string
		want       Goal
	}{
		{"match3", `"seed":1,"layout":["1 1 2 1","3 4 5 6"],"rules":{"colors":9},"goals":{"tiles":[{"color":1,"count":5}]}`, goal("tiles", "1", "1", 2, 5)},
		{"link", `"layout":["1 1 2 2"]`, goal("pairs", "", "", 1, 2)},
		{"link", `"layout":["7 7 7 7"],"goals":{"tiles":[{"kind":7,"count":4}]}`, goal("tiles", "7", "7", 2, 4)},
		{"merge", `"layout":["2 2 8"],"target":10`, goal("score", "", "", 6, 10)},
		{"slide", `"rules":{"layout":["4 4 ."],"target":32}`, goal("tile", "", "32", 24, 32)},
	} {
		p, _ := openFile(t, c.game, `{"stars":[4,5000],`+c.keys+`}`)
		v := playFirst(t, p).View
		tiletest.Equal(t, c.game+": goals", []Goal{c.want}, v.Goals)
		tiletest.Equal(t, c.game+": stars", 1, v.Stars)
		tiletest.Equal(t, c.game+": their scores", []int64{4, 5000}, v.StarScores)
	}
}

func TestTheGoalsAfterTheLastStepAreTheGames(t *testing.T) {
	moved := map[string]bool{}
	for _, l := range New(nil).gameTypes[0].levels {
		g, err := l.deal(1)
		tiletest.OK(t, err)
		for g.Status() == tilekit.Playing && g.MovesPlayed() < 25 {
			var reply Reply
			before := describe(g).Goals
			moves := g.(match3Game).AppendMoves(nil)
			tiletest.OK(t, g.move(Request{Op: "play", Move: moves[len(moves)-1]}, &reply)) // most goals are near the bottom
			steps, after := reply.Match3.Steps, describe(g).Goals
			tiletest.Equal(t, l.name, g.AppendGoals(nil), steps[len(steps)-1].Goals)
			for i, goal := range after {
				moved[goal.Kind] = moved[goal.Kind] || goal.Left != before[i].Left
			}
		}
	}
	for _, kind := range []string{"score", "tiles", "crates", "jelly", "locks", "carpet", "exit", "break", "collect", "hit", "clear"} {
		tiletest.Equal(t, "a goal of the kind "+kind+" has changed", true, moved[kind])
	}
}

func TestALargePieceCountsOnceAndIsDrawnOnce(t *testing.T) {
	p, reply := openFile(t, "match3", `{"layout":["1 1 2 1","box box box box","box box box box"],"hammers":1,
		"pieces":[{"name":"box","rows":2,"cols":2,"hit_by":["blast"]}],"goals":{"clear":["box"]}}`)
	tiletest.Equal(t, "goals", []Goal{goal("clear", "box", "p1", 2, 2)}, reply.View.Goals)
	tiletest.Equal(t, "covered cells", 6, len(reply.View.Covered))

	v := do(t, p, Request{Op: "hammer", Move: grid.Tap(reply.View.Covered[0])}).View
	tiletest.Equal(t, "goals", []Goal{goal("clear", "box", "p1", 1, 2)}, v.Goals)
	tiletest.Equal(t, "covered cells", 3, len(v.Covered))
}

func TestTheFinaleLeavesNoMoves(t *testing.T) {
	for mechanics, want := range map[string]int{`[{"name":"finale"}]`: 0, `[]`: 4} {
		p, _ := openFile(t, "match3", `{"seed":"1","goals":{"score":10},"move_limit":5,"mechanics":`+mechanics+`}`)
		tiletest.Equal(t, mechanics, want, *playFirst(t, p).View.MovesLeft)
	}
}
