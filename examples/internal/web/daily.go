package web

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

// The limits on a request to verify a game.
const (
	maxSave    = 1 << 20
	verifyTime = 2 * time.Second
)

// puzzles has the daily puzzle of each game.
var puzzles = map[string]puzzle{
	"match3": newPuzzle(match3.Verify, func(seed uint64) match3.Config {
		return match3.Config{
			Seed: seed, Rules: match3.Rules{Specials: true}, Goals: match3.Goals{Score: 2000},
			MoveLimit: 20, Hints: 3, Undos: tilekit.None, Shuffles: 3,
		}
	}),
	"link": newPuzzle(link.Verify, func(seed uint64) link.Config {
		return link.Config{
			Seed: seed, Kinds: 16, TurnBonus: 5, TimeBonus: 2,
			TimeLimit: 4 * time.Minute, Hints: 3, Undos: tilekit.None, Shuffles: 3,
		}
	}),
	"merge": newPuzzle(merge.Verify, func(seed uint64) merge.Config {
		return merge.Config{Seed: seed, Rows: 4, Cols: 4, Target: 1000, ChainBonus: 10, Hints: 3, Undos: tilekit.None}
	}),
}

// A puzzle makes a game's config from a seed, and verifies saves against it.
type puzzle struct {
	config func(seed uint64) json.Marshaler
	verify func(ctx context.Context, seed uint64, save []byte) (outcome, error)
}

// An outcome is a game of any kind, as Verify has replayed it.
type outcome interface {
	Status() tilekit.Status
	Score() int64
	MovesPlayed() int
}

func newPuzzle[C json.Marshaler, G outcome](verify func(context.Context, C, []byte) (G, error), config func(seed uint64) C) puzzle {
	return puzzle{
		config: func(seed uint64) json.Marshaler { return config(seed) },
		verify: func(ctx context.Context, seed uint64, save []byte) (outcome, error) {
			return verify(ctx, config(seed), save)
		},
	}
}

// dailySeed is the same on every server. To keep tomorrow's puzzle from being
// worked out today, derive it from a secret instead of 0.
func dailySeed(game, date string) uint64 { return rng.Derive(0, "daily/"+game+"/"+date) }

// The answers of the daily routes.
type (
	issued struct {
		Game   string         `json:"game"`
		Date   string         `json:"date"`
		Config json.Marshaler `json:"config"`
	}
	verdict struct {
		Status tilekit.Status `json:"status"`
		Score  int64          `json:"score"`
		Moves  int            `json:"moves"`
	}
	refusal struct {
		Error string `json:"error"`
	}
)

// A calendar serves the daily routes. It keeps nothing between requests.
type calendar struct{ now func() time.Time }

// date returns the date in UTC, so many days from today.
func (c calendar) date(days int) string {
	return c.now().UTC().AddDate(0, 0, days).Format(time.DateOnly)
}

func (c calendar) issue(w http.ResponseWriter, r *http.Request) {
	if game, date, p, ok := c.find(w, r); ok {
		answer(w, http.StatusOK, issued{game, date, p.config(dailySeed(game, date))})
	}
}

func (c calendar) verify(w http.ResponseWriter, r *http.Request) {
	game, date, p, ok := c.find(w, r)
	if !ok {
		return
	}
	save, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxSave))
	if tooLarge := new(http.MaxBytesError); errors.As(err, &tooLarge) {
		refuse(w, http.StatusRequestEntityTooLarge, fmt.Sprintf("the save is over %d bytes", maxSave))
		return
	} else if err != nil {
		refuse(w, http.StatusBadRequest, "the save did not arrive in full")
		return
	}

	ctx, cancel := context.WithTimeout(r.Context(), verifyTime)
	defer cancel()
	switch g, err := p.verify(ctx, dailySeed(game, date), save); {
	case err != nil && ctx.Err() != nil:
		refuse(w, http.StatusServiceUnavailable, "the game took too long to verify")
	case err != nil:
		refuse(w, http.StatusUnprocessableEntity, err.Error())
	case g.Status() == tilekit.Playing:
		refuse(w, http.StatusUnprocessableEntity, "the game is not finished")
	default:
		answer(w, http.StatusOK, verdict{g.Status(), g.Score(), g.MovesPlayed()})
	}
}

// find returns the game and the date that r names and their puzzle, or refuses r.
func (c calendar) find(w http.ResponseWriter, r *http.Request) (game, date string, p puzzle, ok bool) {
	today := c.date(0)
	game, date = r.PathValue("game"), cmp.Or(r.PathValue("date"), today)
	if p, ok = puzzles[game]; !ok {
		refuse(w, http.StatusNotFound, fmt.Sprintf("there is no game %.20q; the games are match3, link and merge", game))
	} else if ok = date == today || date == c.date(-1); !ok { // a game may run over midnight
		refuse(w, http.StatusNotFound, fmt.Sprintf("no puzzle is open for %.20q; today is %s", date, today))
	}
	return game, date, p, ok
}

func refuse(w http.ResponseWriter, status int, why string) { answer(w, status, refusal{why}) }

func answer[T issued | verdict | refusal](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only if the client has gone
}
