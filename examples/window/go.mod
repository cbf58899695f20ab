module github.com/tilekit/tilekit/examples/window

go 1.25.0

require (
	gioui.org v0.10.3
	github.com/tilekit/tilekit v0.0.0
)

require (
	gioui.org/shader v1.0.9 // indirect
	github.com/go-text/typesetting v0.3.5 // indirect
	github.com/godbus/dbus/v5 v5.2.2 // indirect
	golang.org/x/exp/shiny v0.0.0-20250408133849-7e4ce0ab07d0 // indirect
	golang.org/x/image v0.26.0 // indirect
	golang.org/x/net v0.48.0 // indirect
	golang.org/x/sys v0.39.0 // indirect
	golang.org/x/text v0.32.0 // indirect
)

// The example uses the library next to it. docs/screen.md says what to change in a copy.
replace github.com/tilekit/tilekit => ../..
