package gametest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// copy replaces the twin. It then plays on copies of the game, which must not change
// the game.
func (m *machine) copy(t *rapid.T) {
	var err error
	save := Save(t, m.game)
	if m.twin = m.game.Clone(); rapid.Bool().Draw(t, "through a save") {
		m.twin, err = m.kind.Load(save)
		tiletest.OK(t, err)
	}
	fork, redacted, want := m.game.Fork(1), m.game.Redacted(), m.snapshotOf(m.game)
	want.Actions, want.CanUndo, want.CanRedo = nil, false, false
	tiletest.Equal(t, "fork", want, m.snapshotOf(fork))
	tiletest.Equal(t, "redacted", want, m.snapshotOf(redacted))
	tiletest.Equal(t, "redacted has a seed", false, strings.Contains(string(Save(t, redacted)), `"seed"`))
	tiletest.Equal(t, "redacted's generator", Position(t, m.game.Fork(0))["rand"], Position(t, redacted)["rand"])

	// The scratch game has been a clone with a history, or a fork of another position.
	m.game.ForkInto(m.scratch, 1)
	tiletest.Equal(t, "ForkInto", string(Save(t, fork)), string(Save(t, m.scratch)))
	m.scratch.ForkInto(m.scratch, 1)
	tiletest.Equal(t, "ForkInto itself", string(Save(t, fork)), string(Save(t, m.scratch)))

	clone := m.game.Clone()
	for _, g := range []Game{clone, fork, redacted, m.scratch} {
		for range 4 {
			if a := m.drawAction(t, g); a.Verb == tilekit.Play && rapid.Bool().Draw(t, "simulated") {
				_, _ = g.Simulate(a.Move)
			} else {
				_, _ = g.Call(a)
			}
		}
		_, err = m.kind.Load(Save(t, g))
		tiletest.OK(t, err)
	}
	tiletest.Equal(t, "the game after its copies were played", string(save), string(Save(t, m.game)))
	if rapid.Bool().Draw(t, "new scratch") {
		m.scratch = m.game.Clone()
	}
}

// simulate compares Simulate with Play, for a few moves in a row.
func (m *machine) simulate(t *rapid.T) {
	save, played, simulated := Save(t, m.game), m.game.Clone(), m.game.Clone()
	for range 3 {
		move, before, earlierClone := m.drawMove(t, played), Save(t, simulated), simulated.Clone()
		report, err := played.Call(tilekit.Action{Move: move})
		quietReport, simulateErr := simulated.Simulate(move)
		tiletest.Equal(t, "error", fmt.Sprint(err), fmt.Sprint(simulateErr))
		tiletest.Equal(t, "a clone made before", string(before), string(Save(t, earlierClone)))
		if err != nil {
			tiletest.Equal(t, "the save after an error", string(before), string(Save(t, simulated)))
			continue
		}
		tiletest.Equal(t, "report without lists", withoutLists(t, report), fields(t, []byte(quietReport)))
		tiletest.Equal(t, "position", Position(t, played), Position(t, simulated))
		want := m.snapshotOf(played)
		want.Actions, want.CanUndo, want.CanRedo = nil, false, false
		tiletest.Equal(t, "snapshot", want, m.snapshotOf(simulated))
		_, err = m.kind.Verify(context.Background(), m.level, Save(t, simulated))
		tiletest.Refused(t, err, tilekit.ErrSave, "simulated")
	}
	tiletest.Equal(t, "the game after its clone was simulated", string(save), string(Save(t, m.game)))
}

// fields returns the values of a JSON object, as text.
func fields(t tiletest.TB, object []byte) map[string]string {
	var raw map[string]json.RawMessage
	tiletest.OK(t, json.Unmarshal(object, &raw))
	all := map[string]string{}
	for key, value := range raw {
		all[key] = string(value)
	}
	return all
}

func withoutLists(t tiletest.TB, r Report) map[string]string {
	all := fields(t, []byte(r))
	maps.DeleteFunc(all, func(_, value string) bool { return strings.HasPrefix(value, "[{") })
	return all
}

// Position returns all that a save has of the present position.
func Position(t tiletest.TB, g Game) map[string]string {
	return fields(t, []byte(fields(t, Save(t, g))["position"]))
}

// Duration reads a duration from a value of a save or a level. A missing value is 0.
func Duration(t tiletest.TB, value string) time.Duration {
	d, err := codec.ParseDuration(cmp.Or(strings.Trim(value, `"`), "0"))
	tiletest.OK(t, err)
	return d
}
