package gametest

import (
	"maps"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// A snapshot is everything that a game's getters return.
type snapshot struct {
	Board            string
	Score            int64
	Stars            int
	Goals            []tilekit.Goal
	NextTick         time.Duration // 0 if there is none
	Status           tilekit.Status
	Played           int
	Left             tilekit.Allowance
	BoostersLeft     map[string]tilekit.Limit
	Spent            tilekit.Spent
	Elapsed          time.Duration
	Moves            []grid.Move
	Selection        []grid.Pos  // none or one
	Hint             []grid.Move // none or one
	CanUndo, CanRedo bool
	Actions          []tilekit.Action
}

func (m *machine) snapshotOf(g Game) snapshot {
	s := snapshot{
		Board: g.Board().String(), Score: g.Score(), Status: g.Status(), Played: g.MovesPlayed(),
		Left: g.Left(), Elapsed: g.Elapsed(), Moves: g.AppendMoves(nil),
		CanUndo: g.CanUndo(), CanRedo: g.CanRedo(), Actions: g.Actions(),
		Stars: g.Stars(), Goals: g.AppendGoals(nil), Spent: g.Spent(), BoostersLeft: map[string]tilekit.Limit{"unknown": g.BoosterLeft("unknown")},
	}
	s.NextTick, _ = g.NextTick()
	for _, name := range m.kind.Boosters {
		s.BoostersLeft[name] = g.BoosterLeft(name)
	}
	if p, ok := g.Selection(); ok {
		s.Selection = []grid.Pos{p}
	}
	if m, ok := g.Hinted(); ok {
		s.Hint = []grid.Move{m}
	}
	return s
}

// A model is the plain reference for the bookkeeping of a game. It knows no game's
// rules. It takes the outcome of a new move or tick from the game, and predicts everything
// else.
type model struct {
	snapshot
	verbs       []tilekit.Verb
	boosters    []string // that the level names
	unordered   bool     // a move and its reverse are one
	stars       []int64
	timePerMove time.Duration
	earnsTime   bool // the rules may add more than timePerMove

	now          outcome
	undos, redos []outcome
	hint         []grid.Move // that was paid for: none or one
}

// An outcome is what Undo takes back.
type outcome struct {
	board                     string
	score                     int64
	played, shuffles, hammers int
	autoShuffles              int
	boosters                  map[string]int
	goals                     []tilekit.Goal
	earned                    time.Duration
	tickTime                  time.Duration // which may have passed; Forever if there is none
	won, lost, dead           bool
	passed                    bool   // it would be won if the time ran out
	report                    Report // of the action that led here
}

func (m *machine) outcomeOf(t tiletest.TB, g Game, r Report) outcome {
	o := outcome{
		board: g.Board().String(), score: g.Score(), goals: g.AppendGoals(nil), report: r,
		shuffles: g.Spent().Shuffles, autoShuffles: g.Spent().AutoShuffles,
		earned: Duration(t, Position(t, g)["earned_time"]), tickTime: tilekit.Forever,
		won: g.Status() == tilekit.Won, lost: g.Status() == tilekit.Lost, dead: g.Status() == tilekit.Stuck,
	}
	if m.kind.TickTime != nil {
		o.tickTime = m.kind.TickTime(t, g)
		return o
	}
	late := g.Clone()
	late.Advance(tilekit.Forever)
	o.passed = late.Status() == tilekit.Won
	return o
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

// advance moves the clock by d. For each tick on the way, it asks tick for the outcome.
func (m *model) advance(d time.Duration, tick func(at time.Duration) (got outcome, selection []grid.Pos)) {
	for d > 0 && m.Status == tilekit.Playing {
		step := min(d, m.Left.Time)
		if m.NextTick > 0 {
			step = min(step, m.NextTick-m.Elapsed)
		}
		d -= step
		m.Elapsed += step
		m.Spent.Time += step
		addTime(&m.Left.Time, -step)
		if m.Elapsed == m.NextTick && m.Left.Time > 0 {
			got, selection := tick(m.Elapsed)
			m.do(tilekit.Action{Verb: tilekit.Tick}, got)
			m.Selection = selection
		}
		m.updateStatus()
	}
}

// refusal returns the error for a, or nil if only the game's rules can refuse it.
func (m *model) refusal(a tilekit.Action) error {
	own := a.Verb == tilekit.Shuffle || a.Verb == tilekit.Hammer || a.Verb == tilekit.PlayChain
	if a.Verb > tilekit.PlayChain || a.Verb == tilekit.Tick || own && !slices.Contains(m.verbs, a.Verb) || a.Verb == tilekit.Use && !slices.Contains(m.boosters, a.Name) {
		return tilekit.ErrAction
	}
	allowedAfter := map[tilekit.Verb][]tilekit.Status{
		tilekit.Undo:    {tilekit.Stuck, tilekit.OutOfMoves, tilekit.Lost},
		tilekit.AddTime: {tilekit.OutOfTime}, tilekit.AddMoves: {tilekit.OutOfMoves},
	}
	if m.Left.Moves > 0 {
		allowedAfter[tilekit.Hammer], allowedAfter[tilekit.Use] = []tilekit.Status{tilekit.Stuck}, []tilekit.Status{tilekit.Stuck}
		if m.Left.AutoShuffles != 0 {
			allowedAfter[tilekit.Shuffle] = []tilekit.Status{tilekit.Stuck}
		}
	}
	if a.Verb == tilekit.Redo && len(m.redos) > 0 {
		allowedAfter[tilekit.Redo] = []tilekit.Status{tilekit.Stuck} // with the booster that was undone
	}
	if m.Status != tilekit.Playing && !slices.Contains(allowedAfter[a.Verb], m.Status) {
		return tilekit.ErrOver
	}
	spent := map[tilekit.Verb]bool{
		tilekit.UseHint: m.Left.Hints < 0 && !m.hintIsFree(a), tilekit.UseHintAt: m.Left.Hints < 0 && !m.hintIsFree(a),
		tilekit.Undo: m.Left.Undos < 0, tilekit.Use: m.BoostersLeft[a.Name] < 0,
		tilekit.Shuffle: m.Left.Shuffles < 0, tilekit.Hammer: m.Left.Hammers < 0,
		tilekit.AddTime: a.Time > m.Left.ExtraTime, tilekit.AddMoves: a.Moves > m.Left.ExtraMoves.Count(),
	}
	invalid := map[tilekit.Verb]bool{
		tilekit.Undo: len(m.undos) == 0, tilekit.Redo: len(m.redos) == 0, tilekit.UseHint: len(m.Moves) == 0,
		tilekit.AddTime:  a.Time <= 0 || m.Left.Time == tilekit.Forever,
		tilekit.AddMoves: a.Moves <= 0 || m.Left.Moves == tilekit.Unlimited,
	}
	switch {
	case spent[a.Verb]:
		return tilekit.ErrLimit
	case invalid[a.Verb]:
		return tilekit.ErrAction
	case a.Verb == tilekit.Undo:
		if before := m.undos[len(m.undos)-1]; before.tickTime <= m.Elapsed || m.now.earned-before.earned >= m.Left.Time {
			return tilekit.ErrLimit
		}
	}
	return nil
}

// hintIsFree reports whether the hint that a asks for is already showing.
func (m *model) hintIsFree(a tilekit.Action) bool {
	return len(m.hint) > 0 && (a.Verb == tilekit.UseHint || m.hint[0] == a.Move ||
		m.unordered && m.hint[0] == grid.Move{From: a.Move.To, To: a.Move.From})
}

// do updates the model after an accepted action. If a makes a new change to the
// board, got is its outcome.
func (m *model) do(a tilekit.Action, got outcome) {
	a.At = m.Elapsed
	switch a.Verb {
	case tilekit.UseHint, tilekit.UseHintAt:
		if m.hintIsFree(a) {
			return
		}
		if m.hint = m.Moves[:1]; a.Verb == tilekit.UseHintAt {
			m.hint = []grid.Move{a.Move}
		}
		m.Spent.Hints++
		add(&m.Left.Hints, -1)
	case tilekit.AddTime:
		m.Spent.ExtraTime += a.Time
		addTime(&m.Left.Time, a.Time)
		addTime(&m.Left.ExtraTime, -a.Time)
	case tilekit.AddMoves:
		m.Spent.ExtraMoves += a.Moves
		add(&m.Left.Moves, a.Moves)
		add(&m.Left.ExtraMoves, -a.Moves)
	case tilekit.Undo:
		m.Spent.Undos++
		add(&m.Left.Undos, -1)
		m.redos = append(m.redos, m.now)
		m.enter(pop(&m.undos))
	case tilekit.Redo:
		m.undos = append(m.undos, m.now)
		m.enter(pop(&m.redos))
	default:
		got.played, got.hammers, got.boosters = m.now.played, m.now.hammers, m.now.boosters
		earned := m.now.earned
		switch a.Verb {
		case tilekit.Play, tilekit.PlayChain:
			got.played++
			earned += m.timePerMove
		case tilekit.Hammer:
			got.hammers++
		case tilekit.Use:
			got.boosters = map[string]int{}
			maps.Copy(got.boosters, m.now.boosters)
			got.boosters[a.Name]++
		case tilekit.Shuffle:
			got.score, got.shuffles = m.now.score, m.now.shuffles+1
		}
		if !m.earnsTime || got.earned < earned {
			got.earned = earned
		}
		if m.undos, m.redos = append(m.undos, m.now), nil; a.Verb == tilekit.Tick {
			m.undos = nil
		}
		m.enter(got)
	}
	m.Actions = append(m.Actions, a)
	m.updateStatus()
}

func pop(stack *[]outcome) (top outcome) {
	last := len(*stack) - 1
	top, *stack = (*stack)[last], slices.Clip((*stack)[:last])
	return top
}

func (m *model) enter(o outcome) {
	add(&m.Left.Moves, m.now.played-o.played)
	add(&m.Left.Shuffles, m.now.shuffles-o.shuffles)
	add(&m.Left.Hammers, m.now.hammers-o.hammers)
	addTime(&m.Left.Time, o.earned-m.now.earned)
	if m.Left.AutoShuffles != 0 {
		add(&m.Left.AutoShuffles, m.now.autoShuffles-o.autoShuffles)
		m.Spent.AutoShuffles = o.autoShuffles
	}
	m.Goals = slices.Clone(m.Goals) // only what is left may change
	for i := range m.Goals {
		m.Goals[i].Left = o.goals[i].Left
	}
	m.Stars = len(slices.DeleteFunc(slices.Clone(m.stars), func(score int64) bool { return score > o.score }))
	left := map[string]tilekit.Limit{}
	for name, limit := range m.BoostersLeft {
		add(&limit, m.now.boosters[name]-o.boosters[name])
		left[name] = limit
	}
	m.now, m.hint, m.Selection = o, nil, nil
	m.Board, m.Score, m.Played, m.BoostersLeft = o.board, o.score, o.played, left
	m.Spent.Moves, m.Spent.Shuffles, m.Spent.Hammers, m.Spent.Boosters = o.played, o.shuffles, o.hammers, o.boosters
}

func (m *model) updateStatus() {
	switch {
	case m.now.won || m.now.passed && m.Left.Time == 0:
		m.Status, m.Selection = tilekit.Won, nil
	case m.now.lost:
		m.Status = tilekit.Lost
	case m.Left.Time == 0:
		m.Status, m.Selection = tilekit.OutOfTime, nil
	case m.now.dead:
		m.Status = tilekit.Stuck
	case m.Left.Moves < 0:
		m.Status = tilekit.OutOfMoves
	default:
		m.Status = tilekit.Playing
	}
	switch m.NextTick = m.now.tickTime; {
	case m.Status != tilekit.Playing || m.NextTick == tilekit.Forever:
		m.NextTick = 0
	case m.NextTick <= m.Elapsed:
		m.NextTick = (m.Elapsed/time.Millisecond + 1) * time.Millisecond
	}
	m.CanUndo = m.refusal(tilekit.Action{Verb: tilekit.Undo}) == nil
	m.CanRedo = m.refusal(tilekit.Action{Verb: tilekit.Redo}) == nil
}
