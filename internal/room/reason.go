package room

import (
	"cmp"

	"snakepit/internal/words"
)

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
	NeedsCode:    words.Mark("This room has a code. Give the four digits on its big screen."),
	WrongCode:    words.Mark("That is not the room's code. Look at the big screen, and try again."),
	TooManyCodes: words.Mark("Too many wrong codes have come from here. Wait half a minute, and try again."),
	OtherVersion: words.Mark("The host has another version of the game. Update the older one."),
	Full:         words.Mark("The room is full. Ask the host to remove a player, or wait for one to leave."),
	DoorClosed:   words.Mark("The room's door is closed. Ask the host to open it."),
	Busy:         words.Mark("The host is busy with other callers. Try again in a moment."),
	Removed:      words.Mark("The host has removed you from the room."),
	Replaced:     words.Mark("Your seat has been taken up from another connection."),
	Junk:         words.Mark("A message was not in the rooms' protocol. Check that the address is a room's."),
	Flood:        words.Mark("This machine sent more than a room allows."),
	Illegal:      words.Mark("This machine sent a move that the rules do not allow."),
	Left:         words.Mark("The host has closed the room."),
	TooFast:      words.Mark("This machine ran ahead of the room's clock, so that try counts no further."),
	TooSlow:      words.Mark("This machine fell behind the room's clock, so that try counts no further."),
	Unreachable:  words.Mark("No room answers at that address. Check it against the big screen, and that both machines are on one network."),
	HostLost:     words.Mark("The host is not answering. Your place is kept. Calling again."),
	HostGone:     words.Mark("The host did not come back. Any runs of yours in a Cup are kept on this machine."),
	GameOff:      words.Mark("This round's game is turned off on this machine, so you sit it out."),
}

// Error is a sentence for the player, with what to try.
func (r Reason) Error() string { return cmp.Or(sentences[r], words.Mark("The host ended the call.")) }
