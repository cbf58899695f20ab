package board

import (
	"math/bits"

	"github.com/tilekit/tilekit/rng"
)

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
	allowed := uint16(2<<p.Colors-2) &^ uint16(banned)
	if allowed == 0 {
		return Empty
	}
	if len(p.Weights) > 0 {
		var weights [MaxColors]int
		for i, w := range p.Weights {
			weights[i] = w * int(allowed>>(i+1)&1)
		}
		if weights != [MaxColors]int{} {
			return Code(1 + rng.Weighted(weights[:], src))
		}
	}
	// Draw n, and then skip the n lowest colours that are allowed. A loop of fixed length
	// is quicker than a loop of n steps, whose end the processor cannot predict.
	n := src.IntN(bits.OnesCount16(allowed))
	for k := range p.Colors - 1 {
		if rest := allowed & (allowed - 1); k < n {
			allowed = rest
		}
	}
	return Code(bits.TrailingZeros16(allowed))
}
