package tilekit_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge"
)

func find(t *testing.T, file, pattern string) (found []string) {
	t.Helper()
	text, err := os.ReadFile(file)
	tiletest.OK(t, err)
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1) {
		found = append(found, match[1])
	}
	return found
}

func TestDocumentedFormatsRead(t *testing.T) {
	samples := find(t, "docs/formats.md", "(?s)```json\n(.*?)```")
	tiletest.Equal(t, "samples", 3, len(samples))
	gametest.Start(t, gametest.Match3, samples[0])
	_, err := gametest.Link.Load([]byte(samples[1]))
	tiletest.OK(t, err)
	tiletest.OK(t, new(merge.Progress).UnmarshalJSON([]byte(samples[2])))
}

// The root package cannot import the games, so nothing else would notice a link
// in its index that leads nowhere.
func TestIndexLinksLeadSomewhere(t *testing.T) {
	api := find(t, "api.txt", `(?m)^([\w.]+)`)
	for _, name := range find(t, "doc.go", `\[([a-z]\w*\.[\w.]+)\]`) {
		if !slices.Contains(api, name) {
			t.Errorf("%s is not in api.txt", name)
		}
	}
}
