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
	games   []*game
	current *round
}

// New returns a page that keeps its saves and progress in store.
func New(store Store) *Page {
	s := &shelf{store, map[string]*drawer{}}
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
	if err := p.handle(req, &reply); err != nil {
		reply.Error = err.Error()
	}
	if req.Op != "tick" {
		p.shelf.flush()
	}
	reply.Problems = p.shelf.problems()
	return reply
}

func (p *Page) handle(req Request, reply *Reply) error {
	switch req.Op {
	case "flush":
		return nil
	case "set-aside":
		p.shelf.setAside(req.Key)
		return nil
	case "levels", "unlock-all", "stored", "sent":
		return p.handleGame(req, reply)
	case "open":
		r, err := p.open(req, reply)
		if err == nil {
			p.current, reply.View = r, r.view()
		}
		return err
	}
	if p.current == nil {
		return errors.New("no game is open")
	}
	p.current.table.Advance(time.Duration(req.Passed) * time.Millisecond)
	err := p.current.handle(req, reply)
	reply.View = p.current.view()
	return err
}

// handleGame answers the requests about a game that need no open level.
func (p *Page) handleGame(req Request, reply *Reply) error {
	g, err := p.game(req.Game)
	if err != nil {
		return err
	}
	switch req.Op {
	case "levels":
		reply.Levels, err = g.entries()
	case "unlock-all":
		if times, ok := g.records.(bestTimes); ok {
			times.unlockAll()
		}
	case "stored":
		if stored, ok := g.saves(dailyName).load(); ok {
			reply.Stored = stored.Date
		}
	case "sent":
		g.sent(req.Save)
	}
	return err
}

func (p *Page) game(name string) (*game, error) {
	for _, g := range p.games {
		if g.name == name {
			return g, nil
		}
	}
	return nil, fmt.Errorf("there is no game %.40q", name)
}
