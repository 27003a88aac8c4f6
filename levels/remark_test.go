package levels

import "testing"

func TestARemarkIsToldFromARowOfTheMap(t *testing.T) {
	for line, want := range map[string]bool{
		"// >":       true,
		"  ; ###":    true,
		"# my level": true,
		"#my level":  true,
		"# Äö":       true,
		"# room":     true, // all tiles, but small letters after "# "
		"#room":      false,
		"# room #":   false,
		"# v v":      false,
		"# G A U":    false,
		"#.>.x.":     false, // one typing mistake
		"my level":   false,
	} {
		if isRemark(line) != want {
			t.Errorf("isRemark(%q) is %t", line, !want)
		}
	}
}
