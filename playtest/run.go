package playtest

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"strconv"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// A Game is the verbs that a playtest needs. Every game of tilekit has them; R is
// its report of a move.
type Game[R any] interface {
	Advance(d time.Duration)
	Simulate(m grid.Move) (R, error)
	Status() tilekit.Status
	Score() int64
	MovesPlayed() int
}

// Options say how much to play. None of the numbers may be negative.
type Options struct {
	// Games is how many games make a run; 0 is 1,000, which gives a win rate to
	// about 3 points.
	Games int64
	// From is the number of the first game. Runs over separate ranges add up to
	// one long run, so machines can share it.
	From int64
	// Seed is the seed of the run. That of game i is rng.Derive(Seed, i in
	// decimal) >> 16: it has 48 bits, because a spreadsheet would round more.
	Seed uint64
	// Workers is how many games are played at a time; 0 is one for each core.
	Workers int
	// Pace is what each move takes on the game's clock; 0 stops the clock.
	Pace time.Duration
	// MaxMoves stops a game that lasts longer; 0 is 10,000.
	MaxMoves int

	// OnGame, if set, gets every game in order, on the caller's goroutine. An
	// error from it ends the run.
	OnGame func(Outcome) error
	// OnTrial, if set, gets each limit or deal once tuning has played it, on the
	// caller's goroutine.
	OnTrial func(Trial)
}

// resolved checks o, and fills in its defaults.
func (o Options) resolved() (Options, error) {
	if min(o.Games, o.From, int64(o.Workers), int64(o.Pace), int64(o.MaxMoves)) < 0 {
		return o, fmt.Errorf("playtest: %w: Games, From, Workers, Pace and MaxMoves cannot be negative", tilekit.ErrConfig)
	}
	o.Games, o.MaxMoves = cmp.Or(o.Games, 1000), cmp.Or(o.MaxMoves, 10_000)
	o.Workers = int(min(int64(cmp.Or(o.Workers, runtime.GOMAXPROCS(0))), o.Games, maxWorkers))
	if o.From > math.MaxInt64-o.Games {
		return o, fmt.Errorf("playtest: %w: From + Games is too large", tilekit.ErrConfig)
	}
	return o, nil
}

// An Outcome is how one game went.
type Outcome struct {
	Game   int64          `json:"game"`   // its number
	Seed   uint64         `json:"seed"`   // what it was dealt from, and its bot's seed
	Status tilekit.Status `json:"status"` // Playing if MaxMoves stopped it, or the bot gave up
	Score  int64          `json:"score"`
	Moves  int            `json:"moves"`
}

// Run deals games, lets a new bot play each, and sums them up in memory that does
// not grow with their number. A game and its bot get the same seed; to rate one
// deal, let deal ignore it.
//
// Run stops when ctx ends, or at the first error from deal, a move or OnGame. It
// returns that error beside the report of the games before it, which is that of a
// shorter run. Bad options are [tilekit.ErrConfig].
func Run[G Game[R], R any](ctx context.Context, deal func(seed uint64) (G, error), newBot func(seed uint64) bot.Bot[G], o Options) (Report, error) {
	o, err := o.resolved()
	if err != nil {
		return Report{}, err
	}
	play := func(ctx context.Context, i int64) (Outcome, error) {
		seed := numbered(o.Seed, i)
		g, err := deal(seed)
		if err == nil {
			err = playOut(ctx, g, newBot(seed), o)
		}
		if err != nil {
			return Outcome{}, fmt.Errorf("playtest: game %d with seed %d: %w", i, seed, err)
		}
		return Outcome{Game: i, Seed: seed, Status: g.Status(), Score: g.Score(), Moves: g.MovesPlayed()}, nil
	}
	var t tally
	err = playAll(ctx, o, play, func(r Outcome) error {
		if o.OnGame != nil {
			if err := o.OnGame(r); err != nil {
				return err
			}
		}
		t.add(r)
		return nil
	})
	return t.report(), err
}

// numbered returns the i-th seed of a run.
func numbered(seed uint64, i int64) uint64 { return rng.Derive(seed, strconv.FormatInt(i, 10)) >> 16 }

func playOut[G Game[R], R any](ctx context.Context, g G, next bot.Bot[G], o Options) error {
	for range o.MaxMoves {
		if err := ctx.Err(); err != nil {
			return err
		}
		if g.Advance(o.Pace); g.Status() != tilekit.Playing {
			break
		}
		m, ok := next(g)
		if !ok {
			break
		}
		if _, err := g.Simulate(m); err != nil {
			return fmt.Errorf("the bot played %v: %w", m, err)
		}
	}
	return nil
}
