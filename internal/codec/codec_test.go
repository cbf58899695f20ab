package codec_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

type sample struct {
	Times map[string][]time.Duration `json:"times,omitempty"`
	Cells map[int]bool               `json:"cells,omitempty"`
	Pair  [2]grid.Pos                `json:"pair,omitzero"`
	Long  []uint64                   `json:"long,omitempty"`
	Board *grid.Grid[int]            `json:"board,omitzero"`
	Ratio float64                    `json:"ratio,omitzero"`
	Raw   json.RawMessage            `json:"raw,omitempty"`
}

func TestWhatIsWrittenIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := sample{
			Times: rapid.Make[map[string][]time.Duration]().Draw(t, "times"),
			Cells: rapid.Make[map[int]bool]().Draw(t, "cells"),
			Pair:  rapid.Make[[2]grid.Pos]().Draw(t, "pair"),
			Long:  make([]uint64, rapid.IntRange(0, 600).Draw(t, "length")),
			Ratio: rapid.Float64Range(-1, 1).Draw(t, "ratio"),
			Raw:   []byte(rapid.SampledFrom([]string{``, `"}"`, `{"a":[[],{"b":"\""}]}`}).Draw(t, "raw")),
		}
		if rapid.Bool().Draw(t, "has a board") {
			want.Board = grid.New[int](2, 300)
		}
		data, err := codec.Marshal(want)
		tiletest.OK(t, err)
		var got sample
		tiletest.OK(t, codec.Unmarshal(data, &got))
		clear(data)
		tiletest.Equal(t, "read", want, got, cmp.Comparer(grid.Equal[int]))
	})
}

func TestWhatCouldNotBeReadIsNotWritten(t *testing.T) {
	most := sample{Long: make([]uint64, 1<<14)}
	data, err := codec.Marshal(most)
	tiletest.OK(t, err)
	tiletest.OK(t, codec.Unmarshal(data, new(sample)))

	most.Times = map[string][]time.Duration{"a": nil}
	_, err = codec.Marshal(most)
	tiletest.Fails(t, err, "more than 16384 items")
	err = codec.Unmarshal(append([]byte(`{"times":{"a":[]},`), data[1:]...), new(sample))
	tiletest.Fails(t, err, "more than 16384 items")
}

func TestSame(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want bool
	}{
		{`{"a": 1, "b": [2]}`, `{"b": [2.0], "a": 1e0}`, true},
		{`{"a": null, "b": []}`, `{"b": {}, "c": {"d": []}}`, false},
		{`{"a": null, "b": []}`, `{"b": null, "c": {"d": []}}`, true},
		{`{"a": 1, "title": 1}`, `{"a": 1, "title": 2}`, true},
		{`{"a": {"title": 1}}`, `{"a": {"title": 2}}`, false},
		{`{"a": 0}`, `{}`, false},
		{`[null]`, `[]`, false},
		{`"1"`, `1`, false},
		{`9007199254740993`, `9007199254740992`, false},
		{`1e999`, `2e999`, false},
		{`{`, `{}`, false},
	} {
		tiletest.Equal(t, c.a+" and "+c.b, []bool{c.want, c.want},
			[]bool{codec.Same([]byte(c.a), []byte(c.b), "title"), codec.Same([]byte(c.b), []byte(c.a), "title")})
	}
}

func TestTooLongToEqual(t *testing.T) {
	long := strings.Repeat("1,", 20_000) + "1"
	for i, c := range []struct {
		got, want string
		far       bool
	}{
		{``, `1`, false},
		{`[` + long + `]`, `[1]`, true},
		{`"` + long + `"`, `""`, true},
		{`[` + long + `]`, `[` + long + `]`, false},
		{`"` + strings.Repeat(`\u0041`, 20_000) + `"`, `"` + strings.Repeat("A", 20_000) + `"`, false},
		{`[` + strings.Repeat(" ", 20_000) + `1]`, `[1]`, false},
		{`{"meta" : [` + long + `], "a": 1}`, `{}`, false},
		{`{"a": {"meta": [` + long + `]}}`, `{}`, true},
		{`{"a": "meta", "b": [` + long + `]}`, `{}`, true},
		{`["meta", [` + long + `]]`, `{}`, true},
	} {
		tiletest.Equal(t, fmt.Sprint("case ", i), c.far, codec.TooLongToEqual([]byte(c.got), []byte(c.want), "meta"))
	}
}

// strictCases maps JSON texts to what a strict reader has against them.
var strictCases = map[string]string{
	`1`: "", `"a"`: "", `{"a": "a", "b": {"a": ["a", "a"]}, "c": {"a": 1}}`: "",
	`"\ud83d\ude00 \\ud800 \ufffd"`: "",
	`{"a": 1, "\u0061" : 2}`:        "twice", `[{"a": {"b": 1}, "a": 2}]`: "twice",
	`"\ud800"`: "surrogate", `["\ude00\ud83d"]`: "surrogate", `{"\ud83d\n": 1}`: "surrogate", `"\ud83d\ud83d\ude00"`: "surrogate",
}

func TestCheckStrict(t *testing.T) {
	tiletest.OK(t, codec.CheckStrict(nil))
	for text, says := range strictCases {
		if err := codec.CheckStrict([]byte(text)); says == "" {
			tiletest.OK(t, err)
		} else {
			tiletest.Fails(t, err, says)
		}
	}
}

func TestEscape(t *testing.T) {
	tiletest.Equal(t, "text", `é "a\b" \x1b[2J\n\u009b\u202e\xff`+"\ufffd", codec.Escape("é \"a\\b\" \x1b[2J\n\u009b\u202e\xff\ufffd"))
	cause := errors.New("a\tb")
	tiletest.Refused(t, codec.EscapeError(cause), cause, `a\tb`)
}
