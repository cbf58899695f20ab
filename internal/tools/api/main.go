// Api prints the library's exported API, one fact a line. api.txt, in this folder,
// records the output. Removing a released line from it is an incompatible change, and
// adding a line is not. Run it in the module's root:
//
//	go run ./internal/tools/api > internal/tools/api/api.txt
package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"log"
	"path"
	"reflect"
	"slices"
	"strings"
)

const module = "github.com/tilekit/tilekit"

var packages = []string{
	"", "grid", "rng", "match3", "link", "merge", "merge/slide", "puzzle", "puzzle/puzzletest",
	"anim", "bot", "playtest", "playtest/command",
}

func main() {
	source := importer.ForCompiler(token.NewFileSet(), "source", nil)
	for _, dir := range packages {
		pkg, err := source.Import(path.Join(module, dir))
		if err != nil {
			log.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				for _, fact := range facts(pkg.Scope().Lookup(name)) {
					fmt.Printf("%s.%s%s\n", pkg.Name(), name, fact)
				}
			}
		}
	}
}

func facts(obj types.Object) []string {
	switch obj := obj.(type) {
	case *types.Const:
		return []string{fmt.Sprintf(" const %s = %v", describe(obj.Type()), obj.Val())}
	case *types.TypeName:
		if obj.IsAlias() {
			return []string{" = " + describe(types.Unalias(obj.Type()))}
		}
		return typeFacts(obj.Type().(*types.Named))
	}
	return []string{" " + describe(obj.Type())}
}

func typeFacts(t *types.Named) []string {
	// An interface is one fact, because a new method breaks those who implement it.
	all := []string{typeParams(t.TypeParams()) + " type " + describe(t.Underlying())}
	if s, ok := t.Underlying().(*types.Struct); ok {
		all[0] = typeParams(t.TypeParams()) + " type struct"
		if types.Comparable(t) {
			all = append(all, " is comparable")
		}
		for i := range s.NumFields() {
			if f := s.Field(i); f.Exported() {
				fact := fmt.Sprintf(".%s field %s", f.Name(), describe(f.Type()))
				if key, _, _ := strings.Cut(reflect.StructTag(s.Tag(i)).Get("json"), ","); key != "" {
					fact += fmt.Sprintf(" %q", key)
				}
				all = append(all, fact)
			}
		}
	}
	for m := range t.Methods() {
		if m.Exported() {
			receiver := "method"
			if _, ok := m.Signature().Recv().Type().(*types.Pointer); ok {
				receiver = "pointer method"
			}
			all = append(all, fmt.Sprintf(".%s %s %s", m.Name(), receiver, describe(m.Type())))
		}
	}
	slices.Sort(all[1:])
	return all
}

// describe leaves out the names of parameters, which are free to change.
func describe(t types.Type) string {
	sig, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(vars *types.Tuple, variadic bool) string {
		var each []string
		for v := range vars.Variables() {
			each = append(each, describe(v.Type()))
		}
		if last := len(each) - 1; variadic {
			each[last] = "..." + strings.TrimPrefix(each[last], "[]")
		}
		return "(" + strings.Join(each, ", ") + ")"
	}
	return "func" + typeParams(sig.TypeParams()) + list(sig.Params(), sig.Variadic()) + " " + list(sig.Results(), false)
}

func typeParams(params *types.TypeParamList) (text string) {
	for p := range params.TypeParams() {
		text += fmt.Sprintf("[%v %s]", p, describe(p.Constraint()))
	}
	return text
}
