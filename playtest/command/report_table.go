package command

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"unicode/utf8"

	"github.com/tilekit/tilekit"
)

// A table is what a directory of levels or -bot all prints. It has at least one row.
type table struct {
	rows           []report
	byLevel, byBot bool // what differs between the rows
}

// MarshalJSON returns the rows as an array.
func (t table) MarshalJSON() ([]byte, error) { return json.Marshal(t.rows) }

func (t table) draw(b *bytes.Buffer) {
	first := t.rows[0]
	what, who := "level "+first.Level, first.Bot.String()+" bot"
	if t.byLevel {
		what = "levels in " + filepath.Dir(first.Level)
	}
	if t.byBot {
		who = "all bots"
	}
	first.describe(b, what, who, first.Games)
	b.WriteString("\n\n")

	name := func(r report) string { return printable(filepath.Base(r.Level)) }
	width := len("level")
	for _, r := range t.rows {
		width = max(width, utf8.RuneCountInString(name(r)))
	}
	line := func(level, bot, nearMiss, rest string) {
		if t.byLevel {
			fmt.Fprintf(b, "  %-*s", width, level)
		}
		if t.byBot {
			fmt.Fprintf(b, "  %-9s  %7s", bot, nearMiss)
		}
		fmt.Fprintf(b, "  %s\n", rest)
	}
	line("level", "bot", "lost at", "   score   moves  "+rateTitles)
	for _, r := range t.rows {
		nearMiss := "-"
		if r.hasNearMisses() {
			nearMiss = fmt.Sprintf("%.0f%%", r.NearMisses.Mean)
		}
		rest := fmt.Sprintf("%8.0f  %6.1f  %s%s", r.Score.Mean, r.Moves.Mean, r.columns(), r.bar())
		if r.hasStars {
			rest += fmt.Sprintf("  (%.1f stars)", r.Stars.Mean)
		}
		if n := r.Outcomes[outcome(tilekit.Playing)]; n > 0 {
			rest += fmt.Sprintf("  (%d stopped by -max-moves)", n)
		}
		if r.Interrupted {
			rest += fmt.Sprintf("  (interrupted after %d games)", r.Games)
		}
		line(name(r), r.Bot.String(), nearMiss, rest)
	}
	if t.byBot {
		b.WriteString("\n\"lost at\" is how much of the goals the lost games had done, on average.\n")
	}
}
