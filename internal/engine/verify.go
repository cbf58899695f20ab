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

// The ways in which a save can differ from the game that it should be.
var (
	errOtherConfig  = errors.New("its config is not the one that was issued")
	errOtherBoard   = errors.New("its actions lead to another board")
	errOtherHistory = errors.New("its actions lead to another clock, generator, history or count")
)

// Verify deals the issued level into g, plays a save's actions, and returns an error
// unless g is then the saved game. It reads the save's own config into the blank level.
//
// The order of the steps bounds what an edited save can cost. A deal can be slow, so
// the config and the actions are checked before it. JSON can be much larger in memory
// than as text, so the config and each position are decoded only once the right value
// is known, and only if they are not far longer than that.
func (g *Game[L, S, R]) Verify(ctx context.Context, issued, blank L, data []byte) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := g.setLevel(issued); err != nil {
		return err
	}
	s, err := readSave(ctx, data, g.settings.Format)
	if err != nil {
		return err
	}
	var claim Game[L, S, R]
	if err := claim.readClaim(ctx, issued, blank, s); err != nil {
		return err
	}
	g.verifying = s.Version
	defer func() { g.verifying = 0 }()
	if err := g.deal(); err != nil {
		return err
	}
	return g.replay(ctx, &claim, s)
}

// readClaim gives g everything of s but its positions. It refuses a save of another
// level than the issued one, and a save whose actions do not start at the deal.
func (g *Game[L, S, R]) readClaim(ctx context.Context, issued, blank L, s *save) (err error) {
	defer recoverAsDamaged(&err)
	want, err := issued.MarshalJSON()
	if err != nil || codec.TooLongToEqual(s.Config, want, noteKeys...) {
		return Damaged(errOtherConfig)
	}
	if err := g.restoreLevel(blank, s.Config); err != nil {
		return Damaged(err)
	}
	if got, err := g.level.MarshalJSON(); err != nil || !codec.Same(want, got, noteKeys...) {
		return Damaged(errOtherConfig)
	}
	if s.Partial {
		return Damaged(fmt.Errorf("it cannot be verified: it is a fork, has simulated a move, or went past %d actions", tilekit.MaxActions))
	}
	return Damaged(cmp.Or(g.restoreHistory(ctx, s), ctx.Err()))
}

// replay does claim's actions in g, and compares the outcome with claim and with the
// positions of s.
func (g *Game[L, S, R]) replay(ctx context.Context, claim *Game[L, S, R], s *save) (err error) {
	defer recoverAsDamaged(&err)
	g.actions = slices.Grow(g.actions, len(claim.actions))
	for i, a := range claim.actions {
		if err := cmp.Or(ctx.Err(), g.checkNoTickBefore(a)); err != nil {
			return Damaged(err)
		}
		if _, err := g.Apply(a); err != nil {
			return Damaged(fmt.Errorf("action %d, %.100q: %w", i+1, a, err))
		}
	}
	if err := cmp.Or(ctx.Err(), g.checkNoTickBefore(tilekit.Action{At: claim.spent.Time})); err != nil {
		return Damaged(err)
	}
	// Waiting, selecting and saving are not actions, so their effects come from the claim.
	g.Advance(claim.spent.Time - g.spent.Time)
	g.selection = claim.selection
	if claim.trimmed {
		g.undo, g.trimmed = g.undo[max(len(g.undo)-len(claim.undo), 0):], true
	}
	if err := g.compare(ctx, claim, s); err != nil {
		return Damaged(err)
	}
	claim.now = g.now
	return Damaged(cmp.Or(claim.checkVersion(s), g.checkSelection()))
}

// checkNoTickBefore returns an error if a tick comes before a. So Verify does only the
// ticks that a save lists, and a short save cannot ask for many.
func (g *Game[L, S, R]) checkNoTickBefore(a tilekit.Action) error {
	if !g.isTickDue(latestTickBefore(a)) {
		return nil
	}
	at, _ := g.NextTick()
	return fmt.Errorf("it leaves out the tick at %v", at)
}

func (g *Game[L, S, R]) compare(ctx context.Context, claim *Game[L, S, R], s *save) error {
	if g.now.Score != s.Position.Score {
		return fmt.Errorf("it claims %d points, but its actions score %d", s.Position.Score, g.now.Score)
	}
	if err := g.comparePosition(g.now, s.Position, "position", errOtherBoard); err != nil {
		return err
	}
	want, err1 := codec.Marshal(g.savedHistory())
	got, err2 := codec.Marshal(claim.savedHistory())
	if cmp.Or(err1, err2) != nil || !bytes.Equal(want, got) {
		return errOtherHistory
	}
	for i, entry := range g.undo {
		err := g.comparePosition(entry.before, s.Undo[i].Position, fmt.Sprintf("undo[%d]", i), errOtherHistory)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
	}
	return nil
}

// comparePosition returns an error unless claimed, which the save has under key, is p.
// If their boards or states differ, the error is otherBoard.
func (g *Game[L, S, R]) comparePosition(p *Position[S], claimed savedPosition, key string, otherBoard error) error {
	want, err := g.savePosition(p)
	if err != nil {
		return err
	}
	if codec.TooLongToEqual(claimed.State, want.State) || codec.TooLongToEqual(claimed.Extra, want.Extra) {
		return otherBoard
	}
	// Loading and saving the claimed position removes differences of spelling.
	loaded, err := g.loadPosition(claimed)
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	got, err := g.savePosition(loaded)
	if err != nil || !slices.Equal(want.Board, got.Board) || !codec.Same(want.State, got.State) {
		return otherBoard
	}
	want.State, got.State = nil, nil
	wantJSON, err1 := codec.Marshal(want)
	gotJSON, err2 := codec.Marshal(got)
	if cmp.Or(err1, err2) != nil || !codec.Same(wantJSON, gotJSON) {
		return errOtherHistory
	}
	return nil
}
