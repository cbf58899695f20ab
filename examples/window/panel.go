package main

import (
	"fmt"
	"math"
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
)

// The canvas is at least this large, and so is the window when it opens.
const screenWidth, screenHeight = 600, 780

// A counter is a number above the board, with a label or an icon.
type counter struct {
	label string
	icon  func(canvas)
	value string
}

type button struct {
	label         string
	press         func()
	lit, disabled bool
	x, y, width   float64 // x and y are its centre
}

const panelWidth, buttonHeight = 560, 44

func (b button) contains(x, y float64) bool {
	return math.Abs(x-b.x) < b.width/2 && math.Abs(y-b.y) < buttonHeight/2
}

var endings = map[tilekit.Status]string{
	tilekit.Won: "You win!", tilekit.Lost: "You lose", tilekit.Stuck: "No move is left",
	tilekit.OutOfMoves: "Out of moves", tilekit.OutOfTime: "Time is up",
}

// draw draws the whole window: the board, and the tabs, counters and buttons around it.
func (s *screen[T]) draw(c canvas, width, height float64) {
	c.background(height, rgb(0x6a3fb5), rgb(0x24408f))
	s.buttons = s.buttons[:0]
	middle := width / 2
	var tabs []button
	for _, g := range games {
		tabs = append(tabs, button{label: g.label, press: func() { s.next = g.name }, lit: g.name == s.name})
	}
	s.drawButtons(c, middle, 36, tabs)
	s.drawCounters(c.at(middle, 104))
	s.drawButtons(c, middle, height-36, s.actions())

	s.viewport = s.view.Fit(28, 160, width-56, height-264)
	s.drawBoard(c)

	help := s.help
	if _, armed := s.view.Armed(); armed {
		help = "Pick a cell to hit."
	} else if ending, over := endings[s.view.Status()]; over {
		card := c.at(middle, height/2+26)
		card.box(404, 164, 26, gold)
		card.box(396, 156, 23, ink)
		card.at(0, -22).text(ending, 44, gold)
		card.at(0, 34).text(fmt.Sprint(s.view.Score(), " points"), 24, white)
	}
	c.at(middle, height-79).text(help, 15, faded(white, 0.6))
}

func (s *screen[T]) drawCounters(c canvas) {
	counters := []counter{{label: "SCORE", value: fmt.Sprint(s.view.Score())}}
	left := s.game.Left()
	if left.Moves != tilekit.Unlimited {
		counters = append(counters, counter{label: "MOVES", value: strconv.Itoa(left.Moves.Count())})
	}
	if left.Time != tilekit.Forever {
		seconds := int64(math.Ceil(left.Time.Seconds()))
		counters = append(counters, counter{label: "TIME", value: fmt.Sprintf("%d:%02d", seconds/60, seconds%60)})
	}
	if s.goals != nil {
		counters = append(counters, s.goals()...)
	}
	c.box(panelWidth, 72, 16, panel)
	for i, n := range counters {
		place := c.at(panelWidth*((float64(i)+0.5)/float64(len(counters))-0.5), 0)
		place.at(0, -17).text(n.label, 13, faded(white, 0.6))
		if n.icon != nil {
			n.icon(place.at(0, -16).scaled(30))
		}
		place.at(0, 14).text(n.value, 27, white)
	}
}

// actions returns the buttons below the board.
func (s *screen[T]) actions() []button {
	do := func(verb tilekit.Verb) func() {
		return func() { _ = s.view.Do(tilekit.Action{Verb: verb}) } // after an error nothing has changed
	}
	left, status := s.game.Left(), s.view.Status()
	playing := status == tilekit.Playing
	list := []button{
		{label: "Hint", press: do(tilekit.UseHint), disabled: !playing || left.Hints == tilekit.None},
		{label: "Undo", press: do(tilekit.Undo), disabled: !s.game.CanUndo()},
	}
	if left.Hammers != tilekit.None {
		hammer := button{label: "Hammer", press: s.view.Cancel, disabled: !playing && status != tilekit.Stuck}
		if _, hammer.lit = s.view.Armed(); !hammer.lit {
			hammer.press = func() { s.view.Arm(tilekit.Action{Verb: tilekit.Hammer}, anim.Tap) }
		}
		if left.Hammers != tilekit.Unlimited {
			hammer.label += fmt.Sprint(" ×", left.Hammers.Count())
		}
		list = append(list, hammer)
	}
	return append(list, button{label: "New game", press: func() { s.next = s.name }, lit: !playing})
}

// drawButtons draws a row of buttons around x, y, and lets the player press them.
func (s *screen[T]) drawButtons(c canvas, x, y float64, row []button) {
	for i, b := range row {
		step := (panelWidth + 8) / float64(len(row))
		b.x, b.y, b.width = x+step*(float64(i)-float64(len(row)-1)/2), y, step-8
		s.buttons = append(s.buttons, b)
		fill, text := panel, white
		if b.disabled {
			fill, text = faded(fill, 0.4), faded(text, 0.2)
		}
		if b.lit {
			fill, text = gold, ink
		}
		c.at(b.x, b.y).box(b.width, buttonHeight, 14, fill)
		c.at(b.x, b.y).text(b.label, 18, text)
	}
}
