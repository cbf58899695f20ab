package match3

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
			v[slot] = saturatingAdd(v[slot], n)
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

// A supply computes upper bounds on what a level can put on its board.
type supply struct {
	*boardRules
	additions []addition // of all the mechanics
}

// layoutInventory counts what the layout holds. A large piece counts once.
func (s supply) layoutInventory() (v inventory) {
	for _, t := range s.frame.Board.Cells() {
		if t != Empty {
			v.add(1, token{tile: t})
		}
	}
	for i := range s.Pieces {
		v[pieceSlots+i+1] /= int32(s.Pieces[i].area())
	}
	return v
}

// addedWithin is totalWithin without what the layout holds.
func (s supply) addedWithin(moves int, breakable pieceSet) inventory {
	most := s.totalWithin(moves, breakable)
	for slot, n := range s.layoutInventory() {
		if most[slot] != unbounded {
			most[slot] -= n
		}
	}
	return most
}

// totalWithin returns an upper bound on all that can be on the board in that many moves:
// the layout, what the standard mechanics add, and what the breakable pieces become. It
// leaves out the usual new tiles, and the specials that matches and the deal create.
func (s supply) totalWithin(moves int, breakable pieceSet) inventory {
	start := s.layoutInventory()
	var growing []addition
	for _, a := range s.additions {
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
		for kind := 1; kind <= len(s.Pieces); kind++ {
			if breakable.hasKind(kind) {
				next.add(s.mostReplacements(kind, most.pieces(kind)), s.becomes[kind]...)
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
func (s supply) mostReplacements(kind, n int) int {
	if tokens := s.becomes[kind]; len(tokens) == 0 || s.isLarge(tokens[0].tile) {
		return n
	}
	return int(min(int64(n)*int64(s.Pieces[kind-1].area()), unbounded))
}
