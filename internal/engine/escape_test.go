package engine_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

func wantNoControl(t *testing.T, err error) {
	t.Helper()
	if err != nil && strings.ContainsFunc(err.Error(), unicode.IsControl) {
		t.Errorf("%q holds a control character", err)
	}
}

var jsonString = regexp.MustCompile(`"[^"]*"`)

// withEscapes returns one copy of a JSON text for each of its strings and keys, in
// which that string starts with a terminal's escape sequence.
func withEscapes(text string) (edited []string) {
	for _, at := range jsonString.FindAllStringIndex(text, -1) {
		edited = append(edited, text[:at[0]+1]+`\u001b[2J\u009b`+text[at[0]+1:])
	}
	return edited
}

func TestNoErrorHoldsAControlCharacter(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		levels := append(withEscapes(k.Sample), `{"boosters": {"\u001b[2J": "x"}}`, `{"legend": {"\u001b[2J": 1}}`,
			"{\"rows\": \"\u009b2J\"}", "{\"rules\": {\"specials\": \"\x7f\"}}", "\x1b[2J")
		for _, level := range levels {
			_, err := k.New(level)
			wantNoControl(t, err)
		}
		for _, save := range withEscapes(midGame(t, k)) {
			_, err := k.Load([]byte(save))
			wantNoControl(t, err)
		}
	})
}

func TestErrorsOfTheUsersCodeAreEscapedToo(t *testing.T) {
	cause := errors.New("\x1b[2J")
	kit := match3.Kit{"odd": func(match3.Config, []byte) (match3.Mechanic, error) { return match3.Mechanic{}, cause }}
	cfg, err := match3.ParseConfig([]byte(`{"mechanics": [{"name": "odd"}]}`))
	tiletest.OK(t, err)
	_, err = kit.NewGame(cfg)
	tiletest.Refused(t, err, tilekit.ErrConfig, `\x1b[2J`)
	tiletest.Refused(t, engine.Damaged(cause), tilekit.ErrSave, `\x1b[2J`)
}

func TestNoWarningHoldsAControlCharacter(t *testing.T) {
	var w engine.Warnings
	w.Addf("the name %s", "\x1b[2J")
	tiletest.Equal(t, "warnings", engine.Warnings{`the name \x1b[2J`}, w)
}
