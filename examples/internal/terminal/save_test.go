package terminal

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestSaveAndLoad(t *testing.T) {
	for name, run := range demos {
		t.Run(name, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), "tilekit")
			in := func(input string, args ...string) transcript { return playIn(t, dir, run, input, args...) }
			in("load\n").says("Not loaded", name+"-save.json")
			_, move, _ := strings.Cut(in("hint\n", "-seed", "3").text, "Hint: ")
			move, _, _ = strings.Cut(move, "\n")

			named := filepath.Join(t.TempDir(), "my game.json")
			in("save\n"+move+"\nsave\nsave \""+named+"\"\n", "-seed", "3").omits("Not saved")
			for _, load := range []string{"load", "load " + named} {
				in(load+"\nundo\n", "-seed", "4").says("seed 4\n", "seed 3\n", "Moves 1", "Loaded", "Moves 0")
			}
			entries, err := os.ReadDir(dir)
			tiletest.OK(t, err)
			tiletest.Equal(t, "files in the config directory", 1, len(entries))
		})
	}
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	saved := func(run Program) string {
		path := filepath.Join(t.TempDir(), "save")
		play(t, run, "save "+path)
		return contents(t, path)
	}
	good := saved(Link)
	for what, text := range map[string]string{
		"notes":        "milk, eggs",
		"empty":        "",
		"cut short":    good[:len(good)/2],
		"newer":        strings.Replace(good, `"version":1`, `"version":99`, 1),
		"another game": saved(Merge),
	} {
		path := file(t, text)
		play(t, Link, "0 1\nload "+path+"\nsave "+path+"\n2 3\n", "-level", level(t, "1 1 2 2")).
			says("Not loaded: "+path, "Not saved: "+path, "left as it is", "You win!")
		tiletest.Equal(t, what, text, contents(t, path))
	}
}

func TestSaveThatCannotBeWritten(t *testing.T) {
	dir := t.TempDir()
	lost := filepath.Join(dir, "nowhere", "save")
	play(t, Link, "save "+dir+"\nsave "+lost).exits(0).says("Not saved: "+dir, "Not saved: "+lost).omits(".tmp")
	playOn(t, &Console{In: strings.NewReader("save")}, Link).says("no config directory", "a file name")

	path := filepath.Join(dir, "save")
	play(t, Link, "save "+path)
	before := contents(t, path)
	tiletest.OK(t, os.Chmod(path, 0o444))
	play(t, Link, "save "+path).says("read-only")
	tiletest.Equal(t, "read-only save", before, contents(t, path))
}

func TestSaveFollowsALink(t *testing.T) {
	dir := t.TempDir()
	target, alias := filepath.Join(dir, "target"), filepath.Join(dir, "alias")
	if err := os.Symlink(target, alias); err != nil {
		t.Skip(err)
	}
	play(t, Link, "save "+alias, "-seed", "1") // there is no target yet
	play(t, Link, "load "+target, "-seed", "3").says("seed 1\n")
	play(t, Link, "save "+alias, "-seed", "2")
	play(t, Link, "load "+target, "-seed", "3").says("seed 2\n")
}
