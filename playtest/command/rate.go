package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/tilekit/tilekit/playtest"
)

const errNoGame = interrupted(" before the first game ended")

// measure plays one level, and calls onGame for each game. After Ctrl-C it reports the
// games that have ended.
func (c *command) measure(ctx context.Context, l level, p player, onGame func(playtest.Outcome) error) (report, error) {
	o := c.run
	o.OnGame = onGame
	r, err := l.run(ctx, p, o)
	switch {
	case err != nil && !errors.Is(err, context.Canceled):
		return report{}, fmt.Errorf("%s: %w", l.name, err)
	case r.Games == 0:
		return report{}, errNoGame
	}
	return c.newReport(l, p, r), nil
}

// rate prints the full report of one level and one bot.
func (c *command) rate(l level) error {
	var r report
	err := c.writeFile("-csv", c.csv, func(rows io.Writer) error {
		return c.play(c.run.Games, func(ctx context.Context, meter *progress) (err error) {
			fmt.Fprintln(rows, l.csvHeader()) // if this fails, so does the first row
			r, err = c.measure(ctx, l, c.player, func(g playtest.Outcome) (err error) {
				if c.csv != "" {
					_, err = fmt.Fprintln(rows, l.csvRow(g))
				}
				return cmp.Or(err, meter.count(g))
			})
			return err
		})
	})
	if r.Games > 0 { // also if the file could not be finished
		err = cmp.Or(err, printReport(c, r))
	}
	switch {
	case err != nil:
		return err
	case r.Interrupted:
		return interrupted(fmt.Sprintf("; for the rest, run it with -from %d -games %d", r.From+r.Games, c.run.Games-r.Games))
	}
	if r.Games >= cautionMinGames && r.record().Wins == 0 && r.hasNearMisses() && r.NearMisses.Max == 0 {
		c.noteNoProgress(l)
	}
	return c.caution(l, r.record(), c.players())
}

func (l level) csvHeader() string {
	header := "game,seed,outcome,score,moves"
	if l.hasStars {
		header += ",stars"
	}
	return header
}

// csvRow returns the row of one game. No field needs quotes.
func (l level) csvRow(g playtest.Outcome) string {
	row := fmt.Sprintf("%d,%d,%s,%d,%d", g.Game, g.Seed, outcome(g.Status), g.Score, g.Moves)
	if l.hasStars {
		row += fmt.Sprint(",", g.Stars)
	}
	return row
}

// rateTable prints a table with a row for each level and each bot.
func (c *command) rateTable(list []level, isDir bool) error {
	t, players := table{byLevel: isDir, byBot: c.allBots}, c.players()
	best := make([]playtest.Record, len(list))
	err := c.play(c.run.Games*int64(len(list)*len(players)), func(ctx context.Context, meter *progress) error {
		for i, l := range list {
			for _, p := range players {
				meter.label = filepath.Base(l.name) + ", " + p.strategy.String()
				r, err := c.measure(ctx, l, p, meter.count)
				if err == nil {
					t.rows = append(t.rows, r)
				}
				if errors.Is(err, errNoGame) || r.Interrupted {
					return interrupted(" in " + l.name)
				}
				if err != nil {
					return err
				}
				if r.record().Wins >= best[i].Wins {
					best[i] = r.record()
				}
			}
		}
		return nil
	})
	if len(t.rows) > 0 {
		err = cmp.Or(printReport(c, t), err)
	}
	for i := 0; err == nil && i < len(list); i++ {
		err = c.caution(list[i], best[i], players)
	}
	return err
}
