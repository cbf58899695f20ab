package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A rule adds a restriction to a schema.
type rule func(*schema)

// between sets the range of a number. least is 0 or 1 if the number may be a string.
func between(least, most uint64) rule {
	return func(s *schema) {
		s.Minimum, s.Maximum = &least, &most
		if s.quotable {
			forms := []string{"0*(" + positiveUpTo(most) + ")"}
			if least == 0 {
				forms = append(forms, "0+")
			}
			s.Pattern = "^(" + strings.Join(append(forms, s.words...), "|") + ")$"
		}
	}
}

// positiveUpTo returns a pattern for the numbers from 1 to most, which is at least 10.
func positiveUpTo(most uint64) string {
	digits := strconv.FormatUint(most, 10)
	forms := []string{fmt.Sprintf("[1-9][0-9]{0,%d}", len(digits)-2), digits}
	for i, digit := range digits { // the numbers that first differ from most at this digit
		lowest := '0'
		if i == 0 {
			lowest = '1'
		}
		if digit > lowest {
			forms = append(forms, fmt.Sprintf("%s[%c-%c][0-9]{%d}", digits[:i], lowest, digit-1, len(digits)-1-i))
		}
	}
	return strings.Join(forms, "|")
}

// without removes a word, such as "unlimited", from what a limit or a duration can be.
func without(word string) rule {
	return func(s *schema) {
		s.Pattern = strings.Replace(s.Pattern, "|"+word, "", 1)
		s.Examples = slices.DeleteFunc(s.Examples, func(example string) bool { return example == word })
	}
}

// notZero refuses a duration of 0, in any unit.
func notZero(s *schema) {
	s.Type, s.Minimum, s.Maximum = slices.DeleteFunc(s.Type, func(t string) bool { return t == "integer" }), nil, nil
	s.Not = &schema{Type: types{"string"}, Pattern: `^([0.]+[a-zµ]*)+$`}
}

// named lists the keys that a map can have.
func named(names ...string) rule {
	return func(s *schema) {
		s.Names = new(schema)
		oneOf(names...)(s.Names)
	}
}

func atLeast(items int) rule { return func(s *schema) { s.MinItems = items } }

func atMost(items int) rule { return func(s *schema) { s.MaxItems = items } }

func matching(pattern string) rule { return func(s *schema) { s.Pattern = pattern } }

func oneOf[T int | string](values ...T) rule {
	return func(s *schema) {
		for _, v := range values {
			s.Enum = append(s.Enum, fmt.Appendf(nil, "%#v", v))
		}
	}
}

// suggesting lists values that an editor offers, though others are valid too.
func suggesting(values ...string) rule { return func(s *schema) { s.Examples = values } }

// each applies a rule to the items of an array.
func each(r rule) rule { return func(s *schema) { r(s.Items) } }

// boardRows lets each row of board text also be an array of cells.
func boardRows(s *schema) {
	s.Items = &schema{Type: types{"string", "array"}, Items: &schema{Type: types{"string", "number", "null"}}}
}
