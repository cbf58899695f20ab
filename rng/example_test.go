package rng_test

import (
	"fmt"

	"github.com/tilekit/tilekit/rng"
)

func ExampleNew() {
	r := rng.New(42)
	fmt.Println(r.IntN(100), r.IntN(100))

	snapshot := *r
	fmt.Println(r.IntN(100), snapshot.IntN(100))
	// Output:
	// 38 14
	// 32 32
}

func ExampleDerive() {
	const secret = 42
	fmt.Println(rng.Derive(secret, "2027-01-01"))
	fmt.Println(rng.Derive(secret, "2027-01-02"))
	// Output:
	// 12177431734625216063
	// 17616158563976836924
}

func ExampleShuffle() {
	cards := []string{"A", "K", "Q", "J"}
	rng.Shuffle(cards, rng.New(42))
	fmt.Println(cards)
	// Output:
	// [K Q A J]
}

func ExampleWeighted() {
	r := rng.New(42)
	var counts [3]int
	for range 1000 {
		counts[rng.Weighted([]int{7, 2, 1}, r)]++
	}
	fmt.Println(counts)
	// Output:
	// [697 209 94]
}

func ExampleScript() {
	src := rng.Script(0, 1, 7)
	fmt.Println(src.IntN(5), src.IntN(5), src.IntN(5), src.IntN(5))
	// Output: 0 1 2 0
}
