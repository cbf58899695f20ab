package levels

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/playtest"
	"github.com/tilekit/tilekit/rng"
)

func TestMatch3LevelsEndAndFitAPhone(t *testing.T) {
	for _, l := range Match3() {
		for l.Config.Seed = range 20 {
			g, err := match3.NewGame(l.Config)
			tiletest.OK(t, err)
			if b := g.Board(); b.Rows() > 9 || b.Cols() > 9 || g.Left().Moves == tilekit.Unlimited {
				t.Fatalf("%s: %dx%d with %v moves", l.Name, b.Rows(), b.Cols(), g.Left().Moves)
			}
			tiletest.Equal(t, l.Name, tilekit.Playing, g.Status())
		}
	}
}

func TestLinkLevelsCanBeClearedAndFitAPhone(t *testing.T) {
	for _, l := range Link() {
		g, err := link.NewGame(l.Config)
		tiletest.OK(t, err)
		if b := g.Board(); b.Rows() > 8 || b.Cols() > 12 {
			t.Errorf("%s: %dx%d", l.Name, b.Rows(), b.Cols())
		}
		if l.Config.Layout == nil || l.Config.Solvable {
			continue // such a level is always dealt with a solution
		}
		for seed := range uint64(500) {
			_, deal, err := l.Config.Rules.DealLayout(l.Config.Layout, l.Config.Kinds, rng.New(seed))
			tiletest.OK(t, err)
			if !deal.Solvable {
				t.Fatalf("%s: no solution for seed %d", l.Name, seed)
			}
		}
	}
}

const (
	commandPace = 1500 * time.Millisecond // the default of the playtest command
	personPace  = 2500 * time.Millisecond
)

func rate[G playtest.Game[R], R any](t *testing.T, newGame func(uint64) (G, error), newBot func(bot.Strategy, uint64) bot.Bot[G], s bot.Strategy, games int64, pace time.Duration) playtest.Report {
	t.Helper()
	r, err := playtest.Run(t.Context(), newGame, func(seed uint64) bot.Bot[G] { return newBot(s, seed) }, playtest.Options{Games: games, Pace: pace})
	tiletest.OK(t, err)
	return r
}

// getHarder checks the win rates of a series of levels, as far as a few games can.
func getHarder(t *testing.T, series []playtest.Record) {
	t.Helper()
	easier := 1.0
	for i, r := range series {
		low, high := r.Interval()
		if r.Wins == 0 || low > easier {
			t.Errorf("level %d of the series is never won, or easier than one before it: %v", i+1, series)
		}
		easier = min(easier, high)
	}
	if first, last := series[0].WinRate(), series[len(series)-1].WinRate(); first < 0.8 || last > 0.6 {
		t.Errorf("the series goes from %v to %v", first, last)
	}
}

func TestMatch3LevelsGetHarder(t *testing.T) {
	var series []playtest.Record
	for i, l := range Match3() {
		series = append(series, rate(t, func(seed uint64) (*match3.Game, error) {
			cfg := l.Config
			cfg.Seed = seed
			return match3.NewGame(cfg)
		}, bot.Match3, bot.Greedy, 25, commandPace).Record)
		if i >= 5 && (l.Config.Title != l.Title || len(l.Config.Stars) != 3) {
			t.Errorf("%s has the title %q and the stars %v", l.Name, l.Config.Title, l.Config.Stars)
		}
	}
	getHarder(t, series[:5])
	getHarder(t, series[5:15])
	getHarder(t, series[15:])
}

func TestLinkLevelsGetHarder(t *testing.T) {
	var series []playtest.Record
	for i, l := range Link() {
		deal := func(seed uint64) (*link.Game, error) {
			cfg := l.Config
			cfg.Seed = seed
			return link.NewGame(cfg)
		}
		if i < 5 {
			series = append(series, rate(t, deal, bot.Link, bot.Random, 100, commandPace).Record)
			tiletest.Equal(t, l.Name+" with the solver", 10, rate(t, deal, bot.Link, bot.Solver, 10, commandPace).Wins)
			continue
		}
		r := rate(t, deal, bot.Link, bot.Greedy, 50, personPace)
		series = append(series, r.Record)
		tiletest.Equal(t, "title", l.Title, l.Config.Title)
		if i >= 7 && (r.Stars.Min != 1 || r.Stars.Max != 3) {
			t.Errorf("%s: the wins earn from %d to %d stars", l.Name, r.Stars.Min, r.Stars.Max)
		}
	}
	getHarder(t, series[:5])
	getHarder(t, series[5:])
}

func findsAll[C any](t *testing.T, n int, list []Level[C], find func(string) (C, error)) {
	t.Helper()
	tiletest.Equal(t, "levels", n, len(list))
	for i, l := range list {
		for _, arg := range []string{strconv.Itoa(i + 1), l.Name, strings.ToUpper(l.Name), l.Title} {
			got, err := find(arg)
			tiletest.OK(t, err)
			tiletest.Equal(t, arg, l.Config, got)
		}
	}
	for _, arg := range []string{"", "0", strconv.Itoa(n + 1), "-1", "missing.json"} {
		_, err := find(arg)
		tiletest.Refused(t, err, ErrUnknown, strconv.Quote(arg), "1 "+list[0].Name, strconv.Itoa(n)+" "+list[n-1].Name)
	}
}

func TestFindBuiltIn(t *testing.T) {
	findsAll(t, 20, Match3(), FindMatch3)
	findsAll(t, 15, Link(), FindLink)
	findsAll(t, 3, Slide(), FindSlide)
	tiletest.Equal(t, "title", "Jelly pond", Match3()[3].Title)

	want, _ := merge.Level(20)
	got, err := FindMerge("20")
	tiletest.OK(t, err)
	tiletest.Equal(t, "level 20", want, got)
	_, err = FindMerge("21")
	tiletest.Refused(t, err, ErrUnknown, `"21"`, "1 to 20")
}

func file(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.json")
	tiletest.OK(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestFindFile(t *testing.T) {
	got, err := FindLink(file(t, "\ufeff{\r\n\"rows\": 4, \"cols\": 6\r\n}\r\n"))
	tiletest.OK(t, err)
	tiletest.Equal(t, "config", link.Config{Rows: 4, Cols: 6}, got)

	_, err = FindMatch3(file(t, `{"move_limt": 3}`))
	tiletest.Refused(t, err, tilekit.ErrConfig, "mine.json", "move_limt")
	_, err = FindMerge(file(t, `{"rows": 999}`))
	tiletest.Refused(t, err, tilekit.ErrConfig, "mine.json", "999")
}

func TestReadFileStopsAtTheLimit(t *testing.T) {
	path := file(t, "")
	tiletest.OK(t, os.Truncate(path, tilekit.MaxSave))
	data, err := ReadFile(path)
	tiletest.OK(t, err)
	tiletest.Equal(t, "bytes", tilekit.MaxSave, len(data))

	tiletest.OK(t, os.Truncate(path, tilekit.MaxSave+1))
	_, err = ReadFile(path)
	tiletest.Refused(t, err, ErrTooLarge, "mine.json", "16 MiB")
}
