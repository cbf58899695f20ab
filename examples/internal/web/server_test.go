package web

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
)

// request sends a request to a server whose clock shows the given day of March 2030
// in UTC. In the server's time zone it is still the day before.
func request(ctx context.Context, day int, method, path, body string) *httptest.ResponseRecorder {
	now := time.Date(2030, 3, day, 1, 0, 0, 0, time.UTC).In(time.FixedZone("west", -5*60*60))
	w := httptest.NewRecorder()
	newServer(program{wasm: []byte("\x00asm")}, func() time.Time { return now }).
		Handler.ServeHTTP(w, httptest.NewRequestWithContext(ctx, method, path, strings.NewReader(body)))
	return w
}

func TestFiles(t *testing.T) {
	for path, want := range map[string]string{
		"/": "200 text/html", "/js/main.js": "200 text/javascript", "/css/base.css": "200 text/css",
		"/tilekit.wasm": "200 application/wasm", "/js/": "404", "/api/daily/chess": "404 application/json",
	} {
		w := request(t.Context(), 1, "GET", path, "")
		if got := fmt.Sprint(w.Code, " ", w.Header().Get("Content-Type")); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
		tiletest.Equal(t, "policy", contentPolicy, w.Header().Get("Content-Security-Policy"))
	}
}

func TestAPuzzleIsServedOnItsDayAndTheNext(t *testing.T) {
	get := func(day int, path string) string {
		return request(t.Context(), day, "GET", "/api/daily/link"+path, "").Body.String()
	}
	tiletest.Equal(t, "on the day", get(10, ""), get(10, "/2030-03-10"))
	tiletest.Equal(t, "on the next", get(10, ""), get(11, "/2030-03-10"))
	for _, day := range []int{9, 12} {
		if got := get(day, "/2030-03-10"); !strings.Contains(got, "no puzzle is open") {
			t.Errorf("day %d: got %s", day, got)
		}
	}
}

func TestAGameWithoutADailyPuzzleSaysSo(t *testing.T) {
	w := request(t.Context(), 1, "GET", "/api/daily/slide", "")
	if w.Code != http.StatusNotFound || !strings.Contains(w.Body.String(), `no daily puzzle for \"slide\"`) {
		t.Errorf("got %d %s", w.Code, w.Body)
	}
}

func TestDaily(t *testing.T) {
	t.Run("match3", func(t *testing.T) { testDaily(t, "match3", match3.NewGame) })
	t.Run("link", func(t *testing.T) { testDaily(t, "link", link.NewGame) })
	t.Run("merge", func(t *testing.T) { testDaily(t, "merge", merge.NewGame) })
}

func testDaily[C, R any, G interface {
	replayedGame
	json.Marshaler
	AppendMoves([]grid.Move) []grid.Move
	Play(grid.Move) (R, error)
}](t *testing.T, name string, newGame func(C) (G, error)) {
	var puzzle struct {
		Date   string
		Config C
	}
	tiletest.OK(t, json.Unmarshal(request(t.Context(), 10, "GET", "/api/daily/"+name, "").Body.Bytes(), &puzzle))
	tiletest.Equal(t, "date", "2030-03-10", puzzle.Date)
	g, err := newGame(puzzle.Config)
	tiletest.OK(t, err)
	save := func() string {
		data, err := g.MarshalJSON()
		tiletest.OK(t, err)
		return string(data)
	}
	unfinished := save()
	for g.Status() == tilekit.Playing {
		_, err := g.Play(g.AppendMoves(nil)[0])
		tiletest.OK(t, err)
	}
	honest, score := save(), fmt.Sprintf(`"score":%d`, g.Score())
	accepted := fmt.Sprintf(`{"status":"%s",%s,"moves":%d}`, g.Status(), score, g.MovesPlayed())
	ended, cancel := context.WithCancel(t.Context())
	cancel()

	check := func(ctx context.Context, day int, date, body string, code int, says string) {
		t.Helper()
		w := request(ctx, day, "POST", "/api/daily/"+name+"/2030-03-"+date, body)
		if w.Code != code || !strings.Contains(w.Body.String(), says) {
			t.Errorf("got %d %s, want %d and %s", w.Code, w.Body, code, says)
		}
	}
	ctx := t.Context()
	check(ctx, 10, "10", honest, http.StatusOK, accepted)
	check(ctx, 11, "10", honest, http.StatusOK, accepted)
	check(ctx, 12, "10", honest, http.StatusNotFound, "no puzzle is open")
	check(ctx, 9, "10", honest, http.StatusNotFound, "no puzzle is open")
	check(ctx, 11, "11", honest, http.StatusUnprocessableEntity, "invalid save")
	check(ctx, 10, "10", strings.ReplaceAll(honest, score, score+"0"), http.StatusUnprocessableEntity, "invalid save")
	check(ctx, 10, "10", "{", http.StatusUnprocessableEntity, "invalid save")
	check(ctx, 10, "10", unfinished, http.StatusUnprocessableEntity, "not finished")
	check(ctx, 10, "10", honest+strings.Repeat(" ", maxSave), http.StatusRequestEntityTooLarge, "over 1048576 bytes")
	check(ended, 10, "10", honest, http.StatusServiceUnavailable, "too long")
}
