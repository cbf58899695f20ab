package bots

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// Match3 returns a bot for one game of match3. Greedy takes the swap that leaves
// the least to do of the goals, counting a new special as work done; without goals
// it plays for score. Lookahead tries the best few swaps with several imagined
// refills, and adds the best swap that follows each.
func Match3(s Strategy, seed uint64) Bot[*match3.Game] {
	b := &match3Bot{src: source(seed)}
	if s == Greedy {
		return newBot(s, b.src, b.greedy)
	}
	return newBot(s, b.src, b.lookahead)
}

const (
	match3Breadth = 5 // the swaps that Lookahead tries
	match3Refills = 4 // and the refills that it imagines for each
)

type match3Bot struct {
	src              *rng.Rand
	rules            match3.Rules
	now, next, trial match3Position
	replies          []grid.Move
}

func (b *match3Bot) see(g *match3.Game) {
	if b.now.board.Rows() == 0 {
		b.rules = g.Config().Rules
	}
	b.now.read(g)
}

// value judges a swap by what is sure to follow from it: it refills with so many
// colours that a lucky run is rare.
func (b *match3Bot) value(from *match3Position, m grid.Move) int64 {
	b.trial.play(from, match3.Rules{Colors: match3.MaxColors, Specials: b.rules.Specials}, m, b.src)
	return b.trial.value()
}

func (b *match3Bot) greedy(g *match3.Game, moves []grid.Move) grid.Move {
	b.see(g)
	return best(moves, func(m grid.Move) int64 { return b.value(&b.now, m) })
}

func (b *match3Bot) lookahead(g *match3.Game, moves []grid.Move) grid.Move {
	b.see(g)
	moves = shortlist(moves, match3Breadth, func(m grid.Move) int64 { return b.value(&b.now, m) })
	last := g.Left().Moves == 1
	return best(moves, func(m grid.Move) (sum int64) {
		for range match3Refills {
			b.next.play(&b.now, b.rules, m, b.src)
			first := b.next.value()
			second := first
			if !last {
				b.replies = match3.AppendMoves(b.replies[:0], &b.next.board)
				for _, reply := range b.replies {
					second = max(second, b.value(&b.next, reply))
				}
			}
			sum += first + 3*second // the first term prefers a gain now to the same gain later
		}
		return sum
	})
}

// A match3Position is a board and what is left to do on it. Unlike a fork of the
// game, it can be copied and played without allocating.
type match3Position struct {
	board match3.Board
	jelly grid.Grid[bool]
	left  match3Goals
}

type match3Goals struct {
	score         int64
	tiles         [match3.MaxColors + 1]int
	crates, jelly int
}

func (p *match3Position) read(g *match3.Game) {
	goals := g.Goals()
	p.board = *g.Board()
	p.left = match3Goals{score: goals.Score, crates: goals.Crates, jelly: goals.Jelly}
	for _, q := range goals.Tiles {
		p.left.tiles[q.Color] = q.Count
	}
	if p.left == (match3Goals{}) {
		p.left.score = 1 << 40
	}
	if p.left.jelly > 0 {
		p.jelly = *g.Jelly()
	}
}

// play makes p the position that follows from a valid swap.
func (p *match3Position) play(from *match3Position, r match3.Rules, m grid.Move, src rng.Source) {
	p.board.CopyFrom(&from.board)
	p.left = from.left
	var res match3.Result
	if p.left.jelly > 0 { // only the Steps tell where tiles were cleared
		res, _ = r.Swap(&p.board, m, src)
		p.jelly.CopyFrom(&from.jelly)
		p.clearJelly(res.Steps)
	} else {
		res, _ = r.Simulate(&p.board, m, src)
	}
	p.left.score = max(0, p.left.score-res.Score)
	p.left.crates = max(0, p.left.crates-res.Crates)
	for color, n := range res.ByColor {
		p.left.tiles[color] = max(0, p.left.tiles[color]-n)
	}
}

func (p *match3Position) clearJelly(steps []match3.Step) {
	for i := range steps {
		for _, hit := range steps[i].Cleared {
			if p.left.jelly > 0 && p.jelly.At(hit.Pos) {
				p.jelly.Set(hit.Pos, false)
				p.left.jelly--
			}
		}
	}
}

// What things are worth, in points of score.
const (
	tileWorth  = 100 // a tile of a wanted colour
	jellyWorth = 300
	layerWorth = 300 // of a crate
	winWorth   = 1 << 20
)

var specialWorth = [match3.KindCrate + 1]int64{
	match3.KindRowStripe: 200, match3.KindColumnStripe: 200, match3.KindBomb: 250, match3.KindRainbow: 600,
}

// value is higher the nearer the position is to a win.
func (p *match3Position) value() int64 {
	if p.left == (match3Goals{}) {
		return winWorth
	}
	v := -p.left.score - jellyWorth*int64(p.left.jelly)
	for _, n := range p.left.tiles {
		v -= tileWorth * int64(n)
	}
	for _, t := range p.board.Cells() {
		if t > match3.MaxColors {
			v += specialWorth[t.Kind()]
			if p.left.crates > 0 || p.left.jelly > 0 { // a crate may cover jelly
				v -= layerWorth * int64(t.Layers())
			}
		}
	}
	return v
}
