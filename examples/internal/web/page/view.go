package page

import (
	"fmt"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// describe returns the parts of a View that come from the game alone.
func describe(t game) *View {
	left := t.Left()
	v := &View{
		Status: t.Status(), Score: t.Score(), Elapsed: t.Elapsed().Milliseconds(),
		Moves: t.MovesPlayed(), MovesLeft: count(left.Moves), Goals: goals(t), Stars: t.Stars(), Tools: []Tool{},
	}
	if left.Time != tilekit.Forever {
		v.Timed, v.TimeLeft = true, ptr(left.Time.Milliseconds())
	}
	if m, ok := t.Hinted(); ok {
		v.Hint = &m
	}
	t.show(v)

	// Extra time and extra moves are offered only when the game has run out of them.
	if v.Status == tilekit.OutOfTime && left.ExtraTime > 0 {
		v.Tools = append(v.Tools, Tool{"add-time", ptr(int(left.ExtraTime / time.Second)), true})
	}
	if v.Status == tilekit.OutOfMoves && left.ExtraMoves > 0 {
		v.Tools = append(v.Tools, Tool{"add-moves", count(left.ExtraMoves), true})
	}
	return v
}

func showSelection(t interface{ Selection() (grid.Pos, bool) }, v *View) {
	if p, ok := t.Selection(); ok {
		v.Selection = &p
	}
}

// addTools adds the buttons Hint, Undo and Redo. The limits are those that
// the game started with. A limit of None means no button.
func (v *View) addTools(t game, hints, undos tilekit.Limit) {
	left, playing := t.Left(), v.Status == tilekit.Playing
	v.addTool(hints, Tool{"hint", count(left.Hints), playing && !v.Waiting && (left.Hints > 0 || v.Hint != nil)})
	v.addTool(undos, Tool{"undo", count(left.Undos), t.CanUndo()})
	v.addTool(undos, Tool{"redo", nil, t.CanRedo()})
}

// addShuffle adds the button Shuffle. If the automatic shuffles have a limit of their
// own, the button works like a booster.
func (v *View) addShuffle(t game, shuffles, autoShuffles tilekit.Limit) {
	left, allowed := t.Left(), v.Status == tilekit.Playing
	if autoShuffles != 0 {
		allowed, v.AutoShuffles = v.canBoost(), count(left.AutoShuffles)
	}
	v.addTool(shuffles, Tool{"shuffle", count(left.Shuffles), allowed && left.Shuffles > 0})
}

// addBoosters adds a button for each of the named boosters that the level gives.
func (v *View) addBoosters(t interface{ BoosterLeft(string) tilekit.Limit }, given map[string]tilekit.Limit, names ...string) {
	for _, name := range names {
		left := t.BoosterLeft(name)
		v.addTool(given[name], Tool{name, count(left), v.canBoost() && left > 0})
	}
}

// canBoost reports whether the game's status allows a booster.
func (v *View) canBoost() bool {
	return v.Status == tilekit.Playing || v.Status == tilekit.Stuck && (v.MovesLeft == nil || *v.MovesLeft > 0)
}

func (v *View) addTool(given tilekit.Limit, tool Tool) {
	if given > 0 {
		v.Tools = append(v.Tools, tool)
	}
}

// count returns a limit as a number, or nil if there is no limit.
func count(l tilekit.Limit) *int {
	if l == tilekit.Unlimited {
		return nil
	}
	return ptr(l.Count())
}

func tokens[T fmt.Stringer](b *grid.Grid[T]) [][]string {
	rows := make([][]string, b.Rows())
	for p, tile := range b.All() {
		rows[p.Row] = append(rows[p.Row], tile.String())
	}
	return rows
}

func ptr[T any](v T) *T { return &v }
