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

// puzzles holds the daily puzzle of each game that has one.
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

// A puzzle makes a game's config from a seed, and verifies saves against that config.
type puzzle struct {
	config func(seed uint64) json.Marshaler
	verify func(ctx context.Context, seed uint64, save []byte) (replayedGame, error)
}

// A replayedGame is the Game that Verify returns, whatever its type.
type replayedGame interface {
	Status() tilekit.Status
	Score() int64
	MovesPlayed() int
}

func newPuzzle[C json.Marshaler, G replayedGame](verify func(context.Context, C, []byte) (G, error), config func(seed uint64) C) puzzle {
	return puzzle{
		config: func(seed uint64) json.Marshaler { return config(seed) },
		verify: func(ctx context.Context, seed uint64, save []byte) (replayedGame, error) {
			return verify(ctx, config(seed), save)
		},
	}
}

// dailySeed returns the seed of a daily puzzle, which is the same on every server.
// Anyone can therefore work out tomorrow's puzzle. To prevent that, derive the
// seed from a secret instead of 0.
func dailySeed(game, date string) uint64 { return rng.Derive(0, "daily/"+game+"/"+date) }

// The JSON bodies that the daily routes return.
type (
	puzzleResponse struct {
		Game   string         `json:"game"`
		Date   string         `json:"date"`
		Config json.Marshaler `json:"config"`
	}
	verifyResponse struct {
		Status tilekit.Status `json:"status"`
		Score  int64          `json:"score"`
		Moves  int            `json:"moves"`
	}
	errorResponse struct {
		Error string `json:"error"`
	}
)

// A dailyHandler serves the daily routes. It stores nothing between requests.
type dailyHandler struct{ now func() time.Time }

// date returns today's date in UTC, plus the given number of days.
func (h dailyHandler) date(days int) string {
	return h.now().UTC().AddDate(0, 0, days).Format(time.DateOnly)
}

func (h dailyHandler) servePuzzle(w http.ResponseWriter, r *http.Request) {
	if game, date, p, ok := h.find(w, r); ok {
		writeJSON(w, http.StatusOK, puzzleResponse{game, date, p.config(dailySeed(game, date))})
	}
}

func (h dailyHandler) verify(w http.ResponseWriter, r *http.Request) {
	game, date, p, ok := h.find(w, r)
	if !ok {
		return
	}
	save, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxSave))
	if tooLarge := new(http.MaxBytesError); errors.As(err, &tooLarge) {
		writeError(w, http.StatusRequestEntityTooLarge, fmt.Sprintf("the save is over %d bytes", maxSave))
		return
	} else if err != nil {
		writeError(w, http.StatusBadRequest, "the save did not arrive in full")
		return
	}

	ctx, cancel := context.WithTimeout(r.Context(), verifyTime)
	defer cancel()
	switch g, err := p.verify(ctx, dailySeed(game, date), save); {
	case err != nil && ctx.Err() != nil:
		writeError(w, http.StatusServiceUnavailable, "the game took too long to verify")
	case err != nil:
		writeError(w, http.StatusUnprocessableEntity, err.Error())
	case g.Status() == tilekit.Playing:
		writeError(w, http.StatusUnprocessableEntity, "the game is not finished")
	default:
		writeJSON(w, http.StatusOK, verifyResponse{g.Status(), g.Score(), g.MovesPlayed()})
	}
}

// find returns the game and the date that r names, and their puzzle. If there is
// no such puzzle, find writes an error response and returns false.
func (h dailyHandler) find(w http.ResponseWriter, r *http.Request) (game, date string, p puzzle, ok bool) {
	today := h.date(0)
	game, date = r.PathValue("game"), cmp.Or(r.PathValue("date"), today)
	if p, ok = puzzles[game]; !ok {
		writeError(w, http.StatusNotFound, fmt.Sprintf("there is no daily puzzle for %.20q; only match3, link and merge have one", game))
	} else if ok = date == today || date == h.date(-1); !ok { // a game may last past midnight
		writeError(w, http.StatusNotFound, fmt.Sprintf("no puzzle is open for %.20q; today is %s", date, today))
	}
	return game, date, p, ok
}

func writeError(w http.ResponseWriter, status int, why string) {
	writeJSON(w, status, errorResponse{why})
}

func writeJSON[T puzzleResponse | verifyResponse | errorResponse](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only if the client has gone
}
