package grid

import (
	"fmt"
	"slices"
	"strings"
)

// A Pos names a cell. Row 0 is the top row and column 0 the left column.
type Pos struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// String returns p as "(row,col)".
func (p Pos) String() string { return fmt.Sprintf("(%d,%d)", p.Row, p.Col) }

// Step returns the position next to p in direction d.
// It panics if d is not one of the four directions.
func (p Pos) Step(d Dir) Pos {
	return Pos{p.Row + steps[d].Row, p.Col + steps[d].Col}
}

// Adjacent reports whether p and q share a side.
func (p Pos) Adjacent(q Pos) bool {
	return p.Row == q.Row && max(p.Col, q.Col)-min(p.Col, q.Col) == 1 ||
		p.Col == q.Col && max(p.Row, q.Row)-min(p.Row, q.Row) == 1
}

// A Move is a pair of cells: the two that a player picks, or where a tile
// was and where it went.
type Move struct {
	From Pos `json:"from"`
	To   Pos `json:"to"`
}

// Tap returns the move that picks only p: both From and To are p.
func Tap(p Pos) Move { return Move{p, p} }

// String returns m as "(row,col)-(row,col)".
func (m Move) String() string { return m.From.String() + "-" + m.To.String() }

// Dir returns the direction in which m leads, if From and To share a side. For any other
// move it returns false.
func (m Move) Dir() (Dir, bool) {
	switch {
	case !m.From.Adjacent(m.To):
		return 0, false
	case m.To.Row < m.From.Row:
		return Up, true
	case m.To.Row > m.From.Row:
		return Down, true
	case m.To.Col < m.From.Col:
		return Left, true
	}
	return Right, true
}

// A Dir is a direction on the screen.
type Dir uint8

// The four directions. Up leads toward row 0 and Left toward column 0.
const (
	Up Dir = iota
	Down
	Left
	Right
)

var (
	steps    = [...]Pos{Up: {-1, 0}, Down: {1, 0}, Left: {0, -1}, Right: {0, 1}}
	dirNames = []string{Up: "up", Down: "down", Left: "left", Right: "right"}
)

// Opposite returns the direction that leads back: Down for Up, Right for Left, and so on.
func (d Dir) Opposite() Dir { return d ^ 1 }

// String returns "up", "down", "left" or "right".
func (d Dir) String() string {
	if d > Right {
		return fmt.Sprintf("Dir(%d)", uint8(d))
	}
	return dirNames[d]
}

// MarshalText returns the direction's name.
func (d Dir) MarshalText() ([]byte, error) {
	if d > Right {
		return nil, fmt.Errorf("grid: %v is not a direction", d)
	}
	return []byte(d.String()), nil
}

// UnmarshalText reads a direction's name, in either letter case.
func (d *Dir) UnmarshalText(text []byte) error {
	i := slices.Index(dirNames, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%w: %.40q is not up, down, left or right", ErrSyntax, text)
	}
	*d = Dir(i)
	return nil
}
