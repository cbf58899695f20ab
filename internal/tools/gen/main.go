// Gen writes each game's verbs.go from one template. Run it with "go generate" in the
// module's root.
package main

import (
	"go/format"
	"log"
	"os"
)

func main() {
	if err := writeVerbs(); err != nil {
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
