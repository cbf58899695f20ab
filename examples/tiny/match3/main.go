// Match3 is a complete match-3 game in one file, which you can copy. It uses only
// the rule functions, on a board that the program owns.
//
//	go run ./examples/tiny/match3
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

const rows, cols, colors, target = 6, 6, 5, 500

func main() {
	random := rng.New(1) // the same seed always gives the same game
	board, err := match3.Deal(rows, cols, colors, random)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Swap two neighbours to line up three equal tiles. Points to win:", target)
	input := bufio.NewScanner(os.Stdin)
	for score := int64(0); score < target; {
		if !match3.HasValidMove(board) {
			fmt.Println("No move is left, so the tiles are shuffled.")
			if _, err := match3.Shuffle(board, random); err != nil {
				log.Fatal(err)
			}
		}
		// Swap clears the matches, drops the tiles and refills, until no match is left.
		result, err := match3.Swap(board, ask(input, board), colors, random)
		if err != nil {
			fmt.Println("Invalid move:", err) // the board is unchanged
			continue
		}
		score += result.Score
		fmt.Printf("Cleared %d tiles. Score: %d\n", result.Cleared, score)
	}
	fmt.Println("You win!")
}

// ask prints the board and reads a move. At the end of the input, it ends the program.
func ask(input *bufio.Scanner, board *match3.Board) (m grid.Move) {
	fmt.Printf("\n%v\n\n", board)
	hint, _ := match3.Hint(board)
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
