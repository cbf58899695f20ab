package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit"
)

// The canvas is at least this large, and so is the window when it opens.
const screenWidth, screenHeight = 600, 780

const panelWidth = 560

// A counter is a number above the board, with a label or an icon.
type counter struct {
	label string
	icon  func(canvas)
	value string
	lit   bool
}

var endings = map[tilekit.Status]string{
	tilekit.Won: "You win!", tilekit.Stuck: "No move is left",
	tilekit.OutOfMoves: "Out of moves", tilekit.OutOfTime: "Time is up",
}

// draw draws the whole window: the board, and the tabs, counters and buttons around it.
func (s *screen[T]) draw(c canvas, width, height float64) {
	c.background(height, rgb(0x6a3fb5), rgb(0x24408f))
	s.buttons = s.buttons[:0]
	middle, status := width/2, s.view.Status()
	s.drawButtons(c, middle, 34, s.tabs())
	drawCounters(c.at(middle, 102), s.counters())
	c.at(middle-180, 160).text(cmp.Or(s.title, fmt.Sprint("Level ", s.level.index+1)), 20, white)
	s.drawStars(c.at(middle-20, 160).scaled(28))
	if s.notice != nil && status == tilekit.Playing {
		c.at(middle+170, 160).text(s.notice(), 20, gold)
	}
	rows := slices.Collect(slices.Chunk(s.actions(), buttonsPerRow))
	bottom := height - float64(len(rows))*(buttonHeight+buttonGap) // of the board and its help text
	for i, row := range rows {
		s.drawButtons(c, middle, bottom+buttonHeight/2+float64(i)*(buttonHeight+buttonGap), row)
	}

	s.viewport = s.view.Fit(10, 190, width-20, bottom-236)
	s.drawBoard(c)

	help, card := s.help, c.at(middle, (bottom+144)/2)
	if i := slices.IndexFunc(s.boosters, s.isArmed); i >= 0 {
		help = s.boosters[i].help
	} else if status != tilekit.Playing {
		drawCard(card, cmp.Or(endings[status], s.lost, "You lose"), fmt.Sprint(s.view.Score(), " points"))
	}
	if s.view.Paused && status == tilekit.Playing {
		drawCard(card, "Paused", "Click to continue")
	}
	c.at(middle, bottom-20).text(help, 17, faded(white, 0.8))
}

func drawCard(c canvas, heading, detail string) {
	c.box(424, 164, 26, gold)
	c.box(416, 156, 23, ink)
	c.at(0, -22).text(heading, 42, gold)
	c.at(0, 34).text(detail, 24, white)
}

// drawStars draws the level's stars, each 1 wide or less. Those that the score has reached are gold.
func (s *screen[T]) drawStars(c canvas) {
	n := float64(len(s.stars))
	for i, score := range s.stars {
		fill := panel
		if s.view.Score() >= score {
			fill = gold
		}
		c.scaled(min(1, 4/n)).at(float64(i)-(n-1)/2, 0).polygon(0.05, fill, star(5, 0.52, 0.25, 0)...)
	}
}

func (s *screen[T]) counters() []counter {
	list := []counter{{label: "SCORE", value: fmt.Sprint(s.view.Score())}}
	left := s.game.Left()
	if left.Moves != tilekit.Unlimited {
		list = append(list, counter{label: "MOVES", value: fmt.Sprint(left.Moves.Count())})
	}
	if left.Time != tilekit.Forever {
		seconds := s.countdown(left.Time)
		clock := counter{label: "TIME", value: fmt.Sprintf("%d:%02d", seconds/60, seconds%60)}
		if s.game.Elapsed() < s.timeWonUntil && s.view.Status() == tilekit.Playing {
			clock.label, clock.lit = fmt.Sprintf("+%g s", s.timeWon.Seconds()), true
		}
		list = append(list, clock)
	}
	for _, goal := range s.view.Goals() {
		list = append(list, s.goalCounter(goal))
	}
	return list
}

// goalCounter returns the counter for a goal of any game.
func (s *screen[T]) goalCounter(goal tilekit.Goal) counter {
	n := counter{label: strings.ToUpper(cmp.Or(goal.Name, goal.Kind)), value: fmt.Sprint(goal.Left), lit: goal.Left == 0}
	switch {
	case goal.Kind == "score":
		n.label = "TO GO"
	case goal.Kind == "tile":
		n.label, n.value = "TARGET TILE", fmt.Sprint(goal.Total)
	case s.goalIcon != nil:
		n.icon = s.goalIcon(goal)
	}
	return n
}

func drawCounters(c canvas, counters []counter) {
	c.box(panelWidth, 72, 16, panel)
	for i, n := range counters {
		place, fill := c.at(panelWidth*((float64(i)+0.5)/float64(len(counters))-0.5), 0), white
		if n.lit {
			fill = gold
		}
		if n.icon != nil {
			n.icon(place.at(0, -16).scaled(34))
		} else {
			place.at(0, -17).text(n.label, 16, faded(fill, 0.8))
		}
		place.at(0, 16).text(n.value, 27, fill)
	}
}
