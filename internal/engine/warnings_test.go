package engine_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
)

func TestList(t *testing.T) {
	for n, want := range []string{"", "1", "1 and 2", "1, 2 and 3", "1, 2, 3 and 4", "1, 2, 3, 4 and 1 more"} {
		tiletest.Equal(t, "list", want, engine.List([]int{1, 2, 3, 4, 5}[:n]))
	}
}

func TestWarningOfAMetaThatStrictJSONRefuses(t *testing.T) {
	for meta, want := range map[string]bool{`{"a": 1, "a": 2}`: true, `"\ud800"`: true, `{"a": "\ud83d\ude00"}`: false} {
		cfg := merge.Config{Meta: []byte(meta)}
		tiletest.Equal(t, meta, want, strings.Contains(strings.Join(cfg.Warnings(), ""), "encoding/json/v2"))
		g, err := merge.NewGame(cfg)
		tiletest.OK(t, err)
		save, err := json.Marshal(g)
		tiletest.OK(t, err)
		tiletest.OK(t, g.UnmarshalJSON(save))
	}
}

// FuzzWarnings asks each game twice about whatever it reads as a level.
func FuzzWarnings(f *testing.F) {
	for _, level := range []string{
		`{"layout": [[1,"?",null],["A",1,"?"]], "legend": {"A": "2"}, "move_limit": 1}`,
		`{"layout": ["#??", "?#?"], "kinds": 2, "rules": {"groups": [[1, 9]]}}`,
		`{"layout": ["? a ? ?", "? ? ? c1", "# ? ? _"], "locks": ["1...", "....", "...."], "jelly": ["....", "...2", "...."], "flyers": true,
		  "pieces": [{"name": "a", "falls": true, "exits": true, "hit_by": ["blast"]}], "goals": {"counts": [{"name": "a", "count": 2}]},
		  "portals": [{"from": {"row": 2, "col": 1}, "to": {"row": 0, "col": 2}}], "move_limit": 9, "extra_moves": "unlimited",
		  "mechanics": [{"name": "drop", "params": {"piece": "a", "every": 2}},
		    {"name": "conveyor", "params": {"cells": [{"row": 0, "col": 0}, {"row": 1, "col": 3}]}}]}`,
	} {
		f.Add([]byte(level))
	}
	f.Fuzz(func(t *testing.T, level []byte) {
		warnTwice(t, match3.ParseConfig, level)
		warnTwice(t, link.ParseConfig, level)
		warnTwice(t, merge.ParseConfig, level)
	})
}

func warnTwice[C interface{ Warnings() []string }](t *testing.T, parse func([]byte) (C, error), level []byte) {
	if cfg, err := parse(level); err == nil {
		tiletest.Equal(t, "warnings", cfg.Warnings(), cfg.Warnings())
	}
}
