package gametest

import (
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestOnlyLaterKeysAreLeftOutOfAReleasedHash(t *testing.T) {
	const later = `{"reached":true,"score":3,"steps":[{"events":[{"n":1}],"path":1,"round":1,"changed":[{"cell":{"tile":"1","floor":2}}]},{}],"by_color":[0,3]}`
	tiletest.Equal(t, "report", `{"score":3,"steps":[{"round":1,"changed":[{"cell":{"tile":"1"}}]},{}],"by_color":[0,3]}`, keepKeys(t, 2, []byte(later), ""))
	tiletest.Equal(t, "report", `{"reached":true,"steps":[{"events":[{"n":1}]}]}`, keepKeys(t, 3, []byte(`{"reached":true,"steps":[{"goals":[],"events":[{"n":1}]}]}`), ""))
}
