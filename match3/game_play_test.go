package match3_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/match3gen"
	"github.com/tilekit/tilekit/internal/test/match3ref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

func anyDice(t *rapid.T) match3gen.Dice {
	return match3gen.Dice{Source: rng.New(rapid.Uint64().Draw(t, "seed"))}
}

func TestLevelsEqualTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := anyDice(t)
		for range 2 {
			g := match3gen.Game(d, nil)
			newPair(t, nil, g, nil).play(d)
		}
	})
}

func TestHostileMechanicsEqualTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := anyDice(t)
		v := vandal{rarity: match3gen.OneOf(d, 1, 4, 4, 20)}
		cfg := match3gen.Game(d, v.kit(), "vandal").Config()
		v.walls = len(cfg.Portals) == 0
		g, err := v.kit().NewGame(cfg)
		tiletest.OK(t, err)
		newPair(t, v.kit(), g, map[string]match3ref.Mechanic{"vandal": v.reference()}).play(d)
	})
}

var countNames = append([]string{checksum, "carpet"}, match3gen.PieceNames...)

// A pair is a game and its reference, in step.
type pair struct {
	*rapid.T
	kit match3.Kit // nil if the mechanics are all standard
	g   *match3.Game
	ref *match3ref.Game
}

// newPair pairs a game that has just been dealt with a reference.
func newPair(t *rapid.T, kit match3.Kit, g *match3.Game, own map[string]match3ref.Mechanic) pair {
	ref := match3ref.Follow(g, own)
	if g.Status() == tilekit.Lost {
		ref.Status = tilekit.Lost
	}
	return pair{t, kit, g, ref}
}

func (p pair) play(d match3gen.Dice) {
	cfg := p.g.Config()
	level, _ := json.Marshal(cfg)
	p.Logf("%s", level)
	for range 8 {
		if s := p.g.Status(); s != tilekit.Playing && (s != tilekit.Stuck || p.g.Left().Moves == tilekit.None) {
			break
		}
		p.g = p.reload(d)
		p.act(p.choose(d, cfg))
	}
	verified, err := p.kit.Verify(context.Background(), cfg, p.save(p.g))
	tiletest.OK(p, err)
	tiletest.SameBoard(p, "verified cells", p.g.Cells(), verified.Cells())
}

func (p pair) save(g *match3.Game) []byte {
	save, err := g.MarshalJSON()
	tiletest.OK(p, err)
	return save
}

// reload gives the reference the game's generator, and returns the game or the
// one that its save holds.
func (p pair) reload(d match3gen.Dice) *match3.Game {
	save := p.save(p.g)
	var parts struct{ Position struct{ Rand rng.Rand } }
	tiletest.OK(p, json.Unmarshal(save, &parts))
	p.ref.Rand = &parts.Position.Rand
	loaded, err := p.kit.Load(save)
	tiletest.OK(p, err)
	return match3gen.OneOf(d, p.g, loaded)
}

func (p pair) choose(d match3gen.Dice, cfg match3.Config) tilekit.Action {
	from := d.Pos(cfg.Rows, cfg.Cols)
	m := grid.Move{From: from, To: match3gen.OneOf(d, from, cellAt(from.Row, (from.Col+1)%cfg.Cols), cellAt((from.Row+1)%cfg.Rows, from.Col))}
	moves, booster := p.g.AppendMoves(nil), match3gen.OneOf(d, "swap", "vandal")
	if p.g.Status() == tilekit.Playing && !slices.Equal(p.ref.Moves(), moves) {
		p.Fatalf("the moves are %v, want %v, on\n%v", moves, p.ref.Moves(), p.g.Cells())
	}
	if hint, ok := p.ref.Hint(); ok && p.g.Status() == tilekit.Playing {
		got, err := p.g.Clone().UseHint()
		tiletest.OK(p, err)
		tiletest.Equal(p, "hint", hint, got)
	}
	switch n := d.IntN(12); {
	case n < 2 && cfg.Boosters[booster] > 0:
		return tilekit.Action{Verb: tilekit.Use, Name: booster, Move: m}
	case n == 2 || len(moves) == 0:
		return tilekit.Action{Verb: tilekit.Hammer, Pos: from}
	case n == 3 && p.g.Left().Shuffles > 0:
		return tilekit.Action{Verb: tilekit.Shuffle}
	case n > 4:
		m = match3gen.OneOf(d, moves...)
	}
	return tilekit.Action{Verb: tilekit.Play, Move: match3gen.OneOf(d, m, grid.Move{From: m.To, To: m.From})}
}

func (p pair) act(a tilekit.Action) {
	before, twin := p.g.Cells(), p.g.Clone()
	res, err := p.g.Apply(a)
	var (
		want    match3.Result
		wantErr error
	)
	switch a.Verb {
	case tilekit.Play:
		want, wantErr = p.ref.Play(a.Move)
	case tilekit.Hammer:
		want, wantErr = p.ref.Hammer(a.Pos)
	case tilekit.Use:
		want, wantErr = p.ref.Use(a.Name, a.Move)
	case tilekit.Shuffle:
		if err != nil {
			wantErr = match3.ErrNoMove
		}
	}
	if wantErr != nil {
		tiletest.Refused(p, err, wantErr)
		tiletest.SameBoard(p, "cells after a refusal", before, p.g.Cells())
		return
	}
	tiletest.OK(p, err)
	if now, was := p.g.Spent(), twin.Spent(); now.Shuffles+now.AutoShuffles > was.Shuffles+was.AutoShuffles {
		want.Shuffled, want.Recolored = res.Shuffled, res.Recolored
		p.shuffle(match3.Result{Shuffled: res.Shuffled, Recolored: res.Recolored})
	} else {
		want = p.ref.End()
	}
	sameResult(p, a.String(), withoutOwnCounts(want), withoutOwnCounts(res))
	p.checkState(p.g)
	p.checkReport(before, res)
	p.checkCountdown(twin, res)
	if n := len(res.Steps); n > 0 {
		tiletest.Equal(p, "the goals of the last Step", p.g.AppendGoals(nil), res.Steps[n-1].Goals)
	}
	if res.Rounds > 0 {
		tiletest.Equal(p, "matches left", nil, p.ref.Matches())
	}
	if a.Verb == tilekit.Play {
		simulated, err := twin.Simulate(a.Move)
		tiletest.OK(p, err)
		res.Steps, res.Shuffled, res.Recolored = nil, nil, nil
		sameResult(p, "result of Simulate", res, simulated)
		p.checkState(twin)
	}
}

// withoutOwnCounts leaves out the counts in which drop and spawn remember what they have
// sent. The reference remembers that in another way.
func withoutOwnCounts(res match3.Result) match3.Result {
	res.Steps = slices.Clone(res.Steps)
	for i, step := range res.Steps {
		res.Steps[i].Counts = nil
		for _, c := range step.Counts {
			if !strings.HasPrefix(c.Name, "drop ") && !strings.HasPrefix(c.Name, "spawn ") {
				res.Steps[i].Counts = append(res.Steps[i].Counts, c)
			}
		}
	}
	return res
}

// shuffle gives the reference a shuffle, which it cannot make itself.
func (p pair) shuffle(res match3.Result) {
	before := p.ref.Cells.Clone()
	tiletest.OK(p, match3ref.Animate(p.ref.Cells, res))
	for at, c := range before.All() {
		if free := c.Tile.Movable() && c.Lock == 0; !free && c != p.ref.Cells.At(at) || free && p.ref.InMatch(at) {
			p.Fatalf("the shuffle of\n%v\nis wrong at %v:\n%v", before, at, p.ref.Cells)
		}
	}
	tiletest.Equal(p, "has a move after the shuffle", true, len(p.ref.Moves()) > 0)
}

func (p pair) checkState(g *match3.Game) {
	tiletest.SameBoard(p, "cells", p.ref.Cells, g.Cells())
	for at := range p.ref.Cells.All() {
		first, last := g.Extent(at)
		if cells := p.ref.Whole(at); first != cells[0] || last != cells[len(cells)-1] {
			p.Fatalf("the extent at %v is %v to %v, want %v", at, first, last, cells)
		}
	}
	verdict := g.Status()
	if verdict != tilekit.Won && verdict != tilekit.Lost {
		verdict = tilekit.Playing
	}
	want, got := fmt.Sprint(p.ref.Status, p.ref.Score, p.ref.Goals()), fmt.Sprint(verdict, g.Score(), g.Goals())
	want, got = fmt.Sprintln(want, p.ref.GoalList(), p.ref.Stars(), p.ref.TimeLeft()), fmt.Sprintln(got, g.AppendGoals(nil), g.Stars(), g.Left().Time)
	for _, name := range countNames {
		want, got = fmt.Sprintln(want, p.ref.Counts[name]), fmt.Sprintln(got, g.Count(name))
	}
	if want != got {
		p.Fatalf("status, score, goals, stars, time and counts are %s, want %s", got, want)
	}
}

// checkReport checks what holds of every report, without the reference's rounds.
func (p pair) checkReport(before *grid.Grid[match3.Cell], res match3.Result) {
	after, replayed, animated := p.g.Cells(), before.Clone(), before.Clone()
	tiletest.OK(p, res.Replay(replayed))
	tiletest.OK(p, match3ref.Animate(animated, res))
	tiletest.SameBoard(p, "replayed cells", after, replayed)
	tiletest.SameBoard(p, "animated cells", after, animated)

	var balance [match3.MaxPieces + 1]int // of the pieces' cells, by kind
	count := func(t match3.Tile, n int) {
		kind, _ := t.Piece()
		balance[kind] += n * min(kind, 1)
	}
	for at, c := range before.All() {
		count(c.Tile, 1)
		count(after.At(at).Tile, -1)
	}
	for _, step := range res.Steps {
		for _, s := range slices.Concat(step.Spawned, step.Created) {
			count(s.Tile, 1)
		}
		for _, c := range step.Changed {
			if c.Mechanic == "spread" {
				count(c.Cell.Tile, 1)
			}
		}
		checkBlasts(p, step, before.Rows(), before.Cols())
		if len(p.ref.Config.Portals) == 0 {
			checkStarts(p, step)
		}
	}
	for i, piece := range p.ref.Config.Pieces {
		balance[i+1] /= max(piece.Rows, 1) * max(piece.Cols, 1)
	}
	if p.kit == nil && balance != res.Pieces {
		p.Fatalf("%v pieces have gone, but %v were counted", balance, res.Pieces)
	}
}

// checkCountdown checks that a client can follow the counts, and the goals for crates and
// locks, from the game before an action and the Steps alone.
func (p pair) checkCountdown(before *match3.Game, res match3.Result) {
	counts, goals := maps.Collect(before.Counts()), before.Goals()
	for _, step := range res.Steps {
		for _, c := range step.Counts {
			if counts[c.Name] = int(int64(counts[c.Name]) + c.N); counts[c.Name] == 0 {
				delete(counts, c.Name)
			}
		}
		goals.Crates, goals.Locks = max(goals.Crates-step.Crates, 0), max(goals.Locks-len(step.Peeled), 0)
	}
	if left := p.g.Goals(); !maps.Equal(counts, maps.Collect(p.g.Counts())) || left.Crates != goals.Crates || left.Locks != goals.Locks {
		p.Fatalf("the Steps lead to %v and %+v, but the game has %v and %+v", counts, goals, maps.Collect(p.g.Counts()), left)
	}
}
