package puzzle

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/rng"
)

// A level adapts a Config and its Rules to [engine.Level].
type level[L Rules[S, R], S, R any] struct {
	Config[L]
	rules   L    // the Rules that are played: those of the Config, after Prepared
	loading bool // no deal will follow, so Resolve has to call Start to check the rules

	// The Rules as each optional interface, or nil if they do not implement it.
	checker  Checker[S]
	booster  Booster[S, R]
	finder   MoveFinder[S]
	redrawer Redrawer[S]
	winner   LateWinner[S]
	lister   GoalLister[S]
	counter  GoalCounter[S]
	ticker   Ticker[S, R]
	chainer  Chainer[S, R]
}

// A state is a position of the rules, with buffers that save allocations.
type state[S any] struct {
	value S
	turn  Turn
	moves []grid.Move
}

// isValueType reports whether L is neither a pointer nor an interface, so that the
// zero L can be asked for its Format.
func isValueType[L any]() bool {
	kind := reflect.TypeFor[L]().Kind()
	return kind != reflect.Pointer && kind != reflect.Interface
}

func (l *level[L, S, R]) Settings() engine.Settings {
	s := engine.Settings{
		NegativeScores: true, TimedMoves: true, Ticks: l.ticker != nil, Chains: l.chainer != nil,
		Seed: l.Seed, Schema: &l.Schema, Title: &l.Title, Meta: &l.Meta,
		TimeLimit: &l.TimeLimit, MoveLimit: &l.MoveLimit, Hints: &l.Hints, Undos: &l.Undos,
		ExtraTime: &l.ExtraTime, ExtraMoves: &l.ExtraMoves, Boosters: l.Boosters, TimePerMove: l.TimePerMove, Stars: l.Stars,
	}
	if isValueType[L]() {
		s.Format = (*new(L)).Format()
	}
	return s
}

func (l *level[L, S, R]) Resolve() error {
	if !isValueType[L]() {
		return engine.Invalid("the rules are a %v, but must be a value and no pointer", reflect.TypeFor[L]())
	}
	if format := l.Settings().Format; format == "" || format != l.Rules.Format() {
		return engine.Invalid("the rules' Format must be a constant that is not empty")
	}
	// Take the address, so that methods with a pointer receiver are found too.
	l.rules = l.Rules
	if p, ok := any(&l.Rules).(Preparer[L]); ok {
		l.rules = p.Prepared()
	}
	rules := any(&l.rules)
	l.checker, _ = rules.(Checker[S])
	l.booster, _ = rules.(Booster[S, R])
	l.finder, _ = rules.(MoveFinder[S])
	l.redrawer, _ = rules.(Redrawer[S])
	l.winner, _ = rules.(LateWinner[S])
	l.lister, _ = rules.(GoalLister[S])
	l.counter, _ = rules.(GoalCounter[S])
	l.ticker, _ = rules.(Ticker[S, R])
	l.chainer, _ = rules.(Chainer[S, R])
	if err := cmp.Or(l.checkBoosters(), engine.InRange("the rules' SaveVersion", l.rulesVersion(), firstVersion, engine.LastVersion)); err != nil {
		return err
	}
	if l.loading { // so the rules have just been read from JSON
		return l.Start(&engine.Position[state[S]]{Rand: *rng.New(l.Seed)}, engine.Turn{})
	}
	if _, err := copyThroughJSON(l.Rules); err != nil {
		return engine.Invalid("the rules cannot be saved: %w", err)
	}
	return nil
}

func (l *level[L, S, R]) checkBoosters() error {
	var offered []string
	if l.booster != nil {
		offered = l.booster.Boosters()
	}
	for _, name := range slices.Sorted(maps.Keys(l.Boosters)) {
		if !slices.Contains(offered, name) {
			return engine.Invalid("boosters: the rules have no %.70q, but only %q", name, offered)
		}
	}
	return nil
}

// The first save versions that have puzzles, and ticks.
const firstVersion, tickVersion = 2, 4

func (l *level[L, S, R]) Version() int {
	if l.ticker != nil {
		return max(l.rulesVersion(), tickVersion)
	}
	return l.rulesVersion()
}

// rulesVersion returns the save version that the rules ask for.
func (l *level[L, S, R]) rulesVersion() int {
	switch v := any(&l.Rules).(type) {
	case ConfigVersioner[L]:
		return v.ConfigVersion(l.Config)
	case Versioner:
		return v.SaveVersion()
	}
	return firstVersion
}

func (l *level[L, S, R]) Start(p *engine.Position[state[S]], _ engine.Turn) error {
	s, err := l.rules.Start(&p.Rand)
	switch {
	case errors.Is(err, tilekit.ErrConfig):
		return err
	case err != nil:
		return engine.Invalid("%w", err)
	}
	l.rules.Copy(&p.State.value, &s) // s may share memory with the rules, which Simulate must not overwrite
	return nil
}

func (l *level[L, S, R]) Act(p *engine.Position[state[S]], a *tilekit.Action, turn engine.Turn, report *R) (err error) {
	if !fitsInt32(a.Move.From) || !fitsInt32(a.Move.To) {
		return fmt.Errorf("%w: %v has a number of over 32 bits", grid.ErrOutside, a.Move)
	}
	s, t := &p.State.value, &p.State.turn
	*t = Turn{}
	t.Rand, t.Elapsed, t.Quiet, t.Score = &p.Rand, turn.Elapsed, turn.Quiet, p.Score
	switch a.Verb {
	case tilekit.Use:
		err = l.booster.Use(s, a.Name, a.Move, t, report)
	case tilekit.PlayChain:
		err = l.playChain(s, a.Chain, t, report)
	case tilekit.Tick:
		l.ticker.Tick(s, t, report)
	default:
		err = l.rules.Play(s, a.Move, t, report)
	}
	if err == nil && t.Status != tilekit.Playing && t.Status != tilekit.Won && t.Status != tilekit.Lost {
		return engine.Invalid("the rules made the status %v, but can only make it won or lost", t.Status)
	}
	p.Score, p.Status = t.Score, t.Status
	p.EarnTime(t.earned)
	return err
}

func fitsInt32(p grid.Pos) bool { return p.Row == int(int32(p.Row)) && p.Col == int(int32(p.Col)) }

func (*level[L, S, R]) Win(*engine.Position[state[S]], engine.Turn, *R) {}

func (l *level[L, S, R]) Progress(p *engine.Position[state[S]]) engine.Progress {
	if l.winner != nil && p.Status != tilekit.Lost && l.winner.WinsAtEnd(&p.State.value) {
		return engine.GoalMet
	}
	return engine.Open
}

func (l *level[L, S, R]) AppendGoals(dst []tilekit.Goal, p *engine.Position[state[S]]) []tilekit.Goal {
	if l.lister != nil {
		return l.lister.AppendGoals(dst, &p.State.value)
	}
	if l.counter != nil {
		for _, left := range l.counter.GoalsLeft(&p.State.value) {
			dst = append(dst, tilekit.Goal{Kind: "goal", Left: left})
		}
	}
	return dst
}

func (l *level[L, S, R]) NextTick(p *engine.Position[state[S]]) (time.Duration, bool) {
	return l.ticker.NextTick(&p.State.value)
}

func (*level[L, S, R]) WaitsForTick(*engine.Position[state[S]]) bool { return true }

func (*level[L, S, R]) SameTile(_, _ *engine.Position[state[S]], _ grid.Pos) bool { return false }

func (l *level[L, S, R]) HasMove(p *engine.Position[state[S]]) bool {
	if l.finder != nil {
		return l.finder.HasValidMove(&p.State.value)
	}
	p.State.moves = l.AppendMoves(p.State.moves[:0], p)
	return len(p.State.moves) > 0
}

func (l *level[L, S, R]) Hint(p *engine.Position[state[S]], _ bool) (grid.Move, bool) {
	if moves := l.AppendMoves(nil, p); len(moves) > 0 {
		return moves[0], true
	}
	return grid.Move{}, false
}

func (l *level[L, S, R]) AppendMoves(dst []grid.Move, p *engine.Position[state[S]]) []grid.Move {
	return l.rules.AppendMoves(dst, &p.State.value)
}

func (*level[L, S, R]) Selectable(*engine.Position[state[S]], grid.Pos) (bool, error) {
	return false, nil
}

func (l *level[L, S, R]) Copy(dst, src *state[S]) { l.rules.Copy(&dst.value, &src.value) }

func (l *level[L, S, R]) Forked(p *engine.Position[state[S]], _ bool) bool {
	if l.redrawer != nil {
		l.redrawer.Redraw(&p.State.value, &p.Rand)
	}
	return l.redrawer != nil
}

func (*level[L, S, R]) Save(s *state[S]) (engine.Saved, error) {
	data, err := json.Marshal(&s.value)
	return engine.Saved{State: data}, err
}

func (l *level[L, S, R]) Load(p *engine.Position[state[S]], saved engine.Saved) error {
	if saved.Board != nil || saved.Extra != nil {
		return errors.New(`it has a "board" or an "extra", where a puzzle has a "state"`)
	}
	if saved.State != nil { // nil stands for a state of null
		if err := codec.UnmarshalForeign(saved.State, &p.State.value); err != nil {
			return fmt.Errorf("state: %w", err)
		}
	}
	if l.checker == nil {
		return nil
	}
	return l.checker.Check(&p.State.value)
}
