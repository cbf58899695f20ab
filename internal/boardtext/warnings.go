package boardtext

import (
	"fmt"
	"slices"
	"strconv"
)

// Warnings returns a warning for each sign that the text was not read as its writer meant.
func (b Board[T]) Warnings() []string {
	rows := make([][]string, len(b.table.rows))
	for i, r := range b.table.rows {
		rows[i] = slices.Collect(b.table.fields(r))
	}
	warnings := []string{
		b.oneColumn(rows), b.table.indentsAsCells(), b.incompleteLegend(rows), headings(rows),
		emptyEdge(column(rows, 0), "a separator begins every row", "column"),
		emptyEdge(column(rows, b.Cols-1), "a separator ends every row", "column"),
		emptyEdge(rows[0], "the first line has only separators", "row"),
		emptyEdge(rows[len(rows)-1], "the last line has only separators", "row"),
	}
	return slices.DeleteFunc(warnings, func(warning string) bool { return warning == "" })
}

// oneColumn warns of rows of digits without separators, each of which was read as one number.
func (b Board[T]) oneColumn(rows [][]string) string {
	if b.table.separated() {
		return ""
	}
	for _, row := range rows {
		if _, isKey := b.legend.tokens[row[0]]; !isKey && len(row[0]) > 1 && isDigits(row[0]) {
			return fmt.Sprintf("it is read as one column, with %.40q as one tile: if each digit is a cell, put separators, such as spaces, between them", row[0])
		}
	}
	return ""
}

// indentsAsCells warns of leading spaces that were probably meant as empty cells, in a text
// in which each character is a cell.
func (t *table) indentsAsCells() string {
	if !t.unevenIndent {
		return ""
	}
	return `its rows are not indented alike, but a space is no cell: write "." for an empty one`
}

// headings warns of a spreadsheet's column and row numbers, which were read as tiles.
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

// emptyEdge warns of an outer row or column of empty fields, which spreadsheets leave around
// a table. sign says what the text looks like, and line is "row" or "column".
func emptyEdge(edge []string, sign, line string) string {
	if slices.ContainsFunc(edge, func(token string) bool { return token != "" }) {
		return ""
	}
	return fmt.Sprintf(`%s, and is read as a %s of empty cells: delete it, or write "." in those cells`, sign, line)
}

// incompleteLegend warns of a number that the legend lacks, if the legend turns another
// number into the same tile. This happens when a legend for Tiled omits some tile numbers.
func (b Board[T]) incompleteLegend(rows [][]string) string {
	from, tokens := map[string]string{}, slices.Concat(rows...)
	for _, token := range tokens {
		if gameToken, ok := b.legend.find(token, true); ok && (isDigits(plainNumber(token)) || plainNumber(token) == "-1") {
			if gameToken == "." || gameToken == "" {
				gameToken = "0"
			}
			from[gameToken] = token
		}
	}
	for _, token := range tokens {
		if _, ok := b.legend.find(token, true); !ok && isDigits(plainNumber(token)) && from[plainNumber(token)] != "" {
			return fmt.Sprintf("%q and %q are read as the same, because the legend has only the first: add the other", from[plainNumber(token)], token)
		}
	}
	return ""
}
