package levels_test

import (
	"testing"

	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/merge/slide"
)

func TestBuiltInLevelsHaveNoWarnings(t *testing.T) {
	check := func(name string, seed uint64, warnings []string) {
		if len(warnings) > 0 {
			t.Errorf("%s with seed %d: %q", name, seed, warnings)
		}
	}
	for seed := range uint64(3) {
		for _, l := range levels.Match3() {
			l.Config.Seed = seed
			check(l.Name, seed, l.Config.Warnings())
		}
		for _, l := range levels.Slide() {
			l.Config.Seed = seed
			check(l.Name, seed, slide.Warnings(l.Config))
		}
		for _, l := range levels.Link() {
			l.Config.Seed = seed
			check(l.Name, seed, l.Config.Warnings())
		}
	}
}
