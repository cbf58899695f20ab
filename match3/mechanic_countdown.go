package match3

// countdown is the Rest of the mechanic by which tags are fuses.
func countdown(t *Turn) {
	for p, c := range t.All() {
		if c.Tag == 0 {
			continue
		}
		c.Tag--
		t.Set(p, c)
		if c.Tag == 0 {
			t.Lose()
		}
	}
}
