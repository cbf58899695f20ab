//go:build go1.27

package codec_test

import (
	"encoding/json/jsontext"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestStrictCasesAreThoseOfJSONv2(t *testing.T) {
	for text, says := range strictCases {
		tiletest.Equal(t, text, says == "", jsontext.Value(text).IsValid())
	}
}
