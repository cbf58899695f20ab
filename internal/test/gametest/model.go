package gametest

import (
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A screen is all that a game's getters show.
type screen struct {
	Board            string
	Score            int64
	Status           tilekit.Status
	Played           int
	Left             tilekit.Allowance
	Elapsed          time.Duration
	Moves            []grid.Move
	Selection        []grid.Pos  // none or one
	Hint             []grid.Move // none or one
	CanUndo, CanRedo bool
	Actions          []tilekit.Action
}

func look(g Game) screen {
	s := screen{
		Board: g.Board().String(), Score: g.Score(), Status: g.Status(), Played: g.MovesPlayed(),
		Left: g.Left(), Elapsed: g.Elapsed(), Moves: g.AppendMoves(nil),
		CanUndo: g.CanUndo(), CanRedo: g.CanRedo(), Actions: g.Actions(),
	}
	if p, ok := g.Selection(); ok {
		s.Selection = []grid.Pos{p}
	}
	if m, ok := g.Hinted(); ok {
		s.Hint = []grid.Move{m}
	}
	return s
}

// A model is the plain reference for the bookkeeping of a game. It knows no
// game's rules: it takes the outcome of a new move from the game, and predicts
// all the rest.
type model struct {
	screen
	verbs []tilekit.Verb

	now        outcome
	past, next []outcome
	paid       bool
}

// An outcome is what a game's rules decide.
type outcome struct {
	board             string
	score             int64
	played            int
	shuffles, hammers tilekit.Limit
	won, dead         bool
	report            Report // of the action that led here
}

func outcomeOf(g Game, r Report) outcome {
	return outcome{g.Board().String(), g.Score(), g.MovesPlayed(), g.Left().Shuffles, g.Left().Hammers,
		g.Status() == tilekit.Won, g.Status() == tilekit.Stuck, r}
}

func add(l *tilekit.Limit, n int) {
	if *l != tilekit.Unlimited {
		if *l = tilekit.Limit(l.Count() + n); *l == 0 {
			*l = tilekit.None
		}
	}
}

func addTime(left *time.Duration, d time.Duration) {
	if *left != tilekit.Forever {
		*left += d
	}
}

func (m *model) advance(d time.Duration) {
	if d > 0 && m.Status == tilekit.Playing {
		d = min(d, m.Left.Time)
		m.Elapsed += d
		addTime(&m.Left.Time, -d)
		m.derive()
	}
}

// refusal returns the error for a, or nil if only the game's rules can refuse it.
func (m *model) refusal(a tilekit.Action) error {
	own := a.Verb == tilekit.Shuffle || a.Verb == tilekit.Hammer
	if a.Verb > tilekit.AddMoves || own && !slices.Contains(m.verbs, a.Verb) {
		return tilekit.ErrAction
	}
	revives := map[tilekit.Verb][]tilekit.Status{
		tilekit.Undo: {tilekit.Stuck, tilekit.OutOfMoves}, tilekit.AddTime: {tilekit.OutOfTime}, tilekit.AddMoves: {tilekit.OutOfMoves},
	}
	if m.Left.Moves > 0 {
		revives[tilekit.Hammer] = []tilekit.Status{tilekit.Stuck}
	}
	if a.Verb == tilekit.Redo && len(m.next) > 0 {
		revives[tilekit.Redo] = []tilekit.Status{tilekit.Stuck} // with the booster that was undone
	}
	if m.Status != tilekit.Playing && !slices.Contains(revives[a.Verb], m.Status) {
		return tilekit.ErrOver
	}
	spent := map[tilekit.Verb]bool{
		tilekit.UseHint: m.Left.Hints < 0 && !m.paid, tilekit.Undo: m.Left.Undos < 0,
		tilekit.Shuffle: m.Left.Shuffles < 0, tilekit.Hammer: m.Left.Hammers < 0,
		tilekit.AddTime: a.Time > m.Left.ExtraTime, tilekit.AddMoves: a.Moves > m.Left.ExtraMoves.Count(),
	}
	senseless := map[tilekit.Verb]bool{
		tilekit.Undo: len(m.past) == 0, tilekit.Redo: len(m.next) == 0,
		tilekit.AddTime:  a.Time <= 0 || m.Left.Time == tilekit.Forever,
		tilekit.AddMoves: a.Moves <= 0 || m.Left.Moves == tilekit.Unlimited,
	}
	switch {
	case spent[a.Verb]:
		return tilekit.ErrLimit
	case senseless[a.Verb]:
		return tilekit.ErrAction
	}
	return nil
}

// do follows an accepted action, of which got is the outcome if it is a new one.
func (m *model) do(a tilekit.Action, got outcome) {
	a.At = m.Elapsed
	switch a.Verb {
	case tilekit.UseHint:
		if m.paid {
			return
		}
		m.paid = true
		add(&m.Left.Hints, -1)
	case tilekit.AddTime:
		addTime(&m.Left.Time, a.Time)
		addTime(&m.Left.ExtraTime, -a.Time)
	case tilekit.AddMoves:
		add(&m.Left.Moves, a.Moves)
		add(&m.Left.ExtraMoves, -a.Moves)
	case tilekit.Undo:
		add(&m.Left.Undos, -1)
		m.next = append(m.next, m.now)
		m.enter(pop(&m.past))
	case tilekit.Redo:
		m.past = append(m.past, m.now)
		m.enter(pop(&m.next))
	default:
		got.played, got.hammers = m.now.played, m.now.hammers
		switch a.Verb {
		case tilekit.Play:
			got.played++
		case tilekit.Hammer:
			add(&got.hammers, -1)
		case tilekit.Shuffle:
			got.score, got.shuffles = m.now.score, m.now.shuffles
			add(&got.shuffles, -1)
		}
		m.past, m.next = append(m.past, m.now), nil
		m.enter(got)
	}
	m.Actions = append(m.Actions, a)
	m.derive()
}

func pop(stack *[]outcome) (top outcome) {
	last := len(*stack) - 1
	top, *stack = (*stack)[last], slices.Clip((*stack)[:last])
	return top
}

func (m *model) enter(o outcome) {
	add(&m.Left.Moves, m.now.played-o.played)
	m.now, m.paid, m.Selection = o, false, nil
	m.Board, m.Score, m.Played, m.Left.Shuffles, m.Left.Hammers = o.board, o.score, o.played, o.shuffles, o.hammers
}

func (m *model) derive() {
	switch {
	case m.now.won:
		m.Status = tilekit.Won
	case m.Left.Time == 0:
		m.Status, m.Selection = tilekit.OutOfTime, nil
	case m.now.dead:
		m.Status = tilekit.Stuck
	case m.Left.Moves < 0:
		m.Status = tilekit.OutOfMoves
	default:
		m.Status = tilekit.Playing
	}
	m.CanUndo = m.refusal(tilekit.Action{Verb: tilekit.Undo}) == nil
	m.CanRedo = m.refusal(tilekit.Action{Verb: tilekit.Redo}) == nil
}
