package input

import (
	"fmt"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/words"
)

// selectButton cannot be bound, because with Start it always leaves.
const selectButton Button = sdl.CONTROLLER_BUTTON_BACK

// WithKey puts a key in one of an action's slots, or with 0 empties the slot.
// If another action had the key, the two swap, and that action is returned.
func (b Bindings) WithKey(a Action, slot int, key sdl.Scancode) (_ Bindings, swapped Action, _ error) {
	swapped, otherSlot := b.forKey(key)
	if swapped != Unbound {
		b.Keys[swapped][otherSlot] = b.Keys[a][slot]
	}
	b.Keys[a][slot] = key
	return b, swapped, b.check()
}

// WithButton is WithKey for a gamepad.
func (b Bindings) WithButton(a Action, button Button) (_ Bindings, swapped Action, _ error) {
	swapped = b.forButton(button)
	if swapped != Unbound {
		b.Buttons[swapped] = b.Buttons[a]
	}
	b.Buttons[a] = button
	return b, swapped, b.check()
}

// check refuses controls that conflict, or with which the menus could not be worked.
func (b Bindings) check() error {
	for a := range ActionCount {
		if a <= Pause && (b.Keys[a] == [KeySlots]sdl.Scancode{} || b.Buttons[a] == NoButton) {
			return words.Say("that would leave %s with nothing to press", titleOf(a))
		}
		if b.Buttons[a] == selectButton {
			return words.Say("the Select button is kept for Select+Start")
		}
		if other := b.forButton(b.Buttons[a]); other != a && other != Unbound {
			return words.Say("%s is bound to both %s and %s", xbox.label(b.Buttons[a]), titleOf(other), titleOf(a))
		}
		for _, key := range b.Keys[a] {
			if other, _ := b.forKey(key); other != a && other != Unbound {
				return words.Say("%s is bound to both %s and %s", KeyLabel(key), titleOf(other), titleOf(a))
			}
		}
	}
	return nil
}

// Named lists, in SDL's names, the bindings that differ from the defaults.
func (b Bindings) Named() (keys map[Action][]string, buttons map[Action]string) {
	keys, buttons = map[Action][]string{}, map[Action]string{}
	defaults := DefaultBindings()
	for a := range ActionCount {
		if b.Keys[a] != defaults.Keys[a] {
			for _, key := range b.Keys[a] {
				keys[a] = append(keys[a], sdl.GetScancodeName(key))
			}
		}
		if b.Buttons[a] != defaults.Buttons[a] {
			buttons[a] = sdl.GameControllerGetStringForButton(b.Buttons[a])
		}
	}
	return keys, buttons
}

// ParseBindings is the inverse of Named. With an error it returns the defaults.
func ParseBindings(keys map[Action][]string, buttons map[Action]string) (Bindings, error) {
	b := DefaultBindings()
	for a, names := range keys {
		if len(names) > KeySlots {
			return DefaultBindings(), fmt.Errorf("%s: an action has at most %d keys", a, KeySlots)
		}
		var bound [KeySlots]sdl.Scancode
		for slot, key := range names {
			code := sdl.GetScancodeFromName(key)
			if code == sdl.SCANCODE_UNKNOWN && key != "" {
				return DefaultBindings(), fmt.Errorf("%s: %q is not a key", a, key)
			}
			bound[slot] = code
		}
		b.Keys[a] = bound
	}
	for a, button := range buttons {
		code := sdl.GameControllerGetButtonFromString(button)
		if code == NoButton && button != "" {
			return DefaultBindings(), fmt.Errorf("%s: %q is not a button", a, button)
		}
		b.Buttons[a] = code
	}
	if _, chosen := keys[Dash]; !chosen {
		b.dropTakenDashKeys()
	}
	if err := b.check(); err != nil {
		return DefaultBindings(), err
	}
	return b, nil
}

// dropTakenDashKeys is for settings from before there was a dash, which may have given its keys to something else.
func (b *Bindings) dropTakenDashKeys() {
	dash := b.Keys[Dash]
	b.Keys[Dash] = [KeySlots]sdl.Scancode{}
	for slot, key := range dash {
		if other, _ := b.forKey(key); other == Unbound {
			b.Keys[Dash][slot] = key
		}
	}
}

// titleOf names an action inside a phrase, in the language that the phrase is shown in.
func titleOf(a Action) *words.Phrase { return words.Say(a.Title()) }
