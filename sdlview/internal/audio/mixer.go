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
	changed chan struct{} // signalled when holdDevice's answer may have changed

	mutex    sync.Mutex
	wish     Wish
	requests []request
	attached bool // a device is open, and is not about to be closed
	quiet    int  // samples since there was anything to hear

	// The rest belongs to SDL's audio thread.
	tune     sounds.Tune
	music    *sounds.Stream
	rendered map[Sound][]byte
	starting []request
	voices   [][]byte // what is left of each effect that is playing
}

func newMixer() *mixer {
	return &mixer{changed: make(chan struct{}, 1), rendered: map[Sound][]byte{}}
}

func (m *mixer) set(wish Wish) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.wish = wish
	if wish.Effects == 0 {
		m.requests = m.requests[:0]
	}
	signal(m.changed)
}

// request keeps the latest few sounds, one of each: copies that waited for a
// slow device would start together, as one much louder sound.
func (m *mixer) request(sound Sound) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.requests = slices.DeleteFunc(m.requests, func(r request) bool { return r.sound == sound })
	if len(m.requests) == maxVoices {
		m.requests = slices.Delete(m.requests, 0, 1)
	}
	m.requests = append(m.requests, request{sound, time.Now()})
	if !m.attached {
		signal(m.changed)
	}
}

// detach notes that there is no device, and drops the sounds that were waiting for one.
func (m *mixer) detach() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.attached, m.requests = false, m.requests[:0]
}

// attach notes that a device is open. Call it before the device plays, because it resets the audio thread's voices.
func (m *mixer) attach() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.attached, m.quiet, m.voices = true, 0, nil
}

func (m *mixer) isBusy() bool {
	return m.wish.Ready || m.wish.Tune != sounds.Silence || len(m.requests) > 0
}

// holdDevice reports whether a device is needed. If not, the one that is open
// is given no more sounds, which it would cut off as it closed.
func (m *mixer) holdDevice() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	lingering := m.attached && m.quiet < quietSamples
	needed := !m.wish.isOff() && (m.isBusy() || lingering)
	m.attached = m.attached && needed
	return needed
}

// fill writes the next samples.
func (m *mixer) fill(out []int16) {
	wish := m.takeOrders(len(out))
	m.startVoices()
	if wish.Tune != m.tune {
		m.tune, m.music = wish.Tune, wish.Tune.Stream()
	}
	clear(out)
	if m.tune != sounds.Silence {
		m.music.SetEnergy(wish.Energy)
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

// takeOrders takes the sounds to start, and returns the wish. If there is
// nothing to hear, the samples count toward letting the device go.
func (m *mixer) takeOrders(samples int) Wish {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.starting = m.starting[:0]
	if !m.attached {
		return Wish{}
	}
	if m.isBusy() || len(m.voices) > 0 {
		m.quiet = 0
	} else {
		m.quiet += samples
	}
	if m.quiet >= quietSamples {
		signal(m.changed)
	}
	m.starting, m.requests = m.requests, m.starting // swapped, so that neither is allocated again
	return m.wish
}

func (m *mixer) startVoices() {
	for _, asked := range m.starting {
		if time.Since(asked.at) > staleAfter {
			continue
		}
		if m.rendered[asked.sound] == nil {
			wav := asked.sound.WAV()
			m.rendered[asked.sound] = wav[min(wavHeader, len(wav)):]
		}
		if len(m.voices) == maxVoices {
			m.voices = slices.Delete(m.voices, 0, 1)
		}
		m.voices = append(m.voices, m.rendered[asked.sound])
	}
}
