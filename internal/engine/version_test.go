package engine_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/puzzle"
)

func wantVersion(t *testing.T, what string, want int, g gametest.Game) {
	t.Helper()
	var header struct{ Version int }
	tiletest.OK(t, json.Unmarshal(gametest.Save(t, g), &header))
	tiletest.Equal(t, what, want, header.Version)
}

func TestSaveHasTheLowestVersionThatServes(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		for level, want := range map[string]int{
			`{"title": "a"}`: 2, `{"meta": 0}`: 2, `{"$schema": "a"}`: 2, `{"title": "", "meta": null}`: 1, `{"legend": {"a": "1"}}`: 1,
		} {
			wantVersion(t, level, want, gametest.Start(t, k, level))
		}
		g := gametest.Start(t, k, k.Sample)
		tiletest.OK(t, g.UseHintAt(g.AppendMoves(nil)[1]))
		wantVersion(t, "a hint of one's own", 2, g)
		fork := g.Fork(1)
		wantVersion(t, "a fork that shows it", 2, fork)
		playFirst(t, g, 1)
		playFirst(t, fork, 1)
		wantVersion(t, "a game with it in its actions", 2, g)
		wantVersion(t, "a fork that no longer shows it", 1, fork)
	})
}

// Version 1 has no word for it, but its readers could not replay it.
func TestHammerOnAStuckGameIsVersion2(t *testing.T) {
	k, level := gametest.Match3, `{"layout": ["1 2 3 4"], "hammers": 1, "shuffles": "none"}`
	g := gametest.Start(t, k, level)
	wantVersion(t, "stuck", 1, g)
	_, err := g.Call(tilekit.Action{Verb: tilekit.Hammer, Pos: grid.Pos{Col: 1}})
	tiletest.OK(t, err)
	tiletest.OK(t, g.Undo())
	g, err = k.Load(gametest.Save(t, g))
	tiletest.OK(t, err)
	wantVersion(t, "hammered", 2, g)
	_, err = k.Verify(t.Context(), level, gametest.Save(t, g))
	tiletest.OK(t, err)
	_, err = k.Load(edit(t, string(gametest.Save(t, g)), `"version":2`, `"version":1`))
	tiletest.Refused(t, err, tilekit.ErrSave, "version is 1")
}

func TestTitleAndMeta(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		const notes = `"$schema":"s","title":"T","meta":{"a":[1.50,null]}`
		titled, plain := gametest.Start(t, k, `{`+strings.ReplaceAll(notes, ",", ",\n ")+`}`), gametest.Start(t, k, `{}`)
		playFirst(t, titled, 3)
		playFirst(t, plain, 3)
		tiletest.SameBoard(t, "board", plain.Board(), titled.Board())
		loaded, err := k.Load(gametest.Save(t, titled))
		tiletest.OK(t, err)
		tiletest.Equal(t, "kept in "+loaded.Config(), true, strings.Contains(loaded.Config(), notes))
		for _, g := range []gametest.Game{titled, plain} {
			_, err = k.Verify(t.Context(), `{"title": "Another", "meta": 7}`, gametest.Save(t, g))
			tiletest.OK(t, err)
		}

		largest := `{"title": "` + many("a", 32<<10) + `", "meta": "` + many("a", 32<<10-2) + `"`
		_, err = k.Load(gametest.Save(t, gametest.Start(t, k, largest+`}`)))
		tiletest.OK(t, err)
		_, err = k.New(largest + `, "$schema": "a"}`)
		tiletest.Refused(t, err, tilekit.ErrConfig, "64 KiB")
		_, err = k.New(`{"meta": ` + many("[", 9999) + many("]", 9999) + `}`)
		tiletest.Refused(t, err, tilekit.ErrConfig, "nested")
	})
	for says, cfg := range map[string]link.Config{"meta: it is not JSON": {Meta: []byte("{")}, "not UTF-8": {Title: "\xff"}} {
		_, err := link.NewGame(cfg)
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
	cfg := link.Config{Meta: []byte("12")}
	g, err := link.NewGame(cfg)
	tiletest.OK(t, err)
	cfg.Meta[0], g.Config().Meta[1] = '3', '4'
	tiletest.Equal(t, "meta", "12", string(g.Config().Meta))
}

func TestNullHasNoEffect(t *testing.T) {
	type mine struct {
		Config   link.Config
		Left     tilekit.Allowance
		Spent    tilekit.Spent
		Progress merge.Progress
	}
	want := mine{Config: link.Config{Kinds: 3}, Left: tilekit.Allowance{Hints: 2}, Spent: tilekit.Spent{Undos: 1}}
	want.Progress.UnlockAll()
	got := want
	tiletest.OK(t, json.Unmarshal([]byte(`{"Config": null, "Left": null, "Spent": null, "Progress": null}`), &got))
	tiletest.Equal(t, "read", want, got)

	tiletest.OK(t, json.Unmarshal([]byte(`{"Link": null, "Slide": null}`), new(struct {
		Link  link.Game
		Slide slide.Game
	})))
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		g := gametest.Start(t, k, k.Sample)
		before := string(gametest.Save(t, g))
		tiletest.OK(t, g.UnmarshalJSON([]byte("null")))
		tiletest.Equal(t, "the game after null", before, string(gametest.Save(t, g)))
	})
	_, err := puzzle.Load[slide.Rules]([]byte("null"))
	tiletest.Refused(t, err, tilekit.ErrSave)
}
