package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// Warnings are sentences about things in a level that are valid but probably a mistake.
type Warnings []string

// Addf adds a warning, and escapes any control characters in it.
func (w *Warnings) Addf(format string, args ...any) {
	*w = append(*w, codec.Escape(fmt.Sprintf(format, args...)))
}

// NoEffect adds a warning that key has no effect, if applies is true.
func (w *Warnings) NoEffect(applies bool, key, because string) {
	if applies {
		w.Addf("%s has no effect, because %s", key, because)
	}
}

// TooShort adds a warning if d is set but is less than shortest.
func (w *Warnings) TooShort(key string, d, shortest time.Duration) {
	if 0 < d && d < shortest {
		w.Addf(`%s is only %v: check its unit (30 seconds are "30s" in a level file, and 30*time.Second in Go)`, key, d)
	}
}

// WarnOfText warns of signs that the layout was not read as its author meant it. text
// and legend are the Config's fields before they were resolved.
func (f Frame[T]) WarnOfText(w *Warnings, text []string, legend map[string]string) {
	for _, warning := range f.Warnings() {
		w.Addf("layout: %s", warning)
	}
	w.NoEffect(len(legend) > 0 && len(text) == 0, "legend", "there is no layout")
}

// MaskAdvice says how to correct a layout in which 1 was meant as a cell to deal.
func MaskAdvice(legend map[string]string) string {
	for _, key := range slices.Sorted(maps.Keys(legend)) {
		if legend[key] == "1" {
			return fmt.Sprintf(`if %q marks the cells to deal, let the legend turn it into "?"`, key)
		}
	}
	return `if 1 marks the cells to deal, write "?" for it, or add "legend": {"1": "?"}`
}

// WarnOfMask warns of a layout that has more than two tiles, all of which are 1.
func WarnOfMask[T ~uint8 | ~uint32](w *Warnings, f Frame[T], legend map[string]string, isTile func(T) bool) {
	tiles := slices.DeleteFunc(slices.Clone(f.Board.Cells()), func(t T) bool { return !isTile(t) })
	if len(f.Open) == 0 && len(tiles) > 2 && slices.Max(tiles) == 1 {
		w.Addf("layout: every tile is a 1: %s", MaskAdvice(legend))
	}
}

// WarnOfOpening warns if a game that was just dealt is already over, or had to be
// shuffled.
func (g *Game[L, S, R]) WarnOfOpening(w *Warnings) {
	switch status := g.Status(); {
	case status == tilekit.Stuck:
		w.Addf("the board has no move, so the game opens Stuck: make room for one")
	case status == tilekit.Won:
		w.Addf("there is nothing to do, so the game opens Won: give it tiles to clear")
	case g.now.shuffles+g.now.autoShuffles > 0:
		w.Addf("the layout has no move as it is written, so the game opens shuffled: write one into it")
	}
}

// WarnOfLimits warns of mistakes in the keys that every game has: limits that leave
// no time to play or have no effect, and a meta that strict JSON readers refuse.
func (g *Game[L, S, R]) WarnOfLimits(w *Warnings) {
	limits := g.settings.limits
	w.TooShort("time_limit", limits.Time, time.Second)
	w.TooShort("extra_time", limits.ExtraTime, time.Second)
	w.TooShort("time_per_move", g.settings.TimePerMove, 10*time.Millisecond)
	w.NoEffect(limits.ExtraTime > 0 && limits.Time == tilekit.Forever, "extra_time", "there is no time_limit")
	w.NoEffect(limits.ExtraMoves != tilekit.None && limits.Moves == tilekit.Unlimited, "extra_moves", "there is no move_limit")
	if err := codec.CheckStrict(*g.settings.Meta); err != nil {
		w.Addf("meta: %v, so strict JSON readers and writers, such as encoding/json/v2, refuse this level's saves", err)
	}
}

// WarnOfStars warns of stars that say nothing about a win. Every win scores at least
// least, and no game scores more than most.
func (g *Game[L, S, R]) WarnOfStars(w *Warnings, least, most int64) {
	switch stars := g.settings.Stars; {
	case len(stars) > 1 && slices.Max(stars) <= least:
		w.Addf("stars: every win has them all, because it scores at least %d: raise the last above that", least)
	case len(stars) > 0 && slices.Max(stars) > most:
		w.Addf("stars: no game scores more than %d, so the star at %d cannot be earned: lower it, or add a bonus", most, slices.Max(stars))
	}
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

// Where returns the cells of g for which wanted is true, in reading order.
func Where[T any](g *grid.Grid[T], wanted func(grid.Pos, T) bool) (cells []grid.Pos) {
	for p, v := range g.All() {
		if wanted(p, v) {
			cells = append(cells, p)
		}
	}
	return cells
}
