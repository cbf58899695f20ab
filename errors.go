package tilekit

import "errors"

// The errors that all the games share. A returned error wraps one of these and adds the
// cause, so test for them with [errors.Is]. A call that returns an error has changed no
// board and no game.
var (
	// ErrConfig reports rules, a size, a layout or a level file that cannot
	// be played.
	ErrConfig = errors.New("invalid config")
	// ErrOver reports an action in a game that has ended.
	ErrOver = errors.New("the game is over")
	// ErrLimit reports that the game has run out of what an action needs:
	// hints, undos, shuffles or a booster. It also reports an undo that comes too late.
	ErrLimit = errors.New("limit reached")
	// ErrAction reports an action that makes no sense: an undo or a redo with
	// no move to undo or redo, a verb or a booster that the game does not have, an
	// amount that is not positive, a time in the past, or a tick at the wrong time.
	ErrAction = errors.New("invalid action")
	// ErrVersion reports a save or a progress file from a newer tilekit.
	ErrVersion = errors.New("format is newer than this program")
	// ErrSave reports a save or a progress file that is damaged, or a save
	// that fails verification.
	ErrSave = errors.New("invalid save")
)
