package tilekit_test

import (
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// A table is one player's game on a server. Guard it with a mutex.
type table struct {
	game    *match3.Game
	seen    time.Time // when the clock was last advanced
	hammers int       // that the player owns, with those bought since the start
}

func newTable(secret uint64, id string, hints, hammers int, now time.Time) (*table, error) {
	g, err := match3.NewGame(match3.Config{
		Seed:      rng.Derive(secret, id),
		TimeLimit: 10 * time.Second,
		ExtraTime: 15 * time.Second,
		Undos:     tilekit.None,         // or the player could try every refill
		Hints:     tilekit.Count(hints), // Limit(0) would be the default: unlimited
		Hammers:   tilekit.Unlimited,    // more can be bought, so do checks the inventory
	})
	return &table{g, now, hammers}, err
}

func (t *table) do(a tilekit.Action, now time.Time) (match3.Result, error) {
	// Pass the wall time since the last request. The game takes none while it is
	// over, and it runs out of time here even if the action is refused.
	t.game.Advance(now.Sub(t.seen))
	t.seen, a.At = now, t.game.Elapsed()

	if a.Verb == tilekit.Hammer && t.game.Spent().Hammers >= t.hammers {
		return match3.Result{}, errors.New("buy a hammer first")
	}
	return t.game.Apply(a)
}

// state is for the client. The game's own save, or a Fork's, holds the seed.
func (t *table) state() ([]byte, error) { return t.game.Redacted().MarshalJSON() }

// A server that keeps the clock and the seed, and takes the moves one by one.
func Example_server() {
	start := time.Now()
	t, err := newTable(0x5ec2e7, "game 1", 0, 1, start)
	if err != nil {
		log.Fatal(err)
	}
	request := func(second time.Duration, a tilekit.Action) {
		_, err := t.do(a, start.Add(second*time.Second))
		fmt.Printf("%2ds %-8v %-11v %v\n", second, a.Verb, t.game.Status(), err)
	}
	move := func() tilekit.Action { // as the client finds one
		var seen match3.Game
		if save, err := t.state(); err != nil || seen.UnmarshalJSON(save) != nil || seen.Config().Seed != 0 {
			log.Fatal("the client has no game, or has the seed")
		}
		return tilekit.Action{Verb: tilekit.Play, Move: seen.AppendMoves(nil)[0]}
	}
	request(1, move())
	request(2, tilekit.Action{Verb: tilekit.Undo})
	request(3, tilekit.Action{Verb: tilekit.UseHint})
	request(4, tilekit.Action{Verb: tilekit.Hammer})
	request(5, tilekit.Action{Verb: tilekit.Hammer})
	request(12, move())
	request(26, tilekit.Action{Verb: tilekit.AddTime, Time: 15 * time.Second})
	request(27, move())
	fmt.Println(t.game.Left().Time, "left")
	// Output:
	//  1s play     playing     <nil>
	//  2s undo     playing     limit reached: no undos are left
	//  3s hint     playing     limit reached: no hints are left
	//  4s hammer   playing     <nil>
	//  5s hammer   playing     buy a hammer first
	// 12s play     out-of-time the game is over: out-of-time
	// 26s add-time playing     <nil>
	// 27s play     playing     <nil>
	// 14s left
}
