module github.com/tilekit/tilekit

go 1.25.0

// "go run ./examples/..." refuses a pattern that matches several main packages.
// Hiding these leaves only the menu. Each still runs by its own path.
ignore (
	./examples/link
	./examples/match3
	./examples/merge
	./examples/playtest
	./examples/slide
	./examples/tiny/link
	./examples/tiny/match3
	./examples/tiny/merge
	./examples/web
)

require (
	github.com/google/go-cmp v0.7.0
	pgregory.net/rapid v1.3.0
)
