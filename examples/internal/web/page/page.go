// Package page is the Go side of the browser example: the game in play, the
// level pickers and what is stored. It speaks JSON and knows no browser.
package page

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// A Page answers the requests of one browser tab, one at a time.
type Page struct {
	shelf   *shelf
	games   map[string]game
	current *round
}

// New returns a page that keeps its saves and progress in store.
func New(store Store) *Page {
	s := newShelf(store)
	return &Page{shelf: s, games: catalog(s)}
}

// HandleJSON is [Page.Handle] for a request and a reply as JSON.
func (p *Page) HandleJSON(request string) string {
	var req Request
	var reply Reply
	if err := json.Unmarshal([]byte(request), &req); err != nil {
		reply.Error = err.Error()
	} else {
		reply = p.Handle(req)
	}
	data, err := json.Marshal(reply)
	if err != nil {
		panic(err) // every tile and status of a game has a name
	}
	return string(data)
}

// Handle does what req asks. If it is about a game in play, the reply has the
// View, also beside an Error.
func (p *Page) Handle(req Request) Reply {
	var reply Reply
	var err error
	switch req.Op {
	case "levels", "unlock-all":
		reply.Levels, err = p.levels(req)
	case "set-aside":
		p.shelf.setAside(req.Key)
	case "open":
		if p.current, err = p.open(req); err == nil {
			reply.View = p.current.view()
		}
	default:
		if p.current == nil {
			err = errors.New("no game is open")
			break
		}
		p.current.table.Advance(time.Duration(req.Passed) * time.Millisecond)
		err = p.current.handle(req, &reply)
		reply.View = p.current.view()
	}
	if err != nil {
		reply.Error = err.Error()
	}
	reply.Problems = p.shelf.problems()
	return reply
}

func (p *Page) game(name string) (game, error) {
	g, ok := p.games[name]
	if !ok {
		return game{}, fmt.Errorf("there is no game %.40q", name)
	}
	return g, nil
}

// levels lists a game's levels for its picker.
func (p *Page) levels(req Request) ([]Entry, error) {
	g, err := p.game(req.Game)
	if err != nil {
		return nil, err
	}
	if times, ok := g.records.(bestTimes); ok && req.Op == "unlock-all" {
		times.unlockAll()
	}
	entries := make([]Entry, len(g.levels))
	for i, l := range g.levels {
		entries[i] = g.entry(l)
		stored, ok := g.saves(l.name).load()
		entries[i].InPlay = ok && stored.inPlay()
		if l.tier == "" {
			sample, err := l.deal(1)
			if err != nil {
				return nil, err
			}
			entries[i].Sample = describe(sample)
			entries[i].Sample.Game = g.name
		}
	}
	return entries, nil
}
