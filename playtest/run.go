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
	"github.com/tilekit/tilekit/internal/ticks"
	"github.com/tilekit/tilekit/rng"
)

// A Game has the methods that a playtest needs. Every game of tilekit has them. R is
// the game's report of a move, such as match3.Result.
type Game[R any] interface {
	Advance(d time.Duration)
	Simulate(m grid.Move) (R, error)
	Status() tilekit.Status
	Score() int64
	MovesPlayed() int
}

// Options say how much to play. None of the numbers may be negative.
type Options struct {
	// Games is the number of games in a run. The default is 1,000, which gives the
	// win rate to within about 3 percentage points.
	Games int64
	// From is the number of the first game. Runs over separate ranges of numbers
	// add up to one long run, so several machines can share the work.
	From int64
	// Seed is the seed of the run. The seed of game i is
	//
	//	rng.Derive(Seed, strconv.FormatInt(i, 10)) >> 16
	//
	// It has only 48 bits, because a spreadsheet would round a longer number.
	Seed uint64
	// Workers is how many games are played at a time. The default is one for each core.
	Workers int
	// Pace is how far the game's clock advances before each move. The bot chooses its
	// move after that time, so the bot sees what the ticks have changed. While a game has
	// no move, the playtest waits for the next tick. The Pace starts when a move appears.
	//
	// With 0, moves take no time, and the clock runs only while the playtest waits. The win
	// rate of a level with a time limit or ticks can then be far too high or far too low. So
	// set a Pace for such a level. A person needs about 2 to 3 seconds for a move in link.
	Pace time.Duration
	// MaxMoves stops a game after this many moves. The default is 10,000. A game is also
	// stopped when it has waited for 10,000 ticks in a row. A larger MaxMoves raises that limit too.
	MaxMoves int

	// OnGame, if set, is called for every game, in order, on the caller's
	// goroutine. If it returns an error, the run ends.
	OnGame func(Outcome) error
	// OnTrial, if set, is called for each move limit or deal that a tuner has
	// played, on the caller's goroutine.
	OnTrial func(Trial)
}

const defaultMaxMoves = 10_000

// resolved checks o, and fills in its defaults.
func (o Options) resolved() (Options, error) {
	if min(o.Games, o.From, int64(o.Workers), int64(o.Pace), int64(o.MaxMoves)) < 0 {
		return o, fmt.Errorf("playtest: %w: Games, From, Workers, Pace and MaxMoves cannot be negative", tilekit.ErrConfig)
	}
	o.Games, o.MaxMoves = cmp.Or(o.Games, 1000), cmp.Or(o.MaxMoves, defaultMaxMoves)
	o.Workers = int(min(int64(cmp.Or(o.Workers, runtime.GOMAXPROCS(0))), o.Games, maxWorkers))
	if o.From > math.MaxInt64-o.Games {
		return o, fmt.Errorf("playtest: %w: From + Games is too large", tilekit.ErrConfig)
	}
	return o, nil
}

// An Outcome describes how one game ended.
type Outcome struct {
	Game   int64          `json:"game"`   // the game's number
	Seed   uint64         `json:"seed"`   // the seed of its deal and of its bot
	Status tilekit.Status `json:"status"` // Playing if MaxMoves stopped it, or the bot gave up
	Score  int64          `json:"score"`
	Moves  int            `json:"moves"`

	// Progress is how much of its goals the game had done, in percent, rounded down.
	// It is the mean over the goals, and 100 in a game that was won. It is 0 if the
	// goals are unknown or the level has none.
	//
	// The goals are those of the game's AppendGoals; see [tilekit.Goal]. Only match3's goal
	// "clear" is counted differently, in layers. For a game of your own, see the package's
	// documentation.
	Progress int `json:"progress,omitzero"`
	// Stars is how many of the level's stars the score reached, also in a lost game.
	Stars int `json:"stars,omitzero"`
}

// A result is an Outcome with what only the Report needs.
type result struct {
	Outcome
	hasGoals bool // Progress was measured
}

// Run deals games, lets a new bot play each one, and returns a summary. Its memory
// does not grow with the number of games. A game and its bot get the same seed. To
// rate a single deal, let deal ignore its seed.
//
// Run stops when ctx ends, or at the first error from deal, a move or OnGame. It then
// returns the error, and a report of the games before the one that failed. Run does not
// interrupt a bot, so it returns only after each bot has chosen its move.
//
// If deal, newBot, a bot or a game panics or calls [runtime.Goexit], Run stops in the
// same way. The error has the game's number, its seed and the stack. If the panic's
// value is an error, Run's error wraps it.
//
// Bad options are [tilekit.ErrConfig].
func Run[G Game[R], R any](ctx context.Context, deal func(seed uint64) (G, error), newBot func(seed uint64) bot.Bot[G], o Options) (Report, error) {
	o, err := o.resolved()
	if err != nil {
		return Report{}, err
	}
	play := func(ctx context.Context, i int64) (r result, err error) {
		seed := nthSeed(o.Seed, i)
		g, err := deal(seed)
		if err != nil {
			return r, err
		}
		start := goalsLeft(g)
		if err := playToEnd(ctx, g, newBot(seed), o); err != nil {
			return r, err
		}
		r.Outcome = Outcome{Game: i, Seed: seed, Status: g.Status(), Score: g.Score(), Moves: g.MovesPlayed()}
		if r.Progress, r.hasGoals = progress(start, goalsLeft(g)); r.hasGoals && r.Status == tilekit.Won {
			r.Progress = 100
		}
		if starred, ok := any(g).(interface{ Stars() int }); ok {
			r.Stars = starred.Stars()
		}
		return r, nil
	}
	var t tally
	err = playAll(ctx, o, play, func(r result) error {
		if o.OnGame != nil {
			if err := o.OnGame(r.Outcome); err != nil {
				return err
			}
		}
		t.add(r)
		return nil
	})
	return t.report(), err
}

// nthSeed returns the seed of game i of a run.
func nthSeed(seed uint64, i int64) uint64 { return rng.Derive(seed, strconv.FormatInt(i, 10)) >> 16 }

func playToEnd[G Game[R], R any](ctx context.Context, g G, next bot.Bot[G], o Options) error {
	mustWait := waitDetector(g)
	for moves, waits := 0, 0; moves < o.MaxMoves && waits < max(o.MaxMoves, defaultMaxMoves); {
		if err := ctx.Err(); err != nil {
			return err
		}
		if !mustWait() {
			if g.Advance(o.Pace); g.Status() != tilekit.Playing {
				break
			}
			if m, ok := next(g); ok {
				if _, err := g.Simulate(m); err != nil {
					return fmt.Errorf("the bot played %v: %w", m, err)
				}
				moves, waits = moves+1, 0
				continue
			}
		}
		// If the bot gave up because ctx ended, the game does not count.
		if err := ctx.Err(); err != nil || !ticks.Wait(g) {
			return err
		}
		waits++
	}
	return nil
}

// waitDetector returns a function that reports whether g has a tick to come, but no move.
func waitDetector[G Game[R], R any](g G) func() bool {
	lister, ok := any(g).(interface {
		AppendMoves(dst []grid.Move) []grid.Move
	})
	var moves []grid.Move
	return func() bool {
		if !ok || !ticks.Pending(g) {
			return false
		}
		moves = lister.AppendMoves(moves[:0])
		return len(moves) == 0
	}
}
