package sdlview

import (
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

func TestSavingARenamedLevelAsksFirst(t *testing.T) {
	for answer, want := range map[string][]string{
		"Save as new": {"My level", "Other"}, "Replace": {"Other"}, "Cancel": {"My level"},
	} {
		t.Run(answer, func(t *testing.T) {
			r := start(t)
			r.click("Snake Pit", "My levels", "New level", "Save")
			r.settle()
			r.click("My level")
			r.write("Other")
			r.chord(sdl.KMOD_LCTRL, sdl.SCANCODE_S)
			r.click(answer)
			r.settle()
			var names []string
			for _, own := range r.ownLevels() {
				names = append(names, r.english(own.Level.Name))
			}
			if slices.Sort(names); !slices.Equal(names, want) {
				t.Errorf("the folder holds %q, want %q", names, want)
			}
		})
	}
}
