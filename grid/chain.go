package grid

import (
	"encoding/binary"
	"errors"
)

// MaxChain is the most cells in a chain that a game accepts.
const MaxChain = 4096

// A Chain is a list of cells that a player has traced in one move, as in 2248. Unlike a
// slice, a Chain never changes and can be compared with ==. The zero Chain is empty.
type Chain struct {
	length int
	cells  string // the row and the column of each cell, as varints
}

// NewChain returns the chain of the given cells. It does not check the cells. A game checks
// them when the chain is played.
func NewChain(cells ...Pos) Chain {
	data := make([]byte, 0, 2*len(cells))
	for _, p := range cells {
		data = binary.AppendVarint(binary.AppendVarint(data, int64(p.Row)), int64(p.Col))
	}
	return Chain{len(cells), string(data)}
}

// Len returns the number of cells.
func (c Chain) Len() int { return c.length }

// Cells returns the cells in a new slice.
func (c Chain) Cells() []Pos { return appendCells(make([]Pos, 0, c.length), []byte(c.cells)) }

// appendCells appends the cells of data, up to the first one that is not well formed.
func appendCells(cells []Pos, data []byte) []Pos {
	for {
		row, n := binary.Varint(data)
		col, m := binary.Varint(data[max(n, 0):])
		if n <= 0 || m <= 0 {
			return cells
		}
		cells, data = append(cells, Pos{int(row), int(col)}), data[n+m:]
	}
}

// MarshalBinary lets encoding/gob write a Chain, and so a tilekit.Action.
func (c Chain) MarshalBinary() ([]byte, error) { return []byte(c.cells), nil }

// UnmarshalBinary reads what [Chain.MarshalBinary] writes. After an error, c is unchanged.
func (c *Chain) UnmarshalBinary(data []byte) error {
	read := NewChain(appendCells(nil, data)...)
	if read.cells != string(data) {
		return errors.New("grid: the data is not a chain")
	}
	*c = read
	return nil
}

// Equal reports whether c == d. Packages such as go-cmp call it, because they do not read
// unexported fields.
func (c Chain) Equal(d Chain) bool { return c == d }
