package merge

import "github.com/tilekit/tilekit/internal/engine"

// Levels is the number of standard levels.
const Levels = 20

const levelsInTier = 5

// Level returns the config of standard level n. Set its Seed yourself. The config's size
// and target are filled in, so changing its Level field is not enough to get the next
// level: call Level again.
//
// Level returns [tilekit.ErrConfig] unless n is from 1 to [Levels].
//
//	Levels  Tier      Board
//	1-5     beginner  3x3
//	6-10    easy      4x4
//	11-15   medium    5x5
//	16-20   hard      6x6
//
// The target is 500n + 500 points. The aim is to reach the target as fast as possible.
// These levels cannot be lost: even a 3x3 board always has a pair while the score is
// below 6,152.
func Level(n int) (Config, error) {
	if err := engine.InRange("level", n, 1, Levels); err != nil {
		return Config{}, err
	}
	side := 3 + (n-1)/levelsInTier
	return Config{Level: n, Rows: side, Cols: side, Target: int64(500*n + 500)}, nil
}

// Tier returns "beginner", "easy", "medium" or "hard" for a standard level, and
// "" for any other number.
func Tier(level int) string {
	if !isLevel(level) {
		return ""
	}
	return [...]string{"beginner", "easy", "medium", "hard"}[(level-1)/levelsInTier]
}

func isLevel(n int) bool { return 1 <= n && n <= Levels }
