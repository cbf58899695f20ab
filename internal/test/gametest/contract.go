package gametest

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// Contract plays random histories, with every verb and with bad arguments. It
// compares the game with a plain model, and with a twin that is often replaced by a
// loaded save or a clone.
func Contract(t *testing.T, k Kind) {
	rapid.Check(t, func(t *rapid.T) {
		m := machine{kind: k, level: k.drawLevel(t)}
		m.game, m.twin, m.scratch = Start(t, k, m.level), Start(t, k, m.level), Start(t, k, k.Sample)
		var config struct {
			Boosters    map[string]tilekit.Limit
			Stars       []int64
			TimePerMove string `json:"time_per_move"`
		}
		tiletest.OK(t, json.Unmarshal([]byte(m.level), &config))
		m.model = model{
			snapshot: m.snapshotOf(m.game), now: m.outcomeOf(t, m.game, ""), verbs: k.verbs, unordered: k.Name == "link",
			boosters: slices.Collect(maps.Keys(config.Boosters)), stars: config.Stars,
			timePerMove: Duration(t, config.TimePerMove), earnsTime: k.EarnsTime,
		}
		steps := map[string]func(*rapid.T){
			"act": m.act, "act again": m.act, "and again": m.act, "and once more": m.act,
			"wait": m.wait, "copy": m.copy, "simulate": m.simulate, "": m.check,
		}
		if k.selects {
			steps["click"] = m.click
		}
		t.Repeat(steps)
		m.replay(t)
	})
}

// Start returns a new game of a valid level.
func Start(t tiletest.TB, k Kind, level string) Game {
	t.Helper()
	g, err := k.New(level)
	tiletest.OK(t, err)
	return g
}

// Save returns a game's save.
func Save(t tiletest.TB, g Game) []byte {
	t.Helper()
	data, err := g.MarshalJSON()
	tiletest.OK(t, err)
	return data
}

type machine struct {
	kind       Kind
	level      string
	game, twin Game
	scratch    Game // to fork into
	model      model
}

func (m *machine) drawCell(t *rapid.T) grid.Pos {
	b := m.game.Board()
	return b.Pos(rapid.IntRange(0, len(b.Cells())).Draw(t, "cell")) // the last is outside
}

// drawMove mostly returns a move that g lists.
func (m *machine) drawMove(t *rapid.T, g Game) grid.Move {
	moves := g.AppendMoves(nil)
	if len(moves) == 0 || rapid.IntRange(0, 3).Draw(t, "wild") == 3 {
		return grid.Move{From: m.drawCell(t), To: m.drawCell(t)}
	}
	move := Pick(t, moves...)
	if m.kind.selects && rapid.Bool().Draw(t, "reversed") {
		move.From, move.To = move.To, move.From
	}
	return move
}

func (m *machine) drawAction(t *rapid.T, g Game) tilekit.Action {
	a := tilekit.Action{Verb: tilekit.Play}
	if rapid.IntRange(0, 2).Draw(t, "not a move") > 0 {
		a.Verb = Pick(t, tilekit.Undo, tilekit.Redo, tilekit.Use, tilekit.UseHint, tilekit.UseHintAt,
			tilekit.Shuffle, tilekit.Hammer, tilekit.AddTime, tilekit.AddMoves, tilekit.Tick, tilekit.PlayChain, 99)
	}
	switch a.Verb {
	case tilekit.Play, tilekit.UseHintAt:
		a.Move = m.drawMove(t, g)
	case tilekit.Use:
		a.Name, a.Move = Pick(t, append(slices.Clip(m.kind.Boosters), "unknown")...), m.drawMove(t, g)
		if rapid.Bool().Draw(t, "on neighbours") {
			a.Move.To = a.Move.From.Step(grid.Right)
		}
		if slices.Contains(m.kind.TapBoosters, a.Name) && rapid.Bool().Draw(t, "a tap") {
			a.Move.To = a.Move.From
		}
	case tilekit.PlayChain:
		if a.Chain = g.Chain(m.drawMove(t, g)); a.Chain.Len() == 0 {
			a.Chain = grid.NewChain(m.drawCell(t), m.drawCell(t))
		}
	case tilekit.Hammer:
		a.Pos = m.drawCell(t)
	case tilekit.AddTime:
		a.Time = Pick[time.Duration](t, 5, 15, 16, 0, -1) * time.Second
	case tilekit.AddMoves:
		a.Moves = Pick(t, 1, 2, 3, 0, -1)
	}
	return a
}

func (m *machine) valid(g Game, move grid.Move) bool {
	if m.kind.Listed != nil {
		move = m.kind.Listed(g, move)
	}
	moves := g.AppendMoves(nil)
	return slices.Contains(moves, move) || m.kind.selects && slices.Contains(moves, grid.Move{From: move.To, To: move.From})
}

func (m *machine) act(t *rapid.T) {
	a, before, model := m.drawAction(t, m.game), Save(t, m.game), m.model
	do, want, ticked := Game.Call, error(nil), m.game
	if rapid.Bool().Draw(t, "through Apply") {
		wait := Pick(t, 0, time.Second, 30*time.Second, -1)
		do, a.At = Game.Apply, model.Elapsed+wait
		if a.Verb == tilekit.Tick && model.NextTick > 0 && rapid.Bool().Draw(t, "at the next tick") {
			a.At, wait = model.NextTick, model.NextTick-model.Elapsed
		}
		if ticked = m.advance(t, &model, wait); wait < 0 {
			want = tilekit.ErrAction
		}
	}
	hasTicked := len(model.Actions) > len(m.model.Actions)
	isTick := a.Verb == tilekit.Tick && hasTicked && model.Actions[len(model.Actions)-1].At == a.At
	if model.Moves = ticked.AppendMoves(nil); want == nil && !isTick {
		want = model.refusal(a)
	}
	valid := m.valid(ticked, a.Move)

	checked := m.game.CheckMove(a.Move)
	tiletest.Equal(t, "the save after CheckMove", string(before), string(Save(t, m.game)))
	_, played := m.game.Clone().Call(tilekit.Action{Verb: tilekit.Play, Move: a.Move})
	tiletest.Equal(t, "CheckMove's error", fmt.Sprint(played), fmt.Sprint(checked))

	revision := m.game.Revision()
	report, err := do(m.game, a)
	keepsBoard := slices.Contains([]tilekit.Verb{tilekit.UseHint, tilekit.UseHintAt, tilekit.AddTime, tilekit.AddMoves}, a.Verb)
	tiletest.Equal(t, "the revision grew", err == nil && (hasTicked || !keepsBoard), m.game.Revision() > revision)
	twinReport, twinErr := do(m.twin, a)
	tiletest.Equal(t, "the twin's result", report, twinReport)
	tiletest.Equal(t, "the twin's success", err == nil, twinErr == nil)
	switch {
	case want != nil:
		tiletest.Refused(t, err, want)
	case a.Verb == tilekit.Play || a.Verb == tilekit.UseHintAt:
		tiletest.Equal(t, "the move's success", valid, err == nil)
	case a.Verb != tilekit.Hammer && a.Verb != tilekit.Shuffle && a.Verb != tilekit.Use && a.Verb != tilekit.PlayChain: // which the rules may refuse
		tiletest.OK(t, err)
	}
	if err != nil {
		tiletest.Equal(t, "the save after an error", string(before), string(Save(t, m.game)))
		return
	}
	if isTick {
		tiletest.Equal(t, "the report of the tick", model.now.report, report)
	} else {
		model.do(a, m.outcomeOf(t, m.game, report))
	}
	// In link, and in match3 with power-ups, the rules choose the hint among the moves.
	if hint, _ := m.game.Hinted(); a.Verb == tilekit.UseHint && model.Spent.Hints > m.model.Spent.Hints &&
		(m.kind.Name == "link" || strings.Contains(m.level, `"power_ups"`)) && slices.Contains(model.Moves, hint) {
		model.hint = []grid.Move{hint}
	}
	if m.model = model; a.Verb == tilekit.Redo {
		tiletest.Equal(t, "the result of Redo", model.now.report, report)
	}
}

func (m *machine) click(t *rapid.T) {
	if rapid.IntRange(0, 7).Draw(t, "deselect") == 7 {
		m.game.Deselect()
		m.twin.Deselect()
		m.model.Selection = nil
		return
	}
	p, b, selection := m.drawCell(t), m.game.Board(), m.model.Selection
	if moves := m.game.AppendMoves(nil); len(moves) > 0 && rapid.Bool().Draw(t, "the hint") {
		p = []grid.Pos{moves[0].From, moves[0].To}[len(selection)]
	}
	want := tilekit.Refused
	switch {
	case m.model.Status != tilekit.Playing || !b.Contains(p) || m.game.Fixed(p):
		want = tilekit.Ignored
	case len(selection) == 0:
		want, m.model.Selection = tilekit.Selected, []grid.Pos{p}
	case m.valid(m.game, grid.Move{From: selection[0], To: p}):
		want = tilekit.Played
	case selection[0] == p:
		want, m.model.Selection = tilekit.Deselected, nil
	case m.kind.Name == "merge":
		m.model.Selection = nil
	default:
		m.model.Selection = []grid.Pos{p}
	}
	_, _, _ = m.twin.Select(p)
	click, report, err := m.game.Select(p)
	tiletest.Equal(t, "click", want, click)
	switch {
	case m.model.Status != tilekit.Playing:
		tiletest.Refused(t, err, tilekit.ErrOver)
	case !b.Contains(p):
		tiletest.Refused(t, err, grid.ErrOutside)
	default:
		tiletest.OK(t, err)
	}
	if click == tilekit.Played {
		m.model.do(tilekit.Action{Move: grid.Move{From: selection[0], To: p}}, m.outcomeOf(t, m.game, report))
	}
}

func (m *machine) wait(t *rapid.T) {
	d := Pick(t, time.Second/60, 7*time.Second, -time.Second, time.Hour)
	if m.kind.TickTime != nil {
		d = min(d, 40*time.Second)
	}
	m.advance(t, &m.model, d)
	m.game.Advance(d)
	for _, part := range []time.Duration{d / 7, d / 3, d - d/7 - d/3} { // many short waits equal a long one
		m.twin.Advance(part)
	}
}

// advance moves the clock of a model of the game by d. It takes the outcomes of the ticks from
// a clone of the game, and returns that clone.
func (m *machine) advance(t *rapid.T, model *model, d time.Duration) Game {
	clone := m.game.Clone()
	model.advance(d, func(at time.Duration) (outcome, []grid.Pos) {
		before := clone.Board()
		report, err := clone.Apply(tilekit.Action{Verb: tilekit.Tick, At: at})
		tiletest.OK(t, err)
		selection := slices.DeleteFunc(slices.Clone(model.Selection), func(p grid.Pos) bool {
			_, kept := clone.Selection() // another tile of the same kind may have taken the cell
			moved := strings.Contains(string(report), `"to":`+text(p))
			return clone.Status() != tilekit.Playing || clone.Board().At(p) != before.At(p) || moved && !kept
		})
		return m.outcomeOf(t, clone, report), selection
	})
	return clone
}

func (m *machine) check(t *rapid.T) {
	got, want := m.snapshotOf(m.game), m.model.snapshot
	if want.NextTick == 0 { // otherwise the game may be waiting for the tick
		tiletest.Equal(t, "has moves", want.Status == tilekit.Playing, len(got.Moves) > 0)
	}
	want.Moves, want.Hint = got.Moves, nil
	if len(got.Moves) > 0 {
		want.Hint = m.model.hint
	}
	tiletest.Equal(t, "snapshot", want, got)
	tiletest.Equal(t, "the twin's save", string(Save(t, m.game)), string(Save(t, m.twin)))
}

// replay checks that Verify, and Apply over Actions, arrive at the same game.
func (m *machine) replay(t *rapid.T) {
	save := Save(t, m.game)
	verified, err := m.kind.Verify(context.Background(), m.level, save)
	tiletest.OK(t, err)
	tiletest.Equal(t, "verified", string(save), string(Save(t, verified)))

	rebuilt := Start(t, m.kind, m.game.Config())
	for _, a := range m.game.Actions() {
		_, err := rebuilt.Apply(a)
		tiletest.OK(t, err)
	}
	rebuilt.Advance(m.game.Elapsed() - rebuilt.Elapsed())
	if p, ok := m.game.Selection(); ok {
		_, _, _ = rebuilt.Select(p)
	}
	tiletest.Equal(t, "rebuilt", string(save), string(Save(t, rebuilt)))
}
