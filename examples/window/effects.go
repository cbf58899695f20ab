package main

import (
	"fmt"
	"math"

	"github.com/tilekit/tilekit/anim"
)

// drawEffect draws an effect on a canvas whose origin is the board's top left
// corner.
func drawEffect(c canvas, e anim.Effect) {
	if len(e.Cells) == 0 {
		return
	}
	points := make([]point, len(e.Cells))
	for i, p := range e.Cells {
		points[i].x, points[i].y = anim.Center(p)
	}
	from, to := points[0], points[len(points)-1]
	here := c.at(from.x, from.y)
	left := 1 - e.Progress      // falls from 1 to 0
	burst := 1 - left*left      // rises from 0 to 1, quickly at first
	flash := left * left * left // falls from 1 to 0, quickly at first
	name := e.Name
	if e.Event {
		name = "merge" // a ring for whatever a mechanic did
	}
	switch name {
	case "clear", "crack", "collect":
		spark := gold
		if name == "clear" {
			spark = mixed(colorOf(int(e.N)), white, 0.25)
		}
		here = c.at((from.x+to.x)/2, (from.y+to.y)/2).scaled(to.x - from.x + 1) // a piece may be large
		for _, p := range star(6, 0.15+0.6*burst, 0, (from.x+from.y)*0.37) {
			here.at(p.x, p.y+0.4*e.Progress*e.Progress).polygon(0, spark, star(4, 0.17*left, 0.07*left, e.Progress/2)...)
		}
	case "blast":
		width, height := to.x-from.x+1, to.y-from.y+1
		middle := c.at((from.x+to.x)/2, (from.y+to.y)/2)
		middle.box(width, height, 0.5, faded(gold, 0.7*flash))
		switch {
		case width > height:
			middle.box(width, height*0.6*flash, 0.5, white)
		case height > width:
			middle.box(width*0.6*flash, height, 0.5, white)
		default: // a bomb
			middle.polygon(0.1, faded(white, 2*flash), star(10, width*0.6*burst, width*0.35*burst, 0)...)
		}
	case "path", "ray":
		c.line(0.22*(1-e.Progress*e.Progress), faded(gold, 0.8), points...)
		c.line(0.08*(1-e.Progress*e.Progress), white, points...)
	case "flight":
		lift := 0.8 * math.Sin(math.Pi*e.Progress)
		c.at(to.x, to.y).frame(0.95, 0.07, gold)
		drawPlane(c.at(to.x+(from.x-to.x)*left, to.y+(from.y-to.y)*left-lift).scaled(1.3 + lift/2))
	case "merge", "create", "hammer", "booster":
		here.frame(0.9+0.3*burst, 0.06*left, faded(white, flash))
	case "add":
		here.frame(1.3-0.3*burst, 0.12, faded(gold, left))
	case "explode":
		here.polygon(0.1, faded(red, 2*left), star(10, 3*burst, 1.6*burst, 0)...)
		here.polygon(0.1, faded(gold, 2*left), star(10, 1.8*burst, burst, 0.05)...)
	case "refused":
		for _, p := range points {
			c.at(p.x, p.y).frame(0.95, 0.07, faded(red, flash))
		}
	case "points":
		label, text := here.at(0, -0.3-0.3*burst).scaled(min(1, 5*burst, 5*left)), fmt.Sprintf("%+d", e.N)
		label.box(0.2+0.17*float64(len(text)), 0.38, 0.19, ink)
		label.text(text, 0.28, gold)
	}
}
