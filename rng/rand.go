// Package rng is where every random choice in tilekit comes from.
//
//	src := rng.New(42) // the same numbers in every run
//	board, err := match3.Deal(8, 8, 6, src)
//	die := 1 + src.IntN(6)
//
// Rule functions take ("draw") their random numbers from a [Source] that the caller
// passes in. [New] returns a Source that gives the same numbers for the same seed, on
// every platform and in every release. Its state can be copied and saved. [Script]
// returns a Source that gives numbers from your own list.
//
// Do not use these numbers for secrets. Anyone who knows the seed or the state can
// predict all later numbers.
package rng

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
)

// ErrState reports text that is not a state written by [Rand.MarshalText].
var ErrState = errors.New("rng: bad generator state")

// A Rand is a seeded generator. Copying one by assignment takes a snapshot: the
// copy goes on to give the same numbers as the original. It is not safe for
// concurrent use.
type Rand struct{ pcg rand.PCG }

// New returns a generator that always gives the same numbers for the same seed. Similar
// seeds, such as 1 and 2, give unrelated numbers.
//
// The numbers are those of rand.New(rand.NewPCG(a, b)) from [math/rand/v2], where a and
// b are the first two outputs of SplitMix64 from state seed.
func New(seed uint64) *Rand { return &Rand{seeded(seed)} }

// seeded keeps New small enough to inline, so that *New(seed) does not allocate.
func seeded(seed uint64) rand.PCG {
	splitMix := func() uint64 {
		seed += 0x9e3779b97f4a7c15
		z := (seed ^ seed>>30) * 0xbf58476d1ce4e5b9
		z = (z ^ z>>27) * 0x94d049bb133111eb
		return z ^ z>>31
	}
	return *rand.NewPCG(splitMix(), splitMix())
}

// Derive returns an independent seed for each name: one per level, per day or
// per bot. Derive computes the SHA-256 hash of the seed's eight bytes followed by the
// name, and returns the first eight bytes of the hash. The seed and the result are both
// big-endian.
func Derive(seed uint64, name string) uint64 {
	sum := sha256.Sum256(append(binary.BigEndian.AppendUint64(nil, seed), name...))
	return binary.BigEndian.Uint64(sum[:])
}

// Uint64 returns 64 random bits. It makes a *Rand a [math/rand/v2.Source].
func (r *Rand) Uint64() uint64 { return r.pcg.Uint64() }

// IntN returns a number from 0 to n-1, each as likely as the others.
// It panics if n is not positive.
func (r *Rand) IntN(n int) int {
	if n <= 0 {
		panic("rng: IntN needs a positive n")
	}
	span := uint64(n)
	if span&(span-1) == 0 {
		return int(r.pcg.Uint64() & (span - 1))
	}
	// The high word of draw*n is uniform once the 2⁶⁴ mod n draws with the
	// smallest low words are thrown away.
	for {
		high, low := bits.Mul64(r.pcg.Uint64(), span)
		if low >= span || low >= -span%span {
			return int(high)
		}
	}
}

// pcgTag begins the binary form of a [rand.PCG]; its 16 bytes of state follow.
const pcgTag = "pcg:"

// MarshalText returns the state as 32 hexadecimal digits. JSON holds it as a
// string.
func (r Rand) MarshalText() ([]byte, error) {
	state, err := r.pcg.MarshalBinary()
	return hex.AppendEncode(nil, state[len(pcgTag):]), err
}

// UnmarshalText restores a state from [Rand.MarshalText], or returns [ErrState].
func (r *Rand) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode([]byte(pcgTag), text)
	if err != nil || r.pcg.UnmarshalBinary(state) != nil {
		return fmt.Errorf("%w: %.40q is not 32 hexadecimal digits", ErrState, text)
	}
	return nil
}
