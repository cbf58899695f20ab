package command

import (
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestEveryOutputHasTheStars(t *testing.T) {
	inFolder(t, map[string]string{
		"two.json":  `{"rows": 2, "cols": 4, "stars": [10, 40, 50]}`,
		"none.json": `{"rows": 2, "cols": 4, "stars": [50]}`,
	})
	out, _ := invoke(t.Context(), t, 0, "-game link -level two.json -games 3 -csv rows.csv")
	says(t, out, "Stars in the won games: min 2, mean 2.0, max 2\n")
	says(t, read(t, "rows.csv"), "game,seed,outcome,score,moves,stars\n")
	tiletest.Equal(t, "rows with two stars", 3, strings.Count(read(t, "rows.csv"), ",won,40,4,2\n"))
	tiletest.Equal(t, "JSON", 2, measure(t, "-game link -level two.json -games 3").Stars.Mean)

	out, _ = invoke(t.Context(), t, 0, "-game link -level . -games 3")
	says(t, out, "(2.0 stars)")
	out, _ = invoke(t.Context(), t, 0, "-game link -level none.json -games 3")
	says(t, out, "Stars in the won games: none\n")
}

func TestAStoppedClockGetsAWarningInALevelWithTicks(t *testing.T) {
	inFolder(t, map[string]string{"bomb.json": `{"rows": 2, "cols": 4, "bombs": ["30s"]}`})
	for args, want := range map[string]bool{"-level bomb.json -pace 0": true, "-level bomb.json": false, "-pace 0": false} {
		_, notes := invoke(t.Context(), t, 0, "-game link -games 3 "+args)
		tiletest.Equal(t, args, want, strings.Contains(notes, "-pace 0 stops the clock"))
	}
}
