//go:build js && wasm

// Command wasm connects package page to the browser. It defines one function,
// tilekit, which takes a request as JSON and returns the reply as JSON.
package main

import (
	"fmt"
	"syscall/js"

	"github.com/tilekit/tilekit/examples/internal/web/page"
)

func main() {
	p := page.New(localStorage{})
	js.Global().Set("tilekit", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return p.HandleJSON(args[0].String())
	}))
	select {}
}

// localStorage implements page.Store with the browser's localStorage.
type localStorage struct{}

func (s localStorage) Get(key string) (string, error) {
	value, err := s.call("getItem", key)
	if err != nil || value.IsNull() {
		return "", err
	}
	return value.String(), nil
}

func (s localStorage) Set(key, value string) error {
	_, err := s.call("setItem", key, value)
	return err
}

// call calls a method of localStorage, and returns any exception as an error.
// Even reading window.localStorage can throw. syscall/js catches exceptions only
// from calls, so call reads the property with Reflect.get.
func (localStorage) call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, args...), nil
}
