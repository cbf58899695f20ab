package command

import (
	"encoding/json"
	"os"
	"runtime"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/playtest"
)

func TestPrintable(t *testing.T) {
	tiletest.Equal(t, "text", `Größe "1" \ 关卡 \x1b[2J\n\t\x7f\u009b\u202e\u2028\xff`+"\ufffd",
		printable("Größe \"1\" \\ 关卡 \x1b[2J\n\t\x7f\u009b\u202e\u2028\xff\ufffd"))
}

func TestNoControlCharacterIsPrinted(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a file name cannot have control characters")
	}
	const evil = "a\x1b[2J\r\nforged\u009b\x7f\u202e"
	quoted, _ := json.Marshal(evil)
	inFolder(t, nil)
	for name, text := range map[string]string{
		"good/" + evil + ".json":  `{"layout": ["1 2 2"], "seed": 1}`,
		"two/" + evil + ".json":   `{"layout": ["1 1 2 2"]}`,
		"bad/" + evil + "1.json":  `{"boosters": {` + string(quoted) + `: "x"}}`,
		"bad/" + evil + "2.json":  `{"mechanics": [{"name": "echo", "params": {"Text": ` + string(quoted) + `}}]}`,
		"bad/" + evil + "3.json":  `{` + string(quoted) + `: 1}`,
		evil + "/" + "score.json": `{"rows": 5, "cols": 5, "goals": {"score": 600}, "move_limit": 5}`,
	} {
		dir, _, _ := strings.Cut(name, "/")
		tiletest.OK(t, os.MkdirAll(dir, 0o700))
		tiletest.OK(t, os.WriteFile(name, []byte(text), 0o600))
	}
	for _, args := range []string{
		"-game link -level good", "-game link -level good -bot all", "-game link -level good/EVIL.json", "-game link -level good -json",
		"-game link -level two/EVIL.json -tune 100 -out EVIL.json", "-game match3 -level bad", "-game match3 -level EVIL",
		"-game match3 -level EVIL/score.json -campaign 2 -curve 90,60 -out EVIL/new", "-game link -level EVIL.txt", "-EVIL", "-game link -csv EVIL/no/such.csv",
	} {
		list := strings.Fields("-games 20 " + args)
		for i := range list {
			list[i] = strings.ReplaceAll(list[i], "EVIL", evil)
		}
		var out strings.Builder
		Playtest{Kit: testPlaytest.Kit, Levels: testPlaytest.Levels}.Run(list, &out, &out)
		text := out.String()
		says(t, text, "forged")
		if strings.Contains(text, "\nforged") || !utf8.ValidString(text) ||
			strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
			t.Errorf("%s printed %q", args, text)
		}
		if strings.HasSuffix(args, "-level bad") {
			tiletest.Equal(t, "lines, one for each bad file", 3, strings.Count(text, "\n"))
		}
	}
	out, _ := invoke(t.Context(), t, 0, "-game link -level good -games 1 -json")
	tiletest.Equal(t, "the name in the JSON", "good/"+evil+".json", decode[[]report](t, out)[0].Level)
}

func TestTheStatusLineHasNoControlCharacter(t *testing.T) {
	var out strings.Builder
	p := &progress{w: &out, live: true, label: "a\x1b[2J"}
	tiletest.OK(t, p.count(playtest.Outcome{}))
	tiletest.Equal(t, "line", "\r"+`1 games, a\x1b[2J`, out.String())
}
