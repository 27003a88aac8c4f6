// Package imports holds the code to the order of packages in ARCHITECTURE.md.
package imports

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const root = "../../.."

// order is the names in the table of packages, as paths from the root.
type order []string

func readOrder(t *testing.T) (names order) {
	page, err := os.ReadFile(path.Join(root, "ARCHITECTURE.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "## Packages")
	section, _, _ = strings.Cut(section, "\n## ")
	quoted := regexp.MustCompile("`([^`]+)`")
	for line := range strings.Lines(section) {
		cells := strings.Split(line, "|")
		if len(cells) < 3 {
			continue
		}
		for _, name := range quoted.FindAllStringSubmatch(cells[2], -1) {
			names = append(names, path.Join(strings.Trim(cells[1], " `"), name[1]))
		}
	}
	return names
}

// placeOf prefers a package's own name to a pattern. It is -1 if neither is there.
func (o order) placeOf(pkg string) int {
	if slices.Contains(o, pkg) {
		return slices.Index(o, pkg)
	}
	return slices.IndexFunc(o, func(pattern string) bool {
		fits, _ := path.Match(pattern, pkg) // a bad pattern fits nothing, which the test reports
		return fits
	})
}

// readImports gives each package's imports within the project, tests aside. It reads the
// files itself, so that every platform's count, and so that a change is seen by go test's cache.
func readImports(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".") || name == "dist"):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join(root, name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		found := imports[path.Dir(name)]
		for _, spec := range file.Imports {
			pkg, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "snakepit/")
			if isOurs && !slices.Contains(found, pkg) {
				found = append(found, pkg)
			}
		}
		imports[path.Dir(name)] = found
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}

func TestPackagesImportOnlyThoseBeforeThem(t *testing.T) {
	names, used := readOrder(t), map[int]bool{}
	for pkg, imported := range readImports(t) {
		place := names.placeOf(pkg)
		if place < 0 {
			t.Errorf("%s has no place in ARCHITECTURE.md", pkg)
			continue
		}
		used[place] = true
		for _, other := range imported {
			if names.placeOf(other) >= place {
				t.Errorf("%s imports %s, which ARCHITECTURE.md does not name before it", pkg, other)
			}
		}
	}
	for place, name := range names {
		if !used[place] {
			t.Errorf("ARCHITECTURE.md names %s, which is no package", name)
		}
	}
}
