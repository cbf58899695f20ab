package main

import (
	"bytes"
	_ "embed"
	"path/filepath"
	"text/template"
)

//go:embed verbs.go.tmpl
var verbs string

// A game is what the template has to know of a package.
type game struct {
	Name                            string
	Board, Shuffles, Boosters, Taps bool   // what it has
	New, Result                     string // its constructor, and the type of a report
	Params, Args, Rules             string // the type parameters of Game, their names, and Config's
}

var games = []game{
	{Name: "match3", Board: true, Shuffles: true, Boosters: true, Taps: true, New: "NewGame", Result: "Result"},
	{Name: "link", Board: true, Shuffles: true, New: "NewGame", Result: "Result"},
	{Name: "merge", Board: true, New: "NewGame", Result: "Result"},
	{Name: "puzzle", Boosters: true, New: "New", Result: "R", Params: "[L Rules[S, R], S, R any]", Args: "[L, S, R]", Rules: "[L]"},
}

// writeVerbs writes the part of the API that all the games have, with its
// documentation. Godoc does not show methods that a type gains by embedding, so
// each Game has to declare its own.
func writeVerbs() error {
	page := template.Must(template.New("verbs").Parse(verbs))
	for _, game := range games {
		var code bytes.Buffer
		if err := page.Execute(&code, game); err != nil {
			return err
		}
		if err := write(filepath.Join(game.Name, "verbs.go"), code.Bytes()); err != nil {
			return err
		}
	}
	return nil
}
