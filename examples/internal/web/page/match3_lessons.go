package page

import (
	"slices"
	"strings"
)

func (t match3Table) lessons() []Lesson {
	c := t.Config()
	written := strings.Fields(strings.Join(c.Layout, " "))
	has := func(tiles ...string) bool {
		return slices.ContainsFunc(written, func(tile string) bool { return slices.Contains(tiles, tile) })
	}
	var s syllabus
	s.add(true, "Swaps", "1", "Swap two neighbours to line up three or more of a kind.")
	s.add(c.Rules.Specials, "Stripes", "2-", "Four in a line leave a stripe. Matched, it clears its row or column.")
	s.add(c.Rules.Specials, "Bombs", "3*", "An L or a T leaves a bomb. Matched, it clears the tiles around it.")
	s.add(c.Rules.Specials || has("@"), "Rainbows", "@", "Five in a line leave one. Swap it with a tile to clear that colour. Any two specials can be swapped, too.")
	s.add(has("c1", "c2", "c3"), "Crates", "c2", "A match beside a crate, or a blast, takes one of its layers.")
	s.add(len(c.Jelly) > 0, "Jelly", "jelly", "Clear a tile that lies on jelly to take a layer of it.")
	s.add(has("#"), "Walls", "#", "Nothing moves or breaks a wall. Tiles slide in under it from the sides.")
	s.add(c.Hammers > 0, "Hammer", "hammer", "It hits any one cell, and costs no move.")
	return s
}
