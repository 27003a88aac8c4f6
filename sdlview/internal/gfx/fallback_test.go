package gfx

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func lettering(t *testing.T) *Canvas {
	t.Helper()
	typeface, err := openTypeface()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(typeface.close)
	return &Canvas{typeface: typeface}
}

func letteringWithUnifont(t *testing.T) *Canvas {
	t.Helper()
	c := lettering(t)
	if installed, _ := filepath.Glob("/usr/share/fonts/*/unifont/unifont.*"); installed == nil && c.typeface.unifont() == nil {
		t.Skip("Unifont is not installed")
	}
	return c
}

func (c *Canvas) glyphAt(char rune, side int) *Picture {
	return c.typeface.whole.Picture(glyphVariant(char, side, side), side, side)
}

func TestAMissingLetterKeepsTheAccentsThatItCan(t *testing.T) {
	c := lettering(t)
	for char, plain := range map[rune]rune{'ễ': 'ê', 'Ặ': 'A', 'ư': 'u', 'ờ': 'o', 'ǎ': 'a', 'ἄ': 'α'} {
		if !c.HasGlyph(char) || !slices.Equal(c.glyphAt(char, Normal).Pixels, c.glyphAt(plain, Normal).Pixels) {
			t.Errorf("%c is not shown as %c", char, plain)
		}
	}
	if slices.Equal(c.glyphAt('é', Normal).Pixels, c.glyphAt('e', Normal).Pixels) {
		t.Error("é lost an accent that the typeface has")
	}
}

func TestWithNoUnifontOtherScriptsCannotBeShown(t *testing.T) {
	c, folder := lettering(t), t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "unifont.otf"), []byte("not a font"), 0o600); err != nil {
		t.Fatal(err)
	}
	c.typeface.unifont = func() *face { return c.typeface.openUnifont([]string{folder}) }
	for char, want := range map[rune]bool{'a': true, ' ': true, 'Ж': true, 'ễ': true, '\u0301': true, '李': false, '한': false, '∉': false} {
		if c.HasGlyph(char) != want {
			t.Errorf("HasGlyph(%q) is %v", char, !want)
		}
	}
}

func TestUnifontShowsOtherScripts(t *testing.T) {
	c := letteringWithUnifont(t)
	seen := [][]Color{c.glyphAt(' ', Normal).Pixels, c.glyphAt('\u0378', Normal).Pixels}
	for _, char := range "李明さ한שمकก" {
		pixels := c.glyphAt(char, Normal).Pixels
		if !c.HasGlyph(char) || slices.ContainsFunc(seen, func(other []Color) bool { return slices.Equal(other, pixels) }) {
			t.Errorf("%c has no glyph of its own", char)
		}
		seen = append(seen, pixels)
	}
	for _, char := range "\u0378\ue123🐍" {
		if c.HasGlyph(char) {
			t.Errorf("%U is said to have a glyph", char)
		}
	}
}

func TestSmallUnifontLosesNoStroke(t *testing.T) {
	c := letteringWithUnifont(t)
	for side := Tiny; side <= Normal; side++ {
		glyph, strokes, inked := c.glyphAt('三', side), 0, false
		for y := range side {
			was := inked
			if inked = glyph.row(y)[side/2] != 0; inked && !was {
				strokes++
			}
		}
		if strokes != 3 {
			t.Errorf("at %d px, 三 has %d strokes", side, strokes)
		}
	}
}

func TestHebrewAndArabicRunFromTheRight(t *testing.T) {
	const a, b, c = "\u05d0", "\u05d1", "\u0645"
	for text, want := range map[string]string{
		"Ann wins":                   "Ann wins",
		a + b + " " + c + " wins 12": c + " " + b + a + " wins 12",
		a + b + ", " + b + c:         b + a + ", " + c + b,
	} {
		if got := visualOrder(text); got != want {
			t.Errorf("%+q is drawn as %+q", text, got)
		}
	}
}
