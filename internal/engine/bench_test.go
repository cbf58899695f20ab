package engine_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// BenchmarkWorstSave measures Load and Verify on the saves of [worstSaves]. Run it with
// -benchtime 1x. docs/server.md has its results.
//
// Verify gets the level that the save was made from, and a deadline of one second.
// pause-ms is the longest time for which Verify did not look at its context, and
// peak-MB is the most that the heap grew. B/op counts garbage too.
func BenchmarkWorstSave(b *testing.B) {
	for _, c := range worstSaves {
		b.Run(c.kind.Name+"/"+c.name, func(b *testing.B) {
			save := c.build(b, gametest.Start(b, c.kind, c.level))
			if len(save) > worstSize {
				b.Fatalf("the save has %d bytes", len(save))
			}
			b.Run("Load", func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := c.kind.Load(save); !errors.Is(err, tilekit.ErrSave) {
						tiletest.OK(b, err)
					}
				}
			})
			b.Run("Verify", func(b *testing.B) {
				b.ReportAllocs()
				runtime.GC()
				w := watcher{baseHeap: heapSize()}
				for b.Loop() {
					w.start(b.Context(), time.Second)
					_, err := c.kind.Verify(&w, c.level, save)
					if w.look(); !errors.Is(err, tilekit.ErrSave) && !errors.Is(err, context.DeadlineExceeded) {
						tiletest.OK(b, err)
					}
				}
				b.ReportMetric(w.longestPause.Seconds()*1000, "pause-ms")
				b.ReportMetric(float64(w.peakHeap)/1e6, "peak-MB")
			})
		})
	}
}

// A watcher is a context with a deadline. It notes the time and the size of the heap
// whenever it is asked for its error.
type watcher struct {
	context.Context
	deadline, lastLook time.Time
	longestPause       time.Duration
	baseHeap, peakHeap int64
}

func (w *watcher) start(parent context.Context, timeout time.Duration) {
	w.Context, w.lastLook, w.deadline = parent, time.Now(), time.Now().Add(timeout)
}

func (w *watcher) look() {
	t := time.Now()
	w.longestPause, w.lastLook = max(w.longestPause, t.Sub(w.lastLook)), t
	w.peakHeap = max(w.peakHeap, heapSize()-w.baseHeap)
}

func (w *watcher) Err() error {
	if w.look(); w.lastLook.After(w.deadline) {
		return context.DeadlineExceeded
	}
	return nil
}

var heapSample = []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}

func heapSize() int64 {
	metrics.Read(heapSample)
	return int64(heapSample[0].Value.Uint64())
}

const worstSize = 1 << 20

// A builder makes a save from a game that has just been dealt.
type builder func(b *testing.B, g gametest.Game) []byte

// withKey returns a save in which a key of the outermost object has another value.
func withKey[V any](b *testing.B, save []byte, key string, value V) []byte {
	var keys map[string]json.RawMessage
	err := json.Unmarshal(save, &keys)
	tiletest.OK(b, err)
	keys[key], err = json.Marshal(value)
	tiletest.OK(b, err)
	save, err = json.Marshal(keys)
	tiletest.OK(b, err)
	return save
}

// repeated fills the save with copies of some actions, in which MOVE stands for a valid move.
func repeated(first, again string) builder {
	return func(b *testing.B, g gametest.Game) []byte {
		save := gametest.Save(b, g)
		move := strings.NewReplacer("MOVE", tilekit.Action{Move: g.AppendMoves(nil)[0]}.String())
		first, again := move.Replace(first), ";"+move.Replace(again)
		n := min((worstSize-len(save)-len(first))/len(again), (tilekit.MaxActions-1000)/strings.Count(again, ";"))
		return withKey(b, save, "actions", first+strings.Repeat(again, n))
	}
}

// Redo and undo in turn are the shortest text that plays a move again and again.
var (
	replays  = repeated("MOVE", "0 undo;0 redo")
	shuffles = repeated("0 shuffle", "0 shuffle")
)

// redoShuffles gives the save as many shuffles to redo as it can hold.
func redoShuffles(b *testing.B, g gametest.Game) []byte {
	return withKey(b, gametest.Save(b, g), "redo", strings.Split(many(",0s shuffle", tilekit.MaxUndo), ",")[1:])
}

// positions fills the undo list with copies of the present position.
func positions(b *testing.B, g gametest.Game) []byte {
	save := gametest.Save(b, g)
	var keys struct{ Position json.RawMessage }
	tiletest.OK(b, json.Unmarshal(save, &keys))
	entry := json.RawMessage(fmt.Sprintf(`{"position":%s,"action":"0s shuffle"}`, keys.Position))
	var undo []json.RawMessage
	for size := len(save) + len(entry) + 1; size < worstSize && len(undo) < tilekit.MaxUndo; size += len(entry) + 1 {
		undo = append(undo, entry)
	}
	return withKey(b, save, "undo", undo)
}

// played returns an honest save after up to 100 moves, or as many as fit.
func played(b *testing.B, g gametest.Game) []byte {
	room := worstSize / len(gametest.Save(b, g))
	for n := 1; n < min(room*9/10, tilekit.MaxUndo) && g.Status() == tilekit.Playing; n++ {
		playFirst(b, g, 1)
	}
	return gametest.Save(b, g)
}

// waited returns an honest save of a level that ticks in every second, with as many ticks as fit.
func waited(b *testing.B, g gametest.Game) []byte {
	g.Advance(time.Duration((worstSize-len(gametest.Save(b, g)))/len("99999s tick;")) * time.Second)
	return gametest.Save(b, g)
}

// hinted returns an honest save with a hint from UseHintAt, which Load has to check.
func hinted(b *testing.B, g gametest.Game) []byte {
	tiletest.OK(b, g.UseHintAt(g.AppendMoves(nil)[0]))
	return gametest.Save(b, g)
}

// padded fills the save with copies of an item, behind the first occurrence of a text.
func padded(behind, item string) builder {
	return func(b *testing.B, g gametest.Game) []byte {
		save := string(gametest.Save(b, g))
		tiletest.Equal(b, "has "+behind, true, strings.Contains(save, behind))
		return []byte(strings.Replace(save, behind, behind+many(item, (worstSize-len(save))/len(item)), 1))
	}
}
