package room

import "cmp"

// Reason is why a call ended, or a try was stopped. Only its key travels, and each machine words it.
type Reason string

// The reasons.
const (
	NeedsCode    Reason = "needs-code"
	WrongCode    Reason = "wrong-code"
	TooManyCodes Reason = "too-many-codes"
	OtherVersion Reason = "version"
	Full         Reason = "full"
	DoorClosed   Reason = "closed"
	Busy         Reason = "busy"
	Removed      Reason = "removed"
	Replaced     Reason = "replaced"
	Junk         Reason = "junk"
	Flood        Reason = "flood"
	Illegal      Reason = "illegal"
	Left         Reason = "left"
	TooFast      Reason = "too-fast"
	TooSlow      Reason = "too-slow"

	// These never travel.
	Unreachable Reason = "unreachable"
	HostLost    Reason = "lost"
	HostGone    Reason = "gone"
	GameOff     Reason = "game-off"
)

var sentences = map[Reason]string{
	NeedsCode:    "This room has a code. Give the four digits on its big screen.",
	WrongCode:    "That is not the room's code. Look at the big screen, and try again.",
	TooManyCodes: "Too many wrong codes have come from here. Wait half a minute, and try again.",
	OtherVersion: "The host has another version of the game. Update the older one.",
	Full:         "The room is full. Ask the host to remove a player, or wait for one to leave.",
	DoorClosed:   "The room's door is closed. Ask the host to open it.",
	Busy:         "The host is busy with other callers. Try again in a moment.",
	Removed:      "The host has removed you from the room.",
	Replaced:     "Your seat has been taken up from another connection.",
	Junk:         "A message was not in the rooms' protocol. Check that the address is a room's.",
	Flood:        "This machine sent more than a room allows.",
	Illegal:      "This machine sent a move that the rules do not allow.",
	Left:         "The host has closed the room.",
	TooFast:      "This machine ran ahead of the room's clock, so that try counts no further.",
	TooSlow:      "This machine fell behind the room's clock, so that try counts no further.",
	Unreachable:  "No room answers at that address. Check it against the big screen, and that both machines are on one network.",
	HostLost:     "The host is not answering. Your run is kept, and your seat is asked for again.",
	HostGone:     "The host did not come back. Your runs are kept on this machine.",
	GameOff:      "This round's game is turned off on this machine, so you sit it out.",
}

// Error is a sentence for the player, with what to try.
func (r Reason) Error() string { return cmp.Or(sentences[r], "The host ended the call.") }
