package gametest

import (
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestOnlyLaterKeysAreLeftOutOfAReleasedHash(t *testing.T) {
	const later = `{"reached":true,"score":3,"steps":[{"events":[{"n":1}],"path":1,"round":1,"changed":[{"cell":{"tile":"1","floor":2}}]},{}],"by_color":[0,3]}`
	tiletest.Equal(t, "report", `{"score":3,"steps":[{"round":1,"changed":[{"cell":{"tile":"1"}}]},{}],"by_color":[0,3]}`, keepKeysV2(t, []byte(later), ""))
}
