// Package audio plays the synthesised sounds. The event loop only says what it wants
// to hear, and never waits. A goroutine opens and closes the device, which can
// take seconds, and SDL's audio thread does the synthesis.
package audio

import (
	"runtime"
	"time"

	"snakepit/sounds"
)

// How long after a failure the device is tried again. The wait doubles, so
// that a machine with no sound spends next to nothing on looking for it.
const (
	firstRetry   = 250 * time.Millisecond
	slowestRetry = 8 * time.Second
	steadyAfter  = time.Second // a device that played this long starts the waits afresh
)

// Wish is what should be heard, apart from effects. The zero Wish is silence, with the device closed.
type Wish struct {
	Tune           sounds.Tune
	Energy         sounds.Energy
	Music, Effects int  // volumes, in percent
	Ready          bool // keep the device open, for effects that must not be late
}

func (w Wish) isOff() bool { return w.Music == 0 && w.Effects == 0 }

// Player plays effects over one tune. Only Close can block.
type Player struct {
	// Played counts the effects asked for, heard or not.
	Played int

	mixer   *mixer
	wish    Wish
	early   []Sound     // played while effects were off, and heard if the next Set turns them on
	errands chan func() // what must be done on the loop's thread
	lost    chan struct{}
	closing chan struct{}
	closed  chan struct{} // nil until Start
}

// NewPlayer makes a player that is silent until Start.
func NewPlayer() *Player {
	return &Player{
		mixer: newMixer(), early: make([]Sound, 0, maxVoices),
		errands: make(chan func(), 1), lost: make(chan struct{}, 1), closing: make(chan struct{}),
	}
}

// Start begins to keep a device open whenever there is something to hear. SDL
// cannot start two subsystems at once, so call it after the others are up.
// post must have the loop run a function, and complain is given the first failure. Both are called on another goroutine.
func (p *Player) Start(post func(func()), complain func(error)) {
	p.closed = make(chan struct{})
	speakers := device{safely: directly}
	if eventsTouchAudio() {
		speakers.safely = func(do func()) { p.onLoop(post, do) }
	}
	go p.keepDevice(&speakers, complain)
}

// onLoop runs a function on the loop's thread, and waits for it. If the loop has ended, Close runs it.
func (p *Player) onLoop(post func(func()), do func()) {
	done := make(chan struct{})
	p.errands <- func() {
		do()
		close(done)
	}
	post(func() {
		select {
		case errand := <-p.errands:
			errand()
		default: // Close has done it
		}
	})
	<-done
}

// Set says what should be heard from now on.
func (p *Player) Set(wish Wish) {
	if wish.Music == 0 {
		wish.Tune = sounds.Silence
	}
	if wish.Effects == 0 {
		wish.Ready, p.early = false, p.early[:0]
	}
	if wish != p.wish {
		p.wish = wish
		p.mixer.set(wish)
	}
	for _, sound := range p.early {
		p.mixer.request(sound)
	}
	p.early = p.early[:0]
}

// Play starts an effect. If the device is still opening, the effect waits for it.
func (p *Player) Play(sound Sound) {
	p.Played++
	if p.wish.Effects > 0 {
		p.mixer.request(sound)
	} else if len(p.early) < maxVoices {
		p.early = append(p.early, sound)
	}
}

// DeviceLost makes the player open the device afresh.
func (p *Player) DeviceLost() { signal(p.lost) }

// Close releases the device, and reports whether it let go in time.
func (p *Player) Close(patience time.Duration) bool {
	close(p.closing)
	if p.closed == nil {
		return true
	}
	timeUp := time.After(patience)
	for {
		select {
		case errand := <-p.errands:
			errand()
		case <-p.closed:
			return true
		case <-timeUp:
			return false
		}
	}
}

// keepDevice keeps the device open only while it is needed, because an open one wakes the CPU.
func (p *Player) keepDevice(speakers *device, complain func(error)) {
	runtime.LockOSThread() // SDL keeps its error text, and Windows its COM state, for each thread
	prepareThread()
	defer close(p.closed)
	defer speakers.close()
	var retry <-chan time.Time
	var openedAt time.Time
	wait := firstRetry
	backOff := func() {
		retry = time.After(wait)
		wait = min(2*wait, slowestRetry)
	}
	for {
		if !p.mixer.holdDevice() {
			speakers.close()
		} else if !speakers.isOpen() && retry == nil {
			if err := speakers.open(p.mixer); err != nil {
				complain(err)
				complain = func(error) {}
				p.mixer.detach()
				backOff()
			}
			openedAt = time.Now()
		}
		select {
		case <-p.mixer.changed:
		case <-retry:
			retry = nil
		case <-p.lost:
			if !speakers.isOpen() {
				continue
			}
			speakers.close()
			p.mixer.detach()
			// A device that fails as soon as it opens must not be opened ever faster.
			if time.Since(openedAt) > steadyAfter {
				wait = firstRetry
			}
			backOff()
		case <-p.closing:
			return
		}
	}
}

// signal never blocks. The channel has room for one, so a signal that is already waiting stands for this one too.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
