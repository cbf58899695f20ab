package command

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/playtest"
)

// A heading has the flags on which a report depends. It does not depend on the number of
// workers, or on the machine.
type heading struct {
	Game     string       `json:"game"`
	Level    string       `json:"level"`
	Bot      bot.Strategy `json:"bot"`
	Skill    *int         `json:"skill,omitzero"` // nil at full skill
	Seed     uint64       `json:"seed,string"`
	KeepSeed bool         `json:"keep_seed,omitzero"`
	Pace     string       `json:"pace"`
	MaxMoves int          `json:"max_moves"`
	From     int64        `json:"from"`
}

func (o options) heading(l level, p player) heading {
	h := heading{o.game, l.name, p.strategy, nil, o.run.Seed, o.keepSeed || o.variesDeal(), o.run.Pace.String(), o.run.MaxMoves, o.run.From}
	if p.skill < fullSkill {
		h.Skill = &p.skill
	}
	return h
}

// describe writes the first line of a report, without the line end. what names the
// levels, and who the bots.
func (h heading) describe(b *bytes.Buffer, what, who string, games int64) {
	if h.Skill != nil {
		who += fmt.Sprintf(" at %d%% skill", *h.Skill)
	}
	fmt.Fprintf(b, "%s %s, %s, seed %d, %s a move, games %d to %d", h.Game, printable(what), who, h.Seed, h.Pace, h.From, h.From+games-1)
	if h.KeepSeed {
		b.WriteString(" of one deal")
	}
}

// A rate is a win rate and its confidence interval.
type rate struct {
	WinRate     float64 `json:"win_rate"`
	WinRateLow  float64 `json:"win_rate_low"`
	WinRateHigh float64 `json:"win_rate_high"`
}

func newRate(r playtest.Record) rate {
	low, high := r.Interval()
	return rate{math.Round(r.WinRate()*1e6) / 1e6, low, high}
}

// rateTitles are the titles of the columns that rate.columns returns.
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
	Outcomes   map[string]int64      `json:"outcomes"`
	Score      playtest.Distribution `json:"score"`
	Moves      playtest.Distribution `json:"moves"`
	NearMisses playtest.Distribution `json:"near_misses,omitzero"`
	Stars      playtest.Distribution `json:"stars,omitzero"`

	hasGoal, hasStars bool // of the level
}

func (r report) record() playtest.Record {
	return playtest.Record{Games: r.Games, Wins: r.Outcomes[outcome(tilekit.Won)]}
}

func (r report) hasNearMisses() bool { return len(r.NearMisses.Histogram) > 0 }

var statuses = []tilekit.Status{tilekit.Won, tilekit.Lost, tilekit.OutOfMoves, tilekit.OutOfTime, tilekit.Stuck, tilekit.Playing}

func outcome(s tilekit.Status) string {
	if s == tilekit.Playing {
		return "unfinished"
	}
	return s.String()
}

func (o options) newReport(l level, p player, run playtest.Report) report {
	r := report{
		heading: o.heading(l, p), Games: run.Games, Interrupted: run.Games < o.run.Games, rate: newRate(run.Record),
		Outcomes: map[string]int64{}, Score: run.Score, Moves: run.Moves, NearMisses: run.NearMisses, Stars: run.Stars,
		hasGoal: l.hasGoal, hasStars: l.hasStars,
	}
	for _, s := range statuses {
		if n := run.Outcomes[s]; n > 0 || s != tilekit.Lost { // only a level with a losing rule lists "lost"
			r.Outcomes[outcome(s)] = n
		}
	}
	return r
}

func (r report) draw(b *bytes.Buffer) {
	if r.describe(b, "level "+r.Level, r.Bot.String()+" bot", r.Games); r.Interrupted {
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
	if r.hasNearMisses() {
		drawHistogram(b, "Near misses (percent of the goals done in the lost games)", r.NearMisses)
	}
	title := "Stars"
	if r.hasGoal {
		title = "Stars in the won games"
	}
	if r.Stars.Max > 0 {
		drawHistogram(b, title, r.Stars)
	} else if r.hasStars {
		fmt.Fprintf(b, "\n%s: none\n", title)
	}
}

func drawHistogram(b *bytes.Buffer, title string, d playtest.Distribution) {
	fmt.Fprintf(b, "\n%s: min %d, mean %.1f, max %d\n", title, d.Min, d.Mean, d.Max)
	var tallest int64
	for _, k := range d.Histogram {
		tallest = max(tallest, k.Games)
	}
	first, last := d.Histogram[0], d.Histogram[len(d.Histogram)-1]
	width := max(digits(first.From), digits(last.To))
	for _, k := range d.Histogram {
		fmt.Fprintf(b, "  %*d", width, k.From)
		if first.To > first.From { // the last bucket of the near misses may hold only 100
			fmt.Fprintf(b, " - %*d", width, k.To)
		}
		fmt.Fprintf(b, "  %*d%s\n", digits(tallest), k.Games, bar(k.Games, tallest, barWidth))
	}
}

const barWidth = 40

// bar returns two spaces and a bar for n, where the bar for most has this width. It rounds
// up, so that even a single game is visible.
func bar(n, most, width int64) string {
	if n == 0 {
		return ""
	}
	return "  " + strings.Repeat("#", int((n*width+most-1)/most))
}

func digits(n int64) int { return len(strconv.FormatInt(n, 10)) }
