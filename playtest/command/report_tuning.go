package command

import (
	"bytes"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/tilekit/tilekit/playtest"
)

// A tuning is what -tune and -campaign print.
type tuning struct {
	heading
	Games  int64    `json:"games"`
	Levels []choice `json:"levels"`
	Tried  []trial  `json:"tried"`
}

type trial struct {
	MoveLimit int    `json:"move_limit,omitzero"`
	Seed      uint64 `json:"seed,omitzero"`
	Games     int64  `json:"games"`
	rate
}

// A choice is the trial that was chosen for a target rate.
type choice struct {
	File string  `json:"file,omitzero"`
	Want float64 `json:"want"`
	trial
}

func newTrial(t playtest.Trial) trial {
	return trial{t.MoveLimit.Count(), t.Seed, t.Games, newRate(t.Record)}
}

func (o options) newTuning(l level, t playtest.Tuning, paths []string) tuning {
	r := tuning{heading: o.heading(l, o.player), Games: o.run.Games}
	for i, level := range t.Chosen {
		r.Levels = append(r.Levels, choice{paths[i], o.rates[i], newTrial(level)})
	}
	for _, tried := range t.Tried {
		r.Tried = append(r.Tried, newTrial(tried))
	}
	return r
}

func (t tuning) draw(b *bytes.Buffer) {
	t.describe(b, "level "+t.Level, t.Bot.String()+" bot", t.Games)
	b.WriteString("\n\n")
	switch {
	case t.Tried[0].MoveLimit > 0 && len(t.Levels) <= 1:
		t.drawLimits(b)
	case len(t.Levels) > 0:
		t.drawCampaign(b)
	default:
		fmt.Fprintf(b, "%d deals were tried.\n", len(t.Tried))
	}
}

func (t tuning) drawCampaign(b *bytes.Buffer) {
	varied, width := "limit", utf8.RuneCountInString(printable(t.Levels[0].File))
	if t.Levels[0].MoveLimit == 0 {
		varied = "           seed"
	}
	fmt.Fprintf(b, "  %-*s  %s    want  %s\n", width, "file", varied, rateTitles)
	for _, l := range t.Levels {
		fmt.Fprintf(b, "  %s  %*d  %5.1f%%  %s%s\n", printable(l.File), len(varied), max(uint64(l.MoveLimit), l.Seed), 100*l.Want, l.columns(), l.bar())
	}
}

const chartRows = 40

// drawLimits draws a chart of the win rate for each move limit. It leaves out the limits at
// both ends where the rate does not change. If more than chartRows limits remain, it shows
// evenly spaced ones, and the chosen one.
func (t tuning) drawLimits(b *bytes.Buffer) {
	chosen := func(row trial) bool { return len(t.Levels) > 0 && row == t.Levels[0].trial }
	rows := t.Tried
	for len(rows) > 2 && rows[1].WinRate == 0 {
		rows = rows[1:]
	}
	for n := len(rows); n > 2 && rows[n-2].WinRate >= rows[n-1].WinRate && !chosen(rows[n-1]); n-- {
		rows = rows[:n-1]
	}
	fmt.Fprintf(b, "  limit  %s\n", rateTitles)
	for group := range slices.Chunk(rows, (len(rows)+chartRows-1)/chartRows) {
		for i, row := range group {
			if chosen(row) {
				fmt.Fprintf(b, "> %5d  %s%s\n", row.MoveLimit, row.columns(), row.bar())
			} else if i == 0 {
				fmt.Fprintf(b, "  %5d  %s%s\n", row.MoveLimit, row.columns(), row.bar())
			}
		}
	}
	for _, l := range t.Levels {
		fmt.Fprintf(b, "\nNearest to %.1f%% is \"move_limit\": %d, which wins %.1f%%.\n", 100*l.Want, l.MoveLimit, 100*l.WinRate)
		if l.File != "" {
			fmt.Fprintf(b, "The level is in %s.\n", printable(l.File))
		}
	}
}
