package tilekit_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// roundTrip checks a value's JSON, and that it reads back.
func roundTrip[V any](t tiletest.TB, v V, want string) {
	t.Helper()
	data, err := json.Marshal(v)
	tiletest.OK(t, err)
	tiletest.Equal(t, "JSON", want, string(data))
	var read V
	tiletest.OK(t, json.Unmarshal(data, &read))
	tiletest.Equal(t, "read back", v, read)
}

func TestNames(t *testing.T) {
	roundTrip(t, []tilekit.Status{0, 1, 2, 3, 4, 5}, `["playing","won","out-of-time","out-of-moves","stuck","lost"]`)
	roundTrip(t, []tilekit.Click{0, 1, 2, 3, 4}, `["ignored","selected","deselected","played","refused"]`)
	roundTrip(t, []tilekit.Verb{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, `["play","hint","undo","redo","shuffle","hammer","add-time","add-moves","hint-at","use","tick","chain"]`)
	tiletest.Equal(t, "printed", "stuck played Verb(12)", fmt.Sprint(tilekit.Stuck, tilekit.Played, tilekit.Verb(12)))

	_, err := tilekit.Status(6).MarshalText()
	tiletest.Fails(t, err, "Status(6)")
	err = new(tilekit.Click).UnmarshalText([]byte("tap"))
	tiletest.Fails(t, err, `"tap"`, "ignored, selected")
}

func TestLimit(t *testing.T) {
	limits := []tilekit.Limit{0, tilekit.None, 3, tilekit.Unlimited}
	roundTrip(t, limits, `["default","none",3,"unlimited"]`)
	for i, want := range []int{0, 0, 3, math.MaxInt32} {
		tiletest.Equal(t, "Count", want, limits[i].Count())
	}
	for _, c := range []struct {
		limit tilekit.Limit
		n     int
		want  tilekit.Limit
	}{
		{tilekit.None, 1, 1}, {tilekit.None, 0, tilekit.None}, {1, -1, tilekit.None}, {3, -1, 2}, {3, math.MinInt, tilekit.None},
		{tilekit.Unlimited, math.MinInt, tilekit.Unlimited}, {3, math.MaxInt, tilekit.Unlimited}, {3, math.MaxInt32 - 4, math.MaxInt32 - 1},
	} {
		tiletest.Equal(t, "Add", c.want, c.limit.Add(c.n))
	}
	tiletest.Equal(t, "Count", "[none none 2 unlimited]", fmt.Sprint([]tilekit.Limit{tilekit.Count(-3), tilekit.Count(0), tilekit.Count(2), tilekit.Count(math.MaxInt)}))
	roundTrip(t, tilekit.Spent{Time: time.Minute, Hints: 1, Boosters: map[string]int{"b": 1, "a": 2}},
		`{"time":"60s","moves":0,"hints":1,"undos":0,"shuffles":0,"hammers":0,"extra_time":"0s","extra_moves":0,"boosters":{"a":2,"b":1}}`)
	tiletest.OK(t, json.Unmarshal([]byte(`[0, "4", null, "Unlimited"]`), &limits))
	tiletest.Equal(t, "read", "[none 4 3 unlimited]", fmt.Sprint(limits))
	roundTrip(t, tilekit.Allowance{Time: tilekit.Forever, Moves: 2, ExtraTime: 90 * time.Second},
		`{"time":"unlimited","moves":2,"hints":"default","undos":"default","shuffles":"default","hammers":"default","extra_time":"90s","extra_moves":"default"}`)
}

func TestActionText(t *testing.T) {
	roundTrip(t, []tilekit.Action{
		{At: 1500 * time.Millisecond, Move: tiletest.Move(0, 1, 10, 2)},
		{Verb: tilekit.UseHint},
		{Verb: tilekit.Hammer, At: time.Second / 60, Pos: grid.Pos{Row: 3, Col: -4}},
		{Verb: tilekit.AddTime, At: 100 * time.Second, Time: -time.Second},
		{Verb: tilekit.AddMoves, At: 1, Moves: 5},
		{Verb: tilekit.UseHintAt, Move: tiletest.Move(1, 2, 3, 4)},
		{Verb: tilekit.Use, Name: "x-ray_2", Move: tiletest.Move(1, 2, 3, 4)},
		{Verb: tilekit.Tick, At: 12 * time.Second},
		{Verb: tilekit.PlayChain, Chain: grid.NewChain(grid.Pos{}, grid.Pos{Row: 4095, Col: -1})},
		{Verb: tilekit.PlayChain},
	}, `["1.5s play 0,1 10,2","0s hint","0.016666666s hammer 3,-4","100s add-time -1s","0.000000001s add-moves 5",`+
		`"0s hint-at 1,2 3,4","0s use x-ray_2 1,2 3,4","12s tick","0s chain 0,0 4095,-1","0s chain"]`)

	for text, says := range map[string]string{
		"": "duration", "play 0,1 0,2": `"play" is not a duration`, "1s": "verb", "1s fly": `"fly"`, "1s play 0,1": "number",
		"1s hammer 3": "number", "1s undo 2": `"2" is left over`, "1s add-moves 2147483648": "number",
		"1s use Swap 0,0 0,1": `"Swap"`, "1s chain 0,0 1": "number", "1s chain" + strings.Repeat(" 0,0", grid.MaxChain+1): "left over",
	} {
		a := tilekit.Action{Moves: 7}
		tiletest.Refused(t, a.UnmarshalText([]byte(text)), tilekit.ErrAction, says)
		tiletest.Equal(t, "unchanged", tilekit.Action{Moves: 7}, a)
	}
	_, err := tilekit.Action{Verb: 12}.MarshalText()
	tiletest.Refused(t, err, tilekit.ErrAction)
	_, err = tilekit.Action{Verb: tilekit.PlayChain, Chain: grid.NewChain(make([]grid.Pos, grid.MaxChain+1)...)}.MarshalText()
	tiletest.Refused(t, err, tilekit.ErrAction, "at most 4096")
	_, err = tilekit.Action{Verb: tilekit.Use, Name: "a;b"}.MarshalText()
	tiletest.Refused(t, err, tilekit.ErrAction, `"a;b"`)
}

func TestTimesAreExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := tilekit.Action{Verb: tilekit.Undo, At: time.Duration(rapid.Int64().Draw(t, "nanoseconds"))}
		var got tilekit.Action
		tiletest.OK(t, got.UnmarshalText([]byte(want.String())))
		tiletest.Equal(t, "action", want, got)
	})
}

func TestActionsPassThroughGob(t *testing.T) {
	want := []tilekit.Action{{Verb: tilekit.Undo, At: time.Second}, {Verb: tilekit.PlayChain, Chain: grid.NewChain(grid.Pos{}, grid.Pos{Row: 900, Col: -1})}}
	var stream bytes.Buffer
	var got []tilekit.Action
	tiletest.OK(t, gob.NewEncoder(&stream).Encode(want))
	tiletest.OK(t, gob.NewDecoder(&stream).Decode(&got))
	tiletest.Equal(t, "actions", want, got)
}
