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
		r.hitExitsAndMatches()
	}
	g.cascade(r)
	for _, m := range g.Mechanics {
		if m.Rest != nil && !g.won(false) {
			t := &turn{game: g, name: m.Name}
			m.Rest(t)
			g.follow(t, nil)
		}
	}
	return g.res, nil
}

// Hammer plays a blow on p.
func (g *Game) Hammer(p grid.Pos) (match3.Result, error) {
	g.action = action{}
	r := g.newRound()
	r.blow(p, match3.CauseHammer, p)
	if len(r.hits) == 0 {
		return g.res, match3.ErrNoTile
	}
	r.hitExitsAndMatches()
	g.cascade(r)
	return g.res, nil
}

// Use plays a booster that the level has, and that changes nothing if it fails.
func (g *Game) Use(name string, m grid.Move) (match3.Result, error) {
	g.action = action{}
	t := &turn{game: g, name: name}
	if err := g.Mechanics[slices.IndexFunc(g.Mechanics, func(m Mechanic) bool { return m.Name == name })].Use(t, m); err != nil {
		return g.res, err
	}
	g.follow(t, []grid.Pos{m.To, m.From})
	return g.res, nil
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
	return g.res
}

// follow plays what a hook has caused outside a round.
func (g *Game) follow(t *turn, swapped []grid.Pos) {
	r := g.newRound()
	r.swapped = swapped
	for _, p := range t.strikes {
		r.blow(p, match3.CauseStrike, p)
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
	if !reflect.ValueOf(g.step).IsZero() {
		g.res.Steps = append(g.res.Steps, g.step)
	}
	g.step = match3.Step{}
}

// wild returns the mechanics whose Make, Hit and Enter are still called.
func (g *Game) wild() []Mechanic {
	if g.clears >= 100 {
		return nil
	}
	return g.Mechanics
}

func (g *Game) addScore(points int64) {
	points = min(max(points, -g.Score), 1<<53-1-g.Score)
	g.Score, g.res.Score, g.step.Score = g.Score+points, g.res.Score+points, g.step.Score+points
}
