package command

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/playtest"
)

func TestProgressShowsOnlyOnATerminal(t *testing.T) {
	const speed = "2 games in 1.00 s with -workers 2: 2 games/s\n"
	half := playtest.Record{Games: 2, Wins: 1}
	for _, c := range []struct {
		total int64
		trial playtest.Trial
		line  string
	}{
		{4, playtest.Trial{}, "1 of 4 games, 0.0% won, 3s left"},
		{0, playtest.Trial{}, "1 games, tuning"},
		{0, playtest.Trial{MoveLimit: 32, Record: half}, "1 games, 32 moves win 50.0%"},
		{0, playtest.Trial{Seed: 9, Record: half}, "1 games, deal 1 wins 50.0%"},
	} {
		synctest.Test(t, func(t *testing.T) {
			for live, want := range map[bool]string{false: speed, true: "\r" + c.line + "\r" + strings.Repeat(" ", len(c.line)+2) + "\r" + speed} {
				var out strings.Builder
				p := newProgress(&out, live, c.total)
				if time.Sleep(time.Second); c.trial.Games > 0 {
					p.tried(c.trial)
				}
				tiletest.OK(t, p.count(playtest.Outcome{}))
				tiletest.OK(t, p.count(playtest.Outcome{}))
				p.finish(2)
				tiletest.Equal(t, "output", want, out.String())
			}
		})
	}
}
