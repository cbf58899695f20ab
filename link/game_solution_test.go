package link_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

// The dealer's usual attempts fail on this layout for one seed in seven.
const pockets = `? # ? # ? ? # ? # ? / # ? ? ? # # ? ? ? # / # ? ? # ? ? # ? ? # / ` +
	`# ? ? # ? ? # ? ? # / # ? ? ? # # ? ? ? # / ? # ? # ? ? # ? # ?`

func saveOf(t tiletest.TB, g *link.Game) []byte {
	t.Helper()
	save, err := json.Marshal(g)
	tiletest.OK(t, err)
	return save
}

func reloaded(t tiletest.TB, g *link.Game) *link.Game {
	t.Helper()
	loaded := new(link.Game)
	tiletest.OK(t, loaded.UnmarshalJSON(saveOf(t, g)))
	return loaded
}

// solutionOf returns the game's solution, once it has seen that clear the board.
func solutionOf(t tiletest.TB, g *link.Game) []grid.Move {
	t.Helper()
	moves, ok := g.Solution()
	if !ok {
		t.Fatalf("no solution for\n%v", g.Board())
	}
	checkClears(t, g.Config().Rules, g.Board(), moves)
	return moves
}

func checkNoSolution(t tiletest.TB, what string, g *link.Game) {
	t.Helper()
	if moves, ok := g.Solution(); ok || moves != nil {
		t.Fatalf("%s: the solution is %v, %v", what, moves, ok)
	}
}

func TestAYearOfWalledDealsIsClearedByTheirSolutions(t *testing.T) {
	retried := 0
	for seed := range uint64(365) {
		g := startGame(t, pockets, link.Config{Seed: seed, Solvable: true, Shuffles: tilekit.None})
		// A deal that needs no more attempts is that of the level without the key.
		plain, a, err := link.Rules{}.DealLayout(tiletest.Rows(pockets), 12, rng.New(seed))
		tiletest.OK(t, err)
		if a.Solvable {
			tiletest.SameBoard(t, "deal", plain, g.Board())
		} else {
			retried++
		}
		moves, _ := g.Solution()
		for _, m := range moves {
			_, err := g.Play(m)
			tiletest.OK(t, err)
		}
		tiletest.Equal(t, "status", tilekit.Won, g.Status())
	}
	tiletest.Equal(t, "deals that needed more attempts", 54, retried)
}

// The model keeps the solution of each position that Undo can reach.
func TestSolutionIsKnownWhileItIsFollowed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg := link.Config{
			Seed: rapid.Uint64().Draw(t, "seed"), Kinds: 6, Solvable: true, Layout: tiletest.Rows("? ? ? ? / ? # ? ? / ? ? . ? / 7 ? ? ?"),
			Rules: link.Rules{Shift: link.Shift(rapid.IntRange(0, 12).Draw(t, "shift")), Groups: drawGroups(t)},
		}
		g, err := link.NewGame(cfg)
		tiletest.OK(t, err)
		src, known := rng.New(cfg.Seed), [][]grid.Move{solutionOf(t, g)}
		for range 12 {
			want, moves := known[len(known)-1], g.AppendMoves(nil)
			switch choice := src.IntN(8); {
			case choice == 0 && g.CanUndo():
				tiletest.OK(t, g.Undo())
				known = known[:len(known)-1]
			case choice == 1:
				g = reloaded(t, g)
			case len(moves) == 0:
			case choice == 2:
				if _, err := g.Shuffle(); !errors.Is(err, link.ErrUnsolvable) {
					known = append(known, solutionOf(t, g))
				}
			default:
				m := moves[src.IntN(len(moves))]
				if choice > 3 && len(want) > 0 {
					m = want[0]
				}
				var rest []grid.Move
				if len(want) > 1 && m == want[0] {
					rest = want[1:]
				}
				if src.IntN(2) == 0 {
					m.From, m.To = m.To, m.From
				}
				r, err := g.Play(m)
				tiletest.OK(t, err)
				if r.Shuffled != nil {
					rest = solutionOf(t, g)
				}
				known = append(known, rest)
			}
			want = known[len(known)-1]
			for _, copied := range []*link.Game{g, g.Clone(), g.Fork(1)} {
				if got, ok := copied.Solution(); !slices.Equal(want, got) || ok != (want != nil || linkref.Cleared(g.Board())) {
					t.Fatalf("the solution is %v, %v; want %v", got, ok, want)
				}
			}
		}
		_, err = link.Verify(t.Context(), cfg, saveOf(t, g))
		tiletest.OK(t, err)
	})
}

func TestSolutionIsTheCallersOwn(t *testing.T) {
	g := startGame(t, "? ? ? ?", link.Config{Solvable: true})
	clear(solutionOf(t, g))
	solutionOf(t, g)
}

func TestOnlySolvableLevelsHaveASolution(t *testing.T) {
	for _, layout := range []string{"? ?", "1 1"} {
		g := startGame(t, layout, link.Config{})
		checkNoSolution(t, "dealt", g)
		_, err := g.Shuffle()
		tiletest.OK(t, err)
		checkNoSolution(t, "shuffled", g)
		playPair(t, g, 0, 0, 0, 1)
		checkNoSolution(t, "won", g)
	}
}

func TestRedactedGameHasNoSolution(t *testing.T) {
	g := startGame(t, pockets, link.Config{Solvable: true})
	redacted := g.Redacted()
	checkNoSolution(t, "redacted", redacted)
	checkNoSolution(t, "redacted and loaded", reloaded(t, redacted))
	tiletest.Equal(t, "in the save", false, bytes.Contains(saveOf(t, redacted), []byte("solution")))
	solutionOf(t, g)
}

func TestSolveTriesTheSolutionFirst(t *testing.T) {
	g := startGame(t, pockets, link.Config{Solvable: true})
	want := solutionOf(t, g)
	got, err := g.SolveWithin(t.Context(), 0)
	tiletest.OK(t, err)
	tiletest.Equal(t, "without work", want, got)
	got, err = g.Solve(t.Context())
	tiletest.OK(t, err)
	tiletest.Equal(t, "solved", want, got)

	_, err = g.Redacted().SolveWithin(t.Context(), 0)
	tiletest.Refused(t, err, link.ErrUndecided)
}

func TestWrittenLayoutsAreProvedByTheSolver(t *testing.T) {
	for _, layout := range []string{"1 1 2 / 1 2 1", "1 2 / 3 3 / 2 1", ". #"} {
		g := startGame(t, layout, link.Config{Solvable: true})
		tiletest.SameBoard(t, layout, boardOf(t, layout), g.Board())
		solutionOf(t, g)
	}
}

// This one takes the solver more work than any small board is given.
func TestLargestWrittenLayoutIsProved(t *testing.T) {
	b, err := link.Deal(64, 64, 12, rng.New(0))
	tiletest.OK(t, err)
	g := startGame(t, b.String(), link.Config{Solvable: true})
	for _, m := range solutionOf(t, g)[:5] {
		_, err := g.Play(m)
		tiletest.OK(t, err)
	}
	tiletest.Equal(t, "moves left in a save", 64*64/2-5, len(solutionOf(t, reloaded(t, g))))
}

func TestLevelsWithoutAProofAreRefused(t *testing.T) {
	for layout, says := range map[string]string{
		"1 2 / 2 1":                         "as it is written",
		"1 2 / 3 3 / 2 1":                   "as it is written", // because of the shift
		"1 2 2":                             "as it is written",
		"? ? # # # / ? # # ? # / # # # # #": "any arrangement",
		"? # / # ?":                         link.ErrNoMove.Error(),
		"1 2 3 ?":                           "partner",
	} {
		_, err := link.NewGame(link.Config{Layout: tiletest.Rows(layout), Rules: link.Rules{Shift: link.ShiftDown}, Solvable: true})
		tiletest.Refused(t, err, tilekit.ErrConfig, "link: ", says)
		tiletest.Refused(t, err, link.ErrUnsolvable)
	}
}

// The 9s are walled in, but under a shift the solver has to try everything else first.
func TestLayoutThatTheSolverCannotDecideIsRefused(t *testing.T) {
	walls := strings.Repeat("# ", 60)
	layout := []string{strings.Repeat("1 ", 64), "# # # # " + walls, "# 9 # 9 " + walls, "# # # # " + walls}
	_, err := link.NewGame(link.Config{Layout: layout, Rules: link.Rules{Shift: link.ShiftUp}, Solvable: true})
	for _, want := range []error{tilekit.ErrConfig, link.ErrUnsolvable, link.ErrUndecided} {
		tiletest.Refused(t, err, want, "link: ")
	}
}

// The walls make a corridor with three bends, so its two ends are never joined. Once
// the 1s in the middle have gone together, no arrangement can be cleared.
const corridor = "# # # # # # / # 1 . # # # / # # 1 1 # # / # # # . 1 # / # # # # # #"

func TestPlayerGetsNoShuffleWithoutAProof(t *testing.T) {
	g := startGame(t, corridor+" / 2 2 # # # #", link.Config{Solvable: true, Shuffles: 2})
	playPair(t, g, 2, 2, 2, 3)
	before := saveOf(t, g)
	_, err := g.Shuffle()
	tiletest.Refused(t, err, link.ErrUnsolvable, "link: ")
	tiletest.Equal(t, "after a refusal", string(before), string(saveOf(t, g)))
}

// The wrong pair of 1s leaves a dead board, to which a shuffle can give a move but no win.
func TestDeadBoardIsShuffledWithoutAProof(t *testing.T) {
	const layout = corridor + " / . . . . . . / . 2 2 3 . . / . 2 3 2 . ."
	for solvable, version := range map[bool]string{false: `"version":1`, true: `"version":4`} {
		g := startGame(t, layout, link.Config{Solvable: solvable})
		playPair(t, g, 2, 2, 2, 3)
		r := playPair(t, g, 6, 1, 7, 1)
		_, known := g.Solution()
		tiletest.Equal(t, "status", tilekit.Playing, g.Status())
		tiletest.Equal(t, "shuffled without a solution", true, r.Shuffled != nil && !known)
		tiletest.Equal(t, version, true, bytes.Contains(saveOf(t, g), []byte(version)))
	}
}

func TestLoadedSolutionPairsGroups(t *testing.T) {
	solutionOf(t, reloaded(t, startGame(t, "1 2", link.Config{Solvable: true, Rules: link.Rules{Groups: [][]link.Tile{{1, 2}}}})))
}

func TestDamagedSolutionsAreRefused(t *testing.T) {
	g := startGame(t, "1 2 2 1 / 3 3 # #", link.Config{Solvable: true, Rules: link.Rules{Shift: link.ShiftLeft}})
	save := saveOf(t, g)
	with := func(cells string) []byte {
		return regexp.MustCompile(`"solution":\[.*?\]`).ReplaceAll(save, []byte(`"solution":[`+cells+`]`))
	}
	tiletest.OK(t, new(link.Game).UnmarshalJSON(with("5,4,1,2,0,1")))
	for cells, says := range map[string]string{
		"4,5,1,2,0,3":     "move 3", // the 1 has shifted
		"0,1":             "move 1",
		"4,4":             "move 1",
		"6,7":             "move 1",
		"-1,8":            "move 1",
		`"4"`:             "number",
		"4,5,1,2":         "last pair",
		"4,5,1,2,0,1,0":   "last pair",
		"4,5,1,2,0,1,0,1": "move 4",
	} {
		tiletest.Refused(t, new(link.Game).UnmarshalJSON(with(cells)), tilekit.ErrSave, "solution", says)
	}
	unasked := bytes.Replace(save, []byte(`"solvable":true,`), nil, 1)
	tiletest.Refused(t, new(link.Game).UnmarshalJSON(unasked), tilekit.ErrSave, "not solvable")
}
