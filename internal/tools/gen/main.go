// Gen writes each game's game_generated.go from one template. Run it with "go generate"
// in the module's root.
//
// The file holds the part of the API that all the games have, with its documentation.
// Godoc does not show methods that a type gains by embedding, so each Game has to
// declare its own.
package main

import (
	"bytes"
	_ "embed"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"text/template"
)

//go:embed game.go.tmpl
var source string

// A game is what the template has to know of a package.
type game struct {
	Name                                   string
	Board, Shuffles, Boosters, Taps, Ticks bool   // what it has
	New, Result                            string // its constructor, and the type of a report
	Params, Args, Rules                    string // the type parameters of Game, their names, and Config's
}

var games = []game{
	{Name: "match3", Board: true, Shuffles: true, Boosters: true, Taps: true, New: "NewGame", Result: "Result"},
	{Name: "link", Board: true, Shuffles: true, Boosters: true, Ticks: true, New: "NewGame", Result: "Result"},
	{Name: "merge", Board: true, New: "NewGame", Result: "Result"},
	{Name: "puzzle", Boosters: true, Ticks: true, New: "New", Result: "R", Params: "[L Rules[S, R], S, R any]", Args: "[L, S, R]", Rules: "[L]"},
}

func main() {
	page := template.Must(template.New("game").Parse(source))
	for _, g := range games {
		if err := write(page, g); err != nil {
			log.Fatal(err)
		}
	}
}

func write(page *template.Template, g game) error {
	var code bytes.Buffer
	if err := page.Execute(&code, g); err != nil {
		return err
	}
	formatted, err := format.Source(code.Bytes())
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(g.Name, "game_generated.go"), formatted, 0o644)
}
