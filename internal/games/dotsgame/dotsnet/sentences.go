package dotsnet

import (
	"errors"
	"fmt"
	"strings"

	"snakepit/internal/words"
)

// What a player may read in a Refused or a Closed event. The protocol carries them in English.
const (
	sayNotStarted = "The game has not started."
	sayOver       = "The game is over."
	sayOutOfTurn  = "It is not your turn."
	sayOffBoard   = "That line is not on the board."
	sayDrawn      = "That line is drawn already."
	sayStale      = "That move was meant for another position."

	sayDeclined   = "The host declined."
	sayFull       = "That game already has two players."
	sayBusy       = "The host is busy with other callers. Try again in a moment."
	sayNoSuchGame = "The host no longer has a seat for you."
	sayLeft       = "The other player left."
	sayHungUp     = "The host hung up before the game began."
	sayGone       = "The connection was lost and did not come back."
	sayNoAddress  = "The address %s cannot be found."
	sayNoAnswer   = "No game answers at %s."

	saySilent     = "The other side sent nothing for too long."
	sayGarbage    = "A message was not in Snake Pit's protocol."
	sayOversized  = "A message was larger than 64 KiB."
	sayUnexpected = "A message came that the protocol does not allow at that point."
	sayBadTable   = "The host sent a game that breaks the rules."
	sayVersion    = "The two programs speak different versions of the protocol, %d and %d. Update the older one."
)

// Why is the Text of a Refused or a Closed event, ready to be translated if it is one of this program's sentences.
func (e Event) Why() error {
	var one, other int
	_, _ = fmt.Sscanf(e.Text, sayVersion, &one, &other) // any other text will not match below
	for _, known := range []*words.Phrase{
		words.Say(sayNotStarted), words.Say(sayOver), words.Say(sayOutOfTurn), words.Say(sayOffBoard), words.Say(sayDrawn), words.Say(sayStale),
		words.Say(sayDeclined), words.Say(sayFull), words.Say(sayBusy), words.Say(sayNoSuchGame), words.Say(sayLeft), words.Say(sayHungUp), words.Say(sayGone),
		words.Say(sayNoAddress, filling(sayNoAddress, e.Text)), words.Say(sayNoAnswer, filling(sayNoAnswer, e.Text)),
		words.Say(saySilent), words.Say(sayGarbage), words.Say(sayOversized), words.Say(sayUnexpected), words.Say(sayBadTable), words.Say(sayVersion, one, other),
	} {
		if known.String() == e.Text {
			return known
		}
	}
	return errors.New(e.Text)
}

// filling is what a text has in place of a format's %s.
func filling(format, text string) string {
	before, after, _ := strings.Cut(format, "%s")
	return strings.TrimSuffix(strings.TrimPrefix(text, before), after)
}
