// Package match3gen makes small random match3 levels for tests. Each level has every key
// or lacks it by chance, so over many levels all the rules meet each other.
//
//	g := match3gen.Game(match3gen.Dice{Source: rng.New(seed)}, nil)
package match3gen

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// Dice make the random choices of a test.
type Dice struct{ rng.Source }

// OneIn returns true with a chance of 1 in n.
func (d Dice) OneIn(n int) bool { return d.IntN(n) == 0 }

// Pos returns a cell of a board of that size.
func (d Dice) Pos(rows, cols int) grid.Pos { return grid.Pos{Row: d.IntN(rows), Col: d.IntN(cols)} }

// OneOf returns one of its arguments.
func OneOf[T any](d Dice, from ...T) T { return from[d.IntN(len(from))] }

// Game deals a random level of up to 7x7 cells. The level has hammers and no undos. It
// also has each mechanic of the kit that own names, and offers it as a booster.
func Game(d Dice, kit match3.Kit, own ...string) *match3.Game {
	var err error
	for range 500 {
		cfg := Level(d)
		for _, name := range own {
			cfg.Mechanics = slices.Insert(cfg.Mechanics, d.IntN(len(cfg.Mechanics)+1), match3.MechanicConfig{Name: name})
			cfg.Boosters[name] = tilekit.Unlimited
		}
		var g *match3.Game
		if g, err = kit.NewGame(cfg); err == nil {
			return g
		}
	}
	panic(err)
}

// PieceNames are the names that the pieces of a random level can have. They are in the
// order of their kinds. Only the first three use no key of save version 3.
var PieceNames = []string{"cherry", "moss", "odd", "egg", "box", "safe", "vault"}

// Level returns a random level. NewGame may refuse it, such as for a circle of portals.
// One level in three uses no key of save version 3 or 4.
func Level(d Dice) match3.Config {
	b := builder{Dice: d, version3: !d.OneIn(3)}
	b.Config = match3.Config{
		Seed: uint64(d.IntN(1 << 30)), Rows: 3 + d.IntN(5), Cols: 3 + d.IntN(5),
		Rules:  match3.Rules{Colors: 4 + d.IntN(3), Specials: !d.OneIn(4)},
		Flyers: d.OneIn(2), Taps: d.OneIn(2), PowerUps: b.sometimesNew(2), PlayOut: d.OneIn(4), Boosters: map[string]tilekit.Limit{},
		MoveLimit: OneOf(d, 3, 8, tilekit.Unlimited), Shuffles: OneOf(d, tilekit.None, 9), Hammers: 9, Undos: tilekit.None,
	}
	if d.OneIn(25) { // so that cascades run away
		b.Rows, b.Cols, b.Rules.Colors, b.Rules.Weights = 3, 4, 3, []int{1, 0, 0}
	}
	simple := d.OneIn(8) // it has no pieces, locks, tags or mechanics, so its tiles fall in columns
	if !simple {
		b.addPieces()
	}
	b.addLayout()
	b.Jelly = b.layer(3, 4, anywhere)
	if b.sometimesNew(2) {
		b.Floors = b.layer(2, 3, anywhere)
	}
	if !simple {
		b.addLayers()
		b.addMechanics()
	}
	b.addGoals()
	if b.sometimesNew(3) {
		b.addCommonKeys()
	}
	return b.Config
}

// A builder builds one level.
type builder struct {
	Dice
	match3.Config
	version3 bool               // the level may use the keys of save versions 3 and 4
	tokens   *grid.Grid[string] // the layout
}

// sometimesNew is OneIn for a key of save version 3 or 4.
func (b *builder) sometimesNew(n int) bool { return b.version3 && b.OneIn(n) }

func (b *builder) anyCell() grid.Pos { return b.Pos(b.Rows, b.Cols) }

func (b *builder) addPieces() {
	d, both := b.Dice, []string{"match", "blast"}
	hitBy := func() []string { return OneOf(d, both, both, both[:1], both[1:]) }
	b.Pieces = []match3.Piece{
		{Name: "cherry", Falls: true, Exits: true},
		{Name: "moss", HitBy: both},
		{Name: "odd", Layers: 1 + d.IntN(3), Falls: d.OneIn(2), Exits: d.OneIn(2), HitBy: OneOf(d, nil, both[:1], both[1:])},
	}
	if !b.version3 {
		return
	}
	tokens := func() (some []string) {
		for range d.IntN(4) {
			some = append(some, OneOf(d, "?", "?", "-", "|", "*", "^", "@", "1", "2*", "c1", ".", "cherry", "moss", "egg"))
		}
		return some
	}
	egg := match3.Piece{Name: "egg", Layers: 1 + d.IntN(2), Falls: d.OneIn(2), Exits: d.OneIn(4), HitBy: hitBy(), Becomes: tokens()}
	box := match3.Piece{Name: "box", Falls: d.OneIn(3), Endless: d.OneIn(2), HitBy: hitBy()}
	rows, cols := OneOf(d, 1, 2, 2, 3), OneOf(d, 2, 2, 3)
	if d.OneIn(2) {
		rows, cols = cols, rows
	}
	safe := match3.Piece{Name: "safe", Rows: rows, Cols: cols, Layers: 1 + d.IntN(2), HitBy: hitBy(), Becomes: OneOf(d, tokens(), []string{"vault"})}
	vault := match3.Piece{Name: "vault", Rows: rows, Cols: cols, Endless: d.OneIn(4), HitBy: hitBy()}
	b.Pieces = append(b.Pieces, egg, box, safe, vault)
	for i := range b.Pieces {
		p := &b.Pieces[i]
		p.StopsBlasts = d.OneIn(4)
		if slices.Contains(p.HitBy, "match") && d.OneIn(4) {
			p.Color = 1 + d.IntN(2)
		}
	}
}

func (b *builder) addLayout() {
	groups := [][]string{{".", "_", "#", "c1", "c2"}, {"1-", "2|", "3*", "@", "1^", "2^"}, {"1", "2"}}
	if b.PowerUps {
		groups = append(groups, []string{"!-", "!|", "!*", "!^", "@"})
	}
	if len(b.Pieces) > 0 {
		groups = append(groups, PieceNames[:min(len(b.Pieces), 5)])
	}
	b.tokens = grid.New[string](b.Rows, b.Cols)
	for p := range b.tokens.All() {
		b.tokens.Set(p, "?")
	}
	for _, group := range groups {
		for range OneOf(b.Dice, 0, 1, 3, 6) {
			b.tokens.Set(b.anyCell(), OneOf(b.Dice, group...))
		}
	}
	if len(b.Pieces) == len(PieceNames) {
		for range OneOf(b.Dice, 0, 1, 1, 4) {
			b.placeLarge(OneOf(b.Dice, b.Pieces[5], b.Pieces[5], b.Pieces[6]))
		}
	}
	b.Layout = strings.Split(b.tokens.String(), "\n")
}

// placeLarge writes a large piece at a random place, unless another large piece is there.
func (b *builder) placeLarge(piece match3.Piece) {
	corner := b.Pos(b.Rows-piece.Rows+1, b.Cols-piece.Cols+1)
	cells := make([]grid.Pos, piece.Rows*piece.Cols)
	for i := range cells {
		cells[i] = grid.Pos{Row: corner.Row + i/piece.Cols, Col: corner.Col + i%piece.Cols}
		if slices.Contains(PieceNames[5:], b.tokens.At(cells[i])) {
			return
		}
	}
	for _, p := range cells {
		b.tokens.Set(p, piece.Name)
	}
}

func anywhere(string) bool { return true }

// layer returns nil or a layer with numbers up to most, on some of the cells whose tokens fit.
func (b *builder) layer(most, oneIn int, fits func(token string) bool) []string {
	g := grid.New[string](b.Rows, b.Cols)
	for p, token := range b.tokens.All() {
		g.Set(p, ".")
		if token != "#" && token != "_" && fits(token) && b.OneIn(oneIn) {
			g.Set(p, strconv.Itoa(1+b.IntN(most)))
		}
	}
	return OneOf(b.Dice, nil, []string{g.String()})
}

func (b *builder) addLayers() {
	b.Locks = b.layer(2, 6, func(token string) bool { return strings.ContainsAny(token[:1], "?123") })
	b.Tags = b.layer(12, 8, func(token string) bool { return token != "." })
	b.Exits, b.Sources = b.layer(1, 5, anywhere), OneOf(b.Dice, nil, b.layer(1, 5, anywhere))
	for range OneOf(b.Dice, 0, 0, 1, 3) {
		b.Portals = append(b.Portals, grid.Move{From: b.anyCell(), To: b.anyCell()})
	}
}

// Mechanic returns an entry of a level's mechanics. It formats params as fmt.Sprintf does.
func Mechanic(name, params string, args ...any) match3.MechanicConfig {
	return match3.MechanicConfig{Name: name, Params: json.RawMessage(fmt.Sprintf(params, args...))}
}

func (b *builder) addMechanics() {
	d := b.Dice
	loop, _ := json.Marshal([]grid.Pos{b.anyCell(), b.anyCell(), b.anyCell()})
	from := ""
	if b.sometimesNew(2) {
		from = fmt.Sprintf(`, "from": %q`, OneOf(d, "box", "safe"))
	}
	all := []match3.MechanicConfig{
		Mechanic("spread", `{"piece": %q%s}`, OneOf(d, "moss", "odd"), from), {Name: "countdown"}, {Name: "finale"},
		Mechanic("drop", `{"piece": "cherry", "every": %d, "total": %d}`, d.IntN(3), d.IntN(3)),
		Mechanic("conveyor", `{"cells": %s}`, loop), Mechanic("gift", `{"tiles": ["^", "@", "*", "-"]}`),
	}
	if b.version3 {
		all = append(all, b.spawn())
	}
	rng.Shuffle(all, d)
	b.Mechanics = all[:d.IntN(len(all)+1)]
	if len(b.Floors) > 0 && !d.OneIn(3) {
		b.Mechanics = slices.Insert(b.Mechanics, d.IntN(len(b.Mechanics)+1), match3.MechanicConfig{Name: "carpet"})
	}
	if d.OneIn(2) {
		b.Boosters["swap"] = tilekit.Unlimited
	}
}

func (b *builder) spawn() match3.MechanicConfig {
	d := b.Dice
	token := func() string { return OneOf(d, "?", "1", "3", "-", "*", "^", "@", "2|", "cherry") }
	var first []string
	for range d.IntN(4) {
		first = append(first, strconv.Quote(token()))
	}
	table := []string{`{"tile": "?", "weight": 8}`}[:OneOf(d, 0, 1, 1)]
	for range 1 + d.IntN(2) {
		table = append(table, fmt.Sprintf(`{"tile": %q, "tag": %d, "max": %d, "total": %d}`, token(), OneOf(d, 0, 0, 9), 1+d.IntN(3), d.IntN(4)))
	}
	cells := ""
	if d.OneIn(3) {
		cells = fmt.Sprintf(`, "cells": [{"row": 0, "col": %d}]`, d.IntN(b.Cols))
	}
	return Mechanic("spawn", `{"first": [%s], "table": [%s]%s}`, strings.Join(first, ", "), strings.Join(table, ", "), cells)
}

func (b *builder) addGoals() {
	d, written := b.Dice, b.tokens.Cells()
	b.Goals = match3.Goals{
		Score: OneOf[int64](d, 0, 0, 400), Crates: OneOf(d, 0, min(strings.Count(b.tokens.String(), "c1"), 1)),
		Tiles: OneOf(d, nil, []match3.Quota{{Color: 2, Count: 1 + d.IntN(12)}}), IgnoreJelly: len(b.Jelly) > 0 && b.sometimesNew(3),
	}
	if strings.ContainsAny(strings.Join(b.Locks, ""), "12") && b.sometimesNew(2) {
		b.Goals.Locks = 1 + d.IntN(2)
	}
	if len(b.Pieces) == 0 {
		return
	}
	b.Goals.Counts = OneOf(d, nil, []match3.Tally{{Name: OneOf(d, b.Pieces...).Name, Count: 1 + d.IntN(2)}})
	if name := OneOf(d, b.Pieces...).Name; slices.Contains(written, name) && b.sometimesNew(1) {
		b.Goals.Clear = []string{name}
	}
}

// addCommonKeys adds keys that match3 shares with the other games. The clock is too long to run out.
func (b *builder) addCommonKeys() {
	b.Stars, b.AutoShuffles = OneOf(b.Dice, nil, []int64{100, 500}), OneOf(b.Dice, 0, tilekit.None, 9)
	if b.OneIn(2) {
		b.TimeLimit, b.TimePerMove = 1000*time.Hour, time.Second
	}
}
