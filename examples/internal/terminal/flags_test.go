package terminal

import (
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestSeed(t *testing.T) {
	for name, run := range demos {
		t.Run(name, func(t *testing.T) {
			short := []string{"-auto", "-auto-moves", "3"}
			first := play(t, run, "", short...).exits(0)
			seed := regexp.MustCompile(`seed (\d+)`).FindStringSubmatch(first.text)[1]
			tiletest.Equal(t, "game from the printed seed", first.text, play(t, run, "", append(short, "-seed", seed)...).text)

			own := file(t, `{"seed":"77"}`)
			play(t, run, "new\n", "-level", own).says("seed 77\n", "> new", "seed ")
			play(t, run, "", "-level", own, "-seed", "0").says("seed 0\n")
			play(t, run, "", "-seed", "18446744073709551615").says("seed 18446744073709551615\n")
		})
	}
}

func TestBadFlags(t *testing.T) {
	for name, run := range demos {
		t.Run(name, func(t *testing.T) {
			play(t, run, "", "-h").exits(0).says("-auto", "-cols", "-level", "-rows", "-seed")
			play(t, run, "", "-seed", "-1").exits(2).says(`"-1"`, "-seed")
			play(t, run, "", "-rows", "0").exits(2).says(`"0"`, "-rows")
			play(t, run, "", "level.json").exits(2).says("level.json", "-level")
			play(t, run, "", "-auto-moves", "4").exits(2).says("needs -auto")
			play(t, run, "", "-rows", "100").exits(1).says("100")
			play(t, run, "", "-level", "99").exits(1).says("99")
			misspelt := file(t, `{"hnts": 1}`)
			play(t, run, "", "-level", misspelt).exits(1).says(misspelt, "hnts")
		})
	}
}

func TestFlagsChangeTheLevel(t *testing.T) {
	for _, run := range boardDemos {
		play(t, run, "", "-rows", "4", "-cols", "5").exits(0).says("14:", "\n", "15:", "19:").omits("20:")
	}
	play(t, Match3, "", "-specials").says("3- clears")
	play(t, Match3, "", "-level", file(t, `{"rules":{"specials":true}}`), "-specials=false").omits("3- clears")
	play(t, Link, "", "-kinds", "2").says(":B").omits(":C")
	falling := file(t, `{"rules":{"shift":"down"}}`)
	play(t, Link, "", "-level", falling).says("shift: down")
	play(t, Link, "", "-level", falling, "-shift", "none").omits("shift")
}

func TestBoardFile(t *testing.T) {
	const clean = "2 ? 4 2\n? . 2 4\n2 4 ? .\n"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00"
	for name, run := range boardDemos {
		t.Run(name, func(t *testing.T) {
			deal := func(text string) string {
				return play(t, run, "", "-auto", "-auto-moves", "1", "-seed", "1", "-level", "1", "-board", file(t, text)).exits(0).text
			}
			want := deal(clean)
			for _, text := range []string{utf16, "\ufeff// mine\r\n2,?,4,2\r\n?,,2,4\r\n\r\n2,4,\"?\",0"} {
				tiletest.Equal(t, "game", want, deal(text))
			}

			play(t, run, "", "-board", "b", "-cols", "4").exits(2).says("-board", "-cols")
			bad := file(t, "// mine\r\n\r\n2 2\r\n2 zz\r\n")
			play(t, run, "", "-board", bad).exits(1).says(bad, "line 4", "zz")
			wide := file(t, strings.Repeat("2 ", 100))
			play(t, run, "", "-board", wide).exits(1).says(wide, "cells a side")
			play(t, run, "", "-board", bad+"-missing").exits(1).says(bad + "-missing")
		})
	}
}

func TestLegend(t *testing.T) {
	for name, run := range boardDemos {
		t.Run(name, func(t *testing.T) {
			deal := func(args ...string) string {
				return play(t, run, "", append(args, "-auto", "-auto-moves", "1", "-seed", "1")...).exits(0).text
			}
			want := deal("-level", level(t, "2 4 2 2 / ? ? 4 4"))
			tiletest.Equal(t, "a level file", want, deal("-level", level(t, "R G R R / = = G G"), "-legend", "R=2, G = 4", "-legend", "==?"))
			tiletest.Equal(t, "over the level's own", want, deal("-level", level(t, "R G R R / ? ? G G", `"legend":{"R":"2","G":"8"}`), "-legend", "G=4"))
			tiletest.Equal(t, "a board file", want, deal("-board", file(t, "RGRR\nooGG\n"), "-legend", "R=2,G=4,o=?"))

			board, short := file(t, "R G\nG R\n"), level(t, "R G / G R")
			play(t, run, "", "-board", board).exits(1).says(board, "legend")
			play(t, run, "", "-level", short, "-legend", "R=2").exits(1).says(short, `"G"`)
			play(t, run, "", "-board", board, "-legend", "R=2,G").exits(2).says(`"G" has no =`)
			play(t, run, "", "-board", board, "-legend", "R=2,R=4").exits(2).says(`"R" is there twice`)
			play(t, run, "", "-legend", "R=2").exits(2).says("needs -board or -level")
		})
	}
}

func TestWarningsGoToStandardError(t *testing.T) {
	for name, layout := range map[string]string{"link": "1 2 2", "match3": "1 2 / 3 4", "merge": "2 4"} {
		var out, errs strings.Builder
		path := level(t, layout)
		code := demos[name](&Console{In: strings.NewReader("level " + path), Out: &out, Err: &errs}, []string{"-level", path})
		warning := name + ": warning: " + path + ": "
		transcript{t, errs.String(), code}.exits(0).says(warning, warning)
		transcript{t, out.String(), code}.omits("arning:")
		play(t, demos[name], "").omits("arning:")
	}
	screen := &Console{In: strings.NewReader(""), Typed: true, Screen: true}
	playOn(t, screen, Link, "-level", level(t, "1 2 2")).says("link: warning: ", clearScreen, "Warning: ")
}

func TestTitle(t *testing.T) {
	for name, run := range demos {
		own := file(t, `{"title":"My\n\u001b[2Jlevel`+strings.Repeat("!", 100)+`"}`)
		play(t, run, "new", "-level", own).says("My [2Jlevel!", "!: "+name+", ", "> new", "My [2Jlevel").omits("\x1b").omits(strings.Repeat("!", 50))
	}
}

func TestAutoOnTheLargestMergeBoardListsNoMoves(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	play(t, Merge, "", "-rows", "64", "-cols", "64", "-auto", "-auto-moves", "2").exits(0).says("in 2 moves")
	runtime.ReadMemStats(&after)
	if megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20; megabytes > 30 { // the list alone would take 130
		t.Errorf("allocated %d MB", megabytes)
	}
}

func TestAuto(t *testing.T) {
	play(t, Match3, "", "-auto").exits(0).says("plays 20 moves", "-auto-moves", "Stopped.", "in 20 moves")
	play(t, Match3, "", "-auto", "-auto-moves", "2").exits(0).says("plays 2 moves", "in 2 moves")
	play(t, Match3, "", "-auto", "-level", file(t, `{"move_limit":25}`)).exits(0).says("Out of moves.", "in 25 moves").omits("no end")
	play(t, Link, "", "-auto", "-seed", "1", "-shift", "down").exits(0).says("You win! Score 480 in 48 moves.")
	play(t, Merge, "", "-auto", "-level", "2").exits(0).says("You win!").omits("record")
}
