package page

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
)

var byteOrderMark = []byte("\ufeff")

// dealFile deals the player's file. It reads the file as a level file, or failing
// that as board text, which becomes the layout of the classic game.
func (p *Page) dealFile(g *gameType, f File) (save, error) {
	l, levelErr := g.readLevel(f.Data)
	if levelErr != nil {
		l = g.readBoard(f.Data)
	}
	if levelErr != nil || !hasSeed(f.Data) {
		l.seed = randomSeed()
	}
	t, err := l.deal(l.seed)
	switch {
	case err == nil:
		return save{t, saveInfo{File: cmp.Or(f.Name, "Level file"), Warnings: l.warnings()}}, nil
	case levelErr == nil || !looksLikeLevel(f.Data):
		return save{}, err
	}
	if _, err := g.readLevel(fmt.Appendf(nil, `{"rules":%s}`, bytes.TrimPrefix(f.Data, byteOrderMark))); err == nil {
		return save{}, levelErr // which says that the keys go under "rules", so the file is meant for this game
	}
	for _, other := range p.gameTypes {
		if _, err := other.readLevel(f.Data); err == nil {
			return save{}, fmt.Errorf("%w; it reads as a level of %s", levelErr, other.name)
		}
	}
	return save{}, levelErr
}

// hasSeed reports whether a valid level file gives a seed. A Config cannot tell a
// seed of 0 from no seed.
func hasSeed(levelFile []byte) bool {
	var keys struct{ Seed *json.RawMessage }
	return json.Unmarshal(bytes.TrimPrefix(levelFile, byteOrderMark), &keys) == nil && keys.Seed != nil
}

// jsonKey finds a key by its colon, or by the brace before it, because a damaged level
// file may lack one of the two. Board text can have braces and quotes, but no long words.
var jsonKey = regexp.MustCompile(`"\s*:|\{\s*"?[$A-Za-z_]{3}`)

// looksLikeLevel decides which error to show for a file that is neither a level nor a board.
func looksLikeLevel(data []byte) bool {
	return jsonKey.Match(bytes.ReplaceAll(data, []byte{0}, nil)) // UTF-16 has a zero byte in each ASCII character
}
