package main

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"snakepit/internal/words"
)

func TestTemplateIsUpToDate(t *testing.T) {
	repository := os.DirFS("../..")
	want, err := extract(repository)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(repository, templateFile); err != nil || string(got) != want {
		t.Errorf("%s is out of date (%v): run `make template`", templateFile, err)
	}
}

func fromCode(body string) (string, error) {
	var t template
	err := t.addCode(fstest.MapFS{
		"a/a.go":      {Data: []byte("package a\nimport (\"snakepit/b\"; \"strings\"; \"other/ui\")\nfunc f(st *ui.Stage, name string) {\n" + body + "\n}")},
		"a/a_test.go": {Data: []byte(`package a; var _ = st.T("Only in a test")`)},
		"b/b.go":      {Data: []byte(`package b; const Far = "From " + "afar"`)},
	})
	if err != nil {
		return "", err
	}
	text, err := t.text()
	return strings.TrimPrefix(text, header), err
}

func TestCallsBecomeEntries(t *testing.T) {
	const file, format, blank = "#: a/a.go\n", "#, go-format\n", "msgstr \"\"\n"
	for body, want := range map[string]string{
		`st.T("Say \"hi\""); words.Mark("Say \"hi\"")`:     file + `msgid "Say \"hi\""` + "\n" + blank,
		`st.C("a door", "Open")`:                           file + "msgctxt \"a door\"\nmsgid \"Open\"\n" + blank,
		`ui.Row{Label: st.T(b.Far)}.Draw()`:                file + "msgid \"From afar\"\n" + blank,
		"// Translators: a\n// name.\nst.F(`Hi %s`, name)": "#. a name.\n" + file + format + "msgid \"Hi %s\"\n" + blank,
		`st.T("%d of %d")`:                                 "#. " + words.InOrder + "\n" + file + format + "msgid \"%d of %d\"\n" + blank,
		`st.N(2, "%d egg", "%d eggs")`:                     file + format + "msgid \"%d egg\"\nmsgid_plural \"%d eggs\"\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n",
		`st.T(name); strings.Count(name, "x")`:             "",
	} {
		if got, err := fromCode(body); err != nil || strings.TrimPrefix(got, "\n") != want {
			t.Errorf("%s gives %q (%v), want %q", body, got, err, want)
		}
	}
}

func TestTwoPluralsOfOneSentenceAreRefused(t *testing.T) {
	if _, err := fromCode(`st.N(2, "%d fish", "%d fish"); st.N(2, "%d fish", "%d fishes")`); err == nil {
		t.Error("both were taken")
	}
}
