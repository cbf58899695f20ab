package match3

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// Nothing happens in play that the survey has ruled out, so a warning that rests
// on it is never false.
func TestSurveyAllowsWhatHappens(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, err := NewGame(surveyedLevel(t))
		if err != nil {
			return
		}
		s := g.findReachability(true)
		fed := s.reachedByNewTiles()
		var canGo [MaxPieces + 1]int // crates first
		added := s.supply.addedWithin(unbounded, s.hittable())
		for kind := range canGo {
			canGo[kind] = added.pieces(kind)
		}
		for p, c := range s.cells.All() {
			corner, _ := g.Extent(p)
			if kind, _ := c.Tile.Piece(); (kind > 0 || c.Tile.Kind() == KindCrate) && p == corner && s.hammersFor(p, c.Tile) == 0 {
				canGo[kind]++
			}
		}
		random := rng.New(0)
		for range 30 {
			moves := g.AppendMoves(nil)
			if len(moves) == 0 {
				return
			}
			r, _ := g.Play(moves[random.IntN(len(moves))])
			r.Pieces[0] = r.Crates
			for kind, n := range r.Pieces {
				if canGo[kind] -= n; canGo[kind] < 0 {
					t.Fatalf("more of kind %d went than can", kind)
				}
			}
			for _, step := range r.Steps {
				for _, spawn := range step.Spawned {
					if !fed.At(spawn.Pos) {
						t.Fatalf("a new tile reached %v", spawn.Pos)
					}
				}
				for _, hit := range step.Cleared {
					if !s.canClearTile(hit.Pos) {
						t.Fatalf("a tile was cleared at %v", hit.Pos)
					}
				}
			}
		}
	})
}

func surveyedLevel(t *rapid.T) Config {
	const side = 5
	random := rng.New(rapid.Uint64().Draw(t, "level"))
	tokens := strings.Fields(strings.Repeat("? ", 6+random.IntN(20)) + "# # _ _ c1 c2 . p1 p2 p3 p3x2 p4 p5 " + []string{"", "@", "1- 2*"}[random.IntN(3)])
	place := func() grid.Pos { return grid.Pos{Row: random.IntN(side), Col: random.IntN(side)} }
	c := Config{
		Rules: Rules{Colors: 3 + random.IntN(2), Specials: random.IntN(4) == 0}, Flyers: random.IntN(6) == 0, PowerUps: random.IntN(3) == 0,
		Pieces: []Piece{
			{Name: "cherry", Falls: true, Exits: true}, {Name: "moss", HitBy: []string{"match"}},
			{Name: "stone", HitBy: []string{"blast"}}, {Name: "nut", Falls: true, HitBy: []string{"match"}},
			{Name: "egg", HitBy: []string{"match", "blast"}, Becomes: []string{"?", []string{"nut", "|", "@"}[random.IntN(3)]}},
			{Name: "bar", Cols: 2, HitBy: []string{"match"}},
		},
	}
	for range side {
		var row, locks string
		for range side {
			token, lock := tokens[random.IntN(len(tokens))], ". "
			if token == "?" && random.IntN(8) == 0 {
				lock = "1 "
			}
			row, locks = row+token+" ", locks+lock
		}
		if random.IntN(8) == 0 {
			row, locks = "bar bar "+strings.Join(strings.Fields(row)[2:], " "), ". . . . ."
		}
		c.Layout, c.Locks = append(c.Layout, row), append(c.Locks, locks)
	}
	switch from, to := place(), place(); random.IntN(4) {
	case 0:
		c.Portals = []grid.Move{{From: from, To: to}}
	case 1:
		params, _ := json.Marshal(map[string][]grid.Pos{"cells": {from, to}})
		c.Mechanics = []MechanicConfig{{Name: "conveyor", Params: params}}
	}
	t.Logf("%+v", c)
	return c
}
