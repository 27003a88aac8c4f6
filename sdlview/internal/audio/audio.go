// Package audio plays the synthesised sounds through SDL_mixer. With no audio
// device it plays nothing, and the game goes on.
package audio

import (
	"fmt"
	"runtime"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/store"
	"snakepit/sounds"
)

const (
	bufferSamples = 512 // 23 ms
	channels      = 5
	mixerScale    = 128
	loudest       = 100 // so that effects over music do not clip
)

// Player plays effects and loops one tune. The zero Player is silent until Set.
type Player struct {
	open, failed bool
	dozing       bool // closed, but the next sound opens it
	effectsLevel int
	musicLevel   int
	effects      [sounds.EffectCount]*mix.Chunk
	tune         sounds.Tune
	music        music
}

// Set chooses the tune and the volumes. The error says why the device would not open, once.
func (p *Player) Set(tune sounds.Tune, s *store.Settings) error {
	if s.Mute || s.EffectsVolume+s.MusicVolume == 0 {
		p.Close()
		return nil
	}
	if s.MusicVolume == 0 {
		tune = sounds.Silence
	}
	changed := p.effectsLevel != s.EffectsVolume || p.musicLevel != s.MusicVolume
	p.effectsLevel, p.musicLevel = s.EffectsVolume, s.MusicVolume
	if p.dozing && tune == sounds.Silence {
		return nil
	}
	if err := p.wake(); !p.open {
		return err
	}
	if changed {
		p.setVolumes()
	}
	if tune != p.tune {
		p.changeTune(tune)
	}
	return nil
}

func (p *Player) wake() error {
	if p.dozing = false; p.open || p.failed {
		return nil
	}
	if err := p.openDevice(); err != nil {
		p.failed = true
		return fmt.Errorf("no sound: the audio device would not open (%w)", err)
	}
	p.setVolumes()
	return nil
}

func (p *Player) setVolumes() {
	mix.Volume(-1, loudest*p.effectsLevel/store.MaxVolume)
	p.music.volume.Store(int32(loudest * p.musicLevel / store.MaxVolume))
}

// Doze closes the device until the next sound, because an open one wakes the
// CPU. It reports false if an effect is still playing, and must be asked again.
func (p *Player) Doze() bool {
	if !p.open || p.tune != sounds.Silence {
		return true
	}
	if mix.Playing(-1) > 0 {
		return false
	}
	p.Close()
	p.dozing = true
	return true
}

func (p *Player) openDevice() error {
	hushALSA()
	if err := sdl.InitSubSystem(sdl.INIT_AUDIO); err != nil {
		return err
	}
	mix.HookMusic(p.music.fill) // first, while there is no thread to call the old hook
	// Allowing no changes keeps sounds small in memory; SDL converts as it plays.
	if err := mix.OpenAudioDevice(sounds.SampleRate, sdl.AUDIO_S16SYS, 1, bufferSamples, "", 0); err != nil {
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
		return err
	}
	mix.AllocateChannels(channels)
	p.open = true
	return nil
}

func (p *Player) changeTune(tune sounds.Tune) {
	var stream *sounds.Stream
	if p.tune = tune; tune != sounds.Silence {
		stream = tune.Stream()
	}
	p.music.stream.Store(stream)
}

// Play starts an effect. If every channel is busy, it is not missed.
func (p *Player) Play(effect sounds.Effect) {
	if p.dozing && p.effectsLevel > 0 {
		_ = p.wake() // a device that has gone is as good as none
	}
	if !p.open || p.effectsLevel == 0 {
		return
	}
	if p.effects[effect] == nil {
		p.effects[effect] = load(effect.WAV())
	}
	if chunk := p.effects[effect]; chunk != nil {
		_, _ = chunk.Play(-1, 0)
	}
}

// load copies a sound into the mixer, or returns nil.
func load(wav []byte) *mix.Chunk {
	defer runtime.KeepAlive(wav) // RWFromMem does not hold it
	source, err := sdl.RWFromMem(wav)
	if err != nil {
		return nil
	}
	chunk, _ := mix.LoadWAVRW(source, true)
	return chunk
}

// DevicesChanged makes the next Set open the device afresh.
func (p *Player) DevicesChanged() {
	p.Close()
	p.failed = false
}

// Close releases the device.
func (p *Player) Close() {
	if p.dozing = false; !p.open {
		return
	}
	p.changeTune(sounds.Silence)
	for i, chunk := range p.effects {
		if chunk != nil {
			chunk.Free()
			p.effects[i] = nil
		}
	}
	mix.CloseAudio()
	sdl.QuitSubSystem(sdl.INIT_AUDIO)
	p.open = false
}

// Probe says whether the device opens, and through which of SDL's drivers.
func Probe() string {
	var p Player
	if err := p.openDevice(); err != nil {
		return "none: " + err.Error()
	}
	defer p.Close()
	return sdl.GetCurrentAudioDriver()
}
