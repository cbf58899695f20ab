// Gen writes verbs.go into match3, link and merge: the part of the API that
// is the same in all three, with its documentation.
//
// Godoc does not show methods that a type gains by embedding, so each Game has
// to declare its own. Run it with "go generate" in the module's root.
package main

import (
	"bytes"
	_ "embed"
	"log"
	"os"
	"path/filepath"
	"text/template"
)

//go:embed verbs.go.tmpl
var verbs string

func main() {
	page := template.Must(template.New("verbs").Parse(verbs))
	for _, game := range []struct {
		Name     string
		Shuffles bool
	}{{"match3", true}, {"link", true}, {"merge", false}} {
		var code bytes.Buffer
		if err := page.Execute(&code, game); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(game.Name, "verbs.go"), code.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
