package terminal

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// countdowns lists the time to the earliest bomb, and to the next pairs.
func (g linkGame) countdowns() (list []string) {
	if g.Status() != tilekit.Playing {
		return nil
	}
	if bombs := g.Bombs(); len(bombs) > 0 {
		list = append(list, "Bomb in "+countdown(bombs[0].At-g.Elapsed()))
	}
	if every := g.Config().NewPairs.Every; every > 0 {
		list = append(list, "New pairs in "+countdown(every-g.Elapsed()%every))
	}
	return list
}

// bombsText returns a line with the cell and the time of each bomb, or "" if there is no bomb.
func (g linkGame) bombsText() string {
	bombs := g.Bombs()
	if len(bombs) == 0 {
		return ""
	}
	var list []string
	board := g.Board()
	for _, bomb := range bombs {
		list = append(list, fmt.Sprintf("%s (%s)", tileText(board, bomb.Pos), countdown(max(bomb.At-g.Elapsed(), 0))))
	}
	return wrap("Bombs: "+strings.Join(list, ", ")) + "\n"
}

func (g linkGame) rememberBoard() staleCheck {
	before, rules := g.Board(), g.Config().Rules
	return func(a tilekit.Action) bool {
		from, to := a.Move.From, a.Move.To
		changed := before.At(from) != g.At(from) || before.At(to) != g.At(to)
		switch a.Verb {
		case tilekit.Play:
			return rules.CanConnect(before, from, to) && (changed || !rules.CanConnect(g.Board(), from, to))
		case tilekit.Use:
			return before.At(from).Movable() && before.At(to).Movable() && changed
		}
		return false
	}
}

// describeTick reports the new pairs and the explosions of res. b is the board before the tick.
func describeTick(b *link.Board, res link.Result, out *output) {
	var kinds []string
	for pair := range slices.Chunk(res.Added, 2) {
		kinds = append(kinds, letters(pair[0].Tile))
	}
	if kinds != nil {
		out.say("%s", wrap(fmt.Sprintf("%s arrived: %s.", count(len(kinds), "new pair"), strings.Join(kinds, " "))))
	}
	for _, cell := range res.Exploded {
		out.say("The bomb on %s exploded.", tileText(b, cell))
	}
}

// tileText returns a cell's index and letters, as the board shows them.
func tileText(b *link.Board, cell grid.Pos) string {
	return fmt.Sprint(b.Index(cell), ":", letters(b.At(cell)))
}

// pointerPace is the time for a move that the built-in levels are made for.
const pointerPace = 2500 * time.Millisecond

// slowDownTicks stretches the times of a level with bombs or new pairs, so that a player who
// needs perPair for a move is no more hurried than one who plays at pointerPace.
func slowDownTicks(cfg *link.Config, perPair time.Duration) {
	if perPair <= pointerPace || len(cfg.Bombs) == 0 && cfg.NewPairs.Every == 0 {
		return
	}
	stretch := func(d *time.Duration) {
		if longer := float64(*d) * float64(perPair) / float64(pointerPace); *d > 0 && longer < math.MaxInt64/2 {
			*d = time.Duration(longer).Round(time.Millisecond)
		}
	}
	cfg.Bombs = slices.Clone(cfg.Bombs)
	for i := range cfg.Bombs {
		stretch(&cfg.Bombs[i])
	}
	stretch(&cfg.NewPairs.Every)
	stretch(&cfg.TimeLimit)
	stretch(&cfg.TimePerMove)
}
