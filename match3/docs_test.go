package match3_test

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

func TestDocumentedLevels(t *testing.T) {
	text, err := os.ReadFile("../docs/match3-levels.md")
	tiletest.OK(t, err)
	common, err := os.ReadFile("../docs/formats.md")
	tiletest.OK(t, err)
	levels := regexp.MustCompile("(?s)```jsonc?\n(.*?)```|\\| `(\\{.*?)` \\|\n").FindAllStringSubmatch(string(text), -1)
	tiletest.Equal(t, "has the example and the recipes", true, len(levels) > 10)
	for _, found := range levels {
		g, err := newLevel(nil, found[1]+found[2])
		tiletest.OK(t, err)
		tiletest.Equal(t, "warnings of "+found[0], nil, g.Config().Warnings())
	}
	for _, fields := range []reflect.Type{reflect.TypeFor[match3.Config](), reflect.TypeFor[match3.Goals](), reflect.TypeFor[match3.Piece]()} {
		for _, f := range reflect.VisibleFields(fields) {
			key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
			tiletest.Equal(t, "has the key "+key, true, strings.Contains(string(text)+string(common), "`"+key+"`"))
		}
	}
}
