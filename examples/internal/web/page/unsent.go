package page

import (
	"encoding/json"
	"slices"

	"github.com/tilekit/tilekit"
)

// unsentResults lists the finished daily puzzles whose verdict the player has not
// seen, oldest first. The list has its own storage key, so no other game can replace
// a result.
type unsentResults []DailyResult

type storedResults struct {
	header
	Results []DailyResult `json:"results"`
}

func (u unsentResults) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedResults{header{unsentFormat, version}, u})
}

// index returns the index of the result with the given Save, or -1.
func (u unsentResults) index(text string) int {
	return slices.IndexFunc(u, func(r DailyResult) bool { return r.Save == text })
}

func combineResults(a, b unsentResults) unsentResults {
	for _, r := range b {
		if a.index(r.Save) < 0 {
			a = append(a, r)
		}
	}
	return a
}

func unsentSlot(s *storage) slot[unsentResults] {
	return newSlot(s, "tilekit/unsent", "The list of your unsent daily results", func(data []byte) (unsentResults, error) {
		stored, err := decode[storedResults](data, unsentFormat)
		return stored.Results, err
	}, combineResults)
}

// unsentResult returns the result of s, if s is a finished daily puzzle that still
// has to be sent. Otherwise it returns nil.
func (g *gameType) unsentResult(s save) *DailyResult {
	if s.Date == "" || s.Sent || s.Discarded || s.game.Status() == tilekit.Playing {
		return nil
	}
	data, _ := s.game.MarshalJSON() // if this fails the server refuses the result, and the page says so
	return &DailyResult{g.name, s.Date, s.game.Status(), s.game.Score(), string(data), nil}
}

// keepUnsent adds the result of s to the unsent results, if s has such a result.
func (g *gameType) keepUnsent(s save) {
	if r := g.unsentResult(s); r != nil {
		slot := unsentSlot(g.storage)
		if all, _ := slot.load(); all.index(r.Save) < 0 {
			slot.put(append(all, *r))
		}
	}
}

// unsent returns the unsent results of all games. A storage may hold such a result
// only as its daily game, so unsent adds those games first.
func (p *Page) unsent() []DailyResult {
	for _, g := range p.gameTypes {
		if stored, ok := g.saves(dailyName).load(); ok {
			g.keepUnsent(stored)
		}
	}
	all, _ := unsentSlot(p.storage).load()
	return all
}

// addVerdict records that the server has verified the result with the given Save. The
// result stays listed, because the player may not have seen the verdict.
func (g *gameType) addVerdict(text string, verdict Verdict) {
	g.stopSending(text, true)
	slot := unsentSlot(g.storage)
	all, _ := slot.load()
	if i := all.index(text); i >= 0 {
		all[i].Verdict = &verdict
		slot.put(all)
	}
}

// dismissResult removes the result with the given Save from the list. The player has
// either seen the verdict or discarded the result.
func (g *gameType) dismissResult(text string) {
	g.stopSending(text, false)
	slot := unsentSlot(g.storage)
	if all, ok := slot.load(); ok {
		slot.put(slices.DeleteFunc(all, func(r DailyResult) bool { return r.Save == text }))
	}
}

// stopSending marks the stored daily game as sent or discarded, if text is its save.
func (g *gameType) stopSending(text string, verified bool) {
	daily := g.saves(dailyName)
	if stored, ok := daily.load(); ok && !stored.Sent && sameJSON(stored.game, json.RawMessage(text)) {
		stored.Sent, stored.Discarded = verified, !verified
		daily.put(stored)
	}
}
