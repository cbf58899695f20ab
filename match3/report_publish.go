package match3

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// A block is memory from which the lists of a Result are cut, so that a move
// allocates once for each type, however long its cascade.
type block[T any] []T

// cut returns n zero values, or nil for none.
func (b *block[T]) cut(n int) []T {
	if n == 0 {
		return nil
	}
	list := (*b)[:n:n]
	*b = (*b)[n:]
	return list
}

func (b *block[T]) clone(list []T) []T { return append(b.cut(len(list))[:0], list...) }

type blocks struct {
	points  block[grid.Pos]
	matches block[Match]
	hits    block[Hit]
	spawns  block[Spawn]
	drops   block[Drop]
}

func blocksFor(steps []draft) blocks {
	var points, matches, hits, spawns, drops int
	for i := range steps {
		s := &steps[i]
		points += len(s.Jelly) + len(s.Peeled)
		for _, m := range s.Matches {
			points += len(m.Cells)
		}
		for _, trips := range [...][]trip{s.moved, s.spawned} {
			for _, t := range trips {
				points += int(t.end - t.start)
			}
		}
		matches, hits, drops = matches+len(s.Matches), hits+len(s.Cleared), drops+len(s.moved)
		spawns += len(s.Cracked) + len(s.Created) + len(s.spawned)
	}
	return blocks{make([]grid.Pos, points), make([]Match, matches), make([]Hit, hits), make([]Spawn, spawns), make([]Drop, drops)}
}

// publish appends the journal's Steps to dst, in memory of their own.
func (j *journal) publish(dst []Step) []Step {
	j.endStep()
	drafts := j.steps[:len(j.steps)-1]
	b := blocksFor(drafts)
	dst = slices.Grow(dst, len(drafts))
	for i := range drafts {
		dst = append(dst, drafts[i].Step)
		s := &dst[len(dst)-1]
		s.Matches, s.Cleared = b.matches.clone(s.Matches), b.hits.clone(s.Cleared)
		for k := range s.Matches {
			s.Matches[k].Cells = b.points.clone(s.Matches[k].Cells)
		}
		s.Jelly, s.Peeled = b.points.clone(s.Jelly), b.points.clone(s.Peeled)
		s.Cracked, s.Created = b.spawns.clone(s.Cracked), b.spawns.clone(s.Created)
		s.Moved, s.Spawned = b.drops.cut(len(drafts[i].moved)), b.spawns.cut(len(drafts[i].spawned))
		for k, t := range drafts[i].moved {
			d := &s.Moved[k]
			d.Path, d.Jumps = j.route(t, &b.points)
			d.From, d.To = d.Path[0], d.Path[len(d.Path)-1]
		}
		for k, t := range drafts[i].spawned {
			n := &s.Spawned[k]
			n.Path, n.Jumps = j.route(t, &b.points)
			n.Pos, n.Tile, n.Tag = n.Path[len(n.Path)-1], t.tile, t.tag
		}
	}
	return dst
}

// onlyStep returns the Step of one phase, which is zero if nothing happened.
func onlyStep(steps []Step) Step {
	if len(steps) == 0 {
		return Step{}
	}
	return steps[0]
}
