package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/codec"
)

// Read reads a versioned document into *v.
// Its error wraps [tilekit.ErrVersion] or [tilekit.ErrSave], or is ctx's.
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

// Damaged returns an error with err's message that wraps [tilekit.ErrSave] alone:
// a bad config in a save is no fault of the program's own config. Nil, and the
// end of a context, stay as they are.
func Damaged(err error) error {
	if err == nil || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return fmt.Errorf("%w: %s", tilekit.ErrSave, err.Error())
}
