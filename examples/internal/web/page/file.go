package page

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
)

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
	return json.Unmarshal(bytes.TrimPrefix(levelFile, []byte("\ufeff")), &keys) == nil && keys.Seed != nil
}

// looksLikeLevel decides which error to show for a file that is neither a level nor
// a board. Board text can have braces too, but only a key is followed by a colon.
func looksLikeLevel(data []byte) bool {
	_, afterBrace, _ := bytes.Cut(data, []byte("{"))
	return bytes.Contains(afterBrace, []byte(":"))
}
