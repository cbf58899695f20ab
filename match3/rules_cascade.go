package match3

import "github.com/tilekit/tilekit/rng"

// Cascade plays the classic rounds with the given number of colours; see [Rules.Cascade].
func Cascade(b *Board, colors int, src rng.Source) (Result, error) {
	return Rules{Colors: colors}.Cascade(b, src)
}

// Cascade brings b to rest. It lets the tiles fall into any gaps, and refills the
// board. Then it plays rounds of [Rules.Clear], [Fall] and [Rules.Refill] until no run
// is left. The board may then have no valid move.
//
// A cascade always ends. From round 101 on, the board is not refilled until no run is
// left. Each new tile then takes a colour that completes no run, by one [rng.Weighted]
// draw among those colours. With four colours or more there always is such a colour.
// With three there may be none. That cell then stays empty until the next move, and so
// do the cells between it and the top of the board.
//
// The only error is that of [Rules.Validate].
func (r Rules) Cascade(b *Board, src rng.Source) (Result, error) {
	if err := r.Validate(); err != nil {
		return Result{}, err
	}
	var res Result
	w := workspaceFor(b, r)
	w.fallAndRefill(src)
	w.playRounds(src, &res)
	res.Steps = w.releaseTo(b)
	return res, nil
}

// Matches returns the matches on b, in the reading order of their first cells.
func Matches(b *Board) []Match {
	w := workspaceFor(b, Rules{})
	w.strikeMatches()
	w.groupMatches()
	return onlyStep(w.release(nil)).Matches
}

// Clear clears the runs on b, and creates no special; see [Rules.Clear].
func Clear(b *Board) Step { return Rules{}.Clear(b) }

// Clear is the first phase of a round. It clears every run on b at once, fires the
// specials in those runs, and cracks crates. With r.Specials it also creates specials.
// Nothing falls. Clear reports all this as round 1, or returns the zero Step if there
// is no run.
//
// Clear does not know which cells were swapped, so it puts no special on a swapped cell
// and plays no combination. A loop of Clear, Fall and Refill gives the same result as
// [Rules.Cascade], but it cannot reproduce [Rules.Swap]. To change what a move does, give
// a [Game] a [Mechanic].
func (r Rules) Clear(b *Board) Step {
	w := workspaceFor(b, r)
	w.strikeMatches()
	if w.struck > 0 {
		w.clear(&Result{})
	}
	return onlyStep(w.releaseTo(b))
}

// Fall is the second phase of a round. It lets every tile fall as far as it can. It
// returns the tiles that moved, in the reading order of the cells that they left.
//
// Tiles fall straight down, pass through holes, and rest on walls and crates. When no
// tile can fall straight down, one tile slides diagonally:
//
//	1 # 2        . # 2
//	3 . 4   ->   3 1 4
//
// Fall looks for an empty cell that has a wall or a crate somewhere above it, from the
// bottom up and from left to right. The tile at its upper left slides into it. If
// there is none, the tile at its upper right does. After one slide, Fall starts again.
func Fall(b *Board) []Drop {
	w := workspaceFor(b, Rules{})
	w.gravity.Fall(&w.Board)
	return onlyStep(w.releaseTo(b)).Moved
}

// Refill refills b with the given number of colours; see [Rules.Refill].
func Refill(b *Board, colors int, src rng.Source) ([]Spawn, error) {
	return Rules{Colors: colors}.Refill(b, src)
}

// Refill is the last phase of a round, after [Fall]. It fills the columns from left to
// right. New tiles enter at the top of a column until that column is full, and each
// comes to rest before the next enters. A tile first falls. If an empty cell at its
// lower left, or else at its lower right, is under a wall or a crate, the tile slides
// into that cell and goes on from there. A cell that no tile can reach stays empty.
//
// Each tile makes one draw for its colour: 1 + src.IntN(colours), or 1 + [rng.Weighted]
// if there are r.Weights. So on a board without terrain, the draws fill each column
// from its lowest empty cell up.
//
// The only error is that of [Rules.Validate].
func (r Rules) Refill(b *Board, src rng.Source) ([]Spawn, error) {
	if err := r.Validate(); err != nil {
		return nil, err
	}
	w := workspaceFor(b, r)
	w.gravity.FindSheltered(&w.Board)
	w.refill(src, false)
	return onlyStep(w.releaseTo(b)).Spawned, nil
}

// onlyStep returns the Step of a single phase, or the zero Step if nothing happened.
func onlyStep(steps []Step) Step {
	if len(steps) == 0 {
		return Step{}
	}
	return steps[0]
}
