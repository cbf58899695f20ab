package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
)

const site = "https://pkg.go.dev/github.com/tilekit/tilekit/"

// The folders above the packages that do not lie in the root.
var parents = map[string]string{"slide": "merge/", "puzzletest": "puzzle/"}

// writeLinks gives each link in doc.go to another package its target. Godoc finds
// only the packages that the root imports, and joins the comments of two files.
func writeLinks() error {
	doc, err := os.ReadFile("doc.go")
	if err != nil {
		return err
	}
	var lines []string
	for _, link := range regexp.MustCompile(`\[([a-z]\w*)(\.[\w.]+)?\]`).FindAllStringSubmatch(string(doc), -1) {
		pkg, anchor := link[1], strings.Replace(link[2], ".", "#", 1)
		lines = append(lines, fmt.Sprintf("// %s: %s%s%s%s\n", link[0], site, parents[pkg], pkg, anchor))
	}
	slices.Sort(lines)
	return write("doc_links.go", fmt.Appendf(nil, "// Code generated from doc.go; DO NOT EDIT.\n\n%spackage tilekit\n", strings.Join(slices.Compact(lines), "")))
}
