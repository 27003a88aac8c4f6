package audio

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"time"

	"snakepit/sounds"
)

const (
	maxVoices = 6
	wavHeader = 44
	// Volumes are percentages of a little under full scale, so that effects over music do not clip.
	volumeScale = 128
	// An effect that waited this long for the device no longer belongs to anything on the screen.
	staleAfter = 2 * time.Second
	// The device is let go after this many samples of silence.
	quietSamples = 2 * sounds.SampleRate
)

// Sound is anything that package sounds renders to be played once.
type Sound interface{ WAV() []byte }

type request struct {
	sound Sound
	at    time.Time
}

// mixer makes the samples that the device asks for.
type mixer struct {
	changed  chan struct{} // word that needsDevice may have another answer
	requests chan request

	mutex sync.Mutex
	wish  Wish
	quiet int // samples since there was anything to hear

	// The rest belongs to SDL's audio thread.
	tune     sounds.Tune
	music    *sounds.Stream
	rendered map[Sound][]byte
	voices   [][]byte // what is left of each effect that is playing
}

func newMixer() *mixer {
	return &mixer{changed: make(chan struct{}, 1), requests: make(chan request, maxVoices), rendered: map[Sound][]byte{}}
}

func (m *mixer) set(wish Wish) {
	m.mutex.Lock()
	m.wish = wish
	m.mutex.Unlock()
	signal(m.changed)
}

func (m *mixer) request(sound Sound) {
	select {
	case m.requests <- request{sound, time.Now()}:
		signal(m.changed)
	default: // among so many, it is not missed
	}
}

func (m *mixer) dropRequests() {
	for len(m.requests) > 0 {
		<-m.requests
	}
}

// startLingering gives a device that has just opened its full time.
func (m *mixer) startLingering() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.quiet = 0
}

func (m *mixer) needsDevice(isOpen bool) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	lingering := isOpen && m.quiet < quietSamples
	return !m.wish.isOff() && (m.wish.Ready || m.wish.Tune != sounds.Silence || len(m.requests) > 0 || lingering)
}

// fill writes the next samples.
func (m *mixer) fill(out []int16) {
	wish := m.noteQuiet(len(out))
	m.startVoices()
	if wish.Tune != m.tune {
		m.tune, m.music = wish.Tune, wish.Tune.Stream()
	}
	if clear(out); m.tune != sounds.Silence {
		m.music.Fill(out)
	}
	for i, music := range out {
		sum := int(music) * wish.Music
		for _, voice := range m.voices {
			if 2*i < len(voice) {
				sum += int(int16(binary.LittleEndian.Uint16(voice[2*i:]))) * wish.Effects
			}
		}
		out[i] = int16(min(max(sum/volumeScale, math.MinInt16), math.MaxInt16))
	}
	for i, voice := range m.voices {
		m.voices[i] = voice[min(2*len(out), len(voice)):]
	}
	m.voices = slices.DeleteFunc(m.voices, func(voice []byte) bool { return len(voice) == 0 })
}

// noteQuiet counts some samples toward letting the device go, and returns the wish.
func (m *mixer) noteQuiet(samples int) Wish {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.wish.Ready || m.wish.Tune != sounds.Silence || len(m.requests) > 0 || len(m.voices) > 0 {
		m.quiet = 0
	} else if m.quiet += samples; m.quiet >= quietSamples {
		signal(m.changed)
	}
	return m.wish
}

func (m *mixer) startVoices() {
	for len(m.requests) > 0 {
		asked := <-m.requests
		if time.Since(asked.at) > staleAfter {
			continue
		}
		if m.rendered[asked.sound] == nil {
			m.rendered[asked.sound] = asked.sound.WAV()[wavHeader:]
		}
		if len(m.voices) == maxVoices {
			m.voices = slices.Delete(m.voices, 0, 1)
		}
		m.voices = append(m.voices, m.rendered[asked.sound])
	}
}
