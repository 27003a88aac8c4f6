package input

import (
	"cmp"
	"time"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/sdlview/internal/gfx"
)

// Devices reads the keyboard, the mouse and the gamepads.
type Devices struct {
	// Last is the kind of device last used, whose buttons the prompts show.
	Last       DeviceKind
	LastDevice Device
	// Pointer is where the mouse is.
	Pointer gfx.Point
	// PadUsedAt is when a pad was last pressed.
	PadUsedAt time.Duration

	window   *gfx.Window
	deliver  func(Event)
	bindings Bindings
	labels   [ActionCount]string // of the keys
	pads     []*pad              // pulled-out pads keep their places
	lastPad  int
	focus    focus
	down     map[sdl.Scancode]bool
	loneCtrl bool // Left Ctrl is down, and has been in no shortcut
	started  bool // SDL is watching for pads
	held     heldDirection

	adapted    Adaptation
	switchFrom Device // where a switch was last pressed
	switchAt   time.Duration
	latched    map[Device]bool // dashes that are toggled on
	anyLatched bool            // the same for someone alone, on any device
}

// New reads devices and hands what they do to deliver.
func New(window *gfx.Window, deliver func(Event)) *Devices {
	d := &Devices{window: window, deliver: deliver, PadUsedAt: -time.Hour, down: map[sdl.Scancode]bool{}, latched: map[Device]bool{}}
	d.Bind(DefaultBindings())
	d.Pointer = gfx.Whole().Centre()
	return d
}

// Bindings are the controls in use.
func (d *Devices) Bindings() Bindings { return d.bindings }

// Bind changes the controls.
func (d *Devices) Bind(b Bindings) {
	d.bindings = b
	for action := range ActionCount {
		label := ""
		for _, key := range b.Keys[action] {
			label = cmp.Or(label, KeyLabel(key))
		}
		d.labels[action] = label
	}
}

// Label names the key or button for an action, on the device last used.
func (d *Devices) Label(a Action) string {
	if a == Dash {
		return d.dashLabel()
	}
	if d.Last == Pad {
		return d.ButtonLabel(d.bindings.Buttons[a])
	}
	return d.labels[a]
}

// KeySets names the sets of steering keys, such as "WASD".
func (d *Devices) KeySets() []string {
	sets := make([]string, KeySlots)
	for slot := range sets {
		for _, action := range []Action{Up, Left, Down, Right} {
			sets[slot] += KeyLabel(d.bindings.Keys[action][slot])
		}
	}
	return sets
}

// Handle takes one of SDL's events, and ignores it if it is not input.
func (d *Devices) Handle(event sdl.Event, now time.Duration) {
	switch e := event.(type) {
	case *sdl.KeyboardEvent:
		if key := e.Keysym.Scancode; key != sdl.SCANCODE_UNKNOWN {
			d.down[key] = e.Type == sdl.KEYDOWN
		}
		d.key(e)
	case *sdl.TextInputEvent:
		d.send(Event{Kind: Typed, Text: e.GetText()})
	case *sdl.MouseMotionEvent:
		// A window that opens under a resting mouse gets a motion of nothing.
		if e.XRel != 0 || e.YRel != 0 {
			d.point(Event{Kind: Moved}, d.locate(e.Which, e.X, e.Y, e.XRel, e.YRel))
		}
	case *sdl.MouseButtonEvent:
		kind := Click
		if e.Type == sdl.MOUSEBUTTONUP {
			kind = Release
		}
		if e.Button == sdl.BUTTON_LEFT || e.Button == sdl.BUTTON_RIGHT {
			d.point(Event{Kind: kind, RightButton: e.Button == sdl.BUTTON_RIGHT}, d.locate(e.Which, e.X, e.Y, 0, 0))
		}
	case *sdl.MouseWheelEvent:
		if e.Y != 0 {
			d.send(Event{Kind: Scroll, Device: Device{Kind: Mouse}, At: d.Pointer, Steps: -int(max(min(e.Y, 1), -1))})
		}
	default:
		d.handlePad(event, now)
		if event.GetType() == sdl.KEYMAPCHANGED {
			d.Bind(d.bindings)
		}
	}
}

// key passes on a key. Left Ctrl is a cabinet's first button but also the start of shortcuts,
// so it counts as a press when it comes up, and only if no shortcut was typed meanwhile.
func (d *Devices) key(e *sdl.KeyboardEvent) {
	isCtrl := e.Keysym.Scancode == sdl.SCANCODE_LCTRL
	switch {
	case isCtrl && e.Type == sdl.KEYDOWN:
		d.loneCtrl = d.loneCtrl || e.Repeat == 0
	case isCtrl && d.loneCtrl:
		d.loneCtrl = false
		d.keyDown(e)
	case e.Type == sdl.KEYDOWN:
		action, slot := d.bindings.meaning(e.Keysym.Scancode)
		isArrow := action <= Left && slot == 0 // a cabinet's stick, which makes no shortcut
		d.loneCtrl = d.loneCtrl && isArrow
		d.keyDown(e)
	default:
		d.deliver(Event{Kind: Release, Action: Unbound, Key: e.Keysym.Scancode})
	}
}

func (d *Devices) keyDown(e *sdl.KeyboardEvent) {
	key, mod := e.Keysym.Scancode, e.Keysym.Mod
	action, slot := d.bindings.meaning(key)
	if mainKey(key) == sdl.SCANCODE_RETURN && mod&sdl.KMOD_ALT != 0 {
		action = Fullscreen
	}
	d.send(Event{
		Kind: Press, Device: Device{Keyboard, slot}, Action: action, Repeat: e.Repeat != 0,
		Key: key, Letter: letter(e.Keysym),
		Alt: mod&sdl.KMOD_ALT != 0, Ctrl: mod&(sdl.KMOD_CTRL|sdl.KMOD_GUI) != 0, Shift: mod&sdl.KMOD_SHIFT != 0,
	})
}

// letter is the one printed on a key or, in another script, the one in its place on an English keyboard.
func letter(key sdl.Keysym) rune {
	isASCII := key.Sym > 0 && key.Sym <= unicode.MaxASCII
	switch {
	case key.Sym >= 'a' && key.Sym <= 'z':
		return rune(key.Sym)
	case !isASCII && key.Scancode >= sdl.SCANCODE_A && key.Scancode <= sdl.SCANCODE_Z:
		return 'a' + rune(key.Scancode-sdl.SCANCODE_A)
	}
	return 0
}

func (d *Devices) point(e Event, at gfx.Point) {
	d.Pointer = at
	e.Device, e.At = Device{Kind: Mouse}, d.Pointer
	d.send(e)
}

func (d *Devices) send(e Event) {
	d.Last, d.LastDevice = e.Device.Kind, e.Device
	if e.Device.Kind == Pad {
		d.lastPad = e.Device.Index
	}
	d.deliver(e)
}
