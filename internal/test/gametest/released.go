package gametest

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// lastReleased is the highest save version that has been released.
const lastReleased = 3

// reportKeys lists, for each released save version, the keys that reports gained with that
// version. Each entry is for the objects that stand under one key; "" is the report itself.
// Objects under any other key are positions or moves. Never add to a version's keys.
var reportKeys = [lastReleased + 1]map[string]string{
	1: {
		"": "move tapped rounds cleared score by_color crates pieces steps shuffled recolored " + // match3
			"path moved combo tile spawn merged mine at cells", // the other games
		"steps":       "round score transformed matches changed flights collected cleared jelly peeled cracked created moved spawned",
		"matches":     "color cells longest",
		"changed":     "mechanic moves pos cell",
		"cell":        "tile jelly lock tag",
		"flights":     "from to carries",
		"moved":       "from to path jumps",
		"collected":   hitKeys,
		"cleared":     hitKeys,
		"transformed": spawnKeys,
		"cracked":     spawnKeys,
		"created":     spawnKeys,
		"spawned":     spawnKeys,
		"recolored":   spawnKeys,
		"spawn":       spawnKeys,
		"merged":      spawnKeys,
	},
	3: {
		"":        "reached",
		"steps":   "floors swept events crates counts",
		"changed": "keeps_tile",
		"cell":    "floor",
		"floors":  "pos floor",
		"swept":   "center cause first last",
		"events":  "name pos n",
		"counts":  "name n",
	},
}

const (
	hitKeys      = "pos tile cause by stays"
	spawnKeys    = "pos tile lock tag path jumps"
	positionKeys = "row col from to"
)

// keepKeys returns a JSON value without the keys that came after a released version, at
// any depth. The other keys keep their order. parent is the key that the value stands under.
func keepKeys(t tiletest.TB, version int, value json.RawMessage, parent string) string {
	if value[0] != '{' && value[0] != '[' {
		return string(value)
	}
	var known []string
	for _, keys := range reportKeys[:version+1] {
		known = append(known, strings.Fields(keys[parent])...)
	}
	if len(known) == 0 {
		known = strings.Fields(positionKeys)
	}
	d := json.NewDecoder(bytes.NewReader(value))
	_, err := d.Token()
	tiletest.OK(t, err)
	var kept []string
	for d.More() {
		key, label := parent, ""
		if value[0] == '{' {
			token, err := d.Token()
			tiletest.OK(t, err)
			key = token.(string)
			label = text(key) + ":"
		}
		var item json.RawMessage
		tiletest.OK(t, d.Decode(&item))
		if label == "" || slices.Contains(known, key) {
			kept = append(kept, label+keepKeys(t, version, item, key))
		}
	}
	return string(value[0]) + strings.Join(kept, ",") + string(value[len(value)-1])
}
