package terminal

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge"
)

// winningMoves returns the lines that win a standard level with seed 1.
func winningMoves(t *testing.T, level int) string {
	g, err := merge.NewGame(merge.Config{Level: level, Seed: 1})
	tiletest.OK(t, err)
	var lines []string
	for g.Status() == tilekit.Playing {
		m := g.AppendMoves(nil)[0]
		_, err := g.Play(m)
		tiletest.OK(t, err)
		lines = append(lines, moveText(g.Board(), m))
	}
	return strings.Join(lines, "\n")
}

func mergeIn(t *testing.T, dir, input string, args ...string) transcript {
	return playIn(t, dir, Merge, input, append(args, "-seed", "1")...)
}

func TestRecords(t *testing.T) {
	dir, moves := t.TempDir(), winningMoves(t, 1)
	synctest.Test(t, func(t *testing.T) {
		win := func(after string) transcript {
			return playOn(t, &Console{In: typist(t, after, moves, "1m", "", "next"), Dir: dir}, Merge, "-level", "1", "-seed", "1")
		}
		win("75.9s").says("You win!", "New record for level 1: 01:15!", "next for level 2", "level 2 (beginner)").omits("Your best")
		win("75.1s").says("Level 1 took 01:15. Your best is 01:15.").omits("New record")
		win("9s").says("New record for level 1: 00:09!")
	})
	mergeIn(t, dir, "").says("beginner 3x3    1 00:09     2 open      3 locked", "hard     6x6   16 locked", "merge, level 2 ")
}

func TestLocks(t *testing.T) {
	dir := t.TempDir()
	mergeIn(t, dir, "", "-level", "7").exits(1).says("Level 7 is locked", "-unlock")
	mergeIn(t, dir, "next\nlevel 7\nunlock\nlevel 7\n").says("Level 2 is locked", "Level 7 is locked", "20 open", "level 7 (easy)")
	mergeIn(t, dir, "", "-level", "20").exits(0).says("level 20 (hard)")
	play(t, Merge, "", "-unlock", "-level", "20").exits(0).says("level 20 (hard)")
}

func TestOnlyStandardLevelsSetRecords(t *testing.T) {
	dir, save := t.TempDir(), filepath.Join(t.TempDir(), "save")
	mergeIn(t, dir, "", "-auto").says("You win!")
	mergeIn(t, dir, winningMoves(t, 1), "-level", file(t, `{"level":1}`)).says("no records", "You win!")
	mergeIn(t, dir, "save "+save, "-level", level(t, "512 512")).says("no records")
	mergeIn(t, dir, "load "+save+"\n0 1").says("no records", "You win!")
	play(t, Merge, winningMoves(t, 1)+"\nsave "+save, "-seed", "1").says("New record")
	mergeIn(t, dir, "load "+save).says("You win!")
	entries, err := os.ReadDir(dir)
	tiletest.OK(t, err)
	tiletest.Equal(t, "files in the config directory", 0, len(entries))
}

func TestDamagedProgressIsLeftAlone(t *testing.T) {
	for _, text := range []string{"", `{"format":"tilekit/merge-pro`, `{"format":"tilekit/merge-progress","version":99}`} {
		dir := t.TempDir()
		path := filepath.Join(dir, progressFile)
		tiletest.OK(t, os.WriteFile(path, []byte(text), 0o644))
		mergeIn(t, dir, winningMoves(t, 1)+"\nnext\nunlock\n").exits(0).says(
			"cannot be read: "+path, "New record", "not saved: "+path, "level 2 (beginner)", "20 open")
		tiletest.Equal(t, "progress file", text, contents(t, path))
	}
}

// A barrier is empty input that ends once every player has reached it.
type barrier struct{ players *sync.WaitGroup }

func (b barrier) Read([]byte) (int, error) {
	b.players.Done()
	b.players.Wait()
	return 0, io.EOF
}

func TestDemosAtOnceKeepEveryRecord(t *testing.T) {
	const players = 8
	dir := t.TempDir()
	mergeIn(t, dir, "", "-unlock")
	var started, all sync.WaitGroup
	started.Add(players)
	for n := 1; n <= players; n++ {
		moves := winningMoves(t, n)
		last := strings.LastIndex(moves, "\n") + 1
		in := io.MultiReader(strings.NewReader(moves[:last]), barrier{&started}, strings.NewReader(moves[last:]))
		all.Go(func() { playOn(t, &Console{In: in, Dir: dir}, Merge, "-seed", "1", "-level", strconv.Itoa(n)) })
	}
	all.Wait()
	tr := mergeIn(t, dir, "")
	for n := 1; n <= players; n++ {
		tr.says(fmt.Sprintf("%3d 00:", n))
	}
}

func TestLock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, start := filepath.Join(t.TempDir(), "lock"), time.Now()
		tiletest.OK(t, lock(path))
		time.AfterFunc(time.Second, func() { _ = os.Remove(path) })
		tiletest.OK(t, lock(path))
		tiletest.Equal(t, "wait for a lock that is given up", time.Second, time.Since(start).Truncate(time.Second))
		tiletest.OK(t, lock(path))
		tiletest.Equal(t, "wait for a stale lock", time.Second+staleLock, time.Since(start).Truncate(time.Second))
	})
}
