package page

import (
	"encoding/json"
	"slices"

	"github.com/tilekit/tilekit"
)

// unsentResults lists the finished daily puzzles that the server has not verified,
// oldest first. The list has its own storage key, so no other game can replace them.
type unsentResults []DailyResult

type storedResults struct {
	header
	Results []DailyResult `json:"results"`
}

func (u unsentResults) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedResults{header{unsentFormat, version}, u})
}

func combineResults(a, b unsentResults) unsentResults {
	for _, r := range b {
		if !slices.Contains(a, r) {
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
	return &DailyResult{g.name, s.Date, s.game.Status(), s.game.Score(), string(data)}
}

// keepUnsent adds the result of s to the unsent results, if s has such a result.
func (g *gameType) keepUnsent(s save) {
	if r := g.unsentResult(s); r != nil {
		slot := unsentSlot(g.storage)
		if all, _ := slot.load(); !slices.Contains(all, *r) {
			slot.put(append(all, *r))
		}
	}
}

// unsent returns the unsent results of all games. An older tilekit kept such a
// result only as the stored daily game, so unsent adds those games first.
func (p *Page) unsent() []DailyResult {
	for _, g := range p.gameTypes {
		if stored, ok := g.saves(dailyName).load(); ok {
			g.keepUnsent(stored)
		}
	}
	all, _ := unsentSlot(p.storage).load()
	return all
}

// removeUnsent removes the result with the given Save from the unsent results.
// Either the server has verified the result, or the player has discarded it.
func (g *gameType) removeUnsent(text string, verified bool) {
	daily := g.saves(dailyName)
	if stored, ok := daily.load(); ok && sameJSON(stored.game, json.RawMessage(text)) {
		stored.Sent, stored.Discarded = verified, !verified
		daily.put(stored)
	}
	slot := unsentSlot(g.storage)
	if all, ok := slot.load(); ok {
		slot.put(slices.DeleteFunc(all, func(r DailyResult) bool { return r.Save == text }))
	}
}
