package match3ref

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// Swap is [match3.Rules.Swap] for valid rules, with bare errors.
func Swap(r match3.Rules, b *match3.Board, m grid.Move, src rng.Source) (match3.Result, error) {
	if err := Refusal(b, m); err != nil {
		return match3.Result{}, err
	}
	b.Swap(m.From, m.To)
	first := newRound(b)
	first.swapped = []grid.Pos{m.To, m.From}
	return play(r, first, match3.Result{Move: m}, src), nil
}

// Hammer plays a blow on p, which holds a tile or a crate.
func Hammer(r match3.Rules, b *match3.Board, p grid.Pos, src rng.Source) match3.Result {
	first := newRound(b)
	first.hit(p, match3.CauseHammer, p)
	return play(r, first, match3.Result{}, src)
}

// Cascade is [match3.Rules.Cascade] for valid rules.
func Cascade(r match3.Rules, b *match3.Board, src rng.Source) (res match3.Result) {
	if !Full(b) {
		res.Steps = []match3.Step{{Moved: Fall(b), Spawned: Refill(r, b, src)}}
	}
	if len(Matches(b)) == 0 {
		return res
	}
	return play(r, newRound(b), res, src)
}

// play adds a first round to res, and all that follow from it.
func play(rules match3.Rules, r *round, res match3.Result, src rng.Source) match3.Result {
	for b := r.board; ; r = newRound(b) {
		res.Rounds++
		step := r.clear(rules, res.Rounds)
		step.Moved = Fall(b)
		if late := res.Rounds > 100; !late || len(Matches(b)) == 0 {
			step.Spawned = refill(rules, b, src, late)
		}

		res.Steps = append(res.Steps, step)
		res.Score += step.Score
		for _, h := range step.Cleared {
			res.Cleared++
			res.ByColor[h.Tile.Color()]++
		}
		for _, crate := range step.Cracked {
			if crate.Tile == match3.Empty {
				res.Crates++
			}
		}
		if len(Matches(b)) == 0 {
			return res
		}
	}
}
