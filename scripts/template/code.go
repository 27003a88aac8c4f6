package main

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"snakepit/internal/words"
)

// code is the program's source, with the values of its constants.
type code struct {
	positions *token.FileSet
	files     map[string][]*ast.File // by import path
	checked   map[string]*types.Package
	info      types.Info
}

// addCode adds what is passed to the functions of internal/words. They are known by name alone, so SDL need not be compiled.
func (t *template) addCode(repository fs.FS) error {
	c := &code{
		positions: token.NewFileSet(), files: map[string][]*ast.File{}, checked: map[string]*types.Package{},
		info: types.Info{Types: map[ast.Expr]types.TypeAndValue{}},
	}
	if err := c.parse(repository); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(c.files)) {
		if _, err := c.Import(name); err != nil {
			return err
		}
		for _, file := range c.files[name] {
			*t = append(*t, c.usesIn(file)...)
		}
	}
	return nil
}

func (c *code) parse(repository fs.FS) error {
	return fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && (entry.Name()[0] == '.' || entry.Name() == "testdata" || name == "bin" || name == "dist"):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(c.positions, name, source, parser.ParseComments|parser.SkipObjectResolution)
		home := path.Join("snakepit", path.Dir(name))
		c.files[home] = append(c.files[home], file)
		return err
	})
}

// Import works out the constants of one of our packages. Other modules are left out, so errors of type are expected.
func (c *code) Import(name string) (*types.Package, error) {
	if c.files[name] == nil {
		return nil, errors.ErrUnsupported
	}
	if c.checked[name] == nil {
		config := types.Config{Importer: c, FakeImportC: true, Error: func(error) {}}
		c.checked[name], _ = config.Check(name, c.positions, c.files[name], &c.info)
	}
	return c.checked[name], nil
}

func (c *code) usesIn(file *ast.File) (uses []use) {
	notes := map[int]string{} // by the line below them
	for _, comment := range file.Comments {
		if _, note, found := strings.Cut(comment.Text(), "Translators:"); found {
			notes[c.positions.Position(comment.End()).Line+1] = strings.Join(strings.Fields(note), " ") + "\n"
		}
	}
	for node := range ast.Preorder(file) {
		if call, isCall := node.(*ast.CallExpr); isCall {
			if u := c.useOf(call); u.text != "" {
				at := c.positions.Position(call.Pos())
				u.file, u.note = at.Filename, notes[at.Line]+u.note
				uses = append(uses, u)
			}
		}
	}
	return uses
}

// useOf gives a use with no text for a call that is not to the catalogue.
func (c *code) useOf(call *ast.CallExpr) (u use) {
	name := calledName(call)
	switch name {
	case "T", "Mark", "F", "Say":
		u.text = c.argument(call, 0)
	case "C":
		u.context, u.text = c.argument(call, 0), c.argument(call, 1)
	case "N", "Count", "Plural":
		u.plural = c.argument(call, 2)
		if u.plural != "" {
			u.text = c.argument(call, 1)
		}
	}
	// These functions do not fill a format, so Canvas.Numbers may, which knows only a plain %d.
	if slices.Contains([]string{"T", "Mark", "C", "Plural"}, name) && words.OnlyNumbers(u.text+" "+u.plural) {
		u.note = words.InOrder
	}
	return u
}

func calledName(call *ast.CallExpr) string {
	switch called := call.Fun.(type) {
	case *ast.SelectorExpr:
		return called.Sel.Name
	case *ast.Ident:
		return called.Name
	}
	return ""
}

// argument is "" unless it is a constant string.
func (c *code) argument(call *ast.CallExpr, place int) string {
	if place >= len(call.Args) {
		return ""
	}
	if literal, isLiteral := call.Args[place].(*ast.BasicLit); isLiteral && literal.Kind == token.STRING {
		text, _ := strconv.Unquote(literal.Value) // it has been parsed
		return text
	}
	if value := c.info.Types[call.Args[place]].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value)
	}
	return ""
}
