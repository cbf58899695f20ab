package page

import (
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/tilekit/tilekit"
)

// lessons returns the rules of t, which is a game of the given level. A rule is
// marked as new if no earlier level has it. In a daily puzzle or a level file,
// every rule is new.
func (g *gameType) lessons(level string, t game) []Lesson {
	known := map[string]bool{}
	for _, l := range g.levels[:max(g.index(level), 0)] {
		if sample, err := l.sample(); err == nil {
			for _, lesson := range sample.lessons() {
				known[lesson.rule()] = true
			}
		}
	}
	all := t.lessons()
	all[0].Always = true // the basic rule
	for i, l := range all {
		all[i].New = !known[l.rule()] && l.Defines == ""
	}
	return all
}

// rule returns a lesson's words without its numbers. Two lessons with the same title can
// state different rules, but another number does not make a new rule.
func (l Lesson) rule() string {
	text := strings.ReplaceAll(l.Text, "seconds", "second")
	return strings.Join(strings.FieldsFunc(l.Title+" "+text, func(r rune) bool { return !unicode.IsLetter(r) }), " ")
}

// A lessonList collects the lessons of a level.
type lessonList []Lesson

// add appends a lesson if applies is true.
func (s *lessonList) add(applies bool, title, art, text string) {
	if applies {
		*s = append(*s, Lesson{Title: title, Art: art, Text: text})
	}
}

// addAlways is like add, for a lesson that every start card shows.
func (s *lessonList) addAlways(applies bool, title, art, text string) {
	if applies {
		*s = append(*s, Lesson{Title: title, Art: art, Text: text, Always: true})
	}
}

// addCommon appends the lessons for the keys that every game has.
func (s *lessonList) addCommon(timePerMove time.Duration, starScores []int64) {
	s.add(timePerMove > 0, "Earned time", "add-time", "Each move adds "+seconds(timePerMove)+" to the clock.")
	s.add(len(starScores) > 0, "Stars", "star", "A win earns more stars if its score is higher.")
}

// addAutoShuffles appends a lesson if the automatic shuffles have a limit of their own.
func (s *lessonList) addAutoShuffles(automatic, manual tilekit.Limit) {
	text := "If no move is left, the tiles are shuffled automatically."
	switch {
	case automatic == 0, automatic == tilekit.None && manual == tilekit.None:
		return
	case automatic == tilekit.None:
		text = "The tiles are never shuffled automatically."
	case automatic != tilekit.Unlimited:
		text += fmt.Sprintf(" The limit for that is %d.", automatic.Count())
	}
	if manual != tilekit.None {
		text += " The Shuffle button has its own count, and also works when you are stuck."
	}
	s.add(true, "Shuffles", "shuffle", text)
}

// seconds returns "1 second" or "2.5 seconds".
func seconds(d time.Duration) string {
	if d == time.Second {
		return "1 second"
	}
	return fmt.Sprintf("%.10g seconds", d.Seconds())
}
