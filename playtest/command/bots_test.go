package command

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/playtest"
)

func TestSkill(t *testing.T) {
	var rates []float64
	for _, skill := range []int{0, 50, 100} {
		r := measure(t, fmt.Sprint("-game match3 -games 80 -skill ", skill))
		if (r.Skill == nil) != (skill == 100) || r.Skill != nil && *r.Skill != skill {
			t.Errorf("-skill %d is reported as %v", skill, r.Skill)
		}
		rates = append(rates, r.WinRate)
	}
	if rates[0] >= rates[1] || rates[1] >= rates[2] {
		t.Errorf("the win rates at skills 0, 50 and 100 are %v", rates)
	}
	out, _ := invoke(t.Context(), t, 0, "-game match3 -games 20 -skill 0 -tune 50 -json")
	weak := decode[tuning](t, out).Levels[0].MoveLimit
	out, _ = invoke(t.Context(), t, 0, "-game match3 -games 20 -tune 50 -json")
	if strong := decode[tuning](t, out).Levels[0].MoveLimit; weak <= strong {
		t.Errorf("the tuned limit is %d at skill 0, and %d at skill 100", weak, strong)
	}
	out, _ = invoke(t.Context(), t, 0, "-game match3 -games 1 -skill 60")
	says(t, out, "greedy bot at 60% skill, seed 1")
}

func TestAllBots(t *testing.T) {
	inFolder(t, map[string]string{"a.json": `{"layout": ["1 1 2 2"], "move_limit": 1}`, "b.json": `{"layout": ["1 1"]}`})
	out, _ := invoke(t.Context(), t, 0, "-game link -level a.json -games 2 -bot ALL")
	tiletest.Equal(t, "table", `link level a.json, all bots, seed 1, 1.5s a move, games 0 to 1

  bot        lost at     score   moves     won  95% confidence
  random         50%        10     1.0    0.0%    0.0 to  65.8
  greedy         50%        10     1.0    0.0%    0.0 to  65.8
  lookahead      50%        10     1.0    0.0%    0.0 to  65.8
  solver         50%        10     1.0    0.0%    0.0 to  65.8

"lost at" is how much of the goals the lost games had done, on average.
`, out)
	out, _ = invoke(t.Context(), t, 0, "-game link -level . -games 2 -bot all")
	says(t, out, "\n  b.json  solver           -        10     1.0  100.0%")

	const args = "-game match3 -games 5 -skill 90 -bot solver -bot "
	out, _ = invoke(t.Context(), t, 0, args+"all -json")
	want := []report{measure(t, args+"random"), measure(t, args+"greedy"), measure(t, args+"lookahead")}
	tiletest.Equal(t, "JSON", want, decode[[]report](t, out), cmp.AllowUnexported(report{}))
}

func TestNearMisses(t *testing.T) {
	inFolder(t, map[string]string{"a.json": `{"layout": ["1 1 2 2 3 3"], "move_limit": 2}`})
	out, _ := invoke(t.Context(), t, 0, "-game link -level a.json -games 2")
	says(t, out, "\nNear misses (percent of the goals done in the lost games): min 66, mean 66.0, max 66\n  66  2  ###")
	out, _ = invoke(t.Context(), t, 0, "-game link -level a.json -games 2 -json")
	says(t, strings.Join(strings.Fields(out), ""), `"near_misses":{"min":66,"mean":66,"max":66,"histogram":[{"from":66,"to":66,"games":2}]}`)
}

func TestCaution(t *testing.T) {
	inFolder(t, map[string]string{
		"odd.json":    `{"layout": ["1 2 2"]}`,
		"short.json":  `{"layout": ["1 1 2 2"], "move_limit": 1}`,
		"scores.json": `{"rows": 4, "cols": 4, "move_limit": 1}`,
		"timed.json":  `{"rows": 4, "cols": 8, "time_limit": "20s"}`,
		"blink.json":  `{"rows": 4, "cols": 8, "time_limit": "1s"}`,
		"usual.json":  `{"layout": ["1 1"]}`, // link's default time limit
		"roomy.json":  `{"layout": ["1 2 2"], "time_limit": "1h"}`,
		// Only one of the many pairs scores enough.
		"skill.json": `{"layout": ["8 8 2 2 2 2 2 2 2", "2 2 2 2 2 2 2 2 2"], "rules": {"spawns": [2]}, "target": 16, "move_limit": 1}`,
	})
	const impossible = ": the level is very hard, or cannot be won\n"
	for args, want := range map[string]string{
		"-game link -level odd.json":                "odd.json: caution: the win rate is only 0.0%; expert won 0 of 20 games, and random won 0 of 200 games" + impossible,
		"-game link -level odd.json -bot all":       "0.0%; expert won 0 of 20 games" + impossible,
		"-game link -level odd.json -bot expert":    "0.0%; random won 0 of 200 games" + impossible,
		"-game merge -level skill.json -bot random": "0.0%; expert won 20 of 20 games: the level can be won more often than this rate suggests\n",

		"-game link -level timed.json": "0.0%; the clock is too short for 1.5s a move: with -pace 1.2s, greedy won 100 of 100 games\n",
		"-game link -level blink.json": "0.0%; the clock ends most games, even with -pace 100ms\n",
		"-game link -level roomy.json": impossible,

		"-game link -level usual.json -pace 100s": "0.0%; the clock is too short for 1m40s a move: with -pace 1m29.9s, greedy won 100 of 100 games\n",
		"-game link -level timed.json -pace 1.2s": "",
		"-game link -level odd.json -games 19":    "",
		"-game merge -level skill.json -bot all":  "",
		"-game match3 -level scores.json":         "",
		"-game match3":                            "",
	} {
		var notes string
		// On a fake clock, even a slow machine plays all the games within cautionTime.
		synctest.Test(t, func(t *testing.T) { _, notes = invoke(t.Context(), t, 0, "-games 20 "+args) })
		if says(t, notes, want); want == "" && strings.Contains(notes, "caution") {
			t.Errorf("%s: %s", args, notes)
		}
	}
	_, notes := invoke(t.Context(), t, exitFailed, "-game link -level odd.json -games 20 -tune 60")
	says(t, notes, impossible)
	// A campaign of link rates other deals than the level's, so a caution would not describe them.
	_, notes = invoke(t.Context(), t, exitFailed, "-game link -level short.json -games 20 -campaign 1 -curve 6,6 -out new")
	tiletest.Equal(t, "a caution", false, strings.Contains(notes, "caution"))
}

func TestTheCautionOfATableLooksAtItsBestBot(t *testing.T) {
	var out strings.Builder
	c := command{stdout: &out, stderr: &out, untilInterrupt: new(signalCatcher).untilSignal, options: options{allBots: true, run: playtest.Options{Games: 20}}}
	onlyRandomWins := func(_ context.Context, p player, o playtest.Options) (playtest.Report, error) {
		r := playtest.Report{Record: playtest.Record{Games: o.Games}}
		if p.strategy == bot.Random {
			r.Outcomes = map[tilekit.Status]int64{tilekit.Won: o.Games}
		}
		return r, nil
	}
	tiletest.OK(t, c.rateTable([]level{{hasGoal: true, run: onlyRandomWins}}, false))
	tiletest.Equal(t, "a caution", false, strings.Contains(out.String(), "caution"))
}

func TestALevelThatWasWonIsNotCalledImpossible(t *testing.T) {
	inFolder(t, map[string]string{"odd.json": `{"layout": ["1 2 2"]}`})
	var notes strings.Builder
	c := command{stderr: &notes, untilInterrupt: new(signalCatcher).untilSignal, options: options{game: "link"}}
	l, err := c.loadLink("odd.json")
	tiletest.OK(t, err)
	tiletest.OK(t, c.caution(l, playtest.Record{Games: 100, Wins: 20}, nil))
	tiletest.OK(t, c.caution(l, playtest.Record{Games: 100, Wins: 2}, nil))
	tiletest.Equal(t, "notes", "playtest: odd.json: caution: the win rate is only 2.0%; expert won 0 of 20 games, and random won 0 of 200 games: the level is very hard\n", notes.String())
}

func TestALowRateIsComparedWithTheExperts(t *testing.T) {
	for _, tc := range []struct {
		greedy, expert int64 // in percent
		want           string
	}{
		{4, 45, "can be won more often"},
		{19, 60, "can be won more often"},
		{15, 22, "to know more"},
		{4, 5, "is very hard\n"},
	} {
		var notes strings.Builder
		c := command{stderr: &notes, untilInterrupt: new(signalCatcher).untilSignal}
		run := func(_ context.Context, _ player, o playtest.Options) (playtest.Report, error) {
			return playtest.Report{Record: playtest.Record{Games: o.Games, Wins: o.Games * tc.expert / 100}}, nil
		}
		tiletest.OK(t, c.caution(level{hasGoal: true, run: run}, playtest.Record{Games: 1000, Wins: 10 * tc.greedy}, nil))
		says(t, notes.String(), tc.want)
	}
}

func TestNoProgressGetsANote(t *testing.T) {
	inFolder(t, map[string]string{
		"none.json": `{"layout": ["1 2"], "shuffles": "none"}`,
		"some.json": `{"layout": ["1 2 2"]}`,
	})
	for args, status := range map[string]int{"": 0, "-tune 60": exitFailed} {
		for level, want := range map[string]int{"none.json": 1, "some.json": 0, "none.json -games 19": 0} {
			_, notes := invoke(t.Context(), t, status, "-game link -games 20 -level "+level+" "+args)
			tiletest.Equal(t, level+args, want, strings.Count(notes, "no game did any part of the goals"))
		}
	}
}

func TestEveryKindOfGoalCanBeTuned(t *testing.T) {
	for _, goal := range []string{`"locks": 1`, `"clear": ["it"]`} {
		inFolder(t, map[string]string{"a.json": `{"layout": ["# # # #", "1 1 2 1", "it # # #"], "locks": ["....", "1...", "...."],
			"pieces": [{"name": "it", "hit_by": ["match"]}], "goals": {` + goal + `}}`})
		c := command{options: options{game: "match3"}}
		l, err := c.loadMatch3("a.json")
		tiletest.OK(t, err)
		tiletest.Equal(t, goal, true, l.hasGoal)
	}
}

func TestWarningsOf2048(t *testing.T) {
	inFolder(t, map[string]string{"a.json": `{"rules": {"rows": 2, "cols": 2, "target": 2048}}`})
	_, notes := invoke(t.Context(), t, 0, "-game slide -level a.json -games 1")
	says(t, notes, "a.json: warning: ")
}

// slowly runs the command on a level in which each move takes an hour, once slow
// returns true. It returns stderr, and how long the command took.
func slowly(t *testing.T, args string, interruptAfter time.Duration, status int, slow func(*command) bool) (notes string, took time.Duration) {
	inFolder(t, map[string]string{"slow.json": `{"rows": 8, "cols": 8, "mechanics": [{"name": "slow"}], "goals": {"score": 1000000}, "move_limit": 1}`})
	synctest.Test(t, func(t *testing.T) {
		var out, errs strings.Builder
		c, done := &command{stdout: &out, stderr: &errs}, make(chan struct{})
		defer close(done) // lets the abandoned move finish
		c.Kit = match3.Kit{"slow": func(match3.Config, []byte) (match3.Mechanic, error) {
			wait := slow(c)
			return match3.Mechanic{Rest: func(*match3.Turn) {
				if wait {
					select {
					case <-done:
					case <-time.After(time.Hour):
					}
				}
			}}, nil
		}}
		c.untilInterrupt = func() (context.Context, context.CancelFunc) {
			ctx, cancel := context.WithCancel(t.Context())
			time.AfterFunc(interruptAfter, cancel)
			return ctx, cancel
		}
		start := time.Now()
		tiletest.Equal(t, "exit status", status, c.main(strings.Fields("-game match3 -level slow.json -workers 1 "+args)))
		notes, took = errs.String(), time.Since(start)
	})
	return notes, took
}

func TestCtrlCDoesNotWaitForASlowBot(t *testing.T) {
	for _, s := range []bot.Strategy{bot.Rollout, bot.Expert, bot.Lookahead} {
		for _, args := range []string{"", " -tune 60 -max-moves 1"} {
			_, took := slowly(t, "-bot "+s.String()+args, time.Second, exitInterrupted, func(*command) bool { return true })
			tiletest.Equal(t, s.String()+args, time.Second, took)
		}
	}
}

func TestCautionDoesNotWaitForASlowBot(t *testing.T) {
	afterTheReport := func(c *command) bool { return c.stdout.(*strings.Builder).Len() > 0 }
	notes, took := slowly(t, "-bot random -games 20", time.Minute, 0, afterTheReport)
	says(t, notes, "expert finished no game in 10s: to know more")
	tiletest.Equal(t, "time", cautionTime, took)

	notes, took = slowly(t, "-bot random -games 20", time.Second, 0, afterTheReport)
	tiletest.Equal(t, "a caution after Ctrl-C", false, strings.Contains(notes, "caution"))
	tiletest.Equal(t, "time", time.Second, took)
}

func TestAPanicInAMechanicNamesItsGame(t *testing.T) {
	for _, args := range []string{"-bot greedy", "-bot rollout"} {
		_, notes := invoke(t.Context(), t, exitFailed, "-game match3 -level broken -from 8 "+args)
		says(t, notes, "playtest: broken: playtest: game 8 with seed 66746547482891: panic: oops\\x1b\n\ngoroutine ")
		says(t, notes, "command_test.go")
	}
}
