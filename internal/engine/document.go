package engine

import (
	"context"
	"fmt"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/codec"
)

// Read reads a document that has a format and a version, such as a save, into *v.
// version is the highest that the caller knows. The error wraps [tilekit.ErrVersion]
// or [tilekit.ErrSave], or is ctx's error.
func Read[V any](ctx context.Context, data []byte, format string, version int64, v *V) error {
	doc, err := codec.Open(data)
	if err != nil {
		return Damaged(err)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	h, err := doc.Header()
	switch {
	case err != nil:
	case h.Format != format:
		err = fmt.Errorf("its format is %.40q, not %q", h.Format, format)
	case h.Version > version:
		return fmt.Errorf("%w: it has version %d, and this program reads up to %d", tilekit.ErrVersion, h.Version, version)
	case h.Version < 1:
		err = fmt.Errorf("its version is %d", h.Version)
	default:
		err = codec.Decode(doc, v)
	}
	return Damaged(err)
}
