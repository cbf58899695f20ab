package puzzle_test

import (
	"bytes"
	"encoding/json"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/puzzle"
)

func TestVerifyRefusesAPaddedSaveWithoutDecodingIt(t *testing.T) {
	cfg := puzzle.Config[mines]{Rules: mines{Side: 3, Mines: 1, Tags: []string{"a"}}}
	g, _ := start(t, cfg)
	_, err := g.Play(grid.Move{})
	tiletest.OK(t, err)
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	const items = 1 << 18
	for _, c := range []struct{ after, padding, says string }{
		{`"tags":[`, `"",`, "config"},
		{`"Scroll":[`, `0,`, "another board"},
		{`"undo":[{"position":{"state":{`, `"Tired":0,`, "history"},
	} {
		padded := bytes.Replace(save, []byte(c.after), []byte(c.after+strings.Repeat(c.padding, items)), 1)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := puzzle.Verify(t.Context(), cfg, padded)
		runtime.ReadMemStats(&after)
		tiletest.Refused(t, err, tilekit.ErrSave, c.says)
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > items {
			t.Errorf("padding after %s: Verify allocated %d bytes", c.after, allocated)
		}
	}
}

func TestSaveWithLargeRulesAndNotesVerifies(t *testing.T) {
	cfg := puzzle.Config[mines]{Rules: mines{Side: 3, Mines: 1, Tags: make([]string, 30_000)}}
	_, save := start(t, cfg)
	var indented bytes.Buffer
	tiletest.OK(t, json.Indent(&indented, []byte(save), "", strings.Repeat(" ", 8)))
	_, err := puzzle.Verify(t.Context(), cfg, indented.Bytes())
	tiletest.OK(t, err)

	_, save = start(t, puzzle.Config[mines]{Rules: small, Title: strings.Repeat("<", 60_000)})
	_, err = puzzle.Verify(t.Context(), puzzle.Config[mines]{Rules: small}, []byte(save))
	tiletest.OK(t, err)
}

// careless has a Check that panics if the state has no board.
type careless struct{ mines }

func (careless) Check(f *field) error { return f.Open.Check(grid.Pos{}) }

func TestPanicInCheckIsErrSave(t *testing.T) {
	cfg := puzzle.Config[careless]{Rules: careless{mines{Side: 1}}}
	g, err := puzzle.New(cfg)
	tiletest.OK(t, err)
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	save = bytes.Replace(save, []byte(`[[false]]`), []byte(`null`), 1)
	_, err = puzzle.Load[careless](save)
	tiletest.Refused(t, err, tilekit.ErrSave, "panic")
	_, err = puzzle.Verify(t.Context(), cfg, save)
	tiletest.Refused(t, err, tilekit.ErrSave, "panic")
}

func TestHintThatHasExpiredLoads(t *testing.T) {
	cfg := puzzle.Config[climb]{Rules: climb{Top: 9}}
	g, err := puzzle.New(cfg)
	tiletest.OK(t, err)
	unlisted := tiletest.Move(1, 0, 0, 0)
	tiletest.OK(t, g.UseHintAt(unlisted))
	g.Advance(time.Hour)
	tiletest.Refused(t, g.CheckMove(unlisted), errLate)
	loaded, _ := reopen(t, cfg, g)
	forkSave, err := g.Fork(1).MarshalJSON()
	tiletest.OK(t, err)
	fork, err := puzzle.Load[climb](forkSave)
	tiletest.OK(t, err)
	got, _ := loaded.Hinted()
	forkGot, _ := fork.Hinted()
	tiletest.Equal(t, "hints", []grid.Move{unlisted, unlisted}, []grid.Move{got, forkGot})

	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	_, err = puzzle.Load[climb](bytes.Replace(save, []byte("0s hint-at"), []byte("60s hint-at"), 1))
	tiletest.Refused(t, err, tilekit.ErrSave, "cannot be the hint")
}

func TestSaveDropsItsOldestUndoPositions(t *testing.T) {
	const size = 2600 << 10 // as base64, four states fit in a save and five do not
	cfg := puzzle.Config[odd]{}
	g, err := puzzle.New(cfg)
	tiletest.OK(t, err)
	for _, growth := range []int{size, 1, 1, 1, 1} {
		_, err := g.Play(tiletest.Move(growth, 0, 0, 0))
		tiletest.OK(t, err)
	}
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	tiletest.Equal(t, "is version 3", true, bytes.Contains(save[:100], []byte(`"version":3`)))
	loaded, err := puzzle.Load[odd](save)
	tiletest.OK(t, err)
	for range 3 {
		tiletest.OK(t, loaded.Undo())
	}
	tiletest.Equal(t, "the oldest state that was kept", size+1, len(loaded.State()))
	tiletest.Equal(t, "can undo more", false, loaded.CanUndo())

	// The next save is short again, but its history still lacks what was dropped.
	save, err = loaded.MarshalJSON()
	tiletest.OK(t, err)
	verified, err := puzzle.Verify(t.Context(), cfg, save)
	tiletest.OK(t, err)
	tiletest.Equal(t, "the verified game can undo more", false, verified.CanUndo())
	for range 5 {
		tiletest.OK(t, g.Undo()) // saving has not changed the game itself
	}
}
