package gametest

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// reportKeysV2 lists the keys that reports had when save version 2 was released.
// Each entry is for the objects that stand under one key; "" is the report itself.
// Objects under any other key are positions or moves. Never add to this table.
var reportKeysV2 = map[string]string{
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
}

const (
	hitKeys      = "pos tile cause by stays"
	spawnKeys    = "pos tile lock tag path jumps"
	positionKeys = "row col from to"
)

// keepKeysV2 returns a JSON value without the keys that [reportKeysV2] does not
// list, at any depth. The other keys keep their order. parent is the key that the
// value stands under.
func keepKeysV2(t tiletest.TB, value json.RawMessage, parent string) string {
	if value[0] != '{' && value[0] != '[' {
		return string(value)
	}
	known, listed := reportKeysV2[parent]
	if !listed {
		known = positionKeys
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
		if label == "" || slices.Contains(strings.Fields(known), key) {
			kept = append(kept, label+keepKeysV2(t, item, key))
		}
	}
	return string(value[0]) + strings.Join(kept, ",") + string(value[len(value)-1])
}
