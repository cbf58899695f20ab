package command

import (
	"cmp"
	"fmt"
	"io"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/playtest"
)

// A progress shows a status line on a terminal while games are played, and prints the speed
// at the end.
type progress struct {
	w           io.Writer
	live        bool   // w is a terminal
	label       string // what is being played, or the result of the last trial
	played      playtest.Record
	total       int64 // the number of games, or 0 if it is unknown
	trials      int
	start, last time.Time
	width       int // of the line that is showing
}

const redrawEvery = 200 * time.Millisecond

func newProgress(w io.Writer, live bool, total int64) *progress {
	now := time.Now()
	return &progress{w: w, live: live, total: total, start: now, last: now}
}

// count counts a game. It returns an error only to fit Options.OnGame.
func (p *progress) count(g playtest.Outcome) error {
	if p.played.Games++; g.Status == tilekit.Won {
		p.played.Wins++
	}
	if p.live && time.Since(p.last) >= redrawEvery {
		p.last = time.Now()
		line := printable(p.line())
		p.width = max(p.width, len(line))
		fmt.Fprintf(p.w, "\r%-*s", p.width, line)
	}
	return nil
}

func (p *progress) tried(t playtest.Trial) {
	if p.trials++; t.MoveLimit > 0 {
		p.label = fmt.Sprintf("%v moves win %.1f%%", t.MoveLimit, 100*t.WinRate())
	} else {
		p.label = fmt.Sprintf("deal %d wins %.1f%%", p.trials, 100*t.WinRate())
	}
}

func (p *progress) line() string {
	games := p.played.Games
	if p.total == 0 {
		return fmt.Sprintf("%d games, %s", games, cmp.Or(p.label, "tuning"))
	}
	left := p.last.Sub(p.start).Seconds() * float64(p.total-games) / float64(games)
	return fmt.Sprintf("%d of %d games, %s, %v left",
		games, p.total, cmp.Or(p.label, fmt.Sprintf("%.1f%% won", 100*p.played.WinRate())), time.Duration(min(left, 1e9))*time.Second)
}

// clear removes the status line.
func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprintf(p.w, "\r%*s\r", p.width+len("^C"), "")
	}
}

func (p *progress) finish(workers int) {
	p.clear()
	if games, seconds := p.played.Games, time.Since(p.start).Seconds(); games > 0 && seconds > 0 {
		fmt.Fprintf(p.w, "%d games in %.2f s with -workers %d: %.0f games/s\n", games, seconds, workers, float64(games)/seconds)
	}
}
