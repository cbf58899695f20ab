package engine

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/codec"
)

// Verify makes g the game that comes of playing a save's actions on the issued
// level, and returns an error unless that is the saved game, to the byte.
func (g *Game[L, T, X, R]) Verify(ctx context.Context, issued L, data []byte) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := g.Start(issued); err != nil {
		return err
	}
	var claim Game[L, T, X, R]
	if err := claim.Load(data); err != nil {
		return err
	}
	want, err1 := codec.Marshal(g.level)
	got, err2 := codec.Marshal(claim.level)
	switch {
	case cmp.Or(err1, err2) != nil || !bytes.Equal(want, got):
		return Damaged(errors.New("its config is not the one that was issued"))
	case claim.partial:
		return Damaged(fmt.Errorf("it cannot be verified: it is a fork, or went past %d actions", tilekit.MaxActions))
	}
	for i, a := range claim.actions {
		if err := ctx.Err(); err != nil {
			return err
		}
		if _, err := g.Apply(a); err != nil {
			return Damaged(fmt.Errorf("action %d, %q: %w", i+1, a, err))
		}
	}
	// Neither waiting nor selecting is an action.
	g.Advance(claim.spent.Time - g.spent.Time)
	g.selection = claim.selection
	return Damaged(g.compare(&claim))
}

// compare says how claim differs from g.
func (g *Game[L, T, X, R]) compare(claim *Game[L, T, X, R]) error {
	if g.now.Score != claim.now.Score {
		return fmt.Errorf("it claims %d points, but its actions score %d", claim.now.Score, g.now.Score)
	}
	if !slices.Equal(g.now.saved().Board, claim.now.saved().Board) {
		return errors.New("its actions lead to another board")
	}
	want, err1 := g.Save()
	got, err2 := claim.Save()
	if cmp.Or(err1, err2) != nil || !bytes.Equal(want, got) {
		return errors.New("its actions lead to another clock, generator, history or count")
	}
	return nil
}
