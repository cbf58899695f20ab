package grid_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestChainHoldsAnyCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		draw := rapid.SliceOfN(rapid.Make[grid.Pos](), 0, 3)
		a, b := draw.Draw(t, "a"), draw.Draw(t, "b")
		chain := grid.NewChain(a...)
		tiletest.Equal(t, "cells", a, chain.Cells())
		tiletest.Equal(t, "length", len(a), chain.Len())
		tiletest.Equal(t, "equal to a copy", true, cmp.Equal(chain, grid.NewChain(slices.Clone(a)...)))
		tiletest.Equal(t, "equal to another", slices.Equal(a, b), cmp.Equal(chain, grid.NewChain(b...)))
	})
}

func ExampleChain() {
	chain := grid.NewChain(grid.Pos{Row: 0, Col: 0}, grid.Pos{Row: 1, Col: 1})
	fmt.Println(chain.Len(), chain.Cells(), grid.NewChain() == grid.Chain{})
	// Output: 2 [(0,0) (1,1)] true
}

func TestChainRefusesDamagedData(t *testing.T) {
	for _, data := range []string{"\x00", "\x00\x80", "\x80\x00\x00", "\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01\x00"} {
		c := grid.NewChain(grid.Pos{Row: 1})
		if err := c.UnmarshalBinary([]byte(data)); err == nil || c != grid.NewChain(grid.Pos{Row: 1}) {
			t.Errorf("%q gives the chain %v and the error %v", data, c.Cells(), err)
		}
	}
}
