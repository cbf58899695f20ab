package main

import (
	"maps"
	"math"
	"reflect"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/match3"
)

// standardParams has the params of each standard mechanic. Package match3 does not export
// these types, so a test compares their keys with those that it accepts.
var standardParams = map[string]reflect.Type{
	"carpet":    reflect.TypeFor[struct{}](),
	"countdown": reflect.TypeFor[struct{}](),
	"finale":    reflect.TypeFor[struct{}](),
	"swap":      reflect.TypeFor[struct{}](),
	"conveyor": reflect.TypeFor[struct {
		Cells []grid.Pos `json:"cells"`
	}](),
	"drop": reflect.TypeFor[struct {
		Piece string `json:"piece"`
		Every int    `json:"every,omitzero"`
		Total int    `json:"total,omitzero"`
	}](),
	"gift": reflect.TypeFor[struct {
		Tiles []string `json:"tiles"`
	}](),
	"spawn": reflect.TypeFor[struct {
		Cells []grid.Pos `json:"cells,omitzero"`
		First []string   `json:"first,omitzero"`
		Table []struct {
			Tile   string `json:"tile"`
			Weight int    `json:"weight,omitzero"`
			Tag    int    `json:"tag,omitzero"`
			Max    int    `json:"max,omitzero"`
			Total  int    `json:"total,omitzero"`
		} `json:"table,omitzero"`
	}](),
	"spread": reflect.TypeFor[struct {
		Piece string `json:"piece"`
		From  string `json:"from,omitzero"`
	}](),
}

const (
	aLayer = " A layer is rows of board text, of the board's size, with . for nothing and x for 1."
	aToken = " A token is a tile's text, a piece's name, ? for a plain tile of a random colour, or one of - | * ^ for that special."
)

var match3Keys = keys{
	"rows": is("The height of the board. Default: the layout's, or 8.", between(0, 32)),
	"cols": is("The width of the board. Default: the layout's, or 8.", between(0, 32)),
	"layout": is("The starting board, one row for each item. ? is dealt, 1 to 9 are colours, . is empty, # is a wall, _ is a hole, and c1 to c3 are crates. "+
		"3- 3| 3* 3^ are specials of colour 3, and @ is a rainbow. With power_ups, !- !| !* !^ are specials without a colour. "+
		"A piece is written by its name. Default: every cell is dealt.", boardRows),

	"jelly":   is("A layer with up to 9 layers of jelly under each cell. A tile that is cleared there removes one. All jelly is a goal, unless the goals say otherwise."+aLayer, boardRows),
	"locks":   is("A layer with up to 9 layers of lock on each coloured tile. A locked tile does not move. A hit removes one layer and spares the tile."+aLayer, boardRows),
	"tags":    is("A layer with a number up to 255 for each tile. A tag moves with its tile, and mechanics such as countdown read it."+aLayer, boardRows),
	"floors":  is("A layer with a number up to 255 for each cell that is not a hole. A floor stays on its cell, and mechanics such as carpet read it."+aLayer, boardRows),
	"exits":   is("A layer that marks the cells where pieces leave. Default: each column's lowest cell that is not a hole or a wall."+aLayer, boardRows),
	"sources": is("A layer that marks the cells where new tiles enter. Default: each column's highest cell that is not a hole."+aLayer, boardRows),

	"portals":      is("Each portal lets a tile fall from one cell to another, and not to the cell below.", atMost(64)),
	"portals.from": is("The cell that the tile leaves."),
	"portals.to":   is("The cell where the tile arrives. It is then not a source."),

	"pieces":              is("The level's own kinds of obstacles and collectibles.", atMost(match3.MaxPieces)),
	"pieces.name":         is("The name by which the layout and the goals refer to the piece. It must not be the text of a tile, such as c1.", matching(`^[a-z][a-z0-9_-]{0,63}$`)),
	"pieces.layers":       is("How many hits it takes to remove the piece. Default: 1.", between(0, 5)),
	"pieces.falls":        is("If true, the piece falls, and can be swapped with a tile that then matches. Default: it stands like a wall."),
	"pieces.exits":        is("If true, the piece leaves by the first exit that it reaches. Default: false."),
	"pieces.hit_by":       is("What removes a layer: a match next to the piece, or a blast, which includes the hammer. Default: nothing.", atMost(2), each(oneOf("match", "blast"))),
	"pieces.rows":         is("The height of the piece. The layout has its name in each of its cells. A large piece cannot fall or exit. Default: 1.", between(0, 4)),
	"pieces.cols":         is("The width of the piece. The layout has its name in each of its cells. A large piece cannot fall or exit. Default: 1.", between(0, 4)),
	"pieces.color":        is(`A match next to the piece hits it only if the match has this colour. It needs "match" in hit_by. Default: any colour.`, between(0, match3.MaxColors)),
	"pieces.becomes":      is("Tokens. When the piece's last layer goes, each of its cells draws one of them. A large piece may instead name one other piece of its own size."+aToken, atMost(64)),
	"pieces.stops_blasts": is("If true, a row or column blast goes no further than this piece. Default: false."),
	"pieces.endless":      is("If true, the piece never loses a layer, and each hit adds 1 to the count of its name. It needs hit_by, and excludes layers, exits and becomes."),

	"rules":          is("The basic rules."),
	"rules.colors":   is("How many colours new tiles have, from 3 to 9. Default: 5.", oneOf(0, 3, 4, 5, 6, 7, 8, 9)),
	"rules.weights":  is("The relative chance of each colour. Default: equal chances.", atMost(match3.MaxColors), each(between(0, math.MaxInt32))),
	"rules.specials": is("If true, matches of more than three tiles create stripes, bombs and rainbows. Default: false."),
	"flyers":         is("If true, a square of 2x2 tiles is a match, and creates a flyer. Default: false."),
	"taps":           is("If true, tapping a special fires it, and is a move. Default: false."),
	"power_ups":      is("If true, new specials have no colour. They never match, and fire when they are tapped or swapped. This implies taps, but not specials or flyers."),

	"mechanics": is("Further rules. They run in this order.", atMost(64)),
	"mechanics.name": is("The name of a standard mechanic, or of a mechanic in your Kit.",
		matching(`^[a-z0-9_-]{1,64}$`), suggesting(slices.Sorted(maps.Keys(standardParams))...)),
	"mechanics.params": is("The mechanic's settings."),

	"carpet:":    is("carpet has no params. Floor 1 spreads to all of a match that has a cell on it, and to the tiles that a special clears from it. The count carpet is the number of covered cells. It needs floors."),
	"countdown:": is("countdown has no params. Each move takes 1 from every tag above 0. A tag that reaches 0 loses the game."),
	"finale:":    is("finale has no params. At the win, each move that is left turns a plain tile into a stripe, and the stripes fire."),
	"swap:":      is("swap has no params. It is a booster that swaps two neighbours, which need not match."),

	"conveyor:":      is("After each move, what is on each cell moves to the next cell, and from the last to the first."),
	"conveyor:cells": is("The cells of the loop, two or more.", atLeast(2)),
	"drop:":          is("Lets a piece enter in place of a new tile."),
	"drop:piece":     is("The name of a piece that falls."),
	"drop:every":     is("One piece enters in every n-th move. Default: 1.", between(0, math.MaxInt32)),
	"drop:total":     is("How many pieces enter in all. Default: no limit.", between(0, math.MaxInt32)),
	"gift:":          is("Turns random plain tiles of the deal into specials."),
	"gift:tiles":     is("The specials: @ is a rainbow, - and | are stripes, * is a bomb and ^ is a flyer.", each(oneOf("@", "-", "|", "*", "^"))),
	"spread:":        is("After a move that removed none of these pieces, one of them takes over a plain neighbour without a lock."),
	"spread:piece":   is("The name of the piece that spreads."),
	"spread:from":    is("The name of another piece. While one of those is on the board, its neighbours can be taken over too."),

	"spawn:":             is("Decides which new tiles enter at some sources. It replaces only plain tiles without a tag."),
	"spawn:cells":        is("The sources. Default: all of them."),
	"spawn:first":        is("The tokens that enter first, in one order for all these sources." + aToken),
	"spawn:table":        is("After the tokens of first, each new tile is drawn from these entries. If every entry is skipped, it is drawn as usual.", atMost(64)),
	"spawn:table.tile":   is("The token that enters." + aToken),
	"spawn:table.weight": is("The relative chance of this entry. Default: 1.", between(1, maxWeight)),
	"spawn:table.tag":    is("The tag of the new tile, such as the moves of a countdown. Default: none.", between(0, 255)),
	"spawn:table.max":    is("The entry is skipped while the board holds this many of the same piece, special or colour. With a tag, every tagged tile counts. Default: no limit."),
	"spawn:table.total":  is("The entry is skipped once this many of it have entered. Default: no limit."),

	"hammers":  is("How often the player can use the hammer." + aLimit + " Default: none."),
	"boosters": is(`How often the player can use each mechanic that is a booster, such as {"swap": 3}. A booster without params needs no entry in mechanics.`),

	"goals":              is("What the player must do to win. All goals must be met. Default: clear all jelly, if there is any; otherwise the game cannot be won."),
	"goals.score":        is("The score to reach.", between(0, engine.MaxScore)),
	"goals.tiles":        is("The tiles to clear. Name each colour at most once.", atMost(match3.MaxColors)),
	"goals.tiles.color":  is("The colour.", between(1, match3.MaxColors)),
	"goals.tiles.count":  is("How many tiles of the colour to clear. Its specials count too.", between(1, math.MaxInt32)),
	"goals.crates":       is("How many crates to break completely."),
	"goals.jelly":        is("How many layers of jelly to clear. Default: all of them."),
	"goals.ignore_jelly": is("If true, the level's jelly is not a goal. It excludes the goal jelly."),
	"goals.locks":        is("How many layers of locks to remove."),
	"goals.clear":        is("Names of pieces, of which none may be left on the board. Each must be in the layout.", atMost(match3.MaxPieces)),
	"goals.counts":       is("The counts to reach. Name each count at most once.", atMost(128)),
	"goals.counts.name":  is("The name of a piece, or of a mechanic's count."),
	"goals.counts.count": is("How many of the piece to remove, or the value that the count must reach.", between(1, math.MaxInt32)),

	"play_out": is("If true, the game goes on after the goals are met. It is won when no move is left or possible, or the time is up. Default: false."),
}
