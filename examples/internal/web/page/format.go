package page

import (
	"encoding/json"
	"fmt"

	"github.com/tilekit/tilekit"
)

// The formats in which the page stores values. They share one version number.
const (
	saveFormat   = "tilekit/web-save"
	scoresFormat = "tilekit/web-progress"
	unsentFormat = "tilekit/web-unsent"
	version      = 1
)

// A header begins every stored value.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// decode reads a stored value, after checking its header.
func decode[T any](data []byte, format string) (value T, err error) {
	var h header
	switch err := json.Unmarshal(data, &h); {
	case err != nil:
		return value, err
	case h.Format != format || h.Version < 1:
		return value, fmt.Errorf("format %.40q, version %d", h.Format, h.Version)
	case h.Version > version:
		return value, tilekit.ErrVersion
	}
	err = json.Unmarshal(data, &value)
	return value, err
}
