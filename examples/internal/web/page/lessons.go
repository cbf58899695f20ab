package page

// lessons returns the rules of a deal of a level, and marks as new those that
// no earlier level has. In a level that is not listed, all are.
func (g *game) lessons(level string, t table) []Lesson {
	known := map[string]bool{}
	for _, l := range g.levels[:max(g.index(level), 0)] {
		if sample, err := l.sample(); err == nil {
			for _, lesson := range sample.lessons() {
				known[lesson.Title] = true
			}
		}
	}
	all := t.lessons()
	for i := range all {
		all[i].New = !known[all[i].Title]
	}
	return all
}

// A syllabus collects the lessons of a level.
type syllabus []Lesson

// add adds a lesson if the level has its subject.
func (s *syllabus) add(has bool, title, art, text string) {
	if has {
		*s = append(*s, Lesson{Title: title, Art: art, Text: text})
	}
}
