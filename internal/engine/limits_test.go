package engine_test

import (
	"fmt"
	"math"
	"runtime"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
)

func TestUndoReachesBack100Moves(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		g := gametest.Start(t, k, k.Endless)
		playFirst(t, g, 5)
		oldest := g.Board()
		playFirst(t, g, tilekit.MaxUndo)
		newest := g.Board()
		g, err := k.Load(gametest.Save(t, g))
		tiletest.OK(t, err)
		for range tilekit.MaxUndo {
			tiletest.OK(t, g.Undo())
		}
		tiletest.Refused(t, g.Undo(), tilekit.ErrAction)
		tiletest.SameBoard(t, "undone", oldest, g.Board())
		for g.CanRedo() {
			_, err := g.Call(tilekit.Action{Verb: tilekit.Redo})
			tiletest.OK(t, err)
		}
		tiletest.SameBoard(t, "redone", newest, g.Board())
	})
}

func TestGamePlaysOnPastMaxActions(t *testing.T) {
	k, level := gametest.Merge, `{"layout": ["2 2"]}`
	g := gametest.Start(t, k, level)
	tiletest.OK(t, gametest.Lengthen(g, tilekit.MaxActions))
	_, err := k.Verify(t.Context(), level, gametest.Save(t, g))
	tiletest.OK(t, err)

	playFirst(t, g, 1)
	g, err = k.Load(gametest.Save(t, g))
	tiletest.OK(t, err)
	tiletest.Equal(t, "score", 4, g.Score())
	tiletest.Equal(t, "actions", tilekit.MaxActions, len(g.Actions()))
	_, err = k.Verify(t.Context(), level, gametest.Save(t, g))
	tiletest.Refused(t, err, tilekit.ErrSave, "100000 actions")
	_, err = k.Load(edit(t, string(gametest.Save(t, g)), `"actions":"`, `"actions":"0s hint;`))
	tiletest.Refused(t, err, tilekit.ErrSave, "more than 100000 actions")
}

func TestSaveOfExactlyMaxSave(t *testing.T) {
	save := midGame(t, gametest.Merge)
	save += many(" ", tilekit.MaxSave-len(save))
	_, err := gametest.Merge.Load([]byte(save))
	tiletest.OK(t, err)
	_, err = gametest.Merge.Load([]byte(save + " "))
	tiletest.Refused(t, err, tilekit.ErrSave, "16 MiB")
}

func TestLargestGames(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		side := map[string]int{"match3": 32, "link": 64, "merge": 64}[k.Name]
		row := `"` + many("? ", side) + `"`
		for _, level := range []string{fmt.Sprintf(`{"rows": %d, "cols": %[1]d}`, side), `{"layout": [` + many(row+",", side-1) + row + `]}`} {
			_, err := k.Load(gametest.Save(t, gametest.Start(t, k, level)))
			tiletest.OK(t, err)
		}
		for _, level := range []string{fmt.Sprintf(`{"rows": %d}`, side+1), `{"layout": [` + many(`"? ?",`, side) + `"? ?"]}`} {
			_, err := k.New(level)
			tiletest.Refused(t, err, tilekit.ErrConfig, fmt.Sprint(side))
		}
	})
}

func TestForkDrawsAfresh(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		g := gametest.Start(t, k, k.Endless)
		after := func(g gametest.Game) string {
			playFirst(t, g, 5)
			_, _ = g.Call(tilekit.Action{Verb: tilekit.Shuffle}) // link draws for nothing else
			return g.Board().String()
		}
		one := after(g.Fork(1))
		tiletest.Equal(t, "equal to the same fork, another, the game", []bool{true, false, false},
			[]bool{one == after(g.Fork(1)), one == after(g.Fork(2)), one == after(g)})
	})
}

func TestNothingOverflows(t *testing.T) {
	k := gametest.Merge
	g := gametest.Start(t, k, `{"time_limit": "1s", "move_limit": 1, "extra_time": "unlimited", "extra_moves": "unlimited"}`)
	tiletest.Refused(t, g.AddTime(tilekit.Forever-time.Second), tilekit.ErrLimit)
	tiletest.Refused(t, g.AddMoves(math.MaxInt32-1), tilekit.ErrLimit)
	tiletest.OK(t, g.AddTime(tilekit.Forever-time.Second-1))
	tiletest.OK(t, g.AddMoves(math.MaxInt32-2))
	untimed := gametest.Start(t, k, `{}`)
	for g, want := range map[*gametest.Game]tilekit.Status{&g: tilekit.OutOfTime, &untimed: tilekit.Playing} {
		g := *g
		g.Advance(time.Second)
		g.Advance(tilekit.Forever)
		_, _ = g.UseHint()
		tiletest.Equal(t, "status", want, g.Status())
		_, err := k.Verify(t.Context(), g.Config(), gametest.Save(t, g))
		tiletest.OK(t, err)
	}

	save := string(gametest.Save(t, gametest.Start(t, k, `{"target": 9007199254740991}`)))
	g, err := k.Load(edit(t, save, `"score":0,"moves":0`, `"score":9007199254740990,"moves":2147483647`))
	tiletest.OK(t, err)
	playFirst(t, g, 1)
	tiletest.Equal(t, "score", 1<<53-1, g.Score())
	tiletest.Equal(t, "moves", math.MaxInt32, g.MovesPlayed())
}

// The longest tiles on the largest board, with all the history there can be.
func TestLargestSaveFits(t *testing.T) {
	k, row := gametest.Merge, `"`+many("2147483647 ", 64)+`"`
	g := gametest.Start(t, k, `{"target": 9007199254740991, "rules": {"adjacent": true, "spawns": [4294967295]},
		"layout": [`+many(row+",", 63)+row+`]}`)
	for i := range tilekit.MaxUndo {
		_, err := g.Call(tilekit.Action{Move: tiletest.Move(i/32, i%32*2, i/32, i%32*2+1)})
		tiletest.OK(t, err)
	}
	longest := tilekit.Action{Verb: tilekit.AddTime, At: tilekit.Forever - 1, Time: tilekit.Forever - 1}
	if size := len(gametest.Save(t, g)) + tilekit.MaxActions*len(longest.String()+";"); size > tilekit.MaxSave {
		t.Fatalf("a save can have %d bytes", size)
	}
}

func TestHugeInputIsRefusedCheaply(t *testing.T) {
	const size = 2 << 20
	k := gametest.Link
	save := midGame(t, k)
	load := func(data []byte) error { _, err := k.Load(data); return err }
	parse := func(data []byte) error { _, err := link.Parse(string(data)); return err }
	for name, c := range map[string]struct {
		read func([]byte) error
		data []byte
		want error
	}{
		"a long save":     {load, []byte(save + many(" ", tilekit.MaxSave)), tilekit.ErrSave},
		"a long board":    {parse, []byte("1" + many(" ", grid.MaxText)), grid.ErrSize},
		"a wide board":    {parse, []byte(many("1,", size/2)), grid.ErrSize},
		"a tall board":    {parse, []byte(many("1\n", size/2)), grid.ErrSize},
		"a long token":    {parse, []byte(many("1", size)), grid.ErrSyntax},
		"many states":     {load, edit(t, save, `"undo":\[`, `"undo":[`+many(`{},`, size/3)), tilekit.ErrSave},
		"many rows":       {load, edit(t, save, `"layout":\[`, `"layout":[`+many(`"",`, size/3)), tilekit.ErrSave},
		"many cells":      {load, edit(t, save, `"layout":\[`, `"layout":["`+many(many("? ", 1024)+`\n`, size/2048)+`",`), tilekit.ErrSave},
		"many actions":    {load, edit(t, save, `"actions":"`, `"actions":"`+many("0s undo;", size/8)), tilekit.ErrSave},
		"a long action":   {load, edit(t, save, `"actions":"`, `"actions":"`+many("1", size)), tilekit.ErrSave},
		"a long number":   {load, edit(t, save, `"kinds":`, `"kinds":`+many("1", size)), tilekit.ErrSave},
		"a long key":      {load, edit(t, save, `"kinds`, `"kinds`+many("s", size)), tilekit.ErrSave},
		"a deep document": {load, edit(t, save, `"kinds":`, `"kinds":`+many("[", size)), tilekit.ErrSave},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := c.read(c.data)
		runtime.ReadMemStats(&after)
		tiletest.Refused(t, err, c.want)
		times := float64(after.TotalAlloc-before.TotalAlloc) / float64(len(c.data))
		t.Logf("%s: allocated %.1f times its size", name, times)
		if times > 4 || len(err.Error()) > 400 {
			t.Errorf("%s: allocated %.1f times its size, for an error of %d bytes", name, times, len(err.Error()))
		}
	}
}
