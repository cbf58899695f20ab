package puzzle_test

import (
	"encoding/json"
	"errors"
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

var (
	sameKind = gametest.Puzzle[SameGame](gametest.Kind{
		Name:   "samegame",
		Sample: `{"seed": "7", "rules": {"rows": 6, "cols": 9, "colors": 3}, "time_limit": "600s", "hints": 9}`,
		Keys: func(t *rapid.T) []string {
			return []string{`"rules": {"rows": 3, "cols": 4, "colors": ` + gametest.Pick(t, "2", "3", "1", "9") + `}`}
		},
	}, func(b Board) *Board { return &b })

	minesKind = gametest.Puzzle[mines](gametest.Kind{
		Name: "mines", Boosters: []string{"rest", "give-up"},
		Sample: `{"seed": "7", "rules": {"side": 7, "mines": 4, "names": {"b": 1, "a": 2}}, "boosters": {"rest": 9, "give-up": 1}}`,
		Keys: func(t *rapid.T) []string {
			return []string{
				gametest.Pick(t, `"rules": {"side": 3, "mines": 3}`, `"rules": {"side": 2, "mines": 1, "tags": []}`),
				gametest.Pick(t, `"boosters": {"rest": `+gametest.DrawLimit(t)+`, "give-up": 1}`, `"boosters": {}`),
			}
		},
	}, func(f field) *grid.Grid[bool] { return f.Open })
)

func TestContract(t *testing.T) {
	for _, k := range []gametest.Kind{sameKind, minesKind, rainKind} {
		t.Run(k.Name, func(t *testing.T) { gametest.Contract(t, k) })
	}
}

func TestGolden(t *testing.T) {
	gametest.Golden(t, minesKind, "mines", minesKind.Sample, 2)
	gametest.SavesOpen(t, minesKind)
	gametest.Golden(t, rainKind, "rain", rainKind.Sample, 4)
	gametest.SavesOpen(t, rainKind)
}

type minesGame = puzzle.Game[mines, field, blast]

func start(t *testing.T, cfg puzzle.Config[mines]) (*minesGame, string) {
	t.Helper()
	g, err := puzzle.New(cfg)
	tiletest.OK(t, err)
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	return g, string(save)
}

var small = mines{Side: 3, Mines: 1}

func TestBadConfigs(t *testing.T) {
	for level, says := range map[string]string{
		`{}`:                      "0 mines in 0x0",
		`{"rules": {"sides": 3}}`: `rules.sides: unknown key "sides"`,
		"{\"rules\": {\"side\": 3,\n\"side\": 4}}": `line 2: rules: key "side" is there twice`,
		`{"rules": 3}`:                          "rules: want puzzle_test.mines, not number",
		"{\"rules\": {\n\"side\": \"three\"}}":  "line 2: rules.side: want int, not string",
		`{"boosters": {"nap": 1}}`:              `no "nap", but only ["rest" "give-up" "cheat"]`,
		`{"boosters": {"rest": 1, "rest": 2}}`:  `boosters: key "rest" is there twice`,
		`{"boosters": {"rest": -1}}`:            `boosters.rest: "-1" is not a count`,
		`{"boosters": ["rest"]}`:                `boosters: want an object`,
		`{"rules": {"side": 3}, "shuffles": 1}`: `unknown key "shuffles"`,
	} {
		_, err := minesKind.New(level)
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
	_, err := sameKind.New(`{"boosters": {"rest": 1}}`)
	tiletest.Refused(t, err, tilekit.ErrConfig, `no "rest"`)
	_, err = puzzle.New(puzzle.Config[mines]{Rules: small, Boosters: map[string]tilekit.Limit{"rest": -2}})
	tiletest.Refused(t, err, tilekit.ErrConfig, "boosters.rest is -2")
	_, err = puzzle.New(puzzle.Config[*mines]{Rules: &small})
	tiletest.Refused(t, err, tilekit.ErrConfig, "no pointer")
	_, err = puzzle.New(puzzle.Config[odd]{Rules: odd{Ratio: math.NaN()}})
	tiletest.Refused(t, err, tilekit.ErrConfig, "cannot be saved")
	_, err = puzzle.New(puzzle.Config[odd]{Rules: odd{Suffix: "2"}})
	tiletest.Refused(t, err, tilekit.ErrConfig, "constant")
	_, err = puzzle.New(puzzle.Config[odd]{Boosters: map[string]tilekit.Limit{"Bad name": 1}})
	tiletest.Refused(t, err, tilekit.ErrConfig, `"Bad name" is not 1 to 64 of a-z`)
	_, err = puzzle.New(puzzle.Config[odd]{Rules: odd{Ratio: -1}})
	tiletest.Equal(t, "error", "invalid config: no ratio is negative", err.Error())
}

// odd has the faults and the limits that mines lacks. Its state is a text.
type odd struct {
	Suffix string
	Ratio  float64
	Text   []byte
	lost   int
}

func (r odd) Format() string { return "test/odd" + r.Suffix }

func (r odd) Start(rng.Source) ([]byte, error) {
	if r.Ratio < 0 {
		return nil, errors.New("no ratio is negative")
	}
	return r.Text, nil
}

func (odd) AppendMoves(dst []grid.Move, _ *[]byte) []grid.Move { return append(dst, grid.Move{}) }

func (r odd) Play(s *[]byte, m grid.Move, t *puzzle.Turn, _ *struct{}) error {
	clear(*s)
	*s, t.Score = append(*s, make([]byte, m.From.Row)...), int64(r.lost)
	return nil
}

func (odd) Copy(dst, src *[]byte) { *dst = append((*dst)[:0], *src...) }

func (odd) Boosters() []string { return []string{"Bad name"} }

func (odd) Use(*[]byte, string, grid.Move, *puzzle.Turn, *struct{}) error { return nil }

func TestRulesAreKeptAsReadBack(t *testing.T) {
	cfg := puzzle.Config[odd]{Rules: odd{Text: []byte("abc"), lost: 5}}
	g, err := puzzle.New(cfg)
	tiletest.OK(t, err)
	clear(cfg.Rules.Text)
	clear(g.Config().Rules.Text)
	clear(g.State())
	tiletest.Equal(t, "state", "abc", string(g.State()))
	for range 2 { // the second writes to the memory of the deal
		_, err = g.Simulate(grid.Move{})
		tiletest.OK(t, err)
	}
	tiletest.Equal(t, "score", 0, g.Score())
	tiletest.Equal(t, "rules", "abc", string(g.Config().Rules.Text))
}

func TestSaveThatCouldNotBeLoadedIsAnError(t *testing.T) {
	g, err := puzzle.New(puzzle.Config[odd]{})
	tiletest.OK(t, err)
	save, err := g.MarshalJSON() // of a state that is null
	tiletest.OK(t, err)
	_, err = puzzle.Load[odd](save)
	tiletest.OK(t, err)

	_, err = g.Play(tiletest.Move(tilekit.MaxSave, 0, 0, 0))
	tiletest.OK(t, err)
	_, err = g.MarshalJSON()
	tiletest.Fails(t, err, "longer than 16 MiB")
	if big := math.MaxInt; big > math.MaxInt32 {
		_, err = g.Play(tiletest.Move(0, 0, 0, big))
		tiletest.Refused(t, err, grid.ErrOutside)
	}
}

func TestVerifyTakesNullAndEmptyAlike(t *testing.T) {
	full := small
	full.Names, full.Tags = map[string]int{}, []string{}
	_, save := start(t, puzzle.Config[mines]{Rules: full})
	_, err := puzzle.Verify(t.Context(), puzzle.Config[mines]{Rules: small}, []byte(save))
	tiletest.OK(t, err)
	full.Tags = []string{""}
	_, err = puzzle.Verify(t.Context(), puzzle.Config[mines]{Rules: full}, []byte(save))
	tiletest.Refused(t, err, tilekit.ErrSave, "config")
}

func TestDamagedSaves(t *testing.T) {
	g, save := start(t, puzzle.Config[mines]{Rules: small, Boosters: map[string]tilekit.Limit{"rest": 1}})
	for _, c := range []struct{ old, with, says string }{
		{`"side":3`, `"side":30`, "1 mines in 30x30"},
		{`"side":3`, `"side":4`, "not this level's field"},
		{`"Tired"`, `"Bored"`, `state: json: unknown field "Bored"`},
		{`"state":`, `"board":["1"],"state":`, `"board"`},
		{`"version":2`, `"version":1`, "version is 1"},
		{`test/mines/1`, `test/mines/2`, "format"},
		{`"moves":0`, `"moves":0,"status":"stuck"`, "status cannot be stuck"},
		{`"moves":0`, `"moves":0,"boosters":{"rest":2}`, "boosters.rest is 2"},
		{`"moves":0`, `"moves":0,"boosters":{"cheat":1}`, `no booster "cheat"`},
		{`"score":0`, `"score":-9007199254740992`, "score is"},
		{`"undo"`, `"hint":{"from":{"row":0,"col":0},"to":{"row":0,"col":0}},"undo"`, "cannot be the hint"},
		{`"undo"`, `"selection":{"row":0,"col":0},"undo"`, "selection"},
	} {
		changed := []byte(strings.Replace(save, c.old, c.with, 1))
		tiletest.Refused(t, g.UnmarshalJSON(changed), tilekit.ErrSave, c.says)
		_, err := puzzle.Verify(t.Context(), g.Config(), changed)
		tiletest.Refused(t, err, tilekit.ErrSave)
	}
	_, err := puzzle.Verify(t.Context(), g.Config(), []byte(strings.Replace(save, `"Tired":0`, `"Tired":-9`, 1)))
	tiletest.Refused(t, err, tilekit.ErrSave, "another board")
}

// unchecked trusts any state.
type unchecked struct{ SameGame }

func (unchecked) AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	return append(dst, tiletest.Move(0, 0, 0, b.At(grid.Pos{Col: 1})))
}

func TestLoadSurvivesRulesThatCheckNothing(t *testing.T) {
	g, err := puzzle.New(puzzle.Config[unchecked]{Rules: unchecked{SameGame{1, 2, 1}}})
	tiletest.OK(t, err)
	save, err := json.Marshal(g)
	tiletest.OK(t, err)
	_, err = puzzle.Load[unchecked]([]byte(strings.Replace(string(save), "[[1,1]]", "[[1]]", 1)))
	tiletest.Refused(t, err, tilekit.ErrSave, "panic")
}

func TestScoreAndStatusHaveBounds(t *testing.T) {
	g, _ := start(t, puzzle.Config[mines]{Rules: small, Boosters: map[string]tilekit.Limit{"cheat": tilekit.Unlimited, "rest": 0}})
	for row, want := range map[int]int64{1 << 30: 1<<53 - 1, -1 << 30: 1 - 1<<53} {
		_, err := g.Use("cheat", tiletest.Move(row, 0, 0, 0))
		tiletest.OK(t, err)
		tiletest.Equal(t, "score", want, g.Score())
	}
	_, err := g.Use("cheat", tiletest.Move(0, int(tilekit.Stuck), 0, 0))
	tiletest.Refused(t, err, tilekit.ErrConfig, "stuck")
	_, err = g.Use("rest", grid.Move{})
	tiletest.Refused(t, err, tilekit.ErrLimit, `"rest"`)
}

func TestRedoKeepsTheTimeOfTheMove(t *testing.T) {
	g, _ := start(t, puzzle.Config[mines]{Rules: small})
	g.Advance(2 * time.Second)
	_, err := g.Play(grid.Move{})
	tiletest.OK(t, errors.Join(err, g.Undo()))
	g.Advance(time.Minute)
	report, err := g.Redo()
	tiletest.OK(t, err)
	tiletest.Equal(t, "time", 2*time.Second, report.At)
}

func TestForksDoNotSeeWhatIsHidden(t *testing.T) {
	one, _ := start(t, puzzle.Config[mines]{Seed: 1, Rules: mines{Side: 9, Mines: 20}})
	two, _ := start(t, puzzle.Config[mines]{Seed: 2, Rules: mines{Side: 9, Mines: 20}})
	tiletest.Equal(t, "forks", one.Fork(5).State().Mined, two.Fork(5).State().Mined)
	first, err1 := one.Redacted().MarshalJSON()
	second, err2 := two.Redacted().MarshalJSON()
	tiletest.OK(t, errors.Join(err1, err2))
	tiletest.Equal(t, "redacted saves", string(first), string(second))
}

func FuzzSave(f *testing.F) {
	g := gametest.Start(f, minesKind, minesKind.Sample)
	minesKind.PlayAll(g, 12, rng.New(1), nil)
	f.Add(gametest.Save(f, g))
	f.Fuzz(func(t *testing.T, save []byte) { gametest.TrySave(t, minesKind, save) })
}

// telltale has a move only where the ball is, which a fork puts elsewhere or nowhere.
type telltale struct{ Cups }

func (telltale) AppendMoves(dst []grid.Move, s *Table) []grid.Move {
	if s.Ball == 0 {
		return dst
	}
	return append(dst, grid.Tap(grid.Pos{Col: s.Ball}))
}

func (telltale) Play(s *Table, m grid.Move, _ *puzzle.Turn, _ *bool) error {
	if m.To.Col != s.Ball {
		return errTap
	}
	return nil
}

func TestForkIsJudgedAfterItsRedraw(t *testing.T) {
	g, err := puzzle.New(puzzle.Config[telltale]{Seed: 3})
	tiletest.OK(t, err)
	hint := g.AppendMoves(nil)[0]
	tiletest.OK(t, g.UseHintAt(hint))
	for seed := range uint64(30) {
		fork := g.Fork(seed)
		_, hinted := fork.Hinted()
		ball := fork.State().Ball
		tiletest.Equal(t, "stuck, hinted", []bool{ball == 0, ball == hint.To.Col}, []bool{fork.Status() == tilekit.Stuck, hinted})
	}
}

func TestBoostersAreFew(t *testing.T) {
	cfg := puzzle.Config[lavish]{Rules: lavish{}, Boosters: map[string]tilekit.Limit{}}
	for _, name := range cfg.Rules.Boosters() {
		_, err := puzzle.New(cfg)
		tiletest.OK(t, err)
		cfg.Boosters[name] = 1
	}
	_, err := puzzle.New(cfg)
	tiletest.Refused(t, err, tilekit.ErrConfig, "65 boosters")
}

type lavish struct{ Cups }

func (lavish) Boosters() (names []string) {
	for i := range 65 {
		names = append(names, strconv.Itoa(i))
	}
	return names
}
