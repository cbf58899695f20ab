package codec_test

import (
	"encoding/json"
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
	tiletest.Refused(t, err, err, "more than 16384 items")
	err = codec.Unmarshal(append([]byte(`{"times":{"a":[]},`), data[1:]...), new(sample))
	tiletest.Refused(t, err, err, "more than 16384 items")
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
