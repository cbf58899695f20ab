package tilekit_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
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
	const sample = "(?s)```json\n(.*?)```"
	for _, level := range find(t, "docs/formats.md", sample) {
		if !strings.HasPrefix(level, "{") { // some keys of one
			level = "{" + level + "}"
		}
		gametest.Start(t, gametest.Match3, level)
	}
	saves := find(t, "docs/saves.md", sample)
	_, err := gametest.Link.Load([]byte(saves[0]))
	tiletest.OK(t, err)
	tiletest.OK(t, new(merge.Progress).UnmarshalJSON([]byte(saves[1])))
}

// The root package cannot import the games, so the compiler does not notice a wrong
// name in its index.
func TestIndexNamesExist(t *testing.T) {
	api := find(t, "internal/tools/api/api.txt", `(?m)^([\w.]+)`)
	for _, name := range find(t, "doc.go", `\b((?:grid|rng|match3|link|merge|slide|puzzle|puzzletest|anim|bot|playtest|command)(?:\.[A-Z]\w*)+)`) {
		if !slices.Contains(api, name) {
			t.Errorf("%s is not in api.txt", name)
		}
	}
}

// Every line of the README's code is taken from a checked example.
func TestReadme(t *testing.T) {
	examples := find(t, "example_readme_test.go", `(?s)(.+)`)[0] + find(t, "puzzle/example_test.go", `(?s)(.+)`)[0]
	for _, block := range find(t, "README.md", "(?s)```go\n(.*?)```") {
		if _, body, isProgram := strings.Cut(block, "func main() {"); isProgram {
			block = body
		}
		for line := range strings.Lines(block) {
			if !strings.Contains(examples, strings.TrimSpace(line)) {
				t.Errorf("no example has %q", line)
			}
		}
	}
	const packages = `(?m)^sudo apt-get install (.*)` // CI installs the list in screen.md
	tiletest.Equal(t, "system packages", find(t, "docs/screen.md", packages), find(t, "README.md", packages))
	cfg, err := match3.ParseConfig([]byte(find(t, "README.md", "(?s)```json\n(.*?)```")[0]))
	tiletest.OK(t, err)
	_, err = match3.NewGame(cfg)
	tiletest.OK(t, err)
	tiletest.Equal(t, "warnings", nil, cfg.Warnings())
}
