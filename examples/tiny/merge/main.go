// Merge is a complete number-merge game in one file, which you can copy. It uses only
// the rule functions, on a board that the program owns.
//
//	go run ./examples/tiny/merge
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

const rows, cols, target = 4, 4, 32

func main() {
	random := rng.New(1) // the same seed always gives the same game
	board, err := merge.Deal(rows, cols, random)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Add a tile to an equal tile anywhere on the board. The tile that wins:", target)
	input := bufio.NewScanner(os.Stdin)
	for merge.HasValidMove(board) {
		// Combine empties the first cell and doubles the second.
		tile, err := merge.Combine(board, ask(input, board))
		if err != nil {
			fmt.Println("Invalid move:", err) // the board is unchanged
			continue
		}
		fmt.Printf("You made %v.\n", tile)
		if tile >= target {
			fmt.Println("You win!")
			return
		}
		merge.Refill(board, random) // puts a 2 or a 4 in the empty cell
	}
	fmt.Println("No two tiles are equal. You lose.")
}

// ask prints the board and reads a move. At the end of the input, it ends the program.
func ask(input *bufio.Scanner, board *merge.Board) (m grid.Move) {
	fmt.Printf("\n%v\n\n", board)
	hint, _ := merge.Hint(board)
	for {
		fmt.Printf("Type the row and column of two tiles, counting from 0 (try %d %d %d %d): ",
			hint.From.Row, hint.From.Col, hint.To.Row, hint.To.Col)
		if !input.Scan() {
			fmt.Println()
			if err := input.Err(); err != nil {
				log.Fatal(err)
			}
			os.Exit(0)
		}
		if _, err := fmt.Sscanln(input.Text(), &m.From.Row, &m.From.Col, &m.To.Row, &m.To.Col); err == nil {
			return m
		}
		fmt.Println("A move is four numbers.")
	}
}
