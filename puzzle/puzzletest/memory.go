package puzzletest

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
)

// A block is memory that a value can write to, through a pointer, a slice or a map.
type block struct {
	path       string
	start, end uintptr
}

// sharedMemory reports whether a and b can reach the same memory. If so, it returns
// the path in b of the outermost such memory.
func sharedMemory[A, B any](a *A, b *B) (path string, ok bool) {
	theirs := appendBlocks(nil, "", reflect.ValueOf(a), nil)
	slices.SortFunc(theirs, func(a, b block) int { return cmp.Compare(a.start, b.start) })
	for i := 1; i < len(theirs); i++ { // so that the ends are in order too
		theirs[i].end = max(theirs[i].end, theirs[i-1].end)
	}
	for _, ours := range appendBlocks(nil, "", reflect.ValueOf(b).Elem(), nil) {
		n, _ := slices.BinarySearchFunc(theirs, ours.end, func(b block, end uintptr) int { return cmp.Compare(b.start, end) })
		if n > 0 && theirs[n-1].end > ours.start {
			return ours.path, true
		}
	}
	return "", false
}

func appendBlocks(blocks []block, path string, v reflect.Value, visited []reference) []block {
	visited, again := enter(visited, v)
	if again || !v.IsValid() || v.Type() == locationType || v.IsZero() {
		return blocks
	}
	add := func(size uintptr) {
		if size > 0 {
			blocks = append(blocks, block{path, v.Pointer(), v.Pointer() + size})
		}
	}
	switch v.Kind() {
	case reflect.Pointer:
		add(v.Type().Elem().Size())
		fallthrough
	case reflect.Interface:
		blocks = appendBlocks(blocks, path, v.Elem(), visited)
	case reflect.Struct:
		for i := range v.NumField() {
			blocks = appendBlocks(blocks, path+"."+v.Type().Field(i).Name, v.Field(i), visited)
		}
	case reflect.Map:
		add(1)
		for key, value := range v.Seq2() {
			blocks = appendBlocks(blocks, path+keyName(key), value, visited)
		}
	case reflect.Slice:
		add(uintptr(v.Cap()) * v.Type().Elem().Size()) // append writes past the length
		fallthrough
	case reflect.Array:
		for i := 0; i < v.Len() && v.Type().Elem().Kind() >= reflect.Array; i++ { // the kinds before it are numbers
			blocks = appendBlocks(blocks, fmt.Sprintf("%s[%d]", path, i), v.Index(i), visited)
		}
	}
	return blocks
}
