package sdlview

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/settings"
	"snakepit/sounds"
)

// tape is a file that SDL plays into, as fast as it can.
type tape string

// newTape stands in for the speakers from the next time the audio device opens.
func newTape(t *testing.T) tape {
	path := filepath.Join(t.TempDir(), "tape.raw")
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", path)
	t.Setenv("SDL_DISKAUDIODELAY", "1")
	t.Setenv("SDL_AUDIO_DISK_TIMESCALE", "0.05") // the same to SDL3
	return tape(path)
}

// listen waits for so many samples, counted from the first that is not silent.
func (path tape) listen(r *rig, count int) []int16 {
	t := r.t
	t.Helper()
	for range 3000 {
		r.turn()                            // sdl2-compat's audio is started by the loop
		raw, _ := os.ReadFile(string(path)) // it may not be there yet
		samples := make([]int16, len(raw)/2)
		if _, err := binary.Decode(raw, binary.NativeEndian, samples); err != nil {
			t.Fatal(err)
		}
		if samples = afterSilence(asGiven(samples)); len(samples) >= count {
			return samples[:count]
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatal("nothing is playing")
	return nil
}

// asGiven undoes what sdl2-compat does to a tape: it plays in stereo, at twice the rate.
func asGiven(taped []int16) (samples []int16) {
	const firstCompatPatch, stride = 50, 4
	var version sdl.Version
	if sdl.GetVersion(&version); version.Patch < firstCompatPatch {
		return taped
	}
	for group := range slices.Chunk(taped, stride) {
		samples = append(samples, group[0])
	}
	return samples
}

func afterSilence(samples []int16) []int16 {
	for len(samples) > 0 && samples[0] == 0 {
		samples = samples[1:]
	}
	return samples
}

func musicAt(volume int) func(*launch.Options) {
	return func(o *launch.Options) { o.Settings.Mute, o.Settings.MusicVolume = false, volume }
}

func TestTheDeviceGetsTheTuneUnbrokenAndAtItsVolume(t *testing.T) {
	for volume, gain := range map[int]int32{settings.MaxVolume: 100, settings.MaxVolume / 2: 50} {
		speakers := newTape(t)
		r := start(t, musicAt(volume))
		tune := make([]int16, 3*sounds.SampleRate)
		r.st.Needs.Tune.Stream().Fill(tune)
		for i, sample := range tune {
			tune[i] = int16(int32(sample) * gain / 128)
		}
		tune = afterSilence(tune)
		if len(tune) == 0 || !slices.Equal(speakers.listen(r, len(tune)), tune) {
			t.Errorf("at volume %d, the device did not get the title's tune", volume)
		}
		r.close()
	}
}

func TestALostAudioDeviceAndARendererResetCostNoStep(t *testing.T) {
	r := start(t, playing(classicSnake()), seeded(1), musicAt(settings.MaxVolume))
	r.settle()
	before, nextDevice := r.pixels(), newTape(t)
	push(sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEREMOVED})
	push(sdl.RenderEvent{Type: sdl.RENDER_TARGETS_RESET})
	r.settle()
	nextDevice.listen(r, sounds.SampleRate)
	if steps := r.match().Standing().Steps; steps != 0 || !bytes.Equal(before.Pix, r.pixels().Pix) {
		t.Errorf("it took %d steps, or else the picture changed", steps)
	}
}

func TestWithNoMusicTheAudioDeviceIsOpenOnlyForSounds(t *testing.T) {
	first := newTape(t)
	r := start(t, musicAt(0))
	r.pass(5 * time.Second)
	time.Sleep(100 * time.Millisecond) // for a device that should not be opening
	if _, err := os.Stat(string(first)); err == nil {
		t.Error("it opened on a still screen")
	}
	r.key(sdl.SCANCODE_RIGHT)
	first.listen(r, 100)
	first.awaitEnd(t)
	second := newTape(t)
	r.key(sdl.SCANCODE_LEFT)
	second.listen(r, 100)
}

// awaitEnd waits until the tape stops growing.
func (path tape) awaitEnd(t *testing.T) {
	t.Helper()
	var size int64
	for range 60 {
		time.Sleep(500 * time.Millisecond)
		info, err := os.Stat(string(path))
		if err != nil {
			t.Fatal(err)
		}
		if info.Size() == size {
			return
		}
		size = info.Size()
	}
	t.Fatal("the device stays open")
}

// On sdl2-compat this hangs or crashes if audio starts or stops while the loop pumps events.
func TestSoundCanComeAndGoWhileEventsArePumped(t *testing.T) {
	r := start(t, musicAt(settings.MaxVolume))
	for range 40 {
		r.st.Settings.Mute = !r.st.Settings.Mute
		r.loop.jobs.Wake()
		onMain(func() {
			for began := time.Now(); time.Since(began) < 10*time.Millisecond; {
				sdl.PumpEvents()
			}
		})
		r.turn()
	}
	speakers := newTape(t)
	r.st.Audio.DeviceLost()
	speakers.listen(r, 100)
}
