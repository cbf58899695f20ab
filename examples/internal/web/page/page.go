// Package page is the Go side of the browser example. It holds the game in play,
// the lists of levels, and what is stored. Requests and replies are JSON, and the
// package uses no browser API.
package page

import (
	"encoding/json"
	"errors"
	"fmt"
)

// A Page answers the requests of one browser tab, one at a time.
type Page struct {
	storage   *storage
	gameTypes []*gameType
	current   *currentGame
}

// New returns a page that keeps its saves and progress in store.
func New(store Store) *Page {
	s := &storage{store, map[string]*storageKey{}}
	return &Page{storage: s, gameTypes: catalog(s)}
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
		panic(err) // cannot happen: every tile and status of a game has a text form
	}
	return string(data)
}

// Handle does what req asks. If req is about the game in play, the reply has a
// View, even if it also has an Error.
func (p *Page) Handle(req Request) Reply {
	var reply Reply
	if err := p.handle(req, &reply); err != nil {
		reply.Error = err.Error()
	}
	if req.Op != "advance" {
		p.storage.flush()
	}
	reply.Problems = p.storage.problems()
	return reply
}

func (p *Page) handle(req Request, reply *Reply) error {
	switch req.Op {
	case "flush":
		return nil
	case "set-aside":
		p.storage.setAside(req.Key)
		return nil
	case "unsent":
		reply.Unsent = p.unsent()
		return nil
	case "levels", "unlock-all", "stored", "sent", "dismiss":
		return p.handleGameType(req, reply)
	case "open":
		c, err := p.open(req)
		if err == nil {
			p.current, reply.View, reply.Lessons = c, c.view(), c.gameType.lessons(c.level, c.game)
		}
		return err
	}
	if p.current == nil {
		return errors.New("no game is open")
	}
	err := p.current.handle(req, reply)
	reply.View = p.current.view()
	return err
}

// handleGameType answers the requests that name a game but need no open level.
func (p *Page) handleGameType(req Request, reply *Reply) error {
	g, err := p.gameType(req.Game)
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
		g.addVerdict(req.Save, req.Verdict)
	case "dismiss":
		g.dismissResult(req.Save)
	}
	return err
}

func (p *Page) gameType(name string) (*gameType, error) {
	for _, g := range p.gameTypes {
		if g.name == name {
			return g, nil
		}
	}
	return nil, fmt.Errorf("there is no game %.40q", name)
}
