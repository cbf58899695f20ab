package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// Warnings are sentences about what is legal in a level, but surely a mistake.
type Warnings []string

// Addf adds a warning.
func (w *Warnings) Addf(format string, args ...any) { *w = append(*w, fmt.Sprintf(format, args...)) }

// NoEffect adds a warning about a key that the rest of the level makes idle, if it does.
func (w *Warnings) NoEffect(idle bool, key, because string) {
	if idle {
		w.Addf("%s has no effect, because %s", key, because)
	}
}

// TooShort adds a warning about a duration that is set, but less than anyone means.
func (w *Warnings) TooShort(key string, d, least time.Duration) {
	if 0 < d && d < least {
		w.Addf("%s is only %v: in Go, multiply a number of seconds by time.Second", key, d)
	}
}

// WarnOfText warns of signs that the layout was not read as it was meant. text
// and legend are those of the Config as it was written.
func (f Frame[T]) WarnOfText(w *Warnings, text []string, legend map[string]string) {
	for _, doubt := range f.Doubts() {
		w.Addf("layout: %s", doubt)
	}
	w.NoEffect(len(legend) > 0 && len(text) == 0, "legend", "there is no layout")
}

// MaskAdvice returns the mend for a layout in which 1 was meant as a cell to deal.
func MaskAdvice(legend map[string]string) string {
	for _, key := range slices.Sorted(maps.Keys(legend)) {
		if legend[key] == "1" {
			return fmt.Sprintf(`if %q marks the cells to deal, let the legend turn it into "?"`, key)
		}
	}
	return `if 1 marks the cells to deal, write "?" for it, or add "legend": {"1": "?"}`
}

// WarnOfMask warns of a layout whose only tiles are 1s, and more than a pair.
func WarnOfMask[T ~uint8 | ~uint32](w *Warnings, f Frame[T], legend map[string]string, isTile func(T) bool) {
	tiles := slices.DeleteFunc(slices.Clone(f.Board.Cells()), func(t T) bool { return !isTile(t) })
	if len(f.Open) == 0 && len(tiles) > 2 && slices.Max(tiles) == 1 {
		w.Addf("layout: every tile is a 1: %s", MaskAdvice(legend))
	}
}

// WarnOfOpening warns of a game, just dealt, that does not open as it is written.
func (g *Game[L, S, R]) WarnOfOpening(w *Warnings) {
	switch status := g.Status(); {
	case status == tilekit.Stuck:
		w.Addf("the board has no move, so the game opens Stuck: make room for one")
	case status == tilekit.Won:
		w.Addf("there is nothing to do, so the game opens Won: give it tiles to clear")
	case g.now.shuffles > 0:
		w.Addf("the layout has no move as it is written, so the game opens shuffled: write one into it")
	}
}

// WarnOfLimits warns of limits that leave no game, or have no effect.
func (g *Game[L, S, R]) WarnOfLimits(w *Warnings) {
	limits := g.terms.limits
	w.TooShort("time_limit", limits.Time, time.Second)
	w.TooShort("extra_time", limits.ExtraTime, time.Second)
	w.NoEffect(limits.ExtraTime > 0 && limits.Time == tilekit.Forever, "extra_time", "there is no time_limit")
	w.NoEffect(limits.ExtraMoves != tilekit.None && limits.Moves == tilekit.Unlimited, "extra_moves", "there is no move_limit")
}

// List names the first few items for a sentence: "a", "a and b", "a, b, c, d and 5 more".
func List[T any](items []T) string {
	const most = 4
	var names []string
	for _, item := range items[:min(len(items), most)] {
		names = append(names, fmt.Sprint(item))
	}
	if len(items) > most {
		names = append(names, fmt.Sprint(len(items)-most, " more"))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// Where returns the cells of g that are wanted, in reading order.
func Where[T any](g *grid.Grid[T], wanted func(grid.Pos, T) bool) (cells []grid.Pos) {
	for p, v := range g.All() {
		if wanted(p, v) {
			cells = append(cells, p)
		}
	}
	return cells
}
