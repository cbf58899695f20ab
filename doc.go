// Package tilekit holds the rules of tile puzzles.
package tilekit
