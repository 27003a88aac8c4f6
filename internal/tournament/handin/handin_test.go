//go:build linux

package handin

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

// class writes files, none of them executable, and finds the hand-ins among them.
func class(t *testing.T, files map[string]string) []HandIn {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(text), 0o644))
	}
	found, _, err := Find(dir)
	must(t, err)
	return found
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func workshop(t *testing.T, confine bool) *Workshop {
	t.Helper()
	w, err := NewWorkshop(confine)
	if err != nil && confine && strings.Contains(err.Error(), "namespace)") {
		t.Skip(err)
	}
	must(t, err)
	t.Cleanup(w.Close)
	return w
}

func bothWays(t *testing.T, test func(*testing.T, *Workshop)) {
	for name, confine := range map[string]bool{"free": false, "confined": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, workshop(t, confine))
		})
	}
}

func build(t *testing.T, w *Workshop, h HandIn) string {
	t.Helper()
	var output strings.Builder
	command, err := w.Build(t.Context(), h, &output)
	if err != nil {
		t.Fatalf("%s: %v\n%s", h.Name, err, &output)
	}
	return command
}

func says(t *testing.T, command string) string {
	said, _ := shell(t.Context(), command).CombinedOutput()
	return strings.TrimSpace(string(said))
}

func fromNotepad(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }

func fromPowerShell(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(fromNotepad(text))
	return encoded
}

func TestMessyHandInsRunAndAreLeftAsTheyWere(t *testing.T) {
	found := class(t, map[string]string{
		`o'brien "$(x)".py`: fromNotepad("print('ok')\n"),
		"wide.py":           fromPowerShell("print('ok')\n"),
		"exits.py":          "print('ok')\nexit()\n",
		"notepad/build":     fromNotepad("#!/bin/sh\necho ok >made\n"),
		"notepad/run":       fromPowerShell("cat made\n"),
		"makes run/build":   "echo 'echo ok' >run",
		"python/run":        fromNotepad("#!/usr/bin/env python3\nimport mine\n"),
		"python/mine.py":    "print('ok')",
	})
	if len(found) != 6 {
		t.Fatal(found)
	}
	bothWays(t, func(t *testing.T, w *Workshop) {
		for _, h := range found {
			before := h.Fingerprint()
			if said := says(t, build(t, w, h)); said != "ok" || h.Fingerprint() != before {
				t.Errorf("%s said %q, or was changed", h.Name, said)
			}
		}
		w.Close()
		if _, err := os.Stat(w.dir); err == nil {
			t.Error("the copies are left")
		}
	})
}

func TestJavaIsCompiledWhateverItsNames(t *testing.T) {
	if _, err := exec.LookPath("javac"); err != nil {
		t.Skip("there is no JDK")
	}
	found := class(t, map[string]string{
		"Zoë 2.java": fromPowerShell("package a.b;\nclass Helper {}\npublic class Käse {\n" +
			"public static void main(String[] a) { System.out.println(\"ok\"); } }"),
		"broken.java": "class A {\nint x = y; }",
	})
	bothWays(t, func(t *testing.T, w *Workshop) {
		if said := says(t, build(t, w, found[0])); said != "ok" {
			t.Error(said)
		}
		var output strings.Builder
		if _, err := w.Build(t.Context(), found[1], &output); err == nil || !strings.HasPrefix(output.String(), "broken.java:2: error") {
			t.Error(err, &output)
		}
	})
}

func TestABuildThatGoesWrongSaysHow(t *testing.T) {
	bothWays(t, func(t *testing.T, w *Workshop) {
		for script, want := range map[string]string{
			"echo oops; exit 3":                    "its build failed (exit status 3)",
			"echo oops; head -c 1000000 /dev/zero": "no file named run",
		} {
			var output strings.Builder
			_, err := w.Build(t.Context(), class(t, map[string]string{"a/build": script})[0], &output)
			if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(output.String(), "oops") || output.Len() > mostBuildOutput+100 {
				t.Errorf("%s: %v, with %d bytes of output", script, err, output.Len())
			}
		}
		w.buildTime = 100 * time.Millisecond
		_, err := w.Build(t.Context(), class(t, map[string]string{"a/build": "sleep 30"})[0], new(strings.Builder))
		if err == nil || err.Error() != "its build took more than 0.1 seconds" {
			t.Error(err)
		}
	})
}

func TestAFreeBotFindsItsDataAndShowsNoPathOfTheTeachers(t *testing.T) {
	h := class(t, map[string]string{"a.py": "raise Exception(open(__file__[:-2] + 'txt').read())", "a.txt": "weights"})[0]
	said := says(t, build(t, workshop(t, false), h))
	if !strings.HasSuffix(said, "Exception: weights") || strings.Contains(said, filepath.Dir(h.Path)) {
		t.Error(said)
	}
}

func TestAConfinedBotKeepsToItsCell(t *testing.T) {
	t.Setenv("TEACHERS", "secret")
	private := class(t, map[string]string{"marks.py": "secret"})[0].Path
	w := workshop(t, true)
	cases := map[string]string{
		"cat " + private + " || echo hidden":              "hidden",
		"env | grep -c secret":                            "0",
		"touch x || touch /x || echo read-only":           "read-only",
		"ls -A /tmp | wc -l; touch /tmp/kept":             "0",
		"head -c 70000000 /dev/zero >/tmp/x || echo full": "full",
		"grep -c -e eth -e enp -e wl /proc/net/dev":       "0",
		"python3 -c 'bytes(2 << 30)' 2>&1 | tail -1":      "MemoryError",
	}
	if os.Getuid() != 0 { // Linux does not count root's processes
		cases["(for i in $(seq 300); do sleep 9 & done) || echo refused"] = "refused"
	}
	for script, want := range cases {
		command := build(t, w, class(t, map[string]string{"a/run": "exec 2>&-\n" + script})[0])
		for game := range 2 {
			if said := says(t, command); said != want {
				t.Errorf("in game %d, %s said %q, want %q", game, script, said, want)
			}
		}
	}
}

func TestConfiningIsRefusedWithoutAWorkingBubblewrap(t *testing.T) {
	dir, path := t.TempDir(), os.Getenv("PATH")
	t.Setenv("PATH", dir)
	if _, err := NewWorkshop(true); err == nil || !strings.Contains(err.Error(), "install bubblewrap") {
		t.Error(err)
	}
	t.Setenv("PATH", dir+":"+path)
	must(t, os.WriteFile(filepath.Join(dir, "bwrap"), []byte("#!/bin/sh\necho No permission; exit 1"), 0o755))
	if _, err := NewWorkshop(true); err == nil || !strings.Contains(err.Error(), "(No permission)") {
		t.Error(err)
	}
}

func TestPythonSkipsSiteOnlyWhereNothingCanMissIt(t *testing.T) {
	starter, err := os.ReadFile("../../../docs/bots/starter.py")
	must(t, err)
	for source, want := range map[string]bool{
		string(starter): false,
		"import json, os.path as p # both\nfrom collections import deque\nsys.exit(0)": false,
		"import numpy":                    true,
		"import json, numpy":              true,
		"import requests":                 true,
		"from re import sub; import yaml": true,
		"if True: import numpy":           true,
		"import pickle":                   true,
		"__import__('numpy')":             true,
		"from .json import x":             true,
		"import json \\\n, numpy":         true,
		"quit()":                          true,
	} {
		if needsSite(source) != want {
			t.Errorf("needsSite(%q) is %t", source, !want)
		}
	}
}

func TestAFingerprintFollowsContentsAlone(t *testing.T) {
	of := func(name, text string) string {
		return class(t, map[string]string{"a/run": "", "a/" + name: text})[0].Fingerprint()
	}
	first := of("x", "1")
	if of("x", "1") != first || of("x", "2") == first || of("y", "1") == first {
		t.Error("want the same for the same files, and only for those")
	}
}
