package board

import "github.com/tilekit/tilekit/rng"

// A Palette is the colours from which new tiles are drawn.
type Palette struct {
	Colors  int   // how many there are
	Weights []int // one for each colour, or none for equal chances
}

// A ColorSet has bit c set for each colour c in it.
type ColorSet uint16

// Has reports whether the colour is in s.
func (s ColorSet) Has(color Code) bool { return s>>color&1 != 0 }

// Draw returns the colour of a new tile. It makes one draw.
func (p Palette) Draw(src rng.Source) Code {
	if len(p.Weights) == 0 {
		return Code(1 + src.IntN(p.Colors))
	}
	return Code(1 + rng.Weighted(p.Weights, src))
}

// DrawExcept returns a colour that is not banned, or Empty if all are banned. It
// ignores the weights if every colour that is left has the weight 0.
func (p Palette) DrawExcept(banned ColorSet, src rng.Source) Code {
	var even, weighted [MaxColors]int
	for i := range p.Colors {
		if !banned.Has(Code(i + 1)) {
			even[i] = 1
			if len(p.Weights) > 0 {
				weighted[i] = p.Weights[i]
			}
		}
	}
	switch none := [MaxColors]int{}; {
	case weighted != none:
		return Code(1 + rng.Weighted(weighted[:], src))
	case even != none:
		return Code(1 + rng.Weighted(even[:], src))
	}
	return Empty
}
