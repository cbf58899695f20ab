package engine_test

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
)

func eachKind(t *testing.T, test func(*testing.T, gametest.Kind)) {
	for _, k := range gametest.Kinds {
		t.Run(k.Name, func(t *testing.T) { test(t, k) })
	}
}

func playFirst(t tiletest.TB, g gametest.Game, moves int) {
	t.Helper()
	for range moves {
		_, err := g.Apply(tilekit.Action{At: g.Elapsed() + 1e9, Move: g.AppendMoves(nil)[0]})
		tiletest.OK(t, err)
	}
}

// midGame returns a save with a hint, a selection, and moves to undo and redo.
func midGame(t tiletest.TB, k gametest.Kind) string {
	g := gametest.Start(t, k, k.Sample)
	playFirst(t, g, 4)
	tiletest.OK(t, g.Undo())
	hint, err := g.UseHint()
	tiletest.OK(t, err)
	_, _, err = g.Select(hint.From)
	tiletest.OK(t, err)
	return string(gametest.Save(t, g))
}

// edit replaces the first match of a pattern.
func edit(t *testing.T, save, pattern, with string) []byte {
	t.Helper()
	re := regexp.MustCompile(pattern)
	at := re.FindStringSubmatchIndex(save)
	if at == nil {
		t.Fatalf("no %s in %s", pattern, save)
	}
	return []byte(save[:at[0]] + string(re.ExpandString(nil, with, save, at)) + save[at[1]:])
}

func TestLoadingKeepsTheGenerator(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		straight, first := gametest.Start(t, k, k.Sample), gametest.Start(t, k, k.Sample)
		playFirst(t, straight, 8)
		playFirst(t, first, 4)
		second, err := k.Load(gametest.Save(t, first))
		tiletest.OK(t, err)
		playFirst(t, second, 4)
		tiletest.Equal(t, "save", string(gametest.Save(t, straight)), string(gametest.Save(t, second)))
	})
}

// Read into an any, every number becomes a float64 as in JavaScript, and the
// keys change their order. Then an editor has its turn.
func TestSaveSurvivesJavaScriptAndEditors(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		save := midGame(t, k)
		var loose any
		tiletest.OK(t, json.Unmarshal([]byte(save), &loose))
		data, err := json.MarshalIndent(loose, "", "\t")
		tiletest.OK(t, err)
		g, err := k.Verify(t.Context(), k.Sample, []byte("\ufeff"+strings.ReplaceAll(string(data), "\n", "\r\n")))
		tiletest.OK(t, err)
		tiletest.Equal(t, "save", save, string(gametest.Save(t, g)))
		tiletest.Equal(t, "has the largest seed", true, strings.Contains(save, `"seed":"18446744073709551615"`))
	})
}

func TestDamagedSaves(t *testing.T) {
	const position = `("position":\{.*?)`
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		save := midGame(t, k)
		g, err := k.Load([]byte(save))
		tiletest.OK(t, err)
		cases := []struct{ pattern, with, says string }{
			{`.*`, ``, "it is empty"},
			{`.*`, `[]`, "want an object"},
			{`.$`, ``, "not JSON"},
			{`$`, `{}`, "not JSON"},
			{`tilekit/\w+`, `tilekit/chess`, "chess"},
			{`"version":1`, `"version":0`, "version is 0"},
			{`"version":1`, `"version":1,"cheat":true`, `"cheat"`},
			{`"rand":"\w+",`, ``, `"rand" is missing`},
			{`"rand":"\w`, `"rand":"`, "position.rand"},
			{`,"actions":"[^"]*"`, ``, `"actions" is missing`},
			{`"move_limit":40`, `"move_limit":"none"`, "move_limit"},
			{`"board":\["[^"]*",`, `"board":[`, "the board is"},
			{`"board":\["\S+`, `"board":["?`, `"?"`},
			{`("undo":.*?"board":\[")\S+`, `${1}x`, "undo[0]"},
			{position + `"score":\d+`, `$1"score":-1`, "score is -1"},
			{position + `"score":\d+`, `$1"score":9007199254740992`, "score is"},
			{`"moves":3`, `"moves":41`, "moves is 41"},
			{`"moves":3`, `"moves":3,"shuffles":6`, "shuffles is 6"},
			{`"moves":3`, `"moves":3,"hammers":6`, "hammers is 6"},
			{`"time":"4s"`, `"time":"601s"`, "spent.time"},
			{`"time":"4s"`, `"time":"3s"`, "out of order"},
			{`"time":"4s"`, `"time":"4s","extra_time":"61s"`, "spent.extra_time"},
			{`"time":"4s"`, `"time":"4s","extra_moves":11`, "spent.extra_moves"},
			{`"hints":1,`, `"hints":10,`, "spent.hints"},
			{`"undos":1\}`, `"undos":21}`, "spent.undos"},
			{`"selection":\{"row":\d+`, `"selection":{"row":-1`, "selection"},
			{`"time":"4s"`, `"time":"600s"`, "selection"},
			{`"redo":\["[^"]*"`, `"redo":["0s redo"`, "cannot be undone or redone"},
			{`"action":"[^"]*"`, `"action":"0s hint"`, "cannot be undone or redone"},
			{`"redo":\[`, `"redo":[` + strings.Repeat(`"0s shuffle",`, 97), "more than 100 moves"},
			{`"actions"`, `"trimmed":true,"actions"`, "keys of version 3"},
			{`"config":.*?,"position"`, `"config":null,"position"`, "config"},
			{`"moves":3`, `"moves":3,"status":"won"`, "status cannot be won"},
			{`"moves":3`, `"moves":3,"state":1`, `"state"`},
			{`"version":1(.*)"hinted":true`, `"version":2$1"hinted":true,"hint":{"from":{"row":0,"col":0},"to":{"row":9,"col":9}}`, "cannot be the hint"},
			{`"actions":"1s play`, `"actions":"1s fly`, "action 1"},
			{`"actions":"1s`, `"actions":"3s`, "action 2"},
		}
		own := map[string][]struct{ pattern, with, says string }{
			"link":  {{`"selection":\{[^}]*`, `"selection":{"row":2,"col":3`, "(2,3) cannot be the selection"}},
			"merge": {{`"made":\{"row":\d`, `"made":{"row":5`, "outside"}},
			"match3": {
				{`"tiles":\[\d+\]`, `"tiles":[151]`, "goals"}, {`"tiles":\[\d+\]`, `"tiles":[]`, "goals"},
				{`"jelly":"\.`, `"jelly":"x`, "goals"}, {`"jelly":"\.`, `"jelly":"`, "goals"},
				{`("extra":\{"tiles":\[\d+\],"crates":)\d`, `${1}4`, "goals"},
			},
		}
		for _, c := range append(cases, own[k.Name]...) {
			err := g.UnmarshalJSON(edit(t, save, c.pattern, c.with))
			tiletest.Refused(t, err, tilekit.ErrSave, c.says)
			tiletest.Equal(t, "is ErrConfig too", false, errors.Is(err, tilekit.ErrConfig))
		}
		tiletest.Refused(t, g.UnmarshalJSON(edit(t, save, `"version":1`, `"version":99,"new":1`)), tilekit.ErrVersion, "version 99")
		tiletest.Equal(t, "the game after the errors", save, string(gametest.Save(t, g)))
	})
}

func TestVerifyRefusesAnyChange(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		save := midGame(t, k)
		for _, c := range []struct{ name, pattern, with, says string }{
			{"score", `("rand":"\w+","score":)\d+`, `${1}777`, "claims 777 points"},
			{"board", `("board":\[[^\]]*),("[^"]*"),("[^"]*")\]`, `$1,$3,$2]`, "another board"},
			{"seed", `551615"`, `551614"`, "config"},
			{"move limit", `"move_limit":40`, `"move_limit":41`, "config"},
			{"time limit", `"600s"`, `"unlimited"`, "config"},
			{"move", `(;2s play \d+,\d+) [\d,]+`, `$1 9,9`, "action 2"},
			{"move left out", `;4s play [\d, ]+;4s undo`, ``, "history"},
			{"free hint", `;4s hint`, `;4s hint;4s hint`, "history"},
			{"hints spent", `"hints":1,`, ``, "count"},
			{"booster", `"time":"4s"`, `"time":"4s","extra_moves":1`, "count"},
			{"generator", `"rand":"\w{8}`, `"rand":"00000000`, "generator"},
			{"redo", `"redo":\["[^"]*"`, `"redo":["4s shuffle"`, "history"},
			{"oldest undo left out", `"undo":\[.*?"action":"[^"]*"\},`, `"undo":[`, "history"},
			{"undo state", `("undo":.*?"score":)0`, `${1}5`, "history"},
		} {
			t.Run(c.name, func(t *testing.T) {
				changed := edit(t, save, c.pattern, c.with)
				_, err := k.Load(changed)
				tiletest.OK(t, err)
				_, err = k.Verify(t.Context(), k.Sample, changed)
				tiletest.Refused(t, err, tilekit.ErrSave, c.says)
			})
		}
		_, err := k.Verify(t.Context(), k.Sample, edit(t, save, `"actions"`, `"trimmed":true,"actions"`))
		tiletest.Refused(t, err, tilekit.ErrSave, "keys of version 3")
		_, err = k.Verify(t.Context(), `{"rows": -1}`, []byte(save))
		tiletest.Refused(t, err, tilekit.ErrConfig)
		_, err = k.Verify(t.Context(), k.Sample, nil)
		tiletest.Refused(t, err, tilekit.ErrSave)
		_, err = k.Verify(t.Context(), k.Sample, gametest.Save(t, gametest.Start(t, k, k.Sample).Fork(1)))
		tiletest.Refused(t, err, tilekit.ErrSave, "fork")
	})
}

func TestVerifyDoesNotDecodeAPaddedExtra(t *testing.T) {
	k := gametest.Match3
	save := edit(t, midGame(t, k), `"extra":\{"tiles":\[`, `"extra":{"tiles":[`+many("1,", 1<<16))
	_, err := k.Verify(t.Context(), k.Sample, save)
	tiletest.Refused(t, err, tilekit.ErrSave, "another board") // decoding it would fail with "items"
}

// An edited history can hold a move that its position does not allow.
func TestCanRedoTellsTheTruth(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		g, err := k.Load(edit(t, midGame(t, k), `"action":"3s play [^"]*"`, `"action":"3s play 0,0 9,9"`))
		tiletest.OK(t, err)
		tiletest.Equal(t, "can redo", true, g.CanRedo())
		tiletest.OK(t, g.Undo())
		tiletest.Equal(t, "can redo", false, g.CanRedo())

		save := edit(t, midGame(t, k), `"redo":\["[^"]*"`, `"redo":["4s play 0,0 99,9"`)
		tiletest.OK(t, g.UnmarshalJSON(save))
		tiletest.Equal(t, "can redo an edited move", false, g.CanRedo())
		_, err = g.Call(tilekit.Action{Verb: tilekit.Redo})
		tiletest.Refused(t, err, grid.ErrOutside)
		tiletest.Equal(t, "the save after the error", string(save), string(gametest.Save(t, g)))
	})
}

// The level cannot be dealt, so an error about the save shows that no deal was tried.
func TestVerifyRefusesABadSaveBeforeItDeals(t *testing.T) {
	k, level := gametest.Match3, `{"rows": 2, "cols": 2}`
	other := string(gametest.Save(t, gametest.Start(t, k, `{"layout": ["1 2", "3 4"]}`)))
	fitting := string(edit(t, other, `"layout":.*?\],`, ``))
	for _, save := range []string{"junk", other, string(edit(t, fitting, `"actions":"`, `"actions":"junk`))} {
		_, err := k.Verify(t.Context(), level, []byte(save))
		tiletest.Refused(t, err, tilekit.ErrSave)
	}
	_, err := k.Verify(t.Context(), level, []byte(fitting))
	tiletest.Refused(t, err, tilekit.ErrConfig)
}

// A fuse is a context that ends after it has been asked so many times.
type fuse struct {
	context.Context
	left *int
}

func (f fuse) Err() error {
	if *f.left--; *f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestVerifyStopsWithItsContext(t *testing.T) {
	k := gametest.Merge
	save, never := midGame(t, k), 1000
	_, err := k.Verify(fuse{t.Context(), &never}, k.Sample, []byte(save))
	tiletest.OK(t, err)
	// Its 3 positions to undo and 6 actions are each read, and the actions replayed.
	if asked := 1000 - never; asked < 3+6+6 {
		t.Fatalf("the context was asked %d times", asked)
	}
	for asks := range 1000 - never {
		_, err := k.Verify(fuse{t.Context(), &asks}, k.Sample, []byte(save))
		tiletest.Refused(t, err, context.Canceled)
	}
}

func TestEmptySlicesAreNoDifferentConfig(t *testing.T) {
	cfg := link.Config{Layout: []string{}, Rules: link.Rules{Groups: make([][]link.Tile, 300)}}
	g, err := link.NewGame(cfg)
	tiletest.OK(t, err)
	save, err := json.Marshal(*g)
	tiletest.OK(t, err)
	_, err = link.Verify(t.Context(), link.Config{}, save)
	tiletest.OK(t, err)
}

func TestZeroGameDoesNotSave(t *testing.T) {
	_, err := json.Marshal(link.Game{})
	tiletest.Fails(t, err, "zero Game")
}

func FuzzSave(f *testing.F) {
	for i, k := range gametest.Kinds {
		f.Add(uint8(i), []byte(midGame(f, k)))
		f.Add(uint8(i), gametest.Save(f, gametest.Start(f, k, `{"layout": ["1 1 2 1", "2 2 1 2"]}`)))
	}
	f.Fuzz(func(t *testing.T, kind uint8, save []byte) {
		gametest.TrySave(t, gametest.Kinds[int(kind)%len(gametest.Kinds)], save)
	})
}

// endingContext ends as soon as a function says so.
type endingContext struct {
	context.Context
	ended func() bool
}

func (c endingContext) Err() error {
	if c.ended() {
		return context.DeadlineExceeded
	}
	return nil
}

func TestVerifyStopsAfterTheDeal(t *testing.T) {
	deals, moves := 0, 0
	kit := match3.Kit{"count": func(match3.Config, []byte) (match3.Mechanic, error) {
		return match3.Mechanic{Start: func(*match3.Turn) { deals++ }, Rest: func(*match3.Turn) { moves++ }}, nil
	}}
	g, err := kit.NewGame(match3.Config{Mechanics: []match3.MechanicConfig{{Name: "count"}}})
	tiletest.OK(t, err)
	_, err = g.Play(g.AppendMoves(nil)[0])
	tiletest.OK(t, err)
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	deals, moves = 0, 0
	_, err = kit.Verify(endingContext{t.Context(), func() bool { return deals > 0 }}, g.Config(), save)
	tiletest.Refused(t, err, context.DeadlineExceeded)
	tiletest.Equal(t, "moves after the deadline", 0, moves)
}
