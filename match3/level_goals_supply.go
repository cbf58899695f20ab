package match3

import "math"

// unbounded stands for "no limit" in a number of tiles or moves.
const unbounded = math.MaxInt32

// An inventory counts tiles, for the checks of the goals and for the warnings. The
// index is a colour, or one of the slots below.
type inventory [pieceSlots + MaxPieces + 1]int32

const (
	crateSlot   = MaxColors + 1 + iota
	blastSlot   // stripes, bombs and flyers
	rainbowSlot // which hit tiles, but no obstacles
	pieceSlots  // plus the kind
)

// add counts n tiles, each of which may be any one of the tokens.
func (v *inventory) add(n int, tokens ...token) {
	var fits [len(v)]bool
	for _, k := range tokens {
		switch kind, _ := k.tile.Piece(); {
		case kind != 0:
			fits[pieceSlots+kind] = true
		case k.tile.Kind() == KindCrate:
			fits[crateSlot] = true
		case k.tile == Rainbow:
			fits[rainbowSlot] = true
		case k.tile.Movable():
			fits[k.tile.Color()] = true // for anyColor that is colour 1, which is in every game
			fits[blastSlot] = fits[blastSlot] || k.tile.Kind() != KindPlain
		}
	}
	for slot := range v {
		if fits[slot] {
			v[slot] = added(v[slot], n)
		}
	}
}

func (v *inventory) pieces(kind int) int { return int(v[pieceSlots+kind]) }

// hasAny reports whether there is a piece of one of the kinds.
func (v *inventory) hasAny(kinds pieceSet) bool {
	for kind := 1; kind <= MaxPieces; kind++ {
		if kinds.hasKind(kind) && v.pieces(kind) > 0 {
			return true
		}
	}
	return false
}

// layoutInventory counts what the layout holds. A large piece counts once.
func (l *level) layoutInventory() (v inventory) {
	for _, t := range l.frame.Board.Cells() {
		if t != Empty {
			v.add(1, token{tile: t})
		}
	}
	for i := range l.Pieces {
		v[pieceSlots+i+1] /= int32(l.Pieces[i].area())
	}
	return v
}

// hittable returns the kinds of pieces that matches or blasts hit.
func (l *level) hittable() pieceSet { return l.byMatch | l.byBlast }

// addedWithin is supplyWithin without what the layout holds.
func (l *level) addedWithin(moves int, breakable pieceSet) inventory {
	most := l.supplyWithin(moves, breakable)
	for slot, n := range l.layoutInventory() {
		if most[slot] != unbounded {
			most[slot] -= n
		}
	}
	return most
}

// supplyWithin returns an upper bound on all that can be on the board in that many moves:
// the layout, what the standard mechanics add, and what the breakable pieces become. It
// leaves out the usual new tiles, and the specials that matches and the deal create.
func (l *level) supplyWithin(moves int, breakable pieceSet) inventory {
	start := l.layoutInventory()
	var growing []addition
	for _, a := range l.additions() {
		if a.nextTo == 0 {
			start.add(a.mostWithin(moves), a.token)
		} else {
			growing = append(growing, a)
		}
	}
	// Each pass follows every chain one step further. A number that still grows after
	// the longest possible chain is fed by a circle, such as an egg that becomes an egg.
	const longestChain = (MaxPieces + 1) * (MaxPieces + 1)
	most := start
	for pass := 0; ; pass++ {
		next := start
		for _, a := range growing {
			if most.hasAny(a.nextTo) {
				next.add(a.mostWithin(moves), a.token)
			}
		}
		for kind := 1; kind <= len(l.Pieces); kind++ {
			if breakable.hasKind(kind) {
				next.add(l.mostReplacements(kind, most.pieces(kind)), l.becomes[kind]...)
			}
		}
		for slot := range next {
			if most[slot] == unbounded || next[slot] > most[slot] && pass > longestChain {
				next[slot] = unbounded
			}
		}
		if next == most {
			return most
		}
		most = next
	}
}

// mostReplacements returns how many tiles or pieces come out of n pieces of a kind.
func (l *level) mostReplacements(kind, n int) int {
	if tokens := l.becomes[kind]; len(tokens) == 0 || l.isLarge(tokens[0].tile) {
		return n
	}
	return int(min(int64(n)*int64(l.Pieces[kind-1].area()), unbounded))
}

// additions returns the additions of all the level's mechanics.
func (l *level) additions() (all []addition) {
	for i := range l.mechanics {
		all = append(all, l.mechanics[i].additions...)
	}
	return all
}

// mostWithin returns how often a can happen in that many moves.
func (a addition) mostWithin(moves int) int {
	if a.every == 0 || moves >= unbounded {
		return a.total
	}
	return min(a.total, max(moves/a.every-a.after, 0))
}
