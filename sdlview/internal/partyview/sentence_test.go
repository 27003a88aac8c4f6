package partyview

import "testing"

func TestATranslationMayChangeTheOrderOfTheNames(t *testing.T) {
	for text, want := range map[string]string{
		"%s cut off %s":         "Ann cut off 100%s",
		"%[2]s ran into %[1]s!": "100%s ran into Ann!",
		"%s hit the wall":       "Ann hit the wall",
		"You were crushed":      "You were crushed",
	} {
		if got := says(text, "Ann", "100%s").String(); got != want {
			t.Errorf("%q reads %q, not %q", text, got, want)
		}
	}
}
