package playtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/tilekit/tilekit/playtest"
)

const noGame = interrupted(" before the first game ended")

// measure plays one level. After Ctrl-C it reports the games that have ended.
func (c *command) measure(ctx context.Context, l level, each func(playtest.Outcome) error) (report, error) {
	o := c.run
	o.OnGame = each
	r, err := l.run(ctx, o)
	switch {
	case err != nil && !errors.Is(err, context.Canceled):
		return report{}, fmt.Errorf("%s: %w", l.name, err)
	case r.Games == 0:
		return report{}, noGame
	}
	return c.newReport(l, r), nil
}

func (c *command) rate(l level) error {
	var r report
	err := c.writing("-csv", c.csv, func(rows io.Writer) error {
		return c.play(c.run.Games, func(ctx context.Context, meter *progress) (err error) {
			fmt.Fprintln(rows, "game,seed,outcome,score,moves") // a failure shows at the first row
			r, err = c.measure(ctx, l, func(g playtest.Outcome) (err error) {
				if c.csv != "" { // no field needs quotes
					_, err = fmt.Fprintf(rows, "%d,%d,%s,%d,%d\n", g.Game, g.Seed, outcome(g.Status), g.Score, g.Moves)
				}
				return cmp.Or(err, meter.count(g))
			})
			return err
		})
	})
	if err == nil {
		err = show(c, r)
	}
	if err == nil && r.Interrupted {
		err = interrupted(fmt.Sprintf("; for the rest, run it with -from %d -games %d", r.From+r.Games, c.run.Games-r.Games))
	}
	return err
}

func (c *command) rateAll(list []level) error {
	var t table
	err := c.play(c.run.Games*int64(len(list)), func(ctx context.Context, meter *progress) error {
		for _, l := range list {
			meter.label = filepath.Base(l.name)
			r, err := c.measure(ctx, l, meter.count)
			if err == nil {
				t = append(t, r)
			}
			if errors.Is(err, noGame) || r.Interrupted {
				return interrupted(" in " + l.name)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if len(t) == 0 {
		return err
	}
	return cmp.Or(show(c, t), err)
}
