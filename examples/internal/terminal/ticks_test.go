package terminal

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// playTimed plays a link level with input that takes time; see typist.
func playTimed(t *testing.T, path string, lines []string, check func(transcript)) {
	synctest.Test(t, func(t *testing.T) { check(playOn(t, &Console{In: typist(t, lines...)}, Link, "-level", path).exits(0)) })
}

func TestGoalsAndStarsOfEveryGame(t *testing.T) {
	play(t, Link, "0 1\n", "-level", level(t, "3 3 3 3 1 1", `"goals":{"tiles":[{"kind":3,"count":4}]}`, `"stars":[10,20]`)).says(
		"Goals left: 4 of C\nStars 0 of 2, the next at 10", "Goals left: 2 of C\nStars 1 of 2, the next at 20")
	play(t, Merge, "", "-level", level(t, "2 2", `"stars":[4]`)).says("Stars 0 of 1")
	play(t, Slide, "", "-level", file(t, `{"stars":[4]}`)).says("Stars 0 of 1")
}

func TestLinkBoosters(t *testing.T) {
	path := level(t, "1 2 3 3/2 1 3 3", `"boosters":{"pair":1,"kind":1}`, `"shuffles":"none"`)
	play(t, Link, "use kind 2 3\nuse kind 2\nuse pair 0\nuse pair 0 1\nuse pair 0 5\nuse pair 1 4\n", "-level", path).says(
		"You have: 1 kind booster, 1 pair booster", "the index of one tile", "removed 4 tiles for 20 points", "Stuck", "Type use or undo to continue",
		"the indexes of two tiles", "0:A and 1:B do not match", "removed 2 tiles", "No boosters are left.")
}

func TestSlideBoosters(t *testing.T) {
	path := file(t, `{"rules":{"layout":["2 4 8 ."]},"boosters":{"hammer":1,"swap":1}}`)
	play(t, Slide, "use hammer 3\nuse swap 0 3\nuse swap 0 2\nuse hammer 1\n", "-level", path).says(
		"[0:   2] [1:   4] [2:   8]", "The hammer takes one tile", "The swap takes two tiles", "[0:   8] [1:   4] [2:   2]", "[   8] [   .] [   2]")
}

func TestTheShuffleButtonRescuesAStuckGame(t *testing.T) {
	path := level(t, "1 2 3/2 1 3", `"shuffles":1`, `"auto_shuffles":"none"`)
	play(t, Link, "2 5\nshuffle\n", "-level", path).says("Type shuffle or undo to continue", "The tiles were shuffled.")
}

func TestTimeWon(t *testing.T) {
	playTimed(t, level(t, "1 1 2 2", `"time_limit":"10s"`, `"time_per_move":"3s"`), []string{"0 1"}, func(tr transcript) {
		tr.says("Each move adds 3s", "Time left 00:13", "You won 3s")
	})
}

func TestABombExplodesWithoutATimeLimit(t *testing.T) {
	playTimed(t, level(t, "1 1", `"bombs":["5s"]`, `"time_limit":"unlimited"`), []string{"2.5s", "", "1h", "hint"}, func(tr transcript) {
		tr.says(":A*", "(00:05)", "Bomb in 00:05", "is a time bomb", "Bomb in 00:03", "The bomb on ", " exploded.\nYou lose.").omits("hint")
	})
}

func TestWaitingForNewPairs(t *testing.T) {
	path := level(t, "1 1 2", `"kinds":1`, `"new_pairs":{"every":"10s","count":1}`, `"goals":{"tiles":[{"kind":1,"count":4}]}`)
	playTimed(t, path, []string{"0 1", "hint", "10.5s", "0 1"}, func(tr transcript) {
		tr.says("New pairs in 00:10", "Every 10s the board gets 1 new pair.", waitingText, "> hint\n"+waitingText, "1 new pair arrived: A.", "You win!")
	})
	play(t, Link, "", "-auto", "-level", path).exits(0).says(waitingText, "1 new pair arrived", "You win!")
}

func TestAMoveForABoardThatHasChangedIsNotPlayed(t *testing.T) {
	// The new pair fills cells 8 and 9, and so blocks the only path between the two Cs.
	path := level(t, "# # # # # #/# 3 1 1 3 #/# # # # # #/2 2 # # # #", `"kinds":1`, `"new_pairs":{"every":"10s","count":1}`)
	playTimed(t, path, []string{"8 9", "10.5s", "7 10", "7 10", "8 9", "10s", "18 19"}, func(tr transcript) {
		tr.says("1 new pair arrived", "> 7 10\n", "nothing was played", "> 7 10\nNo path", "1 new pair arrived", "Joined 18 and 19")
		tiletest.Equal(t, "refusals", 1, strings.Count(tr.text, "nothing was played"))
	})
}

func TestTimePerPairSlowsTheTicks(t *testing.T) {
	play(t, Link, "", "-level", "tempest", "-time-per-pair", "5s").says("Bomb in 01:00   New pairs in 00:40")
}

func TestEveryLinkLevelOpensWithin24Rows(t *testing.T) {
	for _, l := range levels.Link() {
		opening, _, _ := strings.Cut(playOn(t, &Console{In: strings.NewReader("q\n"), Typed: true, Screen: true}, Link, "-level", l.Name).text, "\n"+prompt)
		if rows := strings.Count(opening, "\n") + 2; rows > 24 {
			t.Errorf("%s takes %d rows", l.Name, rows)
		}
	}
}

func TestTheBotFinishesEveryLinkLevel(t *testing.T) {
	for _, l := range levels.Link()[5:] {
		play(t, Link, "", "-auto", "-seed", "1", "-level", l.Name).exits(0).says("You win!")
	}
}
