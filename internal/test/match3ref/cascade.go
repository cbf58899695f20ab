package match3ref

import (
	"reflect"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// An action is what a Game knows only until the action ends.
type action struct {
	res    match3.Result
	step   match3.Step
	isMove bool
	clears int // rounds and collections
}

// Play makes a move, up to the shuffle or the win; see [Game.End].
func (g *Game) Play(m grid.Move) (match3.Result, error) {
	if err := g.Refusal(m); err != nil {
		return match3.Result{}, err
	}
	g.action = action{res: match3.Result{Move: m, Tapped: m.From == m.To}, isMove: true}
	g.played, g.movesLeft = g.played+1, g.movesLeft.Add(-1)
	g.exchange(m.From, m.To)
	r := g.newRound()
	switch {
	case m.From == m.To:
		r.hit(m.To, match3.CauseTap, m.To)
		r.hitExitsAndMatches()
	case combines(g.at(m.From), g.at(m.To)):
		r.swapped = []grid.Pos{m.To, m.From}
		r.hit(m.To, match3.CauseCombo, m.To)
		r.hit(m.From, match3.CauseCombo, m.To)
		r.hitExitsAndMatches()
		r.combine()
	default:
		r.swapped = []grid.Pos{m.To, m.From}
		for _, p := range r.swapped {
			if g.Config.PowerUps && special(g.at(p)) {
				r.hit(p, match3.CauseSwap, p)
			}
		}
		r.hitExitsAndMatches()
	}
	g.cascade(r)
	g.callUnlessWon(func(m Mechanic) func(Turn) { return m.Rest })
	return g.callSettled(), nil
}

// callUnlessWon calls one hook of each mechanic, for as long as the game is not won.
func (g *Game) callUnlessWon(hookOf func(Mechanic) func(Turn)) {
	for _, m := range g.Mechanics {
		if hook := hookOf(m); hook != nil && !g.won(false) {
			t := &turn{game: g, name: m.Name}
			hook(t)
			g.follow(t, nil)
		}
	}
}

// callSettled is the last part of a move or a booster.
func (g *Game) callSettled() match3.Result {
	g.callUnlessWon(func(m Mechanic) func(Turn) { return m.Settled })
	return g.result()
}

// result returns the action's Result, with any changes of counts that no Step has reported.
func (g *Game) result() match3.Result {
	if changes := g.step.Counts; changes != nil {
		if len(g.res.Steps) == 0 {
			g.res.Steps = []match3.Step{{}}
		}
		last := &g.res.Steps[len(g.res.Steps)-1]
		last.Counts, g.step.Counts = summed(append(changes, last.Counts...)), nil
		last.Goals = g.GoalList()
	}
	return g.res
}

// Hammer plays the hammer on p.
func (g *Game) Hammer(p grid.Pos) (match3.Result, error) {
	g.action = action{}
	r := g.newRound()
	r.strike(p, match3.CauseHammer, p)
	if len(r.hits) == 0 {
		return g.res, match3.ErrNoTile
	}
	r.hitExitsAndMatches()
	g.cascade(r)
	return g.callSettled(), nil
}

// Use plays a booster that the level has, and that changes nothing if it fails.
func (g *Game) Use(name string, m grid.Move) (match3.Result, error) {
	g.action = action{}
	t := &turn{game: g, name: name}
	if err := g.Mechanics[slices.IndexFunc(g.Mechanics, func(m Mechanic) bool { return m.Name == name })].Use(t, m); err != nil {
		return g.res, err
	}
	g.follow(t, []grid.Pos{m.To, m.From})
	return g.callSettled(), nil
}

// End ends an action that has not been followed by a shuffle, and returns all
// of its Result.
func (g *Game) End() match3.Result {
	if !g.won(len(g.Moves()) == 0 && g.Status != tilekit.Lost) {
		return g.res
	}
	g.Status, g.isMove = tilekit.Won, false
	for _, m := range g.Mechanics {
		if m.Win != nil {
			t := &turn{game: g, name: m.Name}
			m.Win(t)
			g.follow(t, nil)
		}
	}
	return g.result()
}

// follow plays what a hook has caused outside a round.
func (g *Game) follow(t *turn, swapped []grid.Pos) {
	r := g.newRound()
	r.swapped = swapped
	for _, p := range t.strikes {
		r.strike(p, match3.CauseStrike, p)
	}
	if len(r.hits) > 0 || t.changed && swapped != nil {
		r.hitExitsAndMatches()
	}
	if len(r.hits) == 0 && t.changed {
		r = g.settle()
	}
	g.endStep()
	g.cascade(r)
}

// cascade plays a round, and all that follow from it.
func (g *Game) cascade(r *round) {
	for ; len(r.hits) > 0; r = g.settle() {
		r.clear()
	}
}

// settle ends a Step with the fall and the refill, and returns the next round.
func (g *Game) settle() *round {
	g.step.Moved = g.fall()
	late := g.clears > 100
	if !late {
		g.step.Spawned = g.refill(false)
	}
	r := g.newRound()
	r.hitExits()
	if len(r.hits) == 0 {
		r.hitExitsAndMatches()
	}
	if late && len(r.hits) == 0 {
		g.step.Spawned = g.refill(true)
	}
	g.endStep()
	return r
}

func (g *Game) endStep() {
	if !reflect.DeepEqual(g.step, match3.Step{Counts: g.step.Counts}) { // counts alone wait for the next Step
		g.step.Goals = g.GoalList()
		g.res.Steps, g.step = append(g.res.Steps, g.step), match3.Step{}
	}
}

// activeMechanics returns the mechanics whose Make, Hit and Enter are still called.
func (g *Game) activeMechanics() []Mechanic {
	if g.clears >= 100 {
		return nil
	}
	return g.Mechanics
}

func (g *Game) addScore(points int64) {
	points = min(max(points, -g.Score), 1<<53-1-g.Score)
	g.Score, g.res.Score, g.step.Score = g.Score+points, g.res.Score+points, g.step.Score+points
}
