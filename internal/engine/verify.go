package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/codec"
)

// Verify makes g the game that comes of playing a save's actions on the issued
// level, and returns an error unless that is the saved game. It reads the save's
// own config into the blank level.
//
// A deal can cost more than all the rest, so whatever can be refused without one
// is refused first.
func (g *Game[L, S, R]) Verify(ctx context.Context, issued, blank L, data []byte) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := g.adopt(issued); err != nil {
		return err
	}
	var claim Game[L, S, R]
	s, err := claim.open(ctx, blank, data)
	if err != nil {
		return err
	}
	if err := g.admit(ctx, &claim, s); err != nil {
		return Damaged(err)
	}
	if err := g.deal(); err != nil {
		return err
	}
	return Damaged(g.replay(ctx, &claim))
}

// admit restores claim from s, if that is a whole game of g's level.
func (g *Game[L, S, R]) admit(ctx context.Context, claim *Game[L, S, R], s *save) error {
	want, err1 := g.level.MarshalJSON()
	got, err2 := claim.level.MarshalJSON()
	switch {
	case cmp.Or(err1, err2) != nil || !codec.Same(want, got, noteKeys...):
		return errors.New("its config is not the one that was issued")
	case s.Partial:
		return fmt.Errorf("it cannot be verified: it is a fork, has simulated a move, or went past %d actions", tilekit.MaxActions)
	}
	if err := claim.restore(ctx, s); err != nil {
		return err
	}
	return ctx.Err()
}

// replay does claim's actions, and says how claim differs from their outcome.
func (g *Game[L, S, R]) replay(ctx context.Context, claim *Game[L, S, R]) error {
	for i, a := range claim.actions {
		if _, err := g.Apply(a); err != nil {
			return fmt.Errorf("action %d, %q: %w", i+1, a, err)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	// Neither waiting nor selecting is an action.
	g.Advance(claim.spent.Time - g.spent.Time)
	g.selection = claim.selection
	return cmp.Or(g.compare(claim), g.checkSelection())
}

func (g *Game[L, S, R]) compare(claim *Game[L, S, R]) error {
	if g.now.Score != claim.now.Score {
		return fmt.Errorf("it claims %d points, but its actions score %d", claim.now.Score, g.now.Score)
	}
	want, err1 := g.saved()
	got, err2 := claim.saved()
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	if !slices.Equal(want.Position.Board, got.Position.Board) || !codec.Same(want.Position.State, got.Position.State) {
		return errors.New("its actions lead to another board")
	}
	wantJSON, err1 := codec.Marshal(want)
	gotJSON, err2 := codec.Marshal(got)
	if cmp.Or(err1, err2) != nil || !codec.Same(wantJSON, gotJSON) {
		return errors.New("its actions lead to another clock, generator, history or count")
	}
	return nil
}
