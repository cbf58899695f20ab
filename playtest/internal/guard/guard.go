// Package guard runs a user's function so that a panic or a call of
// [runtime.Goexit] becomes an error.
//
//	err := <-guard.Go(func() error { return play(game) })
package guard

import (
	"fmt"
	"runtime/debug"
)

// An Error reports a function that did not return.
type Error struct {
	Value any    // the value of the panic, or nil after runtime.Goexit
	Stack string // where the function stopped
}

// Error returns the cause, an empty line and the stack.
func (e *Error) Error() string {
	if e.Value == nil {
		return "runtime.Goexit was called, as t.Fatal does\n\n" + e.Stack
	}
	return fmt.Sprintf("panic: %v\n\n%s", e.Value, e.Stack)
}

// Unwrap returns the value of the panic, if that value is an error.
func (e *Error) Unwrap() error {
	err, _ := e.Value.(error)
	return err
}

// Go calls f on a new goroutine. The channel receives f's result, or an [*Error] if
// f does not return. The goroutine ends even if nobody reads the channel.
//
// To pass an *Error on to an outer Go, panic with it. It keeps its first stack.
func Go(f func() error) <-chan error {
	result := make(chan error, 1)
	go func() {
		returned := false
		defer func() {
			if returned {
				return
			}
			value := recover()
			err, passedOn := value.(*Error)
			if !passedOn {
				err = &Error{value, string(debug.Stack())}
			}
			result <- err
		}()
		result <- f()
		returned = true
	}()
	return result
}
