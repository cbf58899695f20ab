package playtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/examples/internal/bots"
)

// A report is what a run prints. Nothing in it depends on the workers or the machine.
type report struct {
	Game        string        `json:"game"`
	Level       string        `json:"level"`
	Bot         bots.Strategy `json:"bot"`
	Seed        uint64        `json:"seed,string"`
	Pace        string        `json:"pace"`
	MaxMoves    int           `json:"max_moves"`
	From        int64         `json:"from"`
	Games       int64         `json:"games"`
	Interrupted bool          `json:"interrupted"`

	WinRate     float64 `json:"win_rate"`
	WinRateLow  float64 `json:"win_rate_low"`
	WinRateHigh float64 `json:"win_rate_high"`

	Outcomes map[string]int64 `json:"outcomes"`
	Score    distribution     `json:"score"`
	Moves    distribution     `json:"moves"`
}

var statuses = []tilekit.Status{tilekit.Won, tilekit.OutOfMoves, tilekit.OutOfTime, tilekit.Stuck, tilekit.Playing}

// newReport needs at least one game.
func newReport(o options, t *tally) report {
	wins := t.outcomes[tilekit.Won]
	low, high := wilson(wins, t.games)
	r := report{
		Game: o.game, Level: o.level, Bot: o.bot, Seed: o.seed, Pace: o.pace.String(), MaxMoves: o.maxMoves,
		From: o.from, Games: t.games, Interrupted: t.games < o.games,
		WinRate: rounded(float64(wins) / float64(t.games)), WinRateLow: rounded(low), WinRateHigh: rounded(high),
		Outcomes: map[string]int64{}, Score: t.score.distribution(), Moves: t.moves.distribution(),
	}
	for _, s := range statuses {
		r.Outcomes[outcome(s)] = t.outcomes[s]
	}
	return r
}

func (r report) write(w io.Writer, asJSON bool) error {
	if asJSON {
		e := json.NewEncoder(w)
		e.SetIndent("", "  ")
		return e.Encode(r)
	}
	var b bytes.Buffer
	fmt.Fprintf(&b, "%s level %s, %v bot, seed %d, %s a move, games %d to %d", r.Game, r.Level, r.Bot, r.Seed, r.Pace, r.From, r.From+r.Games-1)
	if r.Interrupted {
		b.WriteString(" (interrupted)")
	}
	fmt.Fprintf(&b, "\n\nWin rate %.2f%% (95%% confidence: %.2f%% to %.2f%%)\n", 100*r.WinRate, 100*r.WinRateLow, 100*r.WinRateHigh)
	for _, s := range statuses {
		n := r.Outcomes[outcome(s)]
		if n == 0 && s != tilekit.Won {
			continue
		}
		fmt.Fprintf(&b, "  %-12s  %*d  %6.2f%%", outcome(s), digits(r.Games), n, 100*float64(n)/float64(r.Games))
		if s == tilekit.Playing {
			fmt.Fprintf(&b, "  stopped by -max-moves %d; the level may never end", r.MaxMoves)
		}
		b.WriteByte('\n')
	}
	r.Score.draw(&b, "Score")
	r.Moves.draw(&b, "Moves")
	_, err := b.WriteTo(w)
	return err
}

const barWidth = 40

func (d distribution) draw(b *bytes.Buffer, title string) {
	fmt.Fprintf(b, "\n%s: min %d, mean %.1f, max %d\n", title, d.Min, d.Mean, d.Max)
	var tallest int64
	for _, k := range d.Buckets {
		tallest = max(tallest, k.Games)
	}
	width := digits(d.Buckets[len(d.Buckets)-1].To)
	for _, k := range d.Buckets {
		fmt.Fprintf(b, "  %*d", width, k.From)
		if k.To > k.From {
			fmt.Fprintf(b, " - %*d", width, k.To)
		}
		fmt.Fprintf(b, "  %*d", digits(tallest), k.Games)
		if k.Games > 0 { // rounded up, so that a single game shows
			b.WriteString("  " + strings.Repeat("#", int((k.Games*barWidth+tallest-1)/tallest)))
		}
		b.WriteByte('\n')
	}
}

func digits(n int64) int { return len(strconv.FormatInt(n, 10)) }
