package command

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/playtest"
)

// The level is won at its second move or not at all, so this pins the formats and not the bots.
func TestTuneFormats(t *testing.T) {
	inFolder(t, map[string]string{"two.json": `{"title": "Two", "layout": ["1 1", "2 2"], "seed": 5, "rules": {"shift": "down"}, "move_limit": 9}`})
	out, notes := invoke(t.Context(), t, 0, "-game link -level two.json -games 2 -tune 90% -out tuned.json")
	says(t, notes, "no move limit comes within 5 points of 90.0%")
	tiletest.Equal(t, "text", `link level two.json, greedy bot, seed 1, 1.5s a move, games 0 to 1

  limit     won  95% confidence
      1    0.0%    0.0 to  65.8
>     2  100.0%   34.2 to 100.0  ##############################

Nearest to 90.0% is "move_limit": 2, which wins 100.0%.
The level is in tuned.json.
`, out)
	tiletest.Equal(t, "level", `{
  "title": "Two",
  "seed": "5",
  "layout": [
    "1 1",
    "2 2"
  ],
  "rules": {"shift":"down"},
  "move_limit": 2
}
`, read(t, "tuned.json"))

	out, _ = invoke(t.Context(), t, 0, "-game link -level two.json -games 2 -tune 100 -max-moves 2 -json")
	const won = `"move_limit":2,"games":2,"win_rate":1,"win_rate_low":0.34238,"win_rate_high":1}`
	tiletest.Equal(t, "JSON", `{"game":"link","level":"two.json","bot":"greedy","seed":"1","pace":"1.5s","max_moves":2,"from":0,"games":2,`+
		`"levels":[{"want":1,`+won+`],"tried":[{"move_limit":1,"games":2,"win_rate":0,"win_rate_low":0,"win_rate_high":0.65762},{`+won+`]}`,
		strings.Join(strings.Fields(out), ""))
}

func TestALongSlopeIsThinned(t *testing.T) {
	out, _ := invoke(t.Context(), t, 0, "-game merge -level 3 -bot random -games 30 -tune 50")
	if rows := strings.Count(out, "\n"); rows < chartRows/2 || rows > chartRows+6 || strings.Count(out, "\n>") != 1 {
		t.Errorf("the picture is:\n%s", out)
	}
}

func TestCampaignOfLimits(t *testing.T) {
	inFolder(t, map[string]string{"in.json": `{"goals": {"score": 3000}}`})
	const args = "-game match3 -bot random -games 60 "
	out, _ := invoke(t.Context(), t, 0, args+"-level in.json -campaign 3 -curve 90,30 -out a/b -json")
	rated, _ := invoke(t.Context(), t, 0, args+"-level a/b -json")
	made, again := decode[tuning](t, out).Levels, decode[[]report](t, rated)
	tiletest.Equal(t, "levels", 3, len(again))
	for i, want := range []float64{0.9, 0.6, 0.3} {
		l := made[i]
		tiletest.Equal(t, "file", filepath.Join("a", "b", fmt.Sprintf("0%d.json", i+1)), l.File)
		tiletest.Equal(t, "rates", []float64{want, l.WinRate}, []float64{l.Want, again[i].WinRate})
		cfg, err := match3.ParseConfig([]byte(read(t, l.File)))
		tiletest.OK(t, err)
		if cfg.MoveLimit != tilekit.Limit(l.MoveLimit) || cfg.Seed != 0 || math.Abs(l.WinRate-want) > 0.05 {
			t.Errorf("%v for %v", l, want)
		}
	}
}

func TestCampaignOfDeals(t *testing.T) {
	inFolder(t, map[string]string{"in.json": `{"rows": 4, "cols": 6, "kinds": 6, "rules": {"shift": "inward"}, "shuffles": "none"}`})
	const args = "-game link -bot random -games 50 "
	out, _ := invoke(t.Context(), t, 0, args+"-level in.json -campaign 3 -curve 90,50 -out c")
	says(t, out, "70.0%   70.0%")
	rated, _ := invoke(t.Context(), t, 0, args+"-level c -keep-seed -json")
	var rates []float64
	for _, r := range decode[[]report](t, rated) {
		rates = append(rates, r.WinRate)
	}
	tiletest.Equal(t, "rates", []float64{0.9, 0.7, 0.5}, rates)
}

func TestOnlyClearableDealsAreRated(t *testing.T) {
	_, err := clearable(t.Context(), link.Config{Layout: tiletest.Rows("1 2 3/2 1 3")})(1)
	tiletest.Refused(t, err, playtest.ErrSkip)
}

func TestFailedTuningWritesNothing(t *testing.T) {
	files := map[string]string{"01.json": `{"layout": ["1 1"]}`, "old.json": "precious", "none.json": "{}", "odd.json": `{"layout": ["1 2 2"]}`}
	inFolder(t, files)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		status     int
		args, want string
	}{
		{exitUsage, "-tune 0.6", "percent from 1 to 100"},
		{exitUsage, "-tune NaN", "percent from 1 to 100"},
		{exitUsage, "-tune 101", "percent from 1 to 100"},
		{exitUsage, "-campaign 3 -out new -curve 95", "as in 95,30"},
		{exitUsage, "-tune 60 -bot all", "take one"},
		{exitUsage, "-curve 95,30", "needs -campaign"},
		{exitUsage, "-campaign 3", "needs -out"},
		{exitUsage, "-campaign 3 -tune 60 -out new", "choose one"},
		{exitUsage, "-tune 60 -out -json", `"-json"`},
		{exitUsage, "-tune 60 -out missing/a.json", "-out missing/a.json: "},
		{exitUsage, "-campaign 3 -out old.json", "old.json"},
		{exitUsage, "-level 01.json -tune 60 -out ./01.json", "that is the level file"},
		{exitUsage, "-level 01.json -campaign 3 -out .", "that is the level file"},
		{exitUsage, "-game match3 -level none.json -tune 60", "has no goal"},
		{exitUsage, "-game slide -level endless -tune 60", "has no goal"},
		{exitFailed, "-tune 20 -out old.json", "the nearest limit, 18, won 100.0%"},
		{exitFailed, "-level odd.json -tune 60 -out old.json", "won from 0.0% to 0.0%"},
		{exitFailed, "-level 01.json -campaign 2 -out new", "won from 100.0% to 100.0%"},
		{exitInterrupted, "-tune 60 -out old.json", "nothing was written"},
		{exitInterrupted, "-campaign 2 -out new", "nothing was written"},
	} {
		ctx := t.Context()
		if c.status == exitInterrupted {
			ctx = ended
		}
		_, errs := invoke(ctx, t, c.status, "-game link -games 2 "+c.args)
		says(t, errs, c.want)
	}
	entries, err := os.ReadDir(".")
	tiletest.OK(t, err)
	for _, e := range entries {
		tiletest.Equal(t, e.Name(), files[e.Name()], read(t, e.Name()))
	}
}

func TestEachPieceIsWrittenOnItsOwnLine(t *testing.T) {
	var out strings.Builder
	cfg := match3.Config{Pieces: []match3.Piece{{Name: "a"}, {Name: "b", Falls: true}}, Stars: []int64{1, 2}}
	tiletest.OK(t, writeLevel(&out, level{marshal: func(playtest.Trial) ([]byte, error) { return cfg.MarshalJSON() }}, playtest.Trial{}))
	tiletest.Equal(t, "level", `{
  "pieces": [
    {"name":"a"},
    {"name":"b","falls":true}
  ],
  "stars": [1,2]
}
`, out.String())
}
