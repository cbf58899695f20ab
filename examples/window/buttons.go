package main

import (
	"fmt"
	"math"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
)

type button struct {
	label         string
	press         func()
	lit, disabled bool
	x, y, width   float64 // x and y are its centre
}

const buttonHeight, buttonGap, buttonsPerRow = 48, 8, 4

func (b button) contains(x, y float64) bool {
	return math.Abs(x-b.x) < b.width/2 && math.Abs(y-b.y) < buttonHeight/2
}

// A booster is an action that the player aims at the board.
type booster struct {
	label, help string
	action      tilekit.Action
	gesture     anim.Gesture
	left        func() tilekit.Limit
}

// namedBooster returns the booster that a level grants under a name.
func namedBooster(left func(name string) tilekit.Limit, name, label string, gesture anim.Gesture, help string) booster {
	return booster{label, help, tilekit.Action{Verb: tilekit.Use, Name: name}, gesture, func() tilekit.Limit { return left(name) }}
}

// isArmed reports whether the player is aiming b.
func (s *screen[T]) isArmed(b booster) bool {
	action, armed := s.view.Armed()
	return armed && action.Verb == b.action.Verb && action.Name == b.action.Name
}

func (s *screen[T]) tabs() (list []button) {
	for _, g := range games {
		list = append(list, button{label: g.label, press: func() { s.next = level{game: g.name} }, lit: g.name == s.level.game})
	}
	return list
}

// actions returns the buttons below the board: one for each thing that the level grants,
// and one for the next game.
func (s *screen[T]) actions() (list []button) {
	add := func(label string, left tilekit.Limit, usable bool, action tilekit.Action) {
		if left != tilekit.Unlimited {
			label += fmt.Sprint(" ×", left.Count())
		}
		press := func() { _ = s.view.Do(action) } // after an error nothing has changed
		list = append(list, button{label: label, press: press, disabled: !usable || left.Count() == 0})
	}
	left, status := s.game.Left(), s.view.Status()
	playing, stuck := status == tilekit.Playing, status == tilekit.Stuck
	if s.granted.Hints > 0 {
		add("Hint", left.Hints, playing, tilekit.Action{Verb: tilekit.UseHint})
	}
	if s.granted.Undos > 0 {
		add("Undo", left.Undos, s.game.CanUndo(), tilekit.Action{Verb: tilekit.Undo})
	}
	if s.granted.Shuffles > 0 {
		add("Shuffle", left.Shuffles, playing || stuck, tilekit.Action{Verb: tilekit.Shuffle})
	}
	if s.granted.ExtraTime > 0 && left.Time != tilekit.Forever {
		step := min(s.granted.ExtraTime, 30*time.Second)
		steps := tilekit.Count(int(min(math.Ceil(float64(left.ExtraTime)/float64(step)), math.MaxInt32)))
		if left.ExtraTime > 0 {
			step = min(step, left.ExtraTime) // the last step may be shorter
		}
		add(fmt.Sprintf("+%g s", step.Seconds()), steps, playing || status == tilekit.OutOfTime, tilekit.Action{Verb: tilekit.AddTime, Time: step})
	}
	if s.granted.ExtraMoves > 0 && left.Moves != tilekit.Unlimited {
		add("+1 move", left.ExtraMoves, playing || status == tilekit.OutOfMoves, tilekit.Action{Verb: tilekit.AddMoves, Moves: 1})
	}
	for _, b := range s.boosters {
		add(b.label, b.left(), playing || stuck, b.action)
		added := &list[len(list)-1]
		added.press = func() { s.view.Arm(b.action, b.gesture) }
		if s.isArmed(b) {
			added.lit, added.press = true, s.view.Cancel
		}
	}
	label, next := "New game", s.level
	if following := (level{next.game, next.index + 1}); status == tilekit.Won && following.exists() {
		label, next = "Next level", following
	}
	return append(list, button{label: label, press: func() { s.next = next }, lit: !playing})
}

// drawButtons draws a row of buttons around x, y, and lets the player press them.
func (s *screen[T]) drawButtons(c canvas, x, y float64, row []button) {
	for i, b := range row {
		step := (panelWidth + buttonGap) / float64(len(row))
		b.x, b.y, b.width = x+step*(float64(i)-float64(len(row)-1)/2), y, step-buttonGap
		s.buttons = append(s.buttons, b)
		fill, text := panel, white
		if b.disabled {
			fill, text = faded(fill, 0.4), faded(text, 0.3)
		}
		if b.lit {
			fill, text = gold, ink
		}
		c.at(b.x, b.y).box(b.width, buttonHeight, 14, fill)
		c.at(b.x, b.y).text(b.label, 20, text)
	}
}
