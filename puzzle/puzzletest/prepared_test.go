package puzzletest_test

import (
	"strings"
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/puzzle/puzzletest"
	"github.com/tilekit/tilekit/rng"
)

// spelling has one move for each word of its Text. It panics unless it was prepared.
type spelling struct {
	Text  string
	words *[]string
}

func (r spelling) Prepared() spelling {
	words := strings.Fields(r.Text)
	r.words = &words
	return r
}

func (spelling) Format() string                  { return "test/spelling" }
func (r spelling) Start(rng.Source) (int, error) { return len(*r.words), nil }
func (spelling) Copy(dst, src *int)              { *dst = *src }

func (spelling) AppendMoves(dst []grid.Move, left *int) []grid.Move {
	if *left > 0 {
		dst = append(dst, grid.Move{})
	}
	return dst
}

func (r spelling) Play(left *int, m grid.Move, _ *puzzle.Turn, word *string) error {
	if m != (grid.Move{}) || *left == 0 {
		return grid.ErrOutside
	}
	*left--
	*word = (*r.words)[*left]
	return nil
}

func TestPreparedRulesArePlayed(t *testing.T) {
	cfg := puzzle.Config[spelling]{Rules: spelling{Text: "one two three"}}
	tiletest.OK(t, puzzletest.Test(cfg))
	g, err := puzzle.New(cfg)
	tiletest.OK(t, err)
	word, err := g.Play(grid.Move{})
	tiletest.OK(t, err)
	tiletest.Equal(t, "word", "three", word)
	tiletest.Equal(t, "Config has the rules as written", true, g.Config().Rules == cfg.Rules)
}
