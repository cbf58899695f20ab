package page

import (
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// advance lets a request's time pass, and returns the report of each tick in that time.
//
// The player has picked cells of the board from before those ticks. So if a tick moves
// a tile, the selection and the cells of req follow the tile.
func advance(g game, req *Request) (ticks []link.Result) {
	end := g.Elapsed() + time.Duration(req.Passed)*time.Millisecond
	if t, ok := g.(*linkGame); ok {
		for at, ok := t.NextTick(); ok && at <= end; at, ok = t.NextTick() {
			res, err := t.tick(at)
			if err != nil {
				break // the time limit comes first
			}
			ticks = append(ticks, res)
			req.Pos, req.Move = follow(req.Pos, res), grid.Move{From: follow(req.Move.From, res), To: follow(req.Move.To, res)}
		}
	}
	g.Advance(end - g.Elapsed())
	return ticks
}

// tick does the tick at a game time, and keeps the selected tile selected.
func (t *linkGame) tick(at time.Duration) (link.Result, error) {
	p, selected := t.Selection()
	res, err := t.Apply(tilekit.Action{Verb: tilekit.Tick, At: at})
	if err == nil && selected {
		t.Deselect()
		_, _, _ = t.Select(follow(p, res)) // this fails only if the tick has ended the game
	}
	return res, err
}

// follow returns where the tile from p is after res.
func follow(p grid.Pos, res link.Result) grid.Pos {
	for _, moves := range [][]grid.Move{res.Moved, res.Shuffled} {
		if i := slices.IndexFunc(moves, func(m grid.Move) bool { return m.From == p }); i >= 0 {
			p = moves[i].To
		}
	}
	return p
}

// showTicks fills in the parts of v that say what the clock will do.
func (t *linkGame) showTicks(v *View, c link.Config) {
	v.HasBombs, v.PairsEvery = len(c.Bombs) > 0, c.NewPairs.Every.Milliseconds()
	v.Timed = v.Timed || v.HasBombs || v.PairsEvery > 0
	if at, ok := t.NextTick(); ok {
		v.NextTick = ptr(at.Milliseconds())
	}
	for _, b := range t.Bombs() {
		v.Bombs = append(v.Bombs, Bomb{b.Pos, (b.At - t.Elapsed()).Milliseconds()})
	}
	if every := c.NewPairs.Every; every > 0 {
		if in := every - t.Elapsed()%every; in < t.Left().Time {
			v.PairsIn = ptr(in.Milliseconds())
		}
		if v.Goals[0].Kind == "pairs" {
			v.Goals[0].Kind = "board" // nobody knows how many pairs the player will have to join
		}
	}
}
