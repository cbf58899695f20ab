package match3_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// earning returns a Kit whose mechanic "own" earns d for each hit.
func earning(d time.Duration) match3.Kit {
	return kitOf("own", match3.Mechanic{Hit: func(t *match3.Turn, _ match3.Hit) { t.EarnTime(d) }})
}

func TestEarnTime(t *testing.T) {
	for _, c := range []struct {
		keys       string
		earn, want time.Duration
	}{
		{`"time_limit": "10s"`, time.Second, 13 * time.Second},
		{`"time_limit": "10s", "time_per_move": "5s"`, time.Second, 18 * time.Second},
		{`"time_limit": "10s"`, -time.Second, 10 * time.Second},
		{`"time_limit": "10s"`, math.MaxInt64, tilekit.Forever - 1},
		{`"hints": 1`, time.Second, tilekit.Forever},
	} {
		g := startDry(t, earning(c.earn), "1 1 2 1", c.keys, mechanicsOf("own", ``))
		played(t, g, 0, 2, 0, 3)
		tiletest.Equal(t, c.keys+" after three hits of "+c.earn.String(), c.want, g.Left().Time)
	}
}

func TestEarnedTimeBelongsToThePosition(t *testing.T) {
	kit := earning(time.Second)
	g, err := kit.NewGame(match3.Config{TimeLimit: 10 * time.Second, Mechanics: []match3.MechanicConfig{{Name: "own"}}})
	tiletest.OK(t, err)
	res, err := g.Play(g.AppendMoves(nil)[0])
	tiletest.OK(t, err)
	earned := time.Duration(res.Cleared) * time.Second
	tiletest.OK(t, g.Undo())
	tiletest.Equal(t, "after Undo", 10*time.Second, g.Left().Time)
	tiletest.OK(t, errorOf(g.Redo()))

	g.Advance(11 * time.Second)
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	tiletest.Equal(t, "version 4", true, strings.Contains(string(save), `"version":4`))
	verified, err := kit.Verify(t.Context(), g.Config(), save)
	tiletest.OK(t, err)
	tiletest.OK(t, g.UnmarshalJSON(save))
	tiletest.Equal(t, "after a load", earned-time.Second, g.Left().Time)
	tiletest.Equal(t, "after Verify", earned-time.Second, verified.Left().Time)
	tiletest.Refused(t, g.Undo(), tilekit.ErrLimit) // the position before the move is out of time
}
