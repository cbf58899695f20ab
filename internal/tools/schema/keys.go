package main

import (
	"math"

	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/merge"
)

const (
	aLimit    = ` A count, "none" or "unlimited".`
	aDuration = ` A duration such as "90s" or "1m30s", or "unlimited".`
	maxBonus  = 1_000_000
	maxWeight = 1_000_000
)

// commonKeys mean the same in every game that has them.
var commonKeys = keys{
	"$schema": is("The address or the path of this schema, for your editor. It changes no result."),
	"title":   is("The level's name. It changes no result."),
	"meta":    is("Any JSON, for your own tools. Saves keep it, and it changes no result. $schema, title and meta have at most 64 KiB together."),
	"seed":    is("Decides the deal and every later random draw: 0 to 18446744073709551615. Write a large seed as a string, because JavaScript rounds large numbers. Default: 0."),

	"legend": is(`Maps the tokens of a layout from another tool to tilekit's tokens, such as {"R": "1", "X": "?"}. It applies only to the layout.`),

	"time_limit":    is("The time for the whole game." + aDuration + " Default: unlimited."),
	"move_limit":    is(`How many moves the player has. A count, or "unlimited", which is the default.`, between(1, math.MaxInt32), without("none")),
	"hints":         is("How many hints the player has." + aLimit + " Default: unlimited."),
	"undos":         is("How many undos the player has." + aLimit + " Default: unlimited."),
	"shuffles":      is("How many shuffles there can be, counting both those that the player asks for and those of a board without a move." + aLimit + " Default: unlimited."),
	"auto_shuffles": is("How many automatic shuffles a board without a move can get. If it is set, shuffles counts only those that the player asks for." + aLimit),
	"time_per_move": is(`The time that each move adds to the clock, such as "2s". It needs a time_limit. Default: none.`, without("unlimited")),
	"stars":         is("The score for each star, in rising order.", atMost(64), each(between(1, engine.MaxScore))),
	"extra_time":    is("How much time boosters can add in all." + aDuration + " Default: none."),
	"extra_moves":   is("How many moves boosters can add in all." + aLimit + " Default: none."),
}

// cellKeys are the keys of a cell, wherever it stands.
var cellKeys = keys{
	"row": is("The cell's row, counted from 0 at the top.", between(0, 31)),
	"col": is("The cell's column, counted from 0 at the left.", between(0, 31)),
}

var linkKeys = keys{
	"rows":   is("The height of the board. Default: the layout's, or 8.", between(0, 64)),
	"cols":   is("The width of the board. Default: the layout's, or 12.", between(0, 64)),
	"layout": is("The starting board, one row for each item. A number is a kind of tile, ? is dealt, . is empty and # is a wall. Default: every cell is dealt.", boardRows),
	"kinds":  is("How many kinds of tile are dealt. Default: 12.", between(0, link.MaxKinds)),

	"rules":        is("The variant of the rules."),
	"rules.shift":  is("How the tiles move after each pair is removed. Default: none."),
	"rules.split":  is("For the apart, together and shear shifts: the first row of the bottom half, or the first column of the right half, counted from 0. It must be less than the length of that side. Default: the middle.", between(0, 63)),
	"rules.groups": is("Lists of kinds that also match each other, such as [[1, 2, 3, 4]] for the seasons of a mahjong set.", each(each(between(1, link.MaxKinds)))),

	"goals":             is("What wins the game before the board is cleared. Default: the board has to be cleared."),
	"goals.tiles":       is("How many tiles of each kind to remove. A kind may be listed once.", atMost(link.MaxKinds)),
	"goals.tiles.kind":  is("The kind of tile.", between(1, link.MaxKinds)),
	"goals.tiles.count": is("How many tiles to remove. A pair counts as two.", between(1, math.MaxInt32)),
	"new_pairs":         is("Pairs that arrive while the player waits. Default: none."),
	"new_pairs.every":   is(`The time between two arrivals, such as "10s".`, notZero, without("unlimited")),
	"new_pairs.count":   is("How many pairs arrive each time, if there is room.", between(1, 2048)),
	"bombs":             is(`The game time of each time bomb, such as "30s". A bomb that is still on the board at its time loses the game. Bombs turn solvable on.`, atMost(64), each(notZero), each(without("unlimited"))),
	"boosters":          is(`A limit for each booster. "pair" removes two matching tiles without a path, and "kind" removes all tiles that match one tile.`, named("pair", "kind")),

	"solvable":     is("If true, the deal and every shuffle are proved clearable. A deal without a proof is an error. Default: false."),
	"turn_bonus":   is("Points for each turn in a pair's path, on top of the pair's 10 points. Default: 0.", between(0, maxBonus)),
	"time_bonus":   is("Points for each whole second that is left at the win. Default: 0.", between(0, maxBonus)),
	"combo_window": is(`A pair continues a combo if it comes at most this long after the last pair. A duration such as "3s". Default: no combos.`),
	"combo_bonus":  is("The n-th pair in a row that continues a combo scores n times these points. Default: 0.", between(0, maxBonus)),
	"time_limit":   is("The time for the whole game." + aDuration + " Default: 90s."),
}

var mergeKeys = keys{
	"level":  is("The standard level that gives rows, cols and target their defaults. Default: 1.", between(0, merge.Levels)),
	"rows":   is("The height of the board. Default: the layout's, or the standard level's.", between(0, 64)),
	"cols":   is("The width of the board. Default: the layout's, or the standard level's.", between(0, 64)),
	"layout": is("The starting board, one row for each item. A number is a tile, ? is dealt and . is empty. Default: every cell is dealt.", boardRows),

	"rules":          is("The variant of the rules."),
	"rules.adjacent": is("If true, only tiles that share a side combine. Default: false."),
	"rules.spawns":   is("The tiles that deals and refills draw. Default: 2 and 4.", atMost(256), each(between(1, math.MaxUint32))),
	"rules.weights":  is("The relative chance of each of the spawns. Default: equal chances.", atMost(256), each(between(0, maxWeight))),

	"target":      is("The score that wins. Default: the standard level's.", between(0, engine.MaxScore)),
	"chain_bonus": is("Points for a move that uses the tile which the last move made. Default: 0.", between(0, maxBonus)),
}

var slideKeys = keys{
	"rules":          is("The variant of 2048."),
	"rules.rows":     is("The height of the board. Default: the layout's, or 4.", between(0, 64)),
	"rules.cols":     is("The width of the board. Default: the layout's, or 4.", between(0, 64)),
	"rules.layout":   is("The starting board, one row for each item. A number is a tile and . is empty. No tiles are added to it. Default: two random tiles.", boardRows),
	"rules.spawns":   is("The tiles that can appear. Default: 2 and 4.", atMost(256), each(between(1, math.MaxUint32))),
	"rules.weights":  is("The relative chance of each of the spawns. Default: equal chances, or 9 to 1 for the default spawns.", atMost(256), each(between(0, maxWeight))),
	"rules.target":   is("The tile that wins. It must be larger than all the spawns. Default: the game cannot be won.", between(0, math.MaxUint32)),
	"rules.play_out": is("If true, play goes on after the target is made. The game is then won, however it ends. Default: false."),

	"boosters": is(`A limit for each booster. "hammer" removes one tile, and "swap" exchanges two tiles.`, named("hammer", "swap")),
}
