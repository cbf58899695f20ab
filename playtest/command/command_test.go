package command

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// testPlaytest has a small built-in level of each game, and mechanics that misbehave.
var testPlaytest = Playtest{
	Kit: match3.Kit{
		"broken": func(match3.Config, []byte) (match3.Mechanic, error) {
			return match3.Mechanic{Rest: func(*match3.Turn) { panic("oops\x1b") }}, nil
		},
		"echo": func(_ match3.Config, params []byte) (match3.Mechanic, error) {
			var p struct{ Text string }
			_ = json.Unmarshal(params, &p)
			return match3.Mechanic{}, errors.New(p.Text)
		},
	},
	Levels: fstest.MapFS{
		"match3/1-meadow.json":  {Data: []byte(`{"rows": 6, "cols": 6, "goals": {"score": 1200}, "move_limit": 8}`)},
		"match3/2-broken.json":  {Data: []byte(`{"mechanics": [{"name": "broken"}], "move_limit": 8}`)},
		"match3/3-unknown.json": {Data: []byte(`{"mechanics": [{"name": "unknown"}]}`)},
		"link/1-garden.json":    {Data: []byte(`{"rows": 6, "cols": 6, "kinds": 6}`)},
		"slide/pocket.json":     {Data: []byte(`{"rules": {"rows": 3, "cols": 3, "target": 256}}`)},
		"slide/endless.json":    {Data: []byte(`{}`)},
	},
}

// invoke runs the playtest in the current directory, and checks its exit status.
func invoke(ctx context.Context, t *testing.T, status int, args string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	c := command{Playtest: testPlaytest, stdout: &out, stderr: &errs}
	c.untilInterrupt = func() (context.Context, context.CancelFunc) { return context.WithCancel(ctx) }
	if got := c.main(strings.Fields(args)); got != status {
		t.Fatalf("%s: exit status %d, want %d\n%s", args, got, status, &errs)
	}
	return out.String(), errs.String()
}

func decode[T any](t *testing.T, text string) (r T) {
	t.Helper()
	tiletest.OK(t, json.Unmarshal([]byte(text), &r))
	return r
}

func measure(t *testing.T, args string) report {
	t.Helper()
	out, _ := invoke(t.Context(), t, 0, args+" -json")
	return decode[report](t, out)
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	tiletest.OK(t, err)
	return string(data)
}

// inFolder moves the test to a folder with these files, and checks at its end that
// no temporary file is left.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		tiletest.OK(t, os.WriteFile(name, []byte(text), 0o600))
	}
	t.Cleanup(func() {
		left, _ := filepath.Glob("*.tmp")
		tiletest.Equal(t, "temporary files", nil, left)
	})
}

func says(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("%q does not say %q", text, want)
	}
}

const header = "game,seed,outcome,score,moves\n"

func TestWorkersAndRangesChangeNothing(t *testing.T) {
	inFolder(t, nil)
	for _, args := range []string{"-game match3", "-game link -bot solver", "-game merge -bot random", "-game slide -level pocket"} {
		want, speed := invoke(t.Context(), t, 0, args+" -games 30 -workers 1 -csv one.csv")
		says(t, speed, "games/s")
		got, _ := invoke(t.Context(), t, 0, args+" -games 30 -workers 7 -csv seven.csv")
		tiletest.Equal(t, "report", want, got)
		tiletest.Equal(t, "rows", read(t, "one.csv"), read(t, "seven.csv"))

		invoke(t.Context(), t, 0, args+" -games 20 -csv a.csv")
		invoke(t.Context(), t, 0, args+" -from 020 -games 10 -csv b.csv")
		tiletest.Equal(t, "two ranges", read(t, "one.csv"), read(t, "a.csv")+strings.TrimPrefix(read(t, "b.csv"), header))

		invoke(t.Context(), t, 0, args+" -seed 2 -games 20 -csv b.csv")
		if read(t, "a.csv") == read(t, "b.csv") {
			t.Error("-seed changes nothing")
		}
	}
}

// The level has one possible game, so this pins the formats and not the deals.
func TestFormats(t *testing.T) {
	inFolder(t, map[string]string{"two.json": `{"layout": ["1 1 2 2"], "seed": 5}`})
	text, notes := invoke(t.Context(), t, 0, "-game link -level two.json -from 8 -games 2 -csv out.csv")
	says(t, notes, "the seed in two.json is not used")
	tiletest.Equal(t, "text", `link level two.json, greedy bot, seed 1, 1.5s a move, games 8 to 9

Win rate 100.00% (95% confidence: 34.24% to 100.00%)
  won           2  100.00%

Score: min 20, mean 20.0, max 20
  20  2  ########################################

Moves: min 2, mean 2.0, max 2
  2  2  ########################################
`, text)
	tiletest.Equal(t, "rows", header+"8,66746547482891,won,20,2\n9,183193043112315,won,20,2\n", read(t, "out.csv"))

	text, _ = invoke(t.Context(), t, 0, "-game link -level two.json -from 8 -games 2 -json")
	tiletest.Equal(t, "JSON", `{"game":"link","level":"two.json","bot":"greedy","seed":"1","pace":"1.5s","max_moves":10000,`+
		`"from":8,"games":2,"interrupted":false,"win_rate":1,"win_rate_low":0.34238,"win_rate_high":1,`+
		`"outcomes":{"out-of-moves":0,"out-of-time":0,"stuck":0,"unfinished":0,"won":2},`+
		`"score":{"min":20,"mean":20,"max":20,"histogram":[{"from":20,"to":20,"games":2}]},`+
		`"moves":{"min":2,"mean":2,"max":2,"histogram":[{"from":2,"to":2,"games":2}]}}`, strings.Join(strings.Fields(text), ""))
}

func TestEveryWayToLose(t *testing.T) {
	inFolder(t, map[string]string{
		"moves.json": `{"move_limit": 3}`,
		"time.json":  `{"time_limit": "10s"}`,
		"stuck.json": `{"layout": ["1 2 3", "2 1 3"], "shuffles": "none"}`,
		"fuse.json":  `{"layout": ["1 1 2 1", "3 4 5 6"], "tags": [". . . .", "1 . . ."], "mechanics": [{"name": "countdown"}], "move_limit": 5}`,
		"count.json": `{"pieces": [{"name": "cherry", "falls": true, "exits": true}], "mechanics": [{"name": "drop", "params": {"piece": "cherry", "every": 9, "total": 5}}], "goals": {"counts": [{"name": "cherry", "count": 5}]}}`,
		"far.json":   `{"goals": {"score": 1000000000}}`,
	})
	for _, c := range []struct {
		args, outcome string
		moves         int64
	}{
		{"-game match3 -level moves.json", "out-of-moves", 3},
		{"-game match3 -level time.json -pace 3s", "out-of-time", 3},
		{"-game match3 -level fuse.json", "lost", 1},
		{"-game match3 -level count.json -max-moves 2", "unfinished", 2},
		{"-game link -level stuck.json", "stuck", 1},
		{"-game match3 -level far.json -max-moves 7", "unfinished", 7},
	} {
		r := measure(t, c.args+" -games 5")
		tiletest.Equal(t, c.args, []int64{5, c.moves, c.moves}, []int64{r.Outcomes[c.outcome], r.Moves.Min, r.Moves.Max})
	}
	text, _ := invoke(t.Context(), t, 0, "-game match3 -level far.json -max-moves 7 -games 1")
	says(t, text, "stopped by -max-moves 7")
}

func TestBadFlagsLeaveTheCSVFile(t *testing.T) {
	files := map[string]string{"old.csv": "precious", "endless.json": "{}", "typo.json": `{"row": 3}`, "time.json": `{"time_limit": "9s"}`}
	files["out.json"] = `{"goals": {"score": 9}, "play_out": true}`
	inFolder(t, files)
	for args, want := range map[string]string{
		"-game chess":                           `"chess"`,
		"-game link 3":                          `unexpected argument "3"`,
		"-game link -gmes 3":                    "-gmes",
		"-game link -games 0":                   "from 1 to",
		"-game link -games 1e6":                 "in digits",
		"-game link -from -1":                   `"-1"`,
		"-game link -workers 0":                 "from 1 to 4096",
		"-game link -pace 2":                    "such as 2s",
		"-game link -pace -1s":                  "from 0 to 1h",
		"-game link -bot best":                  "lookahead",
		"-game merge -bot solver":               "only link",
		"-game merge -level 21":                 "1 to 20",
		"-game link -level typo.json":           "typo.json",
		"-game match3 -level endless.json":      "endless.json never ends",
		"-game match3 -level time.json -pace 0": "time.json never ends",
		"-game match3 -level out.json":          "out.json",
		"-game link -skill 101":                 "from 0 to 100",
		"-game link -bot all":                   "take one",
		"-game match3 -level unknown":           "unknown: invalid config",
		"-game slide":                           `choose a level with -level: no such level: "1" is not a file, and the built-in levels are endless, pocket`,
		"-game link -csv -json":                 `"-json"`,
		"-game link -csv missing/out.csv":       "-csv missing/out.csv: ",
		"-game link -csv .":                     "-csv .: ",

		"-game link -level .":    "typo.json",
		"-game link -tune 60":    "does not go with -tune",
		"-game link -out a.json": "-out needs -tune",

		"-game link -level time.json -csv ./time.json": "that is the level file",
	} {
		out, errs := invoke(t.Context(), t, exitUsage, "-csv old.csv "+args)
		tiletest.Equal(t, "output", "", out)
		says(t, errs, want)
	}
	for name, text := range files {
		tiletest.Equal(t, name, text, read(t, name))
	}
	var errs strings.Builder
	tiletest.Equal(t, "exit status without a Kit", exitUsage, Playtest{}.Run(nil, &errs, &errs))
	says(t, errs.String(), "choose a game")
	help, _ := invoke(t.Context(), t, 0, "-h")
	says(t, help, "-workers W")
}

func TestInterruptReportsAWholePrefix(t *testing.T) {
	inFolder(t, map[string]string{"part.csv": "precious"})
	const args = "-game merge -bot random -json -from 5 -workers 3"
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, errs := invoke(ctx, t, exitInterrupted, args+" -csv part.csv")
	says(t, errs, "before the first game")
	tiletest.Equal(t, "the earlier file", "precious", read(t, "part.csv"))

	ctx, cancel = context.WithCancel(t.Context())
	go func() { // interrupt once rows have reached the disk
		defer cancel()
		for ; ctx.Err() == nil; time.Sleep(time.Millisecond) {
			if names, _ := filepath.Glob("*.tmp"); len(names) > 0 {
				if info, err := os.Stat(names[0]); err == nil && info.Size() > 0 {
					return
				}
			}
		}
	}()
	out, errs := invoke(ctx, t, exitInterrupted, args+" -games 1_000_000_000 -csv part.csv")
	got := decode[report](t, out)
	says(t, errs, fmt.Sprintf("-from %d -games %d", 5+got.Games, 1_000_000_000-got.Games))
	want := measure(t, fmt.Sprint(args, " -csv whole.csv -games ", got.Games))
	want.Interrupted = true
	tiletest.Equal(t, "report", want, got, cmp.AllowUnexported(report{}))
	tiletest.Equal(t, "rows", read(t, "whole.csv"), read(t, "part.csv"))
}

func TestAFileThatCannotBeRenamedIsKept(t *testing.T) {
	for args, want := range map[string][2]string{ // in the report, and in the kept file
		"-csv blocked.txt":          {"won", "game,seed,outcome,score,moves\n0,"},
		"-tune 60 -out blocked.txt": {"won", `"move_limit"`},
	} {
		inFolder(t, nil)
		var out, errs strings.Builder
		c := command{Playtest: testPlaytest, stdout: &out, stderr: &errs}
		c.untilInterrupt = func() (context.Context, context.CancelFunc) {
			_ = os.Mkdir("blocked.txt", 0o700) // takes the file's name once the games start
			return context.WithCancel(t.Context())
		}
		tiletest.Equal(t, "exit status", exitFailed, c.main(strings.Fields("-game match3 -games 20 "+args)))
		says(t, out.String(), want[0])
		_, kept, _ := strings.Cut(strings.TrimSpace(errs.String()), "the new contents are in ")
		says(t, read(t, kept), want[1])
		tiletest.Equal(t, "extension", ".txt", filepath.Ext(kept))
	}
}

func TestKeepSeedRatesOneDeal(t *testing.T) {
	inFolder(t, map[string]string{"one.json": `{"seed": 5, "rows": 4, "cols": 4, "move_limit": 1}`})
	const args = "-game match3 -level one.json -bot random -games 100 -json"
	out, notes := invoke(t.Context(), t, 0, args+" -keep-seed")
	if strings.Contains(notes, "seed") {
		t.Errorf("it notes %q", notes)
	}
	g, err := match3.NewGame(match3.Config{Seed: 5, Rows: 4, Cols: 4})
	tiletest.OK(t, err)
	var scores []int64
	for _, m := range g.AppendMoves(nil) {
		r, _ := g.Clone().Play(m)
		scores = append(scores, r.Score)
	}
	r := decode[report](t, out)
	tiletest.Equal(t, "scores", []int64{slices.Min(scores), slices.Max(scores)}, []int64{r.Score.Min, r.Score.Max})
	tiletest.Equal(t, "keep_seed", true, r.KeepSeed)

	out, notes = invoke(t.Context(), t, 0, "-game link -games 1 -keep-seed")
	says(t, out, "games 0 to 0 of one deal")
	says(t, notes, "the deal of seed 0")
}

func TestDirectory(t *testing.T) {
	inFolder(t, map[string]string{
		"10-odd.json": `{"layout": ["1 2 2"]}`, "9-two.JSON": `{"layout": ["1 1 2 2"]}`, "notes.txt": "", ".hidden.json": "",
	})
	tiletest.OK(t, os.Mkdir("empty.json", 0o700))
	out, notes := invoke(t.Context(), t, 0, "-game link -level . -games 2")
	says(t, notes, "10-odd.json: warning: ")
	tiletest.Equal(t, "table", `link levels in ., greedy bot, seed 1, 1.5s a move, games 0 to 1

  level           score   moves     won  95% confidence
  9-two.JSON         20     2.0  100.0%   34.2 to 100.0  ##############################
  10-odd.json        10     1.0    0.0%    0.0 to  65.8
`, out)
	out, _ = invoke(t.Context(), t, 0, "-game link -level . -games 2 -json")
	tiletest.Equal(t, "JSON", measure(t, "-game link -level 10-odd.json -games 2"), decode[[]report](t, out)[1], cmp.AllowUnexported(report{}))

	_, errs := invoke(t.Context(), t, exitUsage, "-game link -level empty.json")
	says(t, errs, "has no .json file")
	_, errs = invoke(t.Context(), t, exitUsage, "-game link -level . -csv out.csv")
	says(t, errs, "take one level")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, errs = invoke(ctx, t, exitInterrupted, "-game link -level .")
	says(t, errs, "interrupted in 9-two.JSON")
}
