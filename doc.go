// Package tilekit holds the rules of tile puzzles.
package tilekit

//go:generate go run ./internal/gen
