package playtest

import (
	"bytes"
	"fmt"
	"math"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/playtest"
)

// A heading is the flags that decide a report. The workers and the machine do not.
type heading struct {
	Game     string       `json:"game"`
	Level    string       `json:"level"`
	Bot      bot.Strategy `json:"bot"`
	Seed     uint64       `json:"seed,string"`
	KeepSeed bool         `json:"keep_seed,omitzero"`
	Pace     string       `json:"pace"`
	MaxMoves int          `json:"max_moves"`
	From     int64        `json:"from"`
}

func (o options) heading(l level) heading {
	return heading{o.game, l.name, o.bot, o.run.Seed, o.keepSeed || o.variesDeal(), o.run.Pace.String(), o.run.MaxMoves, o.run.From}
}

// describe writes the first line of a report, without its end.
func (h heading) describe(b *bytes.Buffer, what string, games int64) {
	fmt.Fprintf(b, "%s %s, %v bot, seed %d, %s a move, games %d to %d", h.Game, what, h.Bot, h.Seed, h.Pace, h.From, h.From+games-1)
	if h.KeepSeed {
		b.WriteString(" of one deal")
	}
}

// A rate is a win rate and its interval.
type rate struct {
	WinRate     float64 `json:"win_rate"`
	WinRateLow  float64 `json:"win_rate_low"`
	WinRateHigh float64 `json:"win_rate_high"`
}

func newRate(r playtest.Record) rate {
	low, high := r.Interval()
	return rate{math.Round(r.WinRate()*1e6) / 1e6, low, high}
}

// rateTitles stand over the columns of rate.columns.
const rateTitles = "   won  95% confidence"

func (r rate) columns() string {
	return fmt.Sprintf("%5.1f%%  %5.1f to %5.1f", 100*r.WinRate, 100*r.WinRateLow, 100*r.WinRateHigh)
}

func (r rate) bar() string { return bar(int64(r.WinRate*1e6), 1e6, barWidth*3/4) }

// A report is what a run prints.
type report struct {
	heading
	Games       int64 `json:"games"`
	Interrupted bool  `json:"interrupted"`
	rate
	Outcomes map[string]int64      `json:"outcomes"`
	Score    playtest.Distribution `json:"score"`
	Moves    playtest.Distribution `json:"moves"`
}

var statuses = []tilekit.Status{tilekit.Won, tilekit.Lost, tilekit.OutOfMoves, tilekit.OutOfTime, tilekit.Stuck, tilekit.Playing}

func outcome(s tilekit.Status) string {
	if s == tilekit.Playing {
		return "unfinished"
	}
	return s.String()
}

func (o options) newReport(l level, run playtest.Report) report {
	r := report{o.heading(l), run.Games, run.Games < o.run.Games, newRate(run.Record), map[string]int64{}, run.Score, run.Moves}
	for _, s := range statuses {
		if n := run.Outcomes[s]; n > 0 || s != tilekit.Lost { // few levels have a rule that loses
			r.Outcomes[outcome(s)] = n
		}
	}
	return r
}

func (r report) draw(b *bytes.Buffer) {
	if r.describe(b, "level "+r.Level, r.Games); r.Interrupted {
		b.WriteString(" (interrupted)")
	}
	fmt.Fprintf(b, "\n\nWin rate %.2f%% (95%% confidence: %.2f%% to %.2f%%)\n", 100*r.WinRate, 100*r.WinRateLow, 100*r.WinRateHigh)
	for _, s := range statuses {
		n := r.Outcomes[outcome(s)]
		if n == 0 && s != tilekit.Won {
			continue
		}
		fmt.Fprintf(b, "  %-12s  %*d  %6.2f%%", outcome(s), digits(r.Games), n, 100*float64(n)/float64(r.Games))
		if s == tilekit.Playing {
			fmt.Fprintf(b, "  stopped by -max-moves %d; the level may never end", r.MaxMoves)
		}
		b.WriteByte('\n')
	}
	drawHistogram(b, "Score", r.Score)
	drawHistogram(b, "Moves", r.Moves)
}

func drawHistogram(b *bytes.Buffer, title string, d playtest.Distribution) {
	fmt.Fprintf(b, "\n%s: min %d, mean %.1f, max %d\n", title, d.Min, d.Mean, d.Max)
	var tallest int64
	for _, k := range d.Histogram {
		tallest = max(tallest, k.Games)
	}
	width := digits(d.Histogram[len(d.Histogram)-1].To)
	for _, k := range d.Histogram {
		fmt.Fprintf(b, "  %*d", width, k.From)
		if k.To > k.From {
			fmt.Fprintf(b, " - %*d", width, k.To)
		}
		fmt.Fprintf(b, "  %*d%s\n", digits(tallest), k.Games, bar(k.Games, tallest, barWidth))
	}
}

// A table is the reports of the levels in a directory. It has at least one.
type table []report

func (t table) draw(b *bytes.Buffer) {
	t[0].describe(b, "levels in "+filepath.Dir(t[0].Level), t[0].Games)
	width := len("level")
	for _, r := range t {
		width = max(width, utf8.RuneCountInString(filepath.Base(r.Level)))
	}
	fmt.Fprintf(b, "\n\n  %-*s     score   moves  %s\n", width, "level", rateTitles)
	for _, r := range t {
		fmt.Fprintf(b, "  %-*s  %8.0f  %6.1f  %s%s", width, filepath.Base(r.Level), r.Score.Mean, r.Moves.Mean, r.columns(), r.bar())
		if n := r.Outcomes[outcome(tilekit.Playing)]; n > 0 {
			fmt.Fprintf(b, "  (%d stopped by -max-moves)", n)
		}
		if r.Interrupted {
			fmt.Fprintf(b, "  (interrupted after %d games)", r.Games)
		}
		b.WriteByte('\n')
	}
}

const barWidth = 40

// bar draws n of most after a gap. It rounds up, so that a single game shows.
func bar(n, most, width int64) string {
	if n == 0 {
		return ""
	}
	return "  " + strings.Repeat("#", int((n*width+most-1)/most))
}

func digits(n int64) int { return len(strconv.FormatInt(n, 10)) }
