package boardtext

import (
	"fmt"
	"slices"
	"strconv"
)

// Doubts returns a sentence for each sign that the text was read in a way that
// its writer did not mean.
func (b Board[T]) Doubts() []string {
	rows := make([][]string, len(b.table.rows))
	for i, r := range b.table.rows {
		rows[i] = slices.Collect(b.table.fields(r))
	}
	doubts := []string{
		b.oneColumn(rows), b.table.lostIndents(), b.halfLegend(rows), headings(rows),
		margin(column(rows, 0), "a separator begins every row", "column"),
		margin(column(rows, b.Cols-1), "a separator ends every row", "column"),
		margin(rows[0], "the first line has only separators", "row"),
		margin(rows[len(rows)-1], "the last line has only separators", "row"),
	}
	return slices.DeleteFunc(doubts, func(doubt string) bool { return doubt == "" })
}

// oneColumn finds rows of digits without separators, each read as one number.
func (b Board[T]) oneColumn(rows [][]string) string {
	if b.table.separated() {
		return ""
	}
	for _, row := range rows {
		if _, isKey := b.legend.ours[row[0]]; !isKey && len(row[0]) > 1 && isDigits(row[0]) {
			return fmt.Sprintf("it is read as one column, with %.40q as one tile: if each digit is a cell, put separators, such as spaces, between them", row[0])
		}
	}
	return ""
}

// lostIndents finds spaces that were meant as cells, among cells of one character.
func (t *table) lostIndents() string {
	if !t.staggered {
		return ""
	}
	return `its rows are not indented alike, but a space is no cell: write "." for an empty one`
}

// headings finds the numbers that a table has above its columns and beside its rows.
func headings(rows [][]string) string {
	if len(rows) < 3 || len(rows[0]) < 3 || rows[0][0] != "" || !countsUp(rows[0][1:]) || !countsUp(column(rows, 0)[1:]) {
		return ""
	}
	return "its first row and column count up like headings, but are read as tiles: delete them"
}

func countsUp(tokens []string) bool {
	first, _ := strconv.Atoi(tokens[0])
	for i, token := range tokens {
		if token != strconv.Itoa(first+i) {
			return false
		}
	}
	return first <= 1
}

func column(rows [][]string, col int) []string {
	tokens := make([]string, len(rows))
	for i, row := range rows {
		tokens[i] = row[col]
	}
	return tokens
}

// margin finds an edge of empty fields, such as spreadsheets leave around a table.
func margin(edge []string, sign, line string) string {
	if slices.ContainsFunc(edge, func(token string) bool { return token != "" }) {
		return ""
	}
	return fmt.Sprintf(`%s, and is read as a %s of empty cells: delete it, or write "." in those cells`, sign, line)
}

// halfLegend finds a number that the legend leaves as it is, though it turns
// another number into the same tile. That is a legend for Tiled that stops short.
func (b Board[T]) halfLegend(rows [][]string) string {
	from, tokens := map[string]string{}, slices.Concat(rows...)
	for _, token := range tokens {
		if ours, ok := b.legend.find(token, true); ok && (isDigits(number(token)) || number(token) == "-1") {
			if ours == "." || ours == "" {
				ours = "0"
			}
			from[ours] = token
		}
	}
	for _, token := range tokens {
		if _, ok := b.legend.find(token, true); !ok && isDigits(number(token)) && from[number(token)] != "" {
			return fmt.Sprintf("%q and %q are read as the same, because the legend has only the first: add the other", from[number(token)], token)
		}
	}
	return ""
}
