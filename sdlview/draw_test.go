package sdlview

import (
	"fmt"
	"hash/maphash"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/room"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

var digestSeed = maphash.MakeSeed()

// addPlain hashes a number, a truth or a string. Printing them all would double the time of a walk.
func addPlain(sum *maphash.Hash, v reflect.Value) {
	switch {
	case v.CanInt():
		maphash.WriteComparable(sum, v.Int())
	case v.CanUint():
		maphash.WriteComparable(sum, v.Uint())
	case v.Kind() == reflect.Bool:
		maphash.WriteComparable(sum, v.Bool())
	default:
		fmt.Fprint(sum, v)
	}
}

// digestOf hashes everything that a value leads to, but for what is shared
// with other threads or only describes the picture.
func digestOf(root reflect.Value) uint64 {
	var sum maphash.Hash
	sum.SetSeed(digestSeed)
	seen := map[uintptr]bool{}
	skipped := []string{"snakepit/sdlview/internal/gfx", "snakepit/sdlview/internal/audio", "snakepit/sdlview/internal/input", "snakepit/internal/jobs", "snakepit/internal/games/dotsgame/dotsnet", "snakepit/internal/network"}
	var visit func(v reflect.Value)
	visit = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer:
			if of := v.Type().Elem(); !v.IsNil() && !seen[v.Pointer()] && !slices.Contains(skipped, of.PkgPath()) && of.Name() != "Background" && of.Name() != "Save" && of != reflect.TypeFor[room.Host]() {
				seen[v.Pointer()] = true
				visit(v.Elem())
			}
		case reflect.Interface:
			visit(v.Elem())
		case reflect.Struct:
			isStage := v.Type() == reflect.TypeFor[ui.Stage]()
			for i := range v.NumField() {
				if !isStage || !slices.Contains([]string{"Needs", "spots", "stderr"}, v.Type().Field(i).Name) {
					visit(v.Field(i))
				}
			}
		case reflect.Slice, reflect.Array:
			for i := range v.Len() {
				visit(v.Index(i))
			}
		case reflect.Map:
			maphash.WriteComparable(&sum, v.Len())
		case reflect.Invalid, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		default:
			addPlain(&sum, v)
		}
	}
	visit(root)
	return sum.Sum64()
}

// checkDrawOnlyReads draws the screen twice more, later than its last update, as if the loop were running late.
func (r *rig) checkDrawOnlyReads() {
	r.t.Helper()
	if r.st.Top() == nil {
		return
	}
	st := r.st
	now, needs, played := st.Now, st.Needs, st.Audio.Played
	st.Now += 2 * time.Second
	before := digestOf(reflect.ValueOf(st))
	draw := func() (phrases []gfx.Phrase) {
		onMain(func() {
			if err := st.Window.Begin(); err != nil {
				r.t.Error(err)
			}
			st.Draw()
		})
		return st.Phrases()
	}
	first, second := draw(), draw()
	if digestOf(reflect.ValueOf(st)) != before || st.Audio.Played != played || !slices.Equal(first, second) {
		r.t.Errorf("drawing %T changed something, or made a sound: %s", st.Top(), r.text())
	}
	st.Now = now
	draw()
	st.Needs = needs
}

func TestDrawingOnlyReadsAllThroughAGame(t *testing.T) {
	for _, setup := range []match.Setup{classicSnake(), campaign(snakegame.ID, 1), campaign(spampedegame.ID, 1), partyOf(match.Human, match.Computer)} {
		r := start(t, seeded(1), playing(setup))
		for range 40 {
			r.key(sdl.SCANCODE_UP)
			r.pass(350 * time.Millisecond)
			r.checkDrawOnlyReads()
		}
		r.close()
	}
}
