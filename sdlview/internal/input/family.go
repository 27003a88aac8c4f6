package input

// // go-sdl2 links SDL, but does not bind this.
// extern int SDL_GameControllerTypeForIndex(int);
import "C"

import (
	"slices"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

// family is the pads whose buttons bear the same names.
type family uint8

const (
	xbox family = iota // and any pad that SDL cannot place
	playStation3
	playStation4
	playStation5
	nintendo
	loneLeftJoyCon
	loneRightJoyCon
)

func familyOf(deviceIndex int) family {
	// The values of SDL_GameControllerType.
	const ps3, ps4, switchPro, ps5, leftJoyCon, rightJoyCon, joyConPair = 3, 4, 5, 7, 11, 12, 13
	switch C.SDL_GameControllerTypeForIndex(C.int(deviceIndex)) {
	case ps3:
		return playStation3
	case ps4:
		return playStation4
	case ps5:
		return playStation5
	case switchPro, joyConPair:
		return nintendo
	case leftJoyCon:
		return loneLeftJoyCon
	case rightJoyCon:
		return loneRightJoyCon
	}
	// For a model that SDL does not list, go by its maker.
	const sonyVendor, nintendoVendor = 0x054c, 0x057e
	switch sdl.JoystickGetDeviceVendor(deviceIndex) {
	case sonyVendor:
		return playStation4
	case nintendoVendor:
		const leftProduct, rightProduct = 0x2006, 0x2007
		switch sdl.JoystickGetDeviceProduct(deviceIndex) {
		case leftProduct:
			return loneLeftJoyCon
		case rightProduct:
			return loneRightJoyCon
		}
		return nintendo
	}
	return xbox
}

func (f family) label(button Button) string {
	// SDL numbers Nintendo's A, B, X and Y by their letters, not by their places.
	labels := [...][15]string{
		xbox:         {"A", "B", "X", "Y", "SELECT", "GUIDE", "START", "L3", "R3", "LB", "RB", "↑", "↓", "←", "→"},
		playStation3: {"✕", "○", "□", "△", "SELECT", "PS", "START", "L3", "R3", "L1", "R1", "↑", "↓", "←", "→"},
		playStation4: {"✕", "○", "□", "△", "SHARE", "PS", "OPTIONS", "L3", "R3", "L1", "R1", "↑", "↓", "←", "→"},
		playStation5: {"✕", "○", "□", "△", "CREATE", "PS", "OPTIONS", "L3", "R3", "L1", "R1", "↑", "↓", "←", "→"},
		nintendo:     {"A", "B", "X", "Y", "-", "HOME", "+", "LS", "RS", "L", "R", "↑", "↓", "←", "→"},
		// A lone Joy-Con is held sideways, and each button gets the letter of its new place:
		// see HandleMiniControllerStateL and R (SDL_hidapi_switch.c). The left one's bear arrows.
		loneLeftJoyCon:  {"→", "↓", "↑", "←", "SELECT", "CAPTURE", "-", "LS", "RS", "SL", "SR", "↑", "↓", "←", "→"},
		loneRightJoyCon: {"X", "A", "Y", "B", "SELECT", "HOME", "+", "LS", "RS", "SL", "SR", "↑", "↓", "←", "→"},
	}
	if button >= 0 && int(button) < len(labels[f]) {
		return labels[f][button]
	}
	return strings.ToUpper(sdl.GameControllerGetStringForButton(button))
}

// ButtonLabel is what is printed on a button of the pad last used, or else of any that is plugged in.
func (d *Devices) ButtonLabel(button Button) string {
	isOpen := func(p *pad) bool { return p.controller != nil }
	if d.lastPad < len(d.pads) && isOpen(d.pads[d.lastPad]) {
		return d.pads[d.lastPad].family.label(button)
	}
	if index := slices.IndexFunc(d.pads, isOpen); index >= 0 {
		return d.pads[index].family.label(button)
	}
	return xbox.label(button)
}
