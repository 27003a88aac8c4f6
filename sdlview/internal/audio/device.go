package audio

/*
#include <stdint.h>
#include <stdlib.h>
void fillSamples(void *handle, uint8_t *stream, int size);
int SDL_AudioInit(const char *driver);
*/
import "C"

import (
	"cmp"
	"errors"
	"runtime/cgo"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/sdlview/internal/gfx"
	"snakepit/sounds"
)

const bufferSamples = 512 // 23 ms

// device is the system's default output. Each opening starts SDL's audio
// afresh, since a connection to a sound server does not outlive the server.
type device struct {
	safely func(do func()) // runs do where it may start or stop SDL's audio
	id     sdl.AudioDeviceID
	handle *cgo.Handle // to the mixer, in C's memory because SDL keeps it
}

func (d *device) isOpen() bool { return d.id != 0 }

// eventsTouchAudio reports whether this is sdl2-compat.
// SDL3 pumps events through SDL_UpdateAudio (SDL_audio.c), with a lock that starting and
// stopping its audio make and destroy. So those two belong on the loop's thread; opening a device does not.
func eventsTouchAudio() bool { return gfx.IsSDL3() }

func directly(do func()) { do() }

func startAudio() error {
	// Not InitSubSystem, which would share unguarded counts with the loop's thread.
	// go-sdl2 cannot pass NULL, and to an old SDL "" names any driver, even the one that writes a file.
	if C.SDL_AudioInit(nil) != 0 {
		return cmp.Or(sdl.GetError(), errors.New("no audio driver"))
	}
	return nil
}

func (d *device) open(m *mixer) (err error) {
	d.safely(func() { err = startAudio() })
	if err != nil {
		return err
	}
	d.handle = (*cgo.Handle)(C.malloc(C.sizeof_uintptr_t))
	*d.handle = cgo.NewHandle(m)
	// Allowing no changes keeps sounds small in memory; SDL converts as it plays.
	d.id, err = sdl.OpenAudioDevice("", false, &sdl.AudioSpec{
		Freq: sounds.SampleRate, Format: sdl.AUDIO_S16SYS, Channels: 1, Samples: bufferSamples,
		Callback: sdl.AudioCallback(C.fillSamples), UserData: unsafe.Pointer(d.handle),
	}, nil, 0)
	if err != nil {
		d.close()
		return err
	}
	m.attach()
	sdl.PauseAudioDevice(d.id, false)
	return nil
}

func (d *device) close() {
	if d.handle == nil {
		return
	}
	if d.isOpen() {
		sdl.CloseAudioDevice(d.id)
	}
	d.safely(sdl.AudioQuit)
	d.handle.Delete()
	C.free(unsafe.Pointer(d.handle))
	d.id, d.handle = 0, nil
}

//export fillSamples
func fillSamples(handle unsafe.Pointer, stream *C.uint8_t, size C.int) {
	(*cgo.Handle)(handle).Value().(*mixer).fill(unsafe.Slice((*int16)(unsafe.Pointer(stream)), size/2))
}

// Probe says whether the device opens, and through which of SDL's drivers.
func Probe() string {
	prepareThread()
	speakers := device{safely: directly}
	if err := speakers.open(newMixer()); err != nil {
		return "none: " + err.Error()
	}
	defer speakers.close()
	return sdl.GetCurrentAudioDriver()
}
