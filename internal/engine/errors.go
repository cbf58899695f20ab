package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/codec"
)

// Invalid returns an error that wraps [tilekit.ErrConfig].
func Invalid(format string, args ...any) error {
	return codec.EscapeError(fmt.Errorf("%w: %w", tilekit.ErrConfig, fmt.Errorf(format, args...)))
}

// Damaged returns an error that has err's message but wraps only [tilekit.ErrSave].
// A bad config in a save must not look like a fault in the program's own config.
// Damaged returns nil and the errors of a context unchanged.
func Damaged(err error) error {
	if err == nil || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return fmt.Errorf("%w: %s", tilekit.ErrSave, codec.Escape(err.Error()))
}

// recoverAsDamaged turns a panic into [tilekit.ErrSave]. Defer it wherever data from
// a save reaches code of the user's, such as a puzzle's rules or a match3 mechanic.
func recoverAsDamaged(err *error) {
	if fault := recover(); fault != nil {
		*err = Damaged(fmt.Errorf("the rules panic on it: %v", fault))
	}
}
