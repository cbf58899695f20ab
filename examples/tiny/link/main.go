// Link is a complete pair-linking game in one file, which you can copy. It uses only
// the rule functions, on a board that the program owns.
//
//	go run ./examples/tiny/link
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

const rows, cols, kinds = 4, 6, 6

func main() {
	random := rng.New(1) // the same seed always gives the same game
	board, err := link.Deal(rows, cols, kinds, random)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Join two equal tiles by a free path with at most two turns. Clear the board to win.")
	input := bufio.NewScanner(os.Stdin)
	for pairs := rows * cols / 2; pairs > 0; {
		if !link.HasValidMove(board) {
			fmt.Println("No move is left, so the tiles are shuffled.")
			if _, err := link.Shuffle(board, random); err != nil {
				log.Fatal(err)
			}
		}
		// To test a pair without removing it, call link.CanConnect.
		result, err := link.Remove(board, ask(input, board))
		if err != nil {
			fmt.Println("Invalid move:", err) // the board is unchanged
			continue
		}
		pairs--
		fmt.Printf("Joined by the path %v. Pairs left: %d\n", result.Path, pairs)
	}
	fmt.Println("You win!")
}

// ask prints the board and reads a move. At the end of the input, it ends the program.
func ask(input *bufio.Scanner, board *link.Board) (m grid.Move) {
	fmt.Printf("\n%v\n\n", board)
	hint, _ := link.Hint(board)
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
