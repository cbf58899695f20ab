package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/playtest"
)

// search runs a tuner. Even with an error, it reports what was tried.
func (c *command) search(l level, tune tuner, paths []string) (playtest.Tuning, tuning, error) {
	var t playtest.Tuning
	err := c.play(0, func(ctx context.Context, meter *progress) (err error) {
		o := c.run
		mostDone := 0
		o.OnGame = func(g playtest.Outcome) error {
			mostDone = max(mostDone, g.Progress)
			return meter.count(g)
		}
		o.OnTrial = func(t playtest.Trial) {
			// The search goes on with very long games, so say this after the first trial.
			if meter.tried(t); meter.trials == 1 && mostDone == 0 && t.Games >= cautionMinGames {
				meter.clear()
				c.noteNoProgress(l)
			}
		}
		t, err = tune(ctx, o, c.rates...)
		return err
	})
	switch {
	case errors.Is(err, context.Canceled):
		err = interrupted("; nothing was written")
	case errors.Is(err, playtest.ErrUnreachable) && c.variesDeal():
		err = fmt.Errorf("%s: %w; try another -curve or -bot, or a level with other rules or fewer shuffles", l.name, err)
	case err != nil:
		err = fmt.Errorf("%s: %w", l.name, err)
	}
	var far []string
	for i, level := range t.Chosen {
		if math.Abs(level.WinRate()-c.rates[i]) > 0.05 {
			far = append(far, fmt.Sprintf("%.1f%%", 100*c.rates[i]))
		}
	}
	if far != nil {
		c.note("no move limit comes within 5 points of %s: one move makes too much difference in this level", strings.Join(far, ", "))
	}
	return t, c.newTuning(l, t, paths), err
}

// printTuning prints what a search found, or what it tried before err. If the bot won
// almost nothing at any move limit, a caution follows.
func (c *command) printTuning(l level, r tuning, err error) error {
	if err != nil { // a level that was chosen may not have been written
		r.Levels = nil
	}
	if len(r.Tried) == 0 {
		return err
	}
	if err := printReport(c, r); err != nil {
		return err
	}
	if errors.Is(err, playtest.ErrUnreachable) && !c.variesDeal() {
		best := slices.MaxFunc(r.Tried, func(a, b trial) int {
			return cmp.Or(cmp.Compare(a.WinRate, b.WinRate), cmp.Compare(a.Games, b.Games))
		})
		record := playtest.Record{Games: best.Games, Wins: int64(math.Round(best.WinRate * float64(best.Games)))}
		return cmp.Or(c.caution(l, record, c.players()), err)
	}
	return err
}

func (c *command) tune(l level) error {
	var r tuning
	err := c.writeFile("-out", c.out, func(w io.Writer) (err error) {
		var t playtest.Tuning
		if t, r, err = c.search(l, l.tuneLimit, []string{c.out}); err != nil {
			return err
		}
		return writeLevel(w, l, t.Chosen[0])
	})
	return c.printTuning(l, r, err)
}

// errProbe cancels a write that only checks whether a file can be written.
var errProbe = errors.New("only a probe")

func (c *command) makeCampaign(l level) error {
	if _, err := os.Lstat(c.out); errors.Is(err, fs.ErrNotExist) {
		defer os.Remove(c.out) // this fails, as it should, if a level was written
	}
	if err := os.MkdirAll(c.out, 0o777); err != nil {
		return fmt.Errorf("-out: %w", err)
	}
	// Check that every file can be written before the long search starts.
	paths := make([]string, c.campaign)
	for i := range paths {
		paths[i] = filepath.Join(c.out, fmt.Sprintf("%0*d.json", max(2, digits(int64(c.campaign))), i+1))
		if err := c.writeFile("-out", paths[i], func(io.Writer) error { return errProbe }); !errors.Is(err, errProbe) {
			return err
		}
	}
	tune := l.tuneLimit
	if c.variesDeal() {
		tune = l.tuneDeal
	}
	t, r, err := c.search(l, tune, paths)
	for i := 0; err == nil && i < len(paths); i++ {
		err = c.writeFile("-out", paths[i], func(w io.Writer) error { return writeLevel(w, l, t.Chosen[i]) })
	}
	return c.printTuning(l, r, err)
}
