package playtest

import (
	"fmt"
	"io"
	"time"

	"github.com/tilekit/tilekit"
)

// A progress keeps one line up to date on a terminal, and tells the speed at the end.
type progress struct {
	w           io.Writer
	live        bool
	games       int64
	start, last time.Time
	width       int // of the line that is showing
}

const redrawEvery = 200 * time.Millisecond

func newProgress(w io.Writer, live bool, games int64) *progress {
	now := time.Now()
	return &progress{w: w, live: live, games: games, start: now, last: now}
}

func (p *progress) show(t *tally) {
	if !p.live || t.games == 0 || time.Since(p.last) < redrawEvery {
		return
	}
	p.last = time.Now()
	left := p.last.Sub(p.start).Seconds() * float64(p.games-t.games) / float64(t.games)
	line := fmt.Sprintf("%d of %d games, %.1f%% won, %v left",
		t.games, p.games, 100*float64(t.outcomes[tilekit.Won])/float64(t.games), time.Duration(min(left, 1e9))*time.Second)
	p.width = max(p.width, len(line))
	fmt.Fprintf(p.w, "\r%-*s", p.width, line)
}

func (p *progress) finish(games int64, workers int) {
	if p.width > 0 {
		fmt.Fprintf(p.w, "\r%*s\r", p.width+len("^C"), "")
	}
	if seconds := time.Since(p.start).Seconds(); games > 0 && seconds > 0 {
		fmt.Fprintf(p.w, "%d games in %.2f s with -workers %d: %.0f games/s\n", games, seconds, workers, float64(games)/seconds)
	}
}
