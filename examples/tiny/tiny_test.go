// Package tiny_test builds the tiny programs and plays them as a user would. The tests
// are here so that each program's directory holds only the file to copy.
package tiny_test

import (
	"bufio"
	"fmt"
	"go/build"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"

	// With these imports, go test runs the tests again after a change to the rules.
	_ "github.com/tilekit/tilekit/link"
	_ "github.com/tilekit/tilekit/match3"
	_ "github.com/tilekit/tilekit/merge"
)

var games = []string{"match3", "link", "merge"}

func TestProgramsCanBeCopied(t *testing.T) {
	for _, game := range games {
		pkg, err := build.ImportDir(game, 0)
		tiletest.OK(t, err)
		tiletest.Equal(t, game+": files", []string{"main.go"}, pkg.GoFiles)
		for _, path := range pkg.Imports {
			if strings.Contains(path, "/internal/") || strings.Contains(path, "/examples/") {
				t.Errorf("%s imports %s", game, path)
			}
		}
	}
}

func TestPrograms(t *testing.T) {
	dir := t.TempDir()
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", dir, "./match3", "./link", "./merge").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, game := range games {
		program := filepath.Join(dir, game)
		run := func(input string) (string, error) {
			cmd := exec.CommandContext(t.Context(), program)
			cmd.Stdin = strings.NewReader(input)
			out, err := cmd.CombinedOutput()
			return string(out), err
		}
		t.Run(game+"/suggested moves win", func(t *testing.T) {
			if out := playSuggestedMoves(t, program); !strings.HasSuffix(out, "You win!\n") || strings.Contains(out, "Invalid") {
				t.Error(out)
			}
		})
		t.Run(game+"/bad input changes nothing", func(t *testing.T) {
			start, err := run("")
			tiletest.OK(t, err)
			_, firstBoard, _ := strings.Cut(start, "\n")
			out, err := run("\nswap\n1 2 3\n0 0 0 1 2\n0 0 0 99999999999999999999\n-1 0 0 0\r\n0 0 9 9\n0 0 0 0")
			tiletest.OK(t, err)
			tiletest.Equal(t, "lines that are not moves", 5, strings.Count(out, "A move is four numbers."))
			tiletest.Equal(t, "invalid moves", 3, strings.Count(out, "Invalid move: "))
			tiletest.Equal(t, "ends with the first board", true, strings.HasSuffix(out, firstBoard))
		})
		t.Run(game+"/unreadable input is an error", func(t *testing.T) {
			if out, err := run(strings.Repeat("0", bufio.MaxScanTokenSize)); err == nil || !strings.Contains(out, "too long") {
				t.Errorf("got error %v after:\n%s", err, out)
			}
		})
	}
}

var suggestion = regexp.MustCompile(`\(try ([\d ]+)\)$`)

// playSuggestedMoves answers up to 100 prompts with the move that the prompt suggests.
// It returns all that the program printed.
func playSuggestedMoves(t *testing.T, program string) string {
	cmd := exec.CommandContext(t.Context(), program)
	stdin, err := cmd.StdinPipe()
	tiletest.OK(t, err)
	stdout, err := cmd.StdoutPipe()
	tiletest.OK(t, err)
	tiletest.OK(t, cmd.Start())

	var all strings.Builder
	for out, moves := bufio.NewReader(stdout), 0; err == nil && moves < 100; {
		var text string
		text, err = out.ReadString(')')
		all.WriteString(text)
		if m := suggestion.FindStringSubmatch(text); m != nil {
			fmt.Fprintln(stdin, m[1])
			moves++
		}
	}
	stdin.Close()
	tiletest.OK(t, cmd.Wait())
	return all.String()
}
