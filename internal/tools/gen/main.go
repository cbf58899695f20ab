// Gen writes the generated files: each game's verbs.go, and doc_links.go. Run it
// with "go generate" in the module's root.
package main

import (
	"errors"
	"go/format"
	"log"
	"os"
)

func main() {
	if err := errors.Join(writeVerbs(), writeLinks()); err != nil {
		log.Fatal(err)
	}
}

func write(path string, code []byte) error {
	formatted, err := format.Source(code)
	if err != nil {
		return err
	}
	return os.WriteFile(path, formatted, 0o644)
}
