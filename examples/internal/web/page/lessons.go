package page

// lessons returns the rules of t, which is a game of the given level. A rule is
// marked as new if no earlier level has it. In a daily puzzle or a level file,
// every rule is new.
func (g *gameType) lessons(level string, t game) []Lesson {
	known := map[string]bool{}
	for _, l := range g.levels[:max(g.index(level), 0)] {
		if sample, err := l.sample(); err == nil {
			for _, lesson := range sample.lessons() {
				known[lesson.Title] = true
			}
		}
	}
	all := t.lessons()
	for i, l := range all {
		all[i].New = !known[l.Title] && l.Defines == ""
	}
	return all
}

// A lessonList collects the lessons of a level.
type lessonList []Lesson

// add appends a lesson if applies is true.
func (s *lessonList) add(applies bool, title, art, text string) {
	if applies {
		*s = append(*s, Lesson{Title: title, Art: art, Text: text})
	}
}
