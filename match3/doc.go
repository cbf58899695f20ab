// Package match3 holds the rules of match-3 games: swap two neighbours to line
// up three tiles of a colour, which clear, and let the rest fall.
//
// For a whole game, with score, goals, undo and saves, call [NewGame]. Its [Config]
// can add jelly, locks, pieces, portals, flyers and standard mechanics, and a [Kit]
// adds each [Mechanic] of your own.
//
// To keep the board yourself, call the rule functions. [Deal] or [Parse] gives a
// [Board]. [Swap] plays a move on it, and returns a [Result] from which a client
// can animate the move with one sprite per tile. [HasValidMove], [Hint] and
// [AppendMoves] find moves, and [Shuffle] revives a board that has none. A bot
// tries moves with [Rules.Simulate].
//
// A package-level function plays the classic game, and the method of the same
// name on [Rules] plays a variant. They work on boards of any size, keep nothing
// between calls, and draw only from the [rng.Source] that they are given. Any
// number of goroutines may query one board at once. A nil board panics, and so
// does a nil Source when it is drawn from.
//
// # Rounds
//
// A run is three or more tiles of one colour in a row or a column. A round
// clears every run on the board at once ([Clear]), lets tiles fall ([Fall]) and
// refills the board ([Refill]). It scores 10 x the tiles cleared x the number of
// the round. Rounds repeat until no run is left ([Cascade]).
//
// # Specials
//
// With [Rules.Specials], a [Match] of more than three tiles creates a special:
//
//	a run of five or more     @   rainbow
//	else runs that cross      3*  bomb: clears the 3x3 cells around it
//	else four in a row        3|  column stripe: clears its column
//	else four in a column     3-  row stripe: clears its row
//
// It stands on the swapped cell if the match holds one (To, if it holds both),
// else on the first crossing in reading order, else on the middle of the run
// (the earlier of two). It is placed after the round's blasts, and survives them.
//
// A special that is matched or blasted fires once, and the round clears all that
// the chain reaches. A blasted rainbow takes the colour that was commonest when
// the round began, or the lowest of those that tie.
//
// These swaps are valid without a run, and centre on the move's To:
//
//	stripe + stripe           one row and one column
//	stripe + bomb             three rows and three columns
//	bomb + bomb               the 5x5 cells around it
//	rainbow + plain           every tile of that colour
//	rainbow + stripe or bomb  that colour's plain tiles become such specials and
//	                          fire; stripes alternate in reading order, row first
//	rainbow + rainbow         every tile
//
// The combination is round 1, together with any runs on the board. It uses up
// both tiles, so neither fires by itself.
//
// # Terrain
//
// A [Hole], a [Wall] or a [Crate] never moves, swaps or matches. Tiles fall
// through holes, and slide diagonally to the cells under walls and crates.
//
// Blasts pass over terrain. A crate loses one layer in a round in which it is
// next to a matched tile, or lies in the blast of a stripe, a bomb or their
// combinations. A rainbow takes only tiles, and cracks no crate itself.
//
// # Hits
//
// This section and those below describe a [Game]. The rule functions know no
// locks, jelly, pieces, flyers, portals or mechanics.
//
// A round hits a [Cell] at most once: by a match, a blast, a rainbow, or a strike
// of the hammer or of a mechanic. The hit takes one layer of the lock if there is
// one, else one layer of the crate or the [Piece], else the tile, and with the
// tile one layer of jelly. Only a tile scores, fires or hits its neighbours.
//
// Hits spread in waves. The first is what opened the round, the pieces on exits,
// the matched tiles and what a combination takes. In each wave the mechanics hear
// of the hits, then the matched tiles hit the crates and pieces next to them, and
// then the specials fire. What all that hits is the next wave.
//
// A match that holds a locked tile creates no special. A rainbow hits the locked
// tiles of its colour, but turns none of them into a special.
//
// # Flyers
//
// With [Config.Flyers], a square of 2x2 is a match, joined with the runs and the
// squares that share a cell. If it earns no other special it creates a flyer, 3^,
// on the swapped cell or else on its first.
//
// A flyer blasts its four neighbours and then one target, which is one draw among
// the cells not yet hit, in reading order. It prefers those that serve an unmet
// goal: whatever yields over jelly, a tile of a quota's colour, a crate, or a piece
// that is counted. If there are none it takes any tile. Flyers combine too:
//
//	flyer + flyer             the neighbours of To, and three targets
//	flyer + stripe or bomb    those neighbours, and one target on which it fires
//	rainbow + flyer           that colour's plain tiles become flyers and fire
//
// # Sources, portals and exits
//
// Each cell has one feeder, from which tiles fall to it: the portal that leads to
// it, else new tiles if it is a source, else the cell above, unless a portal starts
// there. A cell is cut off if its chain of feeders ends nowhere, or has a wall, a
// crate, a locked tile or a piece that does not fall. It then fills from its upper
// left and right, as in [Fall]. In one fall a tile passes each portal at most once.
// The sources refill in the order of [Game.Sources], each until it is full.
//
// A piece that exits stops on the first exit that it reaches. After the refill it
// leaves, in a [Step] that is no round, and the tiles fall again before matches are
// looked for. One that is swapped onto an exit leaves in round 1.
package match3
